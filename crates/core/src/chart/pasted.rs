//! The rows of a chart as one text: a line for each, with its scores and then its results.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::handful::Handful;
use super::result::{Cell, parse};
use super::{ChartResult, Row};
use crate::{Wording, same_word, wording};

/// In characters.
pub(super) const LONGEST: usize = 100_000;
/// What may part the cells: a spreadsheet's tab, and then what people type.
const GAPS: [&str; 6] = ["\t", "|", ";", "  ", ",", " "];
/// What may stand over the scores.
const CORNERS: [&str; 10] = ["", "score", "roll", "die", "dice", "total", "margin", "dé", "jet", "écart"];
const MOST_PROBLEMS: usize = 5;

pub(super) fn rows<T: ChartResult>(text: &str) -> Result<Vec<Row<T>>, Wording> {
    let lines = Vec::from_iter(text.lines().filter(|line| line.chars().any(char::is_alphanumeric)));
    let gaps =
        GAPS.into_iter().filter(|gap| lines.last().is_some_and(|line| line.trim_start().contains(gap)));
    let mut readings = gaps.map(|gap| read(&lines, gap));
    let first = readings.next().unwrap_or_else(|| {
        Err(wording!(
            "expected a line for each row, with its score and then its results",
            "il faut une ligne de texte par ligne de la table, avec son score puis ses résultats"
        ))
    });
    first.or_else(|problem| readings.find(Result::is_ok).unwrap_or(Err(problem)))
}

fn cells<'a>(line: &'a str, gap: &str) -> Vec<&'a str> {
    let line = if gap == "\t" { line.trim_start() } else { line.trim().trim_matches('|') };
    let cells = line.split(gap).map(|cell| cell.trim().trim_matches('"').trim());
    cells.filter(|cell| !cell.is_empty() || !gap.starts_with(' ')).collect()
}

fn read<T: ChartResult>(lines: &[&str], gap: &str) -> Result<Vec<Row<T>>, Wording> {
    let indent = |line: &str| line.bytes().take_while(|&byte| byte == b'\t').count();
    let is_heading = |line: &&&str| {
        let cells = cells(line, gap);
        let Some((corner, others)) = cells.split_first() else { return true };
        // A row whose scores are in words, such as `Less`, must not be lost for a heading.
        let numbers: Option<Vec<u16>> = others.iter().map(|cell| cell.parse().ok()).collect();
        let numbers_columns =
            numbers.is_some_and(|all| all.len() > 1 && all.is_sorted_by(|one, next| one < next));
        let has_results =
            !others.is_empty() && others.iter().all(|cell| parse::<T>(cell).is_ok()) && !numbers_columns;
        let is_corner = CORNERS.iter().any(|own| same_word(corner, own));
        lines.last().is_some_and(|last| indent(line) > indent(last))
            || (!corner.contains(|own: char| own.is_ascii_digit()) && (is_corner || !has_results))
            || Handful::parse(corner).is_some_and(|dice| dice.has_dice())
    };
    let headings = lines[..lines.len() - 1].iter().take_while(is_heading).count();
    let (mut rows, mut problems) = (Vec::new(), Vec::new());
    for line in &lines[headings..] {
        let cells = cells(line, gap);
        let Some((&label, results)) = cells.split_first() else { continue };
        let results = results
            .iter()
            .filter_map(|typed| parse(typed).map_err(|problem| problems.push((label, problem))).ok());
        let results = Vec::from_iter(results.map(Cell));
        match scores(label) {
            Some((from, up_to)) => rows.push((label, up_to, Row { from, results })),
            None => problems.push((
                label,
                wording!(
                    "expected scores such as `5`, `5-7`, `4 or less` or `10+`",
                    "il faut des scores comme `5`, `5-7`, `4 ou moins` ou `10+`"
                ),
            )),
        }
    }
    if rows.is_sorted_by(|higher, lower| higher.2.from > lower.2.from) {
        rows.reverse();
    }
    if problems.is_empty() {
        problems.extend(rows.windows(2).filter_map(|pair| {
            let [(before, up_to, above), (label, _, row)] = pair else { return None };
            let (wanted, found) = (rows[0].2.results.len(), row.results.len());
            if row.from <= above.from || up_to.is_some_and(|end| i32::from(row.from) != i32::from(end) + 1) {
                return Some((*label, wording!("its scores do not follow on from `{before}`", "ses scores ne font pas suite à `{before}`")));
            }
            let problem = || wording!(
                "expected {wanted} results, as in the first row, found {found}: write `-` in an empty cell",
                "il faut {wanted} résultats, comme à la première ligne, et non {found} : écrivez `-` dans une case vide"
            );
            (found != wanted).then(|| (*label, problem()))
        }));
    }
    if problems.is_empty() {
        return Ok(rows.into_iter().map(|(.., row)| row).collect());
    }
    Err(Wording::by(|language| {
        let (row, colon) = language.pick(("row", ":"), ("ligne", " :"));
        let each = problems.iter().take(MOST_PROBLEMS);
        let each = each
            .map(|(label, problem)| format!("{row} `{label:.20}`{colon} {}", problem.in_language(language)));
        Vec::from_iter(each).join(language.pick("; ", " ; "))
    }))
}

/// The lowest score of a row, and its highest if that is given. A first row has no lowest, and takes its highest for one.
fn scores(label: &str) -> Option<(i16, Option<i16>)> {
    let label: String = label.to_lowercase().replace(['–', '—', '−'], "-").split_whitespace().collect();
    let number = |digits: &str| digits.parse::<i16>().ok();
    let around = |before: &[&str], after: &[&str]| {
        let led = before.iter().filter_map(|sign| label.strip_prefix(sign));
        led.chain(after.iter().filter_map(|sign| label.strip_suffix(sign))).find_map(number)
    };
    let at_most =
        around(&["≤", "<=", "upto", "jusqu'à", "jusqu’à"], &["-", "orless", "orlower", "oumoins", "etmoins"]);
    let at_least = around(&["≥", ">="], &["+", "ormore", "orhigher", "ouplus", "etplus"]);
    if let Some(most) =
        at_most.or(around(&["<", "under", "lessthan", "moinsde"], &[]).and_then(|above| above.checked_sub(1)))
    {
        return Some((most, Some(most)));
    }
    if let Some(least) = at_least
        .or(around(&[">", "over", "morethan", "plusde"], &[]).and_then(|below| below.checked_add(1)))
        .or(number(&label))
    {
        return Some((least, None));
    }
    let mut splits = ["-", "to", "à", ".."].into_iter().flat_map(|sign| label.match_indices(sign));
    splits.find_map(|(at, sign)| {
        let (least, most) = number(&label[..at]).zip(number(&label[at + sign.len()..]))?;
        (least <= most).then_some((least, Some(most)))
    })
}
