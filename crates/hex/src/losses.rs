//! What losses do to a unit, and to the leader with it.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use mitraille_core::{Describe, Dice, Faces, Log, Roll, Rule, Term, Voice, say};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::rule;

/// What fire or an assault cost one unit.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[non_exhaustive]
pub struct Fate {
    /// The elements that it lost.
    pub elements_lost: u8,
    /// The hexes that it retreats; 0 if it is destroyed.
    pub retreat: u8,
    /// It has no element left.
    pub destroyed: bool,
    /// The leader attached to it is dead.
    pub leader_killed: bool,
}

/// A unit, as far as losses are concerned.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Victim {
    pub(crate) who: Term,
    pub(crate) elements: u8,
    pub(crate) retreat_room: Option<u8>,
    /// The rule by which it ignores even losses.
    pub(crate) stands_by: Option<Rule>,
    pub(crate) leader: bool,
}

/// The rule by which a unit ignores even losses, if there is one.
pub(crate) fn stands_by(is_stoic: bool, is_battery: bool) -> Option<Rule> {
    is_stoic.then_some(rule::STOIC).or(is_battery.then_some(rule::BATTERY_LOSSES))
}

impl Victim {
    #[inline]
    pub(crate) fn take(&self, losses: u8, log: &mut impl Log) -> Fate {
        let mut fate = Fate::default();
        for loss in 1..=losses {
            if fate.destroyed {
                break;
            }
            match (loss % 2, self.stands_by) {
                (1, _) => self.lose_element(&mut fate, rule::ALTERNATE, log),
                (_, Some(rule)) => {
                    log.ruling(rule, self.who, say!("ignores loss {loss}", "ignore la perte n° {loss}"));
                }
                (_, None) => self.give_ground(&mut fate, rule::ALTERNATE, log),
            }
        }
        fate
    }

    #[inline]
    pub(crate) fn lose_element(&self, fate: &mut Fate, rule: Rule, log: &mut impl Log) {
        fate.elements_lost += 1;
        if fate.elements_lost < self.elements {
            return log.ruling(rule, self.who, say!("loses an element", "perd un élément"));
        }
        log.ruling(rule, self.who, say!("loses its last element", "perd son dernier élément"));
        if self.leader {
            log.ruling(
                rule::SHARED_FATE,
                self.who,
                say!("its leader dies with it", "son chef meurt avec l'unité"),
            );
        }
        *fate = Fate { retreat: 0, destroyed: true, leader_killed: self.leader, ..*fate };
    }

    /// Retreats a hex, or loses an element for want of room.
    #[inline]
    pub(crate) fn give_ground(&self, fate: &mut Fate, rule: Rule, log: &mut impl Log) {
        if self.retreat_room.is_none_or(|room| fate.retreat < room) {
            fate.retreat += 1;
            log.ruling(rule, self.who, say!("retreats 1 UD", "recule de 1 UD"));
        } else {
            log.ruling(rule, self.who, say!("has no room to retreat", "n'a pas la place de reculer"));
            self.lose_element(fate, rule, log);
        }
    }

    /// After an assault, a leader who is still alive rolls for each element lost.
    #[inline]
    pub(crate) fn risk_leader(&self, mut fate: Fate, dice: &mut impl Dice, log: &mut impl Log) -> Fate {
        if self.leader && !fate.destroyed && fate.elements_lost > 0 {
            let [sixes] = dice.pool(
                Roll::d6(rule::LEADER_RISK, self.who),
                fate.elements_lost,
                [Faces::exactly(6)],
                log,
            );
            fate.leader_killed = sixes > 0;
            let message = if sixes > 0 {
                say!("its leader is killed", "son chef est tué")
            } else {
                say!("its leader lives", "son chef survit")
            };
            log.ruling(rule::LEADER_RISK, self.who, message);
        }
        fate
    }
}

impl Fate {
    /// What happened to `who`, unless nothing did.
    pub(crate) fn tell(self, who: Term, voice: Voice<'_>) -> Option<String> {
        let Self { elements_lost: lost, retreat, .. } = self;
        let parts = [
            (self.destroyed, say!("is wiped out", "perd tous ses éléments")),
            (
                lost > 0 && !self.destroyed,
                say!("loses {lost|element|elements}", "perd {lost|élément|éléments}"),
            ),
            (retreat > 0, say!("retreats {retreat} UD", "recule de {retreat} UD")),
            (self.leader_killed, say!("leader killed", "chef tué")),
        ];
        let parts: Vec<String> =
            parts.iter().filter(|(holds, _)| *holds).map(|(_, part)| part.text(voice)).collect();
        (!parts.is_empty()).then(|| format!("{} {}", who.name(voice.language()), parts.join(", ")))
    }
}
