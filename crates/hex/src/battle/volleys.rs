//! Fire, worked out from the map: range, sight and cover.

use mitraille_battle::PieceId;
use mitraille_core::{Refusal, say};

use super::leaders::hexes;
use super::{Cell, HexBattle, Terrain};
use crate::fire::rating_at;
use crate::{Fire, Firer, Target, Weapon, rule};

impl HexBattle {
    /// The weapon with which `unit` can fire at `target`, from where both stand.
    #[inline]
    pub(crate) fn aim(&self, unit: PieceId, target: PieceId) -> Result<Weapon, Refusal> {
        let (from, to) = (self.at(unit), self.at(target));
        let unarmed =
            || rule::SMALL_ARMS.refuses(say!("{unit} has no firearm", "{unit} n'a pas d'arme à feu"));
        let weapon = self.profile(unit).weapon.ok_or_else(unarmed)?;
        rating_at(weapon, hexes(from.distance(to)), self.settings())?;
        self.faces(unit, target)?;
        match self.obstruction(from, to) {
            Some(at) => Err(rule::SIGHT
                .refuses(say!("the line of sight is blocked at {at}", "la ligne de vue est coupée en {at}"))),
            None => Ok(weapon),
        }
    }

    pub(crate) fn obstruction(&self, from: Cell, to: Cell) -> Option<Cell> {
        let terrain = |hex| self.grid().ground(hex).terrain;
        let sees_over_units = terrain(from) == Terrain::Hill || terrain(to) == Terrain::Hill;
        let blocks =
            |&hex: &Cell| terrain(hex).blocks_sight() || (!sees_over_units && self.occupant(hex).is_some());
        from.line_to(to).find(|pair| pair.iter().all(blocks)).map(|[hex, _]| hex)
    }

    pub(crate) fn fire_at(&self, unit: PieceId, target: PieceId) -> Result<Fire, Refusal> {
        let firer =
            Firer::new(self.strength(unit), self.aim(unit, target)?).untrained(self.profile(unit).untrained);
        let (at, profile) = (self.at(target), self.profile(target));
        let fired_at = Target::new(self.strength(target))
            .stoic(profile.stoic)
            .battery(profile.troop.is_battery())
            .leader(self.has_leader(target))
            .retreat_room(self.retreat_room(target, unit))
            .doctrine(profile.doctrine)
            .cover(self.grid().ground(at).terrain.gives_cover());
        Ok(Fire::new(firer, fired_at, hexes(self.at(unit).distance(at)))
            .from_rear(!self.has_ahead(target, unit)))
    }
}
