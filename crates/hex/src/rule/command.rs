mitraille_core::catalogue! {
    pub(crate) COMMAND of super::RULESET;

    SEQUENCE = "activation.sequence", House,
        "turn sequence": "A turn opens with each side's command points and its leader's declaration, and ends when the bowl is empty. An activated unit moves, then may fire or assault once.",
        "déroulement du tour": "Un tour s'ouvre par les points de commandement et la déclaration du chef de chaque camp, et s'achève quand le bol est vide. Une unité activée se déplace, puis peut tirer ou donner l'assaut, une fois.";
    BOWL = "activation.bowl", Inferred,
        "the bowl": "Each unit puts a token of its side's colour in a bowl. Each token drawn lets that side try one unit not yet tried.",
        "le bol": "Le bol reçoit, pour chaque unité, un pion aux couleurs de son camp. Chaque pion sorti permet à ce camp d'essayer une unité qui ne l'a pas encore été.";
    TEST = "activation.test", Inferred,
        "reactivity": "A unit acts on a d6 at or under its reactivity. At 6 or more it always does.",
        "réactivité": "Une unité agit si son d6 ne dépasse pas sa réactivité. À 6 ou plus, elle agit à coup sûr.";
    COMMAND_POINTS = "activation.command-points", House,
        "command points": "A side has {command_points=3} command points a turn, and loses those that it does not spend. Each one spent before an activation roll helps it by {bonuses.command_point=1}.",
        "points de commandement": "Un camp a {command_points=3} points de commandement par tour, perdus s'il ne s'en sert pas. Chacun, dépensé avant un jet d'activation, l'améliore de {bonuses.command_point=1}.";
    GROUP = "activation.group", Stated,
        "grouped units": "Units next to the main one may be named to activate with it. Each takes a token of its colour from the bowl, and 1 from the main unit's reactivity.",
        "unités groupées": "Des voisines de l'unité principale peuvent être désignées pour s'activer avec elle. Chacune ôte un pion de sa couleur au bol, et 1 à la réactivité de la principale.";
    GROUP_LIMIT = "activation.group-limit", Stated,
        "size of a group": "Reactivity, with a leader's bonus but without command points, may not fall below 1.",
        "taille d'un groupe": "La réactivité, chef compris mais sans les points de commandement, ne peut pas tomber sous 1.";
    GROUP_RESULT = "activation.group-result", Stated,
        "one roll for all": "If the main unit fails, its whole group fails. If not, they act in the order that their player likes.",
        "un jet pour toutes": "L'échec de l'unité principale est celui de tout son groupe. Sinon, le joueur les fait agir dans l'ordre qui lui plaît.";
    ONE_LEADER = "leader.one", Stated,
        "renowned leader": "A side has at most one renowned leader, rated from 1 (competent) to 3 (exceptional).",
        "chef renommé": "Un camp n'a qu'un chef renommé, dont la valeur va de 1 (compétent) à 3 (exceptionnel).";
    ATTACHED = "leader.attached", Stated,
        "leader attached": "An attached leader stays with his unit all turn, and adds his rating to its reactivity. We read it that he is in its hex, and helps a group only if it is the main unit.",
        "chef attaché": "Un chef attaché accompagne son unité pendant tout le tour, et ajoute sa valeur à la réactivité de celle-ci. Selon notre lecture, il est dans sa case, et n'aide un groupe que si elle en est l'unité principale.";
    JOINING = "leader.joining", House,
        "joining a unit": "At the start of a turn a leader may be attached to a unit in his hex or next to it. He then shares its hex.",
        "rejoindre une unité": "En début de tour, un chef peut s'attacher à une unité de son hexagone ou d'un hexagone voisin. Il partage dès lors sa case.";
    SHARED_FATE = "leader.shared-fate", Stated,
        "shared fate": "An attached leader retreats with his unit, and dies if it is destroyed.",
        "sort commun": "Un chef attaché recule avec son unité, et meurt si elle est anéantie.";
    LEADER_RISK = "leader.risk", Stated,
        "risk to the leader": "For each element that his unit loses in an assault, he dies on a 6 on a d6. We read it that fire kills him only by destroying the unit.",
        "risque pour le chef": "Pour chaque élément que son unité perd dans un assaut, un 6 sur un d6 le tue. Selon notre lecture, le tir ne le tue qu'en anéantissant l'unité.";
    DETACHED = "leader.detached", Stated,
        "leader detached": "A detached leader moves up to 5 UD at any moment that his player picks, even while the enemy is deciding. We read it as once a turn.",
        "chef détaché": "Un chef détaché parcourt jusqu'à 5 UD quand son joueur le veut, même pendant une décision adverse. Selon notre lecture, une seule fois par tour.";
    LEADER_PATH = "leader.path", House,
        "leader's way": "A detached leader rides hex by hex. He passes friends and rivers freely, but no ground that is barred to all, and no hex that holds an enemy or is next to one.",
        "chemin du chef": "Un chef détaché avance de case en case. Amis et rivières ne le gênent pas, mais il ne traverse ni terrain interdit à tous, ni case occupée par l'ennemi ou voisine de lui.";
    CAPTURED = "leader.captured", Stated,
        "leader captured": "A detached leader is captured when an enemy unit is 1 UD from him.",
        "chef capturé": "Dès qu'une unité ennemie est à 1 UD d'un chef détaché, il est fait prisonnier.";
    LEADER_LOST = "leader.lost", Stated,
        "army demoralised": "Once its leader is killed or captured an army is demoralised, and has no command points for the rest of the game.",
        "armée démoralisée": "La mort ou la capture de son chef démoralise une armée : plus aucun point de commandement pour le reste de la partie.";
}
