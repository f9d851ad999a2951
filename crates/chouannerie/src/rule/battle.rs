mitraille_core::catalogue! {
    pub(crate) BATTLE of super::RULESET;

    TURN_SEQUENCE = "turn.sequence", House,
        "turn sequence": "A turn is movement, fire, ambushes, melee and morale. In each, the side with no Chouans goes first, or else the first listed, group by group. A figure moves once, and fires or reloads once; it does not reload if it began the turn in contact.",
        "déroulement du tour": "Un tour enchaîne mouvement, tir, embuscades, mêlée et moral. À chaque étape, le camp sans Chouans commence, ou à défaut le premier nommé, groupe par groupe. Une figurine se déplace une fois, et tire ou recharge une fois ; elle ne recharge pas si elle a commencé le tour au contact.";
    TURN_EARLY_FIRE = "turn.early-fire", House,
        "fire before movement": "Figures that have not moved may fire during movement, and then stay where they are.",
        "tir avant le mouvement": "Des figurines encore immobiles peuvent tirer pendant l'étape de mouvement ; elles restent alors sur place.";
    TABLE_MOVEMENT = "table.movement", House,
        "moving": "A figure moves in a straight line, and stays on the table unless it flees. It passes through friends, stops short of a place that is taken, and stops at an enemy. Once in contact it cannot walk away. A group turns freely to face the way it goes, unless it is in close order and pivots are in play.",
        "déplacement": "Une figurine va en ligne droite, et ne quitte la table qu'en fuyant. Elle traverse ses amis, s'arrête avant une place occupée, et bute sur un ennemi. Une fois au contact, elle ne peut plus s'éloigner. Un groupe se tourne librement dans le sens de sa marche, sauf en ordre serré si l'on joue les pivots.";
    TABLE_RIDERS = "table.riders", House,
        "riders in bad ground": "For a rider, all bad ground is very difficult.",
        "cavaliers en mauvais terrain": "Pour qui est en selle, tout mauvais terrain est très difficile.";
    TABLE_MOUNTING = "table.mounting", House,
        "mounting": "Mounting or dismounting is a figure's move. A figure that has a mount keeps it by it, on a base 3 cm across.",
        "monter en selle": "Monter ou démonter tient lieu de déplacement. Une figurine qui a une monture la garde près d'elle, sur un socle de 3 cm.";
    TABLE_SIGHT = "table.sight", House,
        "line of sight": "Sight runs from centre to centre, through 5 cm of a wood or building at most. A bank or hedge blocks it unless one of the two is within 3 cm of it. Figures do not block it.",
        "ligne de vue": "La vue va de centre à centre, et ne traverse pas plus de 5 cm de bois ou de bâtiment. Un talus ou une haie la coupe, sauf si l'un des deux en est à 3 cm au plus. Les figurines ne la coupent pas.";
    TABLE_COVER = "table.cover", House,
        "cover": "A figure is in cover in a wood, scrub or a building, or within 3 cm of a bank, hedge or wall that the fire crosses. A building, or such a wall, is solid cover and a shelter to volley from.",
        "couvert": "Une figurine est à couvert dans un bois, des broussailles ou un bâtiment, ou à 3 cm au plus d'un talus, d'une haie ou d'un mur que le tir franchit. Bâtiments et murs sont un abri en dur, d'où l'on peut tirer en salve.";
    TABLE_AIM = "table.aim", House,
        "aim": "A figure aims at the nearest figure of the target group, or the easiest of several; in close order, if pivots are in play, only ahead of its front. Figures with the same facts fire together, the most numerous first. Hits fall on those in sight before any others, on leaders last, and otherwise on the nearest to a firer, then to the middle of the firers. A die settles a tie. A figure with no friend within 4 cm is a lone one.",
        "visée": "Une figurine vise la plus proche du groupe cible, ou la plus facile s'il y en a plusieurs ; en ordre serré, si l'on joue les pivots, seulement devant son front. Celles qui tirent dans les mêmes conditions tirent ensemble, les plus nombreuses d'abord. Les touches frappent celles qui sont en vue avant toute autre, les chefs en dernier, et sinon les plus proches d'un tireur, puis du milieu des tireurs. Un dé départage les égalités. Sans ami à 4 cm, une figurine est isolée.";
    TABLE_BLOWS = "table.blows", House,
        "who strikes": "Each figure has one blow a turn, at an enemy that it touches or over friends within 1 cm in front of it. The enemy strikes back if it still has its own.",
        "qui frappe": "Chaque figurine a un coup par tour, contre un ennemi qu'elle touche, ou par-dessus des amis à 1 cm au plus devant elle. L'ennemi riposte s'il a encore le sien.";
    TABLE_MORALE = "table.morale", House,
        "cause for a test": "A group tests its morale at the end of a turn in which it lost a figure, or was totally surprised. All groups test at once. Those who flee run at the start of their side's movement.",
        "motif de test": "Un groupe teste son moral à la fin d'un tour où il a perdu une figurine, ou subi une surprise totale. Tous les groupes testent en même temps. Les fuyards courent au début du mouvement de leur camp.";
    TABLE_SPOTTING = "table.spotting", House,
        "spotting": "Both players know the forces, but not where hidden groups are. One that turns into decoys shows both where it lay. All along his way, a soldier sees any hidden group or decoy that is in his line of sight with no cover from him. He finds anything concealed within 5 cm, and stops there. A marker that moves stops where it is first seen or found, and passes through no enemy.",
        "repérage": "Les deux joueurs connaissent les forces, mais pas la place des groupes cachés. Celui qui se change en leurres les pose tous deux là où il était. Tout au long de son chemin, un soldat voit tout groupe caché ou leurre qui est dans sa ligne de vue sans rien qui l'abrite de lui. Il découvre tout ce qui se dissimule à 5 cm, et s'arrête là. Un marqueur qui se déplace s'arrête dès qu'il est vu ou découvert, et ne traverse aucun ennemi.";
    TABLE_VICTIMS = "table.victims", House,
        "victims of an ambush": "The enemy group nearest to an ambush tests its perception; a die picks between two that are as near. The result stands for its later ambushes, but a tie is rolled again in a later turn.",
        "victimes d'une embuscade": "Le groupe ennemi le plus proche d'une embuscade teste sa perception ; à distance égale, un dé le désigne. Le résultat vaut pour celles qu'il subira ensuite, mais une égalité se rejoue à un tour ultérieur.";
    TABLE_CIVILIANS = "table.civilians", House,
        "civilians": "Civilians neither fight nor test, are never attacked, and do not count for victory. They tell what they saw to a soldier in voice range.",
        "civils": "Les civils ne se battent pas, ne testent pas, ne sont jamais attaqués et ne comptent pas pour la victoire. Ils racontent ce qu'ils ont vu à un soldat à portée de voix.";
    SCENARIO_DEPLOYMENT = "scenario.deployment", House,
        "deployment": "Groups that the scenario does not place are deployed in their side's zone, the side with no Chouans first.",
        "déploiement": "Les groupes que le scénario ne place pas sont déployés dans la zone de leur camp, en commençant par le camp sans Chouans.";
    SCENARIO_VICTORY = "scenario.victory", House,
        "victory": "At the end of a turn, a side loses if half its figures are out of action or gone, and wins if half are within 15 cm of its objective. At the turn limit, the side that has lost the smaller share wins.",
        "victoire": "En fin de tour, un camp perd si la moitié de ses figurines sont hors de combat ou parties, et gagne si la moitié sont à 15 cm au plus de son objectif. À la limite de tours, le camp qui a perdu la plus petite part l'emporte.";
}
