mitraille_core::catalogue! {
    pub(crate) ORDERS of super::RULESET;

    INITIATIVE_POINTS = "initiative.points", House,
        "initiative points": "A general rolls his die out of the enemy's sight: {initiative.0=d4} if he is poor, {initiative.1=average} if average, and {initiative.2=d6} if good. A move, a charge or a change of formation costs 1 IP, and 1 more outside the command radius. Dummies move for nothing. While a piece has yet to obey, his last IP buys no ride, formation, garrison or revealing.",
        "points d'initiative": "Un général lance son dé à l'abri des regards : {initiative.0=d4} s'il est médiocre, {initiative.1=average} s'il est moyen, et {initiative.2=d6} s'il est bon. Un mouvement, une charge ou un changement de formation coûte 1 PI, et 1 de plus hors du rayon de commandement. Les leurres bougent sans frais. Tant qu'une pièce n'a pas obéi, son dernier PI ne sert ni à chevaucher, ni à changer de formation, ni à laisser une garnison, ni à dévoiler.";
    INITIATIVE_DRILL = "initiative.drill", House,
        "drill": "A change of formation costs {table.drill.0=1} more IP under a general of class Ps, and {table.drill.1=0} more under one of class Fs.",
        "école de manœuvre": "Un changement de formation coûte {table.drill.0=1} PI de plus sous un général de classe Ps, et {table.drill.1=0} de plus sous un de classe Fs.";
    INITIATIVE_ONE_GENERAL = "initiative.one-general", Stated,
        "one general at a time": "One general is done before another starts. If several share a base, the one who acts is named before his die is rolled.",
        "un général à la fois": "Un général a terminé avant qu'un autre ne commence. Si plusieurs partagent une base, celui qui agit est désigné avant le jet de son dé.";
    INITIATIVE_SPENDING = "initiative.spending", Stated,
        "spending initiative": "Once rolled, IP go to the base or to single units, as the player likes. A unit may leave the base by its own move, and the base go on with the others. The order has to be obeyed all the same.",
        "emploi de l'initiative": "Une fois lancés, les PI vont à la base ou à des unités isolées, au gré du joueur. Une unité peut quitter la base par son propre mouvement, et la base continuer avec les autres. L'ordre reste à respecter.";
    INITIATIVE_GARRISON = "initiative.garrison", Stated,
        "leaving a garrison": "1 IP takes a unit from its base, in the base's formation, to a place that it is to guard. The base may go on with the IP that are left, and the order still binds the division: it cannot all stay behind.",
        "laisser une garnison": "1 PI mène une unité de sa base, dans la formation de celle-ci, jusqu'au lieu qu'elle doit garder. La base peut continuer avec les PI restants, et l'ordre lie toujours la division : elle ne peut pas rester tout entière en arrière.";
    INITIATIVE_GARRISON_POST = "initiative.garrison-post", House,
        "something to guard": "Under Attack or Engage, a garrison is left only on terrain, or at a place that a task names.",
        "quelque chose à garder": "Sous Attaquer ou Engager, on ne laisse une garnison que sur un élément de terrain, ou en un lieu que désigne une mission.";
    INITIATIVE_RALLY = "initiative.rally", House,
        "rallying": "2 IP steady a shaken unit that has not moved and is not in melee. It does nothing more in that bound.",
        "ralliement": "2 PI rendent son aplomb à une unité ébranlée qui n'a pas bougé et n'est pas en mêlée. Elle ne fait rien d'autre à ce tour.";
    GENERAL_ATTACHED = "general.attached", Stated,
        "an attached general": "A general fills no space, and a change of formation does not part him from his unit.",
        "général attaché": "Un général n'occupe aucun espace, et un changement de formation ne le sépare pas de son unité.";
    GENERAL_RIDE = "general.ride", House,
        "a general's ride": "For 1 IP a general rides up to 40 cm, straight and through no enemy, to a point or to a unit of his. If that unit is removed he falls on a d6 of 1 or 2, as does a commander-in-chief on a 1 whenever a unit under Follow me loses strength. His division then rolls as for a poor general.",
        "chevauchée d'un général": "Pour 1 PI, un général parcourt jusqu'à 40 cm, tout droit et sans traverser d'ennemi, vers un point ou l'une de ses unités. Si celle-ci est retirée, il tombe sur un d6 de 1 ou 2, comme le général en chef sur un 1 à chaque perte d'une unité sous Suivez-moi. Sa division lance ensuite comme pour un général médiocre.";
    ORDERS_WRITTEN = "orders.written", House,
        "written orders": "Each division has a secret order: Hold, or Attack or Engage with an arrow of up to 12 legs. The commander-in-chief changes one for 2 IP. An order is shown, with its marker, when a flank depends on it, and a charge shows whether it is made under Attack. A unit that holds a place of its own is marked for all to see, until its division has a new order.",
        "ordres écrits": "Chaque division a un ordre secret : Tenir, ou bien Attaquer ou Engager avec une flèche de 12 tronçons au plus. Le général en chef en change un pour 2 PI. Un ordre est montré, avec son marqueur, quand un flanc en dépend, et une charge révèle si elle se fait sous Attaquer. Une unité qui tient un lieu à part est signalée à tous, jusqu'au prochain ordre de sa division.";
    ORDERS_MARKER = "orders.marker", House,
        "the marker's pace": "When its general activates, a marker goes up to 25 cm, to lead its division by 10 cm at most. The command radius is {table.command_radius=22.5} cm from it; a move ends within that, or nearer than it began. A move behind it is a full one if it gains within 0.5 cm as much ground as going straight would, or half as much with nothing left, if it ends as far from where it began.",
        "allure du marqueur": "À l'activation de son général, un marqueur avance de 25 cm au plus, sans devancer sa division de plus de 10 cm. Le rayon de commandement est de {table.command_radius=22,5} cm autour de lui ; un mouvement finit dans ce rayon, ou plus près qu'au départ. Un mouvement à sa suite est entier s'il gagne, à 0,5 cm près, autant de terrain qu'en allant tout droit, ou moitié autant sans rien garder, s'il finit aussi loin de son point de départ.";
    ORDERS_ARROW = "orders.arrow", Stated,
        "following the arrow": "The marker keeps to the arrow on the plan, and faces the way that it runs.",
        "suivre la flèche": "Le marqueur ne quitte pas la flèche du plan, et regarde dans le sens où elle va.";
    ORDERS_ARROW_END = "orders.arrow-end", Stated,
        "the arrow's tip": "The marker halts at the tip. From then on the order is Hold, within 22.5 cm of it.",
        "pointe de la flèche": "Le marqueur fait halte à la pointe. L'ordre est dès lors Tenir, à 22,5 cm au plus de lui.";
    ORDERS_TERRAIN_OBJECTIVE = "orders.terrain-objective", Stated,
        "holding a feature": "If the arrow ends in a terrain feature, the division may defend all the way round that feature.",
        "tenir un terrain": "Si la flèche finit dans un élément de terrain, la division peut en défendre tout le pourtour.";
    ORDERS_OBJECTIVE = "orders.objective", Stated,
        "making for the objective": "A unit has to head for its objective: as we read it, by a full move where it can. An enemy in range but out of its way may be left alone.",
        "marcher sur l'objectif": "Une unité doit se diriger vers son objectif : selon notre lecture, d'un mouvement entier quand elle le peut. Elle peut laisser tranquille un ennemi à portée qui n'est pas sur son chemin.";
    ORDERS_SQUARE = "orders.square", House,
        "a square on the march": "A unit that is making for its objective forms square only with enemy cavalry or an enemy base within {table.cavalry=25} cm, or faster cavalry within its move.",
        "un carré en chemin": "Une unité qui marche sur son objectif ne forme le carré qu'à {table.cavalry=25} cm au plus d'une cavalerie ou d'une base ennemie, ou à portée de charge d'une cavalerie plus rapide.";
    ORDERS_BLOCKED = "orders.blocked", Inferred,
        "an enemy in the way": "An enemy that stands between a unit and its objective has to be approached and charged under Attack, and fired at, charged or held in charge range by cavalry under Engage. Under Attack, neither a new formation nor a step back will do instead, and a square that could charge as a line has to form one.",
        "un ennemi sur le chemin": "Un ennemi placé entre une unité et son objectif doit être approché et chargé sous Attaquer, et pris sous le feu, chargé ou tenu à portée de charge par la cavalerie sous Engager. Sous Attaquer, ni une autre formation ni un recul n'en tiennent lieu, et un carré qui pourrait charger en ligne doit s'y mettre.";
    ORDERS_ATTACK = "orders.attack", House,
        "Attack order": "A unit that charges under Attack has a further column shift of {shifts.charge=1} in its first melee.",
        "ordre Attaquer": "Une unité qui charge sous Attaquer a un décalage de colonne supplémentaire de {shifts.charge=1} à sa première mêlée.";
    ORDERS_FOLLOW_ME = "orders.follow-me", Stated,
        "Follow me": "While it is with the commander-in-chief, a unit under Follow me does as he wishes, with neither the benefits nor the limits of another order. The order is spoken, and not written down.",
        "Suivez-moi": "Tant qu'elle est auprès du général en chef, une unité sous Suivez-moi fait ce qu'il veut, sans les avantages ni les limites d'un autre ordre. Cet ordre est oral, et ne s'écrit pas.";
    ORDERS_FOLLOW_ME_ENDS = "orders.follow-me-ends", Stated,
        "when he leaves": "If he leaves or falls, the unit goes back to its division's order if it is within that command radius, and holds if it is not.",
        "quand il s'en va": "S'il s'éloigne ou tombe, l'unité reprend l'ordre de sa division si elle est dans le rayon de celle-ci, et tient sur place sinon.";
}
