mitraille_core::catalogue! {
    pub(crate) MOVEMENT of super::RULESET;

    MOVE_RATES = "move.rates", House,
        "move rates": "Infantry has 10 cm in line, 15 in column, 20 in march column and 5 in square; cavalry 25; artillery 15 limbered and 2.5 deployed; guerrillas and alarmas 15; a base 15 formed and 20 in column. A lone piece may first wheel 45° for nothing. A turn takes half the move. Going back or sideways counts double, as do woods, villages and rough ground for regulars.",
        "allures": "L'infanterie a 10 cm en ligne, 15 en colonne, 20 en colonne de marche et 5 en carré ; la cavalerie 25 ; l'artillerie 15 attelée et 2,5 en batterie ; guérillas et alarmas 15 ; une base 15 formée et 20 en colonne. Une pièce seule peut d'abord converser de 45° sans frais. Se retourner prend la moitié du mouvement. Reculer ou glisser compte double, de même que bois, villages et terrain accidenté pour des réguliers.";
    MOVE_FORMATIONS = "move.formations", House,
        "formations": "A unit or base may change formation once in a bound, before it moves. A column is 4.5 by 6 cm, a march column 3 by 6, and a square or a battery 4.5 by 4.5.",
        "formations": "Une unité ou une base peut changer de formation une fois par tour, avant de bouger. Une colonne fait 4,5 cm sur 6, une colonne de marche 3 sur 6, un carré ou une batterie 4,5 sur 4,5.";
    MOVE_FRONTAGE = "move.frontage", Stated,
        "frontage": "In line, a unit has a front of 9 cm.",
        "front": "En ligne, une unité a un front de 9 cm.";
    MOVE_ROOM = "move.room", House,
        "room to move": "A piece moves once in a bound, alone or in a group that meets corner to corner. It ends on the table, clear of the others, and comes no nearer than 1 cm to an enemy. It crosses a river only by a bridge.",
        "place pour bouger": "Une pièce bouge une fois par tour, seule ou dans un groupe joint coin à coin. Elle finit sur la table, hors des autres, et n'approche pas un ennemi à moins de 1 cm. Elle ne passe une rivière que par un pont.";
    MOVE_NARROW_GAP = "move.narrow-gap", Stated,
        "narrow gap": "1 more IP takes a unit or a base through an opening of 3 cm or more that is narrower than its front: a bridge, or the space between two units of either side.",
        "passage étroit": "1 PI de plus fait passer une unité ou une base par une ouverture d'au moins 3 cm plus étroite que son front : un pont, ou l'espace entre deux unités de n'importe quel camp.";
    MOVE_INTERPENETRATION = "move.interpenetration", Stated,
        "interpenetration": "With less than 3 cm, the price is 2 more IP, and the way must be through friends who are not in melee. A base takes part only if it is formed.",
        "interpénétration": "À moins de 3 cm, il en coûte 2 PI de plus, et l'on ne traverse que des amis qui ne sont pas en mêlée. Une base n'y prend part que si elle est formée.";
    MOVE_EDGE_DEPLOYMENT = "move.edge-deployment", Stated,
        "deploying at the edge": "A base at the table's edge may hang over it to deploy. Its units are revealed on the part that is on the table, deeper if they must be, within the usual depth.",
        "déploiement en bord de table": "Une base en bord de table peut en déborder pour se déployer. Ses unités sont dévoilées sur la partie qui est sur la table, plus en profondeur s'il le faut, dans la limite habituelle.";
    MOVE_OFF_TABLE = "move.off-table", Stated,
        "off the table": "A unit that has left the table is 20 cm from the point where it did. It marches back over that distance, for 1 IP a move.",
        "hors de la table": "Une unité sortie de la table est à 20 cm de son point de sortie. Elle revient en parcourant cette distance, pour 1 PI par mouvement.";
    MOVE_FALL_BACK = "move.fall-back", Stated,
        "falling back": "A unit can give ground if it still counts as obeying: in its command radius, and with an enemy in charge range for cavalry, or in range of its skirmishers for infantry under Engage.",
        "recul": "Une unité peut céder du terrain si elle obéit encore : dans son rayon de commandement, et avec un ennemi à portée de charge pour la cavalerie, ou à portée de ses tirailleurs pour l'infanterie sous Engager.";
    MOVE_DISENGAGE = "move.disengage", Stated,
        "breaking off": "A unit leaves a melee by evading a whole move away, and only if it is faster than every enemy that it touches.",
        "rompre le combat": "Une unité quitte une mêlée en s'esquivant d'un mouvement entier, et seulement si elle est plus rapide que chacun des ennemis qu'elle touche.";
    SQUARE_DIVISIONAL = "square.divisional", Stated,
        "divisional square": "At least three units of regular infantry in line, with any deployed regular artillery, form one when each has a member on both its flanks. They can move together.",
        "carré de division": "Au moins trois unités d'infanterie régulière en ligne, avec ou sans artillerie régulière en batterie, en forment un quand chacune a un membre sur ses deux flancs. Elles peuvent bouger ensemble.";
    SQUARE_DIVISIONAL_MOVE = "square.divisional-move", Stated,
        "a divisional square's move": "It goes 10 cm, and only 2.5 cm once any of its faces has fired.",
        "mouvement d'un carré de division": "Il parcourt 10 cm, et seulement 2,5 cm dès qu'une de ses faces a tiré.";
}
