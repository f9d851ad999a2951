//! The screen, orders in words, and the questions that a player may ask.

use serde_json::json;

use crate::{answers, entries, has_line, piece, read_json, run_in, tables};

/// With two command points, the test cannot fail.
const ACTIVATE: &str = "select 1st\nactivate with 2\n";

#[test]
fn the_screen_has_places_formations_points_and_the_score() {
    let screen = &answers(&tables(), "field.toml", "")[0];
    for parts in [
        &["1st Line", "4/4", "[2, 4]", "formed up"][..],
        &["Guard", "[2, 2] 180°"],
        &["action 0", "CP: 3"],
        &["Red", "0 of 2 toward defeat"],
        &["Can act: 1st Line, map"],
    ] {
        assert!(has_line(screen, parts), "{parts:?}: {screen}");
    }
}

#[test]
fn a_group_has_one_line_and_a_long_list_is_cut_short() {
    let screen = run_in(&tables(), "play sunken-lane --seed 1", "").out;
    let screen = screen.split_once("> \n").unwrap().0;
    assert!(has_line(screen, &["Scouts", "4/4"]) && !screen.contains("Scouts 1"), "{screen}");
    assert!(screen.contains("  10. ") && screen.contains(". done\n") && screen.contains("more: `options`"));
    assert!(screen.lines().count() < 60, "{screen}");
}

#[test]
fn an_order_in_either_language_and_a_drag_are_one_action() {
    for order in [
        "move to [2, 3]",
        "Allez en 2 3",
        "send 1st to [2, 3]",
        "envoyer \"1st Line\" vers [2, 3]",
        "\"move to [2, 3]\"",
    ] {
        let folder = tables();
        answers(&folder, "field.toml", &format!("{ACTIVATE}{order}\n"));
        let history = &read_json(folder.path().join("a.json"))["history"];
        assert_eq!(history[2]["deed"]["act"], json!({ "action": "move", "to": [2, 3] }), "{order}");
    }
}

#[test]
fn a_bad_order_says_what_was_expected_or_which_rule_forbids_it() {
    for (language, typed, number, refused) in [
        (
            "en",
            "haiduks advance far\nhaiduks advance 9\nsend huss to [1, 1]\n",
            "expected a number",
            "refused: ",
        ),
        (
            "fr",
            "haiduks avancer loin\nhaiduks avancer de 9\nenvoyer huss vers [1, 1]\n",
            "ou un nombre",
            "refusé : ",
        ),
    ] {
        let folder = tables();
        let answers = answers(&folder, &format!("drill.toml --lang {language}"), typed);
        assert!(answers[1].contains(number), "{}", answers[1]);
        assert!(answers[2].contains(refused) && has_line(&answers[2], &["  move.", "("]), "{}", answers[2]);
        assert!(answers[3].contains("`hussars 1`") && answers[3].contains("`hussars 2`"), "{}", answers[3]);
        assert_eq!(entries(folder.path().join("a.json")), 0);
    }
}

#[test]
fn an_option_keeps_its_number_in_the_list_of_its_piece() {
    let answers = answers(&tables(), "field.toml", "options map\noptions Guard\n");
    assert!(answers[1].starts_with("   2. select map\n") && !answers[1].contains("1st"), "{}", answers[1]);
    assert!(answers[2].contains("Guard has no option"));
}

#[test]
fn a_piece_may_have_the_name_of_a_command() {
    let folder = tables();
    let scenario = include_str!("tables/drill.toml").replace("haiduks", "save");
    std::fs::write(folder.path().join("named.toml"), scenario).unwrap();
    answers(&folder, "named.toml", "save advance 1\nsave b.json\n");
    assert_eq!(piece(&folder, "b.json", "save")["pose"]["at"], json!([5000, 12000]));
}

#[test]
fn a_check_and_a_situation_give_odds_and_take_nothing() {
    let folder = tables();
    let typed = format!(
        "situation 1st against Guard\n{ACTIVATE}check fire at gua\nvérifier envoyer 1st vers [2, 3]\n"
    );
    let answers = answers(&folder, "field.toml", &typed);
    // Four dice that each hit on 1 or 2 all miss 16 times in 81.
    assert!([1, 4].iter().all(|&answer| has_line(&answers[answer], &["0 hits", "16/81"])), "{answers:#?}");
    assert!(answers[4].contains("1st Line against Guard"), "{}", answers[4]);
    assert!(has_line(&answers[5], &["1st Line", "→ [2, 3]"]), "{}", answers[5]);
    assert_eq!(entries(folder.path().join("a.json")), 2);
}

#[test]
fn a_charge_at_an_enemy_names_each_of_its_fights() {
    let answers = answers(&tables(), "drill.toml", "check send hussars 1, hussars 2 to blue 3\n");
    let fights = Vec::from_iter(answers[1].split("\nhussars ").skip(1));
    assert_eq!(fights.len(), 2, "{}", answers[1]);
    assert!(fights[0].starts_with("1 against blue 3") && fights[1].starts_with("2 against blue 2"));
    assert!(fights.iter().all(|fight| fight.contains('%')));
}

#[test]
fn help_is_in_both_languages() {
    for (language, words) in [
        ("en", ["send", "amend", "rewind", "select \"1st Line\""]),
        ("fr", ["envoyer", "corriger", "revenir", "choisir \"1st Line\""]),
    ] {
        let answers = answers(&tables(), &format!("field.toml --lang {language}"), "help\naide\n?\n");
        assert!(words.iter().all(|word| answers[1].contains(word)), "{}", answers[1]);
        assert!(answers[1] == answers[2] && answers[1] == answers[3]);
    }
}

#[test]
fn real_dice_cover_the_bots_too_if_asked() {
    for (flag, language, requests) in [
        ("--real-dice", "en", &[][..]),
        (
            "--real-dice=both",
            "en",
            &["roll 1d6 (unit, ", "(Blue)\nenter 1 face from 1 to 6> ", "enter 1 for Blue or 2 for Red> "],
        ),
        (
            "--real-dice=both",
            "fr",
            &["lancez 1d6", "saisissez 1 résultat de 1 à 6> ", "1 pour Blue ou 2 pour Red> "],
        ),
    ] {
        let folder = tables();
        let play = format!(
            "play {flag} field.toml --players random,random --seed 1 --max-actions 12 --record a.json"
        );
        let played = run_in(&folder, &format!("{play} --lang {language}"), &"1\n2\n".repeat(50));
        assert!(requests.iter().all(|request| played.out.contains(request)), "{}", played.out);
        assert_eq!(played.out.contains("> "), !requests.is_empty());
        let history = read_json(folder.path().join("a.json"))["history"].clone();
        let mut faces =
            history.as_array().unwrap().iter().filter_map(|entry| entry["faces"].as_array()).flatten();
        assert_eq!(faces.all(|face| face == 1 || face == 2), !requests.is_empty());
    }
}

#[test]
fn show_lists_what_the_viewer_knows() {
    let folder = tables();
    for (viewer, is_seen) in [("", false), (" --side 0", false), (" --side 1", true), (" --umpire", true)] {
        let listed = run_in(&folder, &format!("show drill.toml{viewer}"), "").out;
        assert!(has_line(&listed, &["haiduks", "[5, 13]"]) && listed.contains("toward defeat"), "{listed}");
        assert_eq!(listed.contains("[25, 5]"), is_seen, "{listed}");
    }
    let score = &run_in(&folder, "show drill.toml --json", "").json()["score"];
    assert_eq!((&score["turn"], &score["turn_limit"], &score["points"]), (&json!(3), &json!(10), &json!(4)));
}

#[test]
fn names_stay_text_on_the_screen() {
    let folder = tables();
    let scenario =
        include_str!("tables/field.toml").replace("Guard", r"G\u001b[2J\n{0}").replace("Blue", r"B\u0007");
    std::fs::write(folder.path().join("odd.toml"), scenario).unwrap();
    let shown = answers(&folder, "odd.toml", "piece G\namend G strength 9\nsituation 1st G\nhelp\n").concat();
    assert!(
        shown.matches("G\u{fffd}[2J {0}").count() >= 3 && !shown.contains(['\u{1b}', '\u{7}']),
        "{shown}"
    );
}
