//! A piece as a map shows it: its shape, its front, its symbol and its strength.

use alloc::format;
use alloc::vec::Vec;

use mitraille_core::{Side, Spot, Term, distance};

use super::lettering::Area;
use super::symbol::Symbol;
use super::troops::Troops;
use crate::{Arm, Piece, PieceKind, Scene, Shape, Style};

/// How its front is drawn. A line needs nothing special.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Array {
    Line,
    Column,
    Square,
    Limbered,
}

impl Array {
    pub(super) fn of(formation: Option<Term>) -> Self {
        match formation.map_or("", Term::id) {
            "column" | "march-column" => Self::Column,
            "square" => Self::Square,
            "limbered" => Self::Limbered,
            _ => Self::Line,
        }
    }
}

/// A piece to draw, or a sample of one in the key.
#[derive(Clone, Copy)]
pub(super) struct Counter<'a> {
    pub(super) piece: Option<&'a Piece>,
    pub(super) side: Side,
    pub(super) centre: Spot,
    /// The way that it faces, a thousand long.
    pub(super) ahead: Spot,
    /// Half its frontage, and half its depth.
    pub(super) half: Spot,
    pub(super) is_round: bool,
    /// A leader or a marker has none.
    pub(super) has_front: bool,
    pub(super) style: Style,
    pub(super) symbol: Symbol,
    pub(super) letters: &'a str,
    pub(super) array: Array,
    /// What it has left, and what it had.
    pub(super) strength: Option<[u16; 2]>,
    pub(super) has_pips: bool,
}

/// In thousandths, by Bhaskara's formula, which is within two of them.
fn sine(degrees: i32) -> i32 {
    let (angle, sign) = (degrees.rem_euclid(180), if degrees.rem_euclid(360) < 180 { 1 } else { -1 });
    sign * 4000 * angle * (180 - angle) / (40_500 - angle * (180 - angle))
}

impl<'a> Counter<'a> {
    /// A blank one, facing the top of the table.
    pub(super) const BLANK: Self = Self {
        piece: None,
        side: Side::First,
        centre: [0, 0],
        ahead: [0, -1000],
        half: [0, 0],
        is_round: false,
        has_front: true,
        style: Style::Unit,
        symbol: Symbol::None,
        letters: "",
        array: Array::Line,
        strength: None,
        has_pips: true,
    };

    /// None for a group or a command, which shows by its members.
    pub(super) fn of(piece: &'a Piece, scene: &Scene, troops: &'a Troops<'_>) -> Option<Self> {
        let pose = piece.pose.filter(|_| !matches!(piece.kind, PieceKind::Group | PieceKind::Command))?;
        let outline = piece.outline.as_deref().unwrap_or_default();
        let centre = Area::around(outline).map_or(pose.at, Area::centre);
        let radius = outline.first().map_or(scene.span() / 40, |&corner| distance(centre, corner));
        let ahead = [sine(pose.facing), -sine(pose.facing + 90)];
        let is_round = !matches!(piece.kind, PieceKind::Unit | PieceKind::Base);
        let reach = |[x, y]: [i64; 2]| {
            let along = |at: &Spot| i64::from(at[0] - centre[0]) * x + i64::from(at[1] - centre[1]) * y;
            (outline.iter().map(along).max().unwrap_or(0) / 1000) as i32
        };
        let [x, y] = ahead.map(i64::from);
        let half = match outline.len() {
            _ if piece.kind == PieceKind::Figure => [radius; 2],
            _ if is_round => [radius.max(scene.span() / 120); 2],
            4 => [reach([-y, x]), reach([x, y])],
            // A block that fits in a hex whichever way it faces.
            _ => [radius * 62 / 100, radius * 44 / 100],
        };
        let style = match piece.kind {
            PieceKind::Leader => Style::Leader,
            PieceKind::Base | PieceKind::Marker => Style::Hidden,
            _ if piece.hidden => Style::Hidden,
            _ if piece.shaken => Style::Shaken,
            _ => Style::Unit,
        };
        let symbol = match (scene.signs.get(&piece.id), piece.kind, piece.arm) {
            (Some(&(sign, _)), ..) => Symbol::Sign(sign),
            (_, PieceKind::Leader, _) => Symbol::Arm(Arm::Leader),
            (_, PieceKind::Marker, _) => Symbol::Flag,
            (.., Some(arm)) => Symbol::Arm(arm),
            _ => Symbol::Sign("?"),
        };
        let strength = piece.strength.zip(piece.full).filter(|_| !is_round).map(<[u16; 2]>::from);
        let has_front = !matches!(piece.kind, PieceKind::Leader | PieceKind::Marker);
        let (side, letters) = (piece.side, troops.letters(piece));
        let array = if is_round { Array::Line } else { Array::of(piece.formation) };
        Some(Self {
            piece: Some(piece),
            side,
            centre,
            ahead,
            half,
            is_round,
            has_front,
            style,
            symbol,
            letters,
            array,
            strength,
            has_pips: true,
        })
    }

    /// A leader who is with one of the `others` goes to its rear corner, where he hides nothing.
    pub(super) fn riding_among(self, others: &[Self]) -> Self {
        let is_his = |it: &&Self| !it.is_round && it.side == self.side && it.area().holds(self.centre);
        let Some(unit) = others.iter().filter(is_his).min_by_key(|it| distance(it.centre, self.centre))
        else {
            return self;
        };
        let [width, depth] = unit.half;
        let radius = (width.min(depth) * 3 / 5).min(self.half[0]);
        let seat = |index: i32| unit.at([(2 * index + 1) * radius - width, -depth - radius * 2 / 3]);
        let free = (0..4).map(seat).find(|&seat| others.iter().all(|it| it.centre != seat));
        Self { centre: free.unwrap_or(self.centre), half: [radius; 2], ..self }
    }

    pub(super) fn area(&self) -> Area {
        let ([x, y], point) = (self.half, self.half[0].min(self.half[1]) * 3 / 8);
        let block = Area::around(&[[-x, y], [0, y + point], [x, y], [x, -y], [-x, -y]].map(|it| self.at(it)));
        block.filter(|_| !self.is_round).unwrap_or(Area::at(self.centre, self.half))
    }

    /// The place that is so far to the right of its centre, and so far ahead.
    pub(super) fn at(&self, offset: Spot) -> Spot {
        let ([right, ahead], [x, y]) = (offset.map(i64::from), self.ahead.map(i64::from));
        let step = [x * ahead - y * right, y * ahead + x * right];
        [0, 1].map(|axis| self.centre[axis] + (step[axis] / 1000) as i32)
    }

    pub(super) fn put(&self, scene: &mut Scene, style: Style, shape: Shape) {
        scene.draw(style, shape).of_side(self.side).unit = self.piece.map(|piece| piece.id);
    }

    /// A line of this `width` through `points`, or with none the polygon of them.
    pub(super) fn trace(&self, scene: &mut Scene, style: Style, points: &[Spot], width: Option<i32>) {
        let points = points.iter().map(|&point| self.at(point)).collect();
        let shape = match width {
            Some(width) => Shape::Line { points, width },
            None => Shape::Polygon { points },
        };
        self.put(scene, style, shape);
    }

    pub(super) fn dot(&self, scene: &mut Scene, style: Style, centre: Spot, radius: i32) {
        self.put(scene, style, Shape::Circle { centre: self.at(centre), radius });
    }

    pub(super) fn draw(&self, scene: &mut Scene) {
        let [width, depth] = self.half;
        let short = width.min(depth);
        if self.is_round {
            self.dot(scene, self.style, [0, 0], short);
            if self.has_front {
                self.draw_brow(scene, short);
            }
            let room = if matches!(self.symbol, Symbol::Arm(Arm::Foot | Arm::Horse)) { 50 } else { 85 };
            return self.draw_symbol(scene, self.symbol, [0, 0], [short * room / 100; 2]);
        }
        self.trace(
            scene,
            self.style,
            &[[-width, depth], [width, depth], [width, -depth], [-width, -depth]],
            None,
        );
        let (mut front, mut rear) = (depth - self.draw_front(scene, short), short / 8 - depth);
        let mut figure = None;
        match self.strength {
            Some([left, full]) if self.has_pips => {
                let pitch = (width * 9 / 5 / i32::from(full.max(1))).min(short / 2);
                for pip in 0..full {
                    let centre = [pitch * (2 * i32::from(pip) + 1 - i32::from(full)) / 2, rear + short / 5];
                    self.dot(
                        scene,
                        if pip < left { Style::Badge } else { Style::Lost },
                        centre,
                        pitch * 3 / 8,
                    );
                }
                rear += short * 2 / 5;
            }
            Some([left, full]) if left < full => figure = Some(format!("{left}/{full}")),
            Some([left, _]) => figure = Some(format!("{left}")),
            None => {}
        }
        front -= short / 12;
        // The symbol and the texts share what is left, along its longer side.
        let texts = [self.letters, figure.as_deref().unwrap_or_default()];
        let texts = Vec::from_iter(texts.into_iter().filter(|text| !text.is_empty()));
        let (count, mut room) = (texts.len() as i32 + 1, [width - short / 8, (front - rear) / 2]);
        let axis = usize::from(room[1] > room[0]);
        room[axis] /= count;
        let cell = |index: i32| {
            let mut centre = [0, (front + rear) / 2];
            centre[axis] += (2 * index + 1 - count) * room[axis] * [1, -1][axis];
            centre
        };
        let height = room[1].min(room[0] * 5 / 4);
        self.draw_symbol(scene, self.symbol, cell(0), [room[0].min(2 * height), height].map(|it| it * 4 / 5));
        (1..).zip(texts).for_each(|(index, text)| self.write(scene, text, cell(index), room));
    }

    /// The front of a figure. It is ragged if the figure is shaken.
    fn draw_brow(&self, scene: &mut Scene, radius: i32) {
        let points = Vec::from_iter((-3..=3).map(|step: i32| {
            let reach = if self.style == Style::Shaken { [145, 85][(step & 1) as usize] } else { 92 };
            [sine(18 * step), sine(18 * step + 90)].map(|part| radius * reach / 100 * part / 1000)
        }));
        self.trace(
            scene,
            Style::Ink,
            &points,
            Some(radius / if self.style == Style::Shaken { 5 } else { 3 }),
        );
    }

    /// The front of a block, which is ragged if it is shaken. Gives the depth that it takes.
    fn draw_front(&self, scene: &mut Scene, short: i32) -> i32 {
        let pen = short / 4;
        let [x, y] = self.half.map(|half| half - pen / 2);
        let mut ink = |points: &[Spot], width| self.trace(scene, Style::Ink, points, width);
        let teeth = (2 * x / short.max(1) * 2 + 2).min(20);
        let along = |step: i32| 2 * x * step / teeth - x;
        if self.style == Style::Shaken {
            let tooth = |step: i32| [along(step), y + [0, 2 * pen][(step & 1) as usize]];
            ink(&Vec::from_iter((0..=teeth).map(tooth)), Some(pen * 3 / 4));
        } else {
            if self.array != Array::Limbered {
                ink(&[[-x, y], [x, y]], Some(pen));
            }
            ink(&[[-pen * 3 / 2, y + pen / 2], [0, y + 2 * pen], [pen * 3 / 2, y + pen / 2]], None);
        }
        match self.array {
            Array::Square => ink(&[[x, y], [x, -y], [-x, -y], [-x, y]], Some(pen)),
            Array::Column => {
                ink(&[[-x, y - pen * 5 / 4], [x, y - pen * 5 / 4]], Some(pen / 2));
                return 2 * pen;
            }
            Array::Line | Array::Limbered => {}
        }
        pen
    }
}
