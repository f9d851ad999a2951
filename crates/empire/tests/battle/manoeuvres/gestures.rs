//! What an app sees and does: pieces, options, orders in words, drags and forecasts.

use mitraille_battle::{Arm, Combat, PieceKind, Stance};
use mitraille_core::Term;
use mitraille_empire::Attack;

use super::*;

impl Play {
    fn drag(&self, names: &str, x: f64, y: f64) -> Result<Action, Rule> {
        let pieces = Vec::from_iter(names.split(", ").map(|name| self.number(name)));
        self.battle.drag(&pieces, point(x, y).spot(), None).map_err(|refusal| refusal.rule)
    }

    fn all_options(&self) -> Vec<Action> {
        let mut options = Vec::new();
        self.battle.options(&mut options);
        options
    }

    /// Who is in each fight that `action` would bring.
    fn fighters(&self, action: &Action) -> Vec<Vec<UnitId>> {
        self.battle
            .forecast(self.side(), action)
            .unwrap()
            .fights
            .into_iter()
            .map(|fight| fight.pieces)
            .collect()
    }
}

fn pair() -> Position {
    position([lone(Infantry), unit("b", Infantry, 22, 20)])
}

#[test]
fn a_unit_and_its_general_are_pieces() {
    let play = position([lone(Cavalry).formation(Column).disordered(true)]).attacking();
    let (a, general) = (play.card(RED, "a"), play.card(RED, "van-general"));
    assert_eq!((a.arm, a.shaken), (Some(Arm::Horse), true));
    assert_eq!(
        [a.formation, a.order, a.condition].map(|word| word.map(Term::id)),
        ["column", "attack", "disordered"].map(Some)
    );
    assert_eq!((general.kind, general.pose), (PieceKind::Leader, Some(Stance::new([20_000, 20_600], 0))));
}

#[test]
fn the_enemy_s_pieces_show_no_order_that_is_face_down_and_no_arrival() {
    let wing = DivisionEntry::new("wing", [UnitEntry::new("late", Infantry)]).flank_march(Flank::Left);
    let play = pair().and(BLUE, wing).start();
    for name in ["wing", "late"] {
        let known = |viewer: Side| {
            let card = play.card(viewer, name);
            (card.order.is_some(), card.facts.iter().any(|fact| fact.id == "arrival"))
        };
        assert_eq!([known(BLUE), known(RED)], [(true, true), (false, false)]);
    }
}

#[test]
fn every_unit_of_the_division_has_its_options() {
    let play = pair().against([unit("foe", Infantry, 22, 18)]).free();
    let options = play.all_options();
    let wanted = [
        play.fire("b", "foe"),
        play.charge("b", "foe"),
        play.march("b", &[form(Square)]),
        play.hold("b"),
        play.transfer("b"),
        Action::Gift,
        Action::Done,
    ];
    for action in wanted {
        assert!(options.contains(&action), "{action:?}");
    }
}

#[test]
fn orders_are_read_in_both_languages() {
    let play = pair().free();
    for (english, french, action) in [
        (
            "a advance 1.5, form column",
            "a avancer 1,5, passer en colonne",
            play.march("a", &[advance(1.5), form(Column)]),
        ),
        ("b square", "b former le carré", play.march("b", &[form(Square)])),
        ("a shoot pick", "a tirer sur picket", play.fire("a", "picket")),
        ("a rally", "a se rallier", play.rally("a", Harm::Disorder)),
        ("activate van", "activer van", play.activation("van")),
        ("van attack", "van attaquer", Action::Order { command: play.command("van"), order: Order::Attack }),
        ("general to b", "général vers b", play.transfer("b")),
        ("gift", "don", Action::Gift),
    ] {
        for line in [english, french] {
            assert_eq!(play.battle.read_order(line).ok().as_ref(), Some(&action), "{line}");
        }
    }
}

#[test]
fn a_drag_goes_as_far_as_the_move_allows() {
    let play = pair().free();
    assert_eq!(play.drag("a", 20.0, 17.0), Ok(play.march("a", &[advance(3)])));
    assert_eq!(play.drag("a, b", 20.0, 5.0), Ok(play.march("a, b", &[advance(4)])));
    assert_eq!(pair().acting(Order::FollowMe, 0).drag("a", 20.0, 17.0), Err(rule::COMMAND_POINTS));
}

#[test]
fn a_column_that_is_dragged_far_makes_an_operational_move() {
    let play = position([lone(Infantry).formation(Column)]).free();
    assert_eq!(play.drag("a", 20.0, 10.0), Ok(play.operational("a", &[advance(10)])));
}

#[test]
fn a_drag_goes_round_a_lake() {
    let mut play =
        position([lone(Cavalry).formation(Column)]).patch("lake", point(19, 17), point(21, 18)).free();
    play.act(play.drag("a", 20.0, 14.0).unwrap());
    assert!(play.front("a").at.is_within(point(20, 14), ud(0.25)));
}

#[test]
fn a_unit_under_attack_is_dragged_its_full_move_at_least() {
    let mut play = position([lone(Infantry)]).against([foe(10)]).attacking();
    play.act(play.drag("a", 20.0, 19.0).unwrap());
    assert!(play.front("a").at.y < point(20, 16.6).y);
}

#[test]
fn dropped_on_an_enemy_it_charges_and_its_fight_is_foreseen() {
    let mut play = position([lone(Cavalry)]).against([foe(3)]).attacking();
    let (charge, both) = (play.charge("a", "foe"), vec![play.number("a"), play.number("foe")]);
    assert_eq!(
        (play.drag("a", 20.0, 16.5), play.fighters(&charge)),
        (Ok(charge.clone()), vec![both.clone()])
    );
    let shock = play.battle.situation(BLUE.into(), Combat::Melee, [both[0], both[1]]).ok();
    assert!(shock.is_some() && shock == play.battle.preview(&charge));
    play.act(charge);
    assert_eq!(play.fighters(&Action::Fight { unit: play.id("a") }), [both]);
}

#[test]
fn two_enemies_have_a_situation_before_either_acts() {
    let play = position([lone(Infantry)]).against([foe(1.5), unit("far", Cavalry, 5, 2)]).start();
    let between =
        |combat, unit| play.battle.situation(BLUE.into(), combat, [play.number(unit), play.number("a")]);
    assert!(matches!(between(Combat::Fire, "foe"), Ok(Attack::Fire(fire)) if fire.distance == ud(1.5)));
    assert!(
        matches!(between(Combat::Melee, "foe"), Ok(Attack::Shock(shock)) if shock.order == Order::Engage)
    );
    assert_eq!(between(Combat::Melee, "far").unwrap_err().rule, rule::SHOCK_CHARGE);
}

#[test]
fn a_general_is_dragged_to_a_unit_and_seen_to_ride_there() {
    let mut play = pair().free();
    assert_eq!(play.drag("van-general", 23.0, 21.0), Ok(play.transfer("b")));
    play.act(play.transfer("b"));
    let event = &play.told.events()[0];
    let trail = &event.trails(&play.battle)[0];
    assert_eq!(trail.piece, play.number("van-general"));
    assert_eq!(trail.path, [20_000, 22_000].map(|x| Stance::new([x, 20_600], 0)));
    assert_eq!(serde_json::to_value(event.told()).unwrap()["event"], "general");
}

#[test]
fn a_rank_is_deployed_by_dragging_its_first_unit() {
    let mut play = position(["a", "b"].map(|id| UnitEntry::new(id, Infantry))).start();
    play.act(play.drag("a, b", 10.0, 25.0).unwrap());
    assert_eq!((play.front("a"), play.front("b")), (pose(10, 25, 0), pose(12, 25, 0)));
}

#[test]
fn charged_skirmishers_are_dragged_back() {
    let mut play = position([lone(Infantry)]).against([unit("foe", Skirmishers, 20, 18)]).attacking();
    play.act(play.charge("a", "foe"));
    assert_eq!(play.drag("foe", 20.0, 16.0), Ok(Action::FallBack { unit: play.id("foe"), distance: ud(2) }));
}
