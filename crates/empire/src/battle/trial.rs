//! Moves that are tried out: to be offered, or to see whether a unit could obey.

use alloc::boxed::Box;
use alloc::vec::Vec;

use mitraille_core::NoLog;
use mitraille_table::ud::{Body, Manoeuvre, Rect};
use mitraille_table::{Face, Tabletop, Walking};
use smallvec::SmallVec;

use super::movement::Terms;
use super::walk::{FREE_WHEEL, Walk};
use super::{Action, EmpireBattle, Part};
use crate::Formation;

/// Some `parts`, and the `walk` that has taken them to a place where it has room to end.
pub(crate) struct Trial {
    pub(crate) parts: SmallVec<[Part; 3]>,
    pub(crate) walk: Box<Walk>,
}

impl Trial {
    pub(crate) fn action(&self) -> Action {
        let (units, operational) = (self.walk.body.pieces().collect(), self.walk.gait.is_operational());
        Action::Move { units, parts: self.parts.to_vec(), operational }
    }
}

impl EmpireBattle {
    /// Whether the rules that are left allow the move of `trial`, and on what terms.
    pub(crate) fn terms_of(&self, Trial { walk, .. }: &Trial) -> Option<Terms> {
        let cost = self.is_mobile(&walk.body).and_then(|()| self.price(walk.body.pieces(), &mut NoLog));
        cost.and_then(|cost| self.may_march(walk, cost, &mut NoLog)).ok()
    }

    /// The move of that one `part`.
    pub(crate) fn only(&self, body: &Body, part: Part) -> Option<Trial> {
        let mut walk = self.set_out(body.clone(), false, &mut NoLog);
        self.take(&mut walk, part, &mut NoLog).and_then(|()| self.may_end(&walk.body)).ok()?;
        Some(Trial { parts: SmallVec::from_slice(&[part]), walk })
    }

    /// The `first` parts, and then as far ahead as `body` can go; none if that comes to nothing.
    pub(crate) fn then_advance(&self, body: &Body, first: &[Part], is_operational: bool) -> Option<Trial> {
        let mut walk = self.set_out(body.clone(), is_operational, &mut NoLog);
        first.iter().try_for_each(|&part| self.take(&mut walk, part, &mut NoLog)).ok()?;
        let mut parts = SmallVec::from_slice(first);
        if let Some(room) = self.advance_fully(&mut walk) {
            parts.push(Part::Go(Manoeuvre::Advance(room.into())));
            return Some(Trial { parts, walk });
        }
        (!first.is_empty() && self.may_end(&walk.body).is_ok()).then_some(Trial { parts, walk })
    }

    /// The plainest move that obeys: straight on, or for a bound unit with no enemy ahead, a turn to face one.
    pub(crate) fn dutiful_advance(&self, body: &Body) -> Option<Trial> {
        match *body.bases() {
            [(unit, ref base)]
                if self.is_bound(unit) && self.piece(unit).moves == 0 && !self.has_enemy_ahead(base) =>
            {
                self.face_the_enemy(body, base)
            }
            _ => self.straight_on(body),
        }
    }

    /// Any turn that brings an enemy ahead will do, on either hand, but one toward the nearest comes first.
    fn face_the_enemy(&self, body: &Body, base: &Rect) -> Option<Trial> {
        let (_, nearest) = self.nearest_enemy_base(base)?;
        let wheels = [-FREE_WHEEL, FREE_WHEEL].map(Manoeuvre::Wheel).into_iter();
        let turns = wheels.chain([Face::Left, Face::Right, Face::Rear].map(Manoeuvre::Turn));
        let mut turns = Vec::from_iter(turns.map(|turn| (turn, *body.after(turn).0.lead().1)));
        turns.sort_by_key(|(_, turned)| !turned.faces(nearest));
        let turns = turns.into_iter().filter(|(_, turned)| self.has_enemy_ahead(turned));
        turns
            .filter_map(|(turn, _)| self.only(body, turn.into()))
            .find(|trial| self.terms_of(trial).is_some())
    }

    /// Straight ahead, with a lone battery limbering or unlimbering as it needs.
    pub(crate) fn straight_on(&self, body: &Body) -> Option<Trial> {
        let [(unit, ref base)] = *body.bases() else { return self.then_advance(body, &[], false) };
        match (self.piece(unit).formation, self.is_in_position(unit, base)) {
            (Formation::Limbered, true) => self.only(body, Formation::Unlimbered.into()),
            (Formation::Unlimbered, false) => self.then_advance(body, &[Formation::Limbered.into()], false),
            (_, true) => None,
            (_, false) => self.then_advance(body, &[], false),
        }
    }
}
