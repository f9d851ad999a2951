//! What a form calls the procedures, and the fields of their situations.

use mitraille_core::{Term, term};

pub(crate) const GLOSSARY: &[Term] = &[
    // Procedures.
    term!("activation", "activation", "activation"),
    term!("assault", "assault", "assaut"),
    term!("fire", "fire", "tir"),
    // Fields.
    term!("across", "across water that counts as", "par-delà une eau qui vaut"),
    term!("attacker", "attacker", "attaquant"),
    term!("battery", "grand battery", "grande batterie"),
    term!("breakthrough", "breakthrough", "percée"),
    term!("cavalry", "cavalry", "cavalerie"),
    term!("command_points", "command points", "points de commandement"),
    term!("counter_charge", "counter-charge", "contre-charge"),
    term!("cover", "in cover", "à couvert"),
    term!("defences", "improvised defences", "défenses improvisées"),
    term!("defender", "defender", "défenseur"),
    term!("dense_columns", "in dense columns", "en colonnes denses"),
    term!("distance", "distance", "distance"),
    term!("doctrine", "doctrine", "doctrine"),
    term!("elements", "elements", "éléments"),
    term!("experience", "experience", "expérience"),
    term!("extra", "other modifiers", "autres modificateurs"),
    term!("extra_units", "other units in the group", "autres unités du groupe"),
    term!("firer", "firer", "tireur"),
    term!("footing", "ground", "terrain"),
    term!("from_rear", "from the rear", "à revers"),
    term!("height", "level of its ground", "niveau de son terrain"),
    term!("label", "name", "nom"),
    term!("leader", "leader", "chef"),
    term!("reactivity", "reactivity", "réactivité"),
    term!("retreat_room", "room to retreat", "place pour reculer"),
    term!("stoic", "stoic", "stoïque"),
    term!("strong_cover", "in strong cover", "sous un couvert solide"),
    term!("supports", "supports", "soutiens"),
    term!("tactical_bonus", "tactical bonus", "bonus tactique"),
    term!("target", "target", "cible"),
    term!("untrained", "untrained", "sans entraînement"),
    term!("value", "value", "valeur"),
    term!("weapon", "weapon", "arme"),
];
