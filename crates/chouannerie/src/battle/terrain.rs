//! What the ground does to movement and to sight.

use mitraille_battle::Style;
use mitraille_core::vocabulary;
use mitraille_table::TerrainKind;
use mitraille_table::cm::{Ground, Outline, Point, Segment};

use super::ChouannerieBattle;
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

    pub(super) fn gives_cover(self) -> bool {
        matches!(self, Wood | Scrub | Building | Bank | Hedge | Wall)
    }
}

impl TerrainKind for Terrain {
    fn is_line(self) -> bool {
        matches!(self, Bank | Hedge | Wall | Stream | Road)
    }

    fn style(self) -> Style {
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

impl ChouannerieBattle {
    pub(super) fn ground(&self) -> &Ground<Terrain> {
        self.board().ground()
    }

    /// The terrain that blocks sight between two points, if any does.
    pub(crate) fn obstruction(&self, from: Point, to: Point) -> Option<Terrain> {
        let (line, rules) = (Segment::new(from, to), &self.settings().table);
        let blocker = self.ground().along(line).find(|(kind, outline)| match kind {
            Wood | Building => outline.depth_along(line) > rules.sight_depth,
            Bank | Hedge => !outline.is_near(from, rules.lining) && !outline.is_near(to, rules.lining),
            _ => false,
        });
        blocker.map(|(kind, _)| kind)
    }

    /// The terrain that covers someone `at` a point from someone at `enemy`.
    pub(super) fn covers(&self, at: Point, enemy: Point) -> impl Iterator<Item = Terrain> {
        let near = self.ground().near(at, self.settings().table.lining.into());
        near.filter(move |&feature| self.shelters(feature, at) && feature.1.meets(Segment::new(enemy, at)))
            .map(|(kind, _)| kind)
    }

    pub(super) fn has_solid_cover(&self, at: Point, enemy: Point) -> bool {
        self.covers(at, enemy).any(Terrain::is_built)
    }

    pub(super) fn is_hiding_place(&self, at: Point) -> bool {
        self.ground().near(at, self.settings().table.lining.into()).any(|feature| self.shelters(feature, at))
    }

    /// Whether `at` is in this wood, scrub or building, or lines this bank, hedge or wall.
    pub(super) fn shelters(&self, (kind, outline): (Terrain, &Outline), at: Point) -> bool {
        let lining = self.settings().table.lining;
        kind.gives_cover() && if kind.is_line() { outline.is_near(at, lining) } else { outline.contains(at) }
    }

    /// The worst ground on a path, and whether any of it is built.
    pub(super) fn going(&self, from: Point, to: Point) -> Option<(Going, bool)> {
        let met = self.ground().along(Segment::new(from, to));
        let met = met.filter_map(|(kind, _)| Some((kind.going()?, kind.is_built())));
        met.reduce(|a, b| (a.0.max(b.0), a.1 || b.1))
    }
}
