//! Which action belongs in which stage, and what each then does.

use alloc::boxed::Box;
use alloc::vec::Vec;

use mitraille_core::{Audience, Dice, Log, Refusal, Sink, UnitId, Vocabulary, say};
use mitraille_table::cm::{Point, Pose, Rect};

use super::charge::Onset;
use super::movement::March;
use super::volleys::Volley;
use super::{Action, Event, Flag, Post, Presence, PrinciplesBattle, Reaction, Stage};
use crate::{CheckedMelee, Formation, Morale, Order, rule};

/// A legal action, ready to be carried out, with the initiative points that it costs if it is a general's.
#[derive(Debug)]
pub struct Plan(pub(super) Deed, Option<u8>);

#[derive(Debug)]
pub(super) enum Deed {
    Open,
    Choose(bool),
    Plan(UnitId, Pose, bool, Vec<UnitId>),
    Hide(UnitId, Pose),
    Host(UnitId),
    Place(UnitId, bool),
    Order(UnitId, Order, Vec<Point>),
    React(UnitId, Reaction, Morale),
    Disengage(UnitId, UnitId),
    Fire(Volley),
    Fight([UnitId; 2], CheckedMelee),
    Activate(UnitId),
    March(Box<March>),
    Form(UnitId, Formation, Rect),
    Charge(Onset),
    Detach(UnitId, Rect, bool),
    Reveal(UnitId),
    Return(UnitId),
    Rally(UnitId),
    Ride(Post),
    FollowMe(UnitId),
    Hold(Vec<UnitId>),
    Done,
}

impl PrinciplesBattle {
    pub(super) fn rule_on(&self, action: &Action, log: &mut impl Log) -> Result<Plan, Refusal> {
        let deed = match (self.state.stage, action) {
            (_, Action::Done) => self.may_end_stage().map(|()| Deed::Done)?,
            (Stage::Initiative, _) => return self.rule_on_initiative(action, log),
            (Stage::Opening, Action::Open) => Deed::Open,
            (Stage::Choice, &Action::Choose { pitched }) => Deed::Choose(pitched),
            (Stage::Plan, &Action::Plan { base, front, formed, ref divisions }) => self
                .planning(base, front, formed, divisions)
                .map(|()| Deed::Plan(base, front, formed, divisions.clone()))?,
            (Stage::Plan, &Action::Hide { unit, front }) => {
                self.hiding(unit, front).map(|()| Deed::Hide(unit, front))?
            }
            (Stage::Plan, &Action::Host { unit }) => self.hosting(unit).map(|()| Deed::Host(unit))?,
            (Stage::Placement, &Action::Place { base, reveal }) if self.unplaced().any(|own| own == base) => {
                Deed::Place(base, reveal)
            }
            (Stage::Orders, &Action::Order { division, order, ref arrow }) => self
                .ordering(division, order, arrow, log)
                .map(|_| Deed::Order(division, order, arrow.clone()))?,
            (Stage::Reactions, &Action::React { unit, reaction }) => {
                Deed::React(unit, reaction, self.reacting(unit, reaction)?)
            }
            (Stage::Reactions, &Action::Disengage { unit }) => {
                Deed::Disengage(unit, self.disengaging(unit, true, log)?.0)
            }
            (Stage::Fire, Action::Fire { units, targets }) => Deed::Fire(self.firing(units, targets, log)?),
            (Stage::Fire, Action::Hold { pieces }) if !pieces.is_empty() => {
                pieces.iter().try_for_each(|&unit| {
                    self.own_unit(self.state.side, unit).and_then(|_| self.may_hold_fire(unit, log))
                })?;
                Deed::Hold(pieces.clone())
            }
            (Stage::Melee, &Action::Fight { unit }) => self
                .engagement(unit)
                .map(|(pair, melee)| Deed::Fight(pair, melee.prepare(&self.setup.settings, log)))?,
            _ => return Err(self.out_of_sequence()),
        };
        Ok(Plan(deed, None))
    }

    fn rule_on_initiative(&self, action: &Action, log: &mut impl Log) -> Result<Plan, Refusal> {
        let paid = |deed, cost| Plan(deed, Some(cost));
        match *action {
            Action::Activate { division } => {
                self.activating(division).map(|()| Plan(Deed::Activate(division), None))
            }
            Action::Order { division, order, ref arrow } => self
                .ordering(division, order, arrow, log)
                .map(|cost| paid(Deed::Order(division, order, arrow.clone()), cost)),
            Action::Move { ref pieces, ref parts } => self
                .marching(pieces, parts, log)
                .map(|march| (march.cost, march))
                .map(|(cost, march)| paid(Deed::March(Box::new(march)), cost)),
            Action::Form { piece, formation } => self
                .forming(piece, formation, log)
                .map(|(place, cost)| paid(Deed::Form(piece, formation, place), cost)),
            // A charge that balks costs nothing, so it pays for itself.
            Action::Charge { unit, target, face } => {
                self.charging(unit, target, face, log).map(|onset| Plan(Deed::Charge(onset), None))
            }
            Action::Disengage { unit } => {
                self.disengaging(unit, false, log).map(|(foe, cost)| paid(Deed::Disengage(unit, foe), cost))
            }
            Action::Detach { unit, to, garrison } => self
                .detaching(unit, to, garrison, log)
                .map(|(end, cost)| paid(Deed::Detach(unit, end, garrison), cost)),
            Action::Reveal { piece } => {
                self.revealing(piece, log).map(|cost| paid(Deed::Reveal(piece), cost))
            }
            Action::Return { unit } => self.returning(unit, log).map(|cost| paid(Deed::Return(unit), cost)),
            Action::Rally { unit } => self.rallying(unit, log).map(|cost| paid(Deed::Rally(unit), cost)),
            Action::Ride { to } => self.riding(to, log).map(|cost| paid(Deed::Ride(to), cost)),
            Action::FollowMe => self.leading(log).map(|(unit, cost)| paid(Deed::FollowMe(unit), cost)),
            Action::Hold { ref pieces } if !pieces.is_empty() => {
                let is_away = |piece: UnitId| {
                    self.setup
                        .members(self.acting().division)
                        .any(|unit| unit == piece && self.presence(unit) != Presence::OnTable)
                };
                let mut on_table = pieces.iter().copied().filter(|&piece| !is_away(piece));
                on_table
                    .try_for_each(|piece| self.commanded(piece).and_then(|_| self.may_rest(piece, log)))?;
                Ok(Plan(Deed::Hold(pieces.clone()), None))
            }
            _ => Err(self.out_of_sequence()),
        }
    }

    pub(super) fn out_of_sequence(&self) -> Refusal {
        let stage = self.state.stage;
        let rule = if (Stage::Plan..=Stage::Orders).contains(&stage) {
            rule::SETUP_PITCHED_SEQUENCE
        } else {
            rule::TURN_SEQUENCE
        };
        rule.refuses(say!(
            "that is not what this stage asks for: {stage}",
            "ce n'est pas ce que cette étape demande : {stage}",
            stage = stage.term()
        ))
    }

    pub(super) fn execute(
        &mut self,
        Plan(deed, cost): Plan,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) {
        cost.into_iter().for_each(|cost| self.pay(cost, events));
        match deed {
            Deed::Open => self.open(dice, events),
            Deed::Choose(pitched) => self.choose(pitched, rule::SETUP_OPENING, events),
            Deed::Plan(base, front, formed, divisions) => {
                self.draw_base(base, front, formed, &divisions, events)
            }
            Deed::Hide(unit, front) => self.hide(unit, front, events),
            Deed::Host(unit) => self.host(unit, events),
            Deed::Place(base, reveal) => self.put_down(base, reveal, events),
            Deed::Order(division, order, arrow) => self.write_order(division, order, &arrow, events),
            Deed::React(unit, reaction, test) => self.react(unit, reaction, &test, dice, events),
            Deed::Disengage(unit, foe) => {
                self.set(unit, Flag::Moved, true);
                self.run(unit, Some(foe), self.rate(unit), rule::MOVE_DISENGAGE, dice, events);
            }
            Deed::Fire(volley) => self.shoot(volley, dice, events),
            Deed::Fight(pair, melee) => self.fight(pair, &melee, dice, events),
            Deed::Activate(division) => self.activate(division, dice, events),
            Deed::March(march) => self.march(*march, events),
            Deed::Form(piece, formation, place) => self.form(piece, formation, place, events),
            Deed::Charge(onset) => self.charge(onset, events),
            Deed::Detach(unit, end, garrison) => self.detach(unit, end, garrison, events),
            Deed::Reveal(piece) => self.expose(piece, rule::SPOTTING_REVEAL, events),
            Deed::Return(unit) => self.come_back(unit, events),
            Deed::Rally(unit) => {
                self.set(unit, Flag::Moved, true);
                self.flag(unit, Flag::Shaken, false, rule::INITIATIVE_RALLY, events);
            }
            Deed::Ride(to) => self.post(self.acting().division, to, rule::GENERAL_RIDE, events),
            Deed::FollowMe(unit) => self.flag(unit, Flag::Following, true, rule::ORDERS_FOLLOW_ME, events),
            Deed::Hold(pieces) => {
                pieces.iter().for_each(|&piece| self.set(piece, Flag::Done, true));
                events.tell(Audience::Only(self.state.side), rule::TURN_SEQUENCE, || Event::Held { pieces });
            }
            Deed::Done => self.end_stage(events),
        }
        self.go_on(events);
    }
}
