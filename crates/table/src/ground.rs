//! The table once checked: what lies where.

use alloc::format;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt::Debug;

use mitraille_battle::{Kind, Kinds, Looks, Scene, Shape, Style};
use mitraille_core::{Fault, Faults, LengthUnit, RandomDice, Side, wording};

use crate::atlas::Atlas;
use crate::bounds::Bounds;
use crate::crossing::is_barrier;
use crate::outline::depth_of;
use crate::polygon::Polygon;
use crate::{Angle, Base, Body, Feature, Length, Outline, Point, Pose, Rect, Segment, Table, Zone};

pub(crate) const SHORTEST_SIDE: i32 = 1000;
pub(crate) const LONGEST_SIDE: i32 = 1_000_000;
pub(crate) const MOST_FEATURES: usize = 500;
const MOST_POINTS: usize = 20_000;

/// A ruleset's [`Kind`], whatever its columns for fire and close combat.
pub trait TerrainKind: Copy + Debug + PartialEq + Send + Sync + 'static {
    /// Its other columns.
    fn common(self) -> Kind;
}

impl<F, M> TerrainKind for Kind<F, M>
where
    Self: Copy + Debug + PartialEq + Send + Sync + 'static,
{
    #[inline]
    fn common(self) -> Kind {
        let mut common = Kind::new(self.looks, (), ());
        (common.foot, common.horse, common.guns) = (self.foot, self.horse, self.guns);
        (common.line, common.carries, common.height, common.sight) =
            (self.line, self.carries, self.height, self.sight);
        common
    }
}

/// A checked [`Table`]. Features of one kind that touch are one, so a ruling never depends on how they were cut.
///
/// Its clones share their terrain.
#[derive(Clone, Debug)]
pub struct Ground<K: TerrainKind, U: LengthUnit> {
    size: Point<U>,
    tracts: Arc<[(K, Outline<U>)]>,
    atlas: Arc<Atlas>,
    pub(crate) written: Arc<Written<K, U>>,
}

/// The table as it was written, with each feature that is sound and its place there, and what is worked out once.
#[derive(Clone, Debug)]
pub(crate) struct Written<K, U: LengthUnit> {
    table: Table<U>,
    features: Vec<(usize, K, Outline<U>)>,
    road: Length<U>,
    pub(crate) has_barriers: bool,
    pub(crate) crossings: Vec<Segment<U>>,
}

fn read_feature<K: TerrainKind, U: LengthUnit>(
    index: usize,
    feature: &Feature<U>,
    kinds: &Kinds<K>,
) -> Result<(usize, K, Outline<U>), Fault> {
    let field = || format!("table.terrain[{index}]");
    let kind = kinds.find(&feature.kind, format_args!("table.terrain[{index}].kind"))?;
    let polygon = match (&feature.area[..], &feature.line[..], kind.common().line) {
        ([], [], _) => {
            return Err(Fault::new(
                field(),
                wording!(
                    "expected an `area` or a `line`, found neither",
                    "il faut une zone (`area`) ou une ligne (`line`)"
                ),
            ));
        }
        (area, [], false) => Polygon::area(area),
        ([], line, true) => Polygon::line(line),
        (_, [], true) => {
            return Err(Fault::new(field(), wording!("expected a `line`", "il faut une ligne (`line`)")));
        }
        ([], _, false) => {
            return Err(Fault::new(field(), wording!("expected an `area`", "il faut une zone (`area`)")));
        }
        _ => {
            return Err(Fault::new(
                field(),
                wording!(
                    "expected an `area` or a `line`, found both",
                    "il faut une zone (`area`) ou une ligne (`line`), et non les deux"
                ),
            ));
        }
    };
    polygon.map(|polygon| (index, kind, polygon.into())).map_err(|fault| fault.inside(field()))
}

/// Joins those of one kind that touch. Each takes the place of the first of its features.
fn joined<K: TerrainKind, U: LengthUnit>(
    features: impl Iterator<Item = (K, Outline<U>)>,
) -> Vec<(K, Outline<U>)> {
    let mut tracts: Vec<(K, Outline<U>)> = Vec::new();
    for (kind, outline) in features {
        let touches = |&index: &usize| tracts[index].0 == kind && tracts[index].1.touches(&outline);
        let touched: Vec<_> = (0..tracts.len()).filter(touches).collect();
        let Some((&first, others)) = touched.split_first() else {
            tracts.push((kind, outline));
            continue;
        };
        for &other in others.iter().rev() {
            let (_, other) = tracts.remove(other);
            tracts[first].1.absorb(other);
        }
        tracts[first].1.absorb(outline);
    }
    tracts
}

impl<K: TerrainKind, U: LengthUnit> Ground<K, U> {
    /// Checks `table`, adding its faults under fields such as `table.terrain[2].area`.
    ///
    /// Faulty features are left out, and a faulty size is brought within limits, so that checking can go on.
    /// A line that carries a move is as wide as a `road`.
    pub fn read(table: &Table<U>, kinds: &Kinds<K>, road: Length<U>, faults: &mut Faults) -> Self {
        let [x, y] = table.size.spot().map(|side| side.clamp(SHORTEST_SIDE, LONGEST_SIDE));
        let size = Point::thousandths(x, y);
        if size != table.size {
            faults.add(
                "table.size",
                wording!(
                    "expected sides of 1 to 1000, found {}",
                    "il faut des côtés de 1 à 1000, et non {}",
                    table.size
                ),
            );
        }
        let count = table.terrain.len();
        if count > MOST_FEATURES {
            faults.add(
                "table.terrain",
                wording!(
                    "expected at most {MOST_FEATURES} features, found {count}",
                    "il faut {MOST_FEATURES} éléments au plus, et non {count}"
                ),
            );
        }
        let points: usize = table.terrain.iter().map(|feature| feature.area.len() + feature.line.len()).sum();
        if points > MOST_POINTS {
            faults.add(
                "table.terrain",
                wording!(
                    "expected at most {MOST_POINTS} points in all, found {points}",
                    "il faut {MOST_POINTS} points au plus en tout, et non {points}"
                ),
            );
        }
        let features = table.terrain.iter().take(MOST_FEATURES).enumerate();
        let features: Vec<_> = features
            .filter_map(|(index, feature)| faults.take(read_feature(index, feature, kinds)))
            .collect();
        // Too many points would take too long to join, and are a fault already.
        let joinable = features.iter().filter(|_| points <= MOST_POINTS);
        let tracts = joined(joinable.map(|&(_, kind, ref outline)| {
            let is_road = kind.common().carries && outline.is_line();
            (kind, if is_road { outline.widened(road) } else { outline.clone() })
        }));
        let mut atlas = Atlas::new(size, tracts.len());
        (0..)
            .zip(&tracts)
            .for_each(|(number, (_, outline))| atlas.carry(number, None, Some(outline.bounds())));
        let has_barriers = tracts.iter().any(|&(kind, _)| is_barrier(kind));
        let written = Written { table: table.clone(), features, road, has_barriers, crossings: Vec::new() };
        let mut ground = Self { size, tracts: tracts.into(), atlas: atlas.into(), written: written.into() };
        Arc::make_mut(&mut ground.written).crossings = ground.find_crossings(road);
        ground
    }

    /// The table as it was written.
    pub fn table(&self) -> &Table<U> {
        &self.written.table
    }

    /// The features that are called `name`, each by itself.
    pub fn named(&self, name: &str) -> impl Iterator<Item = (K, &Outline<U>)> {
        let named = self.written().filter(move |&(own, ..)| own == Some(name));
        named.map(|(_, kind, outline)| (kind, outline))
    }

    /// Each feature by itself, after its name and its kind.
    pub(crate) fn written(&self) -> impl Iterator<Item = (Option<&str>, K, &Outline<U>)> {
        let name = |index: usize| self.table().terrain[index].name.as_deref();
        self.written.features.iter().map(move |(index, kind, outline)| (name(*index), *kind, outline))
    }

    /// What the table calls the kind of each feature that `counts`.
    pub fn kind_names(&self, counts: impl Fn(&Outline<U>) -> bool) -> impl Iterator<Item = &str> {
        let counted = self.written.features.iter().filter(move |(.., outline)| counts(outline));
        counted.map(|&(index, ..)| self.table().terrain[index].kind.as_str())
    }

    /// How much of `line` is in terrain of the kinds that `count`. Ground that is of two such kinds counts once.
    #[inline]
    pub fn depth_along(&self, line: Segment<U>, counts: impl Fn(K) -> bool) -> Length<U> {
        depth_of(
            self.meeting(line.bounds()).filter(|&(kind, _)| counts(kind)).map(|(_, outline)| outline),
            line,
        )
    }

    /// A guess at a secret place, at least `margin` from every edge: one that `is_apt`, if a hundred tries find one.
    pub fn somewhere(
        &self,
        margin: Length<U>,
        dice: &mut impl RandomDice,
        is_apt: impl Fn(Point<U>) -> bool,
    ) -> Point<U> {
        let mut anywhere = || {
            let [x, y] = self.size.spot().map(|length| dice.pick(length as usize).unwrap_or(0) as i32);
            self.clamp(Point::thousandths(x, y), margin)
        };
        (0..100).map(|_| anywhere()).find(|&at| is_apt(at)).unwrap_or_else(anywhere)
    }

    /// Where a scenario puts a piece of `side`: `at` a point, and by default facing the enemy's edge.
    pub fn pose(&self, side: Side, at: Point<U>, facing: Option<Angle>) -> Pose<U> {
        // A place far off the table is brought near enough to measure, and is still off it.
        Pose::new(self.clamp(at, Length::whole(-100)), facing.unwrap_or(Angle::from_edge_of(side)))
    }

    /// Its bottom right corner.
    #[inline]
    pub fn size(&self) -> Point<U> {
        self.size
    }

    /// Its terrain, in the order written, with the features of one kind that touch as one.
    #[inline]
    pub fn features(&self) -> impl Iterator<Item = (K, &Outline<U>)> {
        self.tracts.iter().map(|(kind, outline)| (*kind, outline))
    }

    /// Those of them that might meet these `bounds`.
    #[inline]
    pub(crate) fn meeting(&self, bounds: Bounds<U>) -> impl Iterator<Item = (K, &Outline<U>)> {
        self.atlas.meeting(bounds).map(|index| (self.tracts[index].0, &self.tracts[index].1))
    }

    /// The areas that contain `point`, in the order written.
    #[inline]
    pub fn at(&self, point: Point<U>) -> impl Iterator<Item = (K, &Outline<U>)> {
        self.meeting(Bounds::at(point)).filter(move |(_, outline)| outline.contains(point))
    }

    /// Their kinds.
    #[inline]
    pub fn kinds_at(&self, point: Point<U>) -> impl Iterator<Item = K> {
        self.at(point).map(|(kind, _)| kind)
    }

    /// The features that `point` is in, or at most `distance` from, in the order written.
    #[inline]
    pub fn near(&self, point: Point<U>, distance: Length<U>) -> impl Iterator<Item = (K, &Outline<U>)> {
        let bounds = Bounds::at(point).grown(distance.clamp(Length::ZERO, Length::LONGEST));
        self.meeting(bounds).filter(move |(_, outline)| outline.is_near(point, distance))
    }

    /// The features that `line` meets, in the order written.
    #[inline]
    pub fn along(&self, line: Segment<U>) -> impl Iterator<Item = (K, &Outline<U>)> {
        self.meeting(line.bounds()).filter(move |(_, outline)| outline.meets(line))
    }

    /// The features that cover part of `base`, in the order written.
    #[inline]
    pub fn under<'a>(&'a self, base: &Rect<U>) -> impl Iterator<Item = (K, &'a Outline<U>)> + use<'a, K, U> {
        let base = *base;
        self.meeting(base.bounds()).filter(move |(_, outline)| outline.covers_part_of(&base))
    }

    /// Whether `body` surely meets no terrain in going so far `ahead`. It is quick, and may say no where it meets none.
    #[inline]
    pub fn is_clear_for(&self, body: &Body<U>, ahead: Length<U>) -> bool {
        let bounds = body.bounds().swept(body.lead().1.front().facing.step(ahead));
        self.meeting(bounds).all(|(_, outline)| !outline.bounds().meets(bounds))
    }

    /// Whether `point` is on the table, within [`Length::TOLERANCE`].
    #[inline]
    pub fn holds(&self, point: Point<U>) -> bool {
        Zone([Point::default(), self.size]).holds(point)
    }

    /// Whether all of `base` is on the table, within [`Length::TOLERANCE`].
    #[inline]
    pub fn holds_base(&self, base: &impl Base<Unit = U>) -> bool {
        base.corners_of_box().into_iter().all(|corner| self.holds(corner))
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

    /// The table with its terrain drawn, and names as labels. Lines other than roads are `line_width` thick.
    pub fn scene(&self, line_width: impl Into<Length<U>>) -> Scene {
        let (mut scene, line_width) = (Scene::new(self.size.spot()), line_width.into());
        scene.measure(U::SYMBOL, [0, 0], [1000, 1000]);
        scene.draw(Style::Open, Zone([Point::default(), self.size]).shape());
        // What carries a move lies over what it crosses, and a bridge or a ford over its road.
        let layer =
            |kind: Kind| u8::from(kind.carries) + u8::from(matches!(kind.looks, Looks::Bridge | Looks::Ford));
        for level in 0..3 {
            for (_, kind, outline) in self.written().filter(|(_, kind, _)| layer(kind.common()) == level) {
                let width = if kind.common().carries { self.written.road } else { line_width };
                scene.lay(kind.common().looks, outline.parts()[0].shape(width));
                if kind.common().looks == Looks::Bridge && !outline.is_line() {
                    self.draw_parapets(outline, line_width / 2, &mut scene);
                }
            }
        }
        for (name, kind, outline) in self.written() {
            if let Some(name) = name {
                scene.name(kind.common().looks, self.clamp(outline.middle(), Length::ZERO).spot(), name);
            }
        }
        scene
    }

    /// They are the edges of a `bridge` that go over water.
    fn draw_parapets(&self, bridge: &Outline<U>, width: Length<U>, scene: &mut Scene) {
        let is_water = |kind: K| kind.common().looks.style() == Style::Water;
        for edge in bridge.parts()[0].edges().filter(|&edge| self.along(edge).any(|(kind, _)| is_water(kind)))
        {
            let points = [edge.from.spot(), edge.to.spot()].into();
            scene.lay(Looks::Bridge, Shape::Line { points, width: width.0 });
        }
    }
}
