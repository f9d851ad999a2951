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
fn bands_must_be_there_and_each_reach_further() {
    assert_eq!(with_edges(&[20, 40, 60]).as_ref(), Ok(&MUSKET));
    assert_eq!(with_edges(&[]), Err(BandsError::None));
    assert_eq!(with_edges(&[0, 10]), Err(BandsError::Unordered(0)));
    assert_eq!(with_edges(&[10, 10]), Err(BandsError::Unordered(1)));
    assert_eq!(with_edges(&[10, 30, 20]), Err(BandsError::Unordered(2)));
}

#[test]
fn bands_from_a_file_are_checked_too() {
    assert_eq!(from_value::<Bands<Cm, u8>>(json!(MUSKET)).unwrap(), MUSKET);
    let unordered = json!([{ "up_to": "20 cm", "value": 4 }, { "up_to": 10, "value": 5 }]);
    assert!(from_value::<Bands<Cm, u8>>(unordered).unwrap_err().to_string().starts_with("band 2 "));
}
