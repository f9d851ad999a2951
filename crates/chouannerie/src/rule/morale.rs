mitraille_core::catalogue! {
    pub(crate) MORALE of super::RULESET;

    DISORDER_LEADERLESS = "disorder.leaderless", Stated,
        "no leader": "With no leader in voice range (20 cm), figures of class 2 or less are in disorder, and so are those of class 3 but for light infantry, elite or not, and light cavalry. Class 4 never is, nor in our reading is a leader.",
        "sans chef": "Faute de chef à portée de voix (20 cm), la classe 2 ou moins est en désordre, et la classe 3 aussi, hormis l'infanterie légère, d'élite ou non, et la cavalerie légère. La classe 4 ne l'est jamais, ni un chef selon notre lecture.";
    DISORDER_EFFECTS = "disorder.effects", Stated,
        "disorder": "A figure in disorder has no bonus to its fire or its blows. It keeps its formation.",
        "désordre": "Un personnage en désordre n'a de bonus ni à ses tirs ni à ses coups. Il garde sa formation.";
    DISORDER_NO_MORALE = "disorder.no-morale", House,
        "morale switched off": "With morale switched off nobody tests, and disorder ends as soon as a leader is back in voice range.",
        "moral désactivé": "Sans la règle de moral, personne ne teste, et le désordre cesse dès qu'un chef revient à portée de voix.";
    MORALE_TEST = "morale.test", Stated,
        "morale test": "Optional. A group rolls one d6. Each figure passes if its morale is higher, and fails if it is lower. On a tie it passes only if one of its leaders in voice range has passed.",
        "test de moral": "En option, un groupe lance un seul d6. Chacun réussit si son moral dépasse le dé, et échoue s'il est en dessous. À égalité, il ne réussit que si un de ses chefs à portée de voix y est parvenu.";
    MORALE_LEADERS = "morale.leaders", Inferred,
        "leader's example": "Leaders test on the group's die, with the group's modifiers. A priest does not get the +1 that he gives.",
        "exemple du chef": "Les chefs testent sur le dé du groupe, avec ses modificateurs. Un prêtre ne profite pas du +1 qu'il donne.";
    MORALE_PRIEST = "morale.priest", Stated,
        "priest": "Chouans in voice range of a motivated priest have +1 morale, and so in our reading do their officers.",
        "prêtre": "Les Chouans qui entendent un prêtre motivé gagnent 1 en moral, et leurs officiers aussi selon notre lecture.";
    MORALE_PROTECTION = "morale.protection", Stated,
        "walls or close order": "Figures behind masonry or a like built work, and regulars on foot in close order, have +1 morale, once for both. A bank or a hedge is not enough.",
        "murs ou ordre serré": "Un mur ou un ouvrage semblable donne +1 en moral, tout comme l'ordre serré aux réguliers à pied, sans cumul. Un talus ou une haie ne suffit pas.";
    MORALE_COLOURS = "morale.colours", Stated,
        "flag or music": "A flag with the unit, in our reading for those who can see it, or a friendly musician playing under 60 cm away, gives +1 morale, once for both.",
        "drapeau ou musique": "Un drapeau dans l'unité, selon notre lecture pour ceux qui le voient, ou la musique d'un ami à moins de 60 cm, donne +1 en moral, sans cumul.";
    MORALE_ENEMY_MUSIC = "morale.enemy-music", Stated,
        "enemy music": "An enemy musician playing under 60 cm away takes 1 from morale.",
        "musique ennemie": "La musique d'un ennemi à moins de 60 cm ôte 1 au moral.";
    MORALE_WATCHED = "morale.watched", Stated,
        "under the chief's eye": "If the scenario says so, a great royalist chief gives +1 morale to those of his troops that he is watching, at any distance.",
        "sous l'œil du chef": "Si le scénario le prévoit, un grand chef royaliste donne +1 en moral à celles de ses troupes qu'il a sous les yeux, à toute distance.";
    MORALE_FAIL = "morale.fail", Stated,
        "shaken": "A steady or disordered figure that fails a test is shaken. Passing an ordinary test ends no disorder.",
        "sous le choc": "En bon ordre ou en désordre, qui rate un test est sous le choc. Réussir un test ordinaire ne met fin à aucun désordre.";
    MORALE_FLIGHT = "morale.flight", Stated,
        "flight": "A shaken figure that fails runs from the enemy for a turn, and loses 1 morale for the day. While it runs it neither fires nor strikes.",
        "fuite": "Qui rate un test alors qu'il est sous le choc tourne le dos à l'ennemi pour un tour, et perd 1 de moral pour la journée. Tant qu'il court, il ne tire ni ne frappe.";
    MORALE_FLEEING = "morale.fleeing", Stated,
        "fleeing": "A fleeing figure tests as each turn ends. If it passes it stops, still shaken; if not, it runs on.",
        "en fuite": "Un fuyard teste quand chaque tour s'achève. Un succès l'arrête, toujours sous le choc ; un échec le laisse courir.";
    MORALE_FLIGHT_ONCE = "morale.flight-once", House,
        "morale lost once": "Morale drops when a flight begins, and not at each later failure.",
        "moral perdu une fois": "Le moral baisse au début d'une fuite, et non à chaque échec qui suit.";
    MORALE_RALLY = "morale.rally", Stated,
        "rally": "Disordered or shaken figures stay so until a leader in voice range reassures them, and they test. Passing makes them steady, and failing changes nothing. No other rally is allowed.",
        "ralliement": "En désordre ou sous le choc, on le reste tant qu'un chef à portée de voix ne vient pas provoquer un test. Un succès remet en bon ordre, un échec ne change rien. Aucun autre ralliement n'est permis.";
}
