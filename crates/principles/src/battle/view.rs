//! What one viewer knows, a battle made up to fit it, and its picture.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use mitraille_core::{Names, RandomDice, Scene, Set, Shape, Side, Style, UnitId, Viewer, Vocabulary};
use mitraille_table::Angle;
use mitraille_table::cm::{CM, Disc, Length, Point, Pose, Table};
use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use super::{
    Activation, Base, DivisionState, Flag, Post, Presence, PrinciplesBattle, Profile, Stage, State, Terrain,
    Unit,
};
use crate::{Formation, Order, Troop};

/// What one viewer knows. Of the enemy, that is what is on the table, and any order that has been shown.
#[derive(Clone, Debug, JsonSchema)]
#[schemars(with = "Shown<'static>")]
pub struct View {
    known: PrinciplesBattle,
    viewer: Viewer,
}

/// What one viewer knows.
#[derive(PartialEq, Serialize, JsonSchema)]
struct Shown<'a> {
    names: &'a Names,
    table: &'a Table<Terrain>,
    profiles: &'a [Profile],
    #[serde(flatten)]
    state: &'a State,
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.shown().serialize(serializer)
    }
}

impl PartialEq for View {
    fn eq(&self, other: &Self) -> bool {
        self.shown() == other.shown()
    }
}

impl View {
    pub(super) fn of(battle: &PrinciplesBattle, viewer: Viewer) -> Self {
        let mut known = battle.clone();
        for side in Side::BOTH.into_iter().filter(|&side| !viewer.is_privy_to(side)) {
            for piece in
                battle.setup.pieces(side).filter(|&piece| battle.presence(piece) == Presence::Concealed)
            {
                known.put(piece, Presence::Concealed, None);
                *known.flags_mut(piece) = Set::EMPTY;
                match battle.is_base(piece) {
                    true => known.base_mut(piece).formed = false,
                    false => known.unit_mut(piece).formation = battle.profile(piece).troop.formations()[0],
                }
            }
            for division in battle.setup.divisions(side) {
                let DivisionState { general, order, order_known, .. } = *battle.division(division);
                let general = if battle.is_in_sight(general) { general } else { Post::Concealed };
                *known.division_mut(division) = DivisionState {
                    general,
                    order: order.filter(|_| order_known),
                    order_known,
                    ..DivisionState::default()
                };
            }
            known.state.activation = known.state.activation.filter(|_| battle.state.side != side);
        }
        Self { known, viewer }
    }

    fn shown(&self) -> Shown<'_> {
        let PrinciplesBattle { setup, state, .. } = &self.known;
        Shown { names: &setup.names, table: &setup.table, profiles: &setup.profiles, state }
    }

    /// How each unit stands, by its number.
    pub fn units(&self) -> &[Unit] {
        &self.known.state.units
    }

    /// What each unit is, by its number.
    pub fn profiles(&self) -> &[Profile] {
        &self.known.setup.profiles
    }

    /// Each base, with its number.
    pub fn bases(&self) -> impl Iterator<Item = (UnitId, &Base)> {
        (self.units().len() as u16..).map(UnitId).zip(&self.known.state.bases)
    }

    /// Each division, with its number.
    pub fn divisions(&self) -> impl Iterator<Item = (UnitId, &DivisionState)> {
        (self.known.setup.piece_count() as u16..).map(UnitId).zip(&self.known.state.divisions)
    }

    /// The general who is acting, if he is the viewer's.
    pub fn activation(&self) -> Option<Activation> {
        self.known.state.activation
    }

    pub(super) fn imagine(&self, dice: &mut impl RandomDice) -> PrinciplesBattle {
        let (mut battle, setup, State { stage, side: acting, attacker, .. }) =
            (self.known.clone(), &self.known.setup, &self.known.state);
        for side in Side::BOTH.into_iter().filter(|&side| !self.viewer.is_privy_to(side)) {
            let has_done =
                |step| *stage > step || (*stage == step && side != *attacker && acting == attacker);
            let placed: Vec<_> = battle.layout.among(setup.bases(side)).map(|(base, _)| base).collect();
            let mut spare =
                setup.bases(side).filter(|&base| self.known.presence(base) == Presence::Concealed);
            for division in setup.divisions(side).filter(|_| has_done(Stage::Plan)) {
                let mut anywhere = || {
                    let [x, y] = setup
                        .ground
                        .size()
                        .spot()
                        .map(|length| dice.pick(length as usize).unwrap_or(0) as i32);
                    Point::thousandths(x, y)
                };
                let (tip, own_x) = (anywhere(), anywhere().x);
                let own_ground =
                    Pose::new(Point::new(own_x, setup.edge_of(side).y), Angle::from_edge_of(side))
                        .advanced(battle.rules().deployment_depth);
                let own_ground =
                    Pose::new(setup.ground.clamp(own_ground.at, Length::ZERO), own_ground.facing);
                let concealed = || {
                    setup.members(division).filter(|&unit| self.known.presence(unit) == Presence::Concealed)
                };
                if concealed().next().is_some() || battle.division(division).general == Post::Concealed {
                    let planned = spare
                        .next()
                        .filter(|_| !has_done(Stage::Placement))
                        .inspect(|&base| battle.base_mut(base).front = Some(own_ground));
                    battle.division_mut(division).base =
                        planned.or_else(|| dice.pick(placed.len()).map(|index| placed[index]));
                }
                for unit in concealed().filter(|_| placed.is_empty() && has_done(Stage::Placement)) {
                    battle.unit_mut(unit).front = Some(own_ground);
                }
                if has_done(Stage::Orders) {
                    let (marker, guess) =
                        (battle.marker(division), dice.pick(Order::ALL.len()).map(|index| Order::ALL[index]));
                    let state = battle.division_mut(division);
                    state.order = state.order.or(guess.filter(|_| !state.order_known));
                    state.arrow = [marker]
                        .into_iter()
                        .chain((state.order != Some(Order::Hold)).then_some(tip))
                        .collect();
                }
            }
        }
        battle
    }

    pub(super) fn scene(&self) -> Scene {
        let (battle, setup) = (&self.known, &self.known.setup);
        let mut scene = setup.ground.scene(Terrain::style, 2 * CM);
        for (division, state) in self.divisions() {
            let side = setup.side(division);
            if state.arrow.len() > 1 {
                scene
                    .draw(
                        Style::Ink,
                        Shape::Line {
                            points: state.arrow.iter().map(|point| point.spot()).collect(),
                            width: (CM / 4).to_thousandths(),
                        },
                    )
                    .of_side(side);
            }
            if let Some(marker) = state.arrow.first() {
                scene.draw(Style::Objective, Disc::new(*marker, CM).shape()).of_side(side);
            }
            if let Post::Detached(point) = state.general {
                scene.draw(Style::Leader, Disc::new(point, CM).shape()).of_side(side);
            }
        }
        for piece in
            UnitId::all(setup.piece_count()).filter(|&piece| battle.presence(piece) != Presence::OffTable)
        {
            let Some(base) = battle.place_of(piece) else { continue };
            let style = match battle.presence(piece) {
                Presence::OnTable if battle.is(piece, Flag::Shaken) => Style::Shaken,
                Presence::OnTable if !battle.is_base(piece) => Style::Unit,
                _ => Style::Hidden,
            };
            base.draw(&mut scene, style, (setup.side(piece), piece), self.badge(piece));
        }
        scene
    }

    fn badge(&self, piece: UnitId) -> [String; 2] {
        let battle = &self.known;
        if battle.is_base(piece) {
            let number = piece.0 - battle.setup.bases_of[battle.side(piece)].start + 1;
            return [format!("{number}"), "★".repeat(battle.under(piece).count().min(3))];
        }
        let symbol = match (battle.profile(piece).troop, battle.unit(piece).formation) {
            (_, Formation::Square) => "Sq",
            (_, Formation::Limbered) => "Lim",
            (Troop::Infantry, _) => "Inf",
            (Troop::Cavalry, _) => "Cav",
            (Troop::Artillery, _) => "Art",
            (Troop::Guerrillas | Troop::Alarmas, _) => "Irr",
        };
        [
            symbol.into(),
            format!("{}{}", battle.unit(piece).strength, if battle.has_general(piece) { "★" } else { "" }),
        ]
    }
}
