//! What an app is shown: pieces and the score.

use mitraille_battle::{Arm, Piece, PieceKind, Stance};
use mitraille_core::Language;
use mitraille_hex::rule;

use crate::*;

fn facts(piece: &Piece) -> Vec<String> {
    piece.facts.iter().map(|fact| format!("{}: {}", fact.label, fact.value)).collect()
}

#[test]
fn unit_and_leader_stand_in_their_hex_with_their_facts() {
    let position = position([horse(4, 6).facing(hour(2))], []).leader(US, Leader::attached(2, "a"));
    let pieces = position.with(on!(renowned_leaders)).battle.pieces(US.into(), Language::English);
    let (unit, leader) = (&pieces[0], &pieces[10]);
    assert_eq!(
        (unit.arm, unit.pose, unit.can_act),
        (Some(Arm::Horse), Some(Stance::new([4500, 5773], 60)), Some(true))
    );
    assert_eq!([unit.condition, unit.formation].map(|word| word.unwrap().id()), ["active", "formed"]);
    assert!(facts(unit).contains(&"leader: leader-0".into()));
    assert_eq!(
        (leader.kind, leader.pose, leader.can_act),
        (PieceKind::Leader, Some(Stance::new([4500, 5773], 0)), Some(false))
    );
    assert_eq!(facts(leader), ["rating: 2", "condition: attached", "with: a", "hex: [4, 6]"]);
}

#[test]
fn enemy_is_not_shown_where_a_unit_has_deployed_in_secret() {
    let position = position([waiting(Troop::Infantry), waiting(Troop::Infantry)], []).start(Start::default());
    let table = Position(position.0.hidden_deployment(true)).with(off()).play(deploy(A, 0, 10));
    let [ours, theirs] = [US, THEM].map(|side| table.battle.pieces(side.into(), Language::English).remove(0));
    assert_eq!((ours.pose, ours.hidden), (Some(Stance::new([500, 9237], 30)), true));
    assert_eq!((theirs.pose, theirs.outline), (None, None));
}

#[test]
fn score_counts_the_elements_lost_in_the_battle_and_the_enemys_objectives() {
    let mut position = position([foot(4, 6)], [foot(4, 5).elements_lost(1)]);
    position.0.objectives = [hex(4, 6)].into();
    let table = position.with(off()).roll(fire(X), &[1, 6, 6, 6]);
    let board = table.view().scoreboard(Language::English);
    let theirs = &board.sides[THEM];
    // They began with 15 elements, of which 40% is 6.
    assert_eq!((board.points, theirs.count, theirs.limit), (Some(3), 3, 6));
    let steps = Vec::from_iter(theirs.steps.iter().map(|step| (step.rule, step.piece, step.change)));
    assert_eq!(steps, [(rule::VICTORY, Some(X.into()), 1), (rule::OBJECTIVE, None, 2)]);
}
