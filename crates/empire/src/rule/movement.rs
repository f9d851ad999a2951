mitraille_core::catalogue! {
    pub(crate) MOVEMENT of super::RULESET;

    MOVE_RATES = "move.rates", Inferred,
        "move rates": "Infantry has 4 UD in line and 6 in column. On a change of formation, the part of the move that is left passes to the new rate; class A then pays 1 UD, and class B half a move.",
        "allures": "L'infanterie a 4 UD en ligne et 6 en colonne. À un changement de formation, la part de mouvement restante passe à la nouvelle allure ; la classe A paie alors 1 UD, et la classe B un demi-mouvement.";
    MOVE_OTHER_RATES = "move.other-rates", House,
        "other rates and costs": "A square has {table.square=1} UD, skirmishers {table.skirmishers=6}, cavalry {table.cavalry.0=6} in line and {table.cavalry.1=8} in column, and guns {table.artillery.0=1} unlimbered and {table.artillery.1=6} limbered. Disorder moves at the first of these. Class C changes formation for its whole move, and class A for half at most. A turn costs classes A, B and C 1, 2 and 3 UD. Going back or sideways counts double. A lone unit may first wheel 45° for nothing.",
        "autres allures et coûts": "Un carré a {table.square=1} UD, des tirailleurs {table.skirmishers=6}, la cavalerie {table.cavalry.0=6} en ligne et {table.cavalry.1=8} en colonne, des canons {table.artillery.0=1} en batterie et {table.artillery.1=6} attelés. En désordre, on prend la première de ces allures. La classe C change de formation pour tout son mouvement, la classe A pour la moitié au plus. Un quart de tour ou un demi-tour coûte 1, 2 et 3 UD aux classes A, B et C. Reculer ou glisser compte double. Une unité seule peut d'abord converser de 45° sans frais.";
    MOVE_FAST = "move.fast", Stated,
        "fast": "A fast unit goes 2 UD further when it moves or charges, but not when it retreats or flees.",
        "rapide": "Une unité rapide gagne 2 UD quand elle se déplace ou charge, mais pas quand elle bat en retraite ou fuit.";
    MOVE_FORMATION_CHANGE = "move.formation-change", Stated,
        "changing formation on the move": "A unit may change formation before, during or after its move. Each stretch goes at the rate of the formation that it is then in.",
        "changer de formation en marchant": "Une unité peut changer de formation avant, pendant ou après son mouvement. Chaque tronçon se fait à l'allure de la formation du moment.";
    MOVE_NIGHT = "move.night", Stated,
        "night": "At night a unit covers half the distance. Turns and changes of formation cost what they do by day.",
        "nuit": "De nuit, une unité couvre moitié moins de terrain. Demi-tours et changements de formation coûtent autant que de jour.";
    MOVE_ROOM = "move.room", House,
        "room to move": "A move ends on the table, clear of other bases, and comes no nearer than 1 UD to an enemy. Formed troops stop at a building, which only foot can enter: others that are driven into one go on until they are out.",
        "place pour bouger": "Un mouvement finit sur la table, hors de tout autre socle, et n'approche pas un ennemi à moins de 1 UD. Les troupes formées s'arrêtent à un bâtiment, où seuls des piétons peuvent entrer : les autres, s'ils y sont refoulés, continuent jusqu'à en sortir.";
    MOVE_TEST = "move.test", House,
        "manoeuvre test": "In disorder, or within {table.near_enemy=4} UD of an enemy, a unit tests on its class's column to turn or change formation, at −1 in disorder, and does so alone. If it fails, it stays put.",
        "test de manœuvre": "En désordre, ou à {table.near_enemy=4} UD au plus d'un ennemi, une unité teste dans la colonne de sa classe pour se retourner ou changer de formation, à −1 en désordre, et le fait seule. En cas d'échec, elle reste sur place.";
    MOVE_PASSAGE_OF_LINES = "move.passage-of-lines", Stated,
        "passage of lines": "A unit may go through a friend when there is no interval wide enough. Both fall into disorder.",
        "passage de lignes": "Une unité peut traverser un ami faute d'intervalle assez large. Tous deux tombent en désordre.";
    MOVE_SEVERAL = "move.several", House,
        "second and operational moves": "A unit may make a second move that begins and ends more than {table.near_enemy=4} UD from the enemy. Instead, in column or limbered, and more than 8 UD away at both ends, it may make one operational move of twice the length.",
        "second mouvement et mouvement opérationnel": "Une unité peut faire un second mouvement, qui commence et finit à plus de {table.near_enemy=4} UD de l'ennemi. Ou bien, en colonne ou attelée, et à plus de 8 UD au départ comme à l'arrivée, elle peut faire un mouvement opérationnel de longueur double.";
    MOVE_ENEMY_EDGE = "move.enemy-edge", Stated,
        "the enemy's edge": "A unit that moves more than once, or operationally, keeps at least 8 UD from the enemy's edge of the table.",
        "bord ennemi": "Une unité qui bouge plusieurs fois, ou en mouvement opérationnel, reste à 8 UD au moins du bord ennemi de la table.";
    RESERVE_ARRIVAL = "reserve.arrival", House,
        "arrival": "A reserve enters in its turn, at its point. From turn 3, a flank march arrives on a d6 of {table.arrives_on=5} or more, anywhere on its edge more than 4 UD from the enemy. Both come on in column. Of two marches that meet, the smaller is driven back to its own corner, and if they are equal both are. The enemy is told neither the turn nor the place.",
        "arrivée": "Une réserve entre à son tour, en son point. Dès le tour 3, une marche de flanc arrive sur un d6 de {table.arrives_on=5} ou plus, en tout point de son bord à plus de 4 UD de l'ennemi. On entre en colonne. De deux marches qui se rencontrent, la plus petite est repoussée vers son propre coin ; à égalité, les deux le sont. L'ennemi n'apprend ni le tour ni le lieu.";
    RESERVE_ENTRY = "reserve.entry", Stated,
        "entry of a reserve": "A reserve needs a point more than 4 UD from the enemy. If its own is not, it takes another in the same sector: left, centre or right. If the sector has none, it goes to another, and comes a turn late.",
        "entrée d'une réserve": "Il faut à une réserve un point à plus de 4 UD de l'ennemi. Si le sien ne l'est pas, elle en prend un autre du même secteur : gauche, centre ou droit. S'il n'y en a aucun, elle change de secteur, et arrive un tour plus tard.";
    RESERVE_FLANK_MARCH = "reserve.flank-march", Stated,
        "flank march": "Attacker and defender alike may send a division round a flank, in any battle, even out of the reserve. In an Assault, the attacker's can arrive as early as turn 2.",
        "marche de flanc": "Attaquant comme défenseur peut envoyer une division sur un flanc, dans toute bataille, même depuis la réserve. Dans un Assaut, celle de l'attaquant peut arriver dès le tour 2.";
    RESERVE_DRIVEN_BACK = "reserve.driven-back", Stated,
        "marches driven back": "When two flank marches meet on one side of the table and are driven back, they come on in the same turn, so neither can be sent round again.",
        "marches repoussées": "Quand deux marches de flanc se rencontrent d'un même côté de la table et sont repoussées, elles arrivent dans le même tour : aucune ne peut donc être renvoyée sur un flanc.";
}
