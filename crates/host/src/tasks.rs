//! Work that must not be dropped with its request.

use crate::refusal::Refusal;

/// Does all of `work`, even if its client goes away.
pub(crate) async fn to_the_end<T: Send + 'static>(
    work: impl Future<Output = Result<T, Refusal>> + Send + 'static,
) -> Result<T, Refusal> {
    tokio::spawn(work).await.map_err(Refusal::broken)?
}
