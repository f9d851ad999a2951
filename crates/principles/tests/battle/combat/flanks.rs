//! The protection of flanks. Red's line `A` covers x 55.5 to 64.5 and y 47 to 50, and its left flank is at x 64.5.

use mitraille_battle::Battle;

use super::*;

fn target() -> UnitEntry {
    unit("A", Infantry, 60, 50)
}

/// Level with `A`, across a `gap` from its left flank.
fn beside(gap: f64) -> UnitEntry {
    unit("B", Infantry, 69.0 + gap, 50)
}

/// In echelon, a `gap` behind that flank.
fn behind(gap: f64) -> UnitEntry {
    unit("C", Infantry, 69, 47.0 - gap)
}

/// Horse ahead of the flank, just outside the frontal zone.
fn from_ahead(friends: impl IntoIterator<Item = UnitEntry>) -> Position {
    position([unit("horse", Cavalry, 69.5, 62)], [target()].into_iter().chain(friends))
}

/// Horse that faces the flank squarely.
fn from_the_side(friends: impl IntoIterator<Item = UnitEntry>) -> Position {
    position([unit("horse", Cavalry, 78, 51.5).facing(LEFT)], [target()].into_iter().chain(friends))
}

fn flank_charge(play: &Play) -> Action {
    play.charge("horse", "A", Face::Left)
}

/// What the charge costs once red's order is known.
#[track_caller]
fn cost(position: Position) -> Result<u8, Rule> {
    let play = position.known().play();
    play.cost(flank_charge(&play))
}

#[test]
fn case_a_no_flank_is_charged_from_the_frontal_zone() {
    let horse_at = |x| position([unit("horse", Cavalry, x, 62)], [target()]);
    assert_eq!(cost(horse_at(60.0)), Err(FLANK_FRONT_ZONE));
    assert_eq!(cost(horse_at(68.9)), Err(FLANK_FRONT_ZONE), "a corner in the zone is enough");
    assert_eq!(cost(horse_at(69.0)), Ok(1));
    let play = horse_at(60.0).play();
    assert_eq!(play.cost(play.charge("horse", "A", Face::Front)), Ok(1));
    assert_eq!(play.cost(play.charge("horse", "A", Face::Rear)), Err(CHARGE_REACH));
}

#[test]
fn case_b_i_either_friend_within_5_cm_protects() {
    for (b, c) in [(4.0, 4.0), (4.0, 6.0), (9.0, 4.0)] {
        assert_eq!(cost(from_ahead([beside(b), behind(c)])), Err(FLANK_PROTECTED), "{b}, {c}");
    }
}

#[test]
fn case_b_ii_an_open_flank_costs_1_more_through_a_gap_under_9_cm() {
    let gap = |gap| from_ahead([beside(gap), behind(6.0)]);
    assert_eq!([5.1, 8.9, 9.0].map(|width| cost(gap(width))), [Ok(2), Ok(2), Ok(1)]);
    let play = gap(8.9).play();
    let reasons = play.reasons(flank_charge(&play));
    assert_eq!(reasons.changes(MOVE_NARROW_GAP), [1]);
    assert!(reasons.cites(MOVE_FRONTAGE));
    let play = gap(8.9).with_points(1);
    assert_eq!(play.refusal(flank_charge(&play)), Some(MOVE_NARROW_GAP));
}

#[test]
fn case_b_ii_a_column_needs_only_its_own_front() {
    let column = unit("horse", Infantry, 67.5, 58).formation(Column);
    assert_eq!(cost(position([column], [target(), beside(6.0)])), Ok(1));
}

#[test]
fn a_gap_on_the_way_to_a_flank_costs_the_same() {
    let ahead_of_the_line =
        |x| position([unit("horse", Cavalry, 69, 66)], [target(), unit("B", Infantry, x, 59.1)]);
    assert_eq!([74.5, 79.0].map(|x| cost(ahead_of_the_line(x))), [Ok(2), Ok(1)]);
}

#[test]
fn case_c_exactly_5_cm_protects_and_any_more_does_not() {
    assert_eq!(cost(from_the_side([behind(5.0)])), Err(FLANK_PROTECTED));
    assert_eq!(cost(from_the_side([behind(5.001)])), Ok(1));
    assert_eq!(cost(from_ahead([beside(5.0)])), Err(FLANK_PROTECTED));
    assert_eq!(cost(from_ahead([beside(5.001)])), Ok(2));
}

#[test]
fn case_d_a_friend_that_must_press_on_protects_nothing() {
    let under = |order| from_ahead([beside(4.0)]).order(RED, order);
    assert_eq!(cost(under(Order::Engage)), Err(FLANK_PROTECTED));
    let play = under(Order::Attack).known().play();
    assert_eq!(play.cost(flank_charge(&play)), Ok(2));
    assert!(play.reasons(flank_charge(&play)).cites(FLANK_ATTACK_ORDER));
}

#[test]
fn a_friend_under_attack_protects_a_flank_that_lies_straight_ahead_of_it() {
    assert_eq!(cost(from_the_side([behind(4.0)]).order(RED, Order::Attack)), Err(FLANK_PROTECTED));
}

#[test]
fn a_charge_balks_at_a_protector_whose_order_was_secret() {
    let mut play = from_ahead([beside(4.0)]).play();
    assert_eq!(play.cost(flank_charge(&play)), Ok(2), "the charge, and its narrow gap");
    play.act(flank_charge(&play), &[]);
    let balked = Happening::Own(Event::Balked { unit: play.id("horse"), protector: play.id("B") });
    assert_eq!(play.rule_of(|event| *event == balked), Some(FLANK_PROTECTED));
    assert_eq!(play.place("horse"), point(69.5, 62));
    assert_eq!(play.refusal(flank_charge(&play)), Some(FLANK_PROTECTED), "the order is now known");
}

#[test]
fn a_charge_goes_home_when_the_secret_order_was_attack() {
    let mut play = from_ahead([beside(4.0)]).order(RED, Order::Attack).play();
    assert!(!play.reasons(flank_charge(&play)).cites(FLANK_ATTACK_ORDER), "asking gives nothing away");
    play.act(flank_charge(&play), &[]);
    let shown = Happening::Own(Event::Ordered { division: play.command("reds"), order: Order::Attack });
    assert_eq!(play.rule_of(|event| *event == shown), Some(FLANK_ATTACK_ORDER));
    assert_eq!(play.place("horse"), point(64.5, 51.5));
}

#[test]
fn a_square_protects() {
    let square = |gap| from_the_side([behind(gap).at(point(66.75, 47.0 - gap)).formation(Square)]);
    assert_eq!([5.0, 5.1].map(|gap| cost(square(gap))), [Err(FLANK_SQUARE_PROTECTS), Ok(1)]);
    let play = square(5.0).play();
    let play = play.after(flank_charge(&play), &[]);
    assert_eq!(
        play.rule_of(|event| matches!(event, Happening::Own(Event::Balked { .. }))),
        Some(FLANK_SQUARE_PROTECTS)
    );
}

#[test]
fn a_friend_protects_only_if_it_could_charge() {
    let with = |friend| cost(from_the_side([friend]));
    assert_eq!(with(unit("C", Infantry, 66, 43).formation(MarchColumn)), Err(FLANK_PROTECTED));
    assert_eq!(with(unit("C", Cavalry, 69, 43)), Err(FLANK_PROTECTED));
    assert_eq!(with(unit("C", Artillery, 67, 43)), Ok(1));
    assert_eq!(with(behind(4.0).shaken(true)), Ok(1));
}

#[test]
fn a_friend_in_melee_protects_nothing() {
    let foe_at = |y| from_the_side([behind(4.0)]).and(BLUE, unit("foe", Infantry, 69, y).facing(DOWN));
    assert_eq!([40, 39].map(|y| cost(foe_at(y))), [Ok(1), Err(FLANK_PROTECTED)]);
}

#[test]
fn a_friend_protects_only_by_a_clear_way() {
    // Guns stand between `C` and the flank, or just clear of its path.
    let guns_at = |x| from_the_side([behind(5.0), unit("guns", Artillery, x, 46.5)]);
    assert_eq!([69.0, 75.75].map(|x| cost(guns_at(x))), [Ok(1), Err(FLANK_PROTECTED)]);
    assert_eq!(cost(from_the_side([behind(5.0)]).river(44)), Ok(1));
    assert_eq!(cost(from_ahead([beside(8.0), behind(4.0)])), Ok(2), "the gap is narrower than `C`");
}

#[test]
fn a_friend_does_not_protect_through_the_target_itself() {
    // A column is 4.5 cm wide, so a neighbour on one flank is within 5 cm of the other.
    let red = [target().formation(Column), unit("far", Infantry, 53.25, 50)];
    assert_eq!(cost(position([unit("horse", Cavalry, 78, 48).facing(LEFT)], red)), Ok(1));
}

#[test]
fn only_a_flank_is_protected_and_a_square_has_none() {
    let play = from_ahead([beside(4.0)]).and(BLUE, unit("foot", Infantry, 58, 56)).known().play();
    assert_eq!(play.cost(play.charge("foot", "A", Face::Front)), Ok(1));
    let red = [target().formation(Square), unit("C", Infantry, 66.75, 42)];
    assert_eq!(cost(position([unit("horse", Cavalry, 78, 50).facing(LEFT)], red)), Ok(1));
}

#[test]
fn a_friend_with_its_back_to_the_flank_protects_nothing() {
    // Either way it covers y 40 to 43.
    let [facing, turned] =
        [(43, DOWN), (40, UP)].map(|(y, facing)| unit("C", Infantry, 69, y).facing(facing));
    assert_eq!([facing, turned].map(|friend| cost(from_the_side([friend]))), [Err(FLANK_PROTECTED), Ok(1)]);
    let square = unit("C", Infantry, 66.75, 38.5).facing(UP).formation(Square);
    assert_eq!(cost(from_the_side([square])), Err(FLANK_SQUARE_PROTECTS));
}

#[test]
fn a_friend_protects_only_where_its_radius_lets_it_charge() {
    // Against the middle of the flank, its rear would be at y 45.5.
    let holding_at = |y| {
        let mut position = from_the_side([behind(4.0)]);
        position.scenario.sides[RED].divisions[0].arrow = vec![point(69, y)];
        position
    };
    assert_eq!([23.0, 22.9].map(|y| cost(holding_at(y))), [Err(FLANK_PROTECTED), Ok(1)]);
    let play = holding_at(22.9).play();
    let marker = |play: &Play| play.battle.view(BLUE.into()).command(play.command("reds")).arrow.clone();
    let charged = play.after(flank_charge(&play), &[]);
    assert_eq!((marker(&play), marker(&charged)), (vec![], vec![point(69, 22.9)]));
    assert_eq!(charged.place("horse"), point(64.5, 51.5));
}
