mitraille_core::catalogue! {
    pub(crate) GROUND of super::RULESET;

    KINDS = "ground.kinds", House,
        "kind of ground": "The table `ground` of the settings says what each kind of ground does to each arm's moves, to sight, to fire and to assaults. Very slow going costs twice as much as slow. A unit never enters or assaults ground that is barred to its arm, unless a road carries it there.",
        "nature du terrain": "La table `ground` des réglages dit ce que chaque terrain fait aux déplacements de chaque arme, à la vue, au tir et à l'assaut. Un terrain très lent coûte le double d'un terrain lent. Une unité n'entre pas sur un terrain interdit à son arme, et n'y donne pas l'assaut, à moins qu'une route ne l'y mène.";
    STRONGPOINT = "assault.strongpoint", House,
        "strong position": "Infantry or guns add {bonuses.defensible=1} to their rating when assaulted on defensible ground, such as a wood, a village or a wall, and {bonuses.fortified=2} on fortified ground, such as works.",
        "position forte": "Assaillis sur un terrain défendable, tel un bois, un village ou un mur, fantassins et canonniers ajoutent {bonuses.defensible=1} à leur valeur, et {bonuses.fortified=2} sur un terrain fortifié, tel un retranchement.";
    BAD_GOING = "assault.bad-going", House,
        "bad going": "Infantry or guns that fight from soft ground, such as a marsh, or assault over it or into it, have {bonuses.soft_ground=−1} to their rating. Cavalry has {bonuses.hindered_cavalry=−2} in the same way for any ground that is not firm.",
        "mauvais terrain": "Fantassins et canonniers qui se battent depuis un terrain mou, tel un marais, ou dont l'assaut le traverse ou y aboutit, ont {bonuses.soft_ground=−1} à leur valeur. La cavalerie a de même {bonuses.hindered_cavalry=−2} pour tout terrain qui n'est pas ferme.";
    HIGHER_GROUND = "assault.higher-ground", House,
        "higher ground": "In an assault, the unit that stands higher than the other adds {bonuses.higher_ground=1} to its rating.",
        "position dominante": "Dans un assaut, l'unité placée plus haut que l'autre ajoute {bonuses.higher_ground=1} à sa valeur.";
    ACROSS_RIVER = "assault.river", House,
        "behind a river": "An assault on the far bank passes over the ground of the river, the bridge or the ford. Unless it counter-charges, the defender adds {bonuses.defensible=1} to its rating if that is defensible, and {bonuses.fortified=2} if it is fortified, besides what its own hex gives.",
        "derrière une rivière": "Un assaut contre l'autre rive traverse le terrain de la rivière, du pont ou du gué. Sauf contre-charge, le défenseur ajoute {bonuses.defensible=1} à sa valeur si ce terrain est défendable, et {bonuses.fortified=2} s'il est fortifié, en plus de ce que lui vaut sa case.";
}
