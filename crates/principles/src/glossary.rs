//! What a form calls the procedures, and the fields of their situations.

use mitraille_core::{Term, term};

pub(crate) const GLOSSARY: &[Term] = &[
    // Procedures.
    term!("initiative", "initiative", "initiative"),
    term!("fire", "fire", "tir"),
    term!("melee", "melee", "mêlée"),
    term!("morale", "morale", "moral"),
    // Fields.
    term!("attack_order", "under an Attack order", "sous l'ordre Attaquer"),
    term!("attacker", "attacker", "attaquant"),
    term!("beaten_by", "melee lost by", "mêlée perdue de"),
    term!("charged", "charged", "chargée"),
    term!("charging", "charging", "en charge"),
    term!("cover", "cover", "couvert"),
    term!("defender", "defender", "défenseur"),
    term!("distance", "distance", "distance"),
    term!("divisional_square", "in a divisional square", "en carré de division"),
    term!("extra", "other modifiers", "autres modificateurs"),
    term!("firers", "firers", "tireurs"),
    term!("flank", "in flank or rear", "de flanc ou de dos"),
    term!("terrain", "terrain", "terrain"),
    term!("formation", "formation", "formation"),
    term!("general", "general attached", "général attaché"),
    term!("ground", "kinds of ground", "types de terrain"),
    term!("in_contact", "in contact", "au contact"),
    term!("label", "name", "nom"),
    term!("own_troop", "your own troop type", "votre type de troupe"),
    term!("quality", "general's quality", "qualité du général"),
    term!("shaken", "shaken", "ébranlée"),
    term!("skirmishers", "with skirmishers", "avec tirailleurs"),
    term!("strength", "strength", "force"),
    term!("tags", "tags", "étiquettes"),
    term!("target", "target", "cible"),
    term!("troop", "troop type", "type de troupe"),
    term!("unit", "unit", "unité"),
    term!("uphill", "on higher ground", "en position dominante"),
    term!("value", "value", "valeur"),
];
