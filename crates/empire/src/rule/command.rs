mitraille_core::catalogue! {
    pub(crate) COMMAND of super::RULESET;

    TURN_SEQUENCE = "turn.sequence", House,
        "turn sequence": "Both sides change orders, then take turns to activate a division, the side with the initiative first. The division moves, charges and fires; the enemy takes its opportunity fire; then the shocks are rolled.",
        "déroulement du tour": "Les deux camps changent leurs ordres, puis activent une division à tour de rôle, en commençant par celui qui a l'initiative. La division bouge, charge et tire ; l'ennemi fait son tir d'opportunité ; puis les chocs sont résolus.";
    TURN_MARKERS = "turn.markers", House,
        "action marker": "Until the turn ends, a unit with an action marker has no opportunity fire, supports no fire, and costs 1 more CP to move. A second move earns one.",
        "marqueur d'action": "Jusqu'à la fin du tour, une unité qui porte un marqueur d'action ne fait ni tir d'opportunité ni tir de soutien, et coûte 1 PC de plus à déplacer. Un second mouvement en donne un.";
    COMMAND_POINTS = "command.points", House,
        "command points": "A division has half of a d6 plus its general's value, rounded up, plus {table.command_bonus=1}. A move or a charge costs 1 CP; fire is free. Each turn the commander-in-chief has {table.chief_points=2} CP plus his value, and may give a division 1 for 1.",
        "points de commandement": "Une division dispose de la moitié, arrondie au-dessus, d'un d6 augmenté de la valeur du général, plus {table.command_bonus=1}. Un mouvement ou une charge coûte 1 PC ; le tir est gratuit. À chaque tour, le général en chef a {table.chief_points=2} PC plus sa valeur, et peut en donner à une division, à 1 pour 1.";
    COMMAND_RANGE = "command.range", House,
        "out of command range": "A unit more than {table.command_range=8} UD from its general's unit is out of command: it costs 1 more CP to move, and has 1 less morale.",
        "hors de portée de commandement": "Une unité à plus de {table.command_range=8} UD de celle de son général est hors commandement : elle coûte 1 PC de plus à déplacer, et a 1 de moins en moral.";
    COMMAND_GENERAL = "command.general", House,
        "the general's place": "A general rides with a unit, and goes to another in his range for 1 CP. If his unit is removed he falls on a d6 of {table.general_falls_on=3} or less, and otherwise joins the nearest, by a die if several are as near.",
        "place du général": "Un général accompagne une unité, et en rejoint une autre à sa portée pour 1 PC. Si la sienne est retirée, il tombe sur un d6 de {table.general_falls_on=3} ou moins ; sinon il gagne la plus proche, tirée au dé s'il y en a plusieurs.";
    COMMAND_GENERAL_LOST = "command.general-lost", Stated,
        "general lost": "A division that has lost its general still rolls for CP, but adds no value. All of it is out of command: a move costs 2 CP, and morale is 1 lower.",
        "général perdu": "Une division privée de son général lance encore ses PC, sans y ajouter de valeur. Elle est tout entière hors commandement : un mouvement coûte 2 PC, et le moral baisse de 1.";
    COMMAND_GIFT = "command.gift", Stated,
        "points for a leaderless division": "Each CP given to a division with no general costs the commander-in-chief 2.",
        "points pour une division sans chef": "Chaque PC donné à une division sans général en coûte 2 au général en chef.";
    COMMAND_RALLYING = "command.rallying", House,
        "rallying": "A unit that has not acted, more than {table.near_enemy=4} UD from the enemy, may spend its turn rallying: 1 CP ends its disorder, under any order; 2 CP restore a loss, if its order leaves it free.",
        "ralliement": "Une unité qui n'a pas agi, à plus de {table.near_enemy=4} UD de l'ennemi, peut passer son tour à se rallier : 1 PC met fin à son désordre, quel que soit son ordre ; 2 PC effacent une perte, si son ordre la laisse libre.";
    COMMAND_RALLY = "command.rally", Stated,
        "no rally out of command": "No number of CP rallies a unit that is out of command.",
        "pas de ralliement hors commandement": "Aucun nombre de PC ne permet de rallier une unité hors commandement.";
    ORDERS_CHANGE = "orders.change", Stated,
        "changing orders": "The side that won the initiative for the battle announces its changes before the other. A new order is laid face down, and may be the old one again, at full cost, to mislead.",
        "changement d'ordre": "Le camp qui a remporté l'initiative de la bataille annonce ses changements avant l'autre. Le nouvel ordre est posé face cachée, et peut être le même que l'ancien, au même prix, pour donner le change.";
    ORDERS_COST = "orders.cost", House,
        "cost of an order": "Changing a division's order, or sending it from the reserve to a flank, costs the commander-in-chief 1 CP, once a turn. The order is turned up when the division activates.",
        "coût d'un ordre": "Changer l'ordre d'une division, ou l'envoyer de la réserve sur un flanc, coûte 1 PC au général en chef, une fois par tour. L'ordre est retourné quand la division s'active.";
    ORDERS_LIMITS = "orders.limits", House,
        "limits of an order": "Hold allows no advance, and no other step toward the enemy. Manoeuvre allows no approach to within 2 UD. Neither allows a charge. Under Follow me, only units within 2 UD of the general's may charge.",
        "limites d'un ordre": "Tenir interdit d'avancer, et tout autre pas vers l'ennemi. Manœuvrer interdit de s'approcher à 2 UD ou moins. Aucun des deux ne permet de charger. Sous Suivez-moi, seules chargent les unités à 2 UD au plus de celle du général.";
    ORDERS_DUTY_FIRST = "orders.duty-first", House,
        "the order comes first": "A unit that its division cannot pay for is excused from Attack or Engage. So a move that the order does not ask, a rally from a loss or a ride by the general must leave enough CP for each unit that has yet to obey, unless the ride brings more of them into command. A unit that was told to hold is called on again once it can obey.",
        "l'ordre d'abord": "Une unité pour qui sa division ne peut pas payer est dispensée d'Attaquer ou d'Engager. Un mouvement que l'ordre ne demande pas, l'effacement d'une perte ou un déplacement du général doit donc laisser assez de PC pour chaque unité qui doit encore obéir, sauf si ce déplacement en met davantage sous commandement. Une unité laissée sur place est rappelée dès qu'elle peut obéir.";
    ORDERS_ATTACK = "orders.attack", Inferred,
        "Attack order": "Cavalry that charges under Attack has +1.",
        "ordre Attaquer": "La cavalerie qui charge sous l'ordre Attaquer a +1.";
    ORDERS_FOLLOW_ME = "orders.follow-me", Stated,
        "Follow me": "Cavalry has the same +1 under Follow me as under Attack.",
        "Suivez-moi": "La cavalerie a le même +1 sous Suivez-moi que sous Attaquer.";
    ORDERS_MUST_ATTACK = "orders.must-attack", Stated,
        "duty to attack": "A unit under Attack or Engage has to attack an enemy that it can charge or fire at.",
        "obligation d'attaquer": "Une unité sous Attaquer ou Engager doit s'en prendre à un ennemi qu'elle peut charger ou prendre sous son feu.";
    ORDERS_MUST_ADVANCE = "orders.must-advance", Stated,
        "duty to advance": "With no such enemy, it moves as far as it can toward one within 45° of its front. Any of them will do, so long as it ends no further from the enemy than it began.",
        "obligation d'avancer": "À défaut, elle avance aussi loin qu'elle le peut vers un ennemi situé à 45° au plus de son front. N'importe lequel convient, pourvu qu'elle ne finisse pas plus loin de l'ennemi qu'au départ.";
    ORDERS_FACE_ENEMY = "orders.face-enemy", House,
        "facing the enemy": "Under Attack or Engage, a unit with no enemy within 45° of its front turns to face one.",
        "faire face à l'ennemi": "Sous Attaquer ou Engager, une unité qui n'a aucun ennemi à 45° au plus de son front se tourne vers l'un d'eux.";
    ORDERS_NO_DAWDLING = "orders.no-dawdling", Stated,
        "no dawdling": "That advance may not be slowed by turns, changes of formation or guns moved by hand. Infantry goes its whole move, or stops at volley range; artillery closes to effective range. Fire from further off does not obey.",
        "pas de lenteur voulue": "Cette avance ne peut pas être ralentie par des changements d'orientation ou de formation, ni par des canons poussés à bras. L'infanterie va au bout de son mouvement, ou s'arrête à portée de salve ; l'artillerie vient à portée effective. Tirer de plus loin n'est pas obéir.";
    ORDERS_SKIRMISHING = "orders.skirmishing", House,
        "Engage, and not Attack": "Under Engage, infantry obeys by the fire of its own skirmishers. Under Attack it has to close, unless its target is detached skirmishers. Under either, a unit that can come no nearer fires from where it is.",
        "Engager n'est pas Attaquer": "Sous Engager, l'infanterie obéit par le feu de ses propres tirailleurs. Sous Attaquer, elle doit se rapprocher, sauf si sa cible est faite de tirailleurs détachés. Sous l'un comme sous l'autre, une unité qui ne peut pas approcher davantage tire d'où elle est.";
    ORDERS_FORMATION_CHANGE = "orders.formation-change", Stated,
        "formations under an offensive order": "Under Attack or Engage, the only changes of formation are: to line, with linear doctrine; when cavalry threatens, which we read as forming square against horse that could charge the unit; unlimbering at short or effective range; and limbering at long range, to close. An enemy that the ground hides is not in range.",
        "formations sous un ordre offensif": "Sous Attaquer ou Engager, on ne change de formation que pour se mettre en ligne avec l'ordre mince, face à une menace de cavalerie, c'est-à-dire selon nous pour former le carré contre des cavaliers en mesure de charger l'unité, pour mettre en batterie à portée courte ou effective, ou pour atteler à portée longue afin de se rapprocher. Un ennemi que le terrain masque n'est pas à portée.";
    ORDERS_SQUARE = "orders.square", House,
        "a square under an offensive order": "Under Attack or Engage, a square that enemy horse could charge need neither advance nor charge, but fires if it can. Once the threat is gone, it may change to line or column as it advances.",
        "carré sous un ordre offensif": "Sous Attaquer ou Engager, un carré que des cavaliers ennemis pourraient charger n'a ni à avancer ni à charger, mais tire s'il le peut. La menace passée, il peut se remettre en ligne ou en colonne tout en avançant.";
    ORDERS_FOUGHT = "orders.fought", Stated,
        "has fought": "Being charged, or returning fire, meets a unit's order. As we read it, being fired at does not.",
        "a combattu": "Avoir été chargée, ou avoir riposté, suffit à une unité pour obéir à son ordre. Selon notre lecture, essuyer un tir ne suffit pas.";
    ORDERS_BATTALION_GUNS = "orders.battalion-guns", Stated,
        "battalion guns do not engage": "Fire from battalion guns alone does not meet the order.",
        "les canons de bataillon n'engagent pas": "Le seul feu des canons de bataillon ne vaut pas obéissance à l'ordre.";
    ORDERS_MANOEUVRE_GUNS = "orders.manoeuvre-guns", Stated,
        "guns under Manoeuvre": "Manoeuvre denies artillery its opportunity fire.",
        "canons sous Manœuvrer": "L'ordre Manœuvrer prive l'artillerie de son tir d'opportunité.";
}
