//! Fire and reloading, worked out from where the figures stand.

use super::movement::FASTEST;
use mitraille_battle::{CommandId, PieceId, Rolling, Sink};
use mitraille_core::{Log, NoLog, Refusal, say};
use mitraille_table::cm::{Length, Pose};
use smallvec::SmallVec;

use super::formation::OPEN_RANKS;
use super::units::{GROUP, Party};
use super::{ChouannerieBattle, Event, Guise, Stage};
use crate::{
    CheckedFire, Fire, Firearm, Firers, Formation, Mount, Movement, Surprise, Target, TargetKind, Troop, rule,
};

/// No firearm carries further.
pub(super) const LONGEST_RANGE: Length = Length::whole(60);

/// An order to fire.
#[derive(Clone, Copy, Debug)]
pub(super) struct FireOrder {
    pub(super) group: CommandId,
    pub(super) target: CommandId,
    pub(super) both_barrels: bool,
    pub(super) alone: Option<PieceId>,
    pub(super) pick: Option<PieceId>,
}

/// The figures that fire together, each with the index of its firearm, and their situation.
#[derive(Debug)]
pub struct Discharge {
    order: FireOrder,
    firers: SmallVec<[(PieceId, u8); 16]>,
    pub(super) fire: Fire,
}

impl FireOrder {
    pub(super) fn new(group: CommandId, target: CommandId) -> Self {
        Self { group, target, both_barrels: false, alone: None, pick: None }
    }
}

impl ChouannerieBattle {
    pub(super) fn no_target(&self, target: CommandId) -> Refusal {
        match self.command(target).concealment {
            Some(concealment) if concealment.guise == Guise::Harmless => rule::AMBUSH_WHO.refuses(say!(
                "{target} looks harmless",
                "{target} paraît inoffensif",
                target
            )),
            None if self.present(target).next().is_some() => rule::TABLE_CIVILIANS.refuses(say!(
                "civilians neither attack nor are attacked",
                "les civils n'attaquent pas, et ne sont pas attaqués"
            )),
            _ => rule::TABLE_SIGHT.refuses(say!(
                "nobody of {target} is in sight",
                "personne de {target} n'est en vue",
                target
            )),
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

    /// One figure's shot, with the first of its firearms that will serve.
    pub(super) fn shot(&self, id: PieceId, order: &FireOrder) -> Result<(u8, Fire), Refusal> {
        let (figure, profile) = (self.piece(id), self.profile(id));
        rule::MORALE_FLIGHT
            .requires(self.obeys(id), || say!("{figure} is fleeing", "{figure} est en fuite", figure = id))?;
        rule::TURN_SEQUENCE.requires(!figure.so_far.acted, || {
            say!(
                "{figure} can do no more in this turn",
                "{figure} ne peut plus rien faire dans ce tour",
                figure = id
            )
        })?;
        rule::FIRE_MARKSMAN.requires(!figure.so_far.fired, || {
            say!(
                "{figure} holds fire for a lone firer",
                "{figure} laisse le tir à un tireur unique",
                figure = id
            )
        })?;
        let mark = order
            .pick
            .or_else(|| self.nearest(self.at(id), self.soldiers(order.target)))
            .ok_or_else(|| self.no_target(order.target))?;
        let mut refusal = rule::FIRE_RELOAD.refuses(say!(
            "{figure} has nothing loaded",
            "{figure} n'a rien de chargé",
            figure = id
        ));
        for slot in [0, 1] {
            if let Some(firearm) = profile.firearms[slot].filter(|firearm| {
                figure.loaded[slot] >= firearm.barrels().min(1 + u8::from(order.both_barrels))
            }) {
                match self.aim(id, firearm, mark, order) {
                    Ok(fire) => return Ok((slot as u8, fire)),
                    Err(why) if slot == 0 || figure.loaded[0] == 0 => refusal = why,
                    Err(_) => {}
                }
            }
        }
        Err(refusal)
    }

    fn aim(&self, id: PieceId, firearm: Firearm, mark: PieceId, order: &FireOrder) -> Result<Fire, Refusal> {
        let (figure, profile, group) = (self.piece(id), self.profile(id), self.command(order.group));
        let (from, to, distance) = (self.at(id), self.at(mark), self.disc(id).gap(self.disc(mark)));
        rule::FIRE_BANDS.requires(distance <= firearm.reach(), || {
            say!(
                "{mark} is {distance} away, and the range is {range}",
                "{mark} est à {distance}, pour une portée de {range}",
                mark,
                distance,
                range = firearm.reach()
            )
        })?;
        let must_face = figure.in_close_order && self.settings().optional.drill;
        rule::TABLE_AIM.requires(!must_face || Pose::new(from, group.facing).has_in_arc(to, 90), || {
            say!("{mark} is behind the front of the ranks", "{mark} est derrière le front des rangs", mark)
        })?;
        if let Some(terrain) = self.obstruction(from, to) {
            return Err(rule::TABLE_SIGHT.refuses(say!(
                "{mark} is out of sight: {terrain}",
                "{mark} est hors de vue : {terrain}",
                mark,
                terrain
            )));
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

    /// The first figure that can fire, and every other whose facts are the same. The rest may fire afterwards.
    pub(super) fn discharge(&self, order: FireOrder) -> Result<Discharge, Refusal> {
        let side = self.side(order.group);
        if let Some(figure) = order.alone {
            self.own(side, figure)?;
            let is_first = !self.present(order.group).any(|other| self.piece(other).so_far.fired);
            rule::FIRE_MARKSMAN.requires(self.is_member(order.group, figure) && is_first, || {
                say!(
                    "a figure fires alone only if the rest of its group holds fire",
                    "une figurine ne tire seule que si le reste de son groupe s'abstient"
                )
            })?;
        }
        if let Some(pick) = order.pick {
            rule::FIRE_MARKSMAN.requires(
                order.alone.is_some() && self.soldiers(order.target).any(|figure| figure == pick),
                || {
                    say!(
                        "only a lone firer picks a figure, in the target group",
                        "seul un tireur unique choisit sa cible, dans le groupe visé"
                    )
                },
            )?;
        }
        let (mut discharge, mut refusal) = (None::<Discharge>, None);
        for figure in
            self.present(order.group).filter(|&figure| order.alone.is_none_or(|alone| alone == figure))
        {
            match (self.shot(figure, &order), &mut discharge) {
                (Ok((slot, fire)), None) => {
                    discharge =
                        Some(Discharge { order, firers: [(figure, slot)].into_iter().collect(), fire })
                }
                (Ok((slot, fire)), Some(discharge))
                    if self.fire_alike(&discharge.fire, &fire, figure, slot) =>
                {
                    discharge.firers.push((figure, slot))
                }
                // The rank and file's reason is the one to give.
                (Err(why), None) if refusal.is_none() || !self.profile(figure).is_notable() => {
                    refusal = Some(why)
                }
                _ => {}
            }
        }
        let mut discharge =
            discharge.ok_or_else(|| refusal.unwrap_or_else(|| self.no_target(order.group)))?;
        discharge.fire.firers.figures = discharge.firers.len() as u8;
        Ok(discharge)
    }

    fn fire_alike(&self, one: &Fire, other: &Fire, figure: PieceId, slot: u8) -> bool {
        let band = |fire: &Fire| {
            self.profile(figure).firearms[usize::from(slot)].and_then(|firearm| firearm.band(fire.distance))
        };
        one.firers == other.firers && one.target == other.target && band(one) == band(other)
    }

    pub(super) fn prepare_fire(
        &self,
        discharge: &Discharge,
        log: &mut impl Log,
    ) -> Result<CheckedFire, Refusal> {
        if self.play.stage == Stage::Movement {
            log.ruling(
                rule::TURN_EARLY_FIRE,
                GROUP,
                say!("fires instead of moving", "tire au lieu de se déplacer"),
            );
        }
        if discharge.fire.target.cover {
            log.ruling(
                rule::TABLE_COVER,
                GROUP,
                say!(
                    "fires at figures that the ground covers",
                    "tire sur des figurines que le terrain abrite"
                ),
            );
        }
        discharge.fire.prepare(self.settings(), log)
    }

    pub(super) fn fire(&mut self, discharge: Discharge, fire: CheckedFire, events: &mut impl Rolling<Self>) {
        let Discharge {
            order: FireOrder { group, target, both_barrels, alone, pick },
            firers,
            fire: situation,
        } = discharge;
        let (side, from) = (self.side(group), self.at(firers[0].0));
        let is_marksman =
            firers.len() == 1 && fire.uses_elite() && situation.firers.troop == Troop::EliteLightInfantry;
        self.play.elite_spent[side] |= fire.uses_elite();
        for &(figure, slot) in &firers {
            let figure = self.piece_mut(figure);
            figure.loaded[usize::from(slot)] -= 1 + u8::from(both_barrels);
            (figure.so_far.acted, figure.so_far.fired) = (true, true);
        }
        if alone.is_some() || is_marksman {
            self.members(group).for_each(|figure| self.piece_mut(figure).so_far.fired = true);
        }
        let hits = events.resolve(&fire).hits;
        events.announce(rule::TABLE_AIM, || Event::Fired {
            command: group,
            units: firers.iter().map(|firer| firer.0).collect(),
            target,
            hits,
        });
        if self.play.ambusher.is_some() {
            self.surprise(target);
        }
        if hits > 0 {
            let mut victims: Party =
                self.soldiers(target).filter(|&figure| pick.is_none_or(|pick| pick == figure)).collect();
            victims.sort_unstable_by_key(|&figure| {
                (self.profile(figure).leads(), self.at(figure).square_distance(from), figure)
            });
            let is_seen = |battle: &Self, figure| battle.obstruction(from, battle.at(figure)).is_none();
            let seen: Party =
                victims.iter().copied().filter(|&figure| is_seen(self, figure)).take(hits.into()).collect();
            let unseen = victims.iter().copied().filter(|figure| !seen.contains(figure));
            for figure in seen.iter().copied().chain(unseen).take(hits.into()) {
                self.fell(figure, rule::FIRE_CASUALTY, events);
            }
            self.thin_ranks(target, events);
        }
    }

    /// Those who have stood still, and have a barrel to load.
    pub(crate) fn reloaders(&self, group: CommandId) -> impl Iterator<Item = PieceId> {
        self.members(group).filter(|&id| {
            let figure = self.piece(id);
            self.obeys(id)
                && !figure.so_far.moved
                && !figure.so_far.acted
                && figure.loaded != self.profile(id).barrels()
                && !figure.so_far.began_in_contact
        })
    }

    pub(super) fn reloading(&self, group: CommandId) -> Result<Party, Refusal> {
        let figures: Party = self.reloaders(group).collect();
        rule::FIRE_RELOAD.requires(!figures.is_empty(), || {
            say!(
                "nobody in {group} has stood still with a barrel to load",
                "personne dans {group} n'est resté immobile avec un canon à charger",
                group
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
