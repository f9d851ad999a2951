mitraille_core::catalogue! {
    pub(crate) SHOOTING of super::RULESET;

    SHOOTING_ROLL = "shooting.roll", Stated,
        "die and modifiers": "If the shooter's d6 and modifiers beat the target's d6 and protection, the target drops 1 cohesion.",
        "dé et modificateurs": "Si le d6 du tireur, modifié, dépasse le d6 de la cible augmenté de sa protection, celle-ci perd 1 point de cohésion.";
    RANGE = "shooting.range", Stated,
        "range": "Ranges, inclusive: pistol (LH, Cv, Cu) 1 UD; arquebus or bow (LI, LH, Cv) 2, light infantry's muskets counting as arquebuses; arquebusiers 3; musketeers and war wagons 4; artillery 6, 10 and 12. Nothing else shoots, but for the house rule on other foot.",
        "portée": "Portées, limite comprise : pistolet (LH, Cv, Cu) 1 UD ; arquebuse ou arc (LI, LH, Cv) 2, le mousquet des LI valant une arquebuse ; arquebusiers 3 ; mousquetaires et chariots de guerre 4 ; artillerie 6, 10 et 12. Rien d'autre ne tire, hormis selon la règle maison sur les autres piétons.";
    OTHER_FOOT_RANGE = "shooting.other-foot-range", House,
        "range of other foot": "Archers and crossbowmen reach {bow_range=4} UD. Medium or heavy infantry given a bow, arquebus or musket reaches as far as LMI with it.",
        "portée des autres piétons": "Archers et arbalétriers portent à {bow_range=4} UD. Des MI ou HI munis d'un arc, d'une arquebuse ou d'un mousquet portent aussi loin que des LMI ainsi armés.";
    LIGHT_SHOOTER = "shooting.light", Stated,
        "light shooter": "Light infantry and light horse shoot at -1.",
        "tireur léger": "L'infanterie et la cavalerie légères tirent à -1.";
    COVER = "shooting.cover", Stated,
        "target in cover": "-1 against a target in cover or behind a fortification.",
        "cible abritée": "-1 si la cible est abritée par un couvert ou un retranchement.";
    SHOOTING_DISORDER = "shooting.disorder", Stated,
        "in disorder": "A unit in disorder shoots at -1.",
        "en désordre": "Une unité en désordre tire à -1.";
    AT_MOUNTED = "shooting.at-mounted", Stated,
        "foot shooting at mounted": "+1 for light-medium, medium or heavy infantry shooting at mounted.",
        "tir de piétons sur des montés": "L'infanterie, hormis la légère, a +1 quand elle vise des montés.";
    SHOOTING_SUPPORT = "shooting.support", Stated,
        "supporting shooters": "+1 for each supporting unit and a half for a light one, +3 at most. We read a half as winning a tie, so it rounds up.",
        "tireurs en appui": "Chaque unité en appui vaut +1, une unité légère moitié moins, jusqu'à +3. Selon notre lecture, un demi-point départage une égalité : on arrondit donc au-dessus.";
    LARGE_TARGET = "shooting.large-target", Stated,
        "large target": "+1 for artillery shooting at elephants or war wagons.",
        "grosse cible": "L'artillerie a +1 quand elle vise des éléphants ou des chariots de guerre.";
    ARTILLERY = "shooting.artillery", Stated,
        "cannon shot": "When artillery shoots, the target's protection is 0 unless it is light.",
        "boulets": "Sous le feu de l'artillerie, seules les troupes légères gardent leur protection.";
    POINT_BLANK = "shooting.point-blank", Stated,
        "point-blank fire": "A musket or arquebus at 1 UD or less takes 1 from protection, down to 0, except that of war wagons and light troops.",
        "tir à bout portant": "Jusqu'à 1 UD, mousquets et arquebuses ôtent 1 à la protection, qui ne descend pas sous 0. Chariots de guerre et troupes légères y échappent.";
}
