mitraille_core::catalogue! {
    pub(crate) MOVEMENT of super::RULESET;

    TWELVE_FACINGS = "facing.twelve", Stated,
        "facing": "With Napoleonic formations a unit faces a side or a corner of its hex. Its front line runs through the hex's centre, square to that facing.",
        "orientation": "En formations napoléoniennes, une unité regarde un côté ou un angle de sa case. Sa ligne de front coupe cette direction à angle droit, au centre de la case.";
    TURNING = "facing.turn", Stated,
        "turning or stepping back": "Only an activated unit turns. A pivot, of any angle, costs 1 UD. A move that is not wholly ahead of its front line costs 1 UD more, once. We read each hex against the front line that the unit has as it steps.",
        "pivot ou pas en arrière": "Seule une unité activée change d'orientation. Un pivot, quel qu'en soit l'angle, coûte 1 UD. Un déplacement qui ne va pas tout entier devant sa ligne de front coûte 1 UD de plus, une fois. Selon notre lecture, chaque pas se juge sur la ligne de front du moment.";
    ATTACK_AHEAD = "facing.attack", Stated,
        "attacking ahead": "A unit fires or assaults only when the line between the two centres runs ahead of its front line; along the line is not ahead. We read it as binding supporters too.",
        "attaquer devant soi": "Une unité ne tire ou ne donne l'assaut que si la droite entre les deux centres part devant sa ligne de front, et non le long de celle-ci. Selon notre lecture, cela vaut aussi pour les soutiens.";
    ABOUT_FACE = "facing.retreat", Stated,
        "turned by a retreat": "Facing reverses on a retreat of 2 UD or more, and on no shorter one.",
        "retournée par un recul": "Un recul d'au moins 2 UD retourne l'unité ; un recul plus court ne la retourne pas.";
    STEP = "move.step", House,
        "hexes moved": "Each hex costs 1 UD. A unit stays on the map, and enters no impassable hex and none that holds another unit.",
        "cases parcourues": "Chaque case coûte 1 UD. Une unité reste sur la carte, et n'entre ni dans une case infranchissable ni dans une case occupée.";
    ROUTE = "move.route", House,
        "choice of way": "A move of several hexes takes the cheapest way, and of those the one that takes the most, be it objectives or a leader. If two are left that take different things, or end on different banks, the player moves hex by hex.",
        "choix du chemin": "Un déplacement de plusieurs cases suit le chemin le moins coûteux, puis celui qui prend le plus, objectifs ou chef. S'il en reste deux qui ne prennent pas la même chose, ou ne mènent pas à la même rive, le joueur avance case par case.";
    DIFFICULT = "move.difficult", House,
        "difficult ground": "A hex of slow going, such as a wood, a town or a marsh, costs {difficult_cost=2} UD, except along a road. As the start of a move, a hex never costs more than the unit's whole march.",
        "terrain difficile": "Une case de terrain lent, tel un bois, un bourg ou un marais, coûte {difficult_cost=2} UD, sauf en suivant une route. En début de mouvement, une case ne coûte jamais plus que toute la marche de l'unité.";
    ZONE_OF_CONTROL = "move.zone-of-control", House,
        "zone of control": "The six hexes round a unit are its zone of control. An enemy that enters it stops, and never moves straight from one such hex to another.",
        "zone de contrôle": "Les six cases qui entourent une unité sont sa zone de contrôle. Un ennemi qui y entre s'arrête, et ne passe jamais directement d'une telle case à une autre.";
    RIVER = "move.river", Stated,
        "river crossing": "A river hex is difficult only for a unit that declares a crossing. That unit is on the far bank in the next turn.",
        "franchissement": "Une case de rivière n'est difficile que pour l'unité qui annonce la traverser. Celle-ci se trouve sur l'autre rive au tour d'après.";
    CROSSING = "move.crossing", House,
        "in the water": "Declaring a crossing ends the unit's action. Until it is over, it stands on soft ground, and a retreat calls the crossing off.",
        "dans l'eau": "Annoncer un franchissement met fin à l'action de l'unité. Tant qu'elle n'est pas passée, elle est en terrain mou, et un recul annule la traversée.";
    BRIDGE = "move.bridge", House,
        "bridge or ford": "Where a road runs through a river hex there is a bridge, and a map may mark other bridges and fords. A unit there may leave by either bank, at the pace that the bridge or the ford allows its arm.",
        "pont ou gué": "Là où une route passe dans une case de rivière se trouve un pont, et la carte peut marquer d'autres ponts et des gués. Une unité peut en repartir par l'une ou l'autre rive, à l'allure que le pont ou le gué permet à son arme.";
    ROAD = "move.road", Stated,
        "road": "A move wholly along road hexes, and never in an enemy zone of control, may be 1 UD longer. We read it that the hex it starts from counts, and that a basic move gains as a march does.",
        "route": "Un déplacement fait tout entier sur des cases de route, sans jamais être en zone de contrôle ennemie, peut s'allonger de 1 UD. Selon notre lecture, la case de départ compte, et le mouvement de base en profite comme la marche.";
}
