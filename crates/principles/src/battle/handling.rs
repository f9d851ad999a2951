//! What each piece may do, whose each action is, and the fights that it brings.
//!
//! | dragging | does |
//! |---|---|
//! | a division or a base, on the plan | draws the base there; a base with no division is a dummy. An irregular unit hides there |
//! | a unit or a base | moves it as near as its rate and its order allow. Onto an enemy, a unit charges; in a melee, it breaks off |
//! | a unit that is under a base | takes it out of the base |
//! | the acting general | has him ride there, or join the unit whose front is there |
//! | a marker or a division | writes Attack, with an arrow to there. `intend` also gives Engage |

use alloc::vec;
use alloc::vec::Vec;

use mitraille_battle::{
    Combat, CommandId, Fight, Handling, Happening, Member, PieceId, Presence, Rules, Stance, Track, Way,
    subjects,
};
use mitraille_core::{NoLog, Refusal, UnitId, Vocabulary};
use mitraille_table::cm::{Length, Rect};
use mitraille_table::{Face, Tabletop};

use super::plan::{Deed, Plan};
use super::portraits::{GENERAL_TOKEN, MARKER_TOKEN, Role};
use super::{Action, Attack, Event, Post, PrinciplesBattle, Reaction, Stage};
use crate::{Formation, Order};

impl Handling for PrinciplesBattle {
    fn is_wanted(&self, member: Member) -> bool {
        match (self.play.stage, member) {
            (Stage::Initiative, Member::Piece(piece)) => self.is_his(piece),
            (Stage::Reactions | Stage::Fire | Stage::Melee, member) => {
                matches!(self.role(member), Role::Unit(_))
            }
            _ => true,
        }
    }

    fn deeds(&self, member: Member, target: Option<Member>) -> Vec<Action> {
        match (self.play.stage, self.role(member), target) {
            (Stage::Opening, _, None) => vec![Action::Open],
            (Stage::Choice, _, None) => [true, false].map(|pitched| Action::Choose { pitched }).into(),
            (Stage::Plan, Role::Unit(unit), None) => vec![Action::Host { unit }],
            (Stage::Plan, Role::Base(base), None) => self.redrawings(base, None),
            (Stage::Plan, Role::Base(base), Some(Member::Command(division))) => {
                self.redrawings(base, Some(division))
            }
            (Stage::Placement, Role::Base(base), None) => {
                [false, true].map(|reveal| Action::Place { base, reveal }).into()
            }
            (Stage::Orders, Role::Division(division) | Role::Marker(division), _) => {
                self.orders(division, target)
            }
            (Stage::Reactions, Role::Unit(unit), None) => {
                let reactions = Reaction::ALL.iter().map(|&reaction| Action::React { unit, reaction });
                reactions.chain([Action::Disengage { unit }]).collect()
            }
            (Stage::Fire, Role::Unit(unit), None) if self.is_hidden(unit) => vec![Action::Reveal { unit }],
            (Stage::Fire, Role::Unit(unit), None) => vec![Action::Hold { units: vec![unit] }],
            (Stage::Fire, Role::Unit(unit), Some(Member::Piece(target))) => self.shots_at(unit, target),
            (Stage::Melee, Role::Unit(unit), None) => self.melees(unit),
            (Stage::Melee, Role::Unit(unit), Some(Member::Piece(foe)))
                if self.next_foes(unit).contains(&foe) =>
            {
                vec![Action::Fight { unit, target: Some(foe).filter(|_| self.next_foes(unit).len() > 1) }]
            }
            (Stage::Initiative, role, target) => self.initiatives(role, target),
            _ => Vec::new(),
        }
    }

    fn charges(&self, members: &[Member], target: PieceId) -> Vec<Action> {
        let [Member::Piece(unit), ..] = *members else { return Vec::new() };
        let faces = self.faces_of(target, unit).filter(|_| self.play.stage == Stage::Initiative);
        faces.map(|face| Action::Charge { unit, target, face }).collect()
    }

    fn ways(&self, members: &[Member]) -> Result<Vec<Way<'_, Action>>, Refusal> {
        self.ways_of(members)
    }

    fn actors(&self, action: &Action) -> Vec<Member> {
        let with = |division: CommandId, token| {
            [division.into()].into_iter().chain(self.token(division, token).map(Member::Token))
        };
        let acting = || self.acting().into_iter().flat_map(|division| with(division, GENERAL_TOKEN));
        let is_own = |division| self.has_command(self.side, division);
        match *action {
            Action::Open | Action::Choose { .. } => with(self.chief(self.side), GENERAL_TOKEN).collect(),
            Action::Plan { ref commands, .. } => {
                let divisions = commands.iter().copied().filter(|&it| is_own(it)).map(Member::Command);
                subjects(self, action).into_iter().chain(divisions).collect()
            }
            Action::Order { command, .. } if is_own(command) => with(command, MARKER_TOKEN).collect(),
            Action::Activate { command } if is_own(command) => {
                let pieces = self.command(command).base.into_iter().chain(self.members(command));
                let pieces = pieces.filter(|&piece| self.is_in_battle(piece)).map(Member::Piece);
                with(command, GENERAL_TOKEN).chain(pieces).collect()
            }
            Action::Ride { .. } => acting().collect(),
            Action::FollowMe => {
                acting().chain(self.host_of(self.chief(self.side)).map(Member::Piece)).collect()
            }
            Action::Hold { .. } => {
                let is_there =
                    |member: &Member| matches!(*member, Member::Piece(piece) if self.has_a_turn(piece));
                subjects(self, action).into_iter().filter(is_there).collect()
            }
            _ => subjects(self, action),
        }
    }

    fn intended(&self, plan: &Plan) -> Vec<Track<Rect>> {
        let along = |piece: PieceId, path: &[Rect]| Track::along(piece.into(), *self.base(piece)?, path);
        Vec::from_iter(match plan.0 {
            Deed::March(ref walk) => return walk.route.tracks(),
            Deed::Form(piece, _, Some(place)) => along(piece, &[place]),
            Deed::Charge(onset) => {
                let is_in_contact = self.base(onset.unit) == Some(&onset.way[0]);
                along(onset.unit, &onset.way[usize::from(is_in_contact)..])
            }
            Deed::Disengage(unit, foe) => {
                let way = self.base(unit).zip(self.flight(unit, foe, self.rate(unit), &mut NoLog));
                way.and_then(|(start, end)| along(unit, &[self.last_on_table(start, end)]))
            }
            Deed::Detach(unit, [start, end], _) => {
                let mut track = Track::onto(unit, end);
                track.via.push(start);
                Some(track)
            }
            Deed::Place(base, _) => self.footprint(base).map(|&place| Track::onto(base, place)),
            Deed::Return(unit) => self.way_back(unit).map(|body| Track::onto(unit, *body.lead().1)),
            Deed::Ride(division, _, [from, to]) => Track::along(division.into(), from, &[to]),
            _ => None,
        })
    }

    /// What is drawn on the plan, and a marker that is given an arrow, get there later.
    fn destination(&self, plan: &Plan, member: Member) -> Option<Stance> {
        match plan.0 {
            Deed::Plan(_, front, ..) | Deed::Hide(_, front) => Some(front.into()),
            Deed::Order(_, _, ref arrow) => arrow.last().map(|tip| Stance::new(tip.spot(), 0)),
            Deed::Ride(_, Post::Attached(unit), _) => self.base(unit).map(|base| base.front().into()),
            Deed::Ride(.., [_, to]) => Some(to.front().into()),
            Deed::March(ref walk) => {
                let mut ends = walk.body.bases().iter();
                ends.find(|&&(piece, _)| member == piece.into()).map(|(_, base)| base.front().into())
            }
            _ => self.intended(plan).pop().map(|track| track.to.front().into()),
        }
    }

    /// A dummy is lifted, a hidden unit finds no room to come out, a charge hangs on a secret order, or a base cannot be put where it was planned.
    fn is_surprise(&self, what: &Happening<Self>) -> bool {
        let is_shifted = |track: &Track<Rect>| match track.mover {
            Member::Piece(base) if self.is_stand_in(base) => self.footprint(base) != Some(&track.to),
            _ => false,
        };
        match *what {
            Happening::Removed { unit } => {
                self.side(unit) == self.side && (self.is_dummy(unit) || self.is_hidden(unit))
            }
            Happening::Own(Event::Ordered { division, .. }) => self.side(division) != self.side,
            Happening::Moved { ref tracks } => {
                self.play.stage == Stage::Placement && tracks.iter().any(is_shifted)
            }
            _ => false,
        }
    }

    fn fights(&self, action: &Action, plan: &Plan) -> Vec<Fight<Attack>> {
        let pieces = match (&plan.0, action) {
            (Deed::Fight(pair, _), _) => pair.to_vec(),
            (Deed::Charge(onset), _) => vec![onset.unit, onset.target],
            (_, Action::Fire { units, targets }) => [&units[..1], targets, &units[1..]].concat(),
            _ => return Vec::new(),
        };
        let pieces = pieces.into_iter().map(UnitId::from).collect();
        Vec::from_iter(self.attack(plan).map(|situation| Fight { pieces, situation }))
    }

    fn confront(&self, combat: Combat, [unit, target]: [PieceId; 2]) -> Result<Attack, Refusal> {
        let (base, theirs) = (self.own(self.side(unit), unit)?, self.own(self.side(target), target)?);
        if combat == Combat::Fire {
            self.aim(unit, base, target, theirs)?;
            let fire = self.fire_of(&[unit], target, base.gap(theirs));
            return fire.prepare(self.settings(), &mut NoLog).map(|_| Attack::Fire(fire));
        }
        if self.opponents(unit).any(|foe| foe == target) {
            return Ok(Attack::Melee(self.melee_of(self.pairing(unit, target))));
        }
        self.is_fit_to_charge(unit)?;
        let onset = |face| self.onset(unit, target, face, &mut NoLog).map(|(onset, _)| onset);
        let nearest = onset(theirs.face_toward(base.front().at));
        let onset =
            Face::ALL.iter().fold(nearest, |found, &face| found.or_else(|why| onset(face).or(Err(why))))?;
        Ok(Attack::Melee(self.melee_after(&onset)))
    }
}

impl PrinciplesBattle {
    /// Whether `piece` has come on, and has not left for good.
    fn is_in_battle(&self, piece: PieceId) -> bool {
        !matches!(self.presence(piece), Presence::Due | Presence::Removed | Presence::Exited)
    }

    /// The faces of `target`, the one that `unit` lies off first.
    fn faces_of(&self, target: PieceId, unit: PieceId) -> impl Iterator<Item = Face> {
        let pair = self.base(unit).zip(self.base(target));
        let near = pair.filter(|(base, theirs)| base.is_within(theirs, self.rate(unit) + base.width()));
        let others = if near.is_some() { Face::ALL } else { &[] };
        let first = pair.map(|(base, theirs)| theirs.face_toward(base.front().at));
        first.into_iter().chain(others.iter().copied().filter(move |&face| Some(face) != first))
    }

    /// `base` drawn again where it is: over one more `division`, or else in its other formation.
    fn redrawings(&self, base: PieceId, division: Option<CommandId>) -> Vec<Action> {
        let redrawn = |place: &Rect| Action::Plan {
            base,
            front: place.front(),
            formed: self.is_formed(base) == division.is_some(),
            commands: self.divisions_at(base).chain(division).collect(),
        };
        Vec::from_iter(self.footprint(base).map(redrawn))
    }

    /// Attack or Engage, with an arrow to an enemy; or with no `target`, Hold.
    fn orders(&self, command: CommandId, target: Option<Member>) -> Vec<Action> {
        match target {
            None => vec![Action::Order { command, order: Order::Hold, arrow: Vec::new() }],
            Some(Member::Piece(enemy)) if self.side(enemy) != self.side => {
                let tips = self.base(enemy).map(Rect::centre).into_iter();
                let orders =
                    |tip| [Order::Attack, Order::Engage].map(|order| self.order_to(command, order, tip));
                tips.flat_map(orders).collect()
            }
            Some(_) => Vec::new(),
        }
    }

    /// With the neighbours that have the same target, and alone. A square fires at all of its first targets.
    fn shots_at(&self, unit: PieceId, target: PieceId) -> Vec<Action> {
        let alone = Action::Fire { units: vec![unit], targets: vec![target] };
        if !self.has_unit(!self.side, target) {
            return Vec::new();
        }
        let reach = self.reach_of(unit).unwrap_or(Length::ZERO);
        let Some(&base) = self.base(unit).filter(|_| self.are_within(unit, target, reach)) else {
            return vec![alone];
        };
        let first = self.first_targets(unit);
        match (first.contains(&target), self.is_square(unit)) {
            (false, _) => vec![alone],
            (true, true) => vec![Action::Fire { units: vec![unit], targets: first.to_vec() }],
            (true, false) => {
                vec![
                    Action::Fire { units: self.firing_group(unit, base, target), targets: vec![target] },
                    alone,
                ]
            }
        }
    }

    /// What may be done in the generals' stage.
    fn initiatives(&self, role: Role, target: Option<Member>) -> Vec<Action> {
        let activate = |command| Action::Activate { command };
        match (self.acting(), role, target) {
            (_, Role::Unit(piece) | Role::Base(piece), None) if self.is_his(piece) => self.on_the_spot(piece),
            (None, Role::Unit(unit), None) => vec![activate(self.command_of(unit))],
            (None, Role::Base(base), None) => self.divisions_at(base).map(activate).collect(),
            (None, Role::Division(division) | Role::General(division), None) => vec![activate(division)],
            (Some(_), Role::Division(division) | Role::Marker(division), _) if self.is_chief_acting() => {
                self.orders(division, target)
            }
            (Some(acting), Role::General(division), None) if division == acting => vec![Action::FollowMe],
            (Some(acting), Role::General(division), Some(Member::Piece(unit))) if division == acting => {
                vec![Action::Ride { to: Post::Attached(unit) }]
            }
            _ => Vec::new(),
        }
    }

    /// What a piece of the acting general may do that is no move to a place of the player's choosing.
    fn on_the_spot(&self, unit: PieceId) -> Vec<Action> {
        let (formations, own): (&[_], _) = match self.presence(unit) {
            _ if !self.has_a_turn(unit) => return Vec::new(),
            _ if self.is_stand_in(unit) => {
                (&[Formation::Line, Formation::MarchColumn], Action::Reveal { unit })
            }
            Presence::Hidden => (&[], Action::Reveal { unit }),
            Presence::Away => (self.troop(unit).formations(), Action::Return { unit }),
            _ if self.is_in_melee(unit) => (&[], Action::Disengage { unit }),
            _ => (self.troop(unit).formations(), Action::Rally { unit }),
        };
        let others = formations.iter().filter(|&&other| other != self.formation(unit));
        let changes = others.map(|&formation| Action::Form { unit, formation });
        [own].into_iter().chain(changes).chain([Action::Hold { units: vec![unit] }]).collect()
    }
}
