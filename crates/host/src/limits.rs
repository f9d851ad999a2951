//! What keeps one visitor from taking the host for themselves. `docs/host.md` states them.

use std::num::NonZeroU32;
use std::time::Duration;

/// In bytes, the request that makes a match.
pub(crate) const LARGEST_SCENARIO: usize = 1024 * 1024;
pub(crate) const LARGEST_HEADERS: usize = 16 * 1024;
/// In characters, the shortest secret that its holder picks: the operator's key, or an `Idempotency-Key`.
pub(crate) const UNGUESSABLE: usize = 20;
pub(crate) const MOST_MATCHES: u32 = 10_000;
pub(crate) const MOST_UNITS: usize = 500;
pub(crate) const MOST_EFFORT: u32 = 20_000;

pub(crate) const REQUESTS_A_SECOND: NonZeroU32 = NonZeroU32::new(250).unwrap();
pub(crate) const BURST: NonZeroU32 = NonZeroU32::new(1000).unwrap();
/// Requests of one seat that wait for their match.
pub(crate) const MOST_WAITING: usize = 100;

/// For a thread, however many slow matches are at work.
pub(crate) const LONGEST_WAIT: Duration = Duration::from_millis(50);

pub(crate) const MOST_CONNECTIONS: u64 = 4096;
pub(crate) const MOST_STREAMS_OF_A_PLAYER: usize = 8;
pub(crate) const MOST_SPECTATORS: usize = 100;
/// For a request's headers to come, and again for its body.
pub(crate) const PATIENCE: Duration = Duration::from_secs(20);

/// A match that nobody has used or watched for so long is put out of memory.
pub(crate) const IDLE: Duration = Duration::from_secs(300);
