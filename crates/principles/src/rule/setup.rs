mitraille_core::catalogue! {
    pub(crate) SETUP of super::RULESET;

    TURN_SEQUENCE = "turn.sequence", House,
        "turn sequence": "The sides take bounds in turn, the attacker first. In its bound a side spots, answers charges, fires, fights its melees, and then activates each of its generals.",
        "déroulement du tour": "Les camps jouent à tour de rôle, l'attaquant d'abord. À son tour, un camp repère, répond aux charges, tire, livre ses mêlées, puis active chacun de ses généraux.";
    SETUP_OPENING = "setup.opening", House,
        "the opening roll": "Each commander-in-chief rolls his die, again on a tie. The winner attacks, and chooses between a pitched battle and an encounter.",
        "jet d'ouverture": "Chaque général en chef lance son dé, et relance à égalité. Le gagnant attaque, et choisit entre bataille rangée et rencontre.";
    SETUP_IRREGULAR_CHIEF = "setup.irregular-chief", Stated,
        "irregular commander-in-chief": "If an irregular commander-in-chief wins the opening roll, the initiative goes to his opponent, who attacks in a pitched battle.",
        "général en chef irrégulier": "Si un général en chef irrégulier gagne le jet d'ouverture, l'initiative passe à son adversaire, qui attaque en bataille rangée.";
    SETUP_PITCHED_SEQUENCE = "setup.pitched-sequence", Stated,
        "three steps of setting up": "Both sides draw their plans; then both put down their bases and any units that they reveal; only then do they write orders and objectives.",
        "mise en place en trois temps": "Les deux camps tracent leur plan ; puis tous deux posent leurs bases et les unités qu'ils dévoilent ; alors seulement ils écrivent ordres et objectifs.";
    SETUP_BASES = "setup.bases", House,
        "movement bases": "A side has a base for each general, and its dummies. A base is 27 by 6 cm formed, and 6 by 18 in column. It is planned within {table.deployment_depth=30} cm of its own edge, which it may hang over, in column for an encounter, and may cover several generals.",
        "bases de mouvement": "Un camp a une base par général, plus ses leurres. Une base fait 27 cm sur 6 formée, et 6 sur 18 en colonne. Elle se place à {table.deployment_depth=30} cm au plus de son bord, dont elle peut déborder, en colonne pour une rencontre, et peut couvrir plusieurs généraux.";
    SETUP_SICILIAN_GENERALS = "setup.sicilian-generals", Stated,
        "Sicilian generals": "In lists TP05, TP19 and EU15, the class of the Sicilian Bourbons' generals is Ps. A scenario that gives them Fs is corrected, with a warning.",
        "généraux siciliens": "Dans les listes TP05, TP19 et EU15, les généraux des Bourbons de Sicile sont de classe Ps. Un scénario qui leur donne Fs est corrigé, avec un avertissement.";
    SPANISH_HIDDEN = "spanish.hidden", Stated,
        "hidden irregulars": "It takes a Spanish commander-in-chief for guerrillas, alarmas or their general to start hidden in the terrain.",
        "irréguliers cachés": "Il faut un général en chef espagnol pour que guérillas, alarmas ou leur général commencent cachés dans le terrain.";
    SPANISH_GENERAL = "spanish.general", Stated,
        "the irregulars' general": "He may hide with his men. If they are in more than one feature he has to, with whichever unit he likes.",
        "le général des irréguliers": "Il peut se cacher avec ses hommes. S'ils occupent plus d'un élément de terrain, il le doit, auprès de l'unité de son choix.";
    SPANISH_RECALL = "spanish.recall", House,
        "called out of hiding": "If a general's men hide in several features and some are not hidden at all, drawing his base takes them all back under it.",
        "rappelés de leurs cachettes": "Si les hommes d'un général se cachent dans plusieurs terrains et que certains ne sont pas cachés, tracer sa base les y ramène tous.";
    SPANISH_DUMMY = "spanish.dummy", Stated,
        "one more dummy": "A general who hides with a unit leaves his side an extra dummy base.",
        "un leurre de plus": "Un général caché auprès d'une unité laisse à son camp une base leurre de plus.";
    SPANISH_PUSH_BACK = "spanish.push-back", Stated,
        "pushed out of a feature": "In a pitched battle, a base put down in a feature where irregulars hide goes back until it is just outside.",
        "repoussé hors d'un terrain": "En bataille rangée, une base posée dans un terrain où se cachent des irréguliers recule jusqu'à en être tout juste sortie.";
    SPOTTING_RANGE = "spotting.range", House,
        "spotting": "At the start of its bound a side spots bases within {table.spotting.0=30} cm, unless the ground hides them, and both bases and hidden units within {table.spotting.1=5}. A dummy is lifted, and anything else is revealed. Whatever comes within 1 cm of a hidden unit stops there, and reveals it. But a dummy spots nothing, and is lifted instead.",
        "repérage": "Au début de son tour, un camp repère les bases à {table.spotting.0=30} cm au plus, sauf si le terrain les masque, et les bases comme les unités cachées à {table.spotting.1=5}. Un leurre est retiré, et tout le reste est dévoilé. Tout ce qui arrive à 1 cm d'une unité cachée s'y arrête, et la dévoile. Mais un leurre ne repère rien : c'est lui qui est retiré.";
    SPOTTING_REVEAL = "spotting.reveal", House,
        "revealing a base": "For 1 IP, or free as it is placed, a base gives way to its units, in its own formation and frontage, in ranks up to {table.reveal_depth=27} cm deep: infantry, cavalry, guns and then irregulars, each in the order of their ids. A hidden unit comes out for nothing, when its side fires or its general acts.",
        "dévoiler une base": "Pour 1 PI, ou sans frais à la pose, une base cède la place à ses unités, dans sa formation et sur son front, en rangs de {table.reveal_depth=27} cm de profondeur au plus : infanterie, cavalerie, canons puis irréguliers, dans l'ordre de leurs identifiants. Une unité cachée se montre sans frais, quand son camp tire ou que son général agit.";
    SPOTTING_AMBUSH = "spotting.ambush", House,
        "fire from hiding": "A hidden unit may fire when its side does, and shows itself in doing so.",
        "tir en embuscade": "Une unité cachée peut tirer quand son camp le fait, et se dévoile par là même.";
    ARMY_DEFEAT = "army.defeat", House,
        "victory": "At the end of a turn, a side loses if it has lost {table.breaking_point=35}% of its strength. If the scenario lists objectives, it is each side's task to hold them all, from turn {table.objectives_from=6}. At the turn limit the smaller share lost wins, unless the scenario says otherwise.",
        "victoire": "En fin de tour, un camp perd s'il a perdu {table.breaking_point=35} % de sa force. Si le scénario énumère des objectifs, chaque camp a pour mission de les tenir tous, dès le tour {table.objectives_from=6}. À la limite de tours, la plus petite part perdue l'emporte, sauf si le scénario en décide autrement.";
    SCENARIO_EXTRA = "scenario.extra", House,
        "extra modifier": "A scenario or a club may add labelled modifiers of its own.",
        "modificateur libre": "Un scénario ou un club peut ajouter ses propres modificateurs, chacun avec son libellé.";
}
