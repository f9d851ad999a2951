//! The catalogue. The game is our own invention, so every rule is a house rule.

mitraille::catalogue! {
    pub(crate) DUEL of "duel";

    SEQUENCE = "duel.sequence", House,
        "sequence": "In each turn one duellist and then the other advances, aims or fires.",
        "séquence": "À chaque tour, un duelliste puis l'autre avance, vise ou tire.";
    ADVANCE = "duel.advance", House,
        "advance": "A duellist advances 2 paces, but never to less than 4 from the other.",
        "avance": "Un duelliste avance de 2 pas, mais jamais à moins de 4 pas de l'autre.";
    HONOUR = "duel.honour", House,
        "honour": "A second wound loses the duel. At the turn limit it is drawn.",
        "honneur": "Une seconde blessure fait perdre le duel. À la limite de tours, il est nul.";
}

mitraille::catalogue! {
    pub(crate) SHOOTING of "duel";

    RANGE = "shot.range", House,
        "range": "A pistol reaches 15 paces.",
        "portée": "Un pistolet porte à 15 pas.";
    CLOSE = "shot.close", House,
        "close range": "+1 at 10 paces or less.",
        "courte portée": "+1 à 10 pas ou moins.";
    AIM = "shot.aim", House,
        "aim": "+2 if the duellist's last action was to aim.",
        "visée": "+2 si la dernière action du duelliste a été de viser.";
    SHAKEN = "shot.shaken", House,
        "a shaking hand": "A wounded duellist gains nothing by aiming.",
        "main tremblante": "Un duelliste blessé ne gagne rien à viser.";
    ROLL = "shot.roll", House,
        "shot": "A d6 and its modifiers wound on 6 or more.",
        "tir": "Un d6 et ses modificateurs blessent sur 6 ou plus.";
}
