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
        "movement bases": "A side has a base for each general, and its dummies. A base is 27 by 6 cm formed, and 6 by 18 in column. It is planned within 30 cm of its own edge, which it may hang over, in column for an encounter, and may cover several generals.",
        "bases de mouvement": "Un camp a une base par général, plus ses leurres. Une base fait 27 cm sur 6 formée, et 6 sur 18 en colonne. Elle se place à 30 cm au plus de son bord, dont elle peut déborder, en colonne pour une rencontre, et peut couvrir plusieurs généraux.";
    SETUP_SICILIAN_GENERALS = "setup.sicilian-generals", Stated,
        "Sicilian generals": "In lists TP05, TP19 and EU15, the class of the Sicilian Bourbons' generals is Ps. A scenario that gives them Fs is corrected, with a warning.",
        "généraux siciliens": "Dans les listes TP05, TP19 et EU15, les généraux des Bourbons de Sicile sont de classe Ps. Un scénario qui leur donne Fs est corrigé, avec un avertissement.";
    SPANISH_HIDDEN = "spanish.hidden", Stated,
        "hidden irregulars": "It takes a Spanish commander-in-chief for guerrillas, alarmas or their general to start hidden in the terrain.",
        "irréguliers cachés": "Il faut un général en chef espagnol pour que guérillas, alarmas ou leur général commencent cachés dans le terrain.";
    SPANISH_GENERAL = "spanish.general", Stated,
        "the irregulars' general": "He may hide with his men. If they are in more than one feature he has to, with whichever unit he likes. If some of them are not hidden, drawing his base takes the others back under it.",
        "le général des irréguliers": "Il peut se cacher avec ses hommes. S'ils occupent plus d'un élément de terrain, il le doit, auprès de l'unité de son choix. Si certains ne sont pas cachés, tracer sa base y ramène les autres.";
    SPANISH_DUMMY = "spanish.dummy", Stated,
        "one more dummy": "A general who hides with a unit leaves his side an extra dummy base.",
        "un leurre de plus": "Un général caché auprès d'une unité laisse à son camp une base leurre de plus.";
    SPANISH_PUSH_BACK = "spanish.push-back", Stated,
        "pushed out of a feature": "In a pitched battle, a base put down in a feature where irregulars hide goes back until it is just outside.",
        "repoussé hors d'un terrain": "En bataille rangée, une base posée dans un terrain où se cachent des irréguliers recule jusqu'à en être tout juste sortie.";
    SPOTTING_RANGE = "spotting.range", House,
        "spotting": "At the start of its bound a side spots bases within 30 cm, and hidden units within 5. A dummy is lifted, and anything else is revealed. Whatever comes within 1 cm of a hidden unit stops there, and reveals it. But a dummy spots nothing, and is lifted instead.",
        "repérage": "Au début de son tour, un camp repère les bases à 30 cm au plus, et les unités cachées à 5. Un leurre est retiré, et tout le reste est dévoilé. Tout ce qui arrive à 1 cm d'une unité cachée s'y arrête, et la dévoile. Mais un leurre ne repère rien : c'est lui qui est retiré.";
    SPOTTING_REVEAL = "spotting.reveal", House,
        "revealing a base": "For 1 IP, or free as it is placed, a base gives way to its units, in its own formation and frontage, in ranks up to 27 cm deep: infantry, cavalry, guns and then irregulars, each in the order of their ids. A hidden unit comes out for nothing.",
        "dévoiler une base": "Pour 1 PI, ou sans frais à la pose, une base cède la place à ses unités, dans sa formation et sur son front, en rangs de 27 cm de profondeur au plus : infanterie, cavalerie, canons puis irréguliers, dans l'ordre de leurs identifiants. Une unité cachée se montre sans frais.";
    ARMY_DEFEAT = "army.defeat", House,
        "victory": "At the end of a turn, a side loses if it has lost 35% of its strength, and otherwise, from turn 6, if the enemy alone has units in every objective. At the turn limit, the smaller share lost wins.",
        "victoire": "En fin de tour, un camp perd s'il a perdu 35 % de sa force, ou sinon, dès le tour 6, si l'ennemi est seul à avoir des unités dans chacun des objectifs. À la limite de tours, la plus petite part perdue l'emporte.";
    SCENARIO_EXTRA = "scenario.extra", House,
        "extra modifier": "A scenario or a club may add labelled modifiers of its own.",
        "modificateur libre": "Un scénario ou un club peut ajouter ses propres modificateurs, chacun avec son libellé.";
}
