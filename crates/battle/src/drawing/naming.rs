//! Names, placed where they cover no piece and no other name.
//!
//! Figures go by their group's name. Neighbours called `hussars-a` and `hussars-b` share `hussars`, and keep their
//! letters. A name with no room is cut short, and then left out.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use mitraille_core::{Names, Side, Spot};

use super::counter::Counter;
use super::lettering::{Area, Taken};
use super::symbol::Symbol;
use crate::{Mark, PieceKind, Scene, Shape, Style};

/// A name is tried with at most so many letters, in turn.
const LENGTHS: [usize; 3] = [32, 10, 5];

/// A name, and what it is to stand by.
#[derive(Clone, Copy)]
struct Caption<'a> {
    text: &'a str,
    by: Area,
    ahead: Spot,
    side: Option<Side>,
}

struct Sheet {
    labels: Scene,
    pieces: Taken,
    texts: Taken,
}

/// The names of the `counters` and of the ground, and those numbers of hexes that still show. Takes the last two out of `scene`.
pub(super) fn labels(scene: &mut Scene, counters: &[Counter<'_>], names: &Names) -> Vec<Mark> {
    let (span, size) = (scene.span(), scene.span() / 85);
    let mut sheet =
        Sheet { labels: Scene::new(scene.size), pieces: Taken::new(span), texts: Taken::new(span) };
    counters.iter().for_each(|counter| sheet.pieces.take(counter.area()));
    let (mut places, mut numbers) = (Vec::new(), Vec::new());
    for mark in core::mem::take(&mut scene.marks) {
        match mark.shape {
            Shape::Label { centre, size, text } if mark.looks.is_some() => {
                places.push((centre, size, text, mark.looks))
            }
            Shape::Label { centre, size, ref text } => {
                let area = Area::of_text(centre, size, text);
                if mark.style == Style::Grid {
                    numbers.push((area, mark));
                } else {
                    sheet.texts.take(area);
                    scene.marks.push(mark);
                }
            }
            _ => scene.marks.push(mark),
        }
    }
    for caption in captions(counters, names, size) {
        sheet.place(caption, size);
    }
    for (centre, size, text, looks) in places {
        let caption = Caption { text: &text, by: Area(centre, centre), ahead: [0, -1], side: None };
        if let Some(mark) = sheet.place(caption, size) {
            mark.looks = looks;
        }
    }
    scene.marks.extend(numbers.into_iter().filter(|&(area, _)| sheet.is_free(area)).map(|(_, mark)| mark));
    sheet.labels.marks
}

/// What to write, with those first that must stand nearest.
fn captions<'a>(counters: &[Counter<'a>], names: &'a Names, size: i32) -> Vec<Caption<'a>> {
    let (mut singles, mut groups) = (Vec::new(), BTreeMap::new());
    for (counter, piece) in counters.iter().filter_map(|counter| Some((counter, counter.piece?))) {
        let caption =
            Caption { text: &piece.name, by: counter.area(), ahead: counter.ahead, side: Some(piece.side) };
        let is_under =
            |it: &Counter<'_>| it.has_front && it.side == piece.side && it.area().holds(counter.centre);
        match (piece.kind, piece.parent) {
            // Stragglers would draw a group's name away from it.
            (PieceKind::Figure, Some(group)) => {
                let group = groups.entry(group).or_insert(Caption {
                    text: names.unit(group).unwrap_or(""),
                    ahead: [0, -1],
                    ..caption
                });
                if are_near(group.by, caption.by, 3 * size) {
                    group.by = group.by.with(caption.by);
                }
            }
            // A marker that lies on its troops needs no name.
            (PieceKind::Marker, _) if counter.symbol == Symbol::Flag && counters.iter().any(is_under) => {}
            // A token goes by its command's name.
            (PieceKind::Leader | PieceKind::Marker, Some(command)) => {
                singles.push(Caption { text: names.unit(command).unwrap_or(""), ..caption });
            }
            _ => singles.push(caption),
        }
    }
    let (mut captions, mut later) = (Vec::new(), Vec::new());
    let are_one_rank = |one: &Caption<'_>, next: &Caption<'_>| {
        let stems = [one, next].map(|it| split(it.text).map(|(stem, _)| (stem, it.side)));
        stems[0].is_some() && stems[0] == stems[1] && one.text != next.text && are_near(one.by, next.by, size)
    };
    for rank in singles.chunk_by(are_one_rank) {
        match split(rank[0].text) {
            Some((text, _)) if rank.len() > 1 => {
                captions
                    .extend(rank.iter().filter_map(|&it| Some(Caption { text: split(it.text)?.1, ..it })));
                let [one, other] = [rank.len() - 1, rank.len()].map(|twice| rank[twice / 2].by);
                later.push(Caption { text, by: one.with(other), ..rank[0] });
            }
            _ => later.push(rank[0]),
        }
    }
    captions.into_iter().chain(groups.into_values()).chain(later).collect()
}

/// `hussars-c` as `hussars` and `c`.
fn split(name: &str) -> Option<(&str, &str)> {
    name.rsplit_once(['-', ' ']).filter(|(stem, end)| !stem.is_empty() && (1..=3).contains(&end.len()))
}

fn are_near(one: Area, other: Area, gap: i32) -> bool {
    Area::at(one.centre(), one.half().map(|half| half + gap)).meets(other)
}

/// Its start and its end, which tells it from its like, in at most so many letters.
fn shortened(name: &str, most: usize) -> String {
    match name.char_indices().nth(most - 2).zip(name.chars().last()) {
        Some(((end, _), last)) if name.chars().nth(most).is_some() => format!("{}…{last}", &name[..end]),
        _ => name.into(),
    }
}

impl Sheet {
    fn is_free(&self, area: Area) -> bool {
        let table = Area([0, 0], self.labels.size);
        table.holds(area.0) && table.holds(area.1) && !self.pieces.meets(area) && !self.texts.meets(area)
    }

    /// Writes it behind what it names, or else before it or beside it, or else further off, at the end of a line.
    fn place(&mut self, caption: Caption<'_>, size: i32) -> Option<&mut Mark> {
        let Caption { by, ahead: [x, y], side, .. } = caption;
        let [x, y] = if x.abs() > y.abs() { [-x.signum(), 0] } else { [0, -y.signum()] };
        let ways = [[x, y], [-x, -y], [y, x], [-y, -x]];
        let (middle, reach, is_point) = (by.centre(), by.half(), by.half() == [0, 0]);
        // Off a corner, a name would seem to be a neighbour's: so that comes last, and never without its line.
        let (rings, corners) = (if is_point { 7 } else { 3 }, [[1, 1], [-1, 1], [1, -1], [-1, -1]]);
        let square_on = (0..rings).flat_map(|ring| ways.map(|way| (ring, way)));
        let tries = square_on.chain((1..rings).flat_map(|ring| corners.map(|way| (ring, way))));
        let mut texts = Vec::from(LENGTHS.map(|most| shortened(caption.text, most)));
        texts.dedup();
        for text in texts {
            let half = Area::of_text([0, 0], size, &text).1;
            for (ring, way) in tries.clone() {
                let edge = [0, 1].map(|axis| middle[axis] + way[axis] * (reach[axis] + size / 10));
                let end = [0, 1].map(|axis| edge[axis] + way[axis] * ring * size * 6 / 5);
                let centre = [0, 1].map(|axis| {
                    let at =
                        if is_point && ring == 0 { middle[axis] } else { end[axis] + way[axis] * half[axis] };
                    at.min(self.labels.size[axis] - half[axis]).max(half[axis])
                });
                let (area, tether) = (Area::at(centre, half), Area(edge, edge).with(Area(end, end)));
                let is_tethered = ring > 0 && !is_point;
                if !self.is_free(area)
                    || is_tethered && (self.pieces.meets(tether) || !are_near(area, tether, size / 4))
                {
                    continue;
                }
                let is_crossed = is_tethered && self.texts.meets(tether);
                if is_crossed && !way.contains(&0) {
                    continue;
                }
                if is_tethered && !is_crossed {
                    self.labels.line(Style::Ink, &[edge, end], size / 16).side = side;
                    self.texts.take(tether);
                }
                self.texts.take(area);
                let mark = self.labels.write(Style::Ink, centre, size, &text);
                mark.side = side;
                return Some(mark);
            }
        }
        None
    }
}
