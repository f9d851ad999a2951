//! Which action belongs in which stage, and what each then does.

use alloc::boxed::Box;
use alloc::vec::Vec;

use mitraille_battle::{
    Attrition, CommandId, Field, Member, Options, PieceId, PieceKind, Presence, Rolling, Rules,
    out_of_sequence,
};
use mitraille_core::{Log, Refusal, Rule, Side, Term, UnitId, Vocabulary, say};
use mitraille_table::cm::{Board, Disc, Point, Pose, Segment};

use super::event::Telling;
use super::formation::Parade;
use super::movement::{March, Onset};
use super::state::{Charter, Setup};
use super::units::{GROUP, Party};
use super::volleys::{Discharge, FireOrder};
use super::{
    Action, Attack, ChouannerieBattle, Concealment, Event, Figure, Flag, GroupState, Pivot, Place, Play,
    Profile, Scenario, Stage, Terrain,
};
use crate::{CheckedFire, CheckedMelee, Chouannerie, Formation, rule};

/// A legal action, ready to be carried out. Places that take a search to find are left until then.
#[derive(Debug)]
pub enum Plan {
    Deploy(CommandId, Pose, bool),
    Travel(March),
    Charge(Onset),
    FileOver(CommandId, Party, Point),
    Form(Parade),
    Pivot(CommandId, Pivot, bool),
    Kneel(CommandId, Party),
    Saddle(CommandId, Party, bool),
    Split(CommandId, Concealment),
    Sneak(CommandId, u8, Segment),
    Fire(Box<Discharge>, CheckedFire),
    Reload(CommandId, Party),
    Spring(CommandId, Point, Vec<Place>),
    Fight([PieceId; 2], CheckedMelee),
    Rally(CommandId, Party),
    Hold(CommandId),
    Done,
}

impl Rules for ChouannerieBattle {
    type Ruleset = Chouannerie;
    type Scenario = Scenario;
    type Board = Board<Terrain, Disc>;
    type Setup = Setup;
    type Profile = Profile;
    type Charter = Charter;
    type Flag = Flag;
    type Piece = Figure;
    type Command = GroupState;
    type Play = Play;
    type Action = Action;
    type Plan = Plan;
    type Event = Event;
    type Telling = Telling;
    type Attack = Attack;

    const SEQUENCE: Rule = rule::TURN_SEQUENCE;
    const TASKS: Rule = rule::TASKS;
    const DEFEAT: Rule = rule::SCENARIO_VICTORY;
    const UMPIRE: Rule = rule::UMPIRE;
    const TOKENS: &[(&str, PieceKind)] = &[("marker-0", PieceKind::Marker), ("marker-1", PieceKind::Marker)];

    /// A figure faces as its group does.
    fn facing(field: &Field<Self>, member: Member) -> u16 {
        field.command(field.command_for(member)).facing.to_degrees()
    }

    fn footprint_at(field: &Field<Self>, figure: PieceId, at: Point) -> Disc {
        Disc::new(at, field.profile(figure).radius())
    }

    fn may_stand(&self, figure: PieceId, base: &Disc) -> Result<(), Refusal> {
        self.has_footing(self.mobility(figure), base.centre)
    }

    fn is_combatant(&self, figure: PieceId) -> bool {
        self.fights(figure)
    }

    fn is_fit(&self, figure: PieceId) -> bool {
        self.is_combatant(figure) && self.obeys(figure)
    }

    fn nearness(&self) -> i32 {
        self.settings().table.objective_radius.thousandths()
    }

    fn breaking_point(&self) -> u8 {
        self.settings().table.breaking_point
    }

    fn pieces_in(event: &Event) -> Vec<UnitId> {
        event.pieces()
    }

    fn decision(&self) -> (Side, Term) {
        (self.side, self.play.stage.term())
    }

    fn choices(&self, options: &mut Options<'_, Self>) {
        self.list(options);
    }

    fn plan(&self, side: Side, action: &Action, log: &mut impl Log) -> Result<Plan, Refusal> {
        use Stage::{Ambush, Deployment, Fire, Melee, Movement, Rally};
        let (own, enemy) = (|group| self.own_group(side, group), |group| self.own_group(!side, group));
        let acting = |group| self.acting_group(own(group)?);
        let movers = |group| self.movers(acting(group)?);
        Ok(match (self.play.stage, action) {
            (Deployment, &Action::Deploy { command, at, facing, hidden }) => {
                self.deployment(own(command)?, at, hidden)?;
                Plan::Deploy(command, Pose::new(at, facing), hidden)
            }
            (Movement | Ambush, &Action::Move { command, by }) => {
                self.travelling(self.marching(command, movers(command)?, by)?, by, log)
            }
            (Movement | Ambush, &Action::MoveFigure { unit, by }) => {
                let group = self.own(side, unit).and_then(|_| acting(self.command_of(unit)))?;
                self.may_move(unit)?;
                self.travelling(self.marching(group, Party::from_slice(&[unit]), by)?, Point::default(), log)
            }
            (Movement | Ambush, &Action::Charge { command, target }) => {
                let onset = self.charging(command, movers(command)?, enemy(target)?)?;
                self.explain_sally(Point::default(), log);
                Plan::Charge(onset)
            }
            (Movement, &Action::FileOver { command, to }) => {
                let movers = movers(command)?;
                self.may_file(command, &movers, to)?;
                Plan::FileOver(command, movers, to)
            }
            (Movement, &Action::Form { command, formation, column }) => {
                Plan::Form(self.forming(command, formation, column, &movers(command)?)?)
            }
            // A pivot may follow a group's last order.
            (Movement | Fire, &Action::Pivot { command, pivot }) => {
                Plan::Pivot(command, pivot, self.pivoting(own(command)?, log)?)
            }
            (Movement, &Action::Kneel { command }) => {
                Plan::Kneel(command, self.kneelers(command, &movers(command)?)?)
            }
            (Movement, &(Action::Mount { command } | Action::Dismount { command })) => {
                let mounts = matches!(action, Action::Mount { .. });
                Plan::Saddle(command, self.riders(command, &movers(command)?, mounts)?, mounts)
            }
            (Movement, &Action::Decoys { command, real }) => {
                Plan::Split(command, self.splitting(acting(command)?, real)?)
            }
            (Movement, &Action::Sneak { command, marker, by }) => {
                Plan::Sneak(command, marker, self.sneaking(acting(command)?, marker, by)?)
            }
            (Movement | Fire | Ambush, &Action::Fire { command, target, both_barrels, alone, pick }) => {
                let (group, target) = (acting(command)?, enemy(target)?);
                let discharge = self.discharge(FireOrder { group, target, both_barrels, alone, pick })?;
                let fire = self.prepare_fire(&discharge, log)?;
                Plan::Fire(discharge.into(), fire)
            }
            (Fire, &Action::Reload { command }) => Plan::Reload(command, self.reloading(acting(command)?)?),
            (_, &Action::Spring { command, ref places }) => {
                let at = self.springing(own(command)?, log)?;
                self.placing(command, places, log)?;
                Plan::Spring(command, at, places.clone())
            }
            (Melee, &Action::Fight { unit, target }) => {
                self.own(side, unit).and(self.own(!side, target))?;
                let melee = self.exchange(unit, target)?;
                let checked = melee.prepare(self.settings(), log)?;
                Plan::Fight([unit, target], checked)
            }
            (Rally, &Action::Rally { command }) => Plan::Rally(command, self.rallying(acting(command)?)?),
            (Movement | Fire | Ambush | Rally, &Action::Hold { command }) => Plan::Hold(acting(command)?),
            (Movement | Fire | Ambush | Melee | Rally, Action::Done) => Plan::Done,
            _ => return Err(out_of_sequence(self)),
        })
    }

    fn carry_out(&mut self, plan: Plan, events: &mut impl Rolling<Self>) {
        match plan {
            Plan::Deploy(group, front, hidden) => self.deploy(group, front, hidden, events),
            Plan::Travel(march) => self.travel(self.step_off(&march), events),
            Plan::Charge(onset) => self.travel(self.rush(&onset), events),
            Plan::FileOver(group, movers, to) => {
                self.form(self.filing(group, &movers, to), Formation::Loose, events)
            }
            Plan::Form(parade) => self.form(self.falling_in(&parade), parade.formation, events),
            Plan::Pivot(group, pivot, takes_the_turn) => self.pivot(group, pivot, takes_the_turn, events),
            Plan::Kneel(group, figures) => {
                figures.iter().for_each(|&figure| self.piece_mut(figure).so_far.kneels = true);
                events
                    .announce(rule::MELEE_SECOND_RANK, || Event::Knelt { group, figures: figures.to_vec() });
            }
            Plan::Saddle(group, figures, mounted) => self.saddle(group, &figures, mounted, events),
            Plan::Split(group, decoys) => self.split(group, decoys, events),
            Plan::Sneak(group, marker, way) => self.sneak(group, marker, way, events),
            Plan::Fire(discharge, fire) => self.fire(*discharge, fire, events),
            Plan::Reload(group, figures) => self.reload(group, figures, events),
            Plan::Spring(group, at, places) => self.spring(group, at, &places, events),
            Plan::Fight([figure, target], melee) => self.strike(figure, target, melee, events),
            Plan::Rally(group, figures) => {
                self.command_mut(group).done = true;
                let verdicts = self.test(group, &figures, true, events);
                self.abide_by(group, &verdicts, events);
            }
            Plan::Hold(group) if self.play.stage != Stage::Ambush => self.command_mut(group).done = true,
            Plan::Hold(_) => self.play.ambusher = None,
            Plan::Done => self.hand_over(events),
        }
        // Without morale, disorder comes and goes with the leaders, at once.
        if !self.settings().optional.morale && !self.is_over() {
            self.feel_for_leaders(events);
        }
        self.go_on(events);
    }

    fn attack(&self, plan: &Plan) -> Option<Attack> {
        match *plan {
            Plan::Fire(ref discharge, _) => Some(Attack::Fire(discharge.fire.clone())),
            Plan::Fight([figure, target], _) => self.exchange(figure, target).ok().map(Attack::Melee),
            Plan::Rally(_, ref figures) => self.rally_situation(figures).map(Attack::Morale),
            Plan::Spring(group, at, _) => self.foreseen_perception(group, at).map(Attack::Perception),
            _ => None,
        }
    }

    fn sees(&self, figure: PieceId, other: PieceId) -> Option<bool> {
        Some(self.obstruction(self.base(figure)?.centre, self.base(other)?.centre).is_none())
    }

    /// One who ran away may fight another day.
    fn losses(&self, figure: PieceId) -> Attrition {
        let has_fallen = self.presence(figure) == Presence::Removed && !self.is(figure, Flag::Fled);
        Attrition { lost: has_fallen.into(), strength: 1 }
    }

    fn attrition(&self, side: Side) -> Attrition {
        self.roll_call(side).map(|(_, lost)| Attrition { lost, strength: 1 }).sum()
    }

    fn tolls(&self, side: Side, mut note: impl FnMut(Rule, Option<UnitId>, u32)) {
        self.roll_call(side).for_each(|(figure, lost)| note(Self::DEFEAT, Some(figure.into()), lost));
    }
}

impl ChouannerieBattle {
    /// What each figure counts toward defeat. For this day one who ran away is lost, and civilians do not count at all.
    fn roll_call(&self, side: Side) -> impl Iterator<Item = (PieceId, u32)> {
        self.fighters(side).map(|figure| (figure, u32::from(self.presence(figure) == Presence::Removed)))
    }

    /// `group`, unless it has had its orders. In an ambush, only the group that has just sprung moves or fires.
    pub(super) fn acting_group(&self, group: CommandId) -> Result<CommandId, Refusal> {
        let is_asked = self.play.stage != Stage::Ambush || self.play.ambusher == Some(group);
        let reason = || say!("it is not for {group} to act now", "ce n'est pas à {group} d'agir maintenant");
        rule::TURN_SEQUENCE.requires(is_asked && !self.command(group).done, reason).map(|()| group)
    }

    /// Says by what right a group that has just sprung its ambush goes `by` so much.
    fn explain_sally(&self, by: Point, log: &mut impl Log) {
        if let Some(from) = self.play.ambusher.and_then(|group| self.centre(group)) {
            if by.dot(self.nearest_enemy(self.side, from).unwrap_or(from) - from) < 0 {
                log.ruling(rule::AMBUSH_ESCAPE, GROUP, say!("makes its getaway", "s'échappe par surprise"));
            } else {
                let ruling =
                    say!("moves while the enemy cannot react", "avance sans que l'ennemi puisse réagir");
                log.ruling(rule::AMBUSH_ACTION, GROUP, ruling);
            }
        }
    }

    /// A group turns to face the way that it goes, `by` so much, unless it has pivots to turn by.
    pub(super) fn travelling(&self, mut march: March, by: Point, log: &mut impl Log) -> Plan {
        self.explain_sally(by, log);
        let keeps_its_front =
            self.settings().optional.drill && self.command(march.group).order == Formation::Close;
        march.facing = (by != Point::default() && !keeps_its_front).then(|| Point::default().bearing_to(by));
        Plan::Travel(march)
    }
}
