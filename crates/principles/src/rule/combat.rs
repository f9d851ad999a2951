mitraille_core::catalogue! {
    pub(crate) COMBAT of super::RULESET;

    CHARGE_REACH = "charge.reach", House,
        "charge": "Infantry, cavalry or irregulars charge an enemy unit within 45° of their front and within their move, and line up against the face that they strike. A charge that balks at a secret order has cost its IP all the same.",
        "charge": "Infanterie, cavalerie ou irréguliers chargent une unité ennemie à 45° au plus de leur front et à portée de leur mouvement, et s'alignent sur la face qu'ils frappent. Une charge qui renonce devant un ordre secret a tout de même coûté ses PI.";
    CHARGE_FORMED = "charge.formed", Stated,
        "formed to charge": "A formed unit charges as it stands, if its order and the turn allow it and it is not shaken. A march column or a square has to change formation first.",
        "formé pour charger": "Une unité formée charge telle qu'elle est, si son ordre et le tour le permettent et qu'elle n'est pas ébranlée. Une colonne de marche ou un carré doit d'abord changer de formation.";
    CHARGE_REACTION = "charge.reaction", House,
        "answering a charge": "A charged unit evades, or tests its morale. If it is then in order, and was charged in front, it may counter-charge, or as infantry form square against cavalry.",
        "répondre à une charge": "Une unité chargée s'esquive, ou teste son moral. Si elle reste en ordre, et qu'elle est chargée de front, elle peut contre-charger, ou, pour l'infanterie, former le carré face à la cavalerie.";
    FLANK_PROTECTED = "flank.protected", Stated,
        "protected flank": "A friend at 5 cm or less from a flank bars any charge on it, if that friend is out of melee, has a free way there as wide as its front, and has an order that would let it charge there. As we read it, one that has its back to that flank could not, nor could one that would have to leave its radius.",
        "flanc protégé": "Un ami à 5 cm au plus d'un flanc y interdit toute charge, s'il est hors mêlée, qu'il a jusque-là un passage libre aussi large que son front, et un ordre qui lui permettrait d'y charger. Selon notre lecture, il ne le pourrait ni en tournant le dos à ce flanc, ni en devant quitter son rayon.";
    FLANK_SQUARE_PROTECTS = "flank.square-protects", Stated,
        "a square protects": "A square protects a friend's flank, since it could change formation and charge.",
        "un carré protège": "Un carré protège le flanc d'un ami, puisqu'il pourrait changer de formation et charger.";
    FLANK_FRONT_ZONE = "flank.front-zone", Stated,
        "frontal zone": "A unit with any part straight ahead of an enemy cannot charge that enemy's flank.",
        "zone frontale": "Une unité dont une partie est droit devant un ennemi ne peut pas charger le flanc de celui-ci.";
    FLANK_ATTACK_ORDER = "flank.attack-order", Stated,
        "no protection under Attack": "A friend that must press straight on under Attack protects no flank.",
        "pas de protection sous Attaquer": "Un ami qui doit aller droit devant sous Attaquer ne protège aucun flanc.";
    FIRE_RANGE = "fire.range", House,
        "range and sight": "Muskets carry {ranges.muskets=7.5} cm, skirmishers {ranges.skirmishers=15}, and artillery {ranges.artillery.0=15} at short range and {ranges.artillery.1=45} at long, within 45° of the front. Other pieces block the line, as do higher ground and over 5 cm of ground that screens; a line that is clear one way is clear both ways. A unit in melee neither fires nor is fired at, save by the unit that it has just charged in front.",
        "portée et vue": "Les fusils portent à {ranges.muskets=7,5} cm, les tirailleurs à {ranges.skirmishers=15}, l'artillerie à {ranges.artillery.0=15} de près et à {ranges.artillery.1=45} de loin, à 45° au plus du front. Les autres pièces coupent la vue, de même qu'une hauteur ou plus de 5 cm d'un terrain qui fait écran ; une vue dégagée dans un sens l'est dans les deux. Une unité en mêlée ne tire pas et n'est pas visée, sauf par celle qu'elle vient de charger de front.";
    FIRE_PRIORITY = "fire.priority", House,
        "target priority": "First comes an enemy in contact, then cavalry in musket range, then any other unit in that range, then the rest. Neighbours with the same target fire as one.",
        "priorité de tir": "D'abord un ennemi au contact, puis la cavalerie à portée de fusil, puis toute autre unité à cette portée, enfin le reste. Des voisins qui ont la même cible tirent ensemble.";
    FIRE_FACTORS = "fire.factors", House,
        "fire value": "Strength counts ×{fire_factors.infantry.0=4}/2 in line, ×{fire_factors.infantry.1=2}/2 in column, ×{fire_factors.infantry.2=1}/2 in march column, ×{fire_factors.infantry.3=2}/2 in square, ×{fire_factors.irregulars=2}/2 for guerrillas and alarmas, ×{fire_factors.skirmishers=1}/2 for skirmishers, and for artillery ×{fire_factors.artillery.0=4}/2 at short range and ×{fire_factors.artillery.1=2}/2 at long. The sum is rounded down.",
        "valeur de feu": "La force compte ×{fire_factors.infantry.0=4}/2 en ligne, ×{fire_factors.infantry.1=2}/2 en colonne, ×{fire_factors.infantry.2=1}/2 en colonne de marche, ×{fire_factors.infantry.3=2}/2 en carré, ×{fire_factors.irregulars=2}/2 pour guérillas et alarmas, ×{fire_factors.skirmishers=1}/2 pour des tirailleurs, et pour l'artillerie ×{fire_factors.artillery.0=4}/2 de près et ×{fire_factors.artillery.1=2}/2 de loin. La somme est arrondie par défaut.";
    FIRE_DENSE_TARGET = "fire.dense-target", House,
        "dense target": "Fire at a column or a square has a column shift of {shifts.dense_target=1}.",
        "cible dense": "Un tir sur une colonne ou un carré a un décalage de colonne de {shifts.dense_target=1}.";
    FIRE_CHART = "fire.chart", House,
        "fire chart": "The value gives a column. The roll is read in it, after shifts, for the strength lost. A target group shares that evenly, the nearest first. Any loss calls for a morale test, unless the settings leave that to the chart. A result may also call for one, or shake, drive back or rout the nearest target.",
        "table de tir": "La valeur donne une colonne. Le jet s'y lit, après décalages, et donne la force perdue. Un groupe cible la partage également, en commençant par le plus proche. Toute perte impose un test de moral, sauf si les réglages s'en remettent à la table. Un résultat peut aussi en imposer un, ou ébranler, repousser ou mettre en déroute la cible la plus proche.";
    SQUARE_SKIRMISHERS = "square.skirmishers", Stated,
        "a square's skirmishers": "A unit in square keeps the use of its skirmishers.",
        "tirailleurs d'un carré": "Une unité en carré garde l'usage de ses tirailleurs.";
    SQUARE_FIRE = "square.fire", Stated,
        "a square's fire": "It fires on all four sides, by priority. Equal first targets make one group and share the losses; a sole first target takes them all.",
        "tir d'un carré": "Il tire des quatre côtés, selon les priorités. Des cibles prioritaires à égalité forment un groupe et se partagent les pertes ; une cible prioritaire unique les subit toutes.";
    SQUARE_DIVISIONAL_EFFECTS = "square.divisional-effects", Stated,
        "in a divisional square": "Each member has a square's bonus to morale. For all else it is in its own formation, so infantry fires as a line.",
        "dans un carré de division": "Chaque membre a le bonus de moral d'un carré. Pour le reste il est dans sa propre formation, et l'infanterie tire donc comme une ligne.";
    UNIT_COVER = "unit.cover", House,
        "cover": "Fire and melee have a column shift of {shifts.cover.0=−1} against a unit in light cover, and of {shifts.cover.1=−2} against one in heavy cover. Either adds 1 to its morale. A line, such as a wall, covers a unit whose middle is within 3 cm of it, from an enemy beyond it, unless that unit is charging.",
        "couvert": "Tir et mêlée ont un décalage de colonne de {shifts.cover.0=−1} contre une unité sous couvert léger, et de {shifts.cover.1=−2} sous couvert solide. L'un et l'autre ajoutent 1 à son moral. Une ligne, comme un mur, couvre l'unité dont le centre en est à 3 cm au plus, contre un ennemi situé au-delà, sauf si elle charge.";
    UNIT_SHAKEN = "unit.shaken", House,
        "shaken": "A shaken unit has a column shift of {shifts.shaken.0=−2} in fire and of {shifts.shaken.1=−1} in melee, and {shifts.shaken.2=−2} to its morale when charged. It does not charge, counter-charge or advance.",
        "ébranlé": "Une unité ébranlée a un décalage de colonne de {shifts.shaken.0=−2} au tir et de {shifts.shaken.1=−1} en mêlée, et {shifts.shaken.2=−2} en moral quand elle est chargée. Elle ne charge, ne contre-charge ni n'avance.";
    MELEE_FACTORS = "melee.factors", House,
        "melee value": "Strength counts ×{melee_factors.cavalry=4}/2 for cavalry in line; for infantry ×{melee_factors.infantry.0=2}/2 in line, ×{melee_factors.infantry.1=3}/2 in column, ×{melee_factors.infantry.2=1}/2 in march column and ×{melee_factors.infantry.3=2}/2 in square; and ×{melee_factors.others=1}/2 for anything else. It is rounded down.",
        "valeur de mêlée": "La force compte ×{melee_factors.cavalry=4}/2 pour la cavalerie en ligne ; pour l'infanterie ×{melee_factors.infantry.0=2}/2 en ligne, ×{melee_factors.infantry.1=3}/2 en colonne, ×{melee_factors.infantry.2=1}/2 en colonne de marche et ×{melee_factors.infantry.3=2}/2 en carré ; et ×{melee_factors.others=1}/2 pour tout le reste. Elle est arrondie par défaut.";
    MELEE_CHARGE = "melee.charge", House,
        "charging": "A charge or a counter-charge has a column shift of {shifts.charge=1} in the first melee.",
        "élan": "Une charge ou une contre-charge a un décalage de colonne de {shifts.charge=1} à la première mêlée.";
    MELEE_FLANK = "melee.flank", House,
        "flank or rear": "A unit against an enemy's flank or rear has a column shift of {shifts.flank=2}, and that enemy as much the other way. A square has neither.",
        "flanc ou arrière": "Une unité au contact du flanc ou de l'arrière d'un ennemi a un décalage de colonne de {shifts.flank=2}, et celui-ci autant en sens inverse. Un carré n'a ni l'un ni l'autre.";
    MELEE_SQUARE = "melee.square", House,
        "cavalry against a square": "Cavalry has a column shift of {shifts.against_square=−4} against a square.",
        "cavalerie contre un carré": "La cavalerie a un décalage de colonne de {shifts.against_square=−4} contre un carré.";
    GROUND_HIGHER = "ground.higher", House,
        "higher ground": "In melee, the unit whose middle is on the higher level has a column shift of {shifts.uphill=1}.",
        "position dominante": "En mêlée, l'unité dont le centre est au niveau le plus élevé a un décalage de colonne de {shifts.uphill=1}.";
    CHART_ENDS = "melee.chart-ends", House,
        "end of the chart": "In fire as in melee, shifts stop at the first and the last column of the chart.",
        "bord de la table": "Au tir comme en mêlée, les décalages s'arrêtent à la première et à la dernière colonne de la table.";
    MELEE_CHART = "melee.chart", House,
        "melee chart": "Enemies that touch, other than corner to corner, are in melee. A unit fights the nearest first, and its player picks between equals. Each rolls in its column for the strength that the other loses. The one that loses more tests its morale, unless the settings leave that to the chart. A result may also call for a test, or shake, drive back or rout.",
        "table de mêlée": "Des unités ennemies qui se touchent, autrement que coin à coin, sont en mêlée. Une unité combat d'abord la plus proche, et son joueur choisit à égalité. Chacune lance dans sa colonne pour la force que perd l'autre. Celle qui perd le plus teste son moral, sauf si les réglages s'en remettent à la table. Un résultat peut aussi imposer un test, ou ébranler, repousser ou mettre en déroute.";
    MORALE_TEST = "morale.test", House,
        "morale test": "A unit's morale starts at its strength, and is taken from the roll ({morale.dice=d20}). The morale chart then leaves it in order, shakes it, has it also retire with a move of {table.retire=15} cm, or routs it, and may take strength. It is lost too if it retires into an enemy, or into ground that bars it.",
        "test de moral": "Le moral d'une unité part de sa force, et se retranche du jet ({morale.dice=d20}). La table de moral la laisse alors en ordre, l'ébranle, la fait en outre se replier d'un mouvement de {table.retire=15} cm, ou la met en déroute, et peut lui ôter de la force. Elle est perdue aussi si son repli bute sur un ennemi, ou sur un terrain qui lui est infranchissable.";
    MORALE_SQUARE = "morale.square", House,
        "in square": "A square adds {shifts.square_morale=3} to its morale.",
        "en carré": "Un carré ajoute {shifts.square_morale=3} à son moral.";
    MORALE_GENERAL = "morale.general", House,
        "with a general": "A unit that a general is attached to has +1 morale.",
        "avec un général": "Une unité à laquelle un général est attaché a +1 en moral.";
    MORALE_BEATEN = "morale.beaten", House,
        "beaten in melee": "A unit that has lost more than its opponent in a melee takes the difference from its morale.",
        "battu en mêlée": "Une unité qui a perdu plus que son adversaire dans une mêlée retranche l'écart de son moral.";
    MORALE_MARCH_COLUMN = "morale.march-column", Stated,
        "caught on the march": "Infantry in march column and limbered artillery have −4 when they touch an enemy in the open. Any terrain feature spares them this, even one that does not slow them.",
        "surpris en marche": "L'infanterie en colonne de marche et l'artillerie attelée ont −4 au contact d'un ennemi en terrain découvert. Tout élément de terrain les en dispense, même s'il ne les ralentit pas.";
    MORALE_NATURAL_ONE = "morale.natural-one", Stated,
        "a natural 1": "A shaken unit recovers if its morale die shows 1 and the result is also to be in order.",
        "un 1 naturel": "Une unité ébranlée se remet si son dé de moral donne 1 et que le résultat est en outre d'être en ordre.";
}
