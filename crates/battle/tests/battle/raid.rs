//! What the lane does not show: pools, tokens, costs, interruptions, undo, and what a battle need not write.

use mitraille_battle::{
    Advice, Audience, Battle, Chronicle, Game, Happening, Pointed, Presence, Ruleset, UndoError,
};
use mitraille_core::Side::{First, Second};
use mitraille_core::{Given, NoLog, Rule, RulesUsed, Seeded, Viewer};

use crate::camp::Order::{Emerge, Halt, Plunder, Strike};
use crate::camp::{ANNE, Foray, Raid, camp, raid};
use crate::english;
use crate::toy::rules::{FIRE, MARCH, SEQUENCE};
use crate::toy::{House, Toy};

fn game() -> Game<Raid> {
    Game::new(camp(), &House::default(), 1632).unwrap()
}

#[test]
fn game_takes_pools_and_tokens_from_a_real_table() {
    let mut game = game();
    game.apply_with(First, &Plunder, &[4, 1, 6, 3]).unwrap();
    assert_eq!(game.battle().play.booty, 22);
}

#[test]
fn game_rolls_pools_and_tokens_as_its_seed_does_and_replays_them() {
    let (mut game, mut bare, mut dice) = (game(), raid(), Seeded::new(1632));
    for _ in 0..10 {
        game.apply(First, &Plunder).unwrap();
        bare.apply(First, &Plunder, &mut dice, &mut NoLog).unwrap();
        assert_eq!(game.battle().play.booty, bare.play.booty);
    }
    assert_eq!(game.save().replay().unwrap().battle().play.booty, bare.play.booty);
}

#[test]
fn cost_adds_up_the_tallies_of_points_and_no_others() {
    assert_eq!([Halt, Plunder].map(|order| game().check(First, &order).unwrap().points), [3, 0]);
}

#[test]
fn only_an_interruption_may_be_made_out_of_turn() {
    assert_eq!(game().apply(Second, &Halt), Ok(()));
    assert_eq!(game().apply(Second, &Plunder).unwrap_err().rule, SEQUENCE);
}

#[test]
fn event_is_explained_by_the_steps_of_its_own_action_alone() {
    let (mut raid, mut dice, mut chronicle) = (raid(), Given::new(&[4, 1, 6, 3]), Chronicle::default());
    for order in [Halt, Plunder] {
        raid.apply(First, &order, &mut dice, &mut chronicle).unwrap();
    }
    let [event] = chronicle.events() else { panic!("{chronicle:?}") };
    assert_eq!(
        (&event.what, event.rule, event.audience),
        (&Happening::Own(Plunder), MARCH, Audience::Everyone)
    );
    assert_eq!(english(&event.steps), ["scout: rolls 3d6 → 4, 1, 6", "scout: draws → 3"]);
}

#[test]
fn rules_used_count_events_as_well_as_steps() {
    let mut used = RulesUsed::default();
    raid().apply(First, &Plunder, &mut Seeded::new(0), &mut used).unwrap();
    assert_eq!(Vec::from_iter(used.iter()), [(FIRE, 2), (MARCH, 1)]);
}

#[test]
fn battle_has_no_secrets_and_no_advice_unless_it_says_so() {
    let mut game = game();
    game.apply(First, &Halt).unwrap();
    assert_eq!(game.undo(First), Ok(()));
    let raid = game.battle();
    assert_eq!(raid.view(Viewer::Spectator).units(), raid.units());
    assert_eq!(
        (raid.warnings(), raid.reach(ANNE), raid.intend(ANNE, Pointed::Unit(ANNE.into()))),
        (vec![], vec![], vec![])
    );
    assert_eq!(raid.adviser()(&Halt, &(First, Halt)), None);
}

#[test]
fn action_that_is_offered_twice_is_listed_once() {
    let mut options = vec![Strike];
    raid().shortlist(&mut options);
    assert_eq!(options, [Plunder, Halt]);
}

#[test]
fn own_secret_stops_no_undo_until_it_is_shown() {
    for shown in [Emerge, Strike] {
        let mut game = game();
        for order in [Halt, shown, Halt] {
            game.apply(First, &order).unwrap();
        }
        assert_eq!([game.undo(First), game.undo(First)], [Ok(()), Err(UndoError::Final)], "{shown}");
    }
}

/// Whether White may take a halt back, when Blue's one unit out of sight has this `presence`.
fn is_undone<const SLY: bool>(presence: Presence) -> bool {
    let mut camp = camp();
    camp.sides[First].bands.pop();
    camp.sides[First].bands[0].1[1].1 = presence;
    let mut game = Game::<Foray<SLY>>::new(camp, &House::default(), 0).unwrap();
    game.apply(Second, &Halt).unwrap();
    game.undo(Second).is_ok()
}

#[test]
fn enemy_that_may_be_hiding_stops_undo() {
    let presences = [Presence::OnTable, Presence::Waiting, Presence::Hidden];
    assert_eq!(presences.map(is_undone::<false>), [true, true, false]);
    // Where one that waits cannot be told from one that hides, undo must not tell them apart.
    assert_eq!(presences.map(is_undone::<true>), [true, false, false]);
}

#[test]
fn ruleset_lists_its_rules_in_the_order_declared() {
    assert_eq!(
        Vec::from_iter(Toy::rules().map(Rule::id)),
        ["sequence", "mine", "march", "fire", "close", "short"]
    );
}
