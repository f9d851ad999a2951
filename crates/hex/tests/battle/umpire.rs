//! The umpire's changes, and how play goes on from them.

use mitraille_battle::{Amendment, Change, Game, Stance, Status};
use mitraille_core::Language;
use mitraille_hex::{Bank, Post, Readiness, rule};

use crate::*;

/// The table after an `amendment`, or the rule that refuses it.
fn amended(position: &Position, table: &Table, amendment: Amendment) -> Result<Table, Rule> {
    let (scenario, state) = (position.0.clone(), Some(table.battle.state()));
    let mut game = Game::<HexBattle>::at(scenario, state, table.battle.settings(), 0).unwrap();
    game.amend(amendment).map_err(|refusal| cited::rule(refusal.rule))?;
    Ok(Table { battle: game.battle().clone(), chronicle: Chronicle::default() })
}

fn changed(
    position: &Position,
    table: &Table,
    piece: impl Into<UnitId>,
    change: Change,
) -> Result<Table, Rule> {
    amended(position, table, Amendment::of(piece, change))
}

fn put(column: i16, row: i16) -> Change {
    Change::default().pose(Stance::new(hex(column, row).centre(), 0))
}

fn condition(word: &str) -> Change {
    Change::default().condition(word.into())
}

fn gone() -> Change {
    Change::default().present(false)
}

fn stage(table: &Table) -> &'static str {
    use mitraille_battle::Rules;
    table.battle.decision().1.id()
}

#[test]
fn unit_is_put_in_any_free_hex_and_takes_what_is_there() {
    let mut position = position([foot(4, 6)], [foot(4, 5)]).river(8).terrain("~", 0, 0);
    position.0.objectives = [hex(2, 2)].into();
    let table = position.with(on!(rivers));
    let change = |change| changed(&position, &table, A, change);
    let moved = change(Change::default().pose(Stance::new([2600, 2400], 95))).unwrap();
    assert_eq!(
        (moved.at(A), moved.unit(A).facing, moved.view().play.objectives[0]),
        (hex(2, 2), hour(3), Some(US))
    );
    assert_eq!([put(4, 5), put(0, 0)].map(|to| change(to).err()), [Some(rule::UMPIRE), Some(rule::STEP)]);
    let bank =
        |down| change(Change::default().pose(Stance::new([4600, 7505 + down], 0))).unwrap().unit(A).bank;
    assert_eq!([-300, 300].map(bank), [Bank::Left, Bank::Right]);
}

#[test]
fn condition_and_formation_show_as_they_were_set() {
    let position = position([foot(4, 6), foot(5, 6)], []);
    let table = position.with(on!(improvised_defences));
    let set = changed(&position, &table, B, condition("spent").formation("retranchée".into())).unwrap();
    let shown = set.battle.pieces(THEM.into(), Language::English).remove(1);
    assert_eq!([shown.condition, shown.formation].map(|word| word.unwrap().id()), ["spent", "dug-in"]);
    assert_eq!(
        changed(&position, &table, B, Change::default().formation("crossing".into())).err(),
        Some(rule::RIVER)
    );
    assert_eq!(changed(&position, &table, X, condition("active")).err(), Some(rule::UMPIRE));
    assert_eq!(stage(&changed(&position, &table, A, condition("spent")).unwrap()), "token");
}

#[test]
fn unit_is_worn_removed_and_brought_back_but_never_stronger_than_it_began() {
    let position = position([foot(4, 6).elements_lost(1)], []).leader(US, Leader::attached(1, "a"));
    let table = position.with(on!(renowned_leaders));
    let strength = |strength| changed(&position, &table, A, Change::default().strength(strength));
    assert_eq!([2, 4].map(|left| strength(left).map(|table| table.elements(A))), [Ok(2), Err(rule::UMPIRE)]);
    let removed = changed(&position, &table, A, gone()).unwrap();
    assert_eq!(
        (removed.battle.score().sides[US].lost, removed.view().play.leaders[US]),
        (3, Some(Post::Killed))
    );
    assert_eq!(amended(&position, &removed, Amendment::Points(1)).is_ok(), removed.side() == THEM);
    let back = changed(&position, &removed, A, put(1, 1).present(true).strength(3)).unwrap();
    assert_eq!((back.stands(A), back.battle.score().sides[US].lost), ((3, hex(1, 1)), 0));
}

#[test]
fn removal_that_breaks_an_army_ends_the_battle_as_amended() {
    // The second unit of four makes 8 elements of 16.
    let position = position([], []);
    let table = changed(&position, &position.with(off()), X, gone()).unwrap();
    let Status::Over(report) = changed(&position, &table, Y, gone()).unwrap().battle.status() else {
        panic!()
    };
    assert_eq!((report.winner, report.amended), (Some(US), true));
}

#[test]
fn leader_is_moved_attached_and_raised_from_the_dead() {
    let position = position([foot(4, 6)], [foot(8, 3)]).leader(US, Leader::detached(1, hex(0, 6)));
    let table = position.with(on!(renowned_leaders));
    let post =
        |table, change| changed(&position, table, LEADER, change).map(|table| table.view().play.leaders[US]);
    assert_eq!(post(&table, put(4, 6).condition("attached".into())), Ok(Some(Post::Attached(A))));
    assert_eq!(
        [put(7, 3), condition("attached")].map(|change| post(&table, change)),
        [Err(rule::CAPTURED), Err(rule::JOINING)]
    );
    let dead = changed(&position, &table, LEADER, condition("killed")).unwrap();
    assert_eq!(amended(&position, &dead, Amendment::Points(1)).err(), Some(rule::LEADER_LOST));
    assert_eq!(post(&dead, put(0, 6)), Ok(table.view().play.leaders[US]));
    assert_eq!(amended(&position, &table, Amendment::Points(1)).unwrap().view().play.command_points[US], 1);
}

#[test]
fn group_follows_its_main_unit() {
    let position = position([foot(4, 6), foot(5, 6)], []).token();
    let table = position.with(on!(grouped_activation)).select(A).play(Action::Join { unit: B });
    let after =
        |change| changed(&position, &table, A, change).map(|table| (stage(&table), table.unit(B).readiness));
    assert_eq!(after(condition("active")), Ok(("ordering", Readiness::Active)));
    assert_eq!(after(condition("spent")), Ok(("token", Readiness::Spent)));
    assert_eq!(after(gone()), Ok(("token", Readiness::Untried)));
}

#[test]
fn assault_lapses_without_contact_and_loses_a_support_that_has_gone() {
    let position = position([foot(4, 6), foot(5, 6)], [horse(4, 5)]).active(&[A, B]);
    let table = position.with(on!(grouped_activation, supported_assaults)).select(A).play(assault(X, &[B]));
    assert_eq!(stage(&changed(&position, &table, X, put(4, 2)).unwrap()), "token");
    let alone = changed(&position, &table, B, gone()).unwrap();
    assert_eq!(
        alone.battle.forecast(THEM, &Action::Done).unwrap().fights[0].pieces,
        [A, X].map(UnitId::from)
    );
}

#[test]
fn last_unit_that_the_umpire_deploys_opens_the_first_turn() {
    let position = position([waiting(Troop::Infantry)], []).start(Start::default());
    let table = changed(&position, &position.with(off()), A, put(3, 3).present(true)).unwrap();
    assert_eq!((stage(&table), table.unit(A).readiness), ("token", Readiness::Untried));
}
