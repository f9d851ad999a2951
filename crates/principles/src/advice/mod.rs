//! What the greedy bot makes of each option, in hundredths of a point of strength. Doing nothing is worth 0.
//!
//! | `greedy` | does |
//! |---|---|
//! | on the plan | draws dummies where it would draw divisions, and hides irregulars in cover at or near a task's place |
//! | with its divisions | sends them to the places and edges of the tasks, or else at the nearest enemy. It writes Attack only for foot against half its strength, and halts a divisional square while horse is about |
//! | in defence | takes cover and keeps it, if time is on its side or it holds a place. Dummies march only when a division does |
//! | with foot | closes to musket range, round any friend in the way. It meets foot with a volley, and horse in square |
//! | with horse | waits at charge range, works round a flank, and charges if that pays after the enemy's test, square and volley |
//! | with guns | unlimbers them beside their base as the enemy comes in range, and limbers up when they have no target |
//! | with a general | joins a fresh unit that is near the enemy. It never gives Follow me, nor detaches horse or foot; `random` does |

mod combat;
mod ground;
mod orders;

use mitraille_battle::{Advice, Battle, CommandId, Memo, PieceId};
use mitraille_table::Tabletop;
use mitraille_table::cm::{Length, Point};

use crate::battle::plan::{Deed, Plan};
use crate::battle::{Action, Flag, Post, PrinciplesBattle, Reaction};
use crate::{Formation, Troop};

pub(crate) use ground::Duty;

/// What is done before a piece moves must outbid the move, as it cannot come after it.
const FIRST: i32 = 400;
/// What a move must gain, since the next piece could use its point.
const SLIGHT_GAIN: i32 = 10;
const RALLY: i32 = 150;
/// Less than a poor move, for an order may leave a piece no better one.
const UNWANTED: i32 = -2 * FIRST;
/// An enemy who is this near is close.
pub(crate) const CLOSE: Length = Length::whole(25);

/// What an option is worth that is either wanted or not.
fn only_if(is_wanted: bool, worth: i32) -> i32 {
    if is_wanted { worth } else { UNWANTED }
}

/// What the options of one decision have in common.
#[derive(Default)]
struct Notes {
    /// A piece's duty, and how well placed it is for it.
    standing: Memo<PieceId, (Duty, i32)>,
    /// What a division is worth where it is bound, and where it might be sent.
    staying: Memo<CommandId, i32>,
    going: Memo<(CommandId, Point), i32>,
}

impl Advice for PrinciplesBattle {
    fn adviser(&self) -> impl FnMut(&Action, &Plan) -> Option<i32> {
        let mut notes = Notes::default();
        move |_, plan| Some(self.weigh(&plan.0, &mut notes))
    }
}

impl PrinciplesBattle {
    fn weigh(&self, deed: &Deed, notes: &mut Notes) -> i32 {
        match *deed {
            Deed::Choose(pitched) => pitched.into(),
            Deed::Plan(_, front, formed, ref divisions) => self.weigh_plan(front, formed, divisions),
            Deed::Hide(unit, front) => self.weigh_lair(unit, front),
            Deed::Place(_, true) | Deed::FollowMe(_) | Deed::Ride(_, Post::Detached(_), _) => UNWANTED,
            Deed::Order(division, order, ref arrow) => {
                self.weigh_order(division, order, arrow.last().copied(), notes)
            }
            // The commander-in-chief goes first, so that his orders are obeyed at once.
            Deed::Activate(division) => 1 + i32::from(division == self.chief(self.side)),
            Deed::React(unit, Reaction::FormSquare) => only_if(self.divisional_square(unit).is_none(), 2),
            // Foot would give up its volley.
            Deed::React(unit, Reaction::CounterCharge) => only_if(self.troop(unit) == Troop::Cavalry, 1),
            Deed::Disengage(unit, _) => self.weigh_escape(unit),
            Deed::Fire(ref volley) => self.weigh_fire(volley),
            Deed::Charge(ref onset) => self.weigh_charge(onset),
            Deed::March(ref walk) => self.weigh_march(walk, notes) - SLIGHT_GAIN,
            // Off the table, it is worth the point if one move would not bring the unit back.
            Deed::Form(unit, _, None) => only_if(self.rate(unit) < self.piece(unit).away, FIRST),
            Deed::Form(base, formation, _) if self.is_stand_in(base) => {
                only_if(formation == Formation::Line, FIRST)
            }
            Deed::Form(unit, formation, Some(ref place)) => {
                only_if(formation == self.best_formation(unit, place), FIRST)
            }
            Deed::Detach(unit, [_, ref place], is_garrison) => {
                only_if(self.is_a_gun_site(unit, place), FIRST + i32::from(is_garrison))
            }
            Deed::Reveal(piece) => only_if(self.is_time_to_show(piece), FIRST),
            Deed::Ride(division, Post::Attached(unit), _) => only_if(self.should_join(division, unit), 1),
            Deed::Rally(_) => RALLY,
            Deed::React(..) | Deed::Hold(_) | Deed::Done => 0,
            _ => 1,
        }
    }

    /// Whether the side in play wins by keeping things as they are, or may yet be attacked where it stands.
    fn can_wait(&self) -> bool {
        let may_be_attacked = self.side != self.play.attacker && self.turn <= self.turn_limit() / 2;
        let is_ahead = || may_be_attacked || self.score().better_off() == Some(self.side);
        self.terms().victory.time_out.map_or_else(is_ahead, |side| side == self.side)
    }

    /// Only units in sight count for a task, and hidden ones obey no arrow.
    fn is_time_to_show(&self, piece: PieceId) -> bool {
        let Some(place) = self.footprint(piece) else { return false };
        let is_at_a_place = self.places().any(|at| place.distance_to(at) <= orders::NEAR);
        if self.is_stand_in(piece) {
            let is_leaving = || self.way_out(piece).is_some_and(|to| place.distance_to(to) <= orders::NEAR);
            return !self.is_dummy(piece) && (is_at_a_place || is_leaving());
        }
        let is_judged_soon = self.tasks().any(|task| task.from.unwrap_or(self.turn_limit()) <= self.turn + 1);
        self.goal(piece).is_some() || (is_at_a_place && is_judged_soon)
    }

    /// A general steadies a unit that is near the enemy, and may fall with one that is worn out.
    pub(crate) fn should_join(&self, division: CommandId, unit: PieceId) -> bool {
        let is_worthy = |unit| {
            3 * u32::from(self.lost(unit)) <= self.full_strength(unit).into()
                && !self.is(unit, Flag::Shaken)
                && self.base(unit).is_some_and(|base| self.has_enemy_within(self.side, base, CLOSE))
        };
        is_worthy(unit) && !self.host_of(division).is_some_and(is_worthy)
    }
}
