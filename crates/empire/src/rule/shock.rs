mitraille_core::catalogue! {
    pub(crate) SHOCK of super::RULESET;

    SUPPORT_MORALE = "support.morale", House,
        "supports": "A friend in good order, other than skirmishers, within 2 UD, supports a unit's morale and its shock: one on each flank and one to the rear, for +1 each.",
        "soutiens": "Un ami en bon ordre, autre que des tirailleurs, à 2 UD au plus, soutient le moral et le choc d'une unité : un par flanc et un à l'arrière, pour +1 chacun.";
    SUPPORT_SQUARE = "support.square", Stated,
        "a square's supports": "A square has neither flanks nor rear. Any friends within 2 UD support it, to a limit of 3.",
        "soutiens d'un carré": "Un carré est sans flancs ni arrière. Tout ami à 2 UD au plus le soutient, dans la limite de 3.";
    SUPPORT_DEFENCE = "support.defence", Stated,
        "support in defence": "A defender is supported, in morale and by fire, by friends of any division.",
        "soutien en défense": "Un défenseur est soutenu, en moral comme par le feu, par des amis de toute division.";
    SUPPORT_ATTACK = "support.attack", Stated,
        "support in attack": "An attacker's morale is supported by friends of any division, but its fire only by its own.",
        "soutien en attaque": "Le moral d'un attaquant est soutenu par des amis de toute division, mais son feu seulement par la sienne.";
    SUPPORT_ARMY_GUNS = "support.army-guns", Stated,
        "the army's guns": "The commander-in-chief's own artillery can activate together with any division, and then supports its fire.",
        "artillerie de l'armée": "L'artillerie propre du général en chef peut s'activer avec n'importe quelle division, dont elle soutient alors le feu.";
    SHOCK_CHARGE = "shock.charge", House,
        "charge": "Cavalry, or infantry out of square, that is in good order and has not moved, charges an enemy within 45° of its front and within its move. It may first pivot up to 45°. Cavalry cannot charge a building.",
        "charge": "La cavalerie, ou l'infanterie hors carré, en bon ordre et n'ayant pas bougé, charge un ennemi à 45° au plus de son front et à portée de son mouvement. Elle peut d'abord pivoter de 45° au plus. La cavalerie ne charge pas un bâtiment.";
    SHOCK_GIVE_GROUND = "shock.give-ground", House,
        "charging skirmishers": "Skirmishers that give ground go straight away from the charge, by 1 UD up to their move. Infantry halts where they stood; cavalry rides on, and may catch them. With no room, they are caught. Giving ground twice in an activation counts as more than 2 UD.",
        "charger des tirailleurs": "Des tirailleurs qui cèdent s'éloignent droit devant la charge, de 1 UD jusqu'à leur mouvement entier. L'infanterie s'arrête là où ils étaient ; la cavalerie continue, et peut les rattraper. Faute de place, ils sont rattrapés. Céder deux fois dans une activation compte pour plus de 2 UD.";
    SHOCK_SUPPORTS = "shock.supports", Stated,
        "bringing up supports": "After a charge, and before it is rolled, friends may come up in support, whether or not they were in its group.",
        "amener des soutiens": "Après une charge, et avant son jet, des amis peuvent venir en soutien, qu'ils aient été de son groupe ou non.";
    SHOCK_FACTORS = "shock.factors", House,
        "basic factor": "Infantry has {shock_factors.basic.0=1}, skirmishers {shock_factors.basic.1=0}, and cavalry {shock_factors.basic.2=2}.",
        "facteur de base": "L'infanterie a {shock_factors.basic.0=1}, les tirailleurs {shock_factors.basic.1=0}, la cavalerie {shock_factors.basic.2=2}.";
    SHOCK_FORMATION = "shock.formation", House,
        "formation": "Line, column and square add {shock_factors.against_foot=1, 1, 0} against foot, and {shock_factors.against_cavalry=1, 0, 4} against cavalry.",
        "formation": "Ligne, colonne et carré ajoutent {shock_factors.against_foot=1, 1, 0} contre des piétons, et {shock_factors.against_cavalry=1, 0, 4} contre la cavalerie.";
    SHOCK_FLANK = "shock.flank", House,
        "flank or rear": "A charge that starts wholly behind the line of its target's front adds {shock_factors.flank=2}.",
        "flanc ou arrière": "Une charge qui part entièrement en arrière de la ligne de front de sa cible ajoute {shock_factors.flank=2}.";
    SHOCK_ROUGH = "shock.rough", House,
        "cavalry in rough going": "Cavalry has {shock_factors.cavalry_in_rough=−2} if either unit is in rough going, such as a wood or a village.",
        "cavalerie en terrain accidenté": "La cavalerie a {shock_factors.cavalry_in_rough=−2} si l'une des deux unités est en terrain accidenté, tel un bois ou un village.";
    SHOCK_BUILDING = "shock.building", Stated,
        "in a building": "A garrison has no formation to count, in fire or in shock, but in shock it has the building's protection, which our figures put at {shock_factors.building=2}. It can still be in disorder.",
        "dans un bâtiment": "Une garnison n'a aucune formation à compter, au tir comme au choc, mais au choc elle a la protection du bâtiment, que nos chiffres fixent à {shock_factors.building=2}. Elle peut néanmoins être en désordre.";
    SHOCK_CHART = "shock.chart", House,
        "shock chart": "Each side rolls and adds its factor. The defender wins a tie. The margin is read on the shock chart, for attritions and for a retreat or a flight.",
        "table de choc": "Chaque camp lance et ajoute son facteur. Le défenseur gagne à égalité. L'écart se lit sur la table de choc, qui donne les attritions, et la retraite ou la fuite.";
    SHOCK_ARTILLERY = "shock.artillery", Stated,
        "guns in a shock": "No dice are rolled. Guns of higher status than their attacker win, and take one loss. Any others are removed.",
        "canons au choc": "On ne lance pas de dé. Des canons de statut supérieur à leur assaillant l'emportent, et subissent une perte. Tous les autres sont retirés.";
    PURSUIT_DISTANCE = "pursuit.distance", House,
        "pursuit": "Cavalry that wins its charge rides on {table.pursuit=3} UD. If it meets a fresh enemy, it fights once more; a die picks between two that it meets together.",
        "poursuite": "La cavalerie qui gagne sa charge continue sur {table.pursuit=3} UD. Si elle rencontre un nouvel ennemi, elle combat une fois de plus ; un dé tranche entre deux ennemis rencontrés ensemble.";
    PURSUIT_GUNS = "pursuit.guns", Stated,
        "pursuit after guns": "Overrunning artillery starts a pursuit, like any other win by cavalry.",
        "poursuite après des canons": "Enlever une artillerie lance une poursuite, comme toute autre victoire de cavalerie.";
    PURSUIT_DISORDER = "pursuit.disorder", Stated,
        "disorder after pursuit": "Victorious cavalry stays in good order until its pursuit is over.",
        "désordre après la poursuite": "La cavalerie victorieuse reste en bon ordre tant que dure sa poursuite.";
    PURSUIT_FOLLOWERS = "pursuit.followers", House,
        "who follows a pursuit": "The nearest support on each flank and to the rear follows a pursuer as far as it can, save guns, squares and garrisons. A die picks between two that are as near.",
        "qui suit une poursuite": "Le soutien le plus proche sur chaque flanc et à l'arrière suit un poursuivant aussi loin qu'il le peut, hormis canons, carrés et garnisons. Un dé tranche entre deux soutiens aussi proches.";
    PURSUIT_SUPPORTS = "pursuit.supports", Stated,
        "a pursuer's supports": "Having moved twice, they get an action marker once the pursuit is over.",
        "soutiens d'un poursuivant": "Pour avoir bougé deux fois, ils prennent un marqueur d'action une fois la poursuite finie.";
    RETREAT_DISTANCES = "retreat.distances", House,
        "retreat and flight": "A retreat is {table.retreat=2} UD, and a flight {table.flight=4}, straight away from its cause; either leaves the unit in disorder.",
        "retraite et fuite": "Une retraite fait {table.retreat=2} UD, une fuite {table.flight=4}, droit à l'opposé de sa cause ; l'une et l'autre laissent l'unité en désordre.";
    RETREAT_CUT_OFF = "retreat.cut-off", House,
        "cut off": "A unit whose retreat or flight meets an enemy or the table's edge, or whose friends cannot make room, is removed.",
        "retraite coupée": "Une unité dont la retraite ou la fuite rencontre un ennemi ou le bord de la table, ou à qui ses amis ne peuvent faire place, est retirée.";
    RETREAT_PANIC = "retreat.panic", House,
        "how panic spreads": "Of two friends that are met together, a die picks the one that a retreat goes through, or that flees first. However far a panic spreads, each unit flees only once.",
        "propagation d'une panique": "De deux amis rencontrés ensemble, un dé désigne celui qu'une retraite traverse, ou qui fuit le premier. Si loin qu'une panique s'étende, chaque unité ne fuit qu'une fois.";
    RETREAT_DISORDERS = "retreat.disorders", Inferred,
        "passed through": "A friend that a retreat or a flight goes through falls into disorder.",
        "traversé": "Un ami que traverse une retraite ou une fuite tombe en désordre.";
    RETREAT_THROUGH_FRIENDS = "retreat.through-friends", Stated,
        "making room for a retreat": "A retreat goes through no more than one friend. Those behind that one are pushed back until there is room.",
        "faire place à une retraite": "Une retraite ne passe au travers que d'un ami. Ceux qui sont derrière lui sont repoussés jusqu'à ce qu'il y ait de la place.";
    RETREAT_GUNS = "retreat.guns", Stated,
        "guns do not retreat": "Beaten guns are removed where they stand, and trouble nobody behind them. A failed morale test still puts them to flight.",
        "les canons ne retraitent pas": "Des canons battus sont retirés là où ils sont, sans gêner personne derrière eux. Un test de moral raté les met toujours en fuite.";
    RETREAT_SKIRMISHERS = "retreat.skirmishers", Stated,
        "skirmishers pass freely": "Skirmishers go through friends at will, and cause no disorder in retreat or in flight.",
        "les tirailleurs passent librement": "Des tirailleurs traversent leurs amis à volonté, et ne causent aucun désordre en retraite ni en fuite.";
    RETREAT_BUILDINGS = "retreat.buildings", Stated,
        "through a building": "A unit in disorder crosses a building as skirmishers do, when it moves or flees.",
        "à travers un bâtiment": "Une unité en désordre franchit un bâtiment comme le font des tirailleurs, qu'elle se déplace ou qu'elle fuie.";
}
