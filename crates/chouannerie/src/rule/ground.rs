mitraille_core::catalogue! {
    pub(crate) GROUND of super::RULESET;

    GROUND_KINDS = "ground.kinds", House,
        "kinds of ground": "The table of ground in the settings says what each kind does. Slow going is difficult ground, and very slow going is very difficult. A figure stops short of ground that is barred to it, and charges nobody across it. A road, a bridge or a ford carries it over whatever lies under them.",
        "natures de terrain": "Le tableau des terrains, dans les réglages, dit l'effet de chacun. Un terrain lent est difficile, un terrain très lent est très difficile. Une figurine s'arrête devant ce qui lui est infranchissable, et ne charge personne au travers. Route, pont ou gué la portent par-dessus ce qu'ils recouvrent.";
    GROUND_QUICK = "ground.quick", House,
        "quick going": "Figures that keep to quick going all the way, as on a road, move {table.quick_going=4} cm further. Close order keeps its own pace, and a charge or a flight gains nothing.",
        "terrain roulant": "Des figurines qui ne quittent pas un terrain roulant, une route par exemple, gagnent {table.quick_going=4} cm. L'ordre serré garde son pas, et ni la charge ni la fuite n'y gagnent rien.";
    GROUND_CROSSING = "ground.crossing", House,
        "filing over": "A group may fall into loose order to file over a bridge or a ford. Each figure then makes one straight move on its own shortest way.",
        "défiler": "Un groupe peut passer en ordre lâche pour défiler par un pont ou un gué. Chaque figurine fait alors un mouvement en ligne droite, sur son plus court chemin.";
    GROUND_HIGHER = "ground.higher", House,
        "higher ground": "A figure that stands higher than its foe adds {higher_ground=1} to its blow. It may also fire over friends who stand lower.",
        "position dominante": "Une figurine placée plus haut que son adversaire ajoute {higher_ground=1} à son coup. Elle peut aussi tirer par-dessus des amis placés plus bas.";
    GROUND_OBSTACLE = "ground.obstacle", House,
        "defended obstacle": "A blow has {obstacle=−1} against a figure that holds an obstacle, such as a wall or a house, unless both are inside it. One who has just come into contact by his own move holds nothing.",
        "obstacle défendu": "Un coup subit {obstacle=−1} contre qui tient un obstacle, mur ou maison par exemple, sauf si tous deux sont dedans. Celui qui vient d'aborder l'ennemi ne tient rien.";
    GROUND_BROKEN = "ground.broken", House,
        "charge broken by the ground": "A charge has no bonus against a figure in broken ground, or behind an obstacle.",
        "charge brisée par le terrain": "La charge perd son bonus contre une figurine en terrain coupé, ou derrière un obstacle.";
}
