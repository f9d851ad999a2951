//! The table once checked: what lies where.

use alloc::format;
use alloc::string::String;
use alloc::sync::Arc;

use mitraille_core::{Fault, Faults, LengthUnit, Scene, Shape, Style};

use crate::{Disc, Feature, Length, Outline, Point, Rect, Segment, Table};

pub(crate) const SHORTEST_SIDE: i32 = 1000;
pub(crate) const LONGEST_SIDE: i32 = 1_000_000;
pub(crate) const MOST_FEATURES: usize = 500;
const MOST_POINTS: usize = 20_000;

/// A checked [`Table`]. Its clones share their terrain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ground<K: Copy, U: LengthUnit> {
    size: Point<U>,
    pieces: Arc<[Piece<K, U>]>,
}

#[derive(Debug, PartialEq, Eq)]
struct Piece<K, U: LengthUnit> {
    kind: K,
    outline: Outline<U>,
    name: Option<String>,
}

impl<K: Copy, U: LengthUnit> Piece<K, U> {
    fn read(index: usize, feature: &Feature<K, U>) -> Result<Self, Fault> {
        let field = || format!("table.terrain[{index}]");
        let outline = match (&feature.area[..], &feature.line[..]) {
            ([], []) => return Err(Fault::new(field(), "expected an `area` or a `line`, found neither")),
            (area, []) => Outline::area(area),
            ([], line) => Outline::line(line),
            _ => return Err(Fault::new(field(), "expected an `area` or a `line`, found both")),
        };
        let outline = outline.map_err(|fault| fault.inside(field()))?;
        Ok(Self { kind: feature.kind, outline, name: feature.name.clone() })
    }
}

impl<K: Copy, U: LengthUnit> Ground<K, U> {
    /// Checks `table`, adding its faults under fields such as `table.terrain[2].area`.
    ///
    /// Faulty features are left out, and a faulty size is brought within limits, so that checking can go on.
    pub fn read(table: &Table<K, U>, faults: &mut Faults) -> Self {
        let [x, y] = table.size.spot().map(|side| side.clamp(SHORTEST_SIDE, LONGEST_SIDE));
        let size = Point::thousandths(x, y);
        if size != table.size {
            faults.add("table.size", format_args!("expected sides of 1 to 1000, found {}", table.size));
        }
        let count = table.terrain.len();
        if count > MOST_FEATURES {
            faults.add(
                "table.terrain",
                format_args!("expected at most {MOST_FEATURES} features, found {count}"),
            );
        }
        let points: usize = table.terrain.iter().map(|feature| feature.area.len() + feature.line.len()).sum();
        if points > MOST_POINTS {
            faults.add(
                "table.terrain",
                format_args!("expected at most {MOST_POINTS} points in all, found {points}"),
            );
        }
        let features = table.terrain.iter().take(MOST_FEATURES).enumerate();
        let pieces =
            features.filter_map(|(index, feature)| faults.take(Piece::read(index, feature))).collect();
        Self { size, pieces }
    }

    /// Its bottom right corner.
    #[inline]
    pub fn size(&self) -> Point<U> {
        self.size
    }

    /// Its features, in the order written.
    #[inline]
    pub fn features(&self) -> impl Iterator<Item = (K, &Outline<U>)> {
        self.pieces.iter().map(|piece| (piece.kind, &piece.outline))
    }

    /// The kind of each area that contains `point`.
    #[inline]
    pub fn kinds_at(&self, point: Point<U>) -> impl Iterator<Item = K> {
        self.features().filter(move |(_, outline)| outline.contains(point)).map(|(kind, _)| kind)
    }

    /// The features that `line` meets, in the order written.
    #[inline]
    pub fn along(&self, line: Segment<U>) -> impl Iterator<Item = (K, &Outline<U>)> {
        self.features().filter(move |(_, outline)| outline.meets(line))
    }

    /// The features that cover part of `base`, in the order written.
    #[inline]
    pub fn under<'a>(&'a self, base: &Rect<U>) -> impl Iterator<Item = (K, &'a Outline<U>)> + use<'a, K, U> {
        let base = *base;
        self.features().filter(move |(_, outline)| outline.covers_part_of(&base))
    }

    /// Whether `point` is on the table, within [`Length::TOLERANCE`].
    #[inline]
    pub fn holds(&self, point: Point<U>) -> bool {
        self.holds_disc(Disc::new(point, Length::ZERO))
    }

    /// Whether all of `base` is on the table, within [`Length::TOLERANCE`].
    #[inline]
    pub fn holds_disc(&self, base: Disc<U>) -> bool {
        let margin = base.radius.max(Length::ZERO) - Length::TOLERANCE;
        let fits = |at: Length<U>, side: Length<U>| margin <= at && at <= side - margin;
        fits(base.centre.x, self.size.x) && fits(base.centre.y, self.size.y)
    }

    /// Whether all of `base` is on the table, within [`Length::TOLERANCE`].
    #[inline]
    pub fn holds_rect(&self, base: &Rect<U>) -> bool {
        self.holds(base.bounds().low) && self.holds(base.bounds().high)
    }

    /// The nearest place that is at least `margin` from every edge, or midway between edges that are too close.
    #[inline]
    pub fn clamp(&self, point: Point<U>, margin: impl Into<Length<U>>) -> Point<U> {
        let margin = margin.into();
        let inside = |at: Length<U>, side: Length<U>| {
            let margin = margin.min(side / 2);
            at.clamp(margin, side.saturating_sub(margin))
        };
        Point::new(inside(point.x, self.size.x), inside(point.y, self.size.y))
    }

    /// The table with its terrain drawn, and names as labels. Lines are `line_width` thick.
    pub fn scene(&self, mut style: impl FnMut(K) -> Style, line_width: impl Into<Length<U>>) -> Scene {
        let ([x, y], line_width) = (self.size.spot(), line_width.into());
        let mut scene = Scene::new([x, y]);
        scene.draw(Style::Open, Shape::Polygon { points: [[0, 0], [x, 0], [x, y], [0, y]].into() });
        for (kind, outline) in self.features() {
            scene.draw(style(kind), outline.shape(line_width));
        }
        let size = x.max(y) / 70;
        for piece in self.pieces.iter() {
            if let Some(text) = piece.name.clone() {
                let centre = self.clamp(piece.outline.middle(), Length::thousandths(size)).spot();
                scene.draw(Style::Ink, Shape::Label { centre, size, text });
            }
        }
        scene
    }
}
