//! Which action belongs in which stage, and what each then does.

use mitraille_core::{Dice, Log, Refusal, Side, Sink, UnitId, Vocabulary, say};
use mitraille_table::cm::{Point, Pose};

use super::movement::Journey;
use super::units::{GROUP, Party};
use super::volleys::{Command, Discharge};
use super::{Action, ChouannerieBattle, Concealment, Event, Pivot, Stage};
use crate::{CheckedFire, CheckedMelee, Formation, Mount, rule};

/// A legal action, ready to be carried out.
#[derive(Debug)]
pub struct Plan(Deed);

#[derive(Debug)]
enum Deed {
    Deploy(UnitId, Pose, bool),
    Travel(Journey, Point),
    Form(Journey, Formation),
    Pivot(UnitId, Pivot, bool),
    Kneel(UnitId, Party),
    Saddle(UnitId, Party, bool),
    Split(UnitId, Concealment),
    Sneak(UnitId, u8, [Point; 2]),
    Fire(Discharge, CheckedFire),
    Reload(UnitId, Party),
    Spring(UnitId, Point),
    Strike(UnitId, UnitId, CheckedMelee),
    Rally(UnitId, Party),
    Hold(UnitId),
    Done,
}

impl ChouannerieBattle {
    pub(super) fn rule_on(&self, side: Side, action: &Action, log: &mut impl Log) -> Result<Plan, Refusal> {
        use Stage::{Ambush, Deployment, Fire, Melee, Movement, Rally};
        let acting = |group| {
            rule::TURN_SEQUENCE.requires(self.may_act(self.own_group(side, group)?), || {
                say!("it is not for {group} to act now", "ce n'est pas à {group} d'agir maintenant", group)
            })?;
            Ok::<_, Refusal>(group)
        };
        Ok(Plan(match (self.state.stage, action) {
            (Deployment, &Action::Deploy { group, at, facing, hidden }) => self
                .deployment(self.own_group(side, group)?, at, hidden)
                .map(|()| Deed::Deploy(group, Pose::new(at, facing), hidden))?,
            (Movement | Ambush, &Action::Move { group, by }) => {
                self.travelling(self.marching(group, &self.movers(acting(group)?)?, by)?, by, log)
            }
            (Movement | Ambush, &Action::MoveFigure { figure, by }) => {
                let group = acting(self.profile(self.own_figure(side, figure)?).group)?;
                rule::TABLE_MOVEMENT.requires(self.is_free_to_move(figure), || {
                    say!("{figure} is no longer free to move", "{figure} n'est plus libre de bouger", figure)
                })?;
                self.travelling(self.marching(group, &[figure], by)?, Point::default(), log)
            }
            (Movement | Ambush, &Action::Charge { group, target }) => {
                let journey =
                    self.charging(group, &self.movers(acting(group)?)?, self.own_group(!side, target)?)?;
                self.travelling(journey, Point::default(), log)
            }
            (Movement, &Action::Form { group, formation, column }) => {
                let movers = self.movers(acting(group)?)?;
                let pivot_man = self.pivot_man(group, formation, &movers)?;
                Deed::Form(self.forming(group, formation, column, &movers, pivot_man), formation)
            }
            // A pivot may follow a group's last order.
            (Movement | Fire, &Action::Pivot { group, pivot }) => {
                Deed::Pivot(group, pivot, self.pivoting(self.own_group(side, group)?, log)?)
            }
            (Movement, &Action::Kneel { group }) => {
                Deed::Kneel(group, self.kneelers(group, &self.movers(acting(group)?)?)?)
            }
            (Movement, &Action::Mount { group }) => {
                Deed::Saddle(group, self.riders(group, &self.movers(acting(group)?)?, true)?, true)
            }
            (Movement, &Action::Dismount { group }) => {
                Deed::Saddle(group, self.riders(group, &self.movers(acting(group)?)?, false)?, false)
            }
            (Movement, &Action::Decoys { group, real }) => {
                Deed::Split(group, self.splitting(acting(group)?, real)?)
            }
            (Movement, &Action::Sneak { group, marker, by }) => self
                .sneaking(acting(group)?, marker, by)
                .map(|from| Deed::Sneak(group, marker, [from, from + by]))?,
            (Movement | Fire | Ambush, &Action::Fire { group, target, both_barrels, alone, pick }) => {
                let discharge = self.discharge(Command {
                    group: acting(group)?,
                    target: self.own_group(!side, target)?,
                    both_barrels,
                    alone,
                    pick,
                })?;
                let fire = self.prepare_fire(&discharge, log)?;
                Deed::Fire(discharge, fire)
            }
            (Fire, &Action::Reload { group }) => {
                let figures: Party = self.reloaders(acting(group)?).collect();
                rule::FIRE_RELOAD.requires(!figures.is_empty(), || {
                    say!(
                        "nobody in {group} has stood still with a barrel to load",
                        "personne dans {group} n'est resté immobile avec un canon à charger",
                        group
                    )
                })?;
                Deed::Reload(group, figures)
            }
            (_, &Action::Spring { group }) => {
                Deed::Spring(group, self.springing(self.own_group(side, group)?, log)?)
            }
            (Melee, &Action::Strike { figure, target }) => {
                let melee = self.exchange(self.own_figure(side, figure)?, self.own_figure(!side, target)?)?;
                Deed::Strike(figure, target, melee.prepare(&self.setup.settings, log)?)
            }
            (Rally, &Action::Rally { group }) => Deed::Rally(group, self.rallying(acting(group)?)?),
            (Movement | Fire | Ambush | Rally, &Action::Hold { group }) => Deed::Hold(acting(group)?),
            (Movement | Fire | Ambush | Melee | Rally, Action::Done) => Deed::Done,
            (stage, _) => {
                let stage = stage.term();
                return Err(rule::TURN_SEQUENCE.refuses(say!(
                    "that does not belong in this stage: {stage}",
                    "cela n'a pas sa place dans cette étape : {stage}",
                    stage
                )));
            }
        }))
    }

    /// In an ambush, only the group that has just sprung moves or fires.
    pub(super) fn may_act(&self, group: UnitId) -> bool {
        !self.group(group).done && (self.state.stage != Stage::Ambush || self.state.ambusher == Some(group))
    }

    fn travelling(&self, journey: Journey, by: Point, log: &mut impl Log) -> Deed {
        if let Some(from) = self.state.ambusher.and_then(|group| self.centre(group)) {
            let enemy = self.nearest_enemy(self.state.side, from).unwrap_or(from);
            if by.dot(enemy - from) < 0 {
                log.ruling(rule::AMBUSH_ESCAPE, GROUP, say!("makes its getaway", "s'échappe par surprise"));
            } else {
                log.ruling(
                    rule::AMBUSH_ACTION,
                    GROUP,
                    say!("moves while the enemy cannot react", "avance sans que l'ennemi puisse réagir"),
                );
            }
        }
        Deed::Travel(journey, by)
    }

    /// Those of `movers` who could get into the saddle, or out of it.
    pub(super) fn riders(&self, group: UnitId, movers: &Party, mounting: bool) -> Result<Party, Refusal> {
        let can = |&figure: &UnitId| {
            self.profile(figure).mount != Mount::None && self.figure(figure).mounted != mounting
        };
        let riders: Party = movers.iter().copied().filter(can).collect();
        rule::TABLE_MOUNTING.requires(!riders.is_empty(), || {
            say!("nobody in {group} can do that", "personne dans {group} ne le peut", group)
        })?;
        Ok(riders)
    }

    pub(super) fn execute(&mut self, Plan(deed): Plan, dice: &mut impl Dice, events: &mut impl Sink<Event>) {
        match deed {
            Deed::Deploy(group, front, hidden) => self.deploy(group, front, hidden, events),
            Deed::Travel(journey, by) => {
                let keeps_its_front =
                    self.setup.settings.optional.drill && self.group(journey.group).order == Formation::Close;
                if by != Point::default() && !keeps_its_front {
                    self.group_mut(journey.group).facing = Point::default().bearing_to(by);
                }
                self.travel(journey, dice, events);
            }
            Deed::Form(journey, formation) => {
                let group = journey.group;
                let state = self.group_mut(group);
                (state.order, state.done) = (formation, true);
                if formation != Formation::Close {
                    self.set_close_order(group, &[], journey.rule, events);
                }
                self.travel(journey, dice, events);
            }
            Deed::Pivot(group, pivot, takes_the_turn) => self.pivot(group, pivot, takes_the_turn, events),
            Deed::Kneel(group, figures) => {
                figures.iter().for_each(|&figure| self.figure_mut(figure).so_far.kneels = true);
                events
                    .announce(rule::MELEE_SECOND_RANK, || Event::Knelt { group, figures: figures.to_vec() });
            }
            Deed::Saddle(group, figures, mounted) => {
                for &figure in &figures {
                    let figure = self.figure_mut(figure);
                    (figure.mounted, figure.so_far.moved, figure.in_close_order) = (mounted, true, false);
                }
                events.announce(rule::TABLE_MOUNTING, || Event::Saddle {
                    group,
                    figures: figures.to_vec(),
                    mounted,
                });
                self.thin_ranks(group, events);
            }
            Deed::Split(group, decoys) => self.split(group, decoys, events),
            Deed::Sneak(group, marker, path) => self.sneak(group, marker, path, dice, events),
            Deed::Fire(discharge, fire) => self.fire(discharge, fire, dice, events),
            Deed::Reload(group, figures) => self.reload(group, figures, events),
            Deed::Spring(group, at) => self.spring(group, at, dice, events),
            Deed::Strike(figure, target, melee) => self.strike(figure, target, melee, dice, events),
            Deed::Rally(group, figures) => {
                self.group_mut(group).done = true;
                self.test(group, &figures, true, dice, events);
            }
            Deed::Hold(group) if self.state.stage != Stage::Ambush => self.group_mut(group).done = true,
            Deed::Hold(_) => self.state.ambusher = None,
            Deed::Done => self.hand_over(dice, events),
        }
        // Without morale, disorder comes and goes with the leaders, at once.
        if !self.setup.settings.optional.morale && self.state.report.is_none() {
            self.feel_for_leaders(events);
        }
        self.go_on(dice, events);
    }
}
