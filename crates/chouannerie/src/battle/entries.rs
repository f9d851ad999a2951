//! What a scenario's entry makes of a figure, and what can be wrong with it.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use mitraille_core::{Fault, Faults, Side, Vocabulary, wording};

use super::scenario::{GROUP_SIZE, MOST_FIREARMS};
use super::state::{OwnFigures, SoFar};
use super::{Army, Cause, Figure, FigureEntry, GroupEntry, Profile, Role};
use crate::troops::{BASE_CLASSES, FRESH_MORALE, PERCEPTIONS};
use crate::{Firearm, Mount, OwnTroop, Settings, Troop, rule};

impl FigureEntry {
    pub(super) fn profile(&self, cause: Cause, settings: &Settings) -> Profile {
        let (is_cavalry, own) = (self.troop == Troop::LightCavalry, settings.troops.get(&self.own_troop));
        let usual = own.and_then(|own| own.weapon).or(self.troop.usual_firearm());
        let firearms = match &self.firearms {
            _ if self.role == Role::Civilian => [None; 2],
            Some(firearms) => [0, 1].map(|index| firearms.get(index).copied()),
            None => [usual, is_cavalry.then_some(Firearm::Pistol)],
        };
        let figures = |own: &OwnTroop| OwnFigures {
            ranges: firearms.map(|firearm| own.range_of(firearm?)),
            paces: [own.pace, own.mounted_pace],
            needs_leader: own.needs_leader,
        };
        Profile {
            cause,
            troop: self.troop,
            role: self.role,
            class: self.class.unwrap_or(self.troop.class()),
            perception: self.perception,
            firearms,
            arm: self.arm.unwrap_or(self.troop.usual_arm()),
            mount: self.mount.unwrap_or(if is_cavalry { Mount::Horse } else { Mount::None }),
            cuirass: self.cuirass,
            tags: self.tags.clone(),
            own_troop: self.own_troop.clone(),
            own: own.map(figures).unwrap_or_default(),
            reach: None,
            needs_leader: false,
            paces: Default::default(),
        }
        .completed()
    }

    pub(super) fn fresh(&self, profile: &Profile) -> Figure {
        Figure {
            condition: self.state,
            morale: self.morale.unwrap_or(self.troop.morale()),
            loaded: if self.unloaded { [0; 2] } else { profile.barrels() },
            mounted: profile.mount != Mount::None && !self.dismounted,
            in_close_order: false,
            has_fought: false,
            unseen_leader: None,
            so_far: SoFar { moved: self.moved, ..SoFar::default() },
        }
    }

    /// Whether it could fight for a `cause`; none if any would do.
    pub(super) fn suits(&self, cause: Cause) -> Option<bool> {
        let takes_sides = self.role != Role::Civilian && self.troop != Troop::Officer;
        takes_sides.then(|| self.troop.is_regular() != (cause == Cause::Chouan))
    }

    pub(super) fn faults(&self, profile: &Profile, settings: &Settings) -> Faults {
        let (mut faults, rule) = (Faults::default(), rule::TROOPS_TABLE);
        for (field, value, range) in [
            ("class", self.class, BASE_CLASSES),
            ("morale", self.morale, FRESH_MORALE),
            ("perception", self.perception, PERCEPTIONS),
            ("count", self.count, GROUP_SIZE),
        ] {
            faults.note(Fault::unless_within(field, value.unwrap_or(1), range));
        }
        faults.note(settings.troops.check(self.troop, &self.own_troop));
        let suits_role = match self.role {
            Role::Nco => self.troop.is_regular(),
            Role::Figurehead => self.troop == Troop::Officer && profile.cause != Cause::Republican,
            Role::Lukewarm => self.troop == Troop::Priest,
            _ => true,
        };
        if !suits_role {
            faults.add("role", wording!(
                "an nco is a regular, a figurehead a royalist officer, and a lukewarm figure a priest ({rule})",
                "`nco` est réservé aux réguliers, `figurehead` aux officiers royalistes, et `lukewarm` aux prêtres ({rule})"
            ));
        }
        if self.troop.pace(profile.mount, profile.class).is_none() {
            faults.add(
                "mount",
                wording!(
                    "this troop has no such mount ({rule})",
                    "cette troupe n'a pas cette monture ({rule})"
                ),
            );
        }
        faults.note(Fault::unless_as_many(
            "firearms",
            self.firearms.iter().flatten().count(),
            0..=MOST_FIREARMS,
        ));
        let problem = wording!(
            "only a single figure has a place of its own",
            "seule une figurine unique a sa propre place"
        );
        faults.note(Fault::unless(self.at.is_none() || self.count <= Some(1), "at", problem));
        faults
    }
}

impl GroupEntry {
    /// Whether its player has to put it down.
    pub(super) fn is_undeployed(&self) -> bool {
        self.concealed.is_none() && self.at.is_none() && self.figures.iter().any(|figure| figure.at.is_none())
    }
}

impl Army {
    /// Notes the figures that do not suit their cause; or the cause itself, if it is wrong for several and right for none.
    pub(super) fn check_causes(&self, side: Side, faults: &mut Faults) {
        let mut entries = Vec::new();
        for (index, group) in self.groups.iter().enumerate() {
            let (path, cause) =
                (format!("{}.groups[{index}]", side.path()), group.cause.unwrap_or(self.cause));
            let source = group.cause.map_or(String::from(side.path()), |_| path.clone());
            for (index, figure) in group.figures.iter().enumerate() {
                entries.extend(
                    figure
                        .suits(cause)
                        .map(|suits| (source.clone(), cause, suits, format!("{path}.figures[{index}]"))),
                );
            }
        }
        entries.sort_by(|one, other| one.0.cmp(&other.0));
        let rule = rule::TROOPS_TABLE;
        for alike in entries.chunk_by(|one, other| one.0 == other.0) {
            let (source, cause) = (&alike[0].0, alike[0].1.term().id());
            let wrong = Vec::from_iter(
                alike.iter().filter(|entry| !entry.2).map(|entry| format!("{}.troop", entry.3)),
            );
            let is_the_cause = wrong.len() > 1 && wrong.len() == alike.len();
            for field in if is_the_cause { [format!("{source}.cause")].into() } else { wrong } {
                faults.add(field, wording!(
                    "chouans and priests need the cause `chouan`, and regulars another; here it is `{cause}` ({rule})",
                    "Chouans et prêtres demandent la cause `chouan`, et les réguliers une autre ; ici, c'est `{cause}` ({rule})"
                ));
            }
        }
    }

    /// Notes the groups that have neither a place nor a zone to deploy in; or the zone, if several lack it.
    pub(super) fn check_places(&self, side: Side, faults: &mut Faults) {
        let is_partial = |group: &GroupEntry| group.figures.iter().any(|figure| figure.at.is_some());
        let undeployed = self.groups.iter().enumerate().filter(|(_, group)| group.is_undeployed());
        let homeless =
            undeployed.clone().filter(|(_, group)| self.zone.is_none() && !is_partial(group)).count();
        if homeless > 1 {
            faults.add(format_args!("{}.zone", side.path()), wording!(
                "{homeless} groups have no place: expected a `zone` to deploy them in, or an `at` for each",
                "{homeless} groupes n'ont pas de place : il faut une `zone` où les déployer, ou un `at` pour chacun"
            ));
        }
        for (index, _) in undeployed.filter(|(_, group)| is_partial(group) || homeless == 1) {
            faults.add(
                format_args!("{}.groups[{index}].at", side.path()),
                wording!(
                    "expected a place for the group or for every figure, or a `zone` for its side",
                    "il faut une place pour le groupe ou pour chaque figurine, ou une `zone` pour son camp"
                ),
            );
        }
    }
}
