mitraille_core::catalogue! {
    pub(crate) TROOPS of super::RULESET;

    TROOP_TABLE = "troops.table", Stated,
        "troop type": "Each troop type has a category, a protection, a cohesion, and a basic factor that depends on its opponent.",
        "type de troupe": "Chaque type de troupe a sa catégorie, sa protection, sa cohésion, et un facteur de base qui varie selon l'adversaire.";
    ARMOUR_WORN = "troops.armour", Stated,
        "armour worn": "Armour is worth 1 protection and heavy armour 2. We read it that a unit counts, once, the heavier of its troop's and its abilities'.",
        "armure portée": "L'armure vaut 1 en protection, l'armure lourde 2. Selon notre lecture, une unité ne compte que la plus lourde, entre celle de son type et celle de ses capacités.";
    LEVY = "troops.levy", Stated,
        "levy": "Levy is mediocre, whatever quality it is given.",
        "levée": "Une levée est médiocre, quelle que soit la qualité qu'on lui donne.";
    QUALITY = "troops.quality", House,
        "quality": "On its melee and shooting dice, as shooter or target, an elite unit adds 1 to a natural 1 to 3, and a mediocre one takes 1 from a natural 4 to 6.",
        "qualité": "Sur ses dés de mêlée et de tir, qu'elle tire ou soit visée, une unité d'élite ajoute 1 à un résultat naturel de 1 à 3, et une médiocre retire 1 à un 4, 5 ou 6.";
    DISORDERED = "troops.disorder", House,
        "loss of cohesion": "A unit is in disorder as soon as it has lost any cohesion.",
        "perte de cohésion": "Une unité est en désordre dès son premier point de cohésion perdu.";
    ROUT = "troops.rout", Stated,
        "no cohesion left": "A unit with no cohesion left routs.",
        "plus de cohésion": "Une unité qui n'a plus de cohésion part en déroute.";
    TERRAIN_KINDS = "terrain.kinds", House,
        "kind of ground": "Brush and fields are rough going, and dunes are difficult.",
        "nature du terrain": "Les broussailles et les champs sont un terrain accidenté, les dunes un terrain difficile.";
    EXTRA = "scenario.extra", House,
        "extra modifier": "A scenario or a club may add modifiers of its own, each under its label.",
        "modificateur libre": "Un scénario ou un club peut ajouter ses propres modificateurs, chacun sous son nom.";
}
