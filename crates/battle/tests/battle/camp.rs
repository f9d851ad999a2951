//! A game with all that a roster can hold: commands, stand-ins, and pieces that hide or wait. It says as little as it may.

use std::ops::{Deref, DerefMut};

use mitraille_battle::{
    Advice, AsUsual, Battle, CommandId, Cost, Depiction, Enrolment, Field, Handling, Keys, Mustering,
    Options, PieceId, Presence, Recruit, Reinforcement, Rolling, Rules, Scene, Secrecy, Secrets, Umpiring,
    Victory,
};
use mitraille_core::{
    BySide, Dice, Faces, Fault, Faults, Log, Refusal, Roll, Rule, Side, Tally, Term, Viewer, term, vocabulary,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::toy::cells::{Cell, Row};
use crate::toy::rules::{Attack, CLOSE, FIRE, MARCH, SCOUT, SEQUENCE};
use crate::toy::{Flag, House, Toy};

vocabulary! {
    pub(crate) enum Order {
        /// Gains 1 for each 4 or more on three dice, and a token worth 0, 10 or 20.
        Plunder = "plunder", "plunder", "piller";
        /// Costs 2 points and then 1 more, and takes 5 hours.
        Halt = "halt", "halt", "halte";
        /// Brings the side's first hidden piece in sight.
        Emerge = "emerge", "emerge", "paraître";
        /// Takes the side's first stand-in away.
        Strike = "strike", "strike camp", "lever le camp";
    }
}

/// An id, a presence and a cell.
pub(crate) type Man = (String, Presence, Option<u8>);

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Host {
    pub(crate) name: String,
    pub(crate) bands: Vec<(String, Vec<Man>)>,
    pub(crate) tents: Vec<Man>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Camp {
    pub(crate) turn: Option<u16>,
    pub(crate) turn_limit: u16,
    pub(crate) sides: BySide<Host>,
    pub(crate) victory: Victory<u8>,
    pub(crate) reinforcements: Vec<Reinforcement>,
}

/// What a piece or a command keeps to itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Purse {
    pub(crate) coins: Option<u8>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Sack {
    pub(crate) booty: u16,
}

/// A `SLY` one keeps all the secrets that the engine can, and has words of its own.
#[derive(Clone, Debug, PartialEq, Hash)]
pub(crate) struct Foray<const SLY: bool>(Field<Self>);

impl<const SLY: bool> Eq for Foray<SLY> {}

pub(crate) type Raid = Foray<false>;
pub(crate) type NightRaid = Foray<true>;

// The pieces and commands of `camp()`.
pub(crate) const ANNE: PieceId = PieceId(0);
pub(crate) const BEA: PieceId = PieceId(1);
pub(crate) const CLEO: PieceId = PieceId(2);
pub(crate) const DAN: PieceId = PieceId(3);
pub(crate) const TENT: PieceId = PieceId(4);
pub(crate) const HUT: PieceId = PieceId(5);
pub(crate) const VAN: CommandId = CommandId(6);
pub(crate) const REAR: CommandId = CommandId(7);
pub(crate) const WATCH: CommandId = CommandId(8);

/// In a row of ten cells, for five turns. Each piece has a strength of 4, and 9 coins.
pub(crate) fn camp() -> Camp {
    let man = |id: &str, presence, cell| (id.to_owned(), presence, Some(cell));
    let seen = |id, cell| man(id, Presence::OnTable, cell);
    let blue = Host {
        name: "Blue".into(),
        bands: vec![
            ("van".into(), vec![seen("anne", 0), man("bea", Presence::Hidden, 1)]),
            ("rear".into(), vec![man("cleo", Presence::Waiting, 2)]),
        ],
        tents: vec![seen("tent", 3)],
    };
    let bands = vec![("watch".into(), vec![seen("dan", 9)])];
    let white = Host { name: "White".into(), bands, tents: vec![seen("hut", 8)] };
    Camp {
        turn: None,
        turn_limit: 5,
        sides: BySide([blue, white]),
        victory: Victory::default(),
        reinforcements: Vec::new(),
    }
}

pub(crate) fn started<const SLY: bool>(camp: &Camp) -> Result<Foray<SLY>, Faults> {
    Foray::start(camp, &House::default())
}

pub(crate) fn raid() -> Raid {
    started(&camp()).unwrap()
}

impl<const SLY: bool> From<Field<Self>> for Foray<SLY> {
    fn from(field: Field<Self>) -> Self {
        Self(field)
    }
}

impl<const SLY: bool> Deref for Foray<SLY> {
    type Target = Field<Self>;

    fn deref(&self) -> &Field<Self> {
        &self.0
    }
}

impl<const SLY: bool> DerefMut for Foray<SLY> {
    fn deref_mut(&mut self) -> &mut Field<Self> {
        &mut self.0
    }
}

impl<const SLY: bool> Rules for Foray<SLY> {
    type Ruleset = Toy;
    type Scenario = Camp;
    type Board = Row;
    type Setup = ();
    type Profile = ();
    type Charter = ();
    type Flag = Flag;
    type Piece = Purse;
    type Command = Purse;
    type Play = Sack;
    type Action = Order;
    type Plan = (Side, Order);
    type Event = Order;
    type Telling = AsUsual;
    type Attack = Attack;

    const SEQUENCE: Rule = SEQUENCE;
    const TASKS: Rule = CLOSE;

    fn footprint_at(_: &Field<Self>, _: PieceId, cell: u8) -> Cell {
        Cell(cell)
    }

    fn decision(&self) -> (Side, Term) {
        (self.side, term!("raid"))
    }

    fn choices(&self, options: &mut Options<'_, Self>) {
        options.offer_all([Order::Plunder, Order::Halt, Order::Plunder]);
    }

    fn may_interrupt(order: &Order) -> bool {
        *order == Order::Halt
    }

    fn plan(&self, side: Side, &order: &Order, log: &mut impl Log) -> Result<Self::Plan, Refusal> {
        if order == Order::Halt {
            for (quantity, figure) in [(Cost::POINTS, 2), (term!("hours"), 5), (Cost::POINTS, 1)] {
                let mut tally = Tally::new(SCOUT, quantity, log);
                tally.add_value(CLOSE, figure);
                tally.total(CLOSE);
            }
        }
        Ok((side, order))
    }

    fn carry_out(&mut self, (side, order): Self::Plan, events: &mut impl Rolling<Self>) {
        match order {
            Order::Plunder => {
                let (dice, log) = events.dice();
                let [finds] = dice.pool(Roll::d6(FIRE, SCOUT), 3, [Faces::at_least(4)], log);
                self.play.booty +=
                    u16::from(finds) + 10 * dice.draw(FIRE, SCOUT, [1; 3], log).unwrap() as u16;
                events.announce(MARCH, || Order::Plunder);
            }
            Order::Halt => {}
            Order::Emerge => {
                let (piece, &cell) = self.hidden(side).next().unwrap();
                self.shift(&[(piece, [cell])], MARCH, events);
            }
            Order::Strike => {
                let tent = self.stand_ins_of(side).next().unwrap();
                self.remove(tent, MARCH, events);
            }
        }
    }

    fn attack(&self, _: &Self::Plan) -> Option<Attack> {
        None
    }
}

impl<const SLY: bool> Mustering for Foray<SLY> {
    fn muster(camp: &Camp, house: &House, faults: &mut Faults) -> Result<Self, Fault> {
        let mut roll = Enrolment::new(|side| &camp.sides[side].name, camp.turn_limit, house, faults);
        (roll.terms.victory, roll.terms.reinforcements) = (camp.victory.clone(), camp.reinforcements.clone());
        let purse = Purse { coins: Some(9) };
        let recruit = |&(_, presence, cell): &Man| Recruit { presence, ..Recruit::new(4, cell, purse) };
        for (side, host) in camp.sides.iter() {
            for (number, (id, men)) in host.bands.iter().enumerate() {
                let path = format!("sides[{}].bands[{number}]", side.index());
                for (index, man) in men.iter().enumerate() {
                    roll.unit((side, &man.0, format!("{path}.men[{index}]")), (), recruit(man))?;
                }
                roll.command((side, id, path), (), purse);
            }
        }
        for (side, host) in camp.sides.iter() {
            for tent in &host.tents {
                if let Err(clashes) = roll.stand_in((side, &tent.0, "tents"), recruit(tent)) {
                    roll.faults.append(clashes.inside("tents"));
                }
            }
        }
        Ok(roll.finish(&Row::new(10), (), (camp.turn, Side::First), Sack::default()).into())
    }
}

impl<const SLY: bool> Secrets for Foray<SLY> {
    const SECRECY: Secrecy = Secrecy { hiding: SLY, activation: SLY };

    fn shown_piece(&self, _: PieceId) -> Purse {
        Purse::default()
    }

    fn shown_command(&self, _: CommandId) -> Purse {
        Purse::default()
    }

    fn shown_play(&self, _: Viewer) -> Sack {
        self.play
    }
}

impl<const SLY: bool> Handling for Foray<SLY> {}

impl<const SLY: bool> Umpiring for Foray<SLY> {}

impl<const SLY: bool> Depiction for Foray<SLY> {
    const KEYS: Keys = match SLY {
        true => Keys {
            map: "row",
            units: "men",
            stand_ins: "tents",
            commands: "bands",
            command: "band",
            place: "cell",
            lost: "wounds",
            left: "health",
        },
        false => Keys::USUAL,
    };

    fn draw(&self) -> Scene {
        Scene::new([1, 1])
    }
}

impl<const SLY: bool> Advice for Foray<SLY> {}
