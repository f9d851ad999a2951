//! What counts only in the first round: impact, javelins and the furious charge.

use mitraille_core::{Effect, Log, Rule, Tally};

use super::combatant::Combatant;
use crate::Ability::{Impact, Impetuous, Javelin, TwoHanded};
use crate::Category::{Cu, Cv, El, Lh, Li, Lmi, Mi, Wwg};
use crate::rule;

#[inline(always)]
pub(super) fn bonuses(unit: &Combatant, foe: &Combatant, tally: &mut Tally<impl Log>) {
    impact(unit, foe, tally);
    tally
        .add(rule::JAVELIN, 1, unit.has(Javelin))
        .cancelled_by(rule::FLANK, unit.is_outflanked)
        .cancelled_by(rule::SCYTHES, unit.is_scythed_by(foe))
        .cancelled_by(impact_rule(foe), closes_before_javelins(foe, unit));
    tally
        .add(rule::TWO_HANDED, 1, unit.has(TwoHanded) && unit.defends && foe.is_mounted_but_not_elephants())
        .cancelled_by(rule::FLANK, !unit.faces_foe)
        .cancelled_by(rule::SCYTHES, unit.is_scythed_by(foe));
}

#[inline(always)]
fn impact(unit: &Combatant, foe: &Combatant, tally: &mut Tally<impl Log>) {
    let has_impact = has_impact_against(unit, foe);
    let is_only_impetuous = unit.is_foot() && !has_impact;
    let foe_is_braced = foe.has_spears_or_pikes() && foe.defends && !foe.is_outflanked;
    tally
        .add(impact_rule(unit), 1, has_impact || unit.has(Impetuous))
        .cancelled_by(rule::FLANK, unit.is_outflanked)
        .cancelled_by(rule::ELEPHANTS, unit.shies_from_elephants(foe))
        .cancelled_by(rule::IMPACT_ON_ELEPHANTS, foe.is(El))
        .cancelled_by(rule::SCYTHES, unit.is_scythed_by(foe))
        .cancelled_by(rule::FOOT_IMPACT, unit.is_foot() && !unit.defends && foe.is_mounted() && foe.faces_foe)
        .cancelled_by(rule::SPEARS_CANCEL, unit.is_mounted_but_not_elephants() && foe_is_braced)
        .cancelled_by(rule::SWORDS_CANCEL, is_only_impetuous && foe.is_swordsmen() && !foe.is_outflanked)
        .cancelled_by(rule::WAGON_CANCEL, foe.is(Wwg) && !unit.is(El))
        .cancelled_by(rule::STAKES_CANCEL, foe.is_behind_stakes());
}

#[inline(always)]
fn impact_rule(unit: &Combatant) -> Rule {
    if unit.has(Impact) { rule::IMPACT } else { rule::IMPACT_OF_TROOPS }
}

/// Impact that is bought or comes with the troop, whether or not its bonus counts.
#[inline(always)]
fn has_impact_against(unit: &Combatant, foe: &Combatant) -> bool {
    unit.has(Impact)
        || (unit.has_spears_or_pikes() && foe.is_mounted())
        || (unit.is(El) && !foe.dodges_elephants())
}

#[inline(always)]
fn closes_before_javelins(unit: &Combatant, thrower: &Combatant) -> bool {
    let has_lost_impact = unit.is_outflanked || unit.shies_from_elephants(thrower);
    !unit.is(El) && (unit.has(Impetuous) || (has_impact_against(unit, thrower) && !has_lost_impact))
}

#[inline(always)]
pub(super) fn furious_charge(unit: &Combatant, foe: &Combatant) -> Effect {
    let by_troop = match (unit.category, foe.category) {
        (Cv | Cu, Lmi | Mi) | (Lh, Li) => true,
        (El, _) => foe.is_foot() && !foe.dodges_elephants(),
        _ => foe.is_foot() && unit.has(Impetuous),
    };
    let by_impact = foe.is_foot() && unit.is_mounted_but_not_elephants() && unit.has(Impact);
    Effect::when(unit.is_first_round && (by_troop || by_impact))
        .cancelled_by(rule::FLANK, unit.is_outflanked)
        .cancelled_by(rule::ELEPHANTS, !by_troop && unit.shies_from_elephants(foe))
        .cancelled_by(rule::WAGON_CANCEL, foe.is(Wwg) && !unit.is(El))
        .cancelled_by(rule::STAKES_CANCEL, foe.is_behind_stakes())
}
