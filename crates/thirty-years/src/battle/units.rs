//! Who is where: bases, the ground under them, and who is in contact.

use mitraille_battle::{PieceId, Presence, Sink};
use mitraille_core::{Log, NoLog, Refusal, Rule, Side, Term, Ud, say, term};
use mitraille_table::ud::{Body, Length, Pose, Rect, UD};
use mitraille_table::{Face, Tabletop};

use super::movement::wagon_or_gun;
use super::state::Squadron;
use super::{Profile, Stage, Terrain, ThirtyYearsBattle};
use crate::cohesion::Cohesion;
use crate::{Category, TableRules, rule};

pub(crate) const ORDER: Term = term!("order", "order", "ordre");

pub(crate) fn base_at(front: Pose) -> Rect {
    Rect::new(front, UD, UD)
}

/// The place of the base at `index`, counting from the left in ranks of so many `files` behind a `front`.
pub(crate) fn place_in_ranks(front: Pose, index: usize, files: usize) -> Pose {
    let (rank, file) = ((index / files) as i32, (index % files) as i32);
    front.shifted((2 * file + 1 - files as i32) * UD / 2, -rank * UD)
}

impl Tabletop for ThirtyYearsBattle {
    type Unit = Ud;
    type Terrain = Terrain;

    const ROOM: Rule = rule::ROOM;
    const SIGHT: Rule = rule::ARC;
    const SPOTTING: Rule = rule::AMBUSH;
    /// How far short of an enemy a unit stops when it must not touch it. A player may bring it nearer.
    const STAND_OFF: Length = Length::thousandths(100);

    /// Puts a hidden squadron where it lies, or as near as there is room. With none anywhere, it never appears.
    fn reveal(&mut self, unit: PieceId, rule: Rule, events: &mut impl Sink<Self>) {
        let hidden = self.squadron(unit).units().filter(|&mate| self.presence(mate) == Presence::Hidden);
        let Some(body) = Body::gather(hidden.filter_map(|mate| Some((mate, *self.footprint(mate)?)))) else {
            return;
        };
        match self.room_near(&body, UD / 2) {
            Some(body) => self.set_up(&body, rule, events),
            None => body.pieces().for_each(|mate| self.put(mate, Presence::Waiting, None)),
        }
    }

    /// A crest counts only if it runs under the base, and a hollow not if the base is carried over it.
    fn height_of(&self, base: &Rect) -> i8 {
        self.ground().height_among(base.centre(), UD / 2, |kind| !self.spans(base, kind))
    }

    fn may_end(&self, body: &Body) -> Result<(), Refusal> {
        self.has_room(body, rule::ROOM)?;
        // An ambush that a secret deployment flushes out must not come out on top of it.
        if self.play.stage == Stage::Deployment {
            let mut unseen = self.hidden(!self.side(body.lead().0));
            let under = unseen.find(|(_, theirs)| body.bases().iter().any(|(_, base)| base.overlaps(theirs)));
            under.map_or(Ok(()), |(other, _)| Err(Self::in_the_way(other, rule::ROOM)))?;
        }
        for (_, theirs) in self.enemies_round(body) {
            for &(unit, ref base) in body.bases() {
                if self.profile(unit).is_wagon_or_gun() && base.touches(theirs) {
                    return Err(wagon_or_gun(unit));
                }
                rule::ROOM.requires(!are_in_melee(base, theirs), || {
                    say!("only a charge brings {unit} into melee", "seule une charge amène {unit} en mêlée")
                })?;
            }
        }
        Ok(())
    }
}

impl ThirtyYearsBattle {
    pub(crate) fn rules(&self) -> &TableRules {
        &self.settings().table
    }

    /// The side of `unit`, which may be any number.
    pub(crate) fn owner(&self, unit: PieceId) -> Side {
        if self.has_unit(!self.side, unit) { !self.side } else { self.side }
    }

    pub(crate) fn category(&self, unit: PieceId) -> Category {
        self.profile(unit).troop.category()
    }

    /// Logs the own troop type of each of these `units` for which that `matters`.
    pub(crate) fn log_own_troops<L: Log>(
        &self,
        units: impl Iterator<Item = PieceId>,
        matters: impl Fn(&Profile) -> bool,
        log: &mut L,
    ) {
        if L::KEEPS_STEPS {
            for profile in units.map(|unit| self.profile(unit)).filter(|profile| matters(profile)) {
                log.own_troop(rule::OWN_TROOP, ORDER, profile.troop, profile.own_troop.as_deref());
            }
        }
    }

    pub(crate) fn squadron(&self, unit: PieceId) -> &Squadron {
        &self.setup().squadrons[usize::from(self.profile(unit).squadron)]
    }

    pub(crate) fn are_mates(&self, one: PieceId, other: PieceId) -> bool {
        self.profile(one).squadron == self.profile(other).squadron
    }

    /// The front and the rear squadron of the deep formation that `unit` is in.
    pub(crate) fn deep_formation(&self, unit: PieceId) -> Option<[&Squadron; 2]> {
        Some(self.squadron(unit).deep?.map(|number| &self.setup().squadrons[number]))
    }

    /// Whether it is this `stage`, and `unit` takes no more part in it.
    pub(crate) fn has_had_its_go(&self, unit: PieceId, stage: Stage) -> bool {
        self.play.stage == stage && self.piece(unit).done
    }

    pub(crate) fn cohesion(&self, unit: PieceId) -> Cohesion {
        Cohesion::of(self.full_strength(unit), self.lost(unit), self.settings(), ORDER, &mut NoLog)
    }

    pub(crate) fn is_near_enemy(&self, base: &Rect) -> bool {
        self.has_enemy_within(self.side, base, self.rules().near_enemy)
    }

    /// The enemies that `unit` would have its front squarely against on `base`, each with the face that it attacks.
    pub(crate) fn enemies_ahead(&self, unit: PieceId, base: &Rect) -> impl Iterator<Item = (PieceId, Face)> {
        let enemies = self.board().near_of(!self.side(unit), base.front().at, Length::ZERO);
        enemies.filter_map(|(other, theirs)| Some((other, base.is_against(theirs)?)))
    }

    /// The same, where it stands.
    pub(crate) fn opponents(&self, unit: PieceId) -> impl Iterator<Item = (PieceId, Face)> {
        self.base(unit).into_iter().flat_map(move |base| self.enemies_ahead(unit, base))
    }

    pub(crate) fn attacks(&self, unit: PieceId, enemy: PieceId) -> bool {
        self.base(unit).zip(self.base(enemy)).is_some_and(|(base, theirs)| base.is_against(theirs).is_some())
    }

    /// The enemies whose front is against `unit`, each with the face that it attacks.
    pub(crate) fn attackers(&self, unit: PieceId) -> impl Iterator<Item = (PieceId, Face)> {
        self.base(unit).into_iter().flat_map(move |base| {
            let enemies = self.board().near_of(!self.side(unit), base.centre(), UD / 2);
            enemies.filter_map(|(other, theirs)| Some((other, theirs.is_against(base)?)))
        })
    }

    /// The enemies that may be touching `body`, in one search for all its bases.
    fn enemies_round(&self, body: &Body) -> impl Iterator<Item = (PieceId, &Rect)> {
        let centres = body.bases().iter().map(|(_, base)| base.centre());
        self.board().near_any_of(!self.side(body.lead().0), centres, UD * 3 / 4)
    }

    /// A unit of `body` that is in melee.
    pub(crate) fn engaged_in(&self, body: &Body) -> Option<PieceId> {
        self.enemies_round(body).find_map(|(_, theirs)| {
            body.bases().iter().find(|(_, base)| are_in_melee(base, theirs)).map(|&(unit, _)| unit)
        })
    }

    pub(crate) fn is_in_melee(&self, unit: PieceId) -> bool {
        self.base(unit).is_some_and(|base| {
            let mut enemies = self.board().near_of(!self.side(unit), base.centre(), UD / 2);
            enemies.any(|(_, theirs)| are_in_melee(base, theirs))
        })
    }
}

fn are_in_melee(one: &Rect, other: &Rect) -> bool {
    one.is_against(other).is_some() || other.is_against(one).is_some()
}
