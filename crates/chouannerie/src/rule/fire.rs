mitraille_core::catalogue! {
    pub(crate) FIRE of super::RULESET;

    FIRE_BANDS = "fire.bands", Stated,
        "range": "Each weapon rolls a d6. A musket needs 5 up to 20 cm, 6 up to 40 and 7 up to 60; a carbine the same up to 20, 30 and 40; a fowling piece up to 10, 20 and 30; a pistol 5 up to 10, and 7 up to 20. An edge belongs to the nearer band, and there is no fire past the last.",
        "portée": "Chaque arme lance un d6. Il faut au fusil 5 jusqu'à 20 cm, 6 jusqu'à 40 et 7 jusqu'à 60 ; de même au mousqueton jusqu'à 20, 30 et 40, et au fusil de chasse jusqu'à 10, 20 et 30 ; au pistolet, 5 jusqu'à 10 et 7 jusqu'à 20. Une limite appartient à la tranche la plus proche, et on ne tire pas au-delà de la dernière.";
    FIRE_SCORE = "fire.score", Inferred,
        "modifiers": "Each -1 to every die raises the score needed by one, and each +1 lowers it by one.",
        "modificateurs": "Chaque -1 à tous les dés relève d'un point le score requis, et chaque +1 l'abaisse d'autant.";
    FIRE_CLASS = "fire.class", Stated,
        "class 2 or less": "Figures of class 2 or less fire at -1. Where a sheet prints 6, 7 and 8 for them, that is this same penalty, which counts once.",
        "classe 2 ou moins": "En classe 2 ou moins, on tire à -1. Quand une fiche imprime 6, 7 et 8, c'est ce même malus, qui ne compte qu'une fois.";
    FIRE_HUNTING = "fire.hunting", Stated,
        "no danger": "Out of danger, a fowling piece is fired with no penalty for class.",
        "aucun danger": "Hors de tout danger, le fusil de chasse se tire sans malus de classe.";
    FIRE_CUIRASS = "fire.cuirass", Stated,
        "cuirass": "Fire at a cuirass has -1 in the weapon's last band, or in the last two for a fowling piece.",
        "cuirasse": "Tirer sur une cuirasse vaut -1 dans la dernière tranche de portée, ou dans les deux dernières pour un fusil de chasse.";
    FIRE_MUSKET_STILL = "fire.musket-still", Stated,
        "musket": "A musket cannot be fired from the saddle, or by a figure that moves.",
        "fusil": "Le fusil ne se tire ni en selle, ni en se déplaçant.";
    FIRE_MOVING = "fire.moving", Stated,
        "moving": "Any other firearm may be fired on the move, at -1. A figure on foot that fires as it arrives in contact has no such penalty.",
        "en mouvement": "Toute autre arme à feu peut tirer en marche, à -1. Un piéton qui fait feu au moment d'aborder l'ennemi échappe à ce malus.";
    FIRE_THREATENED = "fire.threatened", Stated,
        "threatened rider": "A rider whom the enemy may contact this turn fires as if he were moving, which we read as one barrel only. He may still reload.",
        "cavalier menacé": "Un cavalier que l'ennemi peut aborder dans le tour tire comme s'il bougeait, donc un seul coup selon notre lecture. Il lui reste permis de recharger.";
    FIRE_MOUNTED_FOOT = "fire.mounted-foot", Stated,
        "mounted foot": "Mounted foot fires at -1 when still. That takes the place of any penalty for class.",
        "piéton monté": "À l'arrêt, un piéton monté tire à -1, ce qui remplace l'éventuel malus de classe.";
    FIRE_EMERGENCY = "fire.emergency", Stated,
        "emergency fire": "Optional. Mounted foot that is moving or threatened may fire at -2, which we read as taking the place of the penalties for class and for moving. With the option off, it may not fire.",
        "tir d'urgence": "En option, un piéton monté qui bouge ou qui est menacé peut tirer à -2, ce qui remplace selon notre lecture les malus de classe et de mouvement. Sans l'option, il ne tire pas.";
    FIRE_DRILL = "fire.drill", Stated,
        "fire by formation": "Optional. Regulars on foot fire as elite, normally, as if in disorder or at -1, by their troop, their formation and their target. Given another class they use its row: the elite of their kind for class 4, low motivation for class 2. A crowd and a unit in close order are both a group. Chouans fire normally, and in our reading so do officers, priests and all riders.",
        "tir selon la formation": "En option, les réguliers à pied font un tir d'élite, normal, en désordre ou à -1, selon leur troupe, leur formation et leur cible. Avec une autre classe, ils en prennent la ligne : l'élite de leur arme en classe 4, l'infanterie peu motivée en classe 2. Foule ou rangs serrés, un groupe reste un groupe. Les Chouans tirent normalement, et selon notre lecture les officiers, les prêtres et tous les hommes montés aussi.";
    FIRE_VOLLEY = "fire.volley", Stated,
        "volley": "With a leader in voice range, regulars on foot fire a volley from close order, a building or a barricade. With none, they fire by the order that they are in.",
        "salve": "Avec un chef à portée de voix, les réguliers à pied font une salve depuis l'ordre serré, un bâtiment ou une barricade. Sans chef, ils tirent selon l'ordre où ils se trouvent.";
    FIRE_ELITE = "fire.elite", Stated,
        "elite fire": "Once the dice are rolled, elite fire adds 1 to whichever of them it helps most.",
        "tir d'élite": "Les dés une fois jetés, le tir d'élite ajoute 1 à celui auquel cela profite le plus.";
    FIRE_ELITE_ONCE = "fire.elite-once", Stated,
        "elite fire already used": "Each player has the elite +1 once a turn. We read giving it up to pick a target as using it.",
        "tir d'élite déjà employé": "Chaque joueur n'a droit qu'une fois par tour au +1 d'élite. Selon notre lecture, y renoncer pour choisir sa cible, c'est l'employer.";
    FIRE_MARKSMAN = "fire.marksman", Stated,
        "marksman": "An elite light infantryman who fires alone may pick his man in the target, in place of his +1. His comrades hold their fire for the turn.",
        "tireur d'élite": "Un fantassin léger d'élite qui tire seul peut désigner son homme dans la cible, au lieu de prendre son +1. Ses camarades retiennent leur feu pour le tour.";
    FIRE_SURPRISE = "fire.surprise", Stated,
        "total surprise": "Fire on a totally surprised target has +1 to every die.",
        "surprise totale": "Sur une cible totalement surprise, chaque dé gagne 1.";
    FIRE_DISORDER = "fire.disorder", Stated,
        "fire in disorder": "Whatever its cause, disorder takes away the elite and surprise bonuses, and stops sixes being grouped. Penalties remain.",
        "tir en désordre": "Quelle qu'en soit la cause, le désordre ôte les bonus d'élite et de surprise, et interdit de grouper les six. Les malus demeurent.";
    FIRE_SIXES = "fire.sixes", Inferred,
        "grouped sixes": "A score above 6 is made with several sixes: two for a 7, three for an 8, and so on. The elite +1 then counts as one more six, if some die shows a 5 or a 6.",
        "six groupés": "Un score supérieur à 6 se fait avec plusieurs six : deux pour un 7, trois pour un 8, et ainsi de suite. Le +1 d'élite vaut alors un six de plus, si un dé montre 5 ou 6.";
    FIRE_REROLL = "fire.reroll", House,
        "six rolled again": "The sixes left over after grouping, the elite one included, roll a die for each six that they lack, and stop at the first failure. If all are sixes, they hit.",
        "six relancé": "Les six qui restent après groupement, celui d'élite compris, lancent un dé par six manquant, et s'arrêtent au premier échec. Si tous font six, ils touchent.";
    FIRE_REROLL_DISORDER = "fire.reroll-disorder", Stated,
        "one six in disorder": "In disorder, a single six for each target is rolled again, on its own. Any other sixes at that target are wasted.",
        "un seul six en désordre": "En désordre, on ne relance qu'un six par cible, pris isolément. Les autres six sur cette cible sont perdus.";
    FIRE_DOUBLE_BARREL = "fire.double-barrel", Stated,
        "two barrels": "A figure standing still may fire both barrels at one target, and rolls two dice. Otherwise it fires one barrel a turn.",
        "deux canons": "À l'arrêt, on peut lâcher ses deux coups sur une même cible, avec deux dés. Sinon, c'est un coup par tour.";
    FIRE_RELOAD = "fire.reload", Stated,
        "reloading": "Each barrel takes a turn of standing still to reload.",
        "rechargement": "Chaque canon demande un tour à l'arrêt pour être rechargé.";
    FIRE_IN_CONTACT = "fire.in-contact", Stated,
        "fire in contact": "A figure that began the turn in contact with an enemy can fire nothing but a pistol.",
        "tir au contact": "Qui a commencé le tour au contact d'un ennemi ne peut faire feu qu'au pistolet.";
    FIRE_COVER = "fire.cover", House,
        "cover": "Fire at a target in cover has {cover=−1}.",
        "couvert": "Tirer sur une cible à couvert vaut {cover=−1}.";
    FIRE_CASUALTY = "fire.casualty", House,
        "casualty": "Each hit puts one figure out of action.",
        "perte": "Chaque touche met un personnage hors de combat.";
}
