mitraille_core::catalogue! {
    pub(crate) COMBAT of super::RULESET;

    ALTERNATE = "losses.alternate", Inferred,
        "losses": "Losses are taken in order. An odd one removes an element. An even one is a retreat of 1 UD, or an element if the unit cannot retreat. They stop when no element is left.",
        "pertes": "Les pertes se prennent dans l'ordre. Une perte impaire ôte un élément ; une paire fait reculer de 1 UD, ou ôte un élément si c'est impossible. Elles cessent avec le dernier élément.";
    STOIC = "losses.stoic", Stated,
        "stoic": "A stoic unit ignores even losses.",
        "stoïque": "Les pertes paires sont sans effet sur une unité stoïque.";
    BATTERY_LOSSES = "losses.battery", Stated,
        "guns stand": "A grand battery ignores even losses, from fire or assault.",
        "les pièces restent": "Les pertes paires sont sans effet sur une grande batterie, au tir comme à l'assaut.";
    COUNTER_BATTERY = "losses.counter-battery", Stated,
        "counter-battery fire": "A grand battery takes even losses when another fires on it. We read it that a stoic one still ignores them.",
        "contre-batterie": "Sous le feu d'une autre, une grande batterie subit les pertes paires. Selon notre lecture, une batterie stoïque les ignore encore.";
    RETREAT = "losses.retreat", House,
        "room to retreat": "Each hex of a retreat is empty, further from the enemy that caused it, in no enemy zone of control, not barred to its arm, and over no river but by a bridge or a ford. The longest way is taken, and of those the straightest. At a fork of two that are as straight, a d6 sends it to its left on 1 to 3, and otherwise to its right.",
        "place pour reculer": "Chaque case d'un recul est libre, plus loin de l'ennemi qui l'a causé, hors de toute zone de contrôle adverse, permise à son arme, et ne passe une rivière que par un pont ou un gué. On prend le chemin le plus long, puis le plus droit. Entre deux chemins aussi droits, un d6 envoie l'unité sur sa gauche de 1 à 3, sinon sur sa droite.";
    ASSAULT_ROLL = "assault.roll", Inferred,
        "assault": "Each side rolls a d6 for each element, and scores 1 for each at or under its assault rating. A 6 always fails. The lower score takes the difference as losses.",
        "assaut": "Chaque camp lance un d6 par élément, et marque 1 par dé qui ne dépasse pas sa valeur d'assaut ; le 6 échoue toujours. Le plus petit score subit la différence en pertes.";
    SIX_FAILS = "assault.six-fails", Inferred,
        "a 6 always fails": "In an assault or in fire, a rating counts as 5 at most, once all its modifiers are added.",
        "le 6 échoue toujours": "À l'assaut comme au tir, une valeur ne compte jamais pour plus de 5, tous modificateurs ajoutés.";
    DICE_LIMIT = "assault.dice-limit", House,
        "limit on dice": "In an assault or in fire, a unit rolls from 0 to 20 dice, whatever the modifiers of the settings.",
        "limite de dés": "À l'assaut comme au tir, une unité lance de 0 à 20 dés, quels que soient les modificateurs des réglages.";
    TIE = "assault.tie", Inferred,
        "tie": "On equal scores, 0 included, each side loses an element.",
        "égalité": "À scores égaux, même nuls, chaque camp perd un élément.";
    VETERANS = "assault.veterans", Stated,
        "experience": "On a tie, the more experienced side (veteran, standard, raw) is spared its loss.",
        "expérience": "À égalité, le camp le plus aguerri (vétéran, standard, novice) ne subit pas sa perte.";
    RAW = "assault.raw", Stated,
        "raw against veterans": "On a tie with veterans, a raw unit also retreats 1 UD, or loses a second element if it cannot. We read this as no even loss, so stoics and batteries suffer it.",
        "novices contre vétérans": "À égalité contre des vétérans, des novices reculent en outre de 1 UD, ou perdent un second élément s'ils ne le peuvent pas. Selon notre lecture ce n'est pas une perte paire : stoïques et batteries la subissent.";
    SUPPORT = "assault.support", Stated,
        "support": "Up to two units activated with the attacker each roll a d6 an element against their own rating, and add to its score. We read it that they take no losses, and none of the attacker's modifiers.",
        "soutien": "Deux unités au plus, activées avec l'attaquant, lancent un d6 par élément sous leur propre valeur et grossissent son score. Selon notre lecture, elles n'ont ni pertes ni les modificateurs de l'attaquant.";
    SUPPORT_POSITION = "assault.support-position", Stated,
        "place of a support": "A supporter is next to both attacker and defender, and in contact with no other enemy.",
        "place d'un soutien": "Un soutien touche à la fois l'attaquant et le défenseur, et aucun autre ennemi.";
    TACTICAL_BONUS = "assault.tactical-bonus", Stated,
        "tactical bonus": "A unit that attacks alone rolls one more die if 2 command points were spent before its activation roll. They do not help that roll, and are lost if it fails. We read it that the die also serves in a breakthrough.",
        "bonus tactique": "Une unité qui attaque sans soutien lance un dé de plus si 2 points de commandement ont été payés avant son jet d'activation. Ils n'aident pas ce jet, et son échec les fait perdre. Selon notre lecture, ce dé sert aussi dans une percée.";
    DEFENCES = "assault.defences", Stated,
        "improvised defences": "A unit that activates and does nothing may take improvised defences. Until it next acts, it rolls one more die when assaulted. We read it that a retreat leaves them behind.",
        "défenses improvisées": "Une unité activée qui ne fait rien peut se retrancher sommairement. Jusqu'à sa prochaine action, elle lance un dé de plus contre un assaut. Selon notre lecture, un recul lui fait quitter ces défenses.";
    ASSAULT_REAR = "assault.rear", Stated,
        "from the rear": "With Napoleonic formations, an attacker on or behind the defender's front line has a rating 2 higher, though a 6 still fails, and there is no counter-charge.",
        "à revers": "En formations napoléoniennes, un attaquant placé sur la ligne de front du défenseur ou derrière elle gagne 2 en valeur, le 6 échouant toujours, et aucune contre-charge n'est possible.";
    COUNTER_CHARGE = "assault.counter-charge", House,
        "counter-charge": "Cavalry not yet tried this turn may meet an assault with a counter-charge, which adds {bonuses.counter_charge=1} to its rating. That is its action for the turn, and takes its token from the bowl.",
        "contre-charge": "Une cavalerie pas encore essayée dans le tour peut répondre à un assaut par une contre-charge, qui ajoute {bonuses.counter_charge=1} à sa valeur. C'est son action du tour, et son pion quitte le bol.";
    TAKE_POSITION = "assault.take-position", Inferred,
        "taking the position": "An attacker may advance into the hex that the defender has left.",
        "prise de position": "L'attaquant peut occuper la case que le défenseur a quittée.";
    BREAKTHROUGH = "assault.breakthrough", Stated,
        "breakthrough": "If taking a position brings cavalry or shock infantry into contact with an enemy, new or the same, it may assault again, at a penalty. Never a third time. We read any other enemy as new, even one that it already touched.",
        "percée": "Si une prise de position met de la cavalerie ou de l'infanterie de choc au contact d'un ennemi, le même ou un autre, elle peut repartir à l'assaut, avec un malus. Jamais une troisième fois. Selon notre lecture, cet autre ennemi peut être un de ceux qu'elle touchait déjà.";
    BREAKTHROUGH_PENALTY = "assault.breakthrough-penalty", House,
        "second assault": "The second assault of a breakthrough has {bonuses.breakthrough=−1} to its rating.",
        "second assaut": "Le second assaut d'une percée se fait à {bonuses.breakthrough=−1} sur sa valeur.";
    FIRE_ROLL = "fire.roll", Inferred,
        "fire": "A d6 for each element; each at or under the rating is a hit, and one loss. The rating, after all modifiers, never counts above 5, on a d8 either.",
        "tir": "Un d6 par élément ; chaque dé qui ne dépasse pas la valeur de tir touche, et cause une perte. Tous modificateurs comptés, cette valeur plafonne à 5, même au d8.";
    BATTERY_TABLE = "fire.battery-table", Stated,
        "guns at this range": "A grand battery's rating at 1, 2, 3 and 4 UD: smoothbore 5, 3, 2 and out of range; rifled muzzle-loaders 4, 3, 2, 1; rifled breech-loaders 4, 3, 3, 2; quick-firing guns 4, 4, 4, 3.",
        "pièces à cette portée": "Valeur d'une grande batterie à 1, 2, 3 et 4 UD : pièces lisses 5, 3, 2, puis hors de portée ; rayées chargées par la bouche 4, 3, 2, 1 ; par la culasse 4, 3, 3, 2 ; à tir rapide 4, 4, 4, 3.";
    SMALL_ARMS = "fire.small-arms", House,
        "small arms at this range": "At the shortest range carbines are rated {small_arms.carbine.0.value=2}, muskets {small_arms.musket.0.value=3}, rifles {small_arms.rifle.0.value=3} and breech-loading rifles {small_arms.breech_loading_rifle.0.value=4}. The table `small_arms` of the settings gives the longer ranges. A unit with none cannot fire.",
        "armes portatives à cette portée": "À la plus courte portée, les mousquetons valent {small_arms.carbine.0.value=2}, les fusils lisses {small_arms.musket.0.value=3}, les fusils rayés {small_arms.rifle.0.value=3} et les fusils à culasse {small_arms.breech_loading_rifle.0.value=4}. La table `small_arms` des réglages donne les portées suivantes. Une unité qui n'en a pas ne tire pas.";
    UNTRAINED = "fire.untrained", Stated,
        "untrained": "Raw units marked untrained fire with d8s.",
        "sans entraînement": "Des novices déclarés sans entraînement tirent au d8.";
    FIRE_REAR = "fire.rear", Stated,
        "from the rear": "With Napoleonic formations, each hit from on or behind the target's front line is two losses.",
        "à revers": "En formations napoléoniennes, une touche venue de la ligne de front de la cible, ou de derrière elle, vaut deux pertes.";
    COVER = "fire.cover", House,
        "target in cover": "Whoever fires at a unit in cover, such as a wood or a town, has {bonuses.cover=−1} to its rating, or {bonuses.strong_cover=−2} for strong cover, such as works.",
        "cible à couvert": "Qui tire sur une unité à couvert, dans un bois ou un bourg par exemple, a {bonuses.cover=−1} à sa valeur de tir, ou {bonuses.strong_cover=−2} pour un couvert solide, tel un retranchement.";
    SIGHT = "fire.sight", House,
        "line of sight": "Between two hexes, fire is stopped by ground that blocks sight, by a second hex that screens, by a rise that is as high as both, and by a unit unless one of the two is higher than it. Where the line passes midway between two hexes, the clearer one counts.",
        "ligne de vue": "Entre deux cases, le tir est arrêté par un terrain qui masque, par une deuxième case qui fait écran, par un relief aussi haut que toutes deux, et par une unité qu'aucune des deux ne domine. Là où la ligne passe à mi-chemin de deux cases, la plus dégagée compte.";
}
