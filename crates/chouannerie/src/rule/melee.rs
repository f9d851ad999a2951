mitraille_core::catalogue! {
    pub(crate) MELEE of super::RULESET;

    MELEE_LENGTHS = "melee.lengths", Stated,
        "weapon's length": "A knife, or a bayonet in the hand, is very short, and so in our reading are bare hands. Sabres, swords, musket butts and most tools are short. Fixed bayonets, scythes, pitchforks and long billhooks are semi-long. Half-pikes and spontoons are long.",
        "longueur de l'arme": "Très courts : le couteau, la baïonnette au poing et, selon notre lecture, les mains nues. Courts : sabre, épée, crosse et la plupart des outils. Semi-longs : baïonnette au canon, faux, fourche et grande serpe. Longs : demi-pique et esponton.";
    MELEE_ORDER = "melee.order", Inferred,
        "order of blows": "The longer weapon strikes first. Weapons of one length strike together.",
        "ordre des coups": "L'arme la plus longue frappe d'abord. À longueur égale, les coups sont simultanés.";
    MELEE_CLASS = "melee.class", Stated,
        "class 2 or less": "Class 2 strikes at -1, and so in our reading does class 1.",
        "classe 2 ou moins": "La classe 2 frappe à -1, et la classe 1 aussi selon notre lecture.";
    MELEE_ENCOURAGED = "melee.encouraged", Stated,
        "encouraged": "Chouans are spared that penalty in their first round of melee of the day, if a motivated priest or one of their officers is in voice range.",
        "encouragé": "Ce malus épargne les Chouans lors de leur tout premier corps à corps du jour, s'ils entendent un prêtre motivé ou l'un de leurs officiers.";
    MELEE_IMPROVISED = "melee.improvised", Stated,
        "improvised weapon": "A tool or an improvised weapon strikes at -1: a musket butt is one, and so in our reading are bare hands. It is the same penalty as for class, so the two never add up, and what waives one waives both.",
        "arme improvisée": "Un outil ou une arme de fortune frappe à -1 : c'est le cas d'une crosse et, selon notre lecture, des mains nues. Ce malus se confond avec celui de classe : ils ne s'ajoutent jamais, et ce qui lève l'un lève l'autre.";
    MELEE_HEAVY_TOOL = "melee.heavy-tool", Stated,
        "heavy tool": "A heavy two-handed tool is short, and strikes with no penalty. Since we read the two penalties as one, that holds for class 2 as well.",
        "outil lourd": "Un gros outil tenu des deux mains est court, et frappe sans malus. Comme nous tenons les deux malus pour un seul, cela vaut aussi en classe 2.";
    MELEE_MOUNTED_TOOLS = "melee.mounted-tools", Stated,
        "tool in the saddle": "From the saddle, a semi-long tool counts as short.",
        "outil en selle": "En selle, un outil semi-long compte comme court.";
    MELEE_SECOND_RANK = "melee.second-rank", Stated,
        "second rank": "Tools and short weapons never strike from a second rank. A bayonet does so only at cavalry, over a front rank that kneels, still, to await it.",
        "deuxième rang": "Outils et armes courtes ne frappent jamais du deuxième rang. La baïonnette ne le fait que contre un cavalier, au-dessus d'un premier rang agenouillé qui l'attend sans bouger.";
    MELEE_HALF_PIKE_RANKS = "melee.half-pike-ranks", Stated,
        "half-pikes in ranks": "On foot, a half-pike strikes from the second rank in any order, and from the third if its bearer is trained and in close order.",
        "demi-piques en rangs": "À pied, la demi-pique frappe du deuxième rang quel que soit l'ordre, et du troisième si son porteur est entraîné et en ordre serré.";
    MELEE_FOOT_AGAINST_RIDER = "melee.foot-against-rider", Stated,
        "foot against cavalry": "Foot strikes cavalry at -1. We count mounted foot as foot, whether it strikes or is struck.",
        "piéton contre cavalier": "Un piéton frappe un cavalier à -1. Nous tenons le piéton monté pour un piéton, qu'il donne le coup ou le reçoive.";
    MELEE_HALF_PIKE_BRACED = "melee.half-pike-braced", Stated,
        "braced half-pike": "A trained figure on foot that stands still with a half-pike has +1 against charging cavalry. We read trained as knowing close order.",
        "demi-pique en arrêt": "Un piéton entraîné qui attend de pied ferme, la demi-pique en arrêt, a +1 contre un cavalier qui charge. Est entraîné, selon notre lecture, qui connaît l'ordre serré.";
    MELEE_CHARGE = "melee.charge", Stated,
        "cavalry charge": "Cavalry strikes at +1 when it charges.",
        "charge de cavalerie": "Un cavalier qui charge frappe à +1.";
    MELEE_CHARGE_DENIED = "melee.charge-denied", Stated,
        "hedge of points": "A charge has no bonus against foot that is still, in close order, and armed with bayonets, lances or halberds. We count a half-pike as a lance.",
        "haie de pointes": "La charge perd son bonus devant des piétons à l'arrêt, en ordre serré, et munis de baïonnettes, de lances ou de hallebardes. Nous comptons la demi-pique pour une lance.";
    MELEE_BLOW = "melee.blow", House,
        "blow": "A blow is a d6 and its modifiers, against the opponent's class. More puts him out of action, and a tie pushes him back {push_back=2} cm. Either way, he loses a blow that he has not yet struck.",
        "coup": "Un coup est un d6 et ses modificateurs, contre la classe de l'adversaire. Au-dessus, celui-ci est hors de combat ; à égalité, il recule de {push_back=2} cm. Dans les deux cas, il perd le coup qu'il n'a pas encore porté.";
    MELEE_MODIFIERS = "melee.modifiers", Inferred,
        "modifiers": "A figure's bonuses and penalties are summed, and added to the die of his blow.",
        "modificateurs": "Les bonus et malus d'un personnage se cumulent, et s'ajoutent au dé de son coup.";
    MELEE_DEFENCE = "melee.defence", House,
        "opponent's class": "The score that a blow must beat is the class of the figure struck.",
        "classe de l'adversaire": "Le score qu'un coup doit dépasser est la classe de celui qui le reçoit.";
    MELEE_CUIRASS = "melee.cuirass", House,
        "cuirass": "Against a blow, a figure in a cuirass counts as class {cuirass=4} at least.",
        "cuirasse": "Face à un coup, qui porte une cuirasse compte au moins pour une classe {cuirass=4}.";
    MELEE_ONE_BLOW = "melee.one-blow", House,
        "no blow to return": "A figure strikes once a turn, and cannot strike back at an enemy behind the first rank.",
        "pas de coup à rendre": "Un personnage frappe une fois par tour, et ne peut riposter à un ennemi placé derrière le premier rang.";
}
