use mitraille_chouannerie::{Arm, Mount, rule};

use super::*;

fn at_blows(blue: GroupEntry, white: GroupEntry) -> Play {
    position([blue], [white]).switch(|on| &mut on.morale, false).at(Stage::Melee, BLUE)
}

#[test]
fn a_blow_above_class_fells_and_one_equal_to_it_pushes_back_2_cm() {
    // The bayonet is longer than the butt, so the Chouan strikes only if it misses.
    for (dice, y) in [(&[3][..], None), (&[2], Some(96)), (&[1, 1], Some(98))] {
        let mut play = at_blows(grenadier(), crowd(98));
        play.act(play.strike("blue 1", "white 1"), dice);
        assert_eq!(play.is_on_table("white 1").then(|| play.at("white 1")), y.map(|y| cm(100, y)));
        assert!(play.cites(rule::MELEE_BLOW) && play.cites(rule::MELEE_ORDER));
    }
}

#[test]
fn a_figure_has_one_blow_a_turn_at_an_enemy_that_it_touches() {
    let two = blue([man(GRENADIER, 100, 100), man(GRENADIER, 100, 96)]);
    let mut play = at_blows(two, crowd(98));
    assert_eq!(play.refusal(play.strike("blue 1", "white 2")), Some(rule::TABLE_BLOWS));
    play.act(play.strike("blue 1", "white 1"), &[1, 1]);
    assert_eq!(play.refusal(play.strike("blue 1", "white 1")), Some(rule::TABLE_BLOWS));
    play.act(play.strike("blue 2", "white 1"), &[1]);
    assert!(play.cites(rule::MELEE_ONE_BLOW));
}

#[test]
fn a_leader_encourages_chouans_in_their_first_round_only() {
    for (y, is_encouraged) in [(76, true), (75, false)] {
        let mut play =
            at_blows(grenadier(), white([man(Troop::Chouans, 100, 98), man(Troop::Priest, 100, y)]));
        assert_eq!(play.blow("blue 1", "white 1").defender.encouraged, is_encouraged);
        play.act(play.strike("blue 1", "white 1"), &[1, 1]);
        play.skip_to(2, Stage::Melee, BLUE);
        assert!(!play.blow("blue 1", "white 1").defender.encouraged);
    }
}

#[test]
fn half_pikes_strike_from_the_second_rank_and_in_close_order_from_the_third() {
    for (arm, formation, refusals) in [
        (Arm::HalfPike, Formation::Close, [None, None]),
        (Arm::HalfPike, Formation::Loose, [None, Some(rule::MELEE_HALF_PIKE_RANKS)]),
        (Arm::LongTool, Formation::Close, [Some(rule::MELEE_SECOND_RANK); 2]),
    ] {
        let file = blue([100, 102, 104].map(|y| man(GRENADIER, 100, y).arm(arm))).formation(formation);
        let play = at_blows(file, crowd(98));
        assert_eq!(["blue 2", "blue 3"].map(|figure| play.refusal(play.strike(figure, "white 1"))), refusals);
    }
}

/// A royalist rider charges a file of three grenadiers, after their own order if they have one.
fn charged(formation: Formation, mount: Mount, first: fn(&Play) -> Action) -> Play {
    let file = blue([100, 102, 104].map(|y| man(GRENADIER, 100, y))).formation(formation);
    let mut play = position([file], [white([man(Troop::Officer, 100, 80).mount(mount)])]).start();
    play.act(first(&play), &[]);
    play.skip_to(1, Stage::Movement, WHITE);
    play.act(order!(play, Charge { command: "white", target: "blue" }), &[]);
    play.skip_to(1, Stage::Melee, BLUE);
    play
}

#[test]
fn bayonets_strike_from_the_second_rank_only_over_kneeling_men_at_cavalry() {
    let refusal = |mount, first| {
        let play = charged(Formation::Close, mount, first);
        play.refusal(play.strike("blue 2", "white 1"))
    };
    let kneel: fn(&Play) -> Action = |play| order!(play, Kneel { command: "blue" });
    assert_eq!(refusal(Mount::Horse, kneel), None);
    assert_eq!(refusal(Mount::FarmHorse, kneel), Some(rule::MELEE_SECOND_RANK));
    assert_eq!(refusal(Mount::Horse, |_| Action::Done), Some(rule::MELEE_SECOND_RANK));
}

#[test]
fn still_bayonets_in_close_order_deny_a_charge() {
    // The rider's 4 fells a grenadier with the charge's +1, and otherwise only pushes him.
    let stand: fn(&Play) -> Action = |_| Action::Done;
    let advance: fn(&Play) -> Action = |play| play.march("blue", 0, -1);
    for (formation, first, is_denied) in [
        (Formation::Close, stand, true),
        (Formation::Loose, stand, false),
        (Formation::Close, advance, false),
    ] {
        let mut play = charged(formation, Mount::Horse, first);
        play.act(play.strike("blue 1", "white 1"), if is_denied { &[1, 4] } else { &[1, 4, 1] });
        assert_eq!(play.is_on_table("blue 1"), is_denied);
        assert!(play.cites(rule::MELEE_FOOT_AGAINST_RIDER));
    }
}
