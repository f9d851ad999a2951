//! One figure's shot, worked out from where it stands.

use super::combat::civilians_are_spared;
use super::formation::OPEN_RANKS;
use super::movement::FASTEST;
use super::volleys::FireOrder;
use super::{ChouannerieBattle, Guise, Stage};
use crate::{Fire, Firearm, Firers, Formation, Mount, Movement, Surprise, Target, TargetKind, rule};
use mitraille_battle::{CommandId, PieceId};
use mitraille_core::{NoLog, Refusal, say};
use mitraille_table::cm::{Length, Point, Pose};
use smallvec::SmallVec;

/// Those whom an order could hit, each with its place.
pub(super) type Marks = SmallVec<[(PieceId, Point); 24]>;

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
    pub(super) fn might_fire(&self, id: PieceId) -> bool {
        let (figure, profile) = (self.piece(id), self.profile(id));
        let is_usable = |slot: usize| {
            figure.loaded[slot] > 0
                && !(profile.firearms[slot] == Some(Firearm::Musket)
                    && (figure.so_far.moved || figure.mounted))
        };
        self.obeys(id) && !figure.so_far.acted && !figure.so_far.fired && (is_usable(0) || is_usable(1))
    }

    /// One figure's shot at the nearest of the target; or of several that are as near, at the easiest mark.
    pub(super) fn shot(
        &self,
        figure: PieceId,
        order: &FireOrder,
        marks: &Marks,
    ) -> Result<(u8, Fire), Refusal> {
        let so_far = self.piece(figure).so_far;
        rule::MORALE_FLIGHT
            .requires(self.obeys(figure), || say!("{figure} is fleeing", "{figure} est en fuite"))?;
        rule::TURN_SEQUENCE.requires(!so_far.acted, || {
            say!("{figure} can do no more in this turn", "{figure} ne peut plus rien faire dans ce tour")
        })?;
        rule::FIRE_MARKSMAN.requires(!so_far.fired, || {
            say!("{figure} holds fire for a lone firer", "{figure} laisse le tir à un tireur unique")
        })?;
        let shots = self
            .at(figure)
            .nearest(marks.iter().copied())
            .into_iter()
            .map(|mark| self.shot_at(figure, mark, order));
        let ease = |(slot, fire): &(u8, Fire)| (*slot, fire.target, !fire.firers.sheltered, fire.distance);
        let easiest = shots.min_by_key(|shot| shot.as_ref().map(ease).map_err(|refusal| refusal.rule));
        easiest.unwrap_or_else(|| Err(self.no_target(order.target)))
    }

    pub(super) fn marks(&self, order: &FireOrder) -> Marks {
        let marks =
            self.soldiers(order.target).filter(|&figure| order.pick.is_none_or(|pick| pick == figure));
        marks.map(|figure| (figure, self.at(figure))).collect()
    }

    /// With the first of its firearms that will serve; or else the refusal of the first that is loaded.
    fn shot_at(&self, figure: PieceId, mark: PieceId, order: &FireOrder) -> Result<(u8, Fire), Refusal> {
        let (firearms, mut refusal) = (self.profile(figure).firearms.into_iter().flatten(), None);
        for ((slot, firearm), loaded) in (0..).zip(firearms).zip(self.piece(figure).loaded) {
            if loaded >= firearm.barrels().min(1 + u8::from(order.both_barrels)) {
                match self.aim(figure, firearm, mark, order) {
                    Ok(fire) => return Ok((slot, fire)),
                    Err(why) => refusal = refusal.or(Some(why)),
                }
            }
        }
        let is_empty = || say!("{figure} has nothing loaded", "{figure} n'a rien de chargé");
        Err(refusal.unwrap_or_else(|| rule::FIRE_RELOAD.refuses(is_empty())))
    }

    fn aim(&self, id: PieceId, firearm: Firearm, mark: PieceId, order: &FireOrder) -> Result<Fire, Refusal> {
        let (figure, profile, group) = (self.piece(id), self.profile(id), self.command(order.group));
        let (from, to, distance) = (self.at(id), self.at(mark), self.disc(id).gap(self.disc(mark)));
        rule::FIRE_BANDS.requires(distance <= firearm.reach(), || {
            say!(
                "{mark} is {distance} away, and the range is {range}",
                "{mark} est à {distance}, pour une portée de {range}",
                range = firearm.reach()
            )
        })?;
        let must_face = figure.in_close_order && self.settings().optional.drill;
        rule::TABLE_AIM.requires(!must_face || Pose::new(from, group.facing).has_in_arc(to, 90), || {
            say!("{mark} is behind the front of the ranks", "{mark} est derrière le front des rangs")
        })?;
        if let Some(terrain) = self.obstruction(from, to) {
            let reason = say!("{mark} is out of sight: {terrain}", "{mark} est hors de vue : {terrain}");
            return Err(rule::TABLE_SIGHT.refuses(reason));
        }
        let was_just_surprised = group.surprised_in.is_some_and(|turn| turn.saturating_add(1) == self.turn);
        let firers = Firers::new(profile.troop, 1)
            .class(profile.class)
            .weapon(firearm)
            .formation(self.formation(id))
            .mount(self.mount(id))
            .movement(self.movement(id))
            .leader(self.hears_leader(id))
            .disordered(figure.condition.is_in_disorder())
            .sheltered(self.has_solid_cover(from, to))
            .both_barrels(order.both_barrels)
            .picks_target(order.pick.is_some())
            .in_contact(figure.so_far.began_in_contact)
            .elite_spent(self.play.elite_spent[self.side(id)])
            .recovering(was_just_surprised && figure.in_close_order && self.play.stage == Stage::Movement);
        let is_isolated = self.formation(mark) == Formation::Skirmish
            || (self.neighbours(mark, self.soldiers(order.target), OPEN_RANKS).next().is_none()
                && self.soldiers_near(self.side(mark), mark, OPEN_RANKS).next().is_none());
        let target = Target::default()
            .kind(if is_isolated { TargetKind::Isolated } else { TargetKind::Group })
            .cuirass(self.profile(mark).cuirass)
            .cover(self.covers(to, from).next().is_some());
        let fire =
            Fire::new(firers, target, distance.into()).total_surprise(group.ambushing == Surprise::Total);
        fire.prepare(self.settings(), &mut NoLog).map(|_| fire)
    }

    fn movement(&self, id: PieceId) -> Movement {
        let (figure, side) = (self.piece(id), self.side(id));
        let has_yet_to_move = self.play.stage == Stage::Movement && side == self.setup().first;
        let threatens = |enemy| {
            let reach =
                if has_yet_to_move && self.obeys(enemy) { self.own_pace(enemy) } else { Length::TOLERANCE };
            self.disc(enemy).is_within(self.disc(id), reach)
        };
        match figure.so_far {
            so_far if so_far.closed => Movement::Closing,
            so_far if so_far.moved => Movement::Moving,
            _ if self.mount(id) != Mount::None && self.soldiers_near(!side, id, FASTEST).any(threatens) => {
                Movement::Threatened
            }
            _ => Movement::Still,
        }
    }
}
