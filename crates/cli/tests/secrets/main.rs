//! The command line serves a ruleset that it has never heard of, and keeps that ruleset's secrets.

mod ambush;

use std::io::Write;
use std::process::{Command, ExitCode, Stdio};
use std::{env, fs};

use mitraille::{Document, Language, Registry, Side};
use tempfile::TempDir;

const AS_COMMAND: &str = "MITRAILLE_TEST_AS_COMMAND";

fn main() -> ExitCode {
    let registry = Registry::default().register::<ambush::Ambush>();
    if env::var_os(AS_COMMAND).is_some() {
        let code = mitraille_cli::run(&registry);
        eprintln!("carried out: {:?}", ambush::ACTIONS);
        return code;
    }
    let folder = TempDir::new().unwrap();
    a_side_has_no_options_while_the_other_decides(&registry);
    a_human_sees_no_secret_of_the_bot(&folder);
    onlookers_see_no_secret(&folder);
    two_humans_hand_the_screen_over(&folder);
    a_sample_is_printed_alike_from_any_checkout(&folder);
    a_save_is_replayed_once_as_it_opens(&folder);
    ExitCode::SUCCESS
}

/// All that the command prints.
fn run(folder: &TempDir, arguments: &str, input: &str) -> String {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(arguments.split(' ')).args(["--lang", "en"]).env(AS_COMMAND, "").current_dir(folder);
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

fn whose_secrets(text: &str) -> [bool; 2] {
    [text.contains("secret-0"), text.contains("secret-1")]
}

fn a_side_has_no_options_while_the_other_decides(registry: &Registry) {
    let woods = Document::from_sample(registry.sample("woods").unwrap()).unwrap();
    let game = registry.game(&woods, None, 1).unwrap();
    assert_eq!(Side::BOTH.map(|side| game.options(side, Language::English).len()), [3, 0]);
}

fn a_human_sees_no_secret_of_the_bot(folder: &TempDir) {
    for (players, seen) in [("human,greedy", [true, false]), ("random,human", [false, true])] {
        for json in ["", " --json"] {
            let shown = run(
                folder,
                &format!("play woods --players {players}{json}"),
                "1\nwhy\nwhy 1\n\nscore\noptions\npiece owl\npiece fox\nrewind\namend owl order x\namend fox order x\n\
                 position /dev/stdout\nmap a.svg\nhide in 1\n",
            );
            assert_eq!(whose_secrets(&shown), seen, "{shown}");
            assert_eq!(whose_secrets(&fs::read_to_string(folder.path().join("a.svg")).unwrap()), seen);
        }
    }
}

fn onlookers_see_no_secret(folder: &TempDir) {
    for (arguments, seen) in [
        ("play woods --players random,greedy --record a.json", [false, false]),
        ("replay a.json", [false, false]),
        ("show a.json", [false, false]),
        ("show a.json --json --side 0", [true, false]),
        ("play woods --players random,greedy --real-dice=both", [false, false]),
        ("show a.json --svg -", [false, false]),
        ("show a.json --svg - --side 1", [false, true]),
        ("show a.json --svg - --umpire", [true, true]),
    ] {
        assert_eq!(whose_secrets(&run(folder, arguments, "")), seen, "{arguments}");
    }
}

fn two_humans_hand_the_screen_over(folder: &TempDir) {
    let shown = run(folder, "play woods --players human,human", "1\n\n2\n\n3\n\n1\n");
    let screens = Vec::from_iter(shown.split("press Enter").map(whose_secrets));
    // Neither has a secret before it has hidden.
    assert_eq!(screens, [[false, false], [false, false], [true, false], [false, true]], "{shown}");
}

fn a_sample_is_printed_alike_from_any_checkout(folder: &TempDir) {
    assert!(run(folder, "sample woods", "").starts_with("# Woods\nruleset =\t'ambush'\n"));
    assert!(run(folder, "sample", "").contains("Woods\n"));
}

fn a_save_is_replayed_once_as_it_opens(folder: &TempDir) {
    run(folder, "play woods --players random,random --max-actions 3 --record whole.json", "");
    let whole = fs::read_to_string(folder.path().join("whole.json")).unwrap();
    let differing = whole.replace(r#""moves":3"#, r#""moves":2"#);
    assert_ne!(whole, differing);
    for save in [whole, differing] {
        fs::write(folder.path().join("b.json"), &save).unwrap();
        let load =
            format!(r#"{{"version": 1, "id": 0, "method": "load", "params": {{"file": {}}}}}"#, save.trim());
        for (arguments, input) in [
            ("show b.json --svg -", ""),
            ("play b.json --max-actions 0 --record b.json", ""),
            ("serve", &load),
        ] {
            assert!(run(folder, arguments, input).ends_with("carried out: 3\n"), "{arguments}");
        }
    }
}
