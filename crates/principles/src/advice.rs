//! What the greedy bot makes of each option, in hundredths of a point of strength. Doing nothing is worth 0.

use mitraille_battle::{Advice, CommandId, PieceId};
use mitraille_core::{NoLog, Procedure};
use mitraille_table::Tabletop;
use mitraille_table::cm::{CM, Length, Point, Rect};

use crate::battle::plan::{Deed, Plan};
use crate::battle::{Action, Attack, Post, PrinciplesBattle, Reaction};
use crate::{Formation, Order, Troop};

const STRENGTH: f64 = 100.0;
/// What a charge must promise, since it draws fire.
const CAUTION: i32 = 80;
/// What a move must gain, since the next piece could use its point.
const SLIGHT_GAIN: i32 = 10;
const GOOD_FORMATION: i32 = 60;

impl Advice for PrinciplesBattle {
    fn appeal(&self, _: &Action, plan: &Plan) -> Option<i32> {
        Some(self.weigh(&plan.0))
    }
}

impl PrinciplesBattle {
    fn weigh(&self, deed: &Deed) -> i32 {
        match *deed {
            Deed::Choose(pitched) => pitched.into(),
            Deed::Plan(_, front, formed, _) => {
                100 * i32::from(formed) + 100 - (front.at.x - self.ground().size().x / 2).abs() / CM
            }
            Deed::Hide(..)
            | Deed::Place(_, true)
            | Deed::Ride(_, Post::Detached(_), _)
            | Deed::FollowMe(_)
            | Deed::Detach(..)
            | Deed::Disengage(..) => -1,
            Deed::Order(division, order, ref arrow) => {
                self.weigh_order(division, order, arrow.last().copied())
            }
            Deed::React(_, reaction) => {
                i32::from(reaction != Reaction::Stand) + i32::from(reaction == Reaction::FormSquare)
            }
            Deed::Fire(ref volley) => {
                1 + (volley.checked.odds().map_or(0.0, |odds| odds.mean(|outcome| outcome.losses.into()))
                    * STRENGTH) as i32
            }
            Deed::Charge(_) => match self.attack_of(deed) {
                Some(Attack::Melee(melee)) => {
                    let odds = melee.prepare(self.settings(), &mut NoLog).odds();
                    let lead = odds.map_or(0.0, |odds| {
                        odds.mean(|outcome| {
                            f64::from(outcome.defender_loses) - f64::from(outcome.attacker_loses)
                        })
                    });
                    (lead * STRENGTH) as i32 - CAUTION
                }
                _ => 0,
            },
            Deed::March(ref walk) => {
                let gains = walk
                    .shifts()
                    .map(|(piece, from, to)| self.comfort(piece, to) - self.comfort(piece, from));
                gains.sum::<i32>() - SLIGHT_GAIN
            }
            Deed::Form(piece, formation, ref place) if !self.is_stand_in(piece) => {
                GOOD_FORMATION
                    * (i32::from(self.suits(piece, place, formation))
                        - i32::from(self.suits(piece, place, self.formation(piece))))
                    - 1
            }
            Deed::Form(_, formation, _) => {
                if formation == Formation::Line {
                    GOOD_FORMATION
                } else {
                    -1
                }
            }
            Deed::Reveal(piece) if self.is_stand_in(piece) => -1,
            Deed::Ride(division, ..) => {
                if matches!(self.command(division).general, Post::Detached(_)) {
                    1
                } else {
                    -1
                }
            }
            Deed::Rally(_) => 150,
            Deed::Hold(_) | Deed::Done => 0,
            _ => 1,
        }
    }

    /// A division with no arrow left should engage the nearest enemy.
    fn weigh_order(&self, division: CommandId, order: Order, tip: Option<Point>) -> i32 {
        let (marker, is_idle) = (self.marker(division), self.command(division).arrow.len() <= 1);
        match tip.zip(self.enemy_nearest_to(self.side, marker)) {
            Some((tip, enemy)) if is_idle && order == Order::Engage => 200 - tip.distance(enemy) / CM,
            _ => -1,
        }
    }

    fn gap_to_enemy(&self, base: &Rect) -> Length {
        self.enemy_nearest_to(self.side, base.centre()).map_or(Length::ZERO, |enemy| base.distance_to(enemy))
    }

    /// How well placed `piece` is on `base`.
    fn comfort(&self, piece: PieceId, base: &Rect) -> i32 {
        let wanted = match (!self.is_stand_in(piece)).then(|| self.profile(piece)) {
            None => Length::ZERO,
            // Near enough to charge, and out of the muskets' way.
            Some(profile) if profile.troop == Troop::Cavalry => self.rate(piece) * 4 / 5,
            Some(_) => self.reach_of(piece).unwrap_or_default(),
        };
        let faces = self
            .enemy_nearest_to(self.side, base.centre())
            .is_some_and(|enemy| base.front().has_in_arc(enemy, 45));
        20 * i32::from(faces) - 2 * (self.gap_to_enemy(base) - wanted).max(Length::ZERO) / CM
    }

    fn suits(&self, unit: PieceId, base: &Rect, formation: Formation) -> bool {
        let gap = self.gap_to_enemy(base);
        match self.troop(unit) {
            Troop::Artillery => {
                (formation == Formation::Deployed) == (gap <= self.settings().ranges.artillery[1])
            }
            Troop::Infantry if self.fears_cavalry(unit, base) => formation == Formation::Square,
            _ => formation == Formation::Line,
        }
    }

    fn fears_cavalry(&self, unit: PieceId, base: &Rect) -> bool {
        let mut near = self.enemies_within(self.side(unit), base, self.rules().cavalry);
        near.any(|(enemy, _)| self.troop(enemy) == Troop::Cavalry)
    }
}
