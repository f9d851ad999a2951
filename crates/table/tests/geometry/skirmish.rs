//! The least game that can be played on a table of 30 by 20. Its tests call the engine, so it has no actions.

use mitraille_battle::Looks;
use mitraille_battle::{
    AsUsual, Chronicle, Enrolment, Field, Member, Mustering, Options, Parts, PieceId, Presence, Preview,
    Recruit, Rolling, Rules, Ruleset, Sample, SituationVisitor, battle,
};
use mitraille_core::{
    Fault, Faults, Log, Refusal, Rule, RulesetSettings, Side, Term, Ud, catalogue, say, term, vocabulary,
};
use mitraille_table::ud::{Board, Body, Feature, Leg, Length, Point, Pose, Rect, Table, UD};
use mitraille_table::ud::{Eyesight, Ground};
use mitraille_table::{Tabletop, Walking};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Kind, th};

catalogue! {
    RULES of "skirmish";
    ROOM = "room", House, "room": "Bases take room.", "place": "Les socles prennent de la place.";
    MOVE = "move", House, "move": "Go 10 UD.", "mouvement": "Avancer de 10 UD.";
    WATER = "water", House, "water": "Never end in it.", "eau": "Ne jamais y finir.";
    SIGHT = "sight", House, "sight": "See through 2 UD of wood.", "vue": "Voir à travers 2 UD de bois.";
}

vocabulary! {
    pub(crate) enum Trait {
        /// It is no hindrance to its friends, and slips through its enemies.
        Light = "light", "light", "légère";
        AllRound = "all-round", "facing all round", "face à toutes les directions";
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Bare;

impl RulesetSettings for Bare {}

impl Ruleset for Bare {
    const NAME: Term = term!("skirmish");
    const RULES: &[&[Rule]] = &[RULES];
    const SAMPLES: &[Sample] = &[];
    type Settings = Self;

    fn declare(_: &mut impl Parts<Self>) {}
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) enum NoAttack {}

impl Preview for NoAttack {
    type Settings = Bare;

    fn accept<V: SituationVisitor<Bare>>(&self, _: V) -> V::Output {
        match *self {}
    }
}

battle! {
    pub(crate) struct Skirmish;
}

pub(crate) type Placing = (Presence, Option<Pose>);
pub(crate) type Told = Chronicle<Skirmish>;

pub(crate) fn seen(x: i32, y: i32, degrees: i32) -> Placing {
    (Presence::OnTable, Some(crate::pose(x, y, degrees)))
}

pub(crate) fn hidden(x: i32, y: i32, degrees: i32) -> Placing {
    (Presence::Hidden, Some(crate::pose(x, y, degrees)))
}

impl Skirmish {
    /// Pieces are numbered as they come, and their bases are 1,000 wide and 500 deep.
    pub(crate) fn new(blue: &[Placing], red: &[Placing]) -> Self {
        Self::on(&[], blue, red)
    }

    pub(crate) fn on(terrain: &[Feature], blue: &[Placing], red: &[Placing]) -> Self {
        let table = terrain.iter().cloned().fold(Table::new(Point::whole(30, 20)), Table::with);
        let mut faults = Faults::default();
        let battle = Self::muster(&(table, [blue.into(), red.into()]), &Bare, &mut faults).unwrap();
        assert_eq!(faults, Faults::default());
        battle
    }

    /// Its first so many pieces.
    pub(crate) fn body(&self, count: u16) -> Body {
        let pieces = Vec::from_iter((0..count).map(PieceId));
        Body::of(&pieces, |piece| self.footprint(piece).copied().ok_or(())).unwrap().unwrap()
    }

    /// How each piece stands.
    pub(crate) fn placings(&self) -> Vec<Placing> {
        self.all_pieces()
            .map(|piece| (self.presence(piece), self.footprint(piece).map(Rect::front)))
            .collect()
    }
}

impl Rules for Skirmish {
    type Ruleset = Bare;
    type Scenario = (Table, [Vec<Placing>; 2]);
    type Board = Board<Kind>;
    type Setup = ();
    type Profile = ();
    type Charter = ();
    type Flag = Trait;
    type Piece = ();
    type Command = ();
    type Play = ();
    type Action = Trait;
    type Plan = ();
    type Event = AsUsual;
    type Telling = AsUsual;
    type Attack = NoAttack;

    const SEQUENCE: Rule = MOVE;

    fn footprint_at(_: &Field<Self>, _: PieceId, front: Pose) -> Rect {
        Rect::new(front, th(1000), th(500))
    }

    fn decision(&self) -> (Side, Term) {
        (self.side, Bare::NAME)
    }

    fn choices(&self, _: &mut Options<'_, Self>) {}

    fn plan(&self, _: Side, _: &Trait, _: &mut impl Log) -> Result<(), Refusal> {
        Ok(())
    }

    fn carry_out(&mut self, (): (), _: &mut impl Rolling<Self>) {}

    fn attack(&self, (): &()) -> Option<NoAttack> {
        None
    }

    fn may_stand(&self, _: PieceId, base: &Rect) -> Result<(), Refusal> {
        WATER.requires(self.ground().kinds_at(base.centre()).all(|kind| kind.looks != Looks::Lake), || {
            say!("wet", "mouillé")
        })
    }

    fn lets_through(&self, mover: Member, _: [&Rect; 2], _: PieceId) -> Option<Rule> {
        matches!(mover, Member::Piece(piece) if self.is(piece, Trait::Light)).then_some(MOVE)
    }
}

impl Mustering for Skirmish {
    fn muster((table, sides): &Self::Scenario, _: &Bare, faults: &mut Faults) -> Result<Self, Fault> {
        let mut roll = Enrolment::new(|_| "side", 1, &Bare, faults);
        let board = Board::new(Ground::read(table, &crate::kinds(), UD, roll.faults), 4 * UD);
        for side in Side::BOTH {
            for (index, &(presence, place)) in sides[side.index()].iter().enumerate() {
                let id = format!("{side:?} {index}");
                roll.unit((side, &id, &id), (), Recruit { presence, ..Recruit::new(1, place, ()) })?;
            }
        }
        Ok(roll.finish(&board, (), (None, Side::First), ()).into())
    }
}

impl Tabletop for Skirmish {
    type Unit = Ud;
    type Terrain = Kind;

    const EYESIGHT: Eyesight = Eyesight { depth: Length::whole(2), lining: UD };
    const ROOM: Rule = ROOM;
    const SIGHT: Rule = SIGHT;

    fn faces_all_round(&self, piece: PieceId) -> bool {
        self.is(piece, Trait::AllRound)
    }
}

/// What is left of a move, and whom it has been asked to go through.
pub(crate) type Gait = (Length, Vec<PieceId>);

impl Walking for Skirmish {
    type Gait = Gait;

    fn spend(&self, (left, _): &mut Gait, leg: &Leg<'_>, _: &mut impl Log) -> Result<(), Refusal> {
        *left -= leg.length;
        MOVE.requires(*left >= Length::ZERO, || say!("too far", "trop loin"))
    }

    fn left(&self, gait: &Gait) -> Length {
        gait.0
    }

    fn blocks(&self, _: PieceId, friend: PieceId) -> bool {
        !self.is(friend, Trait::Light)
    }

    fn pass(
        &self,
        gait: &mut Gait,
        _: &Leg<'_>,
        [_, other]: [PieceId; 2],
        _: &mut impl Log,
    ) -> Result<(), Refusal> {
        gait.1.push(other);
        Ok(())
    }
}
