//! Actions with scripted dice. The rulesets' own tests take this file in by its path, with `cited.rs`.

use mitraille_battle::{Battle, Chronicle};
use mitraille_core::Given;

/// Has the deciding side take an action, and gives its events.
///
/// The faces must be just the ones needed, and the state that is left must be one that a save may hold.
#[track_caller]
pub(crate) fn take<B: Battle>(battle: &mut B, action: &B::Action, faces: &[u8]) -> Chronicle<B> {
    let (mut dice, mut told) = (Given::new(faces), Chronicle::default());
    battle.apply(battle.status().side().unwrap(), action, &mut dice, &mut told).unwrap();
    assert_eq!(dice.finish(), Ok(()), "{action:?} with {faces:?}");
    battle.with_state(battle.state()).unwrap();
    crate::cited::events(told.events());
    told
}
