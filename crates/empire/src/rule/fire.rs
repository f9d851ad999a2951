mitraille_core::catalogue! {
    pub(crate) FIRE of super::RULESET;

    FIRE_RANGE = "fire.range", House,
        "range": "A volley carries 2 UD, skirmishers {ranges.skirmishers=4} and battalion guns {ranges.battalion_guns=4}. Artillery is short to {ranges.artillery.0.up_to=3} UD, effective to {ranges.artillery.1.up_to=8} and long to {ranges.artillery.2.up_to=14}, and adds {fire_factors.artillery=3, 1, 0} in that order.",
        "portée": "Une salve porte à 2 UD, des tirailleurs à {ranges.skirmishers=4} et des canons de bataillon à {ranges.battalion_guns=4}. L'artillerie est à portée courte jusqu'à {ranges.artillery.0.up_to=3} UD, effective jusqu'à {ranges.artillery.1.up_to=8} et longue jusqu'à {ranges.artillery.2.up_to=14}, et ajoute dans l'ordre {fire_factors.artillery=3, 1, 0}.";
    FIRE_SIGHT = "fire.sight", House,
        "arc and sight": "A unit fires within 45° of its front; squares, skirmishers and garrisons fire all round. Units other than skirmishers block the line, as do a building, a village or higher ground between the two, and over 2 UD of wood. A line that is clear for one unit is clear for the other.",
        "arc et vue": "Une unité tire à 45° au plus de son front ; carrés, tirailleurs et garnisons tirent tout autour. Les unités autres que des tirailleurs coupent la vue, de même qu'un bâtiment, un village ou une hauteur entre les deux, ou plus de 2 UD de bois. Une ligne dégagée pour une unité l'est aussi pour l'autre.";
    FIRE_PRIORITY = "fire.priority", House,
        "target priority": "A unit fires at the nearest enemy that it can harm, or at one no more than ½ UD further. It fires once in its own activation, never into a shock, and then moves no more, unless only its battalion guns fired.",
        "priorité de tir": "Une unité tire sur le plus proche ennemi qu'elle peut atteindre, ou sur un autre plus éloigné de ½ UD au plus. Elle tire une fois dans son activation, jamais dans un choc, et ne bouge plus ensuite, sauf si seuls ses canons de bataillon ont tiré.";
    FIRE_FACTORS = "fire.factors", House,
        "kind of fire": "A volley in line, in column and in square adds {fire_factors.volley=2, 1, 1}. Skirmishers add their skirmish factor, and battalion guns {fire_factors.battalion_guns=1}.",
        "genre de tir": "Une salve en ligne, en colonne et en carré ajoute {fire_factors.volley=2, 1, 1}. Des tirailleurs ajoutent leur facteur, et des canons de bataillon {fire_factors.battalion_guns=1}.";
    FIRE_CHART = "fire.chart", House,
        "fire chart": "The roll plus the factor is read on the fire chart, in the column for that kind of fire, and gives attritions. An owner's chart may add a test, disorder, a retreat or a flight.",
        "table de tir": "Le jet augmenté du facteur se lit sur la table de tir, dans la colonne de ce genre de feu, et donne des attritions. La table d'un livre peut y ajouter un test, un désordre, une retraite ou une fuite.";
    FIRE_SKILL = "fire.skill", House,
        "marksmanship": "A good shot adds {fire_factors.skill=1}, and a poor shot takes as much off.",
        "adresse au tir": "Un bon tireur ajoute {fire_factors.skill=1}, un mauvais tireur en retire autant.";
    FIRE_SIZE = "fire.size", House,
        "size": "A large unit adds {fire_factors.skill=1} to its fire, and a small one takes as much off.",
        "taille": "Une unité de grande taille ajoute {fire_factors.skill=1} à son tir, une unité de petite taille en retire autant.";
    FIRE_SUPPORTS = "fire.supports", House,
        "supporting fire": "Up to 3 units that could fire at the same target add {fire_factors.support=1} each.",
        "tir de soutien": "Jusqu'à 3 unités qui pourraient tirer sur la même cible ajoutent {fire_factors.support=1} chacune.";
    FIRE_DENSE_TARGET = "fire.dense-target", House,
        "dense target": "Fire at a column or a square adds {fire_factors.dense_target=1}.",
        "cible dense": "Un tir sur une colonne ou un carré ajoute {fire_factors.dense_target=1}.";
    FIRE_COVER = "fire.cover", House,
        "target in cover": "Fire has {fire_factors.cover=−1} at a unit in a building or in cover, such as a wood or a village, or within 2 UD behind a line of it, such as a wall or a hedge.",
        "cible à couvert": "Un tir a {fire_factors.cover=−1} sur une unité dans un bâtiment ou un couvert, tel un bois ou un village, ou à 2 UD au plus derrière un couvert en ligne, tel un mur ou une haie.";
    FIRE_HINDERED = "fire.hindered", House,
        "firing from well behind cover": "A unit more than ½ UD back from the edge of its cover, measured through a wood along the line of fire, fires at {fire_factors.cover=−1}.",
        "tir en retrait d'un couvert": "Une unité à plus de ½ UD de la lisière de son couvert, mesurée dans un bois le long de la ligne de tir, tire à {fire_factors.cover=−1}.";
    FIRE_EDGE_COVER = "fire.edge-cover", Stated,
        "edge of cover": "At the very edge of a wood, a wall or a hedge, a unit is in cover, and its own fire suffers nothing.",
        "lisière d'un couvert": "Tout au bord d'un bois, d'un mur ou d'une haie, une unité est à couvert, sans que son propre tir en souffre.";
    FIRE_BUILDING = "fire.building", Stated,
        "fire and buildings": "Fire from or at a building is skirmish fire, and reads the second column. A garrison has a factor of 0, to which it adds its skirmish factor.",
        "tir et bâtiments": "Un tir depuis ou sur un bâtiment est un tir de tirailleurs, lu dans la deuxième colonne. Une garnison part d'un facteur de 0, auquel elle ajoute son facteur de tirailleurs.";
    FIRE_BATTALION_GUNS_ONCE = "fire.battalion-guns-once", Stated,
        "one shot for battalion guns": "However many battalion guns aim at one target, they fire a single shot, with no support.",
        "un seul tir de canons de bataillon": "Quel que soit le nombre de canons de bataillon pointés sur une cible, ils ne font qu'un tir, sans soutien.";
    FIRE_BATTALION_GUNS_SKIRMISHERS = "fire.battalion-guns-skirmishers", Stated,
        "battalion guns against skirmishers": "Battalion guns cannot harm detached skirmishers.",
        "canons de bataillon contre tirailleurs": "Des canons de bataillon ne peuvent rien contre des tirailleurs détachés.";
    FIRE_BATTALION_GUNS_SUPPORT = "fire.battalion-guns-support", Stated,
        "battalion guns in support": "A unit's battalion guns can add their support to its own skirmishers' fire.",
        "canons de bataillon en soutien": "Les canons de bataillon d'une unité peuvent appuyer le feu de ses propres tirailleurs.";
    FIRE_BATTALION_GUNS_TRAITS = "fire.battalion-guns-traits", Stated,
        "battalion guns have no traits": "Their unit's marksmanship and size make no difference to battalion guns.",
        "canons de bataillon sans capacités": "L'adresse et la taille de leur unité ne changent rien aux canons de bataillon.";
    FIRE_GUNS_SKIRMISHERS = "fire.guns-skirmishers", Stated,
        "artillery against skirmishers": "Artillery cannot harm detached skirmishers, alone or in support.",
        "artillerie contre tirailleurs": "L'artillerie ne peut rien contre des tirailleurs détachés, ni seule ni en soutien.";
    FIRE_REPLY = "fire.reply", House,
        "returning fire": "A unit that stands its ground under fire may answer it, once in an activation, after its losses.",
        "riposte": "Une unité qui tient sous le feu peut y répondre, une fois par activation, après ses pertes.";
    FIRE_REPLY_DUTY = "fire.reply-duty", Inferred,
        "duty to return fire": "Fire from 2 UD or less has to be returned.",
        "riposte obligatoire": "Un tir reçu de 2 UD ou moins appelle une riposte.";
    FIRE_REPLY_OPTIONAL = "fire.reply-optional", Stated,
        "no duty to return fire": "A unit may leave skirmishers unanswered, and any fire that comes from or into a building.",
        "riposte facultative": "Une unité peut laisser sans réponse des tirailleurs, et tout tir qui vient d'un bâtiment ou en vise un.";
    FIRE_REPLY_TARGET = "fire.reply-target", Stated,
        "target of return fire": "It is aimed at the main firer. If that cannot be done, it is aimed at one of the supports, by priority. Friends may join in, also by priority.",
        "cible de la riposte": "Elle vise le tireur principal. Si elle ne le peut pas, elle vise l'un des soutiens, selon les priorités. Des amis peuvent s'y joindre, selon les priorités eux aussi.";
    FIRE_OPPORTUNITY = "fire.opportunity", Stated,
        "opportunity fire": "A unit that is itself being charged or fired at has none. As we read it, all such fire at one target in one activation is gathered into a single shot, which may take it at any point of its move.",
        "tir d'opportunité": "Une unité elle-même chargée ou prise sous le feu n'y a pas droit. Selon notre lecture, tous les tirs d'une activation sur une même cible sont réunis en un seul, qui peut la prendre en tout point de son mouvement.";
    FIRE_ON_THE_WAY = "fire.on-the-way", House,
        "fire at a unit on its way": "Each firer takes a unit that has moved at the nearest point of its way that it could see, in the formation that it had there. The shot is rolled after the moves, so a unit that it puts to flight runs from where it stopped.",
        "tir sur une unité en chemin": "Chaque tireur prend une unité qui a bougé au point le plus proche de son trajet qu'il pouvait voir, dans la formation qu'elle y avait. Le tir se résout après les mouvements : une unité qu'il met en fuite part donc de là où elle s'est arrêtée.";
    SKIRMISHERS_FALL_BACK = "skirmishers.fall-back", Stated,
        "skirmishers giving ground": "Skirmishers that give up to 2 UD keep their opportunity fire. Any further, and they take an action marker, and have no fire of any kind while it lasts.",
        "repli des tirailleurs": "Des tirailleurs qui cèdent jusqu'à 2 UD gardent leur tir d'opportunité. Au-delà, ils prennent un marqueur d'action, et ne font plus aucun tir tant qu'ils le portent.";
    SKIRMISHERS_STAND = "skirmishers.stand", Stated,
        "skirmishers standing": "Skirmishers can await cavalry in rough going. They always give way to infantry.",
        "tirailleurs qui font face": "Des tirailleurs peuvent attendre la cavalerie en terrain accidenté. Ils cèdent toujours devant l'infanterie.";
}
