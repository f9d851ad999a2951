mitraille_core::catalogue! {
    pub(crate) AMBUSH of super::RULESET;

    HIDDEN_START = "hidden.start", Stated,
        "hidden groups": "Groups of Chouans may begin the game hidden, in woods or behind banks. Republicans are always in view.",
        "groupes cachés": "Des groupes de Chouans peuvent commencer la partie dissimulés dans un bois ou par un talus. Les Républicains restent toujours en vue.";
    HIDDEN_DECOYS = "hidden.decoys", Stated,
        "decoys": "A group may move as two decoys, of which one is real. They give way to the group when Republicans see them, or when Republican civilians who saw them tell the soldiers.",
        "leurres": "Un groupe peut circuler sous la forme de deux leurres, dont un vrai. Ils lui cèdent la place quand des Républicains les aperçoivent, ou quand des civils républicains qui les ont vus préviennent la troupe.";
    AMBUSH_WHO = "ambush.who", Stated,
        "who may ambush": "Hidden figures that are still, together or scattered, may spring an ambush, whether they began there or came unseen and settled. So may figures that look harmless.",
        "qui peut s'embusquer": "Peuvent tendre une embuscade des personnages cachés et à l'arrêt, réunis ou dispersés, postés d'emblée ou venus sans être vus puis installés. Ceux qui ont l'air inoffensif le peuvent aussi.";
    AMBUSH_SIGNAL = "ambush.signal", Stated,
        "signal": "An ambush takes a leader's order in voice range, or an agreed signal within 60 cm.",
        "signal": "Il faut à une embuscade l'ordre d'un chef qu'on entend, ou un signal convenu donné à 60 cm au plus.";
    AMBUSH_TIMING = "ambush.timing", Stated,
        "moment of the ambush": "An ambush is declared after the turn's movement and fire, just before melee. The enemy can neither react nor reply that turn.",
        "moment de l'embuscade": "L'embuscade se déclare après les mouvements et les tirs du tour, au seuil des mêlées. L'ennemi reste sans réaction ni riposte pour ce tour.";
    AMBUSH_ACTION = "ambush.action", Stated,
        "ambush": "The ambushers appear, and either stand and fire or move toward or away from the enemy, firing or not. Bad ground slows them as usual. Those that they reach are struck, and do not strike back.",
        "embuscade": "Les embusqués se montrent, puis tirent sur place, ou bien s'approchent ou s'écartent de l'ennemi, avec ou sans tir. Le mauvais terrain les freine comme d'ordinaire. Ceux qu'ils abordent reçoivent leurs coups sans les rendre.";
    AMBUSH_RECOVERY = "ambush.recovery", Stated,
        "recovering from an ambush": "Surprise lasts one turn. All that is left of it afterwards is that victims in close order cannot volley before the next regular fire phase.",
        "suites de l'embuscade": "La surprise dure un tour. Il n'en reste ensuite qu'une chose : ses victimes en ordre serré ne font pas de salve avant la prochaine phase de tir ordinaire.";
    AMBUSH_PERCEPTION = "ambush.perception", Stated,
        "perception test": "Optional. The most perceptive of the victims rolls a d6. Under his perception, or on a natural 1, he gives the alert: there is still no reply, but the surprise is not total. On a tie he sees nothing, and tests again next turn if there is time. Above it he sees nothing.",
        "test de perception": "En option, la plus attentive des victimes lance un d6. Sous sa perception, ou sur un 1 naturel, elle donne l'alerte : toujours pas de riposte, mais la surprise n'est pas totale. À égalité, elle ne voit rien, et retente au prochain tour s'il n'est pas trop tard. Au-dessus, elle ne voit rien.";
    AMBUSH_PERCEPTION_VALUES = "ambush.perception-values", Stated,
        "regulars against guerrillas": "Perception is usually class. Out of doors it is 4 for Chouans and old hands at this war, 3 for other soldiers and civilians, and 2 for those new to it. Regulars have -1 when looking for Chouans or guerrillas.",
        "réguliers contre guérilla": "La perception vaut d'ordinaire la classe. En pleine campagne, elle est de 4 pour les Chouans et les vieux routiers de cette guerre, de 3 pour les autres soldats et civils, de 2 pour les novices. Les réguliers ont -1 quand ils guettent des Chouans ou des partisans.";
    AMBUSH_TOTAL = "ambush.total", Stated,
        "total surprise": "If the victims suspect nothing and no alert is given, the surprise is total, and the ambushers fire or strike at +1.",
        "surprise totale": "Si les victimes ne soupçonnent rien et que personne ne donne l'alerte, la surprise est totale, et les embusqués tirent ou frappent à +1.";
    AMBUSH_NO_TEST = "ambush.no-test", House,
        "perception switched off": "With the perception test switched off, a surprise is never total.",
        "perception désactivée": "Sans le test de perception, une surprise n'est jamais totale.";
    AMBUSH_STAGGER = "ambush.stagger", Stated,
        "staggered ambush": "Other groups, and lone figures, act a turn after the first action or the signal. If they are still hidden then, they too surprise.",
        "embuscade échelonnée": "Les autres groupes et les isolés agissent un tour après la première action ou le signal. S'ils sont restés cachés, ils surprennent à leur tour.";
    AMBUSH_ESCAPE = "ambush.escape", Stated,
        "getaway": "Hidden figures may use an ambush move to get away from an enemy who is drawing near.",
        "dérobade": "Des personnages cachés peuvent employer le mouvement d'embuscade à se dérober devant un ennemi qui approche.";
}
