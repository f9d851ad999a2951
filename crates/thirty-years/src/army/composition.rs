//! What a squadron and a deep formation are made of. These rules bind an army that has no budget too.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use mitraille_core::{Refusal, Value, say, term};

use super::{Army, CorpsEntry, SquadronEntry, UnitEntry};
use crate::Category::{Cu, Cv, Lh};
use crate::Troop::{Arquebusiers, Musketeers, Pikemen};
use crate::{Troop, rule};

impl Army {
    /// Each breach, with its path from the army. The messages need no names.
    pub(crate) fn composition(&self) -> Vec<(String, Refusal)> {
        self.composition_naming(|_| term!("this-squadron", "this squadron", "cet escadron").into())
    }

    /// The same, with what `name` makes of the id at fault as each message's subject.
    pub(super) fn composition_naming(&self, name: impl Fn(&str) -> Value) -> Vec<(String, Refusal)> {
        let mut breaches = Vec::new();
        for (i, entry) in self.list.iter().enumerate() {
            let breach = squadron(&entry.bases, name(&entry.id)).err();
            breaches.extend(breach.map(|breach| (format!("list[{i}].bases"), breach)));
        }
        for (i, corps) in self.corps.iter().enumerate() {
            for (j, pick) in corps.troops.iter().enumerate() {
                let (who, path) = (name(&pick.id), |field| format!("corps[{i}].troops[{j}].{field}"));
                breaches.extend(squadron(&pick.bases, who).err().map(|breach| (path("bases"), breach)));
                let deep = self.deep_formation(corps, j, who).into_iter().flatten().filter_map(Result::err);
                breaches.extend(deep.map(|breach| (path("deep_behind"), breach)));
            }
        }
        breaches
    }

    /// The checks on the squadron at `place` in `corps`, if it stands behind another.
    fn deep_formation(
        &self,
        corps: &CorpsEntry,
        place: usize,
        who: Value,
    ) -> Option<[Result<(), Refusal>; 3]> {
        let rear = &corps.troops[place];
        let front = corps.troops.iter().find(|front| Some(&front.id) == rear.deep_behind.as_ref())?;
        // One with no bases is at fault already.
        if [front, rear].iter().any(|pick| self.bases_of(pick).is_empty()) {
            return None;
        }
        let lacking =
            |has: &dyn Fn(&SquadronEntry) -> bool| usize::from(!has(front)) + usize::from(!has(rear));
        let unfit = lacking(&|pick| is_pike_and_shot(self.bases_of(pick)));
        let denied = lacking(&|pick| self.entry_of(pick).map_or(self.list.is_empty(), |entry| entry.deep));
        let is_third = front.deep_behind.is_some()
            || corps.troops[..place].iter().any(|other| other.deep_behind == rear.deep_behind);
        Some([
            rule::DEEP_FORMATION.requires(unfit == 0, || {
                say!("{who} is in a deep formation, and of its 2 squadrons {unfit|is|are} not pike and shot", "{who} est en formation profonde, or sur les 2 escadrons {unfit|n'est|ne sont} pas de piques et mousquets")
            }),
            rule::DEEP_FORMATION.requires(denied == 0, || {
                say!("{who} is in a deep formation, which the list does not grant to {denied} of its 2 squadrons", "{who} est en formation profonde, ce que la liste refuse à {denied} des 2 escadrons")
            }),
            rule::DEEP_FORMATION.requires(!is_third, || {
                say!("{who} stands behind a squadron that is already in a deep formation, which takes only 2", "{who} se place derrière un escadron déjà en formation profonde, laquelle n'en admet que 2")
            }),
        ])
    }
}

fn squadron(bases: &[UnitEntry], who: Value) -> Result<(), Refusal> {
    let (units, pikes) = (bases.len(), count(bases, &[Pikemen]));
    if units <= 1 {
        return Ok(());
    }
    if pikes > 0 {
        let shot = count(bases, &[Arquebusiers, Musketeers]);
        return rule::SQUADRON_PIKE_AND_SHOT.requires(is_pike_and_shot(bases), || {
            if (pikes, shot) == (1, 2) {
                return say!(
                    "{who} has {excess|unit|units} on top of its pikemen and shot",
                    "{who} a {excess|unité|unités} en plus de ses piquiers et de ses tireurs",
                    excess = units - 3
                );
            }
            say!(
                "{who} has {pikes|unit|units} of pikemen and {shot} of shot, and needs 1 and 2",
                "{who} a {pikes|unité|unités} de piquiers et {shot} de tireurs, au lieu de 1 et 2"
            )
        });
    }
    let cavalry = bases.iter().filter(|base| matches!(base.troop.category(), Lh | Cv | Cu)).count();
    let musketeers = count(bases, &[Musketeers]);
    let most: usize = if cavalry == units { 2 } else { 3 };
    rule::SQUADRON_OTHERS.requires(cavalry == units || musketeers == units, || {
        say!("{who} is not all cavalry or all musketeers: of its {units} units, {misfits|does|do} not belong", "{who} n'est ni tout de cavalerie ni tout de mousquetaires : sur {units} unités, {misfits|n'y a|n'y ont} pas de place", misfits = units - cavalry.max(musketeers))
    })?;
    rule::SQUADRON_OTHERS.requires(units <= most, || {
        say!(
            "{who} has {units} units, {excess} too many for a squadron of its kind",
            "{who} a {units} unités, soit {excess} de trop pour un tel escadron",
            excess = units - most
        )
    })
}

fn is_pike_and_shot(bases: &[UnitEntry]) -> bool {
    bases.len() == 3 && count(bases, &[Pikemen]) == 1 && count(bases, &[Arquebusiers, Musketeers]) == 2
}

fn count(bases: &[UnitEntry], troops: &[Troop]) -> usize {
    bases.iter().filter(|base| troops.contains(&base.troop)).count()
}
