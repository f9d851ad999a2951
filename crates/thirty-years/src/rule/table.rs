mitraille_core::catalogue! {
    pub(crate) TABLE of super::RULESET;

    TURN_SEQUENCE = "turn.sequence", House,
        "turn sequence": "The players alternate. In his turn a player activates each corps and moves it; then both sides shoot; then every melee is fought; then come routs and pursuit.",
        "déroulement du tour": "Les joueurs alternent. À son tour, un joueur active et déplace chaque corps, puis les deux camps tirent ; toutes les mêlées sont ensuite résolues, puis viennent déroutes et poursuites.";
    DEPLOYMENT = "turn.deployment", House,
        "deployment": "Bases are 1 UD square. Squadrons that the scenario does not place are deployed within {table.deployment_depth=5} UD of their own edge, one side after the other.",
        "déploiement": "Les socles sont des carrés de 1 UD. Les escadrons que le scénario ne place pas se déploient à {table.deployment_depth=5} UD au plus de leur bord, un camp après l'autre.";
    AMBUSH = "turn.ambush", House,
        "ambush": "A squadron may start hidden in ground that hinders sight, such as a wood or a village. It appears when its player likes, as its corps moves, or when an enemy comes within 1 UD; that enemy stops there, however it is moving. It takes room, but appears and stands aside for a friend's charge, evasion or pursuit.",
        "embuscade": "Un escadron peut commencer caché dans un terrain qui gêne la vue, tel un bois ou un village. Il paraît quand son joueur le veut, pendant les ordres de son corps, ou quand un ennemi arrive à 1 UD ; celui-ci s'arrête là, quel que soit son mouvement. Il occupe sa place, mais paraît et s'écarte devant la charge, l'esquive ou la poursuite d'un ami.";
    ARRIVAL = "turn.flank-march", House,
        "arrival of a flank march": "A corps on a flank march rolls a d6 when it activates, and arrives on {table.arrives_on=5} or more. It is placed within 3 UD of that side edge, and over 1 UD from the enemy.",
        "arrivée d'une marche de flanc": "Un corps en marche de flanc lance un d6 à son activation, et arrive sur {table.arrives_on=5} ou plus. Il se place à 3 UD au plus de ce bord, et à plus de 1 UD de l'ennemi.";
    CAMP = "turn.camp", House,
        "the camp": "A camp is sacked by the first enemy to charge it, and then counts {table.camp_points=4} points against its army.",
        "le camp": "Un camp est pillé par le premier ennemi qui le charge ; il compte alors {table.camp_points=4} points contre son armée.";
    ARMY_MORALE = "army.morale", Stated,
        "army morale": "An army's morale is counted in units.",
        "moral de l'armée": "Le moral d'une armée se compte en unités.";
    DEFEAT = "army.defeat", House,
        "defeat": "A routed unit counts {table.routed_points=2} points and a disordered one {table.disordered_points=1}. After either player's turn, an army breaks if its points reach its number of units. At the turn limit, the smaller share wins, unless the scenario says who does.",
        "défaite": "Une unité en déroute compte {table.routed_points=2} points, une unité en désordre {table.disordered_points=1}. Après le tour de chaque joueur, une armée rompt si ses points atteignent son nombre d'unités. À la limite de tours, la plus petite part l'emporte, à moins que le scénario n'en décide.";
    COMMAND_RANGE = "command.range", Stated,
        "out of command range": "A general's value and range: ordinary +0 and 4 UD; competent +1 and 6; brilliant +2 and 8; strategist +3 and 8.",
        "hors de portée de commandement": "Valeur et portée d'un général : ordinaire +0 et 4 UD ; compétent +1 et 6 ; brillant +2 et 8 ; stratège +3 et 8.";
    COMMAND_POINTS = "command.points", House,
        "command points": "A corps has half of a d6 plus its general's value, rounded up, plus {table.command_bonus=1}. An order costs 1 more out of his range, or if he is dead.",
        "points de commandement": "Un corps dispose de la moitié, arrondie au-dessus, d'un d6 augmenté de la valeur du général, plus {table.command_bonus=1}. Un ordre coûte 1 de plus hors de sa portée, ou s'il est mort.";
    GENERAL_POST = "command.general", House,
        "the general's place": "A general rides with a unit of his corps. Once a turn, out of melee, he may ride straight to another within his range, through no enemy and over no ground that is barred to horse. If his unit routs and he lives, or marches off, he rides to the nearest in sight that he can so reach, or failing that slips through to the nearest; a die settles a tie. With none in sight, he joins one that is in ambush or yet to come.",
        "place du général": "Un général accompagne une unité de son corps. Une fois par tour, hors mêlée, il peut en rejoindre une autre à sa portée, en ligne droite et sans traverser ni ennemi ni terrain interdit aux cavaliers. S'il survit à la déroute de la sienne, ou si elle sort de la table, il gagne la plus proche en vue qu'il peut atteindre ainsi, ou à défaut se faufile vers la plus proche ; un dé départage. Si aucune n'est en vue, il en rejoint une qui est embusquée ou encore à venir.";
    STAYING_OUT = "command.staying-out", Inferred,
        "a general who stays out": "A general need not fight with his unit: he then adds nothing, and runs no risk. His player may change that choice at any time, once in each player's turn, and it stands until he does.",
        "général en retrait": "Un général n'est pas tenu de se battre avec son unité : il n'apporte alors rien, et ne risque rien. Son joueur peut changer ce choix à tout moment, une fois par tour de joueur ; il vaut jusque-là.";
    RALLY = "command.rally", House,
        "rallying": "As its only order, a unit out of melee may roll a d6 to regain 1 cohesion: on {table.rally_on=4} or more, and 1 more is needed with an enemy within {table.near_enemy=4} UD.",
        "ralliement": "Pour seul ordre du tour, une unité hors mêlée peut lancer un d6 et regagner 1 point de cohésion : sur {table.rally_on=4} ou plus, et il faut 1 de plus si un ennemi est à {table.near_enemy=4} UD ou moins.";
    GROUP_SHAPE = "group.shape", Stated,
        "shape of a group": "A group's units face the same way, and are linked side to side with front corners meeting, or front edge to rear edge with corners meeting.",
        "forme d'un groupe": "Les unités d'un groupe regardent du même côté. Elles se tiennent flanc à flanc, coins avant joints, ou l'une derrière l'autre, coins joints.";
    GROUP_FRONTAGE = "group.frontage", Inferred,
        "width of a group": "A group is at most 6 units wide.",
        "largeur d'un groupe": "Un groupe ne dépasse pas 6 unités de large.";
    GROUP_MIXED = "group.mixed", Stated,
        "mixed groups": "Foot and mounted may share a group, but elephants may not share one with other mounted.",
        "groupes mixtes": "Piétons et montés peuvent faire groupe ensemble, mais pas des éléphants avec d'autres montés.";
    SQUADRON_DEPLOYMENT = "squadron.deployment", Stated,
        "deploying a squadron": "A squadron deploys as a group, alone or within a larger one, in ambush too.",
        "déploiement d'un escadron": "Un escadron se déploie en un seul groupe, isolé ou au sein d'un plus grand, y compris en embuscade.";
    SQUADRON_RELEASE = "squadron.release", Stated,
        "squadrons stay together": "A squadron stays together until both players have played the first turn; then its units are free.",
        "escadrons soudés": "Un escadron ne se sépare pas avant que les deux joueurs aient joué le premier tour ; ses unités sont libres ensuite.";
    SQUADRON_FLANK_MARCH = "squadron.flank-march", Stated,
        "squadrons of a flank march": "A flank march is placed, its squadrons as groups, in the turn after its arrival is rolled. They are free at the end of that turn.",
        "escadrons d'une marche de flanc": "Une marche de flanc se place, chaque escadron en groupe, le tour qui suit son jet d'arrivée. Ses escadrons sont libres à la fin de ce tour-là.";
    DEEP_ROUT = "deep.rout", Stated,
        "deep formation": "When a unit of a deep formation routs by losing all its cohesion, a unit of the formation in edge contact behind it loses none.",
        "formation profonde": "Dans une formation profonde, la déroute d'une unité à bout de cohésion ne coûte rien à celle de la formation qui est collée derrière elle.";
    DEEP_LOST = "deep.lost", Stated,
        "deep formation lost": "A deep formation is lost for good from the start of the turn after its front pikemen are destroyed.",
        "formation profonde perdue": "Une formation profonde cesse pour de bon au début du tour qui suit la perte de ses piquiers de tête.";
    ROUT_BEHIND = "rout.behind", Inferred,
        "a rout in front": "A friend directly behind a routing unit drops 1 cohesion. We read it as any friend less than 1 UD straight behind.",
        "déroute devant soi": "Un ami placé juste derrière une unité en déroute perd 1 point de cohésion. Selon notre lecture, c'est tout ami à moins de 1 UD droit derrière.";
    PURSUIT = "rout.pursuit", House,
        "pursuit": "A unit that routs its opponent in melee may advance {table.pursuit=1} UD, and must if it is impetuous. Wagons and guns never do. Meeting an enemy squarely is a charge that cannot be evaded; it stops short of one that is in melee, or that it may not charge.",
        "poursuite": "Une unité qui met son adversaire en déroute en mêlée peut avancer de {table.pursuit=1} UD, et le doit si elle est impétueuse. Chariots et canons ne poursuivent jamais. Heurter d'aplomb un ennemi vaut une charge, sans esquive possible ; elle s'arrête avant celui qui est en mêlée, ou qu'elle n'a pas le droit de charger.";
    ALLOWANCE = "move.allowance", Stated,
        "allowance": "Moves in open, rough and difficult going: LI 3, 3, 3; LMI and MI 3, 3, 2; HI 2, 2, 1; LH 5, 4, 2; Cv 4, 3, 1; Cu 3, 2, 1; elephants 3, 3, 1; wagons 2, 1, barred; light guns 2, 2, 1; medium 1, 1, 0. Heavy guns never move.",
        "capacité de mouvement": "En terrain clair, accidenté et difficile : LI 3, 3, 3 ; LMI et MI 3, 3, 2 ; HI 2, 2, 1 ; LH 5, 4, 2 ; Cv 4, 3, 1 ; Cu 3, 2, 1 ; éléphants 3, 3, 1 ; chariots 2, 1, interdit ; canons légers 2, 2, 1 ; moyens 1, 1, 0. Les lourds ne bougent pas.";
    CHARIOTS = "move.chariots", House,
        "chariots' move": "Scythed chariots move as cuirassiers.",
        "mouvement des chars": "Les chars à faux se déplacent comme des cuirassiers.";
    CUIRASSIERS = "move.cuirassiers", Stated,
        "cuirassiers": "Cuirassiers extend a line by 2 bases, and their third move is a difficult manoeuvre.",
        "cuirassiers": "Des cuirassiers n'élargissent leur ligne que de 2 socles, et leur troisième mouvement est une manœuvre difficile.";
    PIKES = "move.pikes", Stated,
        "pikemen manoeuvre": "Pikemen are not unmanoeuvrable.",
        "manœuvre des piquiers": "Les piquiers ne comptent pas parmi les troupes peu manœuvrières.";
    IMPETUOUS = "move.impetuous", Stated,
        "impetuous": "An impetuous unit is unmanoeuvrable, and may charge without orders.",
        "impétueux": "Une unité impétueuse est peu manœuvrière, et peut charger sans en avoir reçu l'ordre.";
    GROUP_MOVE = "move.group", Stated,
        "a move": "A unit or a whole group moves for 1 command point; that buys, for example, an advance of 1 UD with a quarter turn.",
        "un mouvement": "Il faut 1 point de commandement pour déplacer une unité ou tout un groupe : de quoi, par exemple, avancer de 1 UD et faire un quart de tour.";
    MANOEUVRES = "move.manoeuvres", House,
        "manoeuvres": "A move is up to four parts, within the allowance for the worst going that it touches: an advance; a wheel of up to 90°, measured at the outer corner; one slide, or a step back, of up to 1 UD; a quarter or half turn, for 1 UD. Extending or contracting, by a base for each UD of allowance, is a whole move.",
        "manœuvres": "Un mouvement a quatre parties au plus, dans la capacité du pire terrain touché : avance ; conversion jusqu'à 90°, mesurée au coin extérieur ; un glissement ou un recul jusqu'à 1 UD ; quart de tour ou demi-tour, pour 1 UD. S'étendre ou se resserrer, d'un socle par UD de capacité, prend tout le mouvement.";
    DIFFICULT = "move.difficult", House,
        "difficult manoeuvre": "Levy, wagons, medium guns, elephants and chariots are unmanoeuvrable. For such troops a turn, a step back, a change of width or a third move costs 1 more command point.",
        "manœuvre difficile": "Levées, chariots, canons moyens, éléphants et chars sont peu manœuvriers. Pour de telles troupes, un quart de tour ou demi-tour, un recul, un changement de largeur ou un troisième mouvement coûte 1 point de plus.";
    FURTHER_MOVES = "move.further", House,
        "second and third moves": "A unit may move up to three times in a turn, if its second and third moves begin and end over {table.near_enemy=4} UD from the enemy. A unit in melee does not move.",
        "deuxième et troisième mouvements": "Une unité peut bouger trois fois dans un tour, si ses deuxième et troisième mouvements commencent et finissent à plus de {table.near_enemy=4} UD de l'ennemi. Une unité en mêlée ne bouge pas.";
    ROOM = "move.room", House,
        "room to move": "Units stay on the table, and pass through nobody, except that light infantry and its friends pass through each other. Only a charge brings a front into contact.",
        "place pour bouger": "Les unités restent sur la table et ne traversent personne, sauf l'infanterie légère et ses amis entre eux. Seule une charge amène un front au contact.";
    ZONE_OF_CONTROL = "move.zone-of-control", House,
        "zone of control": "The {table.zone_of_control=1} UD in front of a unit that is out of melee is its zone of control. An enemy in it may only advance, step back, charge, or begin its move with a turn. An advance or a charge goes through the zone only toward its owner, into him or within 45° of head-on, or out of it within 45° of straight away: any other stops at its edge. Of several zones that it starts in, a unit need heed only one.",
        "zone de contrôle": "La bande de {table.zone_of_control=1} UD devant une unité hors mêlée est sa zone de contrôle. Un ennemi qui s'y trouve ne peut qu'avancer, reculer, charger, ou commencer son mouvement par un quart de tour ou un demi-tour. Une avance ou une charge n'y passe que vers son détenteur, sur lui ou à 45° au plus du face-à-face, ou pour en sortir à 45° au plus de la fuite droite : toute autre s'arrête à son bord. De plusieurs zones où elle commence, une unité n'a à en respecter qu'une.";
    CONFORMING = "charge.conforming", House,
        "charging and conforming": "A charge is a first move: a wheel of up to 45°, then straight ahead to an enemy. The base that strikes then lines up on that enemy's front if it began ahead of it, or else on its flank or rear. It needs room to, and must end within its allowance and half a UD of its start. Its group follows if every base can do as much; if not, the rest stay behind, and give it the room. Of several enemies met at once, it takes the one that shifts it least, or else toward the middle of the table.",
        "charge et alignement": "Une charge est un premier mouvement : une conversion jusqu'à 45°, puis tout droit jusqu'à un ennemi. Le socle qui heurte s'aligne alors sur le front de celui-ci s'il est parti de devant, sinon sur son flanc ou son dos. Il lui en faut la place, et il doit finir à sa capacité plus un demi-UD au plus de son départ. Son groupe suit si chaque socle peut en faire autant ; sinon les autres restent en arrière, et lui cèdent la place. Entre plusieurs ennemis atteints ensemble, il prend celui qui le décale le moins, ou sinon vers le milieu de la table.";
    OVERLAP_FLANK = "charge.overlap-flank", Inferred,
        "from overlap to flank": "A unit in overlap may swing onto the flank of the enemy that its friend is fighting. We count it as a charge: it comes level with him and makes a quarter turn, within its allowance, and not from another's zone of control.",
        "du débord au flanc": "Une unité en débord peut se rabattre sur le flanc de l'ennemi que combat son ami. Nous y voyons une charge : elle vient à sa hauteur et fait un quart de tour, dans sa capacité, et pas depuis la zone de contrôle d'un autre.";
    UNCONTROLLED = "charge.uncontrolled", House,
        "uncontrolled charge": "An impetuous unit that could charge straight ahead must, alone and at no cost, unless it has been given another order or is restrained for 1 command point.",
        "charge incontrôlée": "Une unité impétueuse qui peut charger droit devant elle le fait, seule et gratuitement, à moins d'avoir reçu un autre ordre ou d'être retenue pour 1 point de commandement.";
    EVADING = "charge.evading", House,
        "evading": "Light troops that are charged, and were out of melee, may turn their backs on the charger and run a full move, through friends, if they have room for 1 UD of it. The charger stops where it reached them.",
        "esquive": "Des troupes légères chargées, qui n'étaient pas en mêlée, peuvent tourner le dos à l'assaillant et fuir d'un plein mouvement, à travers leurs amis, si elles ont au moins 1 UD de champ. L'assaillant s'arrête là où il les a atteintes.";
    WAGONS_AND_GUNS = "charge.wagons-and-guns", Stated,
        "wagons and guns": "Wagons and guns never move into contact, or into support.",
        "chariots et canons": "Chariots et canons ne se portent jamais au contact, ni en soutien.";
    LIGHT_HORSE = "charge.light-horse", Stated,
        "light horse's targets": "Light horse charges only artillery, light troops, a flank or rear, or an enemy in disorder.",
        "cibles de la cavalerie légère": "La cavalerie légère ne charge que de l'artillerie, des troupes légères, un flanc ou un dos, ou un ennemi en désordre.";
    LIGHT_INFANTRY = "charge.light-infantry", Stated,
        "light infantry's targets": "Light infantry charges only light infantry, artillery, elephants, the camp, or an enemy in rough or difficult going that is penalised there, is taken in flank or rear, or is in disorder.",
        "cibles de l'infanterie légère": "L'infanterie légère ne charge que ses semblables, l'artillerie, les éléphants, le camp, ou un ennemi en mauvais terrain qui y est pénalisé, pris de flanc ou de dos, ou en désordre.";
    SHOOTERS = "charge.shooters", Stated,
        "shooters against mounted": "Light-medium infantry, and medium infantry with a missile weapon, may not charge mounted that they could shoot.",
        "tireurs contre des montés": "Les LMI, et les MI dotés d'une arme de jet, n'ont pas le droit de charger des montés qu'ils pourraient prendre pour cible.";
    SUPPORTING_ARM = "table.combined-arms", Stated,
        "the supporting arm": "Combined arms needs pikemen, or Cv or Cu with firearms, lined up front corner to front corner, with no part of their base in rough or difficult going. They may be in melee themselves, and may serve a shooter on each side.",
        "l'arme d'appui": "Le soutien interarmes vient de piquiers, ou de Cv ou Cu à armes à feu, alignés coin avant à coin avant, dont le socle est tout entier hors du mauvais terrain. Ils peuvent être eux-mêmes en mêlée, et servir un tireur de chaque côté.";
    SECOND_ATTACK = "table.second-attack", Stated,
        "a second attack": "A unit already in melee that is hit in flank or rear drops 1 cohesion at once, unless by light troops.",
        "seconde attaque": "Déjà en mêlée, une unité heurtée de flanc ou de dos perd aussitôt 1 point de cohésion, sauf si c'est par des troupes légères.";
    ENGAGEMENT = "table.melee", House,
        "who fights": "A unit rolls against the enemy on its front; if there is none, or that enemy rolls against another, against one that attacks it. Of several, the player in play picks. A friend overlaps, one a side, if it is out of melee, parallel, to one side, and touches that enemy. Wagons and guns never overlap.",
        "qui se bat": "Une unité combat l'ennemi sur son front ; s'il n'y en a pas, ou s'il en combat une autre, un ennemi qui l'attaque. S'il y en a plusieurs, le joueur actif choisit. Un ami déborde, un par côté, s'il est hors mêlée, parallèle, sur le côté, et touche cet ennemi. Chariots et canons ne débordent jamais.";
    GROUND = "table.ground", House,
        "the ground": "A unit fights on the worst ground under its base, except a hollow that a road, a bridge or a ford carries it over. It is higher if the level under its centre, or of a crest under its base, is above its opponent's.",
        "le terrain": "Une unité se bat sur le pire terrain sous son socle, hormis un creux qu'une route, un pont ou un gué lui fait franchir. Elle domine si le niveau sous son centre, ou celui d'une crête sous son socle, dépasse celui de l'adversaire.";
    GROUND_KINDS = "ground.kinds", House,
        "kinds of ground": "The settings say what each kind of ground does. Slow going gives the rough allowance, very slow the difficult one, and barred ground is never entered. A base whose middle follows a road, a bridge or a ford counts only what its middle meets. A move that is quick all the way, and no charge, adds {table.quick_bonus=1} UD. Cover serves a unit whose centre is in it, or within 1 UD behind its line. A wall or works between two units in melee is a fortification for the one that did not charge.",
        "types de terrain": "Les réglages disent ce que fait chaque type de terrain. Un terrain lent donne la capacité en accidenté, un très lent celle en difficile, et nul n'entre en terrain infranchissable. Un socle dont le milieu suit une route, un pont ou un gué ne compte que ce que son milieu rencontre. Un mouvement tout entier en terrain roulant, hors charge, gagne {table.quick_bonus=1} UD. Un couvert sert à l'unité qui y a son centre, ou l'a à 1 UD au plus derrière sa ligne. Un mur ou un retranchement entre deux unités en mêlée vaut fortification pour celle qui n'a pas chargé.";
    EXCHANGE = "shooting.exchange", House,
        "both sides shoot": "Both sides shoot in each player's turn. The other is asked once the player in play has done, and need not wait for that. Hits do not spoil a unit's own shot in the same stage, but one that they rout goes at once.",
        "tirs des deux camps": "Les deux camps tirent à chaque tour de joueur. L'autre a la main quand le joueur actif a fini, et n'est pas tenu de l'attendre. Les coups reçus ne gênent pas le tir d'une unité dans la même étape, mais celle qu'ils mettent en déroute part aussitôt.";
    PRIORITY = "shooting.priority", Stated,
        "target priority": "A unit shoots at the nearest target straight ahead; failing one, at the nearest in its arc of fire.",
        "priorité de tir": "Une unité vise la cible la plus proche droit devant elle ; à défaut, la plus proche dans son arc de tir.";
    ARC = "shooting.arc", House,
        "arc and sight": "The arc of fire is {table.arc=1} UD either side of the front. Sight runs from the front to the nearest part of the target; units block it, as do a hill or a crest between, and over 1 UD in all of ground that screens, such as a wood or a village. Two that face each other see each other if either line is clear. Units in melee neither shoot nor are shot at. A unit shoots once in each player's turn, together with all that have the same target.",
        "arc et vue": "L'arc de tir déborde le front de {table.arc=1} UD de chaque côté. La vue va du front à la partie la plus proche de la cible ; la coupent les unités, une colline ou une crête interposée, et plus de 1 UD en tout de terrain qui fait écran, tel un bois ou un village. Deux unités qui se font face se voient si l'une des deux lignes est libre. En mêlée, on ne tire pas et l'on n'est pas visé. Une unité tire une fois par tour de joueur, avec toutes celles qui ont la même cible.";
}
