use mitraille_core::{Band, Bands, BandsError, Cm, Distance, bands};
use serde_json::{from_value, json};

static MUSKET: Bands<Cm, u8> = bands![20 => 4, 40 => 5, 60 => 6];

fn with_edges(edges: &[u16]) -> Result<Bands<Cm, u8>, BandsError> {
    Bands::new(
        edges.iter().zip(4..).map(|(&edge, value)| Band { up_to: Distance::whole(edge), value }).collect(),
    )
}

#[test]
fn edge_belongs_to_the_nearer_band() {
    let at = |thousandths| MUSKET.at(Distance::from_thousandths(thousandths));
    assert_eq!([0, 20_000, 20_001, 40_000, 40_001, 60_000].map(at), [4, 4, 5, 5, 6, 6].map(Some));
}

#[test]
fn nothing_holds_beyond_the_reach() {
    assert_eq!(MUSKET.reach(), Distance::whole(60));
    assert_eq!(MUSKET.at(Distance::from_thousandths(60_001)), None);
}

#[test]
fn empty_or_unordered_bands_are_refused_in_rust() {
    assert_eq!(with_edges(&[20, 40, 60]).as_ref(), Ok(&MUSKET));
    assert_eq!(with_edges(&[]), Err(BandsError::None));
    assert_eq!(with_edges(&[0, 10]), Err(BandsError::Unordered(0)));
    assert_eq!(with_edges(&[10, 10]), Err(BandsError::Unordered(1)));
    assert_eq!(with_edges(&[10, 30, 20]), Err(BandsError::Unordered(2)));
}

#[test]
fn empty_or_unordered_bands_are_refused_in_a_file() {
    let error = |edges: &[&str]| {
        let bands = edges.iter().map(|edge| json!({ "up_to": edge, "value": 4 })).collect();
        from_value::<Bands<Cm, u8>>(bands).unwrap_err().to_string()
    };
    assert_eq!(error(&[]), "expected at least one band\nfr: il faut au moins une tranche");
    assert!(error(&["0 cm"]).starts_with("band 1 is empty or out of order"));
    assert!(error(&["20 cm", "20"]).starts_with("band 2 is empty or out of order"));
    assert!(error(&["10", "30", "20"]).starts_with("band 3 is empty or out of order"));
}

#[test]
fn bands_are_listed_nearest_first_and_read_back_as_written() {
    let listed = MUSKET.iter().map(|band| (band.up_to.thousandths(), band.value));
    assert_eq!(Vec::from_iter(listed), [(20_000, 4), (40_000, 5), (60_000, 6)]);
    assert_eq!(from_value::<Bands<Cm, u8>>(json!(MUSKET)).unwrap(), MUSKET);
}
