//! The totals of a series, as a picture.

use std::fmt::Write;

use mitraille_battle::__private::escape;
use mitraille_core::{BySide, Describe, Side, Voice, say};

use super::totals::{Totals, wilson};

const WIDTH: usize = 720;
const ROW: usize = 22;
/// Where the bars start, and the length of one that is 100%.
const LEFT: f64 = 230.0;
const WHOLE: f64 = 420.0;
/// As on the table, the first side is dark and the second light.
const COLOURS: BySide<&str> = BySide(["#27467d", "#eab596"]);
const LONGEST_NAME: usize = 30;
/// Of each side, the hardest hit.
const MOST_UNITS: usize = 40;

struct Bars<'a> {
    svg: String,
    rows: usize,
    voice: Voice<'a>,
}

impl Totals {
    /// A whole SVG file, with a bar for each side's wins and its interval, and one for each unit's mean losses.
    pub fn to_svg(&self, voice: Voice<'_>) -> String {
        let (mut bars, games) = (Bars { svg: String::new(), rows: 0, voice }, self.games);
        let share = |count: u64| count as f64 / games.max(1) as f64;
        bars.heading(
            &say!(
                "Wins in {games|game|games}, with 95% intervals",
                "Victoires sur {games|partie|parties}, avec leurs intervalles à 95 %"
            )
            .text(voice),
        );
        for (side, &wins) in self.wins.iter() {
            bars.bar(&voice.side(side), share(wins), Some(wilson(wins, games)), COLOURS[side]);
        }
        bars.bar(
            voice.language().pick("draws", "parties nulles"),
            share(self.draws),
            Some(wilson(self.draws, games)),
            "#bbb",
        );
        for side in Side::BOTH {
            let units = self.units.iter().filter(|unit| unit.side == side);
            let mut units = Vec::from_iter(
                units.map(|unit| (&unit.id, share(unit.lost) / f64::from(unit.strength.max(1)))),
            );
            units.sort_by(|one, other| other.1.total_cmp(&one.1));
            bars.heading(
                &say!("{side}: strength lost, on average", "{side} : force perdue, en moyenne").text(voice),
            );
            units.iter().take(MOST_UNITS).for_each(|&(id, lost)| bars.bar(id, lost, None, COLOURS[side]));
            if let more @ 1.. = units.len().saturating_sub(MOST_UNITS) {
                bars.label(&say!("and {more} more", "et {more} de plus").text(voice));
            }
        }
        let height = (bars.rows + 1) * ROW;
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"mitraille-totals\" viewBox=\"0 0 {WIDTH} {height}\" width=\"{WIDTH}\" \
             height=\"{height}\" font-family=\"sans-serif\" font-size=\"13\">\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n{}</svg>\n",
            bars.svg
        )
    }
}

impl Bars<'_> {
    fn heading(&mut self, text: &str) {
        self.rows += 1 + usize::from(self.rows > 0);
        let _ = writeln!(
            self.svg,
            r#"<text x="12" y="{}" font-weight="bold">{}</text>"#,
            self.rows * ROW,
            escape(text)
        );
    }

    fn label(&mut self, name: &str) {
        self.rows += 1;
        let cut = if name.chars().nth(LONGEST_NAME).is_some() { "…" } else { "" };
        let (x, y, name) = (LEFT - 8.0, self.rows * ROW, escape(&format!("{name:.LONGEST_NAME$}{cut}")));
        let _ = writeln!(self.svg, r#"<text x="{x}" y="{y}" text-anchor="end">{name}</text>"#);
    }

    fn bar(&mut self, name: &str, share: f64, interval: Option<[f64; 2]>, colour: &str) {
        self.label(name);
        let (y, top) = (self.rows * ROW, self.rows * ROW - 13);
        let percent = format!("{:.1}%", share * 100.0).replace('.', self.voice.language().pick(".", ","));
        let _ = writeln!(
            self.svg,
            r##"<rect x="{LEFT}" y="{top}" width="{WHOLE}" height="16" fill="#f0f0f0"/><rect x="{LEFT}" y="{top}" width="{:.1}" height="16" fill="{colour}"/><text x="{}" y="{y}" text-anchor="end">{percent}</text>"##,
            share * WHOLE,
            WIDTH - 12
        );
        if let Some([low, high]) = interval.map(|ends| ends.map(|end| LEFT + end * WHOLE)) {
            let path = format!("M{low:.1} {}v8m0-4H{high:.1}m0-4v8", top + 4);
            let _ = writeln!(
                self.svg,
                r##"<g fill="none"><path d="{path}" stroke="#fff" stroke-width="3.5"/><path d="{path}" stroke="#000" stroke-width="1.5"/></g>"##
            );
        }
    }
}
