//! Reading a request's body, within a size and a time.

use axum::body::{Body, BodyDataStream, HttpBody};
use tokio::time::timeout;
use tokio_stream::StreamExt;

use crate::limits::PATIENCE;
use crate::refusal::Refusal;

pub(crate) async fn read(body: Body, most: usize) -> Result<Vec<u8>, Refusal> {
    let (announced, mut chunks) = (body.size_hint().lower(), body.into_data_stream());
    if announced <= most as u64 {
        let bytes =
            timeout(PATIENCE, past(most, &mut chunks)).await.ok().flatten().ok_or(Refusal::TooSlow)?;
        if bytes.len() <= most {
            return Ok(bytes);
        }
    }
    // Most clients read no answer until they have sent all, and would see only a broken connection.
    tokio::spawn(timeout(PATIENCE, async move { while let Some(Ok(_)) = chunks.next().await {} }));
    Err(Refusal::TooLarge(most))
}

/// All of it, or a little more than `most`; none if it is cut off.
async fn past(most: usize, chunks: &mut BodyDataStream) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    while bytes.len() <= most
        && let Some(chunk) = chunks.next().await
    {
        bytes.extend_from_slice(&chunk.ok()?);
    }
    Some(bytes)
}
