//! A group's fire, whom it hits, and reloading.

use core::cmp::{Ordering, Reverse};
use mitraille_battle::{CommandId, PieceId, Rolling, Sink};
use mitraille_core::{Log, Refusal, Term, say, term};
use mitraille_table::Gather;
use mitraille_table::cm::Length;
use smallvec::{SmallVec, smallvec};

use super::units::{GROUP, Party};
use super::{ChouannerieBattle, Event, Place, Stage};
use crate::{CheckedFire, Cover, Fire, Troop, rule};

const VICTIM: Term = term!("victim", "who is hit", "qui est touché");

/// No built-in firearm carries further.
pub(super) const LONGEST_RANGE: Length = Length::whole(60);

/// An order to fire.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FireOrder {
    pub(super) group: CommandId,
    pub(crate) target: CommandId,
    pub(super) both_barrels: bool,
    pub(super) alone: Option<PieceId>,
    pub(super) pick: Option<PieceId>,
}

/// The figures that fire together, each with the index of its firearm, and their situation.
#[derive(Debug)]
pub struct Discharge {
    pub(crate) order: FireOrder,
    pub(crate) firers: SmallVec<[(PieceId, u8); 16]>,
    pub(super) fire: Fire,
}

impl Discharge {
    /// Which of a group's pools fires first. Their facts settle it, so that no list's order does.
    fn precedence(&self, other: &Self) -> Ordering {
        let [own, theirs] = [self, other].map(|Self { firers, fire, .. }| {
            (Reverse(firers.len()), fire.distance, &fire.target, &fire.firers)
        });
        own.cmp(&theirs)
    }
}

impl FireOrder {
    pub(super) fn new(group: CommandId, target: CommandId) -> Self {
        Self { group, target, both_barrels: false, alone: None, pick: None }
    }
}

impl ChouannerieBattle {
    /// The most figures that can fire with the same facts; or of as many, the nearest. The rest may fire afterwards.
    pub(super) fn discharge(&self, order: FireOrder) -> Result<Discharge, Refusal> {
        self.may_single_out(&order)?;
        let (mut pools, mut refusal, mut marks) =
            (SmallVec::<[Discharge; 3]>::new(), None, self.marks(&order));
        let there =
            self.members(order.group).filter(|&figure| self.base(figure).is_some() || self.stands(figure));
        for figure in there.filter(|&figure| order.alone.is_none_or(|alone| alone == figure)) {
            match self.shot(figure, &order, &mut marks) {
                Ok((slot, fire)) => match pools.iter_mut().find(|pool| self.are_alike(&pool.fire, &fire)) {
                    Some(pool) => {
                        pool.firers.push((figure, slot));
                        if closeness(&fire) < closeness(&pool.fire) {
                            pool.fire = fire;
                        }
                    }
                    None => pools.push(Discharge { order, firers: smallvec![(figure, slot)], fire }),
                },
                // The rank and file's reason is the one to give.
                Err(why) if refusal.is_none() || !self.profile(figure).is_notable() => refusal = Some(why),
                Err(_) => {}
            }
        }

        let Some(mut discharge) = pools.drain(..).min_by(Discharge::precedence) else {
            return Err(refusal.unwrap_or_else(|| self.no_target(order.group)));
        };
        discharge.fire.firers.figures = discharge.firers.len() as u8;
        Ok(discharge)
    }

    fn may_single_out(&self, order: &FireOrder) -> Result<(), Refusal> {
        if let Some(figure) = order.alone {
            self.own(self.side(order.group), figure)?;
            let is_first = !self.members(order.group).any(|other| self.piece(other).so_far.fired);
            rule::FIRE_MARKSMAN.requires(self.is_member(order.group, figure) && is_first, || {
                say!(
                    "a figure fires alone only if the rest of its group holds fire",
                    "une figurine ne tire seule que si le reste de son groupe s'abstient"
                )
            })?;
        }
        let may_pick = order.alone.is_some() && self.aimed_at(order).next().is_some();
        rule::FIRE_MARKSMAN.requires(order.pick.is_none() || may_pick, || {
            say!(
                "only a lone firer picks a figure, in the target group",
                "seul un tireur unique choisit sa cible, dans le groupe visé"
            )
        })
    }

    pub(super) fn prepare_fire(
        &self,
        discharge: &Discharge,
        log: &mut impl Log,
    ) -> Result<CheckedFire, Refusal> {
        if self.play.stage == Stage::Movement {
            let ruling = say!("fires instead of moving", "tire au lieu de se déplacer");
            log.ruling(rule::TURN_EARLY_FIRE, GROUP, ruling);
        }
        if discharge.firers.iter().any(|&(figure, _)| self.falls_at(figure).is_some()) {
            let ruling =
                say!("those who are hit fire as they fall", "ceux qui sont touchés tirent en tombant");
            log.ruling(rule::TURN_SIMULTANEOUS_FIRE, GROUP, ruling);
        }
        if discharge.fire.target.cover {
            let ruling = say!(
                "fires at figures that the ground covers",
                "tire sur des figurines que le terrain abrite"
            );
            log.ruling(rule::TABLE_COVER, GROUP, ruling);
        }
        discharge.fire.prepare(self.settings(), log)
    }

    pub(super) fn fire(
        &mut self,
        discharge: Discharge,
        checked: CheckedFire,
        events: &mut impl Rolling<Self>,
    ) {
        let Discharge { order: order @ FireOrder { group, target, .. }, firers, fire } = discharge;
        let (side, units): (_, Party) =
            (self.side(group), firers.iter().map(|&(figure, _)| figure).collect());
        let is_marksman =
            units.len() == 1 && checked.uses_elite() && fire.firers.troop == Troop::EliteLightInfantry;
        self.play.elite_spent[side] |= checked.uses_elite();
        for (figure, slot) in firers {
            let figure = self.piece_mut(figure);
            figure.loaded[usize::from(slot)] -= 1 + u8::from(order.both_barrels);
            (figure.so_far.acted, figure.so_far.fired) = (true, true);
        }
        if order.alone.is_some() || is_marksman {
            self.members(group).for_each(|figure| self.piece_mut(figure).so_far.fired = true);
        }
        let hits = events.resolve(&checked).hits;
        events.announce(rule::TABLE_AIM, || Event::Fired {
            command: group,
            units: units.to_vec(),
            target,
            hits,
        });
        self.engage(group, target);
        if hits > 0 {
            self.deal_hits(hits.into(), &units, &order, &fire, events);
            self.thin_ranks(target, events);
        }
    }

    /// Hits fall only on those that a firer could hit with the same score: on those in the open first, then on leaders last,
    /// and otherwise on the nearest to a firer, then to their middle.
    fn deal_hits(
        &mut self,
        mut hits: usize,
        firers: &[PieceId],
        order: &FireOrder,
        fire: &Fire,
        events: &mut impl Rolling<Self>,
    ) {
        let Some(firearm) = fire.firers.weapon else { return };
        let firearm = self.settings().gun(firearm, &fire.firers.own_troop);
        let safety = |figure| {
            let (at, from) = (self.at(figure), firers.iter().map(|&firer| self.at(firer)));
            let is_covered = from.clone().all(|from| self.cover(at, from) != Cover::None);
            let squares = from.map(|from| from.square_distance(at));
            (is_covered, self.profile(figure).leads(), squares.clone().min(), squares.sum::<i64>())
        };
        let mut marks: SmallVec<[_; 16]> =
            self.aimed_at(order).map(|figure| (safety(figure), self.centrality_of(figure), figure)).gather();
        marks.sort_unstable();
        for tied in marks.chunk_by(|one, other| one.0 == other.0) {
            let is_exposed = |&mark: &PieceId| {
                let is_as_easy = |firer| {
                    firearm.band(self.disc(firer).gap(self.disc(mark)).into()) <= firearm.band(fire.distance)
                        && (fire.target.cover || self.cover(self.at(mark), self.at(firer)) == Cover::None)
                };
                hits > 0
                    && !self.is_shielded(mark, fire)
                    && firers
                        .iter()
                        .any(|&firer| self.could_hit(firer, firearm, mark).is_ok() && is_as_easy(firer))
            };
            let mut tied: Party = tied.iter().map(|&(.., figure)| figure).filter(is_exposed).gather();
            while hits > 0 && !tied.is_empty() {
                // No die is needed if there are hits for them all.
                let drawn_from = if hits < tied.len() { &tied[..] } else { &tied[..1] };
                let Some(victim) = events.by_lot(drawn_from, rule::TABLE_AIM, VICTIM) else { return };
                if self.play.stage != Stage::Ambush && self.obeys(victim) {
                    let place = Place { figure: victim, at: self.at(victim) };
                    self.play.falling.push(place);
                }
                self.fell(victim, rule::FIRE_CASUALTY, events);
                tied.retain(|figure| *figure != victim);
                hits -= 1;
            }
        }
    }

    /// Once both sides have fired, those who were hit are missed.
    pub(super) fn end_fire(&mut self, events: &mut impl Sink<Self>) {
        let fallen = core::mem::take(&mut self.play.falling);
        fallen.iter().for_each(|place| self.thin_ranks(self.command_of(place.figure), events));
        if fallen.iter().any(|place| self.profile(place.figure).leads()) {
            self.feel_for_leaders(events);
        }
    }

    /// Those who have stood still, and have a barrel to load.
    pub(crate) fn reloaders(&self, group: CommandId) -> impl Iterator<Item = PieceId> {
        self.present(group).filter(|&id| {
            let figure = self.piece(id);
            self.obeys(id)
                && !figure.so_far.moved
                && !figure.so_far.acted
                && figure.loaded != self.profile(id).barrels()
                && !figure.so_far.began_in_contact
        })
    }

    pub(super) fn reloading(&self, group: CommandId) -> Result<Party, Refusal> {
        let figures: Party = self.reloaders(group).gather();
        rule::FIRE_RELOAD.requires(!figures.is_empty(), || {
            say!(
                "nobody in {group} has stood still with a barrel to load",
                "personne dans {group} n'est resté immobile avec un canon à charger"
            )
        })?;
        Ok(figures)
    }

    pub(super) fn reload(&mut self, group: CommandId, figures: Party, events: &mut impl Sink<Self>) {
        for &id in &figures {
            let slot = usize::from(self.piece(id).loaded[0] == self.profile(id).barrels()[0]);
            let figure = self.piece_mut(id);
            figure.loaded[slot] += 1;
            figure.so_far.acted = true;
        }
        events.announce(rule::FIRE_RELOAD, || Event::Reloaded { group, figures: figures.to_vec() });
    }
}

/// A pool has the facts of its shortest shot.
fn closeness(fire: &Fire) -> impl Ord {
    (fire.distance, &fire.target, &fire.firers.ground)
}
