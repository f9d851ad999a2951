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
        "quality": "On its melee and shooting dice, as shooter or target, a unit changes a natural 1, 2, 3, 4, 5 and 6 by {quality.elite=1, 1, 1, 0, 0, 0} if it is elite, and by {quality.mediocre=0, 0, 0, −1, −1, −1} if it is mediocre.",
        "qualité": "Sur ses dés de mêlée et de tir, qu'elle tire ou soit visée, une unité modifie un 1, 2, 3, 4, 5 et 6 naturel de {quality.elite=1, 1, 1, 0, 0, 0} si elle est d'élite, et de {quality.mediocre=0, 0, 0, −1, −1, −1} si elle est médiocre.";
    DISORDERED = "troops.disorder", House,
        "loss of cohesion": "A unit is in disorder as soon as it has lost {disordered_after=1} cohesion.",
        "perte de cohésion": "Une unité est en désordre dès que sa perte de cohésion atteint {disordered_after=1}.";
    ROUT = "troops.rout", Stated,
        "no cohesion left": "A unit with no cohesion left routs.",
        "plus de cohésion": "Une unité qui n'a plus de cohésion part en déroute.";
    TERRAIN_KINDS = "terrain.kinds", House,
        "kind of ground": "The going is {terrain.brush=rough} in brush, {terrain.fields=rough} in fields and {terrain.dunes=difficult} in dunes.",
        "nature du terrain": "Un terrain est clair (open), accidenté (rough) ou difficile (difficult). Broussailles : {terrain.brush=rough} ; champs : {terrain.fields=rough} ; dunes : {terrain.dunes=difficult}.";
    EXTRA = "scenario.extra", House,
        "extra modifier": "A scenario or a club may add modifiers of its own, each under its label.",
        "modificateur libre": "Un scénario ou un club peut ajouter ses propres modificateurs, chacun sous son nom.";
}
