//! A scenario's first state, and whether play could go on from any state.

use alloc::format;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;

use mitraille_core::{BySide, Fault, Faults, NoLog, Side, UnitId};
use mitraille_table::cm::{Point, Pose};

use super::scenario::GROUP_SIZE;
use super::setup::{Profile, Setup, figure_entries, group_entries};
use super::state::SoFar;
use super::units::NEAR;
use super::{
    ChouannerieBattle, Concealment, Figure, FigureEntry, GroupEntry, GroupState, Guise, Marker, Presence,
    Scenario, Stage, State,
};
use crate::troops::BEST_MORALE;
use crate::{Firearm, Formation, Mount, Settings, rule};

impl ChouannerieBattle {
    pub(super) fn set_up(scenario: &Scenario, settings: &Settings) -> Result<Self, Faults> {
        let mut faults = Faults::default();
        let setup = Setup::read(scenario, settings, &mut faults);
        let Some(setup) = faults.take(setup) else { return Err(faults) };
        let entries = group_entries(scenario).flat_map(|(_, _, group, _)| figure_entries(group));
        let state = State {
            turn: scenario.start.turn.unwrap_or(1),
            stage: scenario.start.stage.unwrap_or(Stage::Movement),
            side: scenario.start.side.unwrap_or(setup.first),
            ambusher: None,
            first_ambush: None,
            elite_spent: BySide::default(),
            report: None,
            figures: entries
                .zip(&setup.profiles)
                .map(|((_, entry), profile)| fresh(entry, profile))
                .collect(),
            groups: alloc::vec![GroupState::default(); setup.groups.len()],
        };
        let mut battle = Self { setup: Arc::new(setup), state };
        let mut paths = Vec::new();
        for (group, (_, _, entry, path)) in battle.all_groups().zip(group_entries(scenario)) {
            faults.note(battle.draw_up(group, entry).map_err(|fault| fault.inside(&path)));
            paths.extend(figure_entries(entry).map(|(index, _)| format!("{path}.figures[{index}]")));
        }
        battle.validate_figures(|figure| paths[figure.index()].clone(), &mut faults);
        faults.note(Fault::unless_within("start.turn", battle.state.turn, 1..=scenario.turn_limit.max(1)));
        if Side::BOTH.into_iter().all(|side| battle.concealed(side).next().is_some()) {
            faults.add(
                "sides",
                format_args!("only one side may have concealed groups ({})", rule::HIDDEN_START),
            );
        }
        faults.into_result()?;

        let first = battle.setup.first;
        match [first, !first]
            .into_iter()
            .find(|&side| battle.setup.groups_of(side).any(|group| battle.group(group).undeployed))
        {
            Some(side) => (battle.state.stage, battle.state.side) = (Stage::Deployment, side),
            None => battle.state.stage = battle.state.stage.max(Stage::Movement),
        }
        battle.all_groups().for_each(|group| battle.dress_ranks(group, &mut NoLog));
        battle.look_around(&mut NoLog);
        battle.note_contacts();
        battle.feel_for_leaders(&mut NoLog);
        Ok(battle)
    }

    /// Puts a group where its entry says.
    fn draw_up(&mut self, group: UnitId, entry: &GroupEntry) -> Result<(), Fault> {
        Fault::unless_within("files", entry.files.unwrap_or(1), GROUP_SIZE)?;
        if let Some(guise) = entry.concealed {
            return self.conceal(group, guise, entry);
        }
        if entry.decoy.is_some() {
            return Err(Fault::new("decoy", "expected `concealed = \"decoys\"` with it"));
        }
        if let Err(refusal) = self.is_trained_for(group, entry.formation) {
            return Err(Fault::new(
                "formation",
                format_args!("not all of its figures know this order ({})", refusal.rule),
            ));
        }
        if entry.at.is_some_and(|at| !self.setup.ground.holds(at)) {
            return Err(Fault::new("at", "expected a place on the table"));
        }
        let own_places: Vec<Option<Point>> = figure_entries(entry).map(|(_, figure)| figure.at).collect();
        let undeployed = entry.at.is_none() && own_places.contains(&None);
        *self.group_mut(group) =
            GroupState { facing: entry.facing, order: entry.formation, undeployed, ..GroupState::default() };
        if undeployed {
            let has_zone = self.setup.sides[self.side_of(group)].zone.is_some()
                && own_places.iter().all(Option::is_none);
            return if has_zone {
                Ok(())
            } else {
                Err(Fault::new(
                    "at",
                    "expected a place for the group or for every figure, or a `zone` for its side",
                ))
            };
        }
        let ranks = self.ranks(group, entry.formation, None, own_places.len());
        let front = Pose::new(entry.at.unwrap_or_default(), entry.facing);
        for (index, (figure, own)) in self.members(group).zip(own_places).enumerate() {
            let figure = self.figure_mut(figure);
            (figure.presence, figure.at) = (Presence::OnTable, own.unwrap_or(ranks.place(front, index)));
        }
        Ok(())
    }

    fn conceal(&mut self, group: UnitId, guise: Guise, entry: &GroupEntry) -> Result<(), Fault> {
        if !self.may_hide(group) {
            return Err(Fault::new(
                "concealed",
                format_args!("only Chouans may be concealed ({})", rule::HIDDEN_START),
            ));
        }
        if entry.formation != Formation::Loose || entry.figures.iter().any(|figure| figure.at.is_some()) {
            return Err(Fault::new(
                "concealed",
                "a concealed group has no formation, and its figures no places, until it appears",
            ));
        }
        let on_table = |field, at: Option<Point>| {
            at.filter(|&at| self.setup.ground.holds(at))
                .ok_or_else(|| Fault::new(field, "expected a place on the table"))
        };
        let at = on_table("at", entry.at)?;
        if guise == Guise::Hidden && !self.setup.is_hiding_place(at) {
            let problem = format_args!(
                "{at} is no hiding place: expected a wood, scrub, a building, or beside a bank, hedge or wall ({})",
                rule::HIDDEN_START
            );
            return Err(Fault::new("at", problem));
        }
        let mut concealment = Concealment::single(guise, at);
        if guise == Guise::Decoys {
            // They are numbered by place, so that the number tells nothing.
            let decoy = on_table("decoy", entry.decoy)?;
            concealment.markers = [at.min(decoy), at.max(decoy)].map(|at| Some(Marker::new(at)));
            concealment.real = Some((at > decoy).into());
        }
        self.group_mut(group).concealment = Some(concealment);
        Ok(())
    }

    fn validate_figures(&self, path: impl Fn(UnitId) -> String, faults: &mut Faults) {
        let centres = self.centres();
        let name = |figure| self.setup.names.unit(figure).unwrap_or_default();
        let is_inside = |figure| self.setup.ground.holds(self.figure(figure).at);
        for (figure, _) in centres.among(UnitId::all(self.state.figures.len())) {
            let base = self.base(figure);
            if !(is_inside(figure) && self.setup.ground.holds_disc(base)) {
                faults.add(
                    path(figure),
                    format_args!("`{}` is off the table, at {}", name(figure), base.centre),
                );
            } else if let Some(other) = centres
                .near(base.centre, NEAR)
                .map(|(other, _)| other)
                .find(|&other| other < figure && is_inside(other) && self.base(other).overlaps(base))
            {
                faults.add(
                    path(figure),
                    format_args!("`{}` overlaps `{}`, at {}", name(figure), name(other), base.centre),
                );
            }
        }
    }

    pub(super) fn resume(&self, state: State) -> Result<Self, Faults> {
        let (figures, groups) = (self.state.figures.len(), self.state.groups.len());
        Fault::unless_within("figures", state.figures.len(), figures..=figures)?;
        Fault::unless_within("groups", state.groups.len(), groups..=groups)?;
        let (battle, mut faults) = (Self { setup: self.setup.clone(), state }, Faults::default());
        faults.note(Fault::unless_within("turn", battle.state.turn, 1..=battle.setup.turn_limit));
        battle.validate_figures(|figure| format!("figures[{}]", figure.0), &mut faults);
        for (index, group) in
            battle.all_groups().enumerate().filter(|&(_, group)| !battle.is_consistent(group))
        {
            faults.add(
                format_args!("groups[{index}]"),
                format_args!(
                    "`{}` is not as its figures or markers would have it",
                    battle.setup.names.unit(group).unwrap_or_default()
                ),
            );
        }
        let State { stage, side, ambusher, .. } = battle.state;
        let to_deploy = |side| battle.setup.groups_of(side).any(|group| battle.group(group).undeployed);
        let stage_fits =
            if stage == Stage::Deployment { to_deploy(side) } else { !to_deploy(side) && !to_deploy(!side) };
        if !stage_fits
            || ambusher.is_some_and(|group| stage != Stage::Ambush || battle.own_group(side, group).is_err())
        {
            faults.add("stage", "the groups are not as this stage would have them");
        }
        faults.into_result().map(|()| battle)
    }

    fn is_consistent(&self, group: UnitId) -> bool {
        let (state, side) = (self.group(group), self.side_of(group));
        let is_unseen = state.undeployed || state.concealment.is_some();
        let marker_fits = |(_, marker): (u8, Marker)| {
            self.setup.ground.holds(marker.at)
                && marker.seen_by.is_none_or(|by| self.own_group(!side, by).is_ok())
        };
        let figure_fits = |id| {
            let (figure, profile) = (self.figure(id), self.profile(id));
            (figure.presence == Presence::Unseen) == is_unseen
                && figure.loaded.into_iter().zip(barrels(profile)).all(|(loaded, barrels)| loaded <= barrels)
                && (profile.mount != Mount::None || !figure.mounted)
                && figure.morale <= BEST_MORALE
                && (!figure.in_close_order || (figure.obeys() && self.knows(id, Formation::Close)))
        };
        self.members(group).all(figure_fits)
            && (!state.undeployed || (self.setup.sides[side].zone.is_some() && state.concealment.is_none()))
            && state.concealment.is_none_or(|concealment| {
                self.may_hide(group)
                    && concealment.place().is_some()
                    && concealment.shown().all(marker_fits)
                    && (concealment.guise == Guise::Decoys || concealment.markers[1].is_none())
            })
    }
}

pub(super) fn barrels(profile: &Profile) -> [u8; 2] {
    profile.firearms.map(|firearm| firearm.map_or(0, Firearm::barrels))
}

fn fresh(entry: &FigureEntry, profile: &Profile) -> Figure {
    Figure {
        presence: Presence::Unseen,
        at: Point::default(),
        condition: entry.state,
        morale: entry.morale.unwrap_or(entry.troop.morale()),
        loaded: if entry.unloaded { [0; 2] } else { barrels(profile) },
        mounted: profile.mount != Mount::None && !entry.dismounted,
        in_close_order: false,
        has_fought: false,
        so_far: SoFar { moved: entry.moved, ..SoFar::default() },
    }
}
