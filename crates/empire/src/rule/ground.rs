mitraille_core::catalogue! {
    pub(crate) GROUND of super::RULESET;

    GROUND_KINDS = "ground.kinds", House,
        "kinds of ground": "The table of ground gives each kind its effect on foot, horse and guns, on sight, on fire and on a shock. Slow ground counts double, save for skirmishers, and very slow ground triple. A slow line costs {table.crossing=1} UD, and a very slow one twice that. A road counts two thirds for columns, limbered guns and skirmishers. Nobody moves or charges over barred ground, and a unit that is driven into it is removed.",
        "genres de terrain": "La table des terrains donne l'effet de chacun sur les piétons, les cavaliers et les canons, sur la vue, le tir et le choc. Un terrain lent compte double, sauf pour des tirailleurs, et un terrain très lent triple. Une ligne lente coûte {table.crossing=1} UD, une ligne très lente le double. Une route compte pour deux tiers aux colonnes, aux canons attelés et aux tirailleurs. Nul ne marche ni ne charge à travers un terrain infranchissable, et une unité qui y est refoulée est retirée.";
    GROUND_HIGHER = "ground.higher", House,
        "higher ground": "In a shock, the unit whose centre is the higher adds {ground_factors.higher=1}.",
        "position dominante": "Au choc, l'unité dont le centre est le plus haut ajoute {ground_factors.higher=1}.";
    GROUND_OBSTACLE = "ground.obstacle", House,
        "obstacle": "A unit that is charged across an obstacle, such as a wall, a hedge, a stream, a ford or a bridge, or in the streets of a village, adds {ground_factors.obstacle=1}.",
        "obstacle": "Une unité chargée par-delà un obstacle, tel qu'un mur, une haie, un ruisseau, un gué ou un pont, ou dans les rues d'un village, ajoute {ground_factors.obstacle=1}.";
    GROUND_WORKS = "ground.works", House,
        "works": "A unit that is charged in or behind works adds {ground_factors.works=2}. Fire at it adds {ground_factors.fire_at_works=−1}, besides what its cover does.",
        "retranchements": "Une unité chargée dans ou derrière des retranchements ajoute {ground_factors.works=2}. Un tir sur elle ajoute {ground_factors.fire_at_works=−1}, en plus de l'effet de son couvert.";
    DEPLOYMENT_ZONE = "deployment.zone", House,
        "deployment": "Units that the scenario does not place are deployed before the first turn, wholly within {table.deployment_depth=8} UD of their own edge and ½ UD short of the middle of the table. The side with the initiative deploys first. A unit that has no room is lost.",
        "déploiement": "Les unités que le scénario ne place pas se déploient avant le premier tour, tout entières à {table.deployment_depth=8} UD au plus de leur bord et à ½ UD au moins du milieu de la table. Le camp qui a l'initiative commence. Une unité qui n'a pas de place est perdue.";
}
