//! The catalogue. The game is our own invention, so every rule is a house rule.

mitraille::author::catalogue! {
    pub(crate) ALL of "picket";

    SEQUENCE = "turn.sequence", House,
        "sequence": "The sides take turns. Each unit may move, fire or charge, once.",
        "séquence": "Les camps alternent. Chaque unité peut bouger, tirer ou charger, une fois.";
    VICTORY = "turn.victory", House,
        "victory": "A side that has lost half its strength is beaten. At the turn limit the smaller share of losses wins.",
        "victoire": "Un camp qui a perdu la moitié de sa force est battu. À la limite de tours, la moindre part de pertes gagne.";
    PACE = "move.pace", House,
        "pace": "Foot moves 10 cm, and horse 20. Woods count double, and a turn on the spot takes 5 cm.",
        "allure": "Les piétons font 10 cm, et les cavaliers 20. Les bois comptent double, et pivoter sur place prend 5 cm.";
    ROOM = "move.room", House,
        "room": "A unit keeps to the table and out of water, passes through nobody, and ends 1 cm or more from the enemy.",
        "place": "Une unité reste sur la table et hors de l'eau, ne traverse personne, et finit à 1 cm au moins de l'ennemi.";
    AMBUSH = "move.ambush", House,
        "ambush": "Foot may start hidden in a wood. It shows itself at will, or when an enemy comes within 3 cm, who stops.",
        "embuscade": "Des piétons peuvent commencer cachés dans un bois. Ils se montrent à leur gré, ou dès qu'un ennemi, qui s'arrête, arrive à 3 cm.";
    SIGHT = "fire.sight", House,
        "sight": "Foot fires within 45° of its front, through no unit and 5 cm of wood at most.",
        "vue": "Les piétons tirent à 45° au plus de leur front, à travers aucune unité et 5 cm de bois au plus.";
    RANGE = "fire.range", House,
        "range": "Muskets reach 20 cm.",
        "portée": "Les fusils portent à 20 cm.";
    HIT = "fire.hit", House,
        "hit": "A d6 for each point of strength takes a point from the target on {hits_on=5} or more.",
        "touche": "Un d6 par point de force en ôte un à la cible sur {hits_on=5} ou plus.";
    COVER = "fire.cover", House,
        "cover": "A target in a wood needs 1 more.",
        "couvert": "Une cible dans un bois demande 1 de plus.";
    CHARGE = "charge.clash", House,
        "charge": "A charge goes straight ahead. Each side adds a d6 to its strength, and the lower loses 2.",
        "charge": "Une charge va droit devant. Chaque camp ajoute un d6 à sa force, et le plus bas perd 2.";
    HORSE = "charge.horse", House,
        "horse": "Horse that charges adds 2, unless the target is in cover.",
        "cavaliers": "Des cavaliers qui chargent ajoutent 2, sauf si la cible est à couvert.";
    MORALE = "morale.test", House,
        "morale": "After a loss, a unit leaves the field unless a d6 is at most its strength plus 2.",
        "moral": "Après une perte, une unité quitte le terrain, sauf si un d6 ne dépasse pas sa force plus 2.";
}
