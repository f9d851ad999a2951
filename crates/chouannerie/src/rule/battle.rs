mitraille_core::catalogue! {
    pub(crate) BATTLE of super::RULESET;

    TURN_SEQUENCE = "turn.sequence", House,
        "turn sequence": "A turn is movement, fire, ambushes, melee and morale. In each, the side with no Chouans goes first, or else the first listed, group by group. A figure moves once, and fires or reloads once; it does not reload if it began the turn in contact.",
        "déroulement du tour": "Un tour enchaîne mouvement, tir, embuscades, mêlée et moral. À chaque étape, le camp sans Chouans commence, ou à défaut le premier nommé, groupe par groupe. Une figurine se déplace une fois, et tire ou recharge une fois ; elle ne recharge pas si elle a commencé le tour au contact.";
    TURN_EARLY_FIRE = "turn.early-fire", House,
        "fire before movement": "Figures that have not moved may fire during movement, and then stay where they are.",
        "tir avant le mouvement": "Des figurines encore immobiles peuvent tirer pendant l'étape de mouvement ; elles restent alors sur place.";
    TURN_SIMULTANEOUS_FIRE = "turn.simultaneous-fire", House,
        "simultaneous fire": "All of a turn's fire is simultaneous, but for an ambush. So until the fire stage ends, a figure that is hit may still fire from where it stood, keeps its place in the ranks, and is still heard if it leads.",
        "tirs simultanés": "Tous les tirs d'un tour sont simultanés, hormis ceux d'une embuscade. Jusqu'à la fin de l'étape de tir, une figurine touchée peut donc encore tirer de là où elle était, compte dans les rangs, et se fait entendre si c'est un chef.";
    TABLE_MOVEMENT = "table.movement", House,
        "moving": "A figure moves in a straight line, and stays on the table unless it flees. It passes through friends, stops short of a place that is taken, and stops at an enemy. Once in contact it cannot walk away. A group turns freely to face the way it goes, unless it is in close order and pivots are in play.",
        "déplacement": "Une figurine va en ligne droite, et ne quitte la table qu'en fuyant. Elle traverse ses amis, s'arrête avant une place occupée, et bute sur un ennemi. Une fois au contact, elle ne peut plus s'éloigner. Un groupe se tourne librement dans le sens de sa marche, sauf en ordre serré si l'on joue les pivots.";
    TABLE_RIDERS = "table.riders", House,
        "riders in bad ground": "A rider goes by the column for horse in the table of ground, where most bad ground is very difficult.",
        "cavaliers en mauvais terrain": "Qui est en selle suit la colonne des cavaliers du tableau des terrains, où presque tout mauvais terrain est très difficile.";
    TABLE_MOUNTING = "table.mounting", House,
        "mounting": "Mounting or dismounting is a figure's move. A figure that has a mount keeps it by it, on a base 3 cm across.",
        "monter en selle": "Monter ou démonter tient lieu de déplacement. Une figurine qui a une monture la garde près d'elle, sur un socle de 3 cm.";
    TABLE_SIGHT = "table.sight", House,
        "line of sight": "Sight runs from centre to centre, through {table.sight_depth=5} cm at most of ground that screens, such as a wood or a building. A bank or hedge blocks it unless one of the two is within {table.lining=3} cm of it. So does a hill or a crest that neither is on, unless one stands above it. Figures do not block it.",
        "ligne de vue": "La vue va de centre à centre, et ne traverse pas plus de {table.sight_depth=5} cm d'un terrain qui fait écran, bois ou bâtiment par exemple. Un talus ou une haie la coupe, sauf si l'un des deux en est à {table.lining=3} cm au plus. De même une colline ou une crête où aucun ne se tient, sauf si l'un la domine. Les figurines ne la coupent pas.";
    TABLE_COVER = "table.cover", House,
        "cover": "A figure is in cover in ground that gives it, such as a wood, or within {table.lining=3} cm of such a line that the fire crosses. Solid cover, such as a building or a wall, is also a shelter to volley from.",
        "couvert": "Une figurine est à couvert dans un terrain qui en donne, un bois par exemple, ou à {table.lining=3} cm au plus d'une telle ligne que le tir franchit. Un abri en dur, bâtiment ou mur, permet en outre de tirer en salve.";
    TABLE_AIM = "table.aim", House,
        "aim": "A figure's target is those of a group that are in its range and sight, with a clear line; in close order, if pivots are in play, only ahead of its front. It aims at the easiest of them. One with no friend to be seen within 4 cm is a lone figure. Figures with the same facts fire together, the most numerous first. Hits fall only on that target, and on nobody in a longer range band or better covered than those aimed at: on those in the open first, then on leaders last, and otherwise on the nearest to a firer, then to the middle of the firers. A die settles a tie.",
        "visée": "La cible d'une figurine, ce sont ceux d'un groupe qu'elle a à portée et en vue, avec une ligne dégagée ; en ordre serré, si l'on joue les pivots, seulement devant son front. Elle vise le plus facile. Sans ami visible à 4 cm, une figurine est isolée. Celles qui tirent dans les mêmes conditions tirent ensemble, les plus nombreuses d'abord. Les touches ne frappent que cette cible, et personne à une portée plus longue ou mieux abrité que ceux qu'on vise : d'abord ceux à découvert, puis les chefs en dernier, et sinon les plus proches d'un tireur, puis du milieu des tireurs. Un dé départage les égalités.";
    TABLE_LINE_OF_FIRE = "table.line-of-fire", House,
        "line of fire": "Nobody fires through a friend, but for a comrade of his own group within 1.5 cm of him. In close order, only the first two ranks fire.",
        "ligne de tir": "Nul ne tire à travers un ami, sauf un camarade de son groupe placé à 1,5 cm de lui au plus. En ordre serré, seuls les deux premiers rangs tirent.";
    TABLE_BLOWS = "table.blows", House,
        "who strikes": "Each figure has one blow a turn, at an enemy that it touches or over friends within 1 cm in front of it. The enemy strikes back if it still has its own.",
        "qui frappe": "Chaque figurine a un coup par tour, contre un ennemi qu'elle touche, ou par-dessus des amis à 1 cm au plus devant elle. L'ennemi riposte s'il a encore le sien.";
    TABLE_MORALE = "table.morale", House,
        "cause for a test": "A group tests its morale at the end of a turn in which it lost a figure, or was totally surprised. All groups test at once. Those who flee run at the start of their side's movement.",
        "motif de test": "Un groupe teste son moral à la fin d'un tour où il a perdu une figurine, ou subi une surprise totale. Tous les groupes testent en même temps. Les fuyards courent au début du mouvement de leur camp.";
    TABLE_SPOTTING = "table.spotting", House,
        "spotting": "Both players know the forces, but not where hidden groups are. One that turns into decoys shows both where it lay. All along his way, a soldier sees any hidden group or decoy that is in his line of sight with no cover from him. He finds anything concealed within {table.spotting=5} cm, and stops there. A marker that moves stops where it is first seen or found, and passes through no enemy.",
        "repérage": "Les deux joueurs connaissent les forces, mais pas la place des groupes cachés. Celui qui se change en leurres les pose tous deux là où il était. Tout au long de son chemin, un soldat voit tout groupe caché ou leurre qui est dans sa ligne de vue sans rien qui l'abrite de lui. Il découvre tout ce qui se dissimule à {table.spotting=5} cm, et s'arrête là. Un marqueur qui se déplace s'arrête dès qu'il est vu ou découvert, et ne traverse aucun ennemi.";
    TABLE_VICTIMS = "table.victims", House,
        "victims of an ambush": "An ambush falls on the enemy groups in voice range of it, or of the enemy nearest to it. The keenest figure of them all tests, and a total surprise counts against them alone. If one of them has already fired, fought, been attacked or given the alert, they are on their guard: nobody tests, and the surprise is not total. A failed test stands through the next turn, but a tie is rolled again in it.",
        "victimes d'une embuscade": "Une embuscade tombe sur les groupes ennemis à portée de voix d'elle, ou de l'ennemi le plus proche d'elle. Le plus attentif de tous fait le test, et une surprise totale ne vaut que contre eux. Si l'un d'eux a déjà tiré, combattu, subi une attaque ou donné l'alerte, ils sont sur leurs gardes : nul ne teste, et la surprise n'est pas totale. Un échec vaut encore au tour suivant, mais une égalité s'y rejoue.";
    TABLE_PLACES = "table.places", House,
        "places in an ambush": "A hidden group may lie scattered, each figure in cover. As it springs, its player may also put any of them in cover within 20 cm of where he lay, where no soldier would have seen or found him. The others appear in ranks.",
        "places d'une embuscade": "Un groupe caché peut être éparpillé, chaque figurine à couvert. Quand il surgit, son joueur peut aussi en poser chacune à couvert, à 20 cm au plus de sa cachette, là où aucun soldat ne l'aurait vue ni découverte. Les autres apparaissent en rangs.";
    TABLE_UNSEEN_LEADER = "table.unseen-leader", House,
        "unseen leader": "Steady Chouans with no leader in sight are led by a concealed one in voice range, who counts as having the usual morale. The enemy learns that they hear him, but not where he is.",
        "chef invisible": "Des Chouans en bon ordre et sans chef visible obéissent à un chef caché à portée de voix, auquel on compte le moral habituel. L'ennemi apprend qu'ils l'entendent, mais non où il est.";
    TABLE_CIVILIANS = "table.civilians", House,
        "civilians": "Civilians neither fight nor test, are never attacked, and do not count for victory. They tell what they saw to a soldier in voice range.",
        "civils": "Les civils ne se battent pas, ne testent pas, ne sont jamais attaqués et ne comptent pas pour la victoire. Ils racontent ce qu'ils ont vu à un soldat à portée de voix.";
    SCENARIO_DEPLOYMENT = "scenario.deployment", House,
        "deployment": "Groups that the scenario does not place are deployed in their side's zone, the side with no Chouans first.",
        "déploiement": "Les groupes que le scénario ne place pas sont déployés dans la zone de leur camp, en commençant par le camp sans Chouans.";
    SCENARIO_VICTORY = "scenario.victory", House,
        "victory": "At the end of a turn, a side loses if {table.breaking_point=50}% of its figures are out of action or have fled. For a task, a figure must be within {table.objective_radius=15} cm of a point or an edge, and be neither fleeing nor a civilian. At the turn limit, unless the scenario says otherwise, the side that has lost the smaller share wins.",
        "victoire": "En fin de tour, un camp perd si {table.breaking_point=50} % de ses figurines sont hors de combat ou ont fui. Pour une mission, une figurine doit être à {table.objective_radius=15} cm au plus d'un point ou d'un bord, et n'être ni en fuite ni un civil. À la limite de tours, sauf avis contraire du scénario, le camp qui a perdu la plus petite part l'emporte.";
}
