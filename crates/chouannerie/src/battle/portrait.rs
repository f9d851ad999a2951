//! Figures, groups and markers, as an app is told of them.

use mitraille_battle::{
    Aspect, CommandId, Footprint, Member, PieceId, PieceKind, Portrait, Presence, Stance,
};
use mitraille_core::{Term, Vocabulary, say, term};
use mitraille_table::cm::{Disc, Length, Point, Pose};

use super::units::middle;
use super::{ChouannerieBattle, Guise, Role};
use crate::{Condition, Mount};

/// A marker takes no room, and is shown as a disc of this radius.
pub(super) const MARKER: Length = Length::whole(3);

const FIREARMS: Term = term!("firearms", "firearms", "armes à feu");
const GUISE: Term = term!("guise", "concealment", "dissimulation");

impl ChouannerieBattle {
    pub(super) fn portray_member(&self, member: Member, portrait: &mut Portrait<'_>) {
        match member {
            Member::Piece(figure) => self.portray_figure(figure, portrait),
            Member::Command(group) => self.portray_group(group, portrait),
            Member::Token(token) => self.portray_marker(self.holder(token), portrait),
        }
    }

    fn symbol(&self, figure: PieceId) -> mitraille_battle::Arm {
        use mitraille_battle::Arm::{Civilian, Foot, Horse, Leader};
        match self.profile(figure) {
            profile if !profile.fights() => Civilian,
            profile if profile.leads() => Leader,
            _ if self.mount(figure) != Mount::None => Horse,
            _ => Foot,
        }
    }

    fn portray_figure(&self, id: PieceId, portrait: &mut Portrait<'_>) {
        let (figure, profile) = (self.piece(id), self.profile(id));
        portrait.kind = PieceKind::Figure;
        portrait.troop(profile.troop, self.symbol(id));
        portrait.tags(profile.own_troop.as_deref(), &profile.tags);
        if self.presence(id) == Presence::OnTable {
            portrait.set(Aspect::Formation, self.formation(id).term());
            portrait.shaken = figure.condition.is_in_disorder();
        }
        if let Some(concealment) = self.concealment(self.command_of(id)) {
            portrait.hidden = true;
            if let Some(place) = concealment.scattered.iter().find(|place| place.figure == id) {
                portrait.stand_on(&Disc::new(place.at, profile.radius()), 0);
            }
        }
        if profile.role != Role::Private {
            portrait.fact(term!("role", "role", "rôle"), profile.role);
        }
        portrait.fact(term!("class", "class", "classe"), profile.class);
        portrait.fact(term!("morale", "morale", "moral"), figure.morale);
        for (firearm, loaded) in profile.firearms.into_iter().flatten().zip(figure.loaded) {
            let barrels = firearm.barrels();
            portrait.tell(
                FIREARMS,
                &say!("{firearm} (loaded: {loaded}/{barrels})", "{firearm} (charges : {loaded}/{barrels})"),
            );
        }
        portrait.fact(term!("weapon", "weapon", "arme"), profile.arm);
        if self.mount(id) != Mount::None {
            portrait.fact(term!("mount", "mount", "monture"), profile.mount);
        }
        if profile.cuirass {
            portrait.fact(term!("armour", "armour", "protection"), term!("cuirass", "cuirass", "cuirasse"));
        }
    }

    fn portray_group(&self, group: CommandId, portrait: &mut Portrait<'_>) {
        let (state, figures) = (self.command(group), self.members(group));
        portrait.kind = PieceKind::Group;
        portrait.hidden = state.concealment.is_some() || self.is_veiled(group);
        portrait.arm = commonest(figures.clone().map(|figure| self.symbol(figure)));
        figures
            .clone()
            .take(1)
            .for_each(|figure| portrait.fact(term!("cause", "cause", "cause"), self.profile(figure).cause));
        match &state.concealment {
            Some(concealment) => portrait.fact(GUISE, concealment.guise),
            None => portrait.set(Aspect::Formation, state.order.term()),
        }
        if let Some(condition) = commonest(self.present(group).map(|figure| self.piece(figure).condition)) {
            portrait.set(Aspect::Condition, condition.term());
            portrait.shaken = condition != Condition::Steady;
        }
        let due = figures.filter(|&figure| self.presence(figure) == Presence::Due);
        if let Some(turn) = due.filter_map(|figure| self.arrival_of(figure)).min() {
            portrait.tell(term!("arrival", "arrives", "arrivée"), &say!("in turn {turn}", "au tour {turn}"));
        }
        if let Some((middle, corners)) = self.extent(group) {
            portrait.pose = Some(Stance::from(middle));
            portrait.outline = Some(corners.map(Point::spot).into());
        }
    }

    fn portray_marker(&self, (group, index): (CommandId, usize), portrait: &mut Portrait<'_>) {
        let Some(all) = self.concealment(group) else { return };
        let Some(marker) = all.marker(index as u8) else { return };
        portrait.stand_on(&Disc::new(marker.at, MARKER), 0);
        portrait.hidden = all.guise == Guise::Hidden;
        portrait.fact(GUISE, all.guise);
        if let Some(real) = all.real.filter(|_| all.guise == Guise::Decoys) {
            let truth = match usize::from(real) == index {
                true => term!("real", "the group itself", "le vrai groupe"),
                false => term!("false", "a mere decoy", "un simple leurre"),
            };
            portrait.fact(term!("identity", "it is", "c'est"), truth);
        }
    }

    /// The bases of a group's figures that are down, in sight or deployed in secret.
    pub(super) fn bases(&self, group: CommandId) -> impl Iterator<Item = (PieceId, Disc)> + Clone {
        let down = self.members(group).filter(|&figure| self.presence(figure) != Presence::Due);
        down.filter_map(|figure| Some((figure, *self.footprint(figure)?)))
    }

    /// The middle of those, with the group's facing; and the corners of the oblong round them, from its front left.
    pub(super) fn extent(&self, group: CommandId) -> Option<(Pose, [Point; 4])> {
        let at = middle(self.bases(group).map(|(_, base)| base.place()))?;
        let middle = Pose::new(at, self.command(group).facing);
        let furthest = |along: fn(Point) -> Length| {
            let lengths = self.bases(group).map(|(_, base)| along(middle.local(base.centre)) + base.radius);
            lengths.max().unwrap_or_default()
        };
        let (left, right) = (-furthest(|at| -at.x), furthest(|at| at.x));
        let (rear, front) = (-furthest(|at| -at.y), furthest(|at| at.y));
        let corners = [(left, front), (right, front), (right, rear), (left, rear)];
        Some((middle, corners.map(|(x, y)| middle.offset(x, y))))
    }
}

/// The word that most have; of two that are as common, the one that its vocabulary lists first.
fn commonest<W: Vocabulary + PartialEq>(words: impl Iterator<Item = W> + Clone) -> Option<W> {
    let counts = W::ALL.iter().map(|&word| (words.clone().filter(|&other| other == word).count(), word));
    counts.rev().filter(|&(count, _)| count > 0).max_by_key(|&(count, _)| count).map(|(_, word)| word)
}
