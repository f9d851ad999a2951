//! One figure's shot, worked out from where it stands.

use core::cell::LazyCell;

use super::combat::civilians_are_spared;
use super::formation::OPEN_RANKS;
use super::volleys::FireOrder;
use super::{ChouannerieBattle, Guise, Stage};
use crate::weapons::Gun;
use crate::{Cover, Fire, Firearm, Firers, Formation, Mount, Movement, Surprise, Target, TargetKind, rule};
use mitraille_battle::{CommandId, PieceId};
use mitraille_core::{NoLog, Refusal, say};
use mitraille_table::Gather;
use mitraille_table::cm::{CM, Disc, Length, Point};
use smallvec::SmallVec;

/// One of those that an order is aimed at, and what is true of him for every firer.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    figure: PieceId,
    base: Disc,
    skirmishes: bool,
    is_by_cover: bool,
}

impl ChouannerieBattle {
    pub(super) fn no_target(&self, target: CommandId) -> Refusal {
        match self.concealment(target) {
            Some(concealment) if concealment.guise == Guise::Harmless => {
                let reason = say!("{target} looks harmless", "{target} paraît inoffensif");
                rule::AMBUSH_WHO.refuses(reason)
            }
            None if self.present(target).next().is_some() => civilians_are_spared(),
            _ => {
                let reason = say!("nobody of {target} is in sight", "personne de {target} n'est en vue");
                rule::TABLE_SIGHT.refuses(reason)
            }
        }
    }

    /// Whether a figure is worth asking: it has a charge, has not acted, and has not spoilt a musket's shot.
    #[inline]
    pub(super) fn might_fire(&self, id: PieceId) -> bool {
        let (figure, profile) = (self.piece(id), self.profile(id));
        // It is asked of every figure, and is quicker without branches.
        let is_spoilt = figure.so_far.moved | figure.mounted;
        let is_usable = |slot: usize| {
            (figure.loaded[slot] > 0) & !(is_spoilt & (profile.firearms[slot] == Some(Firearm::Musket)))
        };
        !figure.so_far.acted & !figure.so_far.fired & (is_usable(0) | is_usable(1)) && self.stands(id)
    }

    /// Whether a figure that might fire has a shot at one of the `marks` on these bases.
    pub(super) fn has_a_shot(&self, id: PieceId, marks: &[Disc]) -> bool {
        let serves = |(_, firearm): (u8, Gun)| {
            marks.iter().copied().any(self.sights(id, firearm))
                && self.is_in_a_front_rank(id).is_ok()
                && self.bearing(id, firearm).usable_weapon(self.settings()).is_ok()
        };
        self.loaded(id, false).any(serves)
    }

    /// Those of a figure's firearms that have a charge, or two for `both_barrels`, each after its index.
    fn loaded(&self, id: PieceId, both_barrels: bool) -> impl Iterator<Item = (u8, Gun)> {
        let firearms = (0..).zip(self.profile(id).guns());
        firearms.filter(move |&(slot, firearm): &(u8, Gun)| {
            self.piece(id).loaded[usize::from(slot)] >= firearm.kind.barrels().min(1 + u8::from(both_barrels))
        })
    }

    /// The soldiers that an order is aimed at.
    pub(super) fn aimed_at(&self, order: &FireOrder) -> impl Iterator<Item = PieceId> {
        self.soldiers(order.target).filter(|&figure| order.pick.is_none_or(|pick| pick == figure))
    }

    pub(super) fn marks(&self, order: &FireOrder) -> SmallVec<[Mark; 24]> {
        let mark = |figure| {
            let (base, skirmishes) = (self.disc(figure), self.formation(figure) == Formation::Skirmish);
            Mark { figure, base, skirmishes, is_by_cover: self.is_hiding_place(base.centre) }
        };
        self.aimed_at(order).map(mark).gather()
    }

    /// One figure's shot, with the first of its firearms that will serve; or else the refusal of the first that is loaded.
    pub(super) fn shot(
        &self,
        figure: PieceId,
        order: &FireOrder,
        marks: &mut [Mark],
    ) -> Result<(u8, Fire), Refusal> {
        let (so_far, mut refusal) = (self.piece(figure).so_far, None);
        rule::MORALE_FLIGHT
            .requires(self.stands(figure), || say!("{figure} is fleeing", "{figure} est en fuite"))?;
        rule::TURN_SEQUENCE.requires(!so_far.acted, || {
            say!("{figure} can do no more in this turn", "{figure} ne peut plus rien faire dans ce tour")
        })?;
        rule::FIRE_MARKSMAN.requires(!so_far.fired, || {
            say!("{figure} holds fire for a lone firer", "{figure} laisse le tir à un tireur unique")
        })?;
        if marks.is_empty() {
            return Err(self.no_target(order.target));
        }
        self.is_in_a_front_rank(figure)?;
        for (slot, firearm) in self.loaded(figure, order.both_barrels) {
            match self.aim(figure, firearm, order, marks) {
                Ok(fire) => return Ok((slot, fire)),
                Err(why) => refusal = refusal.or(Some(why)),
            }
        }
        let is_empty = || say!("{figure} has nothing loaded", "{figure} n'a rien de chargé");
        Err(refusal.unwrap_or_else(|| rule::FIRE_RELOAD.refuses(is_empty())))
    }

    /// The easiest shot at any of the `marks`; or else why there is none at the nearest.
    fn aim(&self, id: PieceId, firearm: Gun, order: &FireOrder, marks: &mut [Mark]) -> Result<Fire, Refusal> {
        let (from, mut could_hit) = (self.at(id), self.sights(id, firearm));
        let (mut seen, mut easiest) = (SmallVec::<[Target; 2]>::new(), None::<(_, Fire)>);
        marks.sort_unstable_by(|one, other| self.nearer(from, one.base.centre, other.base.centre));
        for &Mark { figure: mark, base: theirs @ Disc { centre: at, .. }, skirmishes, is_by_cover } in &*marks
        {
            let at_best = LazyCell::new(|| {
                self.as_target(mark)
                    .kind(if skirmishes { TargetKind::Isolated } else { TargetKind::Group })
                    .cuirass(self.profile(mark).cuirass)
                    .cover(is_by_cover && self.cover(at, from) != Cover::None)
            });
            // One who is further off is worth a look only if he differs.
            if (!seen.is_empty() && seen.contains(&at_best)) || !could_hit(theirs) {
                continue;
            }
            let is_isolated = skirmishes || !self.has_company(mark, from);
            let target =
                at_best.clone().kind(if is_isolated { TargetKind::Isolated } else { TargetKind::Group });
            let is_plain = target == Target::default();
            let fire =
                Fire::new(self.firers(id, firearm, order, at), target, self.disc(id).gap(theirs).into())
                    .total_surprise(self.surprise_of(order.target, order.group) == Surprise::Total);
            let needed = fire.prepare(self.settings(), &mut NoLog)?.needed();
            if is_plain && easiest.is_none() {
                return Ok(fire);
            }
            seen.push(fire.target.clone());
            let difficulty = (needed, fire.target.exposure(), fire.distance);
            if easiest.as_ref().is_none_or(|(least, _)| difficulty < *least) {
                easiest = Some((difficulty, fire));
            }
            if is_plain {
                break;
            }
        }
        easiest.map(|(_, fire)| fire).ok_or_else(|| {
            let why = marks.first().and_then(|nearest| self.could_hit(id, firearm, nearest.figure).err());
            why.unwrap_or_else(|| self.no_target(order.target))
        })
    }

    /// Whether a `mark` has a friend beside him who can be seen `from` a point.
    fn has_company(&self, mark: PieceId, from: Point) -> bool {
        let mut friends = self.soldiers_near(self.side(mark), mark, OPEN_RANKS);
        friends.any(|friend| self.obstruction(from, self.at(friend)).is_none())
    }

    /// The facts that decide whether a figure can use a `firearm` at all.
    #[inline]
    fn bearing(&self, id: PieceId, firearm: Gun) -> Firers {
        Firers::new(self.profile(id).troop, 1)
            .weapon(firearm.kind)
            .mount(self.mount(id))
            .movement(self.movement(id))
            .in_contact(self.piece(id).so_far.began_in_contact)
    }

    /// All its facts, as it fires `at` a point.
    fn firers(&self, id: PieceId, firearm: Gun, order: &FireOrder, at: Point) -> Firers {
        let (figure, group) = (self.piece(id), self.command(order.group));
        let was_just_surprised = group.surprised_in.is_some_and(|turn| turn.saturating_add(1) == self.turn);
        let (tags, own_troop, ground) = self.identity(id);
        Firers {
            class: Some(self.profile(id).class),
            formation: self.formation(id),
            leader: self.hears_leader(id),
            disordered: figure.condition.is_in_disorder(),
            sheltered: self.cover(self.at(id), at) == Cover::Solid,
            both_barrels: order.both_barrels,
            picks_target: order.pick.is_some(),
            elite_spent: self.play.elite_spent[self.side(id)],
            recovering: was_just_surprised && figure.in_close_order && self.play.stage == Stage::Movement,
            tags,
            own_troop,
            ground,
            ..self.bearing(id, firearm)
        }
    }

    fn movement(&self, id: PieceId) -> Movement {
        let (figure, side) = (self.piece(id), self.side(id));
        let has_yet_to_move = self.play.stage == Stage::Movement && side == self.setup().first;
        let threatens = |enemy| {
            let reach =
                if has_yet_to_move && self.obeys(enemy) { self.own_pace(enemy) } else { Length::TOLERANCE };
            self.fights(enemy) && self.disc(enemy).is_within(self.disc(id), reach)
        };
        let near = || {
            self.board().near_of(!side, self.at(id), self.setup().fastest + 2 * CM).map(|(enemy, _)| enemy)
        };
        match figure.so_far {
            so_far if so_far.closed => Movement::Closing,
            so_far if so_far.moved => Movement::Moving,
            _ if self.mount(id) != Mount::None && near().any(threatens) => Movement::Threatened,
            _ => Movement::Still,
        }
    }
}
