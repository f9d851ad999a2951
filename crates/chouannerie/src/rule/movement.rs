mitraille_core::catalogue! {
    pub(crate) MOVEMENT of super::RULESET;

    MOVE_CLOSE_ORDER = "move.close-order", Stated,
        "move in close order": "In close order a column moves 16 cm and a line 12. Either moves 8 backward or sideways.",
        "marche en ordre serré": "En ordre serré, une colonne avance de 16 cm et une ligne de 12. L'une comme l'autre recule ou se décale de 8.";
    MOVE_SLOWNESS = "move.slowness", Inferred,
        "bad ground": "Difficult ground takes a d6 of centimetres from the move. Very difficult ground halves the move first.",
        "mauvais terrain": "Le terrain difficile retire un d6 de centimètres au mouvement. Le terrain très difficile le réduit d'abord de moitié.";
    MOVE_FIELDCRAFT = "move.fieldcraft", Stated,
        "fieldcraft": "In natural ground, such as banks and woods, Chouans on foot roll two dice, and we read the one that counts as the lower. Built obstacles slow them as they do anyone.",
        "sens du terrain": "Dans les talus, les bois et autres terrains naturels, les Chouans à pied jettent deux dés, dont seul le plus faible compte selon notre lecture. Un obstacle bâti les freine comme tout le monde.";
    MOVE_BLOCKED = "move.blocked", Inferred,
        "blocked": "If the die that counts is a 6, bad ground stops the figure altogether.",
        "bloqué": "Si le dé qui compte est un 6, le mauvais terrain arrête net le personnage.";
    FORMATION_CLOSE = "formation.close", Stated,
        "forming close order": "Trained figures form close order at a leader's command, on a leader, ensign or musician who stands still, and need not be of their group. Those who stand base to base from him on when the turn ends are in it, and others may join later.",
        "former l'ordre serré": "Une troupe entraînée serre les rangs sur l'ordre d'un chef, autour d'un chef, d'un enseigne ou d'un musicien qui ne bouge pas, fût-il d'un autre groupe. En font partie ceux dont les socles se touchent à partir du sien quand le tour s'achève ; les autres pourront s'y joindre ensuite.";
    FORMATION_CLOSE_MINIMUM = "formation.close-minimum", Stated,
        "three for close order": "Close order takes three figures or more.",
        "trois pour l'ordre serré": "Il faut être au moins trois pour tenir l'ordre serré.";
    FORMATION_CLOSE_BROKEN = "formation.close-broken", Stated,
        "close order broken": "A unit in close order that moves in difficult ground falls into loose order at once.",
        "ordre serré rompu": "Une unité en ordre serré qui marche en terrain difficile tombe sur-le-champ en ordre lâche.";
    FORMATION_SKIRMISH = "formation.skirmish", Stated,
        "skirmish order": "At a leader's command, trained troops spread out in pairs, each 4 cm or more from the next. Light cavalry does so as foragers.",
        "ordre dispersé": "Sur l'ordre d'un chef, une troupe entraînée s'égaille deux par deux, avec 4 cm ou plus d'une paire à l'autre. La cavalerie légère le fait en fourrageurs.";
    FORMATION_PIVOT = "formation.pivot", Stated,
        "pivot": "Optional. Once a turn, a unit in close order may make a quarter or half turn on the spot, before or after it moves, fires or reloads.",
        "pivot": "En option, une unité en ordre serré a droit chaque tour à un quart de tour ou un demi-tour sur place, qui précède ou suit sa marche, son feu ou son rechargement.";
    FORMATION_PIVOT_ONLY = "formation.pivot-only", Stated,
        "slow pivot": "A unit of class 2, or with morale under 3, does nothing else in a turn when it pivots.",
        "pivot laborieux": "Une unité de classe 2, ou dont le moral est inférieur à 3, ne fait rien d'autre le tour où elle pivote.";
}
