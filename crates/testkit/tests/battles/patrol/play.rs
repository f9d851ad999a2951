//! What a patrol may do, and what then happens.

use mitraille_battle::{
    Advice, AsUsual, Ending, Field, Footprint, Happening, Member, Options, PieceId, Presence, Report,
    Rolling, Rules, Track,
};
use mitraille_battle::{Battle, Kind, Looks};
use mitraille_core::{Cm, Faults, Log, NoLog, Refusal, Roll, Rule, Side, Situation, Term, say};
use mitraille_table::{Board, Disc, Ground, Length, Point, Segment, Table};

use super::{ACTIONS, Action, DIAMETER, Figure, Patrol, Scenario, Slip, kinds};
use crate::toy::rules::{Attack, FIRE, MARCH, SCOUT, SEQUENCE, Shot};
use crate::toy::{Flag, Toy};

const STEPS: [[i32; 2]; 4] = [[2, 0], [-2, 0], [0, 2], [0, -2]];
const REACH: Length<Cm> = Length::whole(2);
const LONGEST_STEP: Length<Cm> = Length::whole(3);

impl Rules for Patrol {
    type Ruleset = Toy;
    type Scenario = Scenario;
    type Board = Board<Kind, Disc<Cm>>;
    type Setup = Slip;
    /// It is a marksman.
    type Profile = bool;
    type Charter = ();
    type Flag = Flag;
    type Piece = Figure;
    type Command = ();
    /// How many actions have been taken.
    type Play = u8;
    type Action = Action;
    type Plan = Action;
    type Event = AsUsual;
    type Telling = AsUsual;
    type Attack = Attack;

    const SEQUENCE: Rule = SEQUENCE;

    fn footprint_at(_: &Field<Self>, _: PieceId, centre: Point<Cm>) -> Disc<Cm> {
        Disc::new(centre, DIAMETER / 2)
    }

    fn decision(&self) -> (Side, Term) {
        (self.side, SCOUT)
    }

    fn choices(&self, options: &mut Options<'_, Self>) {
        let mut units: Vec<_> = self.seen(self.side).collect();
        if self.has(Slip::ListsDummiesFirst) {
            units.sort_by_key(|&unit| !self.piece(unit).is_dummy);
        }
        if let Some(dummy) = self.first_dummy().filter(|_| self.has(Slip::OffersDummyAlone)) {
            units = vec![dummy];
        }
        for &unit in &units {
            options.offer_all(STEPS.map(|[x, y]| Action::Step { unit, by: Point::whole(x, y) }));
            options.offer_all(self.seen(!self.side).map(|target| Action::Volley { unit, target }));
            options.offer(Action::Unmask { unit });
        }
        if let [from, .., to] = units[..] {
            options.offer_all(self.commands_of(self.side).map(|command| Action::Send { command, from, to }));
        }
        options.offer(Action::Wait);
    }

    fn plan(&self, side: Side, &action: &Action, _: &mut impl Log) -> Result<Action, Refusal> {
        let no = || say!("no", "non");
        if let Some(dummy) = self.first_dummy().filter(|_| self.has(Slip::AsksDummyFirst)) {
            SEQUENCE.requires(action == Action::Unmask { unit: dummy }, no)?;
        }
        match action {
            Action::Step { unit, by } => {
                let from = self.own(side, unit)?;
                MARCH.requires(by.is_within(Point::default(), LONGEST_STEP), no)?;
                let to = Disc::new(from.centre + by, from.radius);
                let is_listed = STEPS.iter().any(|&[x, y]| by == Point::whole(x, y));
                let goes_through = self.has(Slip::UnlistedStepGoesThrough) && !is_listed;
                let hidden = self.hidden(side).filter(|_| !self.has(Slip::EndsOnHiddenFriend));
                let mut others =
                    self.in_sight(self.all_pieces()).chain(hidden).filter(|&(other, _)| other != unit);
                let is_free = others.all(|(_, theirs)| {
                    !to.overlaps(*theirs) && (goes_through || !from.runs_into(&to, theirs))
                });
                MARCH.requires(is_free && self.board().ground().holds_base(&to), no)?;
                if !self.has(Slip::EndsInPond) {
                    self.may_stand(unit, &to)?;
                }
            }
            Action::Volley { unit, target } => {
                self.own(side, unit).and(self.own(!side, target))?;
                FIRE.requires(self.can_hit(unit, target), no)?;
            }
            Action::Unmask { unit } => {
                self.own(side, unit)?;
                SEQUENCE.requires(!self.piece(unit).is_unmasked, no)?;
            }
            Action::Send { command, from, to } => {
                self.own(side, from).and(self.own(side, to))?;
                MARCH.requires(self.has_command(side, command) && from != to, no)?;
            }
            Action::Wait => {}
        }
        Ok(action)
    }

    fn carry_out(&mut self, action: Action, events: &mut impl Rolling<Self>) {
        match action {
            Action::Step { unit, by } => self.step(unit, by, events),
            Action::Volley { unit, target } => self.volley(unit, target, events),
            Action::Unmask { unit } => self.piece_mut(unit).is_unmasked = true,
            Action::Send { command, from, to } => {
                let track = Track::along(Member::Command(command), self.disc(from), &[self.disc(to)]);
                self.announce(MARCH, events, || Happening::Moved { tracks: track.into_iter().collect() });
            }
            Action::Wait => {}
        }
        (self.play, self.side) = (self.play + 1, !self.side);
        if self.play >= ACTIONS {
            self.end(Report::new(None, Ending::TurnLimit, 1), SEQUENCE, events);
        }
    }

    fn attack(&self, &action: &Action) -> Option<Attack> {
        let Action::Volley { unit, target } = action else { return None };
        Some(Attack::Shot(self.shot(unit, target)))
    }

    fn may_stand(&self, _: PieceId, disc: &Disc<Cm>) -> Result<(), Refusal> {
        MARCH.requires(!self.is_in(Looks::Lake, disc.centre), || say!("a pond", "un étang"))
    }

    fn lets_through(&self, mover: Member, _: [&Disc<Cm>; 2], _: PieceId) -> Option<Rule> {
        (matches!(mover, Member::Command(_)) && !self.has(Slip::RunnerHasNoLeave)).then_some(MARCH)
    }

    fn sees(&self, unit: PieceId, other: PieceId) -> Option<bool> {
        let line = Segment::new(self.base(unit)?.centre, self.base(other)?.centre);
        let wood = |ground: &Ground<Kind, _>| ground.depth_along(line, |kind| kind.looks == Looks::Wood);
        let ground = self.board().ground();
        let alone = |feature| {
            Ground::read(&Table::new(ground.size()).with(feature), &kinds(), DIAMETER, &mut Faults::default())
        };
        let depth = match self.has(Slip::WoodCountsTwice) {
            true => ground
                .table()
                .terrain
                .iter()
                .fold(Length::ZERO, |sum, feature| sum + wood(&alone(feature.clone()))),
            false => wood(ground),
        };
        Some(depth <= DIAMETER || self.has(Slip::SeesOutOfWood) && self.is_in(Looks::Wood, line.from))
    }
}

impl Advice for Patrol {}

impl Patrol {
    pub(super) fn has(&self, slip: Slip) -> bool {
        *self.setup() == slip
    }

    pub(super) fn disc(&self, unit: PieceId) -> Disc<Cm> {
        *self.footprint(unit).unwrap()
    }

    fn seen(&self, side: Side) -> impl Iterator<Item = PieceId> {
        self.units_of(side).filter(|&unit| self.base(unit).is_some())
    }

    fn first_dummy(&self) -> Option<PieceId> {
        let dummies =
            self.seen(self.side).filter(|&unit| self.piece(unit).is_dummy && !self.piece(unit).is_unmasked);
        dummies.min_by_key(|&unit| self.name(unit))
    }

    fn is_in(&self, looks: Looks, point: Point<Cm>) -> bool {
        self.board().ground().kinds_at(point).any(|kind| kind.looks == looks)
    }

    fn can_hit(&self, unit: PieceId, target: PieceId) -> bool {
        let (own, theirs) = (self.disc(unit), self.disc(target));
        let more = match (*self.setup(), theirs.centre.x < own.centre.x) {
            (Slip::RoundsLeft, false) => -1,
            (Slip::ReachesFurtherLeft, true) => 500,
            _ => 0,
        };
        own.gap(theirs) <= REACH + Length::thousandths(more) && self.sees(unit, target) == Some(true)
    }

    fn first_firer(&self, target: PieceId) -> PieceId {
        self.seen(self.side).find(|&unit| self.can_hit(unit, target)).unwrap()
    }

    /// A marksman who leads hits as at close range.
    fn shot(&self, unit: PieceId, target: PieceId) -> Shot {
        let leader = if self.has(Slip::FirstListedLeads) { self.first_firer(target) } else { unit };
        Shot { range: if *self.profile(leader) { 1 } else { 2 } }
    }

    fn volley(&mut self, unit: PieceId, target: PieceId, events: &mut impl Rolling<Self>) {
        let aim = self.shot(unit, target).check(self.settings(), &mut NoLog).unwrap();
        if events.resolve(&aim).0 == 0 {
            return;
        }
        let exposed =
            self.seen(!self.side).filter(|&enemy| self.disc(enemy).is_within(self.disc(target), REACH));
        let exposed: Vec<_> = exposed.collect();
        let casualties = if self.has(Slip::FirstListedPicksCasualty) {
            let firer = self.disc(self.first_firer(target));
            Vec::from_iter(
                exposed.into_iter().min_by_key(|&enemy| (firer.gap(self.disc(enemy)), self.name(enemy))),
            )
        } else {
            // The same dice fall to other men in another order, which is no fault.
            exposed.into_iter().filter(|_| events.roll(Roll::d6(FIRE, SCOUT)) > 4).collect()
        };
        casualties.into_iter().for_each(|casualty| self.remove(casualty, FIRE, events));
    }

    /// A figure that would run into hidden enemies stays where it is, and they are lost.
    fn step(&mut self, unit: PieceId, by: Point<Cm>, events: &mut impl Rolling<Self>) {
        let from = self.disc(unit);
        let to = Disc::new(from.centre + by, from.radius);
        let is_met = |theirs: &Disc<Cm>| {
            to.overlaps(*theirs) || from.runs_into(&to, theirs) && !self.has(Slip::JumpsHiddenEnemy)
        };
        let met: Vec<_> =
            self.hidden(!self.side).filter(|(_, theirs)| is_met(theirs)).map(|(enemy, _)| enemy).collect();
        match *self.setup() {
            _ if !met.is_empty() => met.into_iter().for_each(|enemy| self.remove(enemy, MARCH, events)),
            Slip::MovesUntold => self.put(unit, Presence::OnTable, Some(to)),
            Slip::TrackStartsElsewhere => {
                self.put(
                    unit,
                    Presence::OnTable,
                    Some(Disc::new(from.centre.midpoint(to.centre), from.radius)),
                );
                self.shift(&[(unit, [to])], MARCH, events);
            }
            _ => self.shift(&[(unit, [to])], MARCH, events),
        }
    }
}
