//! Why the host does not do what is asked, in the protocol's own shape of an error.

use std::fmt::Display;

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use mitraille::Language;
use serde_json::json;

use crate::limits::{MOST_EFFORT, MOST_MATCHES, MOST_UNITS, UNGUESSABLE};

#[derive(Clone, Debug)]
pub(crate) enum Refusal {
    NoKey,
    NoSeat,
    NoInvitation,
    UsedInvitation,
    WeakClaim,
    NotAPlayer,
    NoSuchMatch,
    NoSuchPath,
    WrongVerb,
    NoPage,
    /// Larger than so many bytes.
    TooLarge(usize),
    TooSlow,
    TooOften,
    TooManyStreams,
    TooManyConnections,
    TooManyMatches,
    TooManyUnits,
    TooMuchEffort,
    /// What is wrong with a request for a match, as its parser has it.
    Misshapen(String),
    Engine(Box<mitraille::Error>),
    Broken,
}

impl Refusal {
    /// The `cause` is the operator's business, and may hold a secret of the game.
    pub(crate) fn broken(cause: impl Display) -> Self {
        eprintln!("error: {cause}");
        Self::Broken
    }

    #[rustfmt::skip]
    fn explained(&self, language: Language) -> (u16, &'static str, String) {
        let text = |english: &str, french: &str| language.pick(english, french).to_owned();
        match self {
            Self::NoKey => (401, "key", text("that is not this host's key", "ce n'est pas la clé de cet hôte")),
            Self::NoSeat => (401, "token", text(
                "that token has no seat here: the seat has moved to another device, or the match was deleted",
                "ce jeton n'a pas de place ici : la place est passée à un autre appareil, ou la partie a été supprimée",
            )),
            Self::NoInvitation => (401, "invitation", text(
                "there is no such invitation: the link is cut short, was replaced, or its match was deleted",
                "cette invitation n'existe pas : le lien est tronqué, a été remplacé, ou sa partie a été supprimée",
            )),
            Self::UsedInvitation => (410, "invitation", text("that invitation has been used", "cette invitation a déjà servi")),
            Self::WeakClaim => (400, "request", text(
                &format!("an `Idempotency-Key` must be {UNGUESSABLE} random characters or more"),
                &format!("un `Idempotency-Key` doit compter au moins {UNGUESSABLE} caractères tirés au hasard"),
            )),
            Self::NotAPlayer => (403, "closed", text("a spectator has no seat to move", "un spectateur n'a pas de place à déplacer")),
            Self::NoSuchMatch => (404, "unknown", text("there is no such match", "cette partie n'existe pas")),
            Self::NoSuchPath => (404, "unknown", text("there is nothing at this address", "il n'y a rien à cette adresse")),
            Self::WrongVerb => (405, "unknown", text("this address takes another HTTP method", "cette adresse prend une autre méthode HTTP")),
            Self::NoPage => (404, "unknown", text(
                "this host was built without its page: `crates/host/start` builds both",
                "cet hôte a été construit sans sa page : `crates/host/start` construit les deux",
            )),
            Self::TooLarge(most) => (413, "limit", text(
                &format!("the request is over the limit of {} kB", most / 1024),
                &format!("la requête dépasse la limite de {} ko", most / 1024),
            )),
            Self::TooSlow => (408, "limit", text("the request did not come whole in time", "la requête n'est pas arrivée entière à temps")),
            Self::TooOften => (429, "limit", text("this seat has sent too many requests at once", "cette place a envoyé trop de requêtes à la fois")),
            Self::TooManyStreams => (429, "limit", text("this seat is open in too many pages", "cette place est ouverte dans trop de pages")),
            Self::TooManyConnections => (503, "limit", text("the host has too many connections", "l'hôte a trop de connexions")),
            Self::TooManyMatches => (507, "limit", text(
                &format!("the host holds its limit of {MOST_MATCHES} matches: delete some"),
                &format!("l'hôte a atteint sa limite de {MOST_MATCHES} parties : supprimez-en"),
            )),
            Self::TooManyUnits => (400, "limit", text(
                &format!("a match may have {MOST_UNITS} units at most"),
                &format!("une partie compte {MOST_UNITS} unités au plus"),
            )),
            Self::TooMuchEffort => (400, "limit", text(
                &format!("a bot may have an effort of {MOST_EFFORT} at most"),
                &format!("un robot a un effort de {MOST_EFFORT} au plus"),
            )),
            Self::Misshapen(cause) => (400, "request", text(
                &format!("expected `file`, `players` and, if you like, `settings`, in JSON: {cause}"),
                &format!("il faut `file`, `players` et, au besoin, `settings`, en JSON : {cause}"),
            )),
            Self::Engine(_) => (400, "input", String::new()),
            Self::Broken => (503, "host", text(
                "the host has failed: ask for the status, and try again",
                "l'hôte a eu une défaillance : demandez l'état de la partie, et réessayez",
            )),
        }
    }

    pub(crate) fn to_json(&self, language: Language) -> String {
        let (_, kind, text) = self.explained(language);
        match self {
            Self::Engine(error) => error.to_json(language).to_string(),
            _ => json!({ "error": { "kind": kind, "text": text } }).to_string(),
        }
    }
}

impl<E: Into<mitraille::Error>> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self::Engine(Box::new(error.into()))
    }
}

/// It has no body yet: that is written where the request's language is known.
impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let status =
            StatusCode::from_u16(self.explained(Language::English).0).unwrap_or(StatusCode::BAD_REQUEST);
        let advice = match status {
            StatusCode::UNAUTHORIZED => Some([(header::WWW_AUTHENTICATE, "Bearer")]),
            StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE => {
                Some([(header::RETRY_AFTER, "1")])
            }
            _ => None,
        };
        (status, advice, [(header::CONTENT_TYPE, "application/json")], axum::Extension(self), ())
            .into_response()
    }
}
