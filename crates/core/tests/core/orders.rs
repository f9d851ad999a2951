//! Orders in words, and places named by the terrain.

use mitraille_core::Language::{English, French};
use mitraille_core::{
    Cm, Describe, Distance, Faults, Hearing, Landmark, LengthUnit, Names, Phrase, Speech, UnitId, Value,
    continuations, phrases, read_order, say,
};

#[derive(Clone, Copy, Debug, PartialEq)]
struct Unit(u16);

impl Phrase for Unit {
    fn say(&self, speech: &mut Speech<'_>, _: &str) {
        speech.name(UnitId(self.0));
    }

    fn hear(hearing: &Hearing<'_>, at: usize, _: &str) -> Vec<(Self, usize)> {
        hearing.members(at, false).into_iter().map(|(unit, end)| (Self(unit.0), end)).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Place([i32; 2]);

impl Phrase for Place {
    fn say(&self, speech: &mut Speech<'_>, _: &str) {
        speech.place(self.0);
    }

    fn hear(hearing: &Hearing<'_>, at: usize, _: &str) -> Vec<(Self, usize)> {
        hearing.places(at).into_iter().map(|(spot, end)| (Self(spot), end)).collect()
    }
}

#[derive(Clone, Debug, PartialEq)]
enum Order {
    March { units: Vec<Unit>, by: Distance<Cm>, wheel: i16 },
    Go { unit: Unit, to: Place },
    Done,
}

phrases! {
    Order;
    March { units, by, wheel } => "{units}: march {by}[, wheel {wheel}]", "{units} : marcher de? {by}[, converser de? {wheel}]";
    Go { unit, to } => "{unit}: go/ride to? {to}", "{unit} : aller en/à? {to}";
    Done {} => "done", "terminer";
}

const IDS: [&str; 9] =
    ["50th", "hussars-a", "hussars-b", "Vieille Garde", "Légère", "done", "and", "a \"b\", c", "50TH"];

fn names() -> Names {
    let mut names = Names::default();
    IDS.iter().for_each(|id| _ = names.enrol_group(id, "id", &mut Faults::default()));
    let mill = Landmark { name: "Old Mill".into(), at: [20_000, 30_000], radius: 2000, unit: Cm::SYMBOL };
    names.complete(0..0, vec![mill]);
    names
}

fn march(units: &[u16], thousandths: i32, wheel: i16) -> Order {
    Order::March {
        units: units.iter().copied().map(Unit).collect(),
        by: Distance::from_thousandths(thousandths),
        wheel,
    }
}

#[test]
fn an_order_reads_back_whatever_its_pieces_are_called() {
    let names = names();
    for (one, other) in (0..9).flat_map(|one| (0..9).map(move |other| (one, other))) {
        for order in [march(&[one, other], 2505, -30), Order::Go { unit: Unit(one), to: Place([1500, -2]) }] {
            for language in [English, French] {
                assert_eq!(read_order(&order.order(names.voice(language)), &names), Ok(order.clone()));
            }
        }
    }
    assert_eq!(
        march(&[0, 3], 2500, -30).order(names.voice(English)),
        "50th, \"Vieille Garde\" march 2.5, wheel 30 left"
    );
    assert_eq!(
        march(&[4], 2500, 30).text(names.voice(French)),
        "Légère : marcher de 2,5 cm, converser de 30° à droite"
    );
}

#[test]
fn an_order_is_read_as_people_type_it() {
    let go = |to| Order::Go { unit: Unit(0), to: Place(to) };
    for (typed, meant) in [
        ("  DONE.\r\n", Order::Done),
        ("vieille garde marchez 2,5cm converser gauche 30°", march(&[3], 2500, -30)),
        ("leg and Hussars B: MARCH 3", march(&[4, 2], 3000, 0)),
        ("#1 march 1", march(&[1], 1000, 0)),
        ("50th ride [3,4]", go([3000, 4000])),
        ("50th go to 3,5 4,25", go([3500, 4250])),
        ("50th aller a (3,5; 4)", go([3500, 4000])),
        ("50th go to old mill", go([20_000, 30_000])),
    ] {
        assert_eq!(read_order(typed, &names()), Ok(meant), "{typed}");
    }
}

#[test]
fn an_order_that_cannot_be_read_says_what_was_expected_there() {
    let why = |typed: &str, language| read_order::<Order>(typed, &names()).unwrap_err().text(language);
    assert_eq!(why("50th fly 3", English), "at `fly`, expected `march` or `go`");
    assert_eq!(why("50th voler 3", French), "à `voler`, il faut `marcher` ou `aller`");
    assert_eq!(why("50th march", English), "the order stops short: expected a number such as 2.5");
    assert_eq!(why("hus march 1", English), "`hus` could be `hussars-a` or `hussars-b`");
    assert_eq!(why("50th go to [1,5,2]", English), "at `[1,5,2]`, expected a place such as [12, 5]");
    assert_eq!(why("guns march 1", English), "at `guns`, expected the name of a piece or `done`");
    assert_eq!(why(&"é".repeat(60_000), English), "at `…`, expected the end of the order");
    for odd in [
        "",
        "\"",
        "50th march 99999999999",
        "50th march -1",
        "50th march 1, wheel 181 left",
        "50th go [",
        "\u{0}",
    ] {
        assert!(read_order::<Order>(odd, &names()).is_err(), "{odd}");
    }
}

#[test]
fn an_order_is_completed_word_by_word() {
    assert_eq!(continuations::<Order>("50th ", &names(), French), ["marcher", "aller"]);
    assert_eq!(continuations::<Order>("50th go to ", &names(), English), ["Old Mill"]);
}

#[test]
fn a_place_is_named_by_the_nearest_feature() {
    let names = names();
    let told = |at| {
        [English, French]
            .map(|it| say!("now at {at}", "désormais en {at}", at = Value::Spot(at)).text(names.voice(it)))
    };
    assert_eq!(told([21_000, 30_000]), ["now at Old Mill", "désormais à Old Mill"]);
    assert_eq!(
        told([23_000, 26_000]),
        ["now at 5 cm north-east of Old Mill", "désormais à 5 cm au nord-est de Old Mill"]
    );
    assert_eq!(told([10_000, 30_000])[1], "désormais à 10 cm à l'ouest de Old Mill");
    assert_eq!(
        [[20_000, 45_000], [25_000, 45_000]].map(|to| names.toward([20_000, 50_000], to)),
        [Some("Old Mill"), None]
    );
}
