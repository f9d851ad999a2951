//! What each kind of ground does. Blue is at (60, 60), so the middle of a line is at y 61.5, and of guns at 62.25.

use mitraille_battle::{Looks, Pace, Rules, Sight};
use mitraille_principles::{BaseEntry, Cover, Terrain, Troop};

use super::*;

fn blue(troop: Troop) -> UnitEntry {
    let entry = unit("blue", troop, 60, 60);
    if troop == Artillery { entry.formation(Limbered) } else { entry }
}

fn alone(troop: Troop) -> Position {
    position([blue(troop)], [])
}

/// How far blue can go straight ahead, to the half centimetre, and the rule that stops it there.
fn range(mut position: Position) -> (f64, Rule) {
    position.scenario.sides[BLUE].divisions[0].arrow = vec![point(60, 45)];
    let play = position.play();
    let refusal = |halves: u8| play.refusal(play.advance("blue", f64::from(halves) / 2.0));
    (1..).find_map(|halves| Some((f64::from(halves - 1) / 2.0, refusal(halves)?))).unwrap()
}

/// The same for a line of foot, of horse and for limbered guns, which go 10, 25 and 15 cm in the open.
fn ranges(ground: impl Fn(Position) -> Position) -> [f64; 3] {
    [Infantry, Cavalry, Artillery].map(|troop| range(ground(alone(troop))).0)
}

#[test]
fn each_area_has_its_pace_for_each_arm() {
    let through = |kind| ranges(|position| position.across(kind, 0, 100));
    assert_eq!(["field", "hill"].map(through), [[10.0, 25.0, 15.0]; 2]);
    assert_eq!(["rough", "wood", "village"].map(through), [[5.0, 12.5, 7.5]; 3]);
    assert_eq!(through("ford"), [5.0, 12.5, 5.0]);
    // The marsh begins 3 cm from the middle of a line, and 3.75 from that of the guns.
    assert_eq!(ranges(|position| position.across("marsh", 0, 58.5)), [5.0, 10.0, 3.5]);
}

#[test]
fn each_line_takes_its_toll_or_bars_the_way() {
    let over = |kind| ranges(|position| position.crossed_by(kind, 59));
    assert_eq!(over("stream"), [7.5, 22.5, 10.0]);
    assert_eq!(over("wall"), [7.5, 20.0, 3.0]);
    assert_eq!(over("works"), [5.0, 2.0, 3.0]);
    assert_eq!(over("river"), [2.0, 2.0, 3.0]);
    assert_eq!(range(alone(Cavalry).crossed_by("works", 59)).1, GROUND_KINDS);
    let play = alone(Infantry).crossed_by("wall", 59).play();
    assert!(play.reasons(play.advance("blue", 5)).cites(GROUND_KINDS));
}

#[test]
fn a_road_is_quick_even_through_a_wood() {
    let road = |position: Position| position.line("road", [point(60, 100), point(60, 0)]);
    assert_eq!(range(road(alone(Infantry))).0, 15.0);
    assert_eq!(range(road(alone(Infantry).across("wood", 0, 100))).0, 15.0);
}

#[test]
fn a_river_is_crossed_by_a_bridge_a_ford_or_a_road() {
    let river = || alone(Infantry).river(57);
    let over = |kind| range(river().area(kind, [50.0, 70.0], [56.0, 58.0])).0;
    assert_eq!([range(river()).0, over("bridge"), over("ford")], [4.0, 10.0, 8.0]);
    let play = river().line("road", [point(60, 100), point(60, 0)]).play();
    assert_eq!(play.cost(play.advance("blue", 10)), Ok(2), "a road is 4 cm wide, and so a narrow gap");
}

#[test]
fn no_change_of_formation_takes_a_unit_over_a_river() {
    let cost = |y| {
        let play = alone(Infantry).crossed_by("river", y).play();
        play.cost(play.form("blue", Column))
    };
    assert_eq!([62.5, 63.5].map(cost), [Err(GROUND_KINDS), Ok(1)]);
}

#[test]
fn a_base_goes_as_the_worst_of_its_arms() {
    let cost = |troop| {
        let mut position = position([UnitEntry::new("under", troop, 10)], []).crossed_by("wall", 58);
        let base = BaseEntry::new(point(60, 60)).formed(true).divisions(vec!["blues".into()]);
        position.scenario.sides[BLUE].bases.push(base);
        let play = position.play();
        play.cost(Action::Move { units: vec![play.first_base()], parts: vec![Manoeuvre::Advance(cm(12.5))] })
    };
    assert_eq!([Infantry, Cavalry, Artillery].map(cost), [Ok(1), Err(MOVE_RATES), Err(GROUND_KINDS)]);
}

#[test]
fn the_ground_slows_or_bars_a_charge_and_a_road_does_not_lengthen_it() {
    let cost = |gap: f64, kind| {
        let duel = position([blue(Cavalry)], [unit("red", Infantry, 60, 60.0 - gap)]);
        let ends =
            if kind == "road" { [point(60, 100), point(60, 0)] } else { [point(0, 55), point(180, 55)] };
        let play = duel.line(kind, ends).play();
        play.cost(play.charge("blue", "red", Face::Front))
    };
    assert_eq!([cost(20.0, "wall"), cost(20.5, "wall")], [Ok(1), Err(CHARGE_REACH)]);
    assert_eq!([cost(20.0, "works"), cost(26.0, "road")], [Err(GROUND_KINDS), Err(CHARGE_REACH)]);
}

#[test]
fn the_ground_shortens_a_flight_or_makes_an_end_of_it() {
    let charged = |troop| position([blue(troop)], [unit("red", Infantry, 60, 60)]);
    let play = charged(Cavalry).across("rough", 65, 70).at(Stage::Reactions);
    assert_eq!(
        play.after(play.disengage("blue"), &[]).place("blue").distance(point(60, 80))
            / mitraille_table::cm::CM,
        0
    );
    // Foot tests on 10 and limbered guns on 6, so each retires.
    let retired = |troop, roll| {
        let play = charged(troop).crossed_by("wall", 70).at(Stage::Reactions);
        play.after(play.react("blue", Reaction::Stand), &[roll]).presence("blue")
    };
    assert_eq!([retired(Infantry, 15), retired(Artillery, 11)], [Presence::OnTable, Presence::Removed]);
}

/// Blue's guns, and a red line that covers y 37 to 40.
fn cannonade() -> Position {
    position([unit("blue", Artillery, 60, 60)], [unit("red", Infantry, 60, 40)])
}

fn sees(position: Position) -> bool {
    let play = position.at(Stage::Fire);
    play.battle.sees(play.id("blue"), play.id("red")).unwrap()
}

#[test]
fn a_hill_hides_what_is_behind_it_and_a_crest_the_reverse_slope() {
    assert_eq!(["field", "hill"].map(|kind| sees(cannonade().across(kind, 48, 52))), [true, false]);
    let on_the_hill = || cannonade().across("hill", 30, 52);
    assert!(sees(on_the_hill()));
    assert_eq!([41, 46].map(|y| sees(on_the_hill().crossed_by("crest", y))), [true, false]);
}

fn fire_cover(position: Position) -> Vec<i32> {
    let play = position.at(Stage::Fire);
    play.reasons(play.fire(&["blue"], &["red"])).changes(UNIT_COVER)
}

#[test]
fn a_line_covers_those_who_hold_it_from_the_front_alone() {
    let behind = |kind, y| fire_cover(cannonade().crossed_by(kind, y));
    assert_eq!(["crest", "wall", "works"].map(|kind| behind(kind, 41)), [[-1], [-1], [-2]]);
    assert_eq!([behind("stream", 41), behind("wall", 42), behind("wall", 36)], [[0; 0]; 3]);
}

/// The columns of blue and of red, whose fronts meet at y 60. On the plain each reads the third.
fn columns(ground: impl FnOnce(Position) -> Position) -> Vec<i32> {
    ground(position([blue(Infantry)], [unit("red", Infantry, 60, 60)])).at(Stage::Melee).columns("blue")
}

#[test]
fn higher_ground_gains_a_column_in_melee() {
    assert_eq!(columns(|position| position.across("hill", 40, 60)), [3, 4]);
    assert_eq!(columns(|position| position.across("hill", 40, 80)), [3, 3]);
    assert_eq!(columns(|position| position.across("hill", 40, 80).crossed_by("crest", 64)), [4, 3]);
}

#[test]
fn works_cover_their_defenders_and_not_the_unit_that_charges_them() {
    let mut play = position([unit("blue", Infantry, 60, 65)], [unit("red", Infantry, 60, 60)])
        .crossed_by("works", 60)
        .play();
    play.act(play.charge("blue", "red", Face::Front), &[]);
    play.end_bound();
    play.act(play.react("red", Reaction::Stand), &[11]);
    assert!(!play.is("red", Flag::Shaken), "the cover adds 1 to its 10");
    play.act(Action::Done, &[]);
    assert_eq!(play.columns("red"), [2, 3], "the third, and 1 for the charge, less 2");
}

#[test]
fn a_kind_that_the_settings_add_does_what_its_row_says() {
    let mut vineyard = Terrain::new(Looks::Field, Cover::Heavy, Cover::Light);
    (vineyard.foot, vineyard.horse, vineyard.guns) = (Pace::Slow, Pace::VerySlow, Pace::Barred);
    vineyard.sight = Sight::Blocks;
    let planted = |position: Position, top: f64, bottom: f64| {
        let position =
            position.under(|settings| settings.ground = settings.ground.clone().with("vineyard", vineyard));
        position.across("vineyard", top, bottom)
    };
    assert_eq!(ranges(|position| planted(position, 0.0, 58.5)), [6.5, 10.0, 3.5]);
    assert!(!sees(planted(cannonade(), 49.0, 50.0)));
    assert_eq!(fire_cover(planted(cannonade(), 30.0, 50.0)), [-2]);
    assert_eq!(columns(|position| planted(position, 40.0, 60.0)), [2, 3]);
}
