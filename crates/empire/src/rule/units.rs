mitraille_core::catalogue! {
    pub(crate) UNITS of super::RULESET;

    UNITS_FORMATIONS = "units.formations", House,
        "formations": "Infantry takes line, column or square; cavalry line or column; artillery is limbered or unlimbered. A base is 1 UD deep, and 2 UD wide in line, otherwise 1. A unit is in the terrain that its centre is in.",
        "formations": "L'infanterie se met en ligne, en colonne ou en carré ; la cavalerie en ligne ou en colonne ; l'artillerie est attelée ou en batterie. Un socle a 1 UD de profondeur, et 2 UD de front en ligne, 1 sinon. Une unité est dans le terrain où se trouve son centre.";
    UNITS_COHESION = "units.cohesion", House,
        "losses": "Cohesion is {cohesion.0=4} for infantry, {cohesion.1=2} for skirmishers, {cohesion.2=3} for cavalry and {cohesion.3=2} for artillery; 1 more if large, 1 less if small. Each loss takes 1 off morale. A unit with no cohesion left is removed.",
        "pertes": "La cohésion vaut {cohesion.0=4} pour l'infanterie, {cohesion.1=2} pour les tirailleurs, {cohesion.2=3} pour la cavalerie et {cohesion.3=2} pour l'artillerie ; 1 de plus en grande taille, 1 de moins en petite. Chaque perte ôte 1 au moral. Une unité sans cohésion est retirée.";
    GROUP_SHAPE = "group.shape", House,
        "shape of a group": "A group's units are of one division, face alike, and meet corner to corner, in rank or in file. It moves at its slowest unit's pace, for the price of one order.",
        "forme d'un groupe": "Les unités d'un groupe sont de la même division, regardent du même côté et se touchent coin à coin, en rang ou en file. Il avance au pas de la plus lente, pour le prix d'un seul ordre.";
    GROUP_BUILDING = "group.building", Stated,
        "groups and buildings": "Units in a building make no group with units outside it.",
        "groupes et bâtiments": "Un groupe ne peut pas être à cheval entre un bâtiment et l'extérieur.";
    MORALE_VALUE = "morale.value", House,
        "morale": "A unit's morale, less its losses, is added to its tests. In a shock, its lead in morale is an advantage.",
        "moral": "Le moral d'une unité, diminué de ses pertes, s'ajoute à ses tests. Au choc, son avance en moral est un avantage.";
    MORALE_STATUS = "morale.status", House,
        "status": "The statuses are militia, line, elite and guard. Each step above the opponent is an advantage of 1.",
        "statut": "Les statuts sont milice, ligne, élite et garde. Chaque degré au-dessus de l'adversaire donne un avantage de 1.";
    MORALE_COMPARE = "morale.compare", Stated,
        "morale or status": "Of its advantages in morale and in status, a unit counts only the larger.",
        "moral ou statut": "De ses avantages en moral et en statut, une unité ne compte que le plus grand.";
    MORALE_TEST_TRIGGER = "morale.test-trigger", Stated,
        "a new loss": "Every whole loss calls for a morale test. A second attrition completes a loss.",
        "nouvelle perte": "Toute perte entière impose un test de moral. Une deuxième attrition complète une perte.";
    MORALE_TEST = "morale.test", House,
        "morale test": "The unit rolls on the morale chart, in its status's column, adding its morale and supports, less 1 in disorder. If it fails, it flees, unless the chart gives less. Losses taken together call for one test, and a unit already in flight takes none.",
        "test de moral": "L'unité lance sur la table de moral, dans la colonne de son statut, en ajoutant son moral et ses soutiens, moins 1 en désordre. En cas d'échec, elle fuit, sauf si la table en demande moins. Des pertes simultanées n'imposent qu'un test, et une unité déjà en fuite n'en fait pas.";
    DISORDER_CAUSES = "disorder.causes", Inferred,
        "disorder": "A unit falls into disorder by failing a manoeuvre test, and cavalry by pursuing.",
        "désordre": "Une unité tombe en désordre en ratant un test de manœuvre, et la cavalerie en poursuivant.";
    DISORDER_SECOND = "disorder.second", Stated,
        "second disorder": "A unit in disorder that fails a manoeuvre test, or has a friend flee through it, is not removed for that: it loses 1 cohesion, and flees.",
        "second désordre": "Une unité en désordre qui rate un test de manœuvre, ou que traverse un ami en fuite, n'est pas retirée pour autant : elle perd 1 point de cohésion, et fuit.";
    DISORDER_MANOEUVRE = "disorder.manoeuvre", Stated,
        "no formation in disorder": "A unit in disorder counts no formation and cannot change it. It may still test to turn.",
        "pas de formation en désordre": "Une unité en désordre ne compte aucune formation et ne peut pas en changer. Elle peut encore tester pour se réorienter.";
    COSSACKS_FACTOR = "cossacks.factor", Stated,
        "not formed": "Irregular cavalry, such as Cossacks, is not formed, so its basic factor is 0.",
        "non formés": "La cavalerie irrégulière, comme les cosaques, n'est pas formée : son facteur de base vaut 0.";
    COSSACKS_SUPPORT = "cossacks.support", Stated,
        "Cossacks in support": "Irregular cavalry is a support to its own kind alone.",
        "cosaques en soutien": "La cavalerie irrégulière ne soutient que ses semblables.";
    COSSACKS_TARGET = "cossacks.target", Stated,
        "Cossacks as a target": "Irregular cavalry never has priority as a target for artillery.",
        "cosaques pour cible": "La cavalerie irrégulière n'a jamais la priorité parmi les cibles de l'artillerie.";
    COSSACKS_DISORDER = "cossacks.disorder", Stated,
        "Cossacks keep their order": "Neither a flight nor the result of a combat puts irregular cavalry in disorder. It never needs rallying, so as we read it nothing else does.",
        "cosaques sans désordre": "Ni une fuite ni l'issue d'un combat ne met la cavalerie irrégulière en désordre. Elle n'a jamais à être ralliée : selon notre lecture, rien d'autre ne l'y met donc.";
    COSSACKS_ATTACK = "cossacks.attack", Stated,
        "Cossacks shun a front": "Irregular cavalry may charge a formed unit only in its flank or rear. A unit in disorder is not formed.",
        "les cosaques évitent le front": "La cavalerie irrégulière ne peut charger une unité formée que sur son flanc ou son arrière. Une unité en désordre n'est pas formée.";
    COSSACKS_FORMATION = "cossacks.formation", Stated,
        "Cossack formations": "Irregular cavalry rides in line or in column.",
        "formations des cosaques": "La cavalerie irrégulière se tient en ligne ou en colonne.";
    OTTOMAN_GUNS = "ottoman.guns", Stated,
        "Ottoman artillery": "It stays where it stands. A failed morale test silences it, instead of putting it to flight.",
        "artillerie ottomane": "Elle reste où elle est. Un test de moral raté la fait taire, au lieu de la mettre en fuite.";
    OTTOMAN_REOPEN = "ottoman.reopen", Stated,
        "reopening fire": "Silenced artillery can fire once more for 1 CP.",
        "reprise du tir": "Une artillerie qui s'est tue reprend le tir pour 1 PC.";
    ARMY_ARTILLERY_SHARE = "army.artillery-share", Stated,
        "share of artillery": "A nation's limit on batteries is a fraction of the army's units, with the batteries counted among them.",
        "part de l'artillerie": "La limite de batteries d'une nation est une fraction des unités de l'armée, batteries comprises.";
    ARMY_BATTALION_GUNS = "army.battalion-guns", Stated,
        "battalion guns as a battery": "If the list swaps a battery for battalion guns, and at least three units have them, they count as one battery. In any other case they do not count.",
        "canons de bataillon comptés en batterie": "Si la liste échange une batterie contre des canons de bataillon, et que trois unités au moins en ont, ils valent une batterie. Sinon, ils ne comptent pas.";
    ARMY_DEFEAT = "army.defeat", House,
        "defeat": "At the end of a turn, an army breaks if it has lost {table.breaking_point=40}% of its cohesion. If both have, or at the turn limit unless the scenario says otherwise, the smaller share lost wins.",
        "défaite": "En fin de tour, une armée rompt si elle a perdu {table.breaking_point=40} % de sa cohésion. Si c'est le cas des deux, ou à la limite de tours si le scénario ne dit rien, la plus petite part perdue l'emporte.";
    SCENARIO_EXTRA = "scenario.extra", House,
        "extra modifier": "A scenario or a club may add labelled modifiers of its own.",
        "modificateur libre": "Un scénario ou un club peut ajouter ses propres modificateurs, chacun avec son libellé.";
}
