mitraille_core::catalogue! {
    pub(crate) MELEE of super::RULESET;

    MELEE_ROLL = "melee.roll", Stated,
        "die and factor": "Each side adds its basic factor and modifiers to a d6. The higher total wins, and equal totals do nothing.",
        "dé et facteur": "Chaque camp ajoute à un d6 son facteur de base et ses modificateurs. Le meilleur total l'emporte ; à égalité, rien ne se passe.";
    LOSSES = "melee.losses", Stated,
        "for that margin": "The loser drops 1 cohesion on a margin of 1 or 2, 2 on 3 or 4, and 3 on 5 or 6. On 7 or more it routs.",
        "pour cet écart": "Le vaincu perd 1 point de cohésion pour un écart de 1 ou 2, 2 pour 3 ou 4, et 3 pour 5 ou 6. À partir de 7, c'est la déroute.";
    MARGIN = "melee.margin", Inferred,
        "adjusted margin": "Once the winner is known, two-handed weapons, armour and support adjust the margin together. A margin brought to 0 or less is a draw.",
        "écart ajusté": "Le vainqueur une fois connu, armes à deux mains, armure et support ajustent l'écart ensemble. Un écart ramené à 0 ou moins donne un nul.";
    MELEE_DISORDER = "melee.disorder", Stated,
        "in disorder": "A unit in disorder fights at -1.",
        "en désordre": "Une unité en désordre se bat à -1.";
    FOOT_TERRAIN = "melee.foot-terrain", Stated,
        "foot in bad going": "In rough going, pikemen and heavy spearmen have -2, other heavy infantry and war wagons -1. In difficult going, heavy infantry has -2, medium and light-medium infantry -1. We read it that each unit counts the ground that it stands on.",
        "piétons en mauvais terrain": "En terrain accidenté, piquiers et lanciers lourds ont -2, le reste de l'infanterie lourde et les chariots de guerre -1. En terrain difficile, les HI ont -2, les MI et LMI -1. Selon notre lecture, chaque unité compte le terrain où elle se tient.";
    MOUNTED_TERRAIN = "melee.mounted-terrain", Stated,
        "mounted in bad going": "Mounted units have -2 in rough going and -3 in difficult; we read it as the ground that they stand on. Camels ignore dunes and brush; elephants ignore fields and brush.",
        "montés en mauvais terrain": "Les montés ont -2 en terrain accidenté, -3 en terrain difficile ; selon notre lecture, il s'agit du terrain où ils se tiennent. Les chameaux ignorent dunes et broussailles ; les éléphants, champs et broussailles.";
    HEIGHT = "melee.height", Stated,
        "a commanding position": "+1, once, for higher ground, a bank, the edge of a ravine or a fortification.",
        "position dominante": "+1, une seule fois, pour qui tient une hauteur, une berge, le bord d'une ravine ou une fortification.";
    OVERLAP = "melee.overlap", Stated,
        "overlap": "+1 for each friend in overlap.",
        "débord": "Chaque ami qui déborde l'adversaire vaut +1.";
    COMBINED_ARMS = "melee.combined-arms", Stated,
        "combined arms": "+1, once and on top of overlaps, for arquebusiers or musketeers that face their opponent with pikemen, or cavalry with firearms, beside them. Not against a war wagon.",
        "soutien interarmes": "+1, une seule fois et en plus des débords, pour des arquebusiers ou mousquetaires qui font face à l'adversaire avec à leur côté des piquiers ou des cavaliers à armes à feu. Pas contre un chariot de guerre.";
    FLANK = "melee.flank", Stated,
        "flank or rear attack": "+1 against a unit that any enemy fights in flank or rear. That unit's basic factor is 0, and it loses impact, javelin, support and the furious charge. If its own opponent is on its flank, it also loses what needs a front.",
        "prise de flanc ou de dos": "+1 contre une unité qu'un ennemi combat de flanc ou de dos. Celle-ci voit son facteur de base tomber à 0, et n'a plus ni impact, ni javelot, ni support, ni charge percutante. Si son propre adversaire est sur son flanc, elle perd aussi ce qui ne vaut que de face.";
    WAGON_FLANK = "melee.wagon-flank", Stated,
        "wagons have no flank": "A war wagon always faces its opponent, and is never outflanked.",
        "les chariots n'ont pas de flanc": "Un chariot de guerre fait toujours face à son adversaire, et n'est jamais pris de flanc.";
    OBSTACLE = "melee.obstacle", Stated,
        "mounted against an obstacle": "-2 for mounted fighting a unit behind a fortification, and for mounted other than elephants fighting one behind stakes.",
        "montés contre un obstacle": "-2 pour des montés face à une unité retranchée, et, éléphants exceptés, face à une unité derrière des pieux.";
    OBSTACLE_FRONT = "melee.obstacle-front", Inferred,
        "obstacle turned": "Stakes and fortifications count only for a unit that faces its opponent.",
        "obstacle contourné": "Pieux et fortifications ne servent qu'à une unité qui fait face à son adversaire.";
    GENERAL = "melee.general", Stated,
        "general fighting": "+1 for a unit whose general fights with it.",
        "général au combat": "Une unité dont le général se bat dans ses rangs a +1.";
    GENERAL_RISK = "melee.general-risk", Stated,
        "risk to the general": "If the unit that he fought with lost, a general dies on a 1 on a d6, or on 1 to 3 if it routed.",
        "risque pour le général": "Si l'unité où il s'est battu est vaincue, le général lance un d6 : il meurt sur 1, ou de 1 à 3 si elle est en déroute.";
    SOFT_TARGET = "melee.soft-target", Stated,
        "against levy or guns": "+1 against levy or artillery, except for light troops. We read it as adding to the basic factor, and as kept when that is lost.",
        "contre levée ou canons": "+1 contre une levée ou de l'artillerie, sauf pour les troupes légères. Selon notre lecture, il s'ajoute au facteur de base et demeure quand celui-ci est perdu.";
    CAUGHT_SKIRMISHERS = "melee.caught-skirmishers", Stated,
        "skirmishers caught": "Light infantry standing in the open routs, with no melee dice, if it fights medium or heavy infantry, cavalry or cuirassiers.",
        "tirailleurs rattrapés": "L'infanterie légère surprise en terrain clair par des MI, HI, cavaliers ou cuirassiers part en déroute sans jet de mêlée.";
    SCYTHES = "melee.scythes", Stated,
        "scythed chariots": "Against scythed chariots, any troop but LI, LH, LMI, war wagons and elephants has a basic factor of 0, and no impact, javelin, two-handed weapon or armour. In the first round nobody counts overlaps or combined arms against them.",
        "chars à faux": "Face à des chars à faux, toute troupe autre que LI, LH, LMI, chariots de guerre et éléphants a un facteur de base nul, sans impact, javelot, arme à deux mains ni armure. Au premier tour, nul ne compte contre eux de débord ni de soutien interarmes.";
    CAMELS = "melee.camels", Stated,
        "horses shy from camels": "-1 for horse that fights camels or touches any. Camels are light camelry, and cavalry with that ability.",
        "chevaux effrayés par les chameaux": "-1 pour des chevaux qui combattent des chameaux ou en touchent : chameaux légers, ou cavalerie dotée de cette capacité.";
    ELEPHANTS = "melee.elephants", Stated,
        "mounts shy from elephants": "-1 for mounted that fights elephants or touches any; it also loses impact, as a bonus and as an ability. We read it as sparing other elephants.",
        "montures effrayées par les éléphants": "-1 pour des montés qui combattent des éléphants ou en touchent ; l'impact leur est aussi retiré, bonus et capacité. Selon notre lecture, les autres éléphants y échappent.";
    IMPACT = "melee.impact", Stated,
        "impact": "A unit with impact has +1 in the first round, charging or charged. Never against elephants.",
        "impact": "L'impact donne +1 au premier tour, que l'on charge ou que l'on soit chargé. Il ne joue jamais contre des éléphants.";
    IMPACT_ON_ELEPHANTS = "melee.impact-on-elephants", Stated,
        "against elephants": "No impact bonus counts against elephants, on foot or mounted.",
        "face à des éléphants": "Aucun bonus d'impact ne joue devant des éléphants, à pied comme monté.";
    IMPACT_OF_TROOPS = "melee.impact-of-troops", Stated,
        "natural impact": "Spearmen and pikemen have impact against mounted. Elephants have it against all but light infantry and javelinmen. Any impetuous unit has it.",
        "impact naturel": "Lanciers et piquiers ont l'impact face aux montés. Les éléphants l'ont face à tous, hors infanterie légère et javeliniers. Toute unité impétueuse l'a aussi.";
    FOOT_IMPACT = "melee.foot-impact", Inferred,
        "foot charging mounted in front": "Foot has impact against mounted only as the defender, or when the mounted unit does not face it.",
        "piétons chargeant des montés de front": "Contre des montés, les piétons n'ont l'impact qu'en défense, ou si ces montés ne leur font pas face.";
    SPEARS_CANCEL = "melee.spears-cancel", Stated,
        "a hedge of spears": "Spearmen and pikemen cancel the impact bonus of mounted; we read it as when they defend, not outflanked, and not against elephants. The furious charge stays.",
        "haie de lances": "Lanciers et piquiers privent les montés de leur bonus d'impact ; selon notre lecture, en défense, sans être pris de flanc, et pas contre des éléphants. La charge percutante demeure.";
    SWORDS_CANCEL = "melee.swords-cancel", Stated,
        "steady swordsmen": "Swordsmen that are not outflanked cancel the impact that foot owes to being impetuous. We follow the troop table in limiting this to foot.",
        "fantassins de pied ferme": "Des fantassins qui ne sont pas pris de flanc ôtent aux piétons l'impact dû à leur impétuosité. Nous suivons le tableau des troupes, qui limite cela aux piétons.";
    WAGON_CANCEL = "melee.wagon-cancel", Stated,
        "a wall of wagons": "A war wagon cancels the impact bonus and the furious charge of all but elephants.",
        "mur de chariots": "Seuls les éléphants gardent leur bonus d'impact et leur charge percutante devant un chariot de guerre.";
    STAKES_CANCEL = "melee.stakes-cancel", Stated,
        "stakes": "Stakes cancel the opponent's impact bonus and furious charge.",
        "pieux": "Devant des pieux, l'adversaire n'a ni bonus d'impact ni charge percutante.";
    JAVELIN = "melee.javelin", Stated,
        "javelins": "Javelins give +1 in the first round, unless the opponent is impetuous or has impact against them, even where that bonus does not count. An opponent that is outflanked or shies from elephants has lost impact. Elephants never deny the javelins' bonus.",
        "javelots": "Les javelots donnent +1 au premier tour, sauf devant un adversaire impétueux ou qui a l'impact contre eux, même si ce bonus ne joue pas. Pris de flanc ou effrayé par des éléphants, cet adversaire n'a plus l'impact. Des éléphants ne privent jamais les javelots de leur bonus.";
    TWO_HANDED = "melee.two-handed", Stated,
        "two-handed weapons": "A winner with two-handed weapons adds 1 to its margin. They also give +1 in the first round to a defender that faces mounted other than elephants.",
        "armes à deux mains": "Un vainqueur aux armes à deux mains accroît l'écart de 1. Elles donnent aussi +1, au premier tour, au défenseur qui fait face à des montés autres que des éléphants.";
    ARMOUR = "melee.armour", Stated,
        "heavier armour": "A loser with heavier armour than the winner cuts the margin by 1. Not against elephants, nor against a furious charge.",
        "meilleure armure": "Un vaincu mieux cuirassé que le vainqueur réduit l'écart de 1, mais pas contre des éléphants ni contre une charge percutante.";
    SUPPORT = "melee.support", Stated,
        "support": "Light-medium infantry that loses the first round as the defender, against mounted or impetuous foot, cuts the margin by 1.",
        "support": "Des LMI qui perdent le premier tour en défense, contre des montés ou des piétons impétueux, réduisent l'écart de 1.";
    FURIOUS_CHARGE = "melee.furious-charge", Stated,
        "furious charge": "A first-round winner inflicts 1 more loss if it is: impetuous foot against foot; mounted, elephants aside, that is impetuous or has impact, against foot; cavalry or cuirassiers against LMI or MI; light horse against light infantry; elephants against foot other than light infantry and javelinmen. We read it as serving attacker and defender alike.",
        "charge percutante": "Le vainqueur du premier tour inflige une perte de plus dans ces cas : piétons impétueux sur des piétons ; montés, hors éléphants, impétueux ou dotés d'impact, sur des piétons ; cavaliers ou cuirassiers sur des LMI ou MI ; LH sur des LI ; éléphants sur des piétons autres que LI et javeliniers. Selon notre lecture, le défenseur en profite comme l'attaquant.";
    TURN_TO_FACE = "table.turn-to-face", Stated,
        "turning to face": "A unit fought only in flank or rear faces its attacker once the round is resolved.",
        "volte-face": "Une unité combattue seulement de flanc ou de dos fait face à son assaillant une fois le tour de mêlée résolu.";
}
