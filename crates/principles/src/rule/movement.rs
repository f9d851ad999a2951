mitraille_core::catalogue! {
    pub(crate) MOVEMENT of super::RULESET;

    MOVE_RATES = "move.rates", House,
        "move rates": "Infantry has {table.infantry.0=10} cm in line, {table.infantry.1=15} in column, {table.infantry.2=20} in march column and {table.infantry.3=5} in square; cavalry {table.cavalry=25}; artillery {table.artillery.1=15} limbered and {table.artillery.0=2.5} deployed; guerrillas and alarmas {table.irregulars=15}; a base {table.bases.0=15} formed and {table.bases.1=20} in column. A lone piece may first wheel 45° for nothing. A turn takes half the move. Going back or sideways counts double.",
        "allures": "L'infanterie a {table.infantry.0=10} cm en ligne, {table.infantry.1=15} en colonne, {table.infantry.2=20} en colonne de marche et {table.infantry.3=5} en carré ; la cavalerie {table.cavalry=25} ; l'artillerie {table.artillery.1=15} attelée et {table.artillery.0=2,5} en batterie ; guérillas et alarmas {table.irregulars=15} ; une base {table.bases.0=15} formée et {table.bases.1=20} en colonne. Une pièce seule peut d'abord converser de 45° sans frais. Se retourner prend la moitié du mouvement. Reculer ou glisser compte double.";
    GROUND_KINDS = "ground.kinds", House,
        "the ground": "The table of ground gives each arm's pace, which is read under the middle of a piece. Slow going counts double, very slow triple, and quick two thirds, though not in a charge or a flight. A slow line takes {table.obstacle=2.5} cm, and a very slow one twice that. Barred ground is crossed only where a road, a bridge or a ford carries the move. Irregulars ignore what is only slow, and a base goes as the worst of the arms under it.",
        "le terrain": "La table des terrains donne l'allure de chaque arme, qui se lit sous le centre d'une pièce. Un terrain lent compte double, très lent triple, et roulant pour les deux tiers, sauf dans une charge ou une fuite. Une ligne lente prend {table.obstacle=2,5} cm, et une très lente le double. Un terrain infranchissable ne se passe que par une route, un pont ou un gué. Les irréguliers ignorent ce qui n'est que lent, et une base va comme la plus gênée des armes qu'elle couvre.";
    MOVE_FORMATIONS = "move.formations", House,
        "formations": "A unit or base may change formation once in a bound, before it moves, and a unit may do so off the table too. A column is 4.5 by 6 cm, a march column 3 by 6, and a square or a battery 4.5 by 4.5.",
        "formations": "Une unité ou une base peut changer de formation une fois par tour, avant de bouger, et une unité le peut aussi hors de la table. Une colonne fait 4,5 cm sur 6, une colonne de marche 3 sur 6, un carré ou une batterie 4,5 sur 4,5.";
    MOVE_FRONTAGE = "move.frontage", Stated,
        "frontage": "In line, a unit has a front of 9 cm.",
        "front": "En ligne, une unité a un front de 9 cm.";
    MOVE_ROOM = "move.room", House,
        "room to move": "A piece moves once in a bound, alone or in a group that meets corner to corner. It ends on the table, clear of the others, and comes no nearer than 1 cm to an enemy.",
        "place pour bouger": "Une pièce bouge une fois par tour, seule ou dans un groupe joint coin à coin. Elle finit sur la table, hors des autres, et n'approche pas un ennemi à moins de 1 cm.";
    MOVE_NARROW_GAP = "move.narrow-gap", Stated,
        "narrow gap": "1 more IP takes a unit or a base through an opening of 3 cm or more that is narrower than its front: a bridge, or the space between two units of either side.",
        "passage étroit": "1 PI de plus fait passer une unité ou une base par une ouverture d'au moins 3 cm plus étroite que son front : un pont, ou l'espace entre deux unités de n'importe quel camp.";
    MOVE_INTERPENETRATION = "move.interpenetration", Stated,
        "interpenetration": "With less than 3 cm, the price is 2 more IP, and the way must be through friends who are not in melee, or from or to a friendly base that is deployed.",
        "interpénétration": "À moins de 3 cm, il en coûte 2 PI de plus, et l'on ne traverse que des amis qui ne sont pas en mêlée, à moins de partir d'une base amie déployée ou d'y aller.";
    MOVE_THROUGH_BASES = "move.through-bases", House,
        "passing through a base": "A base in column neither goes through friends nor lets them through. A formed one does both.",
        "traverser une base": "Une base en colonne ne traverse pas d'amis et ne se laisse pas traverser. Une base formée fait l'un et l'autre.";
    MOVE_EDGE_DEPLOYMENT = "move.edge-deployment", Stated,
        "deploying at the edge": "A base at the table's edge may hang over it to deploy. Its units are revealed on the part that is on the table, deeper if they must be, within the usual depth.",
        "déploiement en bord de table": "Une base en bord de table peut en déborder pour se déployer. Ses unités sont dévoilées sur la partie qui est sur la table, plus en profondeur s'il le faut, dans la limite habituelle.";
    MOVE_OFF_TABLE = "move.off-table", Stated,
        "off the table": "A unit that has left the table is 20 cm from the point where it did. It marches back over that distance, for 1 IP a move.",
        "hors de la table": "Une unité sortie de la table est à 20 cm de son point de sortie. Elle revient en parcourant cette distance, pour 1 PI par mouvement.";
    MOVE_FALL_BACK = "move.fall-back", Stated,
        "falling back": "A unit can give ground if it still counts as obeying: in its command radius, and with an enemy in charge range for cavalry, or for infantry under Engage with skirmishers that have fired and still have the enemy in range. As we read it, it must end at least 2 cm further from that enemy.",
        "recul": "Une unité peut céder du terrain si elle obéit encore : dans son rayon de commandement, et avec un ennemi à portée de charge pour la cavalerie, ou, pour l'infanterie sous Engager, avec des tirailleurs qui ont tiré et gardent l'ennemi à portée. Selon notre lecture, elle doit s'éloigner de cet ennemi d'au moins 2 cm.";
    MOVE_DISENGAGE = "move.disengage", Stated,
        "breaking off": "A unit leaves a melee by evading a whole move away, and only if it is faster than every enemy that it touches.",
        "rompre le combat": "Une unité quitte une mêlée en s'esquivant d'un mouvement entier, et seulement si elle est plus rapide que chacun des ennemis qu'elle touche.";
    SQUARE_DIVISIONAL = "square.divisional", Stated,
        "divisional square": "At least three units of regular infantry in line, with any deployed regular artillery, form one when each has a member on both its flanks. They can move together.",
        "carré de division": "Au moins trois unités d'infanterie régulière en ligne, avec ou sans artillerie régulière en batterie, en forment un quand chacune a un membre sur ses deux flancs. Elles peuvent bouger ensemble.";
    SQUARE_DIVISIONAL_MOVE = "square.divisional-move", Stated,
        "a divisional square's move, or a line's after fire": "A divisional square goes 10 cm, and only 2.5 cm once any of its faces has fired. That is the pace of its slowest, from which we infer that any line that has fired goes 2.5 cm, even to charge or in a new formation.",
        "mouvement d'un carré de division, ou d'une ligne qui a tiré": "Un carré de division parcourt 10 cm, et seulement 2,5 cm dès qu'une de ses faces a tiré. C'est l'allure du plus lent, d'où nous déduisons que toute ligne qui a tiré parcourt 2,5 cm, même pour charger ou dans une autre formation.";
}
