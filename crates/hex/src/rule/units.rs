mitraille_core::catalogue! {
    pub(crate) UNITS of super::RULESET;

    SIZE = "unit.size", Inferred,
        "unit size": "Infantry has 4 elements, and cavalry 3.",
        "effectif": "L'infanterie compte 4 éléments, la cavalerie 3.";
    PROFILES = "unit.profiles", House,
        "unit profile": "A unit has a reactivity, an assault rating, a basic move after which it may attack, and a march after which it may not. In that order: infantry {ratings.infantry.reactivity=4}, {ratings.infantry.assault=3}, {ratings.infantry.basic_move=1}, {ratings.infantry.march=2}; shock infantry {ratings.shock_infantry.reactivity=4}, {ratings.shock_infantry.assault=4}, {ratings.shock_infantry.basic_move=1}, {ratings.shock_infantry.march=2}; cavalry {ratings.cavalry.reactivity=4}, {ratings.cavalry.assault=4}, {ratings.cavalry.basic_move=3}, {ratings.cavalry.march=4}.",
        "profil de l'unité": "Une unité a une réactivité, une valeur d'assaut, un mouvement de base qui permet encore d'attaquer, et une marche qui l'interdit. Dans cet ordre : infanterie {ratings.infantry.reactivity=4}, {ratings.infantry.assault=3}, {ratings.infantry.basic_move=1}, {ratings.infantry.march=2} ; infanterie de choc {ratings.shock_infantry.reactivity=4}, {ratings.shock_infantry.assault=4}, {ratings.shock_infantry.basic_move=1}, {ratings.shock_infantry.march=2} ; cavalerie {ratings.cavalry.reactivity=4}, {ratings.cavalry.assault=4}, {ratings.cavalry.basic_move=3}, {ratings.cavalry.march=4}.";
    OVERSIZE = "unit.oversize", Stated,
        "oversize": "An oversize unit has one more element, and may not use the dispersed doctrine.",
        "gros effectif": "Une unité à gros effectif a un élément de plus, mais la doctrine dispersée lui est fermée.";
    DENSE_COLUMNS = "unit.dense-columns", Stated,
        "dense columns": "Infantry in dense columns has +1 reactivity, and whoever fires at it has +1 to its rating.",
        "colonnes denses": "En colonnes denses, l'infanterie gagne 1 en réactivité, et qui lui tire dessus gagne 1 à sa valeur de tir.";
    DISPERSED = "unit.dispersed", House,
        "dispersed target": "Whoever fires at a dispersed unit has {bonuses.dispersed=−1} to its rating.",
        "cible dispersée": "Qui tire sur une unité dispersée a {bonuses.dispersed=−1} à sa valeur de tir.";
    BATTERY_PROFILE = "battery.profile", Stated,
        "grand battery": "A grand battery has at most 3 elements, reactivity 3 and assault 1, and is dispersed by default.",
        "grande batterie": "Une grande batterie a 3 éléments au plus, 3 en réactivité et 1 en assaut ; sauf mention contraire, elle est dispersée.";
    BATTERY_MOVE = "battery.move", Stated,
        "battery's march": "A grand battery cannot move and fire. Without firing it marches 1 UD, or 3 if it is horse artillery. We read a pivot as a move.",
        "marche d'une batterie": "Une grande batterie tire ou se déplace, jamais les deux. Elle marche alors de 1 UD, ou de 3 pour l'artillerie à cheval. Selon notre lecture, pivoter, c'est se déplacer.";
    BATTERY_LIMIT = "battery.limit", Stated,
        "batteries to a corps": "More than one grand battery to an army corps draws a warning. It is advice, not a refusal.",
        "batteries par corps": "Plus d'une grande batterie dans un corps d'armée vaut un avertissement : c'est un conseil, pas un interdit.";
    SWITCHES = "scenario.switches", House,
        "optional rule off": "What a scenario says of an optional rule that is switched off is left out of the game, with a warning.",
        "option désactivée": "Ce qu'un scénario dit d'une règle optionnelle désactivée est écarté de la partie, avec un avertissement.";
    DEPLOYMENT = "scenario.deployment", House,
        "deployment": "Units that the scenario does not place are deployed one at a time, the sides alternating, each in its own rows.",
        "déploiement": "Les unités que le scénario ne place pas sont déployées une à une, chaque camp à son tour, dans ses propres rangées.";
    OBJECTIVE = "scenario.objective", House,
        "objective": "An objective is held by the last side to have entered it. While it holds it, the enemy counts {objective_value=2} more elements as lost.",
        "objectif": "Un objectif appartient au dernier camp qui y est entré. Tant qu'il le tient, l'ennemi compte {objective_value=2} éléments perdus de plus.";
    VICTORY = "scenario.victory", House,
        "victory": "An army breaks, and loses, once it counts {breaking_point=40}% of its elements as lost. At the turn limit, the side that has lost the smaller share wins, unless the scenario says who does.",
        "victoire": "Une armée rompt, et perd, dès qu'elle compte {breaking_point=40} % de ses éléments comme perdus. À la limite de tours, le camp qui a perdu la plus petite part l'emporte, sauf si le scénario en décide autrement.";
    EXTRA = "scenario.extra", House,
        "extra modifier": "A scenario or a club may add modifiers of its own, each under its label.",
        "modificateur libre": "Un scénario ou un club peut ajouter ses propres modificateurs, chacun sous son nom.";
}
