//! Fire, worked out from the map: range, sight and cover.

use mitraille_core::{Dice, Procedure, Refusal, Sink, UnitId, say};

use super::leaders::hexes;
use super::movement::Path;
use super::{Cell, Event, HexBattle, Terrain};
use crate::fire::rating_at;
use crate::{CheckedFire, Fire, Firer, Target, Weapon, rule};

impl HexBattle {
    /// The weapon with which `unit` can fire at `target`, from where both stand.
    #[inline]
    pub(super) fn aim(&self, unit: UnitId, target: UnitId) -> Result<Weapon, Refusal> {
        let (from, to) = (self.unit(unit).at, self.unit(target).at);
        let unarmed =
            || rule::SMALL_ARMS.refuses(say!("{unit} has no firearm", "{unit} n'a pas d'arme à feu", unit));
        let weapon = self.profile(unit).weapon.ok_or_else(unarmed)?;
        rating_at(weapon, hexes(from.distance(to)), &self.setup.settings)?;
        self.faces(unit, target)?;
        match self.obstruction(from, to) {
            Some(at) => Err(rule::SIGHT.refuses(say!(
                "the line of sight is blocked at {at}",
                "la ligne de vue est coupée en {at}",
                at
            ))),
            None => Ok(weapon),
        }
    }

    pub(super) fn obstruction(&self, from: Cell, to: Cell) -> Option<Cell> {
        let terrain = |hex| self.setup.field.ground(hex).terrain;
        let sees_over_units = terrain(from) == Terrain::Hill || terrain(to) == Terrain::Hill;
        let blocks =
            |&hex: &Cell| terrain(hex).blocks_sight() || (!sees_over_units && self.occupant(hex).is_some());
        from.line_to(to).find(|pair| pair.iter().all(blocks)).map(|[hex, _]| hex)
    }

    pub(super) fn fire_at(&self, unit: UnitId, target: UnitId) -> Result<Fire, Refusal> {
        let firer = Firer::new(self.unit(unit).elements, self.aim(unit, target)?)
            .untrained(self.profile(unit).untrained);
        let (stance, profile) = (self.unit(target), self.profile(target));
        let fired_at = Target::new(stance.elements)
            .stoic(profile.stoic)
            .battery(profile.troop.is_battery())
            .leader(self.has_leader(target))
            .retreat_room(self.line_of_retreat(target, unit).len() as u8)
            .doctrine(profile.doctrine)
            .cover(self.setup.field.ground(stance.at).terrain.gives_cover());
        Ok(Fire::new(firer, fired_at, hexes(self.unit(unit).at.distance(stance.at)))
            .from_rear(!self.has_ahead(target, unit)))
    }

    pub(super) fn fire(
        &mut self,
        unit: UnitId,
        target: UnitId,
        fire: CheckedFire,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) {
        self.spend(unit);
        let outcome = fire.resolve(dice, events);
        events.announce(rule::FIRE_ROLL, || Event::Fired { unit, target, outcome });
        let retreat =
            if outcome.target.retreat > 0 { self.line_of_retreat(target, unit) } else { Path::new() };
        self.suffer(target, outcome.target, &retreat, events);
    }
}
