//! Reading an army: its divisions, their units, and its bases.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use mitraille_battle::{Enrolment, Presence, Recruit};
use mitraille_core::{Describe, Fault, Faults, Log, Set, Side, Vocabulary, Wording, say, term, wording};
use mitraille_table::cm::Ground;

use super::orders::LONGEST_ARROW;
use super::position::Listed;
use super::state::Charter;
use super::units::{OFF_TABLE, formation_of_base};
use super::{Division, Flag, Piece, PrinciplesBattle, Profile, Terrain};
use crate::army::{MOST_DIVISIONS, MOST_DUMMIES};
use crate::fighter::STRENGTHS;
use crate::initiative::GENERAL;
use crate::{Army, DivisionEntry, Drill, Formation, Nation, Order, Settings, UnitEntry, rule};

const SICILIAN_LISTS: [&str; 3] = ["TP05", "TP19", "EU15"];

type Roll<'a> = Enrolment<'a, PrinciplesBattle>;

pub(crate) fn name_of_base(army: &Army, index: usize) -> String {
    format!("{} base {}", army.name, index + 1)
}

impl Army {
    /// The limits past which it cannot be numbered.
    pub(crate) fn counts(&self) -> Result<(), Fault> {
        Fault::unless_as_many("divisions", self.divisions.len(), 1..=MOST_DIVISIONS)?;
        self.bases.iter().enumerate().try_for_each(|(index, base)| {
            let field = format_args!("bases[{index}].divisions");
            Fault::unless_as_many(field, base.divisions.len(), 0..=MOST_DIVISIONS)
        })
    }

    /// A fault in its commander-in-chief, if he could not hide the irregulars that it hides.
    pub(crate) fn may_hide(&self) -> Result<(), Fault> {
        let mut units = self.divisions.iter().flat_map(|division| &division.units);
        let is_spanish = self.divisions.first().is_none_or(|chief| chief.nation == Nation::Spanish);
        let problem = wording!(
            "guerrillas and alarmas hide only under a Spanish commander-in-chief (spanish.hidden): write `nation = \"spanish\"` for him, or take out their `hidden`",
            "guérillas et alarmas ne se cachent que sous un général en chef espagnol (spanish.hidden) : écrivez `nation = \"spanish\"` pour lui, ou retirez leur `hidden`"
        );
        Fault::unless(
            is_spanish || !units.any(|unit| unit.hidden && unit.troop.is_partisan()),
            "divisions[0].nation",
            problem,
        )
    }
}

impl UnitEntry {
    fn faults(&self, settings: &Settings) -> Faults {
        let mut faults = Faults::default();
        let strength = Fault::unless_within("strength", self.strength, STRENGTHS);
        faults.note(strength.and_then(|()| Fault::unless_within("lost", self.lost, 0..=self.strength - 1)));
        faults.note(settings.troops.check(self.troop, &self.own_troop));
        faults.note(self.troop.may_have(self.skirmishers));
        faults.note(self.troop.may_take(self.drawn_up()).map_err(|refusal| {
            let choices = Vec::from_iter(self.troop.formations().iter().map(|it| it.term().id())).join(", ");
            Fault::new(
                "formation",
                Wording::by(|language| {
                    let expected = language.pick(": expected one of", " ; choix possibles :");
                    format!("{}{expected} {choices}", Wording::from(refusal).text(language))
                }),
            )
        }));
        faults.note(self.may_be_out_of_sight());
        faults
    }

    fn may_be_out_of_sight(&self) -> Result<(), Fault> {
        let problem = match self {
            Self { hidden: false, off_table: false, .. } => return Ok(()),
            Self { hidden: true, troop, .. } if !troop.is_partisan() => wording!(
                "only guerrillas and alarmas hide (spanish.hidden): take out `hidden`. Other troops are kept out of sight under one of the army's `bases`",
                "seules guérillas et alarmas se cachent (spanish.hidden) : retirez `hidden`. Les autres troupes se dissimulent sous l'une des `bases` de l'armée"
            ),
            Self { hidden: true, off_table: true, .. } => wording!(
                "a unit is hidden or off the table, and not both",
                "une unité est cachée ou hors de la table, mais pas les deux"
            ),
            Self { at: None, .. } => wording!(
                "expected a place for a unit that is hidden or off the table: give it an `at`",
                "il faut une place à une unité cachée ou hors de la table : donnez-lui un `at`"
            ),
            _ => return Ok(()),
        };
        Err(Fault::new(if self.hidden { "hidden" } else { "off_table" }, problem))
    }

    fn profile(&self, settings: &Settings) -> Profile {
        let Self { troop, strength, skirmishers, irregular, ref tags, ref own_troop, .. } = *self;
        Profile {
            troop,
            strength,
            skirmishers,
            irregular: irregular || troop.is_partisan(),
            tags: tags.clone(),
            own_troop: own_troop.clone(),
            ranges: settings.ranges_of(own_troop),
            rates: core::array::from_fn(|index| settings.rate_of(troop, own_troop, Formation::ALL[index])),
        }
    }
}

pub(crate) fn enrol_division(
    roll: &mut Roll<'_>,
    division: Listed<'_>,
    has_its_order: bool,
    (settings, ground): (&Settings, &Ground<Terrain>),
) -> Result<(), Fault> {
    let (Listed { side, army, number, entry }, path) = (division, division.path());
    if entry.units.is_empty() && (number > 0 || army.divisions.len() == 1) {
        let problem = wording!(
            "expected at least one unit: only the commander-in-chief, who is listed first, may have none",
            "il faut au moins une unité : seul le général en chef, cité en premier, peut n'en avoir aucune"
        );
        roll.faults.add(format_args!("{path}.units"), problem);
    }
    for (index, unit) in entry.units.iter().enumerate() {
        let path = format!("{path}.units[{index}]");
        roll.faults.append(unit.faults(settings).inside(&path));
        let place = unit.at.map(|at| ground.pose(side, at, unit.facing));
        let mut recruit = Recruit::<PrinciplesBattle>::new(unit.strength, place, Piece::new(unit.drawn_up()));
        (recruit.lost, recruit.flags) = (unit.lost, Set::from_iter(unit.shaken.then_some(Flag::Shaken)));
        match unit.at {
            Some(_) if unit.off_table => (recruit.presence, recruit.piece.away) = (Presence::Away, OFF_TABLE),
            Some(_) if unit.hidden => recruit.presence = Presence::Hidden,
            _ => {}
        }
        roll.unit((side, &unit.id, path), unit.profile(settings), recruit)?;
    }
    let DivisionEntry { quality, mut drill, nation, irregular, ref tags, .. } = *entry;
    let list = army.list.as_deref().unwrap_or_default().trim();
    let is_listed = SICILIAN_LISTS.iter().any(|code| code.eq_ignore_ascii_case(list));
    if is_listed && nation == Nation::Sicilian && drill == Drill::Fs {
        let message = say!(
            "{side}: general {number} is Sicilian, and so Ps, not Fs",
            "{side} : le général {number} est sicilien, donc Ps et non Fs",
            number = number + 1
        );
        roll.warnings.ruling(rule::SETUP_SICILIAN_GENERALS, GENERAL, message);
        drill = Drill::Ps;
    }
    roll.faults.note(entry.has_a_sound_arrow(ground).map_err(|fault| fault.inside(&path)));
    let order = has_its_order.then(|| entry.order.unwrap_or(Order::Hold));
    let order_known = entry.order_known && has_its_order;
    let state = Division { order, order_known, arrow: entry.arrow.clone(), ..Division::default() };
    let charter = Charter { quality, drill, nation, is_irregular: irregular, tags: tags.clone() };
    roll.command((side, &entry.id, path), charter, state);
    Ok(())
}

impl DivisionEntry {
    fn has_a_sound_arrow(&self, ground: &Ground<Terrain>) -> Result<(), Fault> {
        let (is_holding, points) = (self.order.is_none_or(|order| order == Order::Hold), self.arrow.len());
        let problem = if is_holding && points > 1 {
            wording!(
                "Hold has no arrow: expected only the marker's place, or an `order` of `attack` or `engage`",
                "Tenir n'a pas de flèche : il faut seulement la place du marqueur, ou un `order` valant `attack` ou `engage`"
            )
        } else if !is_holding && (points == 1 || points > LONGEST_ARROW + 1) {
            wording!(
                "expected the marker's place, and then 1 to 12 points",
                "il faut la place du marqueur, puis de 1 à 12 points"
            )
        } else if !self.arrow.iter().all(|&point| ground.holds(point)) {
            wording!("it leaves the table", "cette flèche sort de la table")
        } else {
            return Ok(());
        };
        Err(Fault::new("arrow", problem))
    }
}

/// A base for each division and each dummy, whether or not the scenario puts it down.
pub(crate) fn enrol_bases(roll: &mut Roll<'_>, (side, army): (Side, &Army), ground: &Ground<Terrain>) {
    let (path, mut faults, mut clashes) = (side.path(), Faults::default(), Faults::default());
    let (count, found) =
        (army.divisions.len() + usize::from(army.dummies.min(MOST_DUMMIES)), army.bases.len());
    faults.note(Fault::unless_within("dummies", army.dummies, 0..=MOST_DUMMIES));
    if found > count {
        faults.add(
            "bases",
            wording!(
                "expected {count} at most, one for each division and each of `dummies`, found {found}",
                "il en faut {count} au plus, une par division et par leurre (`dummies`), et non {found}"
            ),
        );
    }
    for index in 0..count {
        let (id, base) = (name_of_base(army, index), army.bases.get(index));
        let formation = formation_of_base(base.is_some_and(|base| base.formed));
        let recruit =
            Recruit::new(0, base.map(|base| ground.pose(side, base.at, base.facing)), Piece::new(formation));
        let enrolled = roll.stand_in((side, &id, format_args!("{path}.bases[{index}]")), recruit);
        clashes.append(enrolled.err().unwrap_or_default());
        for (place, id) in base.iter().flat_map(|base| &base.divisions).enumerate() {
            let field = format_args!("bases[{index}].divisions[{place}]");
            let ids = army.divisions.iter().map(|entry| entry.id.as_str());
            if ids.clone().all(|own| own != id) {
                faults.note(Err(Fault::unknown(field, term!("division", "division", "division"), id, ids)));
            } else if army.bases[..index].iter().any(|other| other.divisions.contains(id)) {
                faults.add(
                    field,
                    wording!("`{id}` is under another base", "`{id}` est déjà sous une autre base"),
                );
            }
        }
    }
    let is_named = roll.faults.iter().all(|fault| fault.field != format!("{path}.name"));
    if let Some(clash) = clashes.iter().next().filter(|_| is_named) {
        faults.add(
            "name",
            Wording::by(|language| {
                let why = language
                    .pick("its bases take their ids from it:", "ses bases en tirent leurs identifiants :");
                format!("{why} {}", clash.text(language))
            }),
        );
    }
    roll.faults.append(faults.inside(path));
}
