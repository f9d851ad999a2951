use mitraille_core::{Chart, Die, Faults, Given, NoLog};

use crate::fixtures::{FIRE, RED};

fn chart() -> Chart<u8> {
    Chart::new([Die::D4, Die::D8], [(3, [0, 1]), (5, [2, 3]), (9, [4, 5])])
}

fn faults(chart: &Chart<u8>) -> Vec<String> {
    let mut faults = Faults::default();
    chart.validate("fire", &mut faults);
    faults.iter().map(|fault| fault.field.clone()).collect()
}

#[test]
fn a_row_runs_from_its_score_to_the_next_and_the_ends_are_open() {
    assert_eq!([i32::MIN, 4, 5, 8, 9, i32::MAX].map(|score| chart().read(score, 0)), [0, 0, 2, 2, 4, 4]);
}

#[test]
fn the_last_column_serves_for_those_past_it() {
    assert_eq!([0, 1, 2].map(|column| chart().read(5, column)), [2, 3, 3]);
    assert_eq!(
        [0, 1, 2, 3].map(|column| chart().has_column("column", column).is_ok()),
        [false, true, true, false]
    );
}

#[test]
fn its_dice_are_rolled_in_order_and_added() {
    let mut dice = Given::new(&[4, 8]);
    assert_eq!(chart().roll(FIRE, RED, &mut dice, &mut NoLog), 12);
    assert_eq!(dice.finish(), Ok(()));
}

#[test]
fn every_fault_is_named_by_its_field() {
    assert_eq!(faults(&chart()), [""; 0]);
    let ragged = Chart::new([], [(3, vec![0, 1]), (3, vec![2, 3]), (9, vec![4])]);
    assert_eq!(faults(&ragged), ["fire.dice", "fire.rows[1].from", "fire.rows[2].results"]);
}

#[test]
fn an_empty_chart_is_faulty_and_can_still_be_read() {
    let empty = Chart::<u8>::new::<[u8; 0]>([Die::D6], []);
    assert_eq!((faults(&empty), empty.read(3, 1)), (vec!["fire.rows".into()], 0));
}

#[test]
fn results_are_listed_row_by_row() {
    assert_eq!(Vec::from_iter(chart().results()), [0, 1, 2, 3, 4, 5]);
}

#[test]
fn chart_has_one_to_six_dice_and_at_least_one_column() {
    assert_eq!(faults(&Chart::new([Die::D6; 6], [(1, [0])])), [""; 0]);
    assert_eq!(faults(&Chart::new([Die::D6; 7], [(1, [])])), ["fire.dice", "fire.rows[0].results"]);
}

#[test]
fn mean_is_that_of_every_roll_read_in_turn() {
    let chart = chart();
    for (bonus, column) in [(-20, 0), (-2, 1), (0, 0), (3, 1), (20, 5)] {
        let rolls = (1..=4).flat_map(|small| (1..=8).map(move |large| small + large));
        let sum: f64 = rolls.map(|roll| f64::from(chart.read(roll + bonus, column))).sum();
        assert!((chart.mean(bonus, column, f64::from) - sum / 32.0).abs() < 1e-9, "{bonus}");
    }
}

#[test]
fn mean_of_a_lead_is_that_of_every_pair_of_rolls() {
    let chart = Chart::new([Die::D6], [(0, [1u8]), (1, [2]), (3, [7])]);
    let value = |standing, result| f64::from(result) * [-3.0, 0.5, 1.0][(standing as i32 + 1) as usize];
    for bonus in -7..=7 {
        let leads = (1..=6).flat_map(|first| (1..=6).map(move |second: i32| first + bonus - second));
        let sum: f64 = leads.map(|lead| value(lead.cmp(&0), chart.read(lead.abs(), 0))).sum();
        assert!((chart.mean_of_lead(bonus, 0, value) - sum / 36.0).abs() < 1e-9, "{bonus}");
    }
}
