//! Charts as players write and paste them.

use mitraille_core::{Chart, ChartResult, Effects, Given, NoLog};
use serde_json::{Value, json};

use crate::fixtures::{FIRE, RED};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize, schemars::JsonSchema,
)]
#[serde(default, deny_unknown_fields)]
struct Harm {
    losses: u8,
    test: bool,
}

impl ChartResult for Harm {
    const EFFECTS: Effects<Self> = &[
        (&["loss", "", "l"], &["perte"], |harm, count| harm.losses += count),
        (&["morale test", "t"], &["test de moral"], |harm, _| harm.test = true),
    ];
}

fn read(dice: Value, rows: Value) -> Result<Chart<Harm>, String> {
    serde_json::from_value(json!({ "dice": dice, "rows": rows })).map_err(|error| error.to_string())
}

fn result(cell: Value) -> Result<(u8, bool), String> {
    let Harm { losses, test } = read(json!("d6"), json!([{ "from": 1, "results": [cell] }]))?.read(1, 0);
    Ok((losses, test))
}

#[test]
fn dice_are_written_as_players_do() {
    for (dice, faces, total) in [
        (json!("2d6"), &[6, 5][..], 11),
        (json!(["2D6"]), &[6, 5], 11),
        (json!("1d4 + D8"), &[4, 8], 12),
        (json!("d10-1"), &[10], 9),
        (json!("2dAv+3"), &[5, 2], 10),
        (json!(["d6", "average"]), &[1, 4], 5),
        (json!("d%"), &[100], 100),
    ] {
        let chart = read(dice, json!("1 0")).unwrap();
        let mut given = Given::new(faces);
        assert_eq!((chart.roll(FIRE, RED, &mut given, &mut NoLog), given.finish()), (total, Ok(())));
        assert_eq!(serde_json::from_value::<Chart<Harm>>(json!(chart)).unwrap(), chart);
    }
    for dice in ["", "d1", "0d6", "d6-d6", "2d", "six", "d6+", "d6+200"] {
        assert!(read(json!(dice), json!("1 0")).unwrap_err().contains("dice such as"), "{dice}");
    }
}

#[test]
fn result_may_do_several_things() {
    let table = json!({ "losses": 2, "test": true });
    let words = [
        "2 losses and a morale test",
        "Deux pertes, et un test de moral",
        "2L+T",
        "2 + morale-test",
        "1 loss & t & one loss",
    ];
    for cell in words.map(Value::from).into_iter().chain([table]) {
        assert_eq!(result(cell.clone()), Ok((2, true)), "{cell}");
    }
    assert_eq!(
        [json!(3), json!("3"), json!("-"), json!("No effect")].map(result),
        [3, 3, 0, 0].map(|losses| Ok((losses, false)))
    );
}

#[test]
fn result_that_could_mean_something_else_is_refused() {
    for cell in [
        json!("2 losses or a test"),
        json!("1/2"),
        json!("-2"),
        json!(-2),
        json!("2+"),
        json!("a"),
        json!(256),
        json!("1.5"),
        json!("0,5 perte"),
        json!("1,5"),
    ] {
        assert!(result(cell.clone()).unwrap_err().contains("is no result of this chart"), "{cell}");
    }
}

#[test]
fn rows_read_alike_however_they_are_pasted() {
    let listed = json!([
        { "from": 4, "results": [0, 0] },
        { "from": 5, "results": [1, 0] },
        { "from": 8, "results": ["2 losses and a morale test", 1] },
    ]);
    for text in [
        "2d6\tVolley\tGuns\n4 or less\t-\t\n5-7\t1\t0\n8+\t2 losses and a morale test\t1\n",
        "\t1\t2\n≤4\t0\t0\n5–7\t1\t0\n≥8\t2 losses, morale test\t1",
        "  Score;A;B\r\n  4 ou moins;0;0\r\n  5 à 7;1;0\r\n  8 et plus;\"2 pertes et un test de moral\";1",
        "| d12 | A | B |\n|---|---|---|\n| <5 | 0 | 0 |\n| 5 | 1 | 0 |\n| >7 | 2L+T | 1 |",
        "8+   2 losses and a morale test   1\n5-7  1                            0\n4-   -                            -",
        "Value\t5\t10\nUnder 5\t0\t0\n5-7\t1\t0\nplus de 7\t2L+T\t1",
        "4,0,0\n5,1,0\n8,2L+T,1",
        "4 0 0\n5  1 0\n8  2L+T 1",
    ] {
        assert_eq!(read(json!("2d6"), json!(text)), read(json!("2d6"), listed.clone()), "{text}");
    }
}

#[test]
fn pasted_rows_say_which_is_wrong() {
    for (text, problem) in [
        ("2-4\t0\n6-8\t1", "row `6-8`: its scores do not follow on from `2-4`"),
        ("2-5\t0\n5-8\t1", "row `5-8`: its scores do not follow on from `2-5`"),
        ("02/04/2026\t0\n5+\t1", "row `02/04/2026`: expected scores such as"),
        ("1\t0\t0\n2\t1", "row `2`: expected 2 results, as in the first row, found 1"),
        ("1\trout\n2\tpanic", "`morale test`; row `2`: `panic` is no result"),
        ("Less\t-\n9-10\t1", "row `Less`: expected scores such as"),
        ("Moins\t0\t0\n9+\t1\t1", "row `Moins`: expected scores such as"),
        ("", "expected a line for each row"),
    ] {
        let error = read(json!("d6"), json!(text)).unwrap_err();
        assert!(error.contains(problem) && error.contains("\nfr: "), "{error}");
    }
}
