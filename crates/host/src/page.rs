//! The page's files. A release build holds them, and a debug build reads them where they were built.

use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use rust_embed::Embed;

use crate::refusal::Refusal;

#[derive(Embed)]
#[folder = "../wasm/dist/page"]
#[allow_missing = true]
struct Page;

pub(crate) async fn file(uri: Uri, headers: HeaderMap) -> Result<Response, Refusal> {
    let file = match uri.path().trim_start_matches('/') {
        "" => Page::get("index.html").ok_or(Refusal::NoPage)?,
        name if name.contains(['/', '\\']) => return Err(Refusal::NoSuchPath),
        name => Page::get(name).ok_or(Refusal::NoSuchPath)?,
    };
    let tag = format!("\"{}\"", URL_SAFE_NO_PAD.encode(file.metadata.sha256_hash()));
    let is_known =
        headers.get(header::IF_NONE_MATCH).is_some_and(|known| known.as_bytes().ends_with(tag.as_bytes()));
    let about = [
        (header::CONTENT_TYPE, file.metadata.mimetype()),
        (header::ETAG, &tag),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    Ok(if is_known {
        (StatusCode::NOT_MODIFIED, about).into_response()
    } else {
        (about, file.data).into_response()
    })
}
