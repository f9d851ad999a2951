//! What is met and seen on the way, and what may then be taken back.

use mitraille_battle::{Game, Happening, Member, UndoError};
use mitraille_chouannerie::{Condition, Role, rule};

use super::*;

fn sneak(play: &Play, marker: u8, x: i32, y: i32) -> Action {
    order!(play, Sneak { command: "white"; marker: marker, by: cm(x, y) })
}

/// Where the marker's track starts and ends.
fn track(play: &Play) -> [Point; 2] {
    let Happening::Moved { tracks } = &play.told.events()[0].what else { panic!("no move") };
    assert_eq!(tracks[0].mover, Member::Command(play.id("white")));
    [tracks[0].from.unwrap().centre, tracks[0].to.centre]
}

/// Two woods with a ride between them, from x = 96 to 104, that the grenadier looks up.
fn ride(real: i32, decoy: i32) -> Position {
    let decoys = band("white", Guise::Decoys, real, 50).decoy(cm(decoy, 50));
    let woods = [block("wood", [10, 40], [96, 60]), block("wood", [104, 40], [190, 60])];
    position([grenadier()], [decoys]).with(|scenario| scenario.table.terrain.extend(woods))
}

#[test]
fn a_marker_that_crosses_open_ground_is_seen_there_real_or_not() {
    for (real, decoy) in [(92, 20), (20, 92)] {
        let mut play = ride(real, decoy).at(Stage::Movement, WHITE);
        play.act(sneak(&play, 1, 16, 0), &[1, 1]);
        // The wood's edge is still cover, and the next tenth of a centimetre is not.
        assert_eq!(track(&play), [cm(92, 50), Point::thousandths(96_100, 50_000)]);
        assert_eq!(play.is_on_table("white 1"), real == 92);
        assert!(play.told.events().iter().any(|event| matches!(event.what, Happening::Revealed { .. })));
    }
}

#[test]
fn the_harmless_stop_where_a_soldier_finds_them_and_pass_through_no_civilian() {
    // A soldier's base is 1 cm from his centre, and he finds what comes within 5 cm of it.
    for (role, y, is_found) in [(Role::Private, 94, true), (Role::Civilian, 99, false)] {
        let blues = blue([man(GRENADIER, 100, 100).role(role), man(GRENADIER, 10, 190)]);
        let mut play =
            position([blues], [band("white", Guise::Harmless, 100, 90)]).at(Stage::Movement, WHITE);
        play.act(sneak(&play, 0, 0, 20), &[]);
        assert!(track(&play)[1].is_within(cm(100, y), Length::thousandths(5)));
        assert_eq!(play.is_on_table("white 1"), is_found);
    }
}

#[test]
fn a_soldier_sees_through_a_gap_that_he_walks_past_however_narrow() {
    for (by, is_seen) in [(5, false), (6, true), (16, true)] {
        // The gap is 2 mm wide, so the band shows from x = 105.25 to 105.75 or so, and from no whole centimetre.
        let hedge = |from, to| Feature::line("hedge", [from, to].map(|x| Point::thousandths(x, 70_000)));
        let terrain =
            [hedge(0, 102_100), hedge(102_300, 200_000), Feature::line("bank", [cm(90, 48), cm(110, 48)])];
        let mut play = position([grenadier()], [band("white", Guise::Hidden, 100, 50)])
            .with(|scenario| scenario.table.terrain.extend(terrain))
            .start();
        play.act(play.march("blue", by, 0), &[]);
        assert_eq!((play.at("blue 1"), play.is_on_table("white 1")), (cm(100 + by, 100), is_seen));
    }
}

#[test]
fn any_civilians_who_saw_a_decoy_may_tell() {
    for teller in ["west", "east"] {
        let folk = |id, x| GroupEntry::new(id, [man(Troop::Recruits, x, 70).role(Role::Civilian)]);
        let decoys = band("white", Guise::Decoys, 100, 50).decoy(cm(20, 50));
        let mut play = position([grenadier(), folk("west", 97), folk("east", 103)], [decoys])
            .across("bank", 90, 90)
            .start();
        play.act(play.march(teller, 0, 10), &[]);
        assert!(play.is_on_table("white 1") && play.cites(rule::TABLE_CIVILIANS));
    }
}

#[test]
fn a_wood_blocks_sight_alike_however_it_is_drawn() {
    let woods: [(&[[i32; 2]], bool); 4] = [
        (&[[84, 90]], true),
        (&[[84, 87], [87, 90]], true),
        (&[[86, 90]], false),
        (&[[86, 90], [86, 90]], false),
    ];
    for (strips, blocks) in woods {
        let open = position([grenadier()], [crowd(80)]);
        let play = strips.iter().fold(open, |all, &[top, bottom]| all.across("wood", top, bottom)).start();
        assert_eq!(play.refusal(play.fire("blue", "white")), blocks.then_some(rule::TABLE_SIGHT));
    }
}

/// Whether `side` may take back an action that rolls no dice.
fn undoing(position: Position, side: Side, action: impl Fn(&Play) -> Action) -> Result<(), UndoError> {
    let scenario = position.scenario.clone().start(Start::default().side(side));
    let mut game = Game::<ChouannerieBattle>::new(scenario, &position.settings, 0).unwrap();
    game.apply_with(side, &action(&position.at(Stage::Movement, side)), &[]).unwrap();
    game.undo(side)
}

#[test]
fn only_a_secret_that_shows_or_might_have_stops_undo() {
    let forces =
        |whites| position([grenadier()], [whites, GroupEntry::new("far", [man(Troop::Chouans, 10, 10)])]);
    let hidden = || forces(band("white", Guise::Hidden, 100, 48)).across("wood", 30, 50);
    assert_eq!(undoing(hidden(), WHITE, |play| play.march("far", 5, 0)), Ok(()));
    assert_eq!(undoing(hidden(), BLUE, |play| play.march("blue", 5, 0)), Err(UndoError::Final));
    let split = |play: &Play| order!(play, Decoys { command: "white"; real: 0 });
    assert_eq!(undoing(hidden(), WHITE, split), Err(UndoError::Final));
    // A bank that ends at x = 101 hides both markers, until one comes out past its end.
    for (real, decoy) in [(95, 80), (80, 95)] {
        for (by, outcome) in [(2, Ok(())), (15, Err(UndoError::Final))] {
            let bank = Feature::line("bank", [cm(0, 70), cm(101, 70)]);
            let screened = forces(band("white", Guise::Decoys, real, 60).decoy(cm(decoy, 60)))
                .with(|scenario| scenario.table.terrain.push(bank));
            assert_eq!(undoing(screened, WHITE, |play| sneak(play, 1, by, 0)), outcome);
        }
    }
}

#[test]
fn a_hand_over_cannot_be_undone_once_runaways_have_looked_for_a_hidden_group() {
    for (state, outcome) in [(Condition::Steady, Ok(())), (Condition::Fleeing, Err(UndoError::Final))] {
        let blues = blue([man(GRENADIER, 100, 100).state(state), man(GRENADIER, 190, 190)]);
        let far = GroupEntry::new("far", [man(Troop::Officer, 100, 70)]);
        let position = position([blues], [band("white", Guise::Hidden, 10, 10), far]).across("wood", 0, 20);
        let scenario = position.scenario.start(Start::default().stage(Stage::Rally).side(WHITE));
        let mut game = Game::<ChouannerieBattle>::new(scenario, &position.settings, 0).unwrap();
        game.apply_with(WHITE, &Action::Done, &[]).unwrap();
        assert_eq!(game.undo(WHITE), outcome);
    }
}
