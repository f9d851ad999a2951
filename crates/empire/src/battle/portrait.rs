//! A unit, a division and its general, as an app shows them.

use mitraille_battle::{Arm, Aspect, CommandId, PieceId, Portrait, Presence};
use mitraille_core::{Term, Vocabulary, say, term};
use mitraille_table::ud::{Length, Rect, UD};

use super::{Approach, Division, EmpireBattle, Flag, Profile};
use crate::Troop;

/// The side of the square that stands for a general.
pub(crate) const GENERAL: Length = Length::thousandths(400);
const VALUE: Term = term!("general-value", "general's value", "valeur du général");
const STATE: Term = term!("flags", "for now", "pour l'heure");

/// Where a general rides with the unit on `base`: in the middle of its rear.
pub(crate) fn saddle(base: &Rect) -> Rect {
    Rect::new(base.front().advanced(GENERAL - UD), GENERAL, GENERAL)
}

impl EmpireBattle {
    pub(crate) fn portray_unit(&self, unit: PieceId, portrait: &mut Portrait<'_>) {
        let Profile { troop, status, morale, class, abilities, skirmishers, .. } = *self.profile(unit);
        let arm = match troop {
            Troop::Infantry | Troop::Skirmishers => Arm::Foot,
            Troop::Cavalry | Troop::Cossacks => Arm::Horse,
            Troop::Artillery | Troop::OttomanArtillery => Arm::Guns,
        };
        portrait.troop(troop, arm);
        portrait.tags(self.profile(unit).own_troop.as_deref(), &self.profile(unit).tags);
        portrait.set(Aspect::Formation, self.piece(unit).formation.term());
        portrait.shaken =
            self.base(unit).is_some() && (self.is(unit, Flag::Disordered) || self.is(unit, Flag::Silenced));
        portrait.fact(term!("status", "status", "statut"), status);
        portrait.fact(term!("morale", "morale", "moral"), morale);
        portrait.fact(term!("class", "manoeuvre", "manœuvre"), class);
        if skirmishers > 0 {
            portrait.fact(term!("skirmishers", "skirmish factor", "facteur de tirailleurs"), skirmishers);
        }
        for &ability in crate::Ability::ALL.iter().filter(|&&ability| abilities.has(ability)) {
            portrait.fact(term!("abilities", "abilities", "particularités"), ability);
        }
        if self.base(unit).is_some() {
            portrait.fact(term!("command", "command", "commandement"), self.control(unit));
        }
        self.portray_orders(self.command_of(unit), portrait);
    }

    pub(crate) fn portray_division(&self, division: CommandId, portrait: &mut Portrait<'_>) {
        self.portray_orders(division, portrait);
        let general = term!("general", "general", "général");
        match self.command(division).general {
            Some(unit) => {
                portrait.tell(general, &say!("with {unit}", "avec {unit}"));
                portrait.fact(VALUE, self.charter(division).general);
            }
            None => portrait.tell(general, &say!("fallen", "tombé")),
        }
        if self.command(division).face_down {
            portrait.tell(STATE, &say!("its order is face down", "son ordre est face cachée"));
        }
        if self.is_activated(division) {
            portrait.tell(STATE, &say!("has activated", "s'est activée"));
        }
    }

    pub(crate) fn portray_general(&self, division: CommandId, portrait: &mut Portrait<'_>) {
        let Some(unit) = self.command(division).general else { return };
        let presence = self.presence(unit);
        if let Some(base) =
            self.footprint(unit).filter(|_| matches!(presence, Presence::OnTable | Presence::Veiled))
        {
            portrait.stand_on(&saddle(base), 0);
            portrait.hidden = presence == Presence::Veiled;
        }
        portrait.fact(VALUE, self.charter(division).general);
        portrait.fact(term!("with", "rides with", "accompagne"), unit);
    }

    /// The order and the approach of `division`. An enemy's view holds neither while it is a secret.
    fn portray_orders(&self, division: CommandId, portrait: &mut Portrait<'_>) {
        let Division { order, route, .. } = *self.command(division);
        if let Some(order) = order {
            portrait.set(Aspect::Order, order.term());
        }
        let arrival = match route {
            None => return,
            Some(Approach::Reserve { turn, at }) => say!("in turn {turn}, at {at}", "au tour {turn}, à {at}"),
            Some(Approach::Flank { flank, turn: None }) => say!("round the {flank}", "par le {flank}"),
            Some(Approach::Flank { flank, turn: Some(turn) }) => {
                say!("on the {flank}, in turn {turn}", "sur le {flank}, au tour {turn}")
            }
        };
        portrait.tell(term!("arrival", "arrives", "arrivée"), &arrival);
    }
}
