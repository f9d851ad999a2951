mitraille_core::catalogue! {
    pub(crate) COMBAT of super::RULESET;

    CHARGE_REACH = "charge.reach", House,
        "charge": "Infantry, cavalry or irregulars charge an enemy unit within 45° of their front and within their move, and line up against the face that they strike.",
        "charge": "Infanterie, cavalerie ou irréguliers chargent une unité ennemie à 45° au plus de leur front et à portée de leur mouvement, et s'alignent sur la face qu'ils frappent.";
    CHARGE_FORMED = "charge.formed", Stated,
        "formed to charge": "A formed unit charges as it stands, if its order and the turn allow it and it is not shaken. A march column or a square has to change formation first.",
        "formé pour charger": "Une unité formée charge telle qu'elle est, si son ordre et le tour le permettent et qu'elle n'est pas ébranlée. Une colonne de marche ou un carré doit d'abord changer de formation.";
    CHARGE_REACTION = "charge.reaction", House,
        "answering a charge": "A charged unit evades, or tests its morale. If it is then in order, and was charged in front, it may counter-charge, or as infantry form square against cavalry.",
        "répondre à une charge": "Une unité chargée s'esquive, ou teste son moral. Si elle reste en ordre, et qu'elle est chargée de front, elle peut contre-charger, ou, pour l'infanterie, former le carré face à la cavalerie.";
    FLANK_PROTECTED = "flank.protected", Stated,
        "protected flank": "A friend at 5 cm or less from a flank bars any charge on it, if that friend is out of melee, has a free way there as wide as its front, and has an order that would let it charge there.",
        "flanc protégé": "Un ami à 5 cm au plus d'un flanc y interdit toute charge, s'il est hors mêlée, qu'il a jusque-là un passage libre aussi large que son front, et un ordre qui lui permettrait d'y charger.";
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
        "range and sight": "Muskets carry 7.5 cm, skirmishers 15, and artillery 15 at short range and 45 at long, within 45° of the front. Other pieces block the line, as do over 5 cm of wood or village; a line that is clear one way is clear both ways. A unit in melee neither fires nor is fired at, save by the unit that it has just charged in front.",
        "portée et vue": "Les fusils portent à 7,5 cm, les tirailleurs à 15, l'artillerie à 15 de près et à 45 de loin, à 45° au plus du front. Les autres pièces coupent la vue, de même que plus de 5 cm de bois ou de village ; une vue dégagée dans un sens l'est dans les deux. Une unité en mêlée ne tire pas et n'est pas visée, sauf par celle qu'elle vient de charger de front.";
    FIRE_PRIORITY = "fire.priority", House,
        "target priority": "First comes an enemy in contact, then cavalry in musket range, then any other unit in that range, then the rest. Neighbours with the same target fire as one.",
        "priorité de tir": "D'abord un ennemi au contact, puis la cavalerie à portée de fusil, puis toute autre unité à cette portée, enfin le reste. Des voisins qui ont la même cible tirent ensemble.";
    FIRE_FACTORS = "fire.factors", House,
        "fire value": "Strength counts ×2 in line, ×1 in column, in square or for guerrillas and alarmas, ×½ in march column or for skirmishers, and for artillery ×2 at short range and ×1 at long.",
        "valeur de feu": "La force compte ×2 en ligne, ×1 en colonne, en carré ou pour guérillas et alarmas, ×½ en colonne de marche ou pour des tirailleurs, et pour l'artillerie ×2 de près et ×1 de loin.";
    FIRE_DENSE_TARGET = "fire.dense-target", House,
        "dense target": "Fire at a column or a square shifts one column up.",
        "cible dense": "Un tir sur une colonne ou un carré monte d'une colonne.";
    FIRE_CHART = "fire.chart", House,
        "fire chart": "The value gives a column. The roll is read in it, after shifts, for the strength lost. A target group shares that evenly, the nearest first. Any loss calls for a morale test.",
        "table de tir": "La valeur donne une colonne. Le jet s'y lit, après décalages, et donne la force perdue. Un groupe cible la partage également, en commençant par le plus proche. Toute perte impose un test de moral.";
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
        "cover": "Against a unit in a wood, fire and melee shift one column down, and in a village two. Either adds 1 to its morale.",
        "couvert": "Contre une unité dans un bois, tir et mêlée descendent d'une colonne, et de deux dans un village. L'un et l'autre ajoutent 1 à son moral.";
    UNIT_SHAKEN = "unit.shaken", House,
        "shaken": "A shaken unit shifts two columns down in fire and one in melee, and has −2 morale when charged. It does not charge, counter-charge or advance.",
        "ébranlé": "Une unité ébranlée descend de deux colonnes au tir et d'une en mêlée, et a −2 en moral quand elle est chargée. Elle ne charge, ne contre-charge ni n'avance.";
    MELEE_FACTORS = "melee.factors", House,
        "melee value": "Strength counts ×2 for cavalry in line, ×1½ for infantry in column, ×1 for infantry in line or in square, and ×½ for anything else.",
        "valeur de mêlée": "La force compte ×2 pour la cavalerie en ligne, ×1½ pour l'infanterie en colonne, ×1 pour l'infanterie en ligne ou en carré, et ×½ pour tout le reste.";
    MELEE_CHARGE = "melee.charge", House,
        "charging": "A charge or a counter-charge shifts one column up in the first melee.",
        "élan": "Une charge ou une contre-charge monte d'une colonne à la première mêlée.";
    MELEE_FLANK = "melee.flank", House,
        "flank or rear": "A unit against an enemy's flank or rear shifts two columns up, and that enemy two down. A square has neither.",
        "flanc ou arrière": "Une unité au contact du flanc ou de l'arrière d'un ennemi monte de deux colonnes, et celui-ci descend de deux. Un carré n'a ni l'un ni l'autre.";
    MELEE_SQUARE = "melee.square", House,
        "cavalry against a square": "Cavalry shifts four columns down against a square.",
        "cavalerie contre un carré": "La cavalerie descend de quatre colonnes contre un carré.";
    MELEE_CHART = "melee.chart", House,
        "melee chart": "Enemies that touch, other than corner to corner, are in melee. A unit fights the nearest first, and its player picks between equals. Each rolls in its column for the strength that the other loses. The one that loses more tests its morale, less the difference.",
        "table de mêlée": "Des unités ennemies qui se touchent, autrement que coin à coin, sont en mêlée. Une unité combat d'abord la plus proche, et son joueur choisit à égalité. Chacune lance dans sa colonne pour la force que perd l'autre. Celle qui perd le plus teste son moral, diminué de l'écart.";
    MORALE_TEST = "morale.test", House,
        "morale test": "A d20 at or under the unit's strength leaves it in order. Over by 1 to 4 it is shaken; by 5 to 9 it also retires 15 cm; by more it routs. It is lost too if it retires into an enemy or a river.",
        "test de moral": "Un d20 inférieur ou égal à sa force laisse l'unité en ordre. De 1 à 4 au-dessus, elle est ébranlée ; de 5 à 9, elle se replie en outre de 15 cm ; au-delà, elle part en déroute. Elle est perdue aussi si son repli bute sur un ennemi ou une rivière.";
    MORALE_SQUARE = "morale.square", House,
        "in square": "A square has +3 morale.",
        "en carré": "Un carré a +3 en moral.";
    MORALE_GENERAL = "morale.general", House,
        "with a general": "A unit that a general is attached to has +1 morale.",
        "avec un général": "Une unité à laquelle un général est attaché a +1 en moral.";
    MORALE_MARCH_COLUMN = "morale.march-column", Stated,
        "caught on the march": "Infantry in march column and limbered artillery have −4 when they touch an enemy in the open. Any terrain feature spares them this, even one that does not slow them.",
        "surpris en marche": "L'infanterie en colonne de marche et l'artillerie attelée ont −4 au contact d'un ennemi en terrain découvert. Tout élément de terrain les en dispense, même s'il ne les ralentit pas.";
    MORALE_NATURAL_ONE = "morale.natural-one", Stated,
        "a natural 1": "A shaken unit recovers if its morale die shows 1 and the result is also to be in order.",
        "un 1 naturel": "Une unité ébranlée se remet si son dé de moral donne 1 et que le résultat est en outre d'être en ordre.";
}
