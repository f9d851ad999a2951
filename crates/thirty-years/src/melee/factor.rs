//! The combat factor: all that a unit adds to its melee die.

use mitraille_core::{Log, Tally, Term, Vocabulary, term};

use super::combatant::Combatant;
use super::onset;
use crate::Category::{Art, El, Hi, Lmi, Mi, Sch, Wwg};
use crate::Going::{Difficult, Rough};
use crate::book::Book;
use crate::speed::tabulate;
use crate::{Footing, Going, Obstacle, Troop, rule};

pub(super) const FACTOR: Term = term!("factor", "combat factor", "facteur de combat");

#[inline(always)]
pub(super) fn combat_factor(unit: &Combatant, foe: &Combatant, book: &Book, log: &mut impl Log) -> i32 {
    let mut tally = Tally::new(unit.who, FACTOR, log).amended(&book.amendments);
    troops(unit, foe, &mut tally);
    position(unit, foe, &mut tally);
    ground(unit, foe, &mut tally);
    if unit.is_first_round {
        onset::bonuses(unit, foe, &mut tally);
    }
    tally.add_extras(rule::EXTRA, &unit.extra);
    tally.total(rule::MELEE_ROLL)
}

#[inline(always)]
fn troops(unit: &Combatant, foe: &Combatant, tally: &mut Tally<impl Log>) {
    let basic_factor = unit.troop.basic_factor(foe.troop, foe.going);
    tally
        .add_value(rule::TROOP_TABLE, basic_factor)
        .cancelled_by(rule::FLANK, unit.is_outflanked)
        .cancelled_by(rule::SCYTHES, unit.is_scythed_by(foe));
    if !unit.is_outflanked && !unit.is_scythed_by(foe) {
        tally.add_own_figure(
            rule::OWN_TROOP,
            basic_factor,
            unit.line.own(|own| own.factor_against(foe.category)),
        );
    }
    tally.add(rule::SOFT_TARGET, 1, (foe.troop == Troop::Levy || foe.is(Art)) && !unit.category.is_light());
    tally.add(rule::MELEE_DISORDER, -1, unit.cohesion.is_disordered());
    tally.add(rule::GENERAL, 1, unit.general);
    tally.add(rule::CAMELS, -1, unit.is_horse() && (foe.is_camelry() || unit.near_camels));
    tally.add(rule::ELEPHANTS, -1, unit.shies_from_elephants(foe));
}

#[inline(always)]
fn position(unit: &Combatant, foe: &Combatant, tally: &mut Tally<impl Log>) {
    let foe_ignores_supports = foe.is(Sch) && unit.is_first_round;
    let is_shot = matches!(unit.troop, Troop::Arquebusiers | Troop::Musketeers);
    tally.add(rule::FLANK, 1, foe.is_outflanked);
    tally.add_each(rule::OVERLAP, 1, unit.overlaps).cancelled_by(rule::SCYTHES, foe_ignores_supports);
    tally
        .add(rule::COMBINED_ARMS, 1, is_shot && unit.combined_arms && !foe.is(Wwg))
        .cancelled_by(rule::FLANK, !unit.faces_foe)
        .cancelled_by(rule::SCYTHES, foe_ignores_supports);
}

#[inline(always)]
fn ground(unit: &Combatant, foe: &Combatant, tally: &mut Tally<impl Log>) {
    let foe_is_hard_to_reach = match foe.obstacle {
        Obstacle::None => false,
        Obstacle::Stakes => unit.is_mounted_but_not_elephants(),
        Obstacle::Fortification => unit.is_mounted(),
    };
    let terrain_rule = if unit.is_mounted() { rule::MOUNTED_TERRAIN } else { rule::FOOT_TERRAIN };
    tally.add_value(terrain_rule, terrain_penalty(unit));
    tally
        .add(rule::HEIGHT, 1, unit.higher || unit.obstacle == Obstacle::Fortification)
        .cancelled_by(rule::OBSTACLE_FRONT, !unit.higher && !unit.faces_foe);
    tally.add(rule::OBSTACLE, -2, foe_is_hard_to_reach).cancelled_by(rule::OBSTACLE_FRONT, !foe.faces_foe);
}

#[inline(always)]
pub(super) fn terrain_penalty(unit: &Combatant) -> i32 {
    let is_at_home = match unit.terrain {
        Footing::Brush => unit.is_camelry() || unit.is(El),
        Footing::Dunes => unit.is_camelry(),
        Footing::Fields => unit.is(El),
        _ => false,
    };
    const PENALTIES: [[i8; Going::ALL.len()]; Troop::ALL.len()] =
        tabulate!(troop in Troop::ALL => tabulate!(going in Going::ALL => going_penalty(troop, going)));
    if is_at_home { 0 } else { PENALTIES[unit.troop as usize][unit.going as usize].into() }
}

const fn going_penalty(troop: Troop, going: Going) -> i8 {
    let category = troop.category();
    match (going, category) {
        (Rough, _) if category.is_mounted() => -2,
        (Difficult, _) if category.is_mounted() => -3,
        (Rough, Hi) if troop.has_spears_or_pikes() => -2,
        (Rough, Hi | Wwg) => -1,
        (Difficult, Hi) => -2,
        (Difficult, Mi | Lmi) => -1,
        _ => 0,
    }
}
