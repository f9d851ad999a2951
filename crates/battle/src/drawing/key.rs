//! The key: a sample of each thing that is on this table, and of nothing else.

use alloc::vec::Vec;

use mitraille_core::{Language, Names, Side, Spot, Term, Vocabulary, term};

use super::counter::{Array, Counter, MOST_PIPS, Symbol};
use super::lettering::Area;
use super::troops::Troops;
use crate::{Arm, Looks, Mark, PieceKind, Scene, Shape, Style};

/// What stands beside a word of the key.
pub(super) enum Sample<'a> {
    Piece(Counter<'a>),
    Mark { style: Style, looks: Option<Looks>, side: Option<Side>, is_line: bool },
}

/// Sides first, then symbols, then states, then the ground.
pub(super) fn entries<'a>(
    scene: &Scene,
    counters: &[Counter<'a>],
    troops: &'a Troops<'_>,
    names: &'a Names,
    language: Language,
) -> Vec<(&'a str, Sample<'a>)> {
    let is_round = counters.iter().any(|it| it.is_round && it.has_front);
    let blank = Counter { is_round, ..Counter::BLANK };
    let sides = Side::BOTH.map(|side| (names.side(side), Sample::Piece(Counter { side, ..blank })));
    let mut entries = Vec::from(sides);
    let mut add = |text: &'a str, sample| {
        if !entries[2..].iter().any(|entry| entry.0 == text) {
            entries.push((text, sample));
        }
    };
    let mut show = |word: Term, sample| add(word.name(language), Sample::Piece(sample));
    let pieces = || counters.iter().filter_map(|counter| Some((counter, counter.piece?)));
    for (counter, piece) in pieces() {
        let word = match (counter.symbol, scene.signs.get(&piece.id)) {
            (_, Some(&(_, meaning))) => meaning,
            (Symbol::Arm(arm), _) if counter.letters.is_empty() => arm.term(),
            (Symbol::Flag, _) => PieceKind::Marker.term(),
            (Symbol::Sign(_), _) => term!("unknown", "troops, or a decoy", "troupes, ou leurre"),
            _ => continue,
        };
        let Counter { symbol, is_round, has_front, .. } = *counter;
        let style = if has_front && piece.kind != PieceKind::Base { Style::Unit } else { counter.style };
        show(word, Counter { symbol, is_round, has_front, style, ..blank });
    }
    for (counter, piece) in pieces().filter(|(it, piece)| it.has_front && piece.kind != PieceKind::Base) {
        if let Some(formation) = piece.formation.filter(|_| counter.array != Array::Line) {
            let symbol = if counter.array == Array::Limbered { Symbol::Arm(Arm::Guns) } else { Symbol::None };
            show(formation, Counter { array: counter.array, symbol, ..blank });
        }
        if matches!(counter.style, Style::Shaken | Style::Hidden) {
            show(counter.style.term(), Counter { style: counter.style, ..blank });
        }
        if let Some([_, full]) = counter.strength {
            let strength = Some(if full > MOST_PIPS { [9, 12] } else { [2, 3] });
            let word = if full > MOST_PIPS { OF_FULL } else { Style::Lost.term() };
            show(word, Counter { strength, ..blank });
        }
    }
    for (arm, name, letters) in &troops.0 {
        add(name, Sample::Piece(Counter { symbol: Symbol::Arm(*arm), letters, ..blank }));
    }
    for &Mark { ref shape, style, looks, side, .. } in &scene.marks {
        let word = match (looks, style) {
            (Some(Looks::Open), _) | (_, Style::Ink) => continue,
            (Some(looks), _) => looks.term(),
            (None, Style::Objective | Style::Zone | Style::Camp | Style::Arrow | Style::Obstacle) => {
                style.term()
            }
            _ => continue,
        };
        add(
            word.name(language),
            Sample::Mark { style, looks, side, is_line: matches!(shape, Shape::Line { .. }) },
        );
    }
    entries
}

const OF_FULL: Term = term!("of-full", "strength left / full", "force restante / initiale");

impl Sample<'_> {
    /// Draws it within `area`.
    pub(super) fn draw(&self, area: Area, scene: &mut Scene) {
        let (centre @ [x, y], half @ [width, height]): (Spot, Spot) = (area.centre(), area.half());
        match *self {
            Self::Piece(counter) => {
                Counter { centre, half: if counter.is_round { [height; 2] } else { half }, ..counter }
                    .draw(scene);
            }
            Self::Mark { style, looks, side, is_line } => {
                let Area([left, top], [right, bottom]) = area;
                let mark = match style {
                    Style::Objective => scene.objective(centre, height, height / 5),
                    _ if is_line => {
                        scene.line(style, &[[x - width * 5 / 6, y], [x + width * 5 / 6, y]], height / 2)
                    }
                    _ => {
                        let points = [[left, top], [right, top], [right, bottom], [left, bottom]].into();
                        scene.draw(style, Shape::Polygon { points })
                    }
                };
                (mark.looks, mark.side) = (looks, side);
            }
        }
    }
}
