//! Napoleonic formations.

use mitraille_hex::rule;

use crate::*;

fn pivot(to: u8) -> Action {
    Action::Pivot { facing: hour(to) }
}

#[test]
fn front_line_runs_square_to_each_of_twelve_facings() {
    let centre = hex(4, 6);
    for facing in 1..=12 {
        for (neighbour, bearing) in centre.neighbours().into_iter().zip([3, 5, 7, 9, 11, 1]) {
            let is_ahead = matches!((12 + bearing - facing) % 12, 0..=2 | 10 | 11);
            assert_eq!(hour(facing).has_ahead(centre, neighbour), is_ahead, "{bearing} from {facing}");
        }
    }
}

#[test]
fn napoleonic_formations_attack_only_ahead_of_the_front_line() {
    let refusals = |enemy, settings| {
        let table = position([foot(4, 6)], [enemy]).with(settings);
        [fire(X), assault(X, &[])].map(|action| table.refusal(action))
    };
    assert_eq!(refusals(foot(4, 5), on!(napoleonic_formations)), [None; 2]);
    assert_eq!(refusals(foot(5, 6), on!(napoleonic_formations)), [Some(rule::ATTACK_AHEAD); 2]);
    assert_eq!(refusals(foot(5, 6), off()), [None; 2]);
}

#[test]
fn supporter_must_face_the_defender() {
    let refusal = |facing| {
        let position = position([foot(4, 6), foot(3, 5).facing(hour(facing))], [foot(4, 5)]).active(&[A, B]);
        let table = position.with(on!(napoleonic_formations, grouped_activation, supported_assaults));
        table.select(A).refusal(assault(X, &[B]))
    };
    assert_eq!([1, 12].map(refusal), [None, Some(rule::ATTACK_AHEAD)]);
}

#[test]
fn activated_unit_pivots_any_angle_for_one_ud() {
    let position = position([foot(4, 6)], []);
    assert_eq!(position.with(off()).refusal(pivot(6)), Some(rule::TWELVE_FACINGS));
    let table = position.with(on!(napoleonic_formations)).play(pivot(6)).play(go(4, 7));
    assert_eq!(table.refusal(pivot(5)), Some(rule::TURNING));
    assert_eq!(position.token().with(on!(napoleonic_formations)).refusal(pivot(6)), Some(rule::TURNING));
}

#[test]
fn move_that_is_not_ahead_costs_one_more_once() {
    let table = position([horse(4, 6)], []).with(on!(napoleonic_formations));
    assert_eq!(
        [go(6, 2), go(7, 6), go(8, 6)].map(|step| table.refusal(step)),
        [None, None, Some(rule::PROFILES)]
    );
    assert_eq!(table.play(go(5, 3)).refusal(go(6, 3)), Some(rule::TURNING));
}

#[test]
fn hit_from_on_or_behind_the_front_line_is_two_losses() {
    let shot = |facing, settings| {
        position([foot(4, 6)], [foot(4, 5).facing(hour(facing))]).with(settings).roll(fire(X), &[1, 6, 6, 6])
    };
    let hexes = [9, 10, 1].map(|facing| shot(facing, on!(napoleonic_formations)).at(X));
    assert_eq!(hexes, [hex(4, 5), hex(5, 4), hex(5, 4)]);
    assert!(shot(1, on!(napoleonic_formations)).cites(rule::FIRE_REAR));
    assert_eq!(shot(1, off()).at(X), hex(4, 5));
}

#[test]
fn assault_from_the_rear_is_two_better_and_meets_no_counter_charge() {
    let charged =
        |facing| position([foot(4, 6)], [horse(4, 5).facing(hour(facing))]).with(on!(napoleonic_formations));
    assert_eq!(charged(9).play(assault(X, &[])).side(), THEM);
    let table = charged(10).roll(assault(X, &[]), &[5, 6, 6, 6, 6, 6, 6]);
    assert_eq!([A, X].map(|unit| table.elements(unit)), [4, 2]);
    assert!(table.cites(rule::ASSAULT_REAR));
}

#[test]
fn retreat_of_two_hexes_reverses_facing() {
    let shot =
        |faces| position([foot(4, 6)], [foot(4, 5)]).with(on!(napoleonic_formations)).roll(fire(X), faces);
    let (one_hex, two_hexes) = (shot(&[1, 1, 1, 6]), shot(&[1; 4]));
    assert_eq!([one_hex.unit(X).facing, two_hexes.unit(X).facing], [Facing::DOWN, Facing::UP]);
    assert!(two_hexes.cites(rule::ABOUT_FACE));
}

#[test]
fn pivot_is_offered_toward_each_of_the_nearest_enemies() {
    let mut options = Vec::new();
    position([foot(4, 6)], [foot(7, 6), foot(1, 6), foot(4, 2)])
        .with(on!(napoleonic_formations))
        .battle
        .shortlist(&mut options);
    options.retain(|action| matches!(action, Action::Pivot { .. }));
    assert_eq!(options, [3, 9, 6].map(pivot));
}
