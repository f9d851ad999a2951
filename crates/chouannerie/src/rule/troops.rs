mitraille_core::catalogue! {
    pub(crate) TROOPS of super::RULESET;

    TROOPS_TABLE = "troops.table", Stated,
        "troop's profile": "Each troop has a class, a morale, a move on foot, the mounts that it may ride and a usual firearm. A scenario may give it another class and morale. Infantry and light cavalry are regulars, and Chouans include Vendéens.",
        "profil de la troupe": "Chaque troupe a sa classe, son moral, son mouvement à pied, ses montures permises et son arme à feu habituelle. Un scénario peut lui donner une autre classe et un autre moral. Infanterie et cavalerie légère sont les réguliers ; les Vendéens comptent comme Chouans.";
    TROOPS_RECRUITS = "troops.recruits", House,
        "recruits": "Recruits and national guards have the morale and the move of low-motivation infantry. Republicans use the same profiles as any regulars.",
        "recrues": "Recrues et gardes nationaux ont le moral et le mouvement de l'infanterie peu motivée. Les Républicains reprennent les profils des autres réguliers.";
    TROOPS_PRIESTS = "troops.priests", Stated,
        "sturdy or frail priest": "A sturdy priest is class 3, and has no penalty with his bare hands. A frail one is class 1, and walks 12 cm. We read any priest's bare-handed blow as one that stuns and never kills.",
        "prêtre robuste ou frêle": "Un prêtre robuste est de classe 3, et ses poings n'ont aucun malus. Un prêtre frêle est de classe 1, et marche de 12 cm. Selon notre lecture, les poings de tout prêtre assomment sans jamais tuer.";
    TROOPS_MOUNTED_FOOT = "troops.mounted-foot", Stated,
        "mounted foot": "A good horse makes its rider cavalry. A farm horse makes him mounted foot, and so in our reading does a mule. In melee we count mounted foot as foot, so it has no charge.",
        "piéton monté": "Un bon cheval fait un cavalier. Un cheval de ferme ne fait qu'un piéton monté, et une mule aussi selon notre lecture. En mêlée, nous le tenons pour un piéton : il ne charge donc pas.";
    TROOPS_TRAINING = "troops.training", Stated,
        "training": "On foot, regulars and officers know close order and skirmish order. In the saddle, light cavalry knows only skirmish order, as foragers. Chouans and priests know neither.",
        "entraînement": "À pied, réguliers et officiers savent se mettre en ordre serré comme en ordre dispersé. En selle, la cavalerie légère ne sait que se disperser en fourrageurs. Chouans et prêtres ignorent l'un et l'autre.";
    SCENARIO_EXTRA = "scenario.extra", House,
        "extra modifier": "A scenario or a club may add modifiers of its own, each under its label.",
        "modificateur libre": "Un scénario ou un club peut ajouter ses propres modificateurs, chacun sous son nom.";
}
