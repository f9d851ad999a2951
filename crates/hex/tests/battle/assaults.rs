//! Assaults on the map: supports, defences, retreats and breakthroughs.

use mitraille_hex::{Bank, Experience, Readiness, rule};

use crate::*;

/// Four elements beat four by 2.
const BY_TWO: &[u8] = &[1, 1, 6, 6, 6, 6, 6, 6];

fn duel() -> Position {
    position([foot(4, 6)], [foot(4, 5)])
}

/// Where `X` stands after `A` has beaten it by 2.
fn pushed(position: &Position, settings: Settings) -> (u8, Cell) {
    position.with(settings).roll(assault(X, &[]), BY_TWO).stands(X)
}

#[test]
fn assault_needs_contact() {
    let refusal = |defender| position([foot(4, 6)], [defender]).with(off()).refusal(assault(X, &[]));
    assert_eq!([refusal(foot(4, 5)), refusal(foot(5, 4))], [None, Some(rule::ASSAULT_ROLL)]);
}

#[test]
fn supported_assault_adds_two_friends_and_uses_their_action() {
    let position = position([foot(4, 6), foot(5, 6), foot(3, 5)], [foot(4, 5)]).active(&[A, B, C]);
    assert_eq!(
        position.with(on!(grouped_activation)).select(A).refusal(assault(X, &[B])),
        Some(rule::SUPPORT)
    );
    let table = position.with(on!(grouped_activation, supported_assaults)).select(A);
    assert_eq!([[B, B], [A, B]].map(|units| table.refusal(assault(X, &units))), [Some(rule::SUPPORT); 2]);
    let table = table.roll(assault(X, &[B, C]), &[[6; 4], [3, 4, 4, 4], [3, 4, 4, 4], [6; 4]].concat());
    assert_eq!(table.stands(X), (3, hex(5, 4)));
    assert_eq!([B, C].map(|unit| table.unit(unit).readiness), [Readiness::Spent; 2]);
}

#[test]
fn supporter_is_of_the_group_and_touches_both_and_no_other_enemy() {
    let refusal = |friend, other_enemy, group: &[PieceId]| {
        let position = position([foot(4, 6), friend], [foot(4, 5), other_enemy]).active(group);
        position.with(on!(grouped_activation, supported_assaults)).select(A).refusal(assault(X, &[B]))
    };
    assert_eq!(refusal(foot(5, 6), foot(7, 6), &[A, B]), None);
    assert_eq!(refusal(foot(5, 6), foot(7, 6), &[A, C]), Some(rule::SUPPORT));
    assert_eq!(refusal(foot(5, 6), foot(6, 6), &[A, B]), Some(rule::SUPPORT_POSITION));
    assert_eq!(refusal(foot(3, 6), foot(7, 6), &[A, B]), Some(rule::SUPPORT_POSITION));
    assert_eq!(refusal(foot(5, 5), foot(7, 6), &[A, B]), Some(rule::SUPPORT_POSITION));
}

#[test]
fn supporter_may_come_up_by_a_basic_move_but_not_a_march() {
    let refusal = |friend| {
        let position = position([foot(4, 6), friend], [foot(4, 5)]).active(&[A, B]);
        let table = position.with(on!(grouped_activation, supported_assaults));
        table.select(B).play(go(5, 6)).play(Action::Done).refusal(assault(X, &[B]))
    };
    assert_eq!([refusal(foot(4, 7)), refusal(foot(3, 7))], [None, Some(rule::SUPPORT)]);
}

#[test]
fn improvised_defences_are_for_a_unit_that_does_nothing() {
    let position = position([foot(4, 6)], [foot(5, 4)]);
    assert_eq!(position.with(off()).refusal(Action::DigIn), Some(rule::DEFENCES));
    let table = position.with(on!(improvised_defences));
    assert_eq!(table.clone().play(go(3, 6)).refusal(Action::DigIn), Some(rule::DEFENCES));
    let table = table.play(Action::DigIn).finish_turn().select(A).roll(activate(0, false), &[1]);
    let has_defences = |action, faces| table.clone().roll(action, faces).unit(A).defences;
    assert!(has_defences(Action::Done, &[]));
    assert!(!has_defences(go(3, 6), &[]) && !has_defences(fire(X), &[6; 4]));
}

#[test]
fn improvised_defences_add_a_die_until_a_retreat() {
    let position = position([foot(4, 6)], [foot(4, 5).defences(true)]);
    let roll = |faces| position.with(on!(improvised_defences)).roll(assault(X, &[]), faces);
    assert_eq!(pushed(&position, off()), (3, hex(5, 4)));
    let held = roll(&[1, 1, 6, 6, 6, 6, 6, 6, 1]);
    assert_eq!((held.stands(X), held.unit(X).defences), ((3, hex(4, 5)), true));
    assert!(!roll(&[1, 1, 6, 6, 6, 6, 6, 6, 6]).unit(X).defences);
}

#[test]
fn stoics_do_not_retreat() {
    let position = position([foot(4, 6)], [foot(4, 5).stoic(true)]);
    assert_eq!([pushed(&position, on!(stoics)), pushed(&position, off())], [(3, hex(4, 5)), (3, hex(5, 4))]);
}

/// The elements that `A` and `X` have left after a tie.
fn tie(ours: Experience, theirs: Experience, settings: Settings) -> [u8; 2] {
    let position = position([foot(4, 6).experience(ours)], [foot(4, 5).experience(theirs)]);
    let table = position.with(settings).roll(assault(X, &[]), &[6; 8]);
    [A, X].map(|unit| table.elements(unit))
}

#[test]
fn veterans_win_ties() {
    let tie = |settings| tie(Experience::Veteran, Experience::Standard, settings);
    assert_eq!([tie(on!(veterans)), tie(off())], [[4, 3], [3, 3]]);
}

#[test]
fn raw_troops_lose_ties() {
    let tie = |settings| tie(Experience::Raw, Experience::Standard, settings);
    assert_eq!([tie(on!(raw_troops)), tie(off())], [[3, 4], [3, 3]]);
}

#[test]
fn retreat_runs_straight_back() {
    let table = duel().with(off()).roll(assault(X, &[]), &[6, 6, 6, 6, 1, 1, 1, 1]);
    assert_eq!(table.track(), ([hex(4, 6), hex(3, 7), hex(3, 8)].into(), rule::RETREAT));
    assert!(table.cites(rule::RETREAT));
}

#[test]
fn retreat_goes_round_lakes_friends_and_zones_of_control() {
    let narrow = |position: Position| position.terrain("~", 5, 4).terrain("~", 4, 4);
    assert_eq!(pushed(&narrow(duel()), off()), (3, hex(5, 5)));
    assert_eq!(pushed(&narrow(position([foot(4, 6)], [foot(4, 5), foot(5, 5)])), off()), (2, hex(4, 5)));
    assert_eq!(pushed(&narrow(position([foot(4, 6), foot(6, 5)], [foot(4, 5)])), off()), (2, hex(4, 5)));
}

#[test]
fn retreat_crosses_a_river_only_by_a_bridge() {
    let position = position([foot(4, 6)], [foot(4, 5).bank(Bank::Right)]).river(5).road().terrain("~", 5, 5);
    assert_eq!(pushed(&position, on!(rivers)), (2, hex(4, 5)));
    assert_eq!(pushed(&position, on!(rivers, roads)), (3, hex(5, 4)));
}

#[test]
fn untried_cavalry_may_counter_charge_as_its_action() {
    let charged = position([foot(4, 6)], [horse(4, 5)]).with(off()).play(assault(X, &[]));
    let faces = &[6, 6, 6, 6, 5, 6, 6];
    let met = charged.clone().roll(Action::CounterCharge, faces);
    assert_eq!((met.elements(X), met.unit(X).readiness), (3, Readiness::Spent));
    assert!(met.cites(rule::COUNTER_CHARGE));
    let stood = charged.roll(Action::Done, faces);
    assert_eq!((stood.elements(X), stood.unit(X).readiness), (2, Readiness::Untried));
    let tried = position([foot(4, 6)], [horse(4, 5).tried(true)]).with(off()).roll(assault(X, &[]), faces);
    assert_eq!(tried.elements(X), 2);
}

#[test]
fn attacker_may_take_only_a_position_that_was_left() {
    let table = duel().with(off()).roll(assault(X, &[]), BY_TWO);
    assert_eq!(table.clone().play(Action::Done).at(A), hex(4, 6));
    let table = table.play(Action::Advance);
    assert!(table.at(A) == hex(4, 5) && table.cites(rule::TAKE_POSITION));
    let table = duel().with(off()).roll(assault(X, &[]), &[1, 6, 6, 6, 6, 6, 6, 6]);
    assert_eq!(table.refusal(Action::Advance), Some(rule::SEQUENCE));
}

/// `A`, of 3 elements, has pushed `X` back to [5, 4] and taken its position.
fn advanced(troop: Troop, settings: Settings) -> Table {
    let attacker = unit(troop, 4, 6).elements_lost(troop.elements() - 3);
    let table = position([attacker], [foot(4, 5), foot(4, 4)]).with(settings);
    table.roll(assault(X, &[]), &[1, 1, 6, 6, 6, 6, 6]).play(Action::Advance)
}

#[test]
fn breakthroughs_are_for_cavalry_and_shock_infantry() {
    let may_go_on = |table: Table| [X, Y].map(|enemy| table.refusal(assault(enemy, &[])).is_none());
    assert_eq!(may_go_on(advanced(Troop::Cavalry, on!(breakthroughs))), [true; 2]);
    assert_eq!(may_go_on(advanced(Troop::ShockInfantry, on!(breakthroughs))), [true; 2]);
    assert_eq!(may_go_on(advanced(Troop::Infantry, on!(breakthroughs))), [false; 2]);
    assert_eq!(may_go_on(advanced(Troop::Cavalry, off())), [false; 2]);
}

#[test]
fn second_assault_is_at_minus_one_and_there_is_no_third() {
    let table = advanced(Troop::Cavalry, on!(breakthroughs)).roll(assault(X, &[]), &[3, 3, 4, 6, 6, 6]);
    assert_eq!(table.stands(X), (2, hex(5, 3)));
    assert!(table.cites(rule::BREAKTHROUGH) && table.cites(rule::BREAKTHROUGH_PENALTY));
    assert_eq!(table.play(Action::Advance).refusal(assault(X, &[])), Some(rule::SEQUENCE));
}

#[test]
fn die_settles_a_fork_in_a_retreat() {
    // It goes back to the north-east, so that [4, 4] is on its left.
    let table = duel().terrain("~", 5, 4).with(off());
    let pushed = |face| table.clone().roll(assault(X, &[]), &[BY_TWO, &[face]].concat()).at(X);
    assert_eq!([3, 4].map(pushed), [hex(4, 4), hex(5, 5)]);
}
