//! What an app is told, and what it may ask: pieces, orders in words, drags, fights and the score.

use mitraille_battle::{Arm, Combat, PieceKind, Stance};
use mitraille_core::{Language, UnitId, Vocabulary};

use super::*;

impl Play {
    pub(crate) fn number(&self, name: &str) -> UnitId {
        self.battle.names().find(name).unwrap()
    }

    pub(crate) fn shown(&self, viewer: impl Into<Viewer>, name: &str) -> Option<mitraille_battle::Piece> {
        self.battle.pieces(viewer.into(), Language::English).into_iter().find(|piece| piece.name == name)
    }

    fn drag(&self, name: &str, x: i32, y: i32) -> Result<Action, Rule> {
        self.battle.drag(&[self.number(name)], point(x, y).spot(), None).map_err(|refusal| refusal.rule)
    }
}

#[test]
fn orders_are_read_in_either_language() {
    let play = position([lone(Infantry)]).against([foe(8)]).acting("van", 3);
    let march = Action::Move { units: vec![play.id("a")], parts: vec![advance(2.5), Manoeuvre::Wheel(-30)] };
    for (english, french, action) in [
        ("a advance 2.5, wheel 30 left", "a avancer de 2,5, converser de 30 à gauche", march),
        ("a charge foe", "a charger foe", play.charge("a", "foe")),
        ("a form column", "a se former en colonne", play.form("a", Column)),
        ("a hold", "a ne rien faire", play.hold("a")),
        ("activate van", "activer van", play.activation("van")),
        ("van attack to 90 10", "van attaquer vers 90 10", play.order("van", Order::Attack, &[(90, 10)])),
        ("join a", "rejoindre a", Action::Ride { to: Post::Attached(play.id("a")) }),
        ("follow me", "suivez-moi", Action::FollowMe),
        ("a unlimber", "a dételer", play.form("a", Deployed)),
        ("a fire at foe", "a tirer sur foe", play.fire("a", "foe")),
        (
            "a charge foe left flank",
            "a charger foe flanc gauche",
            Action::Charge { unit: play.id("a"), target: play.id("foe"), face: Face::Left },
        ),
        (
            "Blue base 1 in line at 75 80 facing north, over van",
            "Blue base 1 en ligne en 75 80 face au nord, sur van",
            play.plan("Blue base 1", pose(75, 80, 0), true, &["van"]),
        ),
        ("ride to 80 90", "se rendre en 80 90", ride(80, 90)),
    ] {
        for line in [english, french] {
            assert_eq!(play.battle.read_order(line).as_ref(), Ok(&action), "{line}");
        }
    }
}

#[test]
fn a_drag_goes_as_far_as_the_move_allows_and_onto_an_enemy_is_a_charge() {
    let play = position([lone(Infantry)]).acting("van", 3);
    assert_eq!(play.drag("a", 90, 74), Ok(play.march("a", advance(6))));
    assert_eq!(play.drag("a", 90, 30), Ok(play.march("a", advance(10))));
    let play = position([lone(Infantry)]).against([foe(8)]).acting("van", 3);
    assert_eq!(play.drag("a", 90, 71), Ok(play.charge("a", "foe")));
    assert_eq!(position([lone(Infantry)]).acting("van", 0).drag("a", 90, 74), Err(rule::INITIATIVE_POINTS));
}

#[test]
fn a_drag_goes_round_ground_that_bars_the_way() {
    let works = mitraille_table::Feature::line("works", [point(88, 70), point(92, 70)]);
    let horse = position([lone(Cavalry).formation(MarchColumn)]).with(|it| it.table.terrain.push(works));
    let mut play = horse.acting("van", 3);
    assert_eq!(play.try_move("a", advance(19)), Err(rule::GROUND_KINDS));
    play.act(play.drag("a", 90, 61).unwrap());
    assert!(play.front("a").unwrap().at.is_within(point(90, 61), cm(0.75)), "{:?}", play.front("a"));
}

#[test]
fn a_general_is_dragged_to_ride_and_a_marker_to_be_given_an_arrow() {
    let play = position([lone(Infantry), unit("b", Infantry, 110, 80)]).acting("van", 3);
    assert_eq!(play.drag("van-general", 90, 100), Ok(ride(90, 100)));
    assert_eq!(play.drag("van-general", 110, 80), Ok(Action::Ride { to: Post::Attached(play.id("b")) }));
    assert_eq!(play.drag("van-marker", 90, 20), Err(rule::ORDERS_WRITTEN));
    let play = position([lone(Infantry)]).acting("chief", 3);
    assert_eq!(play.drag("van-marker", 90, 20), Ok(play.order("van", Order::Attack, &[(90, 20)])));
}

#[test]
fn every_unit_of_the_acting_general_has_options_and_not_only_the_next() {
    let play = position([lone(Infantry), unit("b", Cavalry, 110, 80).shaken(true)]).acting("van", 3);
    let mut all = Vec::new();
    play.battle.options(&mut all);
    let rally = Action::Rally { unit: play.id("b") };
    for action in [rally, play.hold("b"), play.form("b", MarchColumn), play.form("a", Square), Action::Done] {
        assert!(all.contains(&action), "{action:?}");
    }
}

#[test]
fn a_volley_names_its_firers_and_its_target_and_a_move_brings_no_fight() {
    let line =
        position([lone(Infantry), unit("b", Infantry, 99, 80)]).against([unit("foe", Infantry, 94, 75)]);
    let play = line.clone().at(Stage::Fire);
    let volley = Action::Fire { units: vec![play.id("a"), play.id("b")], targets: vec![play.id("foe")] };
    let fights = play.battle.forecast(BLUE, &volley).unwrap().fights;
    assert_eq!(
        Vec::from_iter(fights.into_iter().map(|it| it.pieces)),
        [["a", "foe", "b"].map(|it| play.number(it))]
    );

    let play = line.acting("van", 3);
    let forecast = play.battle.forecast(BLUE, &play.march("a", retire(2))).unwrap();
    assert_eq!(forecast.tracks[0].path, [pose(90, 80, 0), pose(90, 82, 0)].map(Stance::from));
    assert_eq!(forecast.fights, []);
}

#[test]
fn any_two_enemies_have_the_situation_that_their_places_give() {
    let ask = |gap, combat| {
        let play = position([lone(Infantry)]).against([foe(gap)]).at(Stage::Fire);
        play.battle
            .situation(Viewer::Umpire, combat, ["foe", "a"].map(|it| play.number(it)))
            .map_err(|it| it.rule)
    };
    let line = || Fighter::new(Infantry, 10).formation(Line).general(true);
    assert_eq!(ask(5, Combat::Fire), Ok(Attack::Fire(Fire::new([line()], line(), cm(5)))));
    assert_eq!(ask(5, Combat::Melee), Ok(Attack::Melee(Melee::new(line().charging(true), line()))));
    assert_eq!(
        [Combat::Fire, Combat::Melee].map(|it| ask(11, it)),
        [Err(rule::FIRE_RANGE), Err(rule::CHARGE_REACH)]
    );
}

#[test]
fn the_enemy_is_told_of_no_order_marker_or_unit_under_a_base() {
    let reserve = DivisionEntry::new("reserve", [recruit("r", Cavalry)]);
    let blue = position([lone(Infantry)]).marching(Order::Attack).and(BLUE, reserve);
    let play = blue.base(BLUE, formed(40, 100, &["reserve"])).acting("van", 3);
    let orders = [BLUE, RED].map(|side| play.shown(side, "a").unwrap().order);
    assert_eq!(orders, [Some(Order::Attack.term()), None]);
    for (name, kind) in [("van-marker", PieceKind::Marker), ("reserve-general", PieceKind::Leader)] {
        assert_eq!([BLUE, RED].map(|side| play.shown(side, name).map(|it| it.kind)), [Some(kind), None]);
    }
    let covers = |side| play.shown(side, "Blue base 1").unwrap().facts.iter().any(|fact| fact.id == "covers");
    assert_eq!([BLUE, RED].map(covers), [true, false]);
    let unit = play.shown(RED, "r").unwrap();
    assert_eq!((unit.arm, unit.pose, unit.formation), (Some(Arm::Horse), None, None));
}

#[test]
fn the_score_counts_strength_lost_and_keeps_a_generals_points_from_the_enemy() {
    let play = position([lone(Infantry).lost(3), unit("b", Infantry, 110, 80)]).acting("van", 4);
    let [own, theirs] = [BLUE, RED].map(|side| play.battle.view(side.into()).scoreboard(Language::English));
    assert_eq!((own.points, theirs.points), (Some(4), None));
    // 35% of 20.
    assert_eq!((own.sides[BLUE].count, own.sides[BLUE].limit), (3, 7));
    assert_eq!(own.sides[BLUE].steps[0].rule, rule::ARMY_DEFEAT);
}

#[test]
fn a_dummys_move_is_foreseen_in_full_wherever_the_enemy_might_be_hiding() {
    let blue = position([lone(Infantry)]).with(|scenario| scenario.sides[BLUE].dummies = 1);
    let red = [unit("picket", Infantry, 170, 5), unit("band", Guerrillas, 10, 5).hidden(true)];
    let both = blue.against(red).chief(RED, |chief| chief.nation = Nation::Spanish);
    // Hidden men are guessed to be on their start line, at y 30, and these bases sweep the whole of it.
    for x in (15..=165).step_by(25) {
        let play = both.clone().base(BLUE, formed(x, 38, &[])).at(Stage::Initiative);
        let tracks = play.battle.forecast(BLUE, &play.march("Blue base 1", advance(15))).unwrap().tracks;
        assert_eq!(tracks[0].path, [pose(x, 38, 0), pose(x, 23, 0)].map(Stance::from));
    }
}
