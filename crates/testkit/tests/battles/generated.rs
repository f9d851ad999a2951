//! A fault for each law that needs a table, to show that generated scenarios bring it out.

use mitraille_battle::Battle;
use mitraille_core::Side;
use mitraille_testkit::proptest::strategy::{Strategy, ValueTree};
use mitraille_testkit::proptest::test_runner::TestRunner;
use mitraille_testkit::{Frame, Law, Laws, Scenarios, Sketch};

use crate::patrol::{Patrol, Slip, scenarios};

const LAWS: Laws = Laws::new().cases(200).examine_one_in(12).greedy_percent(0);

const SLIPS: [(Slip, Law, &str); 18] = [
    (Slip::EndsOnHiddenFriend, Law::Room, "is left on top of"),
    (Slip::EndsInPond, Law::Room, "on ground that march forbids"),
    (Slip::JumpsHiddenEnemy, Law::Paths, "runs into"),
    (Slip::UnlistedStepGoesThrough, Law::Paths, "runs into"),
    (Slip::MovesUntold, Law::Paths, "its tracks leave it on"),
    (Slip::TrackStartsElsewhere, Law::Paths, "and it stood on"),
    (Slip::RunnerHasNoLeave, Law::Paths, "e` runs into"),
    (Slip::UndoesUnmasking, Law::Undo, "shows the enemy a secret"),
    (Slip::OwnSecretsStopUndo, Law::Undo, "the only secrets are the side's own"),
    (Slip::ListsDummiesFirst, Law::Secrets, "the order of the enemy's options"),
    (Slip::OffersDummyAlone, Law::Secrets, "is offered anything"),
    (Slip::AsksDummyFirst, Law::Secrets, "which piece the enemy is asked about"),
    (Slip::WoodCountsTwice, Law::Ground, "with the terrain cut up or overlaid"),
    (Slip::SeesOutOfWood, Law::Ground, "which has none back"),
    (Slip::FirstListedLeads, Law::Order, "listed backwards, the table of its odds"),
    (Slip::FirstListedPicksCasualty, Law::Order, "listed backwards, it has other results"),
    (Slip::ReachesFurtherLeft, Law::Order, "with the table mirrored"),
    (Slip::ForeseesNoStep, Law::Truth, "not those foreseen"),
];

#[test]
fn each_slip_breaks_its_own_law_and_shrinks_to_a_short_save() {
    for (slip, law, words) in SLIPS {
        let breach = LAWS.generated(&scenarios(slip)).expect_err(&format!("{slip:?}"));
        assert!(breach.law() == law && breach.to_string().contains(words), "{slip:?}: {breach}");
        let game = breach.case().save().replay().unwrap();
        let (actions, units) = (game.history().len(), game.battle().all_units().len());
        assert!(actions <= 5 && units <= 5, "{slip:?}, in {actions} actions of {units} units: {breach}");
        let again = Laws::new().seed(breach.seed()).incident(breach.case()).expect_err(&format!("{slip:?}"));
        assert_eq!(again.law(), law, "{slip:?}");
    }
}

#[test]
fn sound_patrols_keep_the_laws_though_dice_fall_in_the_order_of_the_file() {
    let played = LAWS.cases(60).generated(&scenarios(Slip::None)).unwrap();
    assert!(played.unlisted() > 0 && 2 * played.compared() > played.actions(), "{played}");
}

#[test]
fn a_thousandth_at_the_edge_of_a_range_is_no_breach() {
    // The sketches must meet that edge, or this would show nothing.
    let sound = scenarios(Slip::None);
    let options = |scenarios: &Scenarios<Patrol>| {
        let count = |(scenario, house)| {
            let mut options = Vec::new();
            Patrol::start(&scenario, &house).unwrap().shortlist(&mut options);
            options.len()
        };
        some(scenarios.strategy()).map(count).sum::<usize>()
    };
    assert!(options(&scenarios(Slip::RoundsLeft)) < options(&sound));
    LAWS.cases(100).generated(&scenarios(Slip::RoundsLeft)).unwrap();
}

fn some<S: Strategy>(strategy: S) -> impl Iterator<Item = S::Value> {
    let mut runner = TestRunner::deterministic();
    (0..200).map(move |_| strategy.new_tree(&mut runner).unwrap().current())
}

fn spots() -> impl Iterator<Item = [i32; 2]> {
    (0..20).flat_map(|x| (0..20).map(move |y| [500 * x, 500 * y]))
}

#[test]
fn recut_and_mirrored_sketches_have_the_same_ground() {
    let mut covered = 0;
    for sketch in some(Frame::discs([10_000, 10_000], 1000).sketches()).take(40) {
        let (recut, mirrored) = (sketch.recut(), sketch.mirrored());
        assert!(recut.patches.len() >= 2 * sketch.patches.len());
        assert_eq!((mirrored.mirrored(), sketch.reordered().reordered()), (sketch.clone(), sketch.clone()));
        let kind = |sketch: &Sketch, spot| sketch.patch_at(spot).map(|patch| patch.luck);
        for spot in spots() {
            assert_eq!([kind(&recut, spot), kind(&mirrored, sketch.across(spot))], [kind(&sketch, spot); 2]);
            covered += usize::from(kind(&sketch, spot).is_some());
        }
    }
    assert!(covered > 1000, "{covered}");
}

#[test]
fn units_on_a_grid_stand_in_hexes_that_have_a_mirror_image() {
    for sketch in some(Frame::hexes(9, 7).sketches()) {
        for unit in Side::BOTH.iter().flat_map(|&side| &sketch.sides[side]).flat_map(|command| &command.units)
        {
            let [column, row] = Frame::hex_at(unit.at);
            assert_eq!(Frame::hex_centre([column, row]), unit.at);
            assert_eq!(Frame::hex_at(sketch.across(unit.at)), [8 - row % 2 - column, row]);
            assert_eq!(unit.facing % 30, 0);
        }
    }
}
