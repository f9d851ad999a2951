//! The game keeps the laws, has the odds and the rulings that its rules say, and gets the command line.

use mitraille::table::cm::Manoeuvre;
use mitraille::{
    Amendment, Battle, Change, Distance, Document, Game, Language, NoLog, Phrase, PieceId, Presence,
    Procedure, Side, Situation, Stance, UnitId, Viewer,
};
use mitraille_testkit::Laws;
use mitraille_testkit::proptest::prelude::{Strategy, any};
use picket::{Action, Charge, Picket, Scenario, Settings, Skirmish, Volley, rule};

const FUSILIERS: PieceId = PieceId(0);
const JAGERS: PieceId = PieceId(3);

fn the_ford() -> Scenario {
    Document::sample::<Picket>("the-ford").unwrap().read().unwrap()
}

fn advance(unit: PieceId, distance: u16) -> Action {
    Action::Move { unit, parts: vec![Manoeuvre::Advance(Distance::whole(distance))] }
}

#[test]
fn it_keeps_the_laws_and_cites_every_rule() {
    let settings = Settings::default();
    let volleys = (1..=4u8, 0..=25u16, any::<bool>());
    let volleys =
        volleys.prop_map(|(muskets, range, cover)| Volley { muskets, range: Distance::whole(range), cover });
    let mut coverage = Laws::new().situations(&settings, volleys).unwrap();
    let charges = any::<([u8; 2], [bool; 2])>();
    let charges = charges.prop_map(|([attacker, defender], [mounted, cover])| Charge {
        attacker,
        defender,
        mounted,
        cover,
    });
    coverage.merge(&Laws::new().situations(&settings, charges).unwrap());

    let played =
        Laws::new().cases(20).greedy_percent(25).battles::<Skirmish>(&the_ford(), &settings).unwrap();
    coverage.merge(played.coverage());
    assert_eq!(coverage.uncited::<Picket>(), []);
}

#[test]
fn cover_halves_the_chance_of_a_hit() {
    let chance_of_none = |cover| {
        let volley = Volley { muskets: 2, range: Distance::whole(10), cover };
        let odds = volley.check(&Settings::default(), &mut NoLog).unwrap().odds().unwrap();
        odds.chance(|losses| losses.defender == 0).to_string()
    };
    assert_eq!([chance_of_none(false), chance_of_none(true)], ["4/9", "25/36"]);
}

#[test]
fn an_ambush_stops_a_move_3_cm_short() {
    let mut game = Game::<Skirmish>::new(the_ford(), &Settings::default(), 1).unwrap();
    assert_eq!(game.check(Side::First, &advance(FUSILIERS, 11)).unwrap_err().rule, rule::PACE);
    assert_eq!(game.battle().view(Side::First.into()).footprint(JAGERS), None);
    assert!(game.battle().view(Viewer::Umpire).footprint(JAGERS).is_some());

    // From 52 to 42 and to 34, and then toward 29, where the jägers' front is.
    for distance in [10, 8, 4] {
        game.apply(Side::First, &advance(FUSILIERS, distance)).unwrap();
        Side::BOTH.into_iter().for_each(|side| game.apply(side, &Action::Done).unwrap());
    }
    assert_eq!(game.battle().base(FUSILIERS).unwrap().front().at.spot(), [24_000, 32_000]);
    assert_eq!(game.battle().presence(JAGERS), Presence::OnTable);
}

#[test]
fn it_is_played_by_drags_and_orders() {
    let surveyed =
        Laws::new().cases(3).examine_one_in(3).gestures::<Skirmish>(&the_ford(), &Settings::default());
    let surveyed = surveyed.unwrap();
    println!("{surveyed}");
    assert!(surveyed.pieces > 0);
}

#[test]
fn foot_reaches_from_52_to_42() {
    let reach = Skirmish::start(&the_ford(), &Settings::default()).unwrap().reach(FUSILIERS);
    assert_eq!(
        [42_500, 40_000].map(|y| reach.iter().any(|shape| shape.contains([24_000, y]))),
        [true, false]
    );
}

#[test]
fn a_drag_finds_the_manoeuvres() {
    let battle = Skirmish::start(&the_ford(), &Settings::default()).unwrap();
    let order = |piece: u16, to, facing| {
        battle.drag(&[UnitId(piece)], to, facing).unwrap().order(battle.names().voice(Language::English))
    };
    assert_eq!(order(0, [24_000, 45_000], None), "fusiliers advance 7");
    assert_eq!(order(0, [24_000, 5_000], None), "fusiliers advance 10");
    assert_eq!(order(0, [20_000, 52_000], None), "fusiliers slide 4 left");
    // A turn is about the middle of the base, which is 3 cm deep.
    assert_eq!(order(0, [24_000, 57_000], Some(180)), "fusiliers step back 2, turn about");
    // A quarter wheel about the right corner takes the middle of the front 3 cm right and 3 cm up.
    assert_eq!(order(2, [61_000, 49_000], Some(90)), "dragoons slide 6 right, wheel 90 right");
}

#[test]
fn a_drag_goes_round_a_friend_and_onto_an_enemy() {
    let mut game = Game::<Skirmish>::new(the_ford(), &Settings::default(), 1).unwrap();
    let mut put = |piece, at, facing| {
        game.amend(Amendment::of(UnitId(piece), Change::default().pose(Stance::new(at, facing)))).unwrap();
    };
    put(1, [49_000, 43_000], 0);
    put(4, [24_000, 44_000], 180);
    let round = game.battle().drag(&[UnitId(2)], [56_000, 38_000], None).unwrap();
    let end = game.forecast(Side::First, &round).unwrap().tracks[0].path.pop().unwrap();
    assert!(end.at[0].abs_diff(56_000) + end.at[1].abs_diff(38_000) < 500, "{round:?} ends at {end:?}");

    let charge = game.battle().drag(&[FUSILIERS.into()], [24_000, 43_000], None).unwrap();
    assert_eq!(charge, Action::Charge { unit: FUSILIERS, target: PieceId(4) });
    assert_eq!(game.forecast(Side::First, &charge).unwrap().fights[0].pieces, [UnitId(0), UnitId(4)]);
}

#[cfg(feature = "cli")]
#[test]
fn it_has_the_whole_command_line() {
    for (arguments, expected) in [
        ("odds first-volley", "625/1296"),
        ("roll first-volley --dice 6,5,1,6", "le défenseur perd 2"),
        ("rules", "Les fusils portent à 20 cm."),
        ("settings picket", "hits_on = 5"),
        ("play the-ford --players greedy,random --seed 1", "victoire pour Patrol"),
        ("simulate the-ford --games 4 --seed 1 --json", "move.pace"),
        ("show the-ford --svg -", "Alder Wood"),
        ("schema", "picket"),
        ("--help", "Try: picket odds first-volley"),
    ] {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_picket"));
        let output = command.args(["--lang", "fr"]).args(arguments.split(' ')).output().unwrap();
        let printed = String::from_utf8_lossy(&output.stdout);
        assert!(output.status.success() && printed.contains(expected), "{arguments}: {output:?}");
    }
}
