//! The key: a sample of each thing that is on this table, and of nothing else.

use alloc::vec::Vec;

use mitraille_core::{Language, Names, Side, Spot, Term, Vocabulary, term};

use super::counter::{Array, Counter};
use super::lettering::Area;
use super::symbol::Symbol;
use super::troops::Troops;
use crate::{Arm, Looks, Mark, PieceKind, Scene, Shape, Style};

/// What stands beside a word of the key.
pub(super) enum Sample<'a> {
    Piece(Counter<'a>),
    Mark(Mark),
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
        if counter.strength.is_some() {
            let (word, strength) =
                if counter.has_pips { (Style::Lost.term(), [2, 3]) } else { (OF_FULL, [9, 12]) };
            show(word, Counter { strength: Some(strength), has_pips: counter.has_pips, ..blank });
        }
    }
    for (arm, name, letters) in &troops.0 {
        add(name, Sample::Piece(Counter { symbol: Symbol::Arm(*arm), letters, ..blank }));
    }
    for mark @ &Mark { ref shape, style, looks, .. } in &scene.marks {
        let word = match (looks, style, shape) {
            (Some(Looks::Open), ..) | (_, Style::Ink, _) => continue,
            (Some(looks), ..) => looks.term(),
            (_, Style::Objective, Shape::Circle { .. }) => {
                term!("held", "holder of an objective", "tenant d'un objectif")
            }
            (_, Style::Objective, Shape::Line { points, .. }) if points.len() == 2 => {
                term!("exit", "way out", "sortie")
            }
            (_, Style::Objective | Style::Zone | Style::Camp | Style::Arrow | Style::Obstacle, _) => {
                style.term()
            }
            _ => continue,
        };
        add(word.name(language), Sample::Mark(mark.clone()));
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
            Self::Mark(Mark { ref shape, style, looks, side, .. }) => {
                let Area([left, top], [right, bottom]) = area;
                let mark = match shape {
                    Shape::Circle { .. } => scene.draw(style, Shape::Circle { centre, radius: height / 2 }),
                    Shape::Line { points, .. } if style == Style::Objective && points.len() > 2 => {
                        scene.objective(centre, height, height / 5)
                    }
                    Shape::Polygon { .. } if looks != Some(Looks::Bridge) => {
                        let points = [[left, top], [right, top], [right, bottom], [left, bottom]].into();
                        scene.draw(style, Shape::Polygon { points })
                    }
                    _ => scene.line(style, &[[x - width * 2 / 3, y], [x + width * 2 / 3, y]], height * 2 / 5),
                };
                (mark.looks, mark.side) = (looks, side);
            }
        }
    }
}
