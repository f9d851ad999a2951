mitraille_core::catalogue! {
    pub(crate) ARMY of super::RULESET;

    ARMY_BUDGET = "army.budget", Stated,
        "budget": "An army has 200, 300 or 400 points to spend, and may not spend more.",
        "budget": "Une armée dispose de 200, 300 ou 400 points, et ne peut pas en dépenser davantage.";
    ARMY_LARGE_BATTLES = "army.large-battles", House,
        "large battles": "Generals cost as much, and command as far, at 300 and 400 points as at 200. The parent game's rules for large battles are not applied.",
        "grandes batailles": "À 300 et 400 points, les généraux gardent le coût et la portée qu'ils ont à 200. Les règles de grandes batailles du jeu d'origine ne sont pas appliquées.";
    ARMY_CORPS = "army.corps", Stated,
        "three corps": "An army has exactly three corps, with one general each. They deploy side by side, or one behind another.",
        "trois corps": "Une armée compte exactement trois corps, à un général chacun. Ils se déploient côte à côte, ou l'un derrière l'autre.";
    ARMY_COSTS = "army.costs", Stated,
        "costs": "Troops are bought from the army's list, at the price of their entry, which covers a whole squadron. A competent general costs 4 points.",
        "coûts": "Les troupes s'achètent dans la liste de l'armée, au prix de leur ligne, qui vaut pour l'escadron entier. Un général compétent coûte 4 points.";
    ARMY_GENERALS = "army.generals", House,
        "other generals": "An ordinary general costs {general_costs.ordinary=0} points, a brilliant one {general_costs.brilliant=8}, and a strategist {general_costs.strategist=12}.",
        "autres généraux": "En points, un général ordinaire coûte {general_costs.ordinary=0}, un brillant {general_costs.brilliant=8}, et un stratège {general_costs.strategist=12}.";
    ARMY_LIMITS = "army.limits", Stated,
        "minima and maxima": "Each entry of a list is taken no fewer times than its minimum and no more than its maximum, which do not grow with the budget.",
        "minima et maxima": "Chaque ligne d'une liste se prend un nombre de fois compris entre son minimum et son maximum, que le budget ne change pas.";
    ARMY_PER_SQUADRON = "army.per-squadron", Stated,
        "per squadron": "An entry marked per squadron allows its maximum once for each infantry squadron in the army. We read it that its own squadrons do not count.",
        "par escadron": "Une ligne marquée par escadron autorise son maximum autant de fois que l'armée a d'escadrons d'infanterie. Selon notre lecture, les siens ne comptent pas.";
    ARMY_FORTIFICATIONS = "army.fortifications", Stated,
        "fortifications": "An army may buy up to 9 fortifications, for 1 point each, and one shelters one base. Its camp cannot be fortified.",
        "fortifications": "Une armée peut acheter jusqu'à 9 fortifications, à 1 point pièce, et chacune abrite une plaquette. Son camp ne peut pas être fortifié.";
    SQUADRON_PIKE_AND_SHOT = "squadron.pike-and-shot", Stated,
        "pike and shot": "A squadron with pikemen has one unit of them and two of arquebusiers or musketeers, in any order.",
        "piques et mousquets": "Un escadron qui a des piquiers en compte une unité, pour deux d'arquebusiers ou de mousquetaires, dans n'importe quel ordre.";
    SQUADRON_OTHERS = "squadron.others", Stated,
        "other squadrons": "A squadron without pikemen is two units of cavalry (light horse and cuirassiers included), or two or three of musketeers. All other troops come as single bases.",
        "autres escadrons": "Sans piquiers, un escadron réunit deux unités de cavalerie (légère et cuirassiers compris), ou deux ou trois de mousquetaires. Les autres troupes vont par plaquette isolée.";
    DEEP_FORMATION = "deep.formation", Stated,
        "deep formation": "Where the list grants it, and for no points, two pike-and-shot squadrons deploy one behind the other. The formation lasts while those two stay so.",
        "formation profonde": "Si la liste l'accorde, et sans surcoût, deux escadrons de piques et mousquets se déploient l'un derrière l'autre. La formation dure tant que ces deux-là restent ainsi.";
}
