//! What the ground does to movement and to sight.

use core::ops::RangeInclusive;

use mitraille_core::{Cm, Distance, Fault, Faults, Style, vocabulary, within};
use mitraille_table::cm::{Point, Segment};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::setup::Setup;
use crate::Going;

vocabulary! {
    /// A kind of terrain. Banks, hedges, walls, streams and roads are lines, and the others areas.
    pub enum Terrain {
        Wood = "wood", "wood", "bois";
        Scrub = "scrub", "scrub", "broussailles";
        Marsh = "marsh", "marsh", "marais";
        Field = "field", "field", "champ";
        Building = "building", "building", "bâtiment";
        Bank = "bank", "bank", "talus";
        Hedge = "hedge", "hedge", "haie";
        /// A barricade too.
        Wall = "wall", "wall", "mur";
        Stream = "stream", "stream", "ruisseau";
        Road = "road", "road", "chemin";
    }
}

use Terrain::{Bank, Building, Field, Hedge, Marsh, Road, Scrub, Stream, Wall, Wood};

const LENGTHS: RangeInclusive<Distance<Cm>> = Distance::whole(1)..=Distance::whole(100);
const BREAKING_POINT: RangeInclusive<u8> = 1..=100;

impl Terrain {
    pub(super) fn going(self) -> Option<Going> {
        match self {
            Field | Road => None,
            Marsh => Some(Going::VeryDifficult),
            Wood | Scrub | Building | Bank | Hedge | Wall | Stream => Some(Going::Difficult),
        }
    }

    pub(super) fn is_built(self) -> bool {
        matches!(self, Building | Wall)
    }

    pub(super) fn is_line(self) -> bool {
        matches!(self, Bank | Hedge | Wall | Stream | Road)
    }

    pub(super) fn gives_cover(self) -> bool {
        matches!(self, Wood | Scrub | Building | Bank | Hedge | Wall)
    }

    pub(super) fn style(self) -> Style {
        match self {
            Wood => Style::Wood,
            Scrub | Marsh => Style::Rough,
            Field => Style::Field,
            Building => Style::Building,
            Bank | Hedge => Style::Hedge,
            Wall => Style::Obstacle,
            Stream => Style::Water,
            Road => Style::Road,
        }
    }
}

/// The figures of the house rules for the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct TableRules {
    /// `table.sight`: how much wood or building can be seen through, in cm.
    #[schemars(transform = within(LENGTHS))]
    pub sight_depth: Distance<Cm>,
    /// `table.cover`: how near a figure must be to a bank, hedge or wall to use it, in cm.
    #[schemars(transform = within(LENGTHS))]
    pub lining: Distance<Cm>,
    /// `table.spotting`: how near a soldier must come to find anything concealed, in cm.
    #[schemars(transform = within(LENGTHS))]
    pub spotting: Distance<Cm>,
    /// `scenario.victory`: how near to its objective a figure must be, in cm.
    #[schemars(transform = within(LENGTHS))]
    pub objective_radius: Distance<Cm>,
    /// `scenario.victory`: the share of its figures, in per cent, whose loss defeats a side.
    #[schemars(transform = within(BREAKING_POINT))]
    pub breaking_point: u8,
}

impl Default for TableRules {
    fn default() -> Self {
        let [sight_depth, lining, spotting, objective_radius] = [5, 3, 5, 15].map(Distance::whole);
        Self { sight_depth, lining, spotting, objective_radius, breaking_point: 50 }
    }
}

impl TableRules {
    pub(crate) fn validate(&self, faults: &mut Faults) {
        let Self { sight_depth, lining, spotting, objective_radius, .. } = *self;
        for (name, value) in [
            ("sight_depth", sight_depth),
            ("lining", lining),
            ("spotting", spotting),
            ("objective_radius", objective_radius),
        ] {
            faults.note(Fault::unless_within(format_args!("table.{name}"), value, LENGTHS));
        }
        faults.note(Fault::unless_within("table.breaking_point", self.breaking_point, BREAKING_POINT));
    }
}

impl Setup {
    /// The terrain that blocks sight between two points, if any does.
    pub(super) fn obstruction(&self, from: Point, to: Point) -> Option<Terrain> {
        let (line, rules) = (Segment::new(from, to), &self.settings.table);
        let blocker = self.ground.features().find(|(kind, outline)| match kind {
            Wood | Building => outline.depth_along(line) > rules.sight_depth,
            Bank | Hedge => {
                outline.meets(line) && ![from, to].iter().any(|&end| outline.is_near(end, rules.lining))
            }
            _ => false,
        });
        blocker.map(|(kind, _)| kind)
    }

    /// The terrain that covers someone `at` a point from someone at `enemy`.
    pub(super) fn covers(&self, at: Point, enemy: Point) -> impl Iterator<Item = Terrain> {
        let (line, lining) = (Segment::new(enemy, at), self.settings.table.lining);
        let features = self.ground.features().filter(|(kind, _)| kind.gives_cover());
        features
            .filter(move |(_, outline)| {
                if outline.is_line() {
                    outline.is_near(at, lining) && outline.meets(line)
                } else {
                    outline.contains(at)
                }
            })
            .map(|(kind, _)| kind)
    }

    pub(super) fn has_solid_cover(&self, at: Point, enemy: Point) -> bool {
        self.covers(at, enemy).any(Terrain::is_built)
    }

    /// Whether someone at `watcher` sees people who are lying low `at` a point.
    pub(super) fn is_exposed(&self, at: Point, watcher: Point) -> bool {
        self.covers(at, watcher).next().is_none() && self.obstruction(watcher, at).is_none()
    }

    /// In a wood, scrub or a building, or lining a bank, hedge or wall.
    pub(super) fn is_hiding_place(&self, at: Point) -> bool {
        let lining = self.settings.table.lining;
        let mut cover = self.ground.features().filter(|(kind, _)| kind.gives_cover());
        cover.any(
            |(_, outline)| if outline.is_line() { outline.is_near(at, lining) } else { outline.contains(at) },
        )
    }

    /// The worst ground on a path, and whether any of it is built.
    pub(super) fn going(&self, from: Point, to: Point) -> Option<(Going, bool)> {
        let path = Segment::new(from, to);
        let met = self.ground.features().filter_map(|(kind, outline)| {
            kind.going()
                .filter(|_| outline.meets(path) || outline.contains(from))
                .map(|going| (going, kind.is_built()))
        });
        met.reduce(|a, b| (a.0.max(b.0), a.1 || b.1))
    }
}
