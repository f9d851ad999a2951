use mitraille_core::Probability;
use serde_json::json;

fn chance(ways: u64, out_of: u64) -> Probability {
    Probability::new(ways, out_of).unwrap()
}

#[test]
fn chance_is_from_zero_to_one() {
    assert_eq!((chance(0, 5), chance(5, 5)), (Probability::ZERO, Probability::ONE));
    assert_eq!([Probability::new(7, 6), Probability::new(0, 0)], [None, None]);
}

#[test]
fn it_is_written_in_lowest_terms() {
    assert_eq!(chance(22, 72).to_string(), "11/36");
    assert_eq!(format!("{:?}", chance(2, 8)), "1/4");
    assert_eq!(json!([chance(0, 6), chance(3, 6), chance(6, 6)]), json!(["0", "1/2", "1"]));
}

#[test]
fn sums_and_products_are_exact() {
    assert_eq!(chance(1, 6) + chance(1, 10), chance(4, 15));
    assert_eq!(chance(2, 3) * chance(3, 8), chance(1, 4));
    assert_eq!(chance(2, 3) * Probability::ZERO, Probability::ZERO);
    assert_eq!((0..10).map(|_| chance(1, 10)).sum::<Probability>(), Probability::ONE);
}

#[test]
fn order_is_finer_than_a_float() {
    assert!(chance(5, 36) < chance(1, 6));
    assert!(chance(1, 2) > chance(4, 9) && chance(2, 3) < chance(5, 7) && chance(1, 7) < chance(1, 6));
    assert!(chance(u64::MAX - 2, u64::MAX - 1) < chance(u64::MAX - 1, u64::MAX));
}

#[test]
fn float_is_right_even_when_the_terms_overflow_one() {
    assert_eq!([chance(0, 1), chance(3, 8), chance(1, 1)].map(|chance| chance.to_f64()), [0.0, 0.375, 1.0]);
    let long = (0..200).fold(Probability::ONE, |product, _| product * chance(99, 100));
    assert!((long.to_f64() - 0.99f64.powi(200)).abs() < 1e-12);
}
