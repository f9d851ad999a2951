//! What a form calls the procedures, and the fields of their situations.

use mitraille_core::{Term, term};

pub(crate) const GLOSSARY: &[Term] = &[
    // Procedures.
    term!("fire", "fire", "tir"),
    term!("shock", "shock", "choc"),
    term!("morale", "morale", "moral"),
    term!("manoeuvre", "manoeuvre test", "test de manœuvre"),
    // Fields.
    term!("attacker", "attacker", "attaquant"),
    term!("attacking", "on the attacking side", "dans le camp qui attaque"),
    term!("attritions", "attritions", "attritions"),
    term!("battalion_guns", "battalion guns alone", "canons de bataillon seuls"),
    term!("change", "change", "changement"),
    term!("class", "manoeuvre class", "classe de manœuvre"),
    term!("command", "command", "commandement"),
    term!("cover", "cover", "couvert"),
    term!("defences", "defences", "défenses"),
    term!("defender", "defender", "défenseur"),
    term!("disordered", "in disorder", "en désordre"),
    term!("distance", "distance", "distance"),
    term!("extra", "other modifiers", "autres modificateurs"),
    term!("firer", "firer", "tireur"),
    term!("flank", "in flank or rear", "de flanc ou de dos"),
    term!("formation", "formation", "formation"),
    term!("ground", "ground", "terrain"),
    term!("in_building", "in a building", "dans un bâtiment"),
    term!("in_rough", "in rough going", "en terrain accidenté"),
    term!("label", "name", "nom"),
    term!("order", "order", "ordre"),
    term!("own_troop", "your own troop type", "votre type de troupe"),
    term!("skirmishers", "skirmish factor", "facteur de tirailleurs"),
    term!("status", "status", "statut"),
    term!("supports", "supports", "soutiens"),
    term!("tags", "tags", "étiquettes"),
    term!("target", "target", "cible"),
    term!("abilities", "abilities", "particularités"),
    term!("troop", "troop type", "type de troupe"),
    term!("unit", "unit", "unité"),
    term!("uphill", "on higher ground", "en position dominante"),
    term!("value", "value", "valeur"),
];
