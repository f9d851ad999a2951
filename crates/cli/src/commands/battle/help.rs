//! What `help` prints.

use mitraille::{Choice, Language};

use crate::output;

/// What to type, and what it does: in English, and in French.
type Row = [[&'static str; 2]; 2];

#[rustfmt::skip]
const PLAYER: &[Row] = &[
    [["N", "take option N"], ["N", "choisir l'option N"]],
    [["ORDER", "take any legal action, in words; Tab completes it"], ["ORDRE", "jouer toute action permise, en toutes lettres ; Tab complète"]],
    [["{…}", "the same, as JSON"], ["{…}", "de même, en JSON"]],
    [["send PIECE to PLACE", "move it as near as it can get, or charge an enemy"], ["envoyer PIÈCE vers LIEU", "l'en approcher au plus près, ou charger un ennemi"]],
    [["options [PIECE]", "every option, or that piece's with their odds"], ["options [PIÈCE]", "toutes les options, ou celles de la pièce avec leurs chances"]],
    [["check N|ORDER|send …", "its cost and odds, without taking it; so does `why N`"], ["vérifier N|ORDRE|envoyer …", "son coût et ses chances, sans jouer ; ou `pourquoi N`"]],
    [["situation UNIT against UNIT", "the odds if it fired or fought from where it is"], ["situation UNITÉ contre UNITÉ", "les chances si elle tirait ou combattait de sa place"]],
    [["why", "the dice and rules behind the latest events"], ["pourquoi", "les dés et les règles des derniers événements"]],
    [["piece PIECE", "all that you know of it"], ["pièce PIÈCE", "tout ce que vous en savez"]],
    [["score", "what counts toward each side's defeat"], ["score", "ce qui compte pour la défaite de chaque camp"]],
    [["map FILE", "draw the table as SVG"], ["carte FICHIER", "dessiner la table en SVG"]],
    [["view", "all that you know, as JSON"], ["vue", "tout ce que vous savez, en JSON"]],
    [["undo", "take back your last action, if it rolled no dice and could reveal nothing"], ["annuler", "reprendre votre dernière action, si elle n'a lancé aucun dé ni rien pu révéler"]],
    [["save [FILE]", "save the game"], ["sauver [FICHIER]", "sauvegarder la partie"]],
    [["… --force", "after map or save: replace a file that holds something else"], ["… --force", "après carte ou sauver : remplacer un fichier qui contient autre chose"]],
    [["concede", "give the game up"], ["abandonner", "concéder la partie"]],
    [["quit", "stop, and keep the game"], ["quitter", "s'arrêter, en gardant la partie"]],
    [["(nothing)", "show the table and the options again"], ["(rien)", "revoir la table et les options"]],
];

#[rustfmt::skip]
const UMPIRE: &[Row] = &[
    [["amend PIECE CHANGE, …", "at PLACE, facing F, strength N, present, absent,"], ["corriger PIÈCE VALEUR, …", "en LIEU, face à F, force N, présent, absent,"]],
    [["", "condition WORD, formation WORD, order WORD"], ["", "état MOT, formation MOT, ordre MOT"]],
    [["amend points N", "set the points that are left"], ["corriger points N", "fixer les points qui restent"]],
    [["rewind [N]", "list the latest actions, or go back to before action N"], ["revenir [N]", "lister les dernières actions, ou revenir avant l'action N"]],
    [["position FILE", "write the table as a scenario, secrets included"], ["position FICHIER", "écrire la table comme un scénario, secrets compris"]],
];

/// The commands, and one of the `options` as an example of an order.
pub(super) fn help(options: &[Choice], language: Language) -> String {
    let table = |rows: &[Row]| {
        output::columns(
            rows.iter().map(|&[english, french]| language.pick(english, french).map(String::from)),
        )
    };
    let [umpire, places, example] = language.pick(
        [
            "As the umpire:",
            "A place is [12, 5], or the name of a feature or a piece. A facing is 90, east or 3 o'clock.\n\
             A name may be cut short. Several pieces have commas between them, and `send` may end with `facing F`.",
            "An order that you could give now:",
        ],
        [
            "En arbitre :",
            "Un lieu s'écrit [12, 5], ou par le nom d'un terrain ou d'une pièce. Une orientation : 90, est ou 3 h.\n\
             Un nom peut être abrégé. Des virgules séparent les pièces, et `envoyer` peut finir par `face à F`.",
            "Un ordre possible à présent :",
        ],
    );
    let example = options.first().map(|option| output::line(&format!("{example} {}", option.order)));
    format!("{}{umpire}\n{}{places}\n{}", table(PLAYER), table(UMPIRE), example.unwrap_or_default())
}
