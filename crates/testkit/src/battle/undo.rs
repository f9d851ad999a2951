//! What may be taken back: nothing that showed a secret, and whatever showed none.

use mitraille_battle::{Battle, Chronicle, Event, Footprint, Presence};
use mitraille_core::{Seeded, Side, Viewer};

use super::moves::Move;
use crate::Law;
use crate::breach::Problem;

/// How many battles are imagined to find a secret that shows, and how many before saying that none could.
const GUESSES: usize = 2;
const GUESSES_TO_BE_SURE: usize = 24;

/// Holds a move that rolled no dice, told these `events` and led from `before` to `after`.
pub(super) fn check<B: Battle>(
    before: &B,
    made: &Move<B::Action>,
    events: &[Event<B>],
    after: &B,
) -> Result<(), Problem> {
    let (side, luck) = (made.side, &mut made.dice.clone());
    let (known, truth) = (before.view((!side).into()), before.view(Viewer::Umpire));
    if known == truth {
        return Ok(());
    }
    let came_out = before.hidden(side).find(|&(piece, _)| after.presence(piece) == Presence::OnTable);
    // Whether the enemy sees something else if the secrets are others; none if the move cannot then be made.
    let differs = |luck: &mut Seeded| {
        let mut imagined = known.imagine(luck);
        // Any move shows that no friend is hiding where it ends, whether one would bar it or make way.
        let is_taken = |spot| after.in_sight(after.pieces_of(side)).any(|(_, own)| own.overlaps(spot));
        if imagined.hidden(side).any(|(_, spot)| is_taken(spot)) {
            return None;
        }
        imagined.apply(side, &made.action, luck, &mut Chronicle::default()).ok()?;
        Some(imagined.view((!side).into()) != after.view((!side).into()))
    };
    if before.may_take_back(side, &made.action, events) {
        let shows = came_out.is_some() || (0..GUESSES).any(|_| differs(luck) == Some(true));
        return Law::Undo.requires(!shows, || "it shows the enemy a secret, and can be undone".into());
    }
    let came_on = |piece| before.presence(piece) == Presence::Due && after.presence(piece) != Presence::Due;
    let is_needless = came_out.is_none()
        && !before.all_pieces().any(came_on)
        && !events.iter().any(Event::shows_a_piece)
        && knows_all(side, before, luck)
        && (0..GUESSES_TO_BE_SURE).all(|_| differs(luck) == Some(false));
    Law::Undo
        .requires(!is_needless, || "it cannot be undone, though the only secrets are the side's own".into())
}

/// Whether `side` knows that nothing is kept from it.
fn knows_all<B: Battle>(side: Side, battle: &B, luck: &mut Seeded) -> bool {
    let view = battle.view(side.into());
    view == battle.view(Viewer::Umpire)
        && battle.pieces_of(!side).all(|piece| battle.presence(piece) != Presence::Waiting)
        && (0..GUESSES_TO_BE_SURE).all(|_| view.imagine(luck) == *battle)
}
