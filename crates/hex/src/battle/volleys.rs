//! Fire, worked out from the map: range, sight and cover.

use mitraille_battle::{PieceId, Sight};
use mitraille_core::{Refusal, say};

use super::leaders::hexes;
use super::{Cell, HexBattle};
use crate::fire::rating_at;
use crate::{Cover, Fire, Firer, Target, Weapon, rule};

impl HexBattle {
    /// The weapon with which `unit` can fire at `target`, from where both stand.
    #[inline]
    pub(crate) fn aim(&self, unit: PieceId, target: PieceId) -> Result<Weapon, Refusal> {
        let (from, to) = (self.at(unit), self.at(target));
        let unarmed =
            || rule::SMALL_ARMS.refuses(say!("{unit} has no firearm", "{unit} n'a pas d'arme à feu"));
        let weapon = self.profile(unit).weapon.ok_or_else(unarmed)?;
        rating_at(weapon, self.profile(unit).fire.as_ref(), hexes(from.distance(to)), self.settings())?;
        self.faces(unit, target)?;
        match self.obstruction(from, to) {
            Some(at) => Err(rule::SIGHT
                .refuses(say!("the line of sight is blocked at {at}", "la ligne de vue est coupée en {at}"))),
            None => Ok(weapon),
        }
    }

    /// The hex at which the line `from` one hex `to` another is stopped.
    pub(crate) fn obstruction(&self, from: Cell, to: Cell) -> Option<Cell> {
        let [one, other] = [from, to].map(|hex| self.grid().ground(hex).terrain.height);
        let sight = |hex| {
            let terrain = &self.grid().ground(hex).terrain;
            // To a unit in a hollow, the plain itself is a rise.
            let is_rise = terrain.height > one.min(other).min(0);
            let is_overlooked = terrain.height < one.max(other);
            if !is_overlooked && (is_rise || self.occupant(hex).is_some()) {
                Sight::Blocks
            } else {
                terrain.sight
            }
        };
        let mut is_screened = false;
        let stops = |&[left, right]: &[Cell; 2]| match sight(left).min(sight(right)) {
            Sight::Clear => false,
            Sight::Screens => core::mem::replace(&mut is_screened, true),
            _ => true,
        };
        from.line_to(to).find(stops).map(|[hex, _]| hex)
    }

    pub(crate) fn fire_at(&self, unit: PieceId, target: PieceId) -> Result<Fire, Refusal> {
        let (weapon, (troop, own_troop, tags, ground)) = (self.aim(unit, target)?, self.marks(unit));
        let firer = Firer { troop, own_troop, tags, ground, ..Firer::new(self.strength(unit), weapon) }
            .untrained(self.profile(unit).untrained);
        let (at, profile) = (self.at(target), self.profile(target));
        let cover = self.grid().ground(at).terrain.fire;
        let (troop, own_troop, tags, ground) = self.marks(target);
        let fired_at = Target { troop, own_troop, tags, ground, ..Target::new(self.strength(target)) }
            .stoic(profile.stoic)
            .battery(profile.troop.is_battery())
            .leader(self.has_leader(target))
            .retreat_room(self.retreat_room(target, unit))
            .doctrine(profile.doctrine)
            .cover(cover == Cover::Usual)
            .strong_cover(cover == Cover::Strong);
        Ok(Fire::new(firer, fired_at, hexes(self.at(unit).distance(at)))
            .from_rear(!self.has_ahead(target, unit)))
    }
}
