//! Fire and reloading, worked out from where the figures stand.

use mitraille_core::{Dice, Log, NoLog, Procedure, Refusal, Sink, UnitId, say};
use mitraille_table::cm::{Length, Pose};
use smallvec::SmallVec;

use super::formation::OPEN_RANKS;
use super::start::barrels;
use super::units::{GROUP, Party};
use super::{ChouannerieBattle, Event, Guise, Presence, Stage};
use crate::{
    CheckedFire, Fire, Firearm, Firers, Formation, Mount, Movement, Surprise, Target, TargetKind, Troop, rule,
};

/// An order to fire.
#[derive(Clone, Copy, Debug)]
pub(super) struct Command {
    pub(super) group: UnitId,
    pub(super) target: UnitId,
    pub(super) both_barrels: bool,
    pub(super) alone: Option<UnitId>,
    pub(super) pick: Option<UnitId>,
}

/// The figures that fire together, each with the index of its firearm, and their situation.
#[derive(Debug)]
pub(super) struct Discharge {
    command: Command,
    firers: SmallVec<[(UnitId, u8); 16]>,
    pub(super) fire: Fire,
}

impl Command {
    pub(super) fn new(group: UnitId, target: UnitId) -> Self {
        Self { group, target, both_barrels: false, alone: None, pick: None }
    }
}

impl ChouannerieBattle {
    /// The figures of a group that can be attacked.
    #[inline]
    pub(super) fn targets(&self, group: UnitId) -> impl Iterator<Item = UnitId> {
        self.present(group).filter(|&figure| self.profile(figure).fights())
    }

    pub(super) fn no_target(&self, target: UnitId) -> Refusal {
        match self.group(target).concealment {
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
    #[inline]
    pub(super) fn might_fire(&self, id: UnitId) -> bool {
        let (figure, profile) = (self.figure(id), self.profile(id));
        let is_usable = |slot: usize| {
            figure.loaded[slot] > 0
                && !(profile.firearms[slot] == Some(Firearm::Musket)
                    && (figure.so_far.moved || figure.mounted))
        };
        figure.obeys() && !figure.so_far.acted && !figure.so_far.fired && (is_usable(0) || is_usable(1))
    }

    /// One figure's shot, with the first of its firearms that will serve.
    pub(super) fn shot(&self, id: UnitId, command: &Command) -> Result<(u8, Fire), Refusal> {
        let (figure, profile) = (self.figure(id), self.profile(id));
        rule::MORALE_FLIGHT
            .requires(figure.obeys(), || say!("{figure} is fleeing", "{figure} est en fuite", figure = id))?;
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
        let mark = command
            .pick
            .or_else(|| self.nearest(figure.at, self.targets(command.target)))
            .ok_or_else(|| self.no_target(command.target))?;
        let mut refusal = rule::FIRE_RELOAD.refuses(say!(
            "{figure} has nothing loaded",
            "{figure} n'a rien de chargé",
            figure = id
        ));
        for slot in [0, 1] {
            if let Some(firearm) = profile.firearms[slot].filter(|firearm| {
                figure.loaded[slot] >= firearm.barrels().min(1 + u8::from(command.both_barrels))
            }) {
                match self.aim(id, firearm, mark, command) {
                    Ok(fire) => return Ok((slot as u8, fire)),
                    Err(why) if slot == 0 || figure.loaded[0] == 0 => refusal = why,
                    Err(_) => {}
                }
            }
        }
        Err(refusal)
    }

    fn aim(&self, id: UnitId, firearm: Firearm, mark: UnitId, command: &Command) -> Result<Fire, Refusal> {
        let (figure, profile, group) = (self.figure(id), self.profile(id), self.group(command.group));
        let (from, to, distance) = (figure.at, self.figure(mark).at, self.base(id).gap(self.base(mark)));
        rule::FIRE_BANDS.requires(distance <= firearm.reach(), || {
            say!(
                "{mark} is {distance} away, and the range is {range}",
                "{mark} est à {distance}, pour une portée de {range}",
                mark,
                distance,
                range = firearm.reach()
            )
        })?;
        let must_face = figure.in_close_order && self.setup.settings.optional.drill;
        rule::TABLE_AIM.requires(!must_face || Pose::new(from, group.facing).has_in_arc(to, 90), || {
            say!("{mark} is behind the front of the ranks", "{mark} est derrière le front des rangs", mark)
        })?;
        if let Some(terrain) = self.setup.obstruction(from, to) {
            return Err(rule::TABLE_SIGHT.refuses(say!(
                "{mark} is out of sight: {terrain}",
                "{mark} est hors de vue : {terrain}",
                mark,
                terrain
            )));
        }
        let was_just_surprised =
            group.surprised_in.is_some_and(|turn| turn.saturating_add(1) == self.state.turn);
        let firers = Firers::new(profile.troop, 1)
            .class(profile.class)
            .weapon(firearm)
            .formation(self.formation(id))
            .mount(self.mount(id))
            .movement(self.movement(id))
            .leader(self.hears_leader(id))
            .disordered(figure.condition.is_in_disorder())
            .sheltered(self.setup.has_solid_cover(from, to))
            .both_barrels(command.both_barrels)
            .picks_target(command.pick.is_some())
            .in_contact(figure.so_far.began_in_contact)
            .elite_spent(self.state.elite_spent[profile.side])
            .recovering(was_just_surprised && figure.in_close_order && self.state.stage == Stage::Movement);
        let is_isolated = self.formation(mark) == Formation::Skirmish
            || self.neighbours(mark, self.soldiers(!profile.side), OPEN_RANKS).next().is_none();
        let target = Target::default()
            .kind(if is_isolated { TargetKind::Isolated } else { TargetKind::Group })
            .cuirass(self.profile(mark).cuirass)
            .cover(self.setup.covers(to, from).next().is_some());
        let fire =
            Fire::new(firers, target, distance.into()).total_surprise(group.ambushing == Surprise::Total);
        fire.prepare(&self.setup.settings, &mut NoLog).map(|_| fire)
    }

    fn movement(&self, id: UnitId) -> Movement {
        let (figure, side) = (self.figure(id), self.profile(id).side);
        let has_yet_to_move = self.state.stage == Stage::Movement && side == self.setup.first;
        let threatens = |enemy| {
            let reach = if has_yet_to_move && self.figure(enemy).obeys() {
                self.own_pace(enemy)
            } else {
                Length::TOLERANCE
            };
            self.base(enemy).is_within(self.base(id), reach)
        };
        match figure.so_far {
            so_far if so_far.closed => Movement::Closing,
            so_far if so_far.moved => Movement::Moving,
            _ if self.mount(id) != Mount::None && self.soldiers(!side).any(threatens) => Movement::Threatened,
            _ => Movement::Still,
        }
    }

    /// The first figure that can fire, and every other whose facts are the same. The rest may fire afterwards.
    pub(super) fn discharge(&self, command: Command) -> Result<Discharge, Refusal> {
        let side = self.side_of(command.group);
        if let Some(figure) = command.alone {
            let is_first = !self.present(command.group).any(|other| self.figure(other).so_far.fired);
            rule::FIRE_MARKSMAN.requires(
                self.profile(self.own_figure(side, figure)?).group == command.group && is_first,
                || {
                    say!(
                        "a figure fires alone only if the rest of its group holds fire",
                        "une figurine ne tire seule que si le reste de son groupe s'abstient"
                    )
                },
            )?;
        }
        if let Some(pick) = command.pick {
            rule::FIRE_MARKSMAN.requires(
                command.alone.is_some() && self.targets(command.target).any(|figure| figure == pick),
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
            self.present(command.group).filter(|&figure| command.alone.is_none_or(|alone| alone == figure))
        {
            match (self.shot(figure, &command), &mut discharge) {
                (Ok((slot, fire)), None) => {
                    discharge =
                        Some(Discharge { command, firers: [(figure, slot)].into_iter().collect(), fire })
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
            discharge.ok_or_else(|| refusal.unwrap_or_else(|| self.no_target(command.group)))?;
        discharge.fire.firers.figures = discharge.firers.len() as u8;
        Ok(discharge)
    }

    fn fire_alike(&self, one: &Fire, other: &Fire, figure: UnitId, slot: u8) -> bool {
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
        if self.state.stage == Stage::Movement {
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
        discharge.fire.prepare(&self.setup.settings, log)
    }

    pub(super) fn fire(
        &mut self,
        discharge: Discharge,
        fire: CheckedFire,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) {
        let Discharge {
            command: Command { group, target, both_barrels, alone, pick },
            firers,
            fire: situation,
        } = discharge;
        let (side, from) = (self.side_of(group), self.figure(firers[0].0).at);
        let is_marksman =
            firers.len() == 1 && fire.uses_elite() && situation.firers.troop == Troop::EliteLightInfantry;
        self.state.elite_spent[side] |= fire.uses_elite();
        for &(figure, slot) in &firers {
            let figure = self.figure_mut(figure);
            figure.loaded[usize::from(slot)] -= 1 + u8::from(both_barrels);
            (figure.so_far.acted, figure.so_far.fired) = (true, true);
        }
        if alone.is_some() || is_marksman {
            self.members(group).for_each(|figure| self.figure_mut(figure).so_far.fired = true);
        }
        let hits = fire.resolve(dice, events).hits;
        events.announce(rule::TABLE_AIM, || Event::Fired {
            group,
            figures: firers.iter().map(|firer| firer.0).collect(),
            target,
            hits,
        });
        if self.state.ambusher.is_some() {
            self.surprise(target);
        }
        if hits > 0 {
            let mut victims: Party =
                self.targets(target).filter(|&figure| pick.is_none_or(|pick| pick == figure)).collect();
            victims.sort_unstable_by_key(|&figure| {
                (self.profile(figure).leads(), self.figure(figure).at.square_distance(from), figure)
            });
            let is_seen =
                |battle: &Self, figure| battle.setup.obstruction(from, battle.figure(figure).at).is_none();
            let seen: Party =
                victims.iter().copied().filter(|&figure| is_seen(self, figure)).take(hits.into()).collect();
            let unseen = victims.iter().copied().filter(|figure| !seen.contains(figure));
            for figure in seen.iter().copied().chain(unseen).take(hits.into()) {
                self.remove(figure, Presence::OutOfAction, rule::FIRE_CASUALTY, events);
            }
            self.thin_ranks(target, events);
        }
    }

    /// Those who have stood still, and have a barrel to load.
    pub(super) fn reloaders(&self, group: UnitId) -> impl Iterator<Item = UnitId> {
        self.members(group).filter(|&id| {
            let figure = self.figure(id);
            figure.obeys()
                && !figure.so_far.moved
                && !figure.so_far.acted
                && figure.loaded != barrels(self.profile(id))
                && !figure.so_far.began_in_contact
        })
    }

    pub(super) fn reload(&mut self, group: UnitId, figures: Party, events: &mut impl Sink<Event>) {
        for &id in &figures {
            let slot = usize::from(self.figure(id).loaded[0] == barrels(self.profile(id))[0]);
            let figure = self.figure_mut(id);
            figure.loaded[slot] += 1;
            figure.so_far.acted = true;
        }
        events.announce(rule::FIRE_RELOAD, || Event::Reloaded { group, figures: figures.to_vec() });
    }
}
