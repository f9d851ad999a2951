//! What a form calls the procedures, and the fields of their situations.

use mitraille_core::{Term, term};

pub(crate) const GLOSSARY: &[Term] = &[
    // Procedures.
    term!("melee", "melee", "mêlée"),
    term!("fight", "fight to the end", "combat jusqu'au bout"),
    term!("shooting", "shooting", "tir"),
    // Fields.
    term!("abilities", "abilities", "capacités"),
    term!("attacked", "attacked", "attaqué"),
    term!("attacker", "attacker", "attaquant"),
    term!("cohesion_lost", "cohesion lost", "cohésion perdue"),
    term!("combined_arms", "combined arms", "armes combinées"),
    term!("cover", "in cover", "à couvert"),
    term!("defender", "defender", "défenseur"),
    term!("distance", "distance", "distance"),
    term!("extra", "other modifiers", "autres modificateurs"),
    term!("general", "with a general", "avec un général"),
    term!("ground", "kinds of ground", "types de terrain"),
    term!("higher", "on higher ground", "en position dominante"),
    term!("label", "name", "nom"),
    term!("light_supports", "supporting light units", "unités légères en soutien"),
    term!("near_camels", "touching camels", "au contact de chameaux"),
    term!("near_elephants", "touching elephants", "au contact d'éléphants"),
    term!("obstacle", "obstacle", "obstacle"),
    term!("overlaps", "overlaps", "débords"),
    term!("own_troop", "your own troop type", "votre type de troupe"),
    term!("quality", "quality", "qualité"),
    term!("round", "round", "tour de mêlée"),
    term!("shooter", "shooter", "tireur"),
    term!("supports", "supporting units", "unités en soutien"),
    term!("tags", "tags", "étiquettes"),
    term!("target", "target", "cible"),
    term!("terrain", "terrain", "terrain"),
    term!("troop", "troop type", "type de troupe"),
    term!("value", "value", "valeur"),
    term!("weapon", "weapon", "arme"),
];
