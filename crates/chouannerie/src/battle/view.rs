//! What the enemy knows, a guess at the rest, and the picture.
//!
//! A side can undo nothing while its enemy has a concealed group, since finding nothing tells something too. Its own
//! stop it only when it gives one away: by taking `decoys`, by being seen, by showing a decoy to be false, when its men
//! listen for a concealed leader, or when it hands over to runaways or reinforcements who look for it.

use alloc::vec::Vec;

use mitraille_battle::{
    CommandId, Depiction, Field, Keys, Member, PieceId, Portrait, Presence, Scene, Secrets, Style,
};
use mitraille_core::{RandomDice, Side, Spot, Term, Viewer, Vocabulary, term};
use mitraille_table::cm::{CM, Disc, Length, Point, Pose};
use mitraille_table::{Angle, Zone};

use super::{Action, ChouannerieBattle, Concealment, Figure, Flag, GroupState, Guise, Play, Role, Stage};
use crate::Troop;

impl Secrets for ChouannerieBattle {
    fn shown_piece(&self, figure: PieceId) -> Figure {
        let Figure { condition, morale, loaded, mounted, in_close_order, has_fought, unseen_leader, so_far } =
            *self.piece(figure);
        Figure { condition, morale, loaded, mounted, in_close_order, has_fought, unseen_leader, so_far }
    }

    fn shown_play(&self, _: Viewer) -> Play {
        let Play { stage, ambusher, first_ambush, elite_spent, ref falling } = self.play;
        Play { stage, ambusher, first_ambush, elite_spent, falling: falling.clone() }
    }

    /// All of a group that is in sight; and of any other, the markers that show and whether it has had its orders.
    fn shown_command(&self, group: CommandId) -> GroupState {
        let Some(&Concealment { guise, ref markers, real, .. }) = self.concealment(group) else {
            let facing = if self.is_veiled(group) { Angle::default() } else { self.command(group).facing };
            return GroupState { facing, ..self.command(group).clone() };
        };
        let markers = if guise == Guise::Hidden { [None, None] } else { markers.clone() };
        let real = real.filter(|_| markers.iter().flatten().count() == 1);
        let (concealment, done) =
            (Some(Concealment { guise, markers, real, scattered: Vec::new() }), self.command(group).done);
        GroupState { concealment, done, ..GroupState::default() }
    }

    fn is_open_to(&self, side: Side) -> bool {
        !self.has_unseen(!side) && self.concealed(!side).next().is_none()
    }

    fn guess(&mut self, side: Side, dice: &mut impl RandomDice) {
        for group in self.commands_of(side) {
            if self.is_veiled(group) {
                let zone = self.setup().sides[side].zone;
                let at = self
                    .ground()
                    .somewhere(Length::ZERO, dice, |at| zone.is_none_or(|zone| Zone(zone).holds(at)));
                self.form_up(
                    group,
                    Pose::new(at, at.bearing_to(self.ground().middle())),
                    None,
                    Presence::Veiled,
                );
            }
            let guess = match self.concealment(group) {
                Some(Concealment { guise: Guise::Hidden, .. }) => {
                    let lair = self.ground().somewhere(Length::ZERO, dice, |at| self.is_hiding_place(at));
                    Concealment::single(Guise::Hidden, lair)
                }
                Some(decoys @ Concealment { real: None, .. }) => {
                    Concealment { real: dice.pick(2).map(|marker| marker as u8), ..decoys.clone() }
                }
                _ => continue,
            };
            self.command_mut(group).concealment = Some(guess);
        }
    }

    /// Finding nothing tells a player something too, and decoys show the enemy where their group lay.
    fn may_reveal(&self, side: Side, action: &Action) -> bool {
        self.concealed(!side).next().is_some()
            || matches!(action, Action::Decoys { .. })
            || self.commands_of(!side).any(|group| self.is_veiled(group))
    }

    fn may_have_secrets(&self) -> bool {
        self.has_units_out_of_sight()
    }

    fn are_options_open(&self) -> bool {
        self.play.stage == Stage::Melee || !self.may_have_secrets()
    }
}

impl Depiction for ChouannerieBattle {
    const KEYS: Keys =
        Keys { units: "figures", commands: "groups", command: "group", place: "at", ..Keys::USUAL };

    fn condition(&self, figure: PieceId) -> Term {
        self.piece(figure).condition.term()
    }

    fn whereabouts(&self, figure: PieceId) -> Term {
        whereabouts(self, figure)
    }

    fn portray(&self, member: Member, portrait: &mut Portrait<'_>) {
        self.portray_member(member, portrait);
    }

    fn draw(&self) -> Scene {
        let mut scene = self.ground().scene(CM);
        let is_deploying = Side::BOTH.into_iter().any(|side| self.is_deploying(side));
        for (side, camp) in self.setup().sides.iter() {
            if let Some(zone) = camp.zone.filter(|_| is_deploying) {
                scene.draw(Style::Zone, Zone(zone).shape()).of_side(side);
            }
        }
        for group in self.all_commands() {
            for figure in self.present(group) {
                self.sign_of(figure).inspect(|&(sign, meaning)| scene.sign(figure, sign, meaning));
            }
            let Some(concealment) = self.concealment(group) else { continue };
            for (index, _) in concealment.shown() {
                let (sign, meaning) = match concealment.real {
                    Some(real) if real == index => {
                        ("✓", term!("concealed", "concealed group", "groupe dissimulé"))
                    }
                    Some(_) => ("○", term!("decoy", "decoy", "leurre")),
                    None => ("?", term!("unknown", "a group, or a decoy", "un groupe, ou un leurre")),
                };
                self.token(group, index.into())
                    .inspect(|&marker| scene.sign(Member::Token(marker), sign, meaning));
            }
        }
        scene
    }

    fn covers(&self, figure: PieceId, at: Spot) -> bool {
        let mark = Disc::new(Point::from_spot(at), Length::ZERO);
        let mut guns = self.profile(figure).guns();
        guns.any(|gun| self.disc(figure).is_within(mark, gun.reach())) && self.arc_of(figure)(mark.centre)
    }
}

pub(super) fn whereabouts(field: &Field<ChouannerieBattle>, figure: PieceId) -> Term {
    match field.presence(figure) {
        Presence::Waiting => term!("unseen", "not in sight", "hors de vue"),
        Presence::Removed if field.is(figure, Flag::Fled) => Flag::Fled.term(),
        Presence::Removed => term!("out-of-action", "out of action", "hors de combat"),
        presence => presence.term(),
    }
}

impl ChouannerieBattle {
    /// What a figure bears, if its arm does not say enough.
    fn sign_of(&self, figure: PieceId) -> Option<(&'static str, Term)> {
        let profile = self.profile(figure);
        match profile.role {
            _ if !self.obeys(figure) => Some(("!", self.piece(figure).condition.term())),
            _ if profile.troop == Troop::Priest => Some(("†", profile.troop.term())),
            Role::Ensign => Some(("⚑", profile.role.term())),
            Role::Musician => Some(("♪", profile.role.term())),
            _ => None,
        }
    }
}
