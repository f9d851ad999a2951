use mitraille_chouannerie::{Role, rule};

use super::*;

fn decoys(real: [i32; 2], decoy: [i32; 2]) -> GroupEntry {
    band("white", Guise::Decoys, real[0], real[1]).decoy(cm(decoy[0], decoy[1]))
}

fn markers(play: &Play) -> usize {
    play.group("white", BLUE)
        .concealment
        .map_or(0, |concealment| concealment.markers.iter().flatten().count())
}

#[test]
fn only_its_own_side_sees_a_hidden_group() {
    let play =
        position([grenadier()], [band("white", Guise::Hidden, 100, 80)]).across("wood", 70, 82).start();
    assert_eq!(markers(&play), 0);
    assert_eq!(play.group("white", WHITE).concealment.unwrap().markers[0].as_ref().unwrap().at, cm(100, 80));
    assert_eq!(play.refusal(play.fire("blue", "white")), Some(rule::TABLE_SIGHT));
}

#[test]
fn a_bank_hides_only_from_its_other_side() {
    for (bank, is_seen) in [(82, false), (78, true)] {
        let play = position([grenadier()], [band("white", Guise::Hidden, 100, 80)])
            .across("bank", bank, bank)
            .start();
        assert_eq!(play.is_on_table("white 1"), is_seen);
    }
}

#[test]
fn a_soldier_stops_where_he_finds_a_hidden_group() {
    for (by, y, is_found) in [(-7, 93, false), (-12, 92, true)] {
        let mut play =
            position([grenadier()], [band("white", Guise::Hidden, 100, 86)]).across("wood", 70, 87).start();
        play.act(play.march("blue", 0, by), &[]);
        assert!(play.at("blue 1").is_within(cm(100, y), Length::thousandths(5)));
        assert_eq!([play.is_on_table("white 1"), play.cites(rule::TABLE_SPOTTING)], [is_found; 2]);
    }
}

#[test]
fn a_soldier_stops_at_a_false_decoy_as_at_the_real_one() {
    for (group, is_real) in [(decoys([100, 92], [20, 92]), true), (decoys([20, 92], [100, 92]), false)] {
        let mut play = position([grenadier()], [group]).across("scrub", 70, 110).start();
        assert_eq!(play.group("white", BLUE).concealment.unwrap().real, None);
        play.act(play.march("blue", 0, -15), &[1]);
        assert!(play.at("blue 1").is_within(cm(100, 98), Length::thousandths(5)));
        assert_eq!((play.is_on_table("white 1"), markers(&play)), (is_real, usize::from(!is_real)));
    }
}

#[test]
fn decoys_move_apart_and_give_way_when_seen_with_their_move_spent() {
    let hidden = position(
        [grenadier()],
        [band("white", Guise::Hidden, 100, 48), GroupEntry::new("far", [man(Troop::Chouans, 10, 10)])],
    );
    let mut play = hidden.across("wood", 30, 50).at(Stage::Movement, WHITE);
    let sneak = |marker, y| order!(play, Sneak { command: "white"; marker: marker, by: cm(0, y) });
    let [back, forward, too_far] = [sneak(0, -10), sneak(1, 10), sneak(1, 21)];
    assert_eq!(play.refusal(back.clone()), Some(rule::HIDDEN_DECOYS));
    play.act(order!(play, Decoys { command: "white"; real: 1 }), &[]);
    play.act(back.clone(), &[1, 1]);
    assert_eq!(markers(&play), 2);
    assert_eq!(
        [play.refusal(back), play.refusal(too_far)],
        [Some(rule::HIDDEN_DECOYS), Some(rule::TROOPS_TABLE)]
    );
    play.act(forward, &[1, 1]);
    assert!(play.is_on_table("white 1") && markers(&play) == 0);
    assert_eq!(play.refusal(play.march("white", 0, 5)), Some(rule::TABLE_MOVEMENT));
}

#[test]
fn civilians_who_saw_a_decoy_tell_a_soldier_in_voice_range() {
    for (y, is_told) in [(7, false), (8, true)] {
        let folk = GroupEntry::new("folk", [man(Troop::Recruits, 100, 70).role(Role::Civilian)]);
        let mut play =
            position([grenadier(), folk], [decoys([100, 50], [20, 50])]).across("bank", 90, 90).start();
        play.act(play.march("folk", 0, y), &[]);
        assert_eq!([play.is_on_table("white 1"), play.cites(rule::TABLE_CIVILIANS)], [is_told; 2]);
    }
}

#[test]
fn the_harmless_are_neither_seen_through_nor_attacked() {
    let play = position([grenadier()], [band("white", Guise::Harmless, 100, 90)]).start();
    assert_eq!((markers(&play), play.refusal(play.fire("blue", "white"))), (1, Some(rule::AMBUSH_WHO)));
}
