//! What an app is told of each unit, base, division, general and marker.

use mitraille_battle::{Arm, Aspect, CommandId, Member, PieceId, PieceKind, Portrait, Presence};
use mitraille_core::{Term, Vocabulary, term};
use mitraille_table::Angle;
use mitraille_table::cm::{Disc, Length, Point};

use super::{Flag, Post, PrinciplesBattle, Profile, Stage};
use crate::{Order, Troop};

pub(crate) const TOKENS: &[(&str, PieceKind)] =
    &[("general", PieceKind::Leader), ("marker", PieceKind::Marker)];
pub(crate) const GENERAL_TOKEN: usize = 0;
pub(crate) const MARKER_TOKEN: usize = 1;
/// The radius that a general or a marker is shown with. Neither takes any room.
pub(crate) const TOKEN: Length = Length::whole(1);

pub(crate) const IN_COMMAND: Term = term!("in-command", "in command", "à son poste");
pub(crate) const FALLEN: Term = term!("fallen", "fallen", "tombé");
const FOLLOW_ME: Term = term!("follow-me", "Follow me", "Suivez-moi");
const TRAITS: Term = term!("traits", "traits", "traits");
const IRREGULAR: Term = term!("irregular", "irregular", "irrégulier");

/// What a member of the battle is, in this game.
#[derive(Clone, Copy)]
pub(crate) enum Role {
    Unit(PieceId),
    Base(PieceId),
    Division(CommandId),
    General(CommandId),
    Marker(CommandId),
}

impl PrinciplesBattle {
    pub(crate) fn role(&self, member: Member) -> Role {
        match member {
            Member::Piece(base) if self.is_stand_in(base) => Role::Base(base),
            Member::Piece(unit) => Role::Unit(unit),
            Member::Command(division) => Role::Division(division),
            Member::Token(token) => match self.holder(token) {
                (division, GENERAL_TOKEN) => Role::General(division),
                (division, _) => Role::Marker(division),
            },
        }
    }

    pub(crate) fn paint(&self, member: Member, portrait: &mut Portrait<'_>) {
        match self.role(member) {
            Role::Unit(unit) => self.paint_unit(unit, portrait),
            Role::Base(base) => self.paint_base(base, portrait),
            Role::Division(division) => {
                self.paint_order(division, portrait);
                self.command(division)
                    .base
                    .inspect(|&base| portrait.fact(term!("base", "base", "base"), base));
            }
            Role::General(division) => self.paint_general(division, portrait),
            Role::Marker(division) => self.paint_marker(division, portrait),
        }
    }

    fn paint_unit(&self, unit: PieceId, portrait: &mut Portrait<'_>) {
        let Profile { troop, skirmishers, irregular, ref tags, ref own_troop, .. } = *self.profile(unit);
        let arm = match troop {
            Troop::Cavalry => Arm::Horse,
            Troop::Artillery => Arm::Guns,
            Troop::Infantry | Troop::Guerrillas | Troop::Alarmas => Arm::Foot,
        };
        portrait.troop(troop, arm);
        portrait.tags(own_troop.as_deref(), tags);
        let traits =
            [(skirmishers, term!("skirmishers", "skirmishers", "tirailleurs")), (irregular, IRREGULAR)];
        traits.into_iter().filter(|&(has_it, _)| has_it).for_each(|(_, word)| portrait.fact(TRAITS, word));
        portrait.hidden |= portrait.is_privy && self.is_in_base(unit);
        if self.footprint(unit).is_none() {
            return;
        }
        portrait.shaken = self.is(unit, Flag::Shaken);
        portrait.set(Aspect::Formation, self.formation(unit).term());
        match self.piece(unit).holding {
            _ if self.is(unit, Flag::Following) => portrait.set(Aspect::Order, FOLLOW_ME),
            Some(_) => portrait.set(Aspect::Order, Order::Hold.term()),
            None => self.paint_order(self.command_of(unit), portrait),
        }
        portrait.fact(term!("move", "move", "mouvement"), self.rate(unit));
        self.reach_of(unit).inspect(|&reach| portrait.fact(term!("range", "range", "portée"), reach));
        self.divisions_at(unit).for_each(|it| portrait.fact(term!("general", "general", "général"), it));
        if self.presence(unit) == Presence::Away {
            portrait.fact(term!("away", "off the table by", "hors de la table de"), self.piece(unit).away);
        }
    }

    fn paint_base(&self, base: PieceId, portrait: &mut Portrait<'_>) {
        let Some(place) = self.footprint(base) else { return };
        if self.presence(base) == Presence::Waiting {
            portrait.stand_on(place, 0);
            portrait.hidden = true;
        }
        portrait.set(Aspect::Formation, self.formation(base).term());
        portrait.fact(term!("move", "move", "mouvement"), self.rate(base));
        let covers = term!("covers", "covers", "couvre");
        self.divisions_at(base).for_each(|division| portrait.fact(covers, division));
        if portrait.is_privy && self.is_dummy(base) {
            portrait.fact(covers, term!("dummy", "nothing: it is a dummy", "rien : c'est un leurre"));
        }
    }

    /// An enemy's view has the order only if it has been shown.
    fn paint_order(&self, division: CommandId, portrait: &mut Portrait<'_>) {
        self.command(division).order.inspect(|order| portrait.set(Aspect::Order, order.term()));
    }

    fn paint_general(&self, division: CommandId, portrait: &mut Portrait<'_>) {
        let (charter, post) = (self.charter(division), self.command(division).general);
        let host = self.host_of(division).or(self.command(division).base.filter(|_| post == Post::Concealed));
        if let Some(at) = self.general_at(division).filter(|_| !host.is_some_and(|host| self.is_due(host))) {
            let facing = host.and_then(|host| self.footprint(host)).map(|base| base.front().facing);
            stand(portrait, at, facing.unwrap_or(Angle::from_edge_of(self.side(division))));
            portrait.hidden = !self.is_in_sight(post);
        }
        portrait.set(Aspect::Condition, if post == Post::Killed { FALLEN } else { IN_COMMAND });
        portrait.fact(term!("quality", "quality", "qualité"), charter.quality);
        portrait.fact(term!("drill", "class", "classe"), charter.drill);
        portrait.tags(None, &charter.tags);
        if division == self.chief(self.side(division)) {
            portrait.fact(TRAITS, term!("chief", "commander-in-chief", "général en chef"));
        }
        if charter.is_irregular {
            portrait.fact(TRAITS, IRREGULAR);
        }
        host.inspect(|&host| portrait.fact(term!("with", "with", "avec"), host));
    }

    /// While orders are being written, it stands where the arrow would start.
    fn paint_marker(&self, division: CommandId, portrait: &mut Portrait<'_>) {
        let state = self.command(division);
        if state.arrow.is_empty() && !(portrait.is_privy && self.play.stage == Stage::Orders) {
            return;
        }
        let (at, usual) = (self.marker(division), Angle::from_edge_of(self.side(division)));
        stand(portrait, at, state.arrow.get(1).map_or(usual, |&next| at.bearing_to(next)));
        portrait.hidden = !state.order_known;
        self.paint_order(division, portrait);
        state.arrow.iter().skip(1).for_each(|&point| portrait.fact(term!("arrow", "arrow", "flèche"), point));
    }
}

fn stand(portrait: &mut Portrait<'_>, at: Point, facing: Angle) {
    portrait.stand_on(&Disc::new(at, TOKEN), facing.to_degrees());
}
