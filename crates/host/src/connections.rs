//! Taking connections: so many at most, and none that says nothing for long.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use mitraille::Language;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use crate::limits::{LARGEST_HEADERS, MOST_CONNECTIONS, PATIENCE};
use crate::refusal::Refusal;

/// For the database, and for the connections that are being turned away.
const SPARE_FILES: u64 = 256;
const MOMENT: Duration = Duration::from_millis(100);

pub(crate) async fn serve(listener: TcpListener, router: Router) -> ! {
    let files = rlimit::increase_nofile_limit(MOST_CONNECTIONS + SPARE_FILES).unwrap_or(u64::MAX);
    let most = MOST_CONNECTIONS.min(files - SPARE_FILES.min(files / 2));
    let places = Arc::new(Semaphore::new(most as usize));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(LARGEST_HEADERS);
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            sleep(MOMENT).await;
            continue;
        };
        let Ok(place) = places.clone().try_acquire_owned() else {
            tokio::spawn(timeout(MOMENT, turn_away(stream)));
            continue;
        };
        _ = stream.set_nodelay(true);
        let connection =
            http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(router.clone()));
        tokio::spawn(async move {
            // A connection that fails is its client's business.
            _ = connection.await;
            drop(place);
        });
    }
}

async fn turn_away(mut stream: TcpStream) -> std::io::Result<u64> {
    let body = Refusal::TooManyConnections.to_json(Language::English);
    let head = "HTTP/1.1 503 Service Unavailable\r\ncontent-type: application/json\r\nretry-after: 1\r\nconnection: close";
    stream.write_all(format!("{head}\r\ncontent-length: {}\r\n\r\n{body}", body.len()).as_bytes()).await?;
    stream.shutdown().await?;
    // Closed with its request unread, it would be reset before the answer is.
    tokio::io::copy(&mut stream, &mut tokio::io::sink()).await
}
