//! The checks that every saved state must pass.

use mitraille_battle::{Battle, Presence};
use mitraille_core::{Faults, NoLog};
use serde_json::{Value, from_value, json, to_value};

use crate::camp::*;
use crate::faults;
use crate::toy::Flag;
use crate::toy::cells::Cell;
use crate::toy::rules::FIRE;

fn edited(edits: &[(&str, Value)]) -> Result<Raid, Faults> {
    let mut state = to_value(raid().state()).unwrap();
    for (pointer, value) in edits {
        *state.pointer_mut(pointer).unwrap() = value.clone();
    }
    raid().with_state(from_value(state).unwrap())
}

#[test]
fn state_holds_all_that_has_changed() {
    let mut raid = raid();
    raid.activate(REAR, 3);
    raid.wear(BEA, 1, FIRE, &mut NoLog);
    raid.set(BEA, Flag::Tired, true);
    raid.remove(HUT, FIRE, &mut NoLog);
    let state = to_value(raid.state()).unwrap();
    let bea =
        json!({ "presence": "hidden", "place": 1, "lost": 1, "flags": ["tired"], "own": { "coins": 9 } });
    assert_eq!((&state["pieces"][1], &state["activation"]), (&bea, &json!({ "command": 7, "points": 3 })));
    assert_eq!(crate::camp::raid().with_state(from_value(state).unwrap()), Ok(raid.clone()));
    assert_ne!(raid, crate::camp::raid());
}

#[test]
fn each_fault_names_its_field() {
    let acting = |command: u16| json!({ "command": command, "points": 1 });
    let stranger = "activation: expected a command of the side whose turn it is";
    for (pointer, value, expected) in [
        ("/turn", json!(5), ""),
        ("/turn", json!(0), "turn: expected 1 to 5, found 0"),
        ("/turn", json!(6), "turn: expected 1 to 5, found 6"),
        ("/pieces", json!([]), "pieces: expected 6 of them, found 0"),
        ("/commands", json!([]), "commands: expected 3 of them, found 0"),
        ("/activation", acting(7), ""),
        ("/activation", acting(8), stranger),
        ("/activation", acting(0), stranger),
        ("/activation", acting(u16::MAX), stranger),
        ("/pieces/0/lost", json!(3), ""),
        ("/pieces/0/lost", json!(4), "pieces[0].lost: expected 0 to 3, found 4"),
        ("/pieces/0/place", json!(null), "pieces[0].presence: it does not agree with its `place`"),
        ("/pieces/1/place", json!(null), "pieces[1].presence: it does not agree with its `place`"),
        ("/pieces/2/place", json!(null), ""),
        ("/pieces/0/presence", json!("removed"), "pieces[0].presence: it does not agree with its `place`"),
        ("/pieces/1/place", json!(10), "pieces[1].place: `bea` is off the table"),
        ("/pieces/5/place", json!(9), "pieces[5].place: `hut` overlaps `dan`"),
    ] {
        assert_eq!(faults(edited(&[(pointer, value)])).concat(), expected, "{pointer}");
    }
}

#[test]
fn only_a_removed_piece_may_have_lost_everything() {
    let removed = |lost| {
        let edits = [("presence", json!("removed")), ("place", json!(null)), ("lost", json!(lost))];
        let [a, b, c] = edits.map(|(key, value)| (format!("/pieces/3/{key}"), value));
        faults(edited(&[(&a.0, a.1), (&b.0, b.1), (&c.0, c.1)])).concat()
    };
    assert_eq!([4, 5].map(removed), ["", "pieces[3].lost: expected 0 to 4, found 5"]);
}

#[test]
fn stored_piece_on_a_hidden_enemy_opens_as_it_stands() {
    let raid = edited(&[("/pieces/3/place", json!(1))]).unwrap();
    assert_eq!([BEA, DAN].map(|piece| raid.footprint(piece)), [Some(&Cell(1)); 2]);
    assert_eq!(raid.presence(BEA), Presence::Hidden);
}
