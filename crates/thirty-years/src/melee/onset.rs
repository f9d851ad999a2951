//! What counts only in the first round: impact, javelins and the furious charge.

use mitraille_core::{Effect, Log, Rule, Tally};

use super::combatant::Combatant;
use crate::Ability::{Impact, Impetuous, Javelin, TwoHanded};
use crate::Category::{Cu, Cv, El, Lh, Li, Lmi, Mi, Wwg};
use crate::rule;

#[inline(always)]
pub(super) fn bonuses(unit: &Combatant, foe: &Combatant, tally: &mut Tally<impl Log>) {
    if unit.has(Impetuous) || has_impact_against(unit, foe) {
        impact(unit, foe, tally);
    }
    if unit.has(Javelin) {
        tally
            .add_value(rule::JAVELIN, 1)
            .cancelled_by(rule::FLANK, unit.is_outflanked)
            .cancelled_by(rule::SCYTHES, unit.is_scythed_by(foe))
            .cancelled_by(impact_rule(foe), closes_before_javelins(foe, unit));
    }
    if unit.has(TwoHanded) {
        tally
            .add(rule::TWO_HANDED, 1, unit.defends && foe.is_mounted_but_not_elephants())
            .cancelled_by(rule::FLANK, !unit.faces_foe)
            .cancelled_by(rule::SCYTHES, unit.is_scythed_by(foe));
    }
}

#[inline(always)]
fn impact(unit: &Combatant, foe: &Combatant, tally: &mut Tally<impl Log>) {
    let is_only_impetuous = unit.is_foot() && !has_impact_against(unit, foe);
    let foe_is_braced = foe.has_spears_or_pikes() && foe.defends && !foe.is_outflanked;
    tally
        .add_value(impact_rule(unit), 1)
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
    if !unit.is_first_round || foe.is_mounted() {
        return Effect::NONE;
    }
    let by_troop = match (unit.category, foe.category) {
        (Cv | Cu, Lmi | Mi) | (Lh, Li) => true,
        (El, _) => !foe.dodges_elephants(),
        _ => unit.has(Impetuous),
    };
    let by_impact = unit.is_mounted_but_not_elephants() && unit.has(Impact);
    Effect::when(by_troop || by_impact)
        .cancelled_by(rule::FLANK, unit.is_outflanked)
        .cancelled_by(rule::ELEPHANTS, !by_troop && unit.shies_from_elephants(foe))
        .cancelled_by(rule::WAGON_CANCEL, foe.is(Wwg) && !unit.is(El))
        .cancelled_by(rule::STAKES_CANCEL, foe.is_behind_stakes())
}
