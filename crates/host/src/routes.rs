//! What the host answers, and the headers that every answer has.

use std::convert::Infallible;
use std::sync::Arc;

use axum::Router;
use axum::body::Body;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, header};
use axum::middleware::{self, Next};
use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use axum::routing::{delete, get, post};
use mitraille::{Chair, Language, Vocabulary};
use serde_json::json;
use tokio_stream::StreamExt;
use tokio_stream::wrappers::WatchStream;

use crate::hall::{Hall, Made};
use crate::limits::{LARGEST_SCENARIO, UNGUESSABLE};
use crate::refusal::Refusal;
use crate::room::Room;
use crate::secret::Secret;
use crate::store::matches::{self, MatchId};
use crate::store::passes::{self, Pass, Place};
use crate::tasks::to_the_end;
use crate::{body, page};

const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

type Answer = Result<Response, Refusal>;
type Host = State<Arc<Hall>>;

pub(crate) fn router(hall: Arc<Hall>) -> Router {
    Router::new()
        .route("/matches", post(create).get(list))
        .route("/matches/{id}", delete(remove))
        .route("/join", post(join))
        .route("/move", post(invite_again))
        .route("/call", post(call))
        .route("/changes", get(changes))
        // In place of the page's own file, which says that it has no host.
        .route("/hosted.json", get(async || answer(true)))
        .method_not_allowed_fallback(async || Refusal::WrongVerb)
        .fallback(get(page::file).fallback(async || Refusal::NoSuchPath))
        .layer(middleware::from_fn(finish))
        .with_state(hall)
}

async fn finish(request: Request, next: Next) -> Response {
    let asked =
        text_of(request.headers(), header::ACCEPT_LANGUAGE).and_then(|tags| Language::parse(tags.get(..2)?));
    let mut response = next.run(request).await;
    if let Some(refusal) = response.extensions_mut().remove::<Refusal>() {
        response.headers_mut().remove(header::CONTENT_LENGTH);
        *response.body_mut() = refusal.to_json(asked.unwrap_or_default()).into();
    }
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

fn answer(json: impl ToString) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], json.to_string()).into_response()
}

fn text_of(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

/// With none, it is one that opens nothing.
fn bearer(headers: &HeaderMap) -> Secret {
    let parts = text_of(headers, header::AUTHORIZATION).and_then(|text| text.split_once(' '));
    parts
        .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
        .map_or("", |(_, token)| token.trim())
        .into()
}

fn seated(hall: &Hall, pass: Pass, secret: &Secret) -> Result<(Arc<Room>, Place), Refusal> {
    let place = hall.place_of(pass, secret.hash())?;
    let room = hall.room(place.id);
    room.admit(place.side, pass).map(|()| (room, place))
}

async fn create(State(hall): Host, headers: HeaderMap, request: Body) -> Answer {
    let admitted = hall.admit_operator(&bearer(&headers));
    let request = body::read(request, if admitted.is_ok() { LARGEST_SCENARIO } else { Chair::LARGEST }).await;
    let request = admitted.and(request)?;
    let Made { id, invitations, spectator } = hall.create(request).await?;
    if invitations.iter().any(Option::is_none) {
        hall.room(id).open(&hall).await?;
    }
    let invitations = invitations.each_ref().map(|it| it.as_ref().map(Secret::text));
    let made = answer(json!({ "invitations": invitations, "spectator": spectator.text() }));
    Ok(([(header::LOCATION, format!("matches/{id}"))], made).into_response())
}

async fn list(State(hall): Host, headers: HeaderMap) -> Answer {
    hall.admit_operator(&bearer(&headers))?;
    Ok(answer(json!(hall.store.run(matches::list).await?)))
}

async fn remove(State(hall): Host, headers: HeaderMap, id: Result<Path<MatchId>, PathRejection>) -> Answer {
    hall.admit_operator(&bearer(&headers))?;
    let room = hall.room(*id.map_err(|_| Refusal::NoSuchMatch)?);
    room.delete(hall).await.map(|()| answer(json!({})))
}

/// A client whose answer was lost may ask again, with the same `Idempotency-Key`, and is given the same token.
async fn join(State(hall): Host, headers: HeaderMap) -> Answer {
    let invitation = bearer(&headers);
    let (room, _) = seated(&hall, Pass::Invitation, &invitation)?;
    let claim = match text_of(&headers, HeaderName::from_static("idempotency-key")).map(str::trim) {
        None | Some("") => Secret::new()?,
        Some(claim) if claim.len() < UNGUESSABLE => return Err(Refusal::WeakClaim),
        Some(claim) => claim.into(),
    };
    let token = invitation.with(&claim);
    let [invitation, claim, hash] = [&invitation, &claim, &token].map(Secret::hash);
    to_the_end(async move {
        let place =
            hall.store.run(move |database| passes::redeem(database, invitation, claim, hash)).await??;
        room.check_watchers(place.side);
        Ok(answer(json!({ "token": token.text() })))
    })
    .await
}

async fn invite_again(State(hall): Host, headers: HeaderMap) -> Answer {
    let ((_, place), invitation) = (seated(&hall, Pass::Token, &bearer(&headers))?, Secret::new()?);
    let hash = place.side.map(|_| invitation.hash()).ok_or(Refusal::NotAPlayer)?;
    hall.store.run(move |database| passes::grant(database, place, Pass::Invitation, hash)).await?;
    Ok(answer(json!({ "invitation": invitation.text() })))
}

async fn call(State(hall): Host, headers: HeaderMap, request: Body) -> Answer {
    // Refused with its body unread, a request would end a connection that its client means to use again.
    let request = body::read(request, Chair::LARGEST).await;
    let (room, place) = seated(&hall, Pass::Token, &bearer(&headers))?;
    room.answer(&hall, place.side, request?).await.map(answer)
}

async fn changes(State(hall): Host, headers: HeaderMap) -> Answer {
    let token = bearer(&headers);
    let (room, place) = seated(&hall, Pass::Token, &token)?;
    let counts = WatchStream::new(room.watch(&hall, place.side).await?);
    let events = counts.map_while(move |actions| {
        // The room stays in memory for as long as it is watched.
        let _ = &room;
        hall.place_of(Pass::Token, token.hash()).ok()?;
        Some(Ok::<_, Infallible>(Event::default().data(json!({ "actions": actions }).to_string())))
    });
    let unbuffered = [(HeaderName::from_static("x-accel-buffering"), "no")];
    Ok((unbuffered, Sse::new(events).keep_alive(KeepAlive::default())).into_response())
}
