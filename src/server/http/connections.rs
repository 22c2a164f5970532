//! Accepts connections. axum's own loop would wait for ever on a client that stops sending or reading.

use std::{net::IpAddr, pin::pin, sync::Arc, time::Duration};

use axum::{Router, extract::Request, serve::Listener};
use hyper::{body::Incoming, server::conn::http1, service::Service};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpStream},
    time::{sleep, timeout},
};
use tokio_io_timeout::TimeoutWriter;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{config::Config, guard::Peer, routes};
use crate::server::commands::Site;

/// Load balancers keep an idle connection for 60 seconds, and must be the ones to close it.
const LONGEST_IDLE: Duration = Duration::from_secs(75);
const SLOWEST_FIRST_REQUEST: Duration = Duration::from_secs(15);
/// For a client that takes nothing more of an answer.
const SLOWEST_READER: Duration = Duration::from_secs(30);
const LARGEST_HEADERS: usize = 32 << 10;
const LONGEST_GOODBYE: Duration = Duration::from_secs(5);

/// Serves until `stop`, then lets the requests under way finish.
pub async fn serve(
    site: Arc<Site>,
    config: Config,
    mut listener: TcpListener,
    stop: impl Future<Output = ()>,
) {
    let config = Arc::new(config);
    let router = routes::router(site.clone(), config.clone());
    let connections = TaskTracker::new();
    let stopping = CancellationToken::new();
    let mut stop = pin!(stop);
    loop {
        let (stream, peer) = tokio::select! {
            accepted = Listener::accept(&mut listener) => accepted,
            () = &mut stop => break,
        };
        // A proxy speaks for many, and may open connections before it needs them.
        let is_proxy = config.trusts(peer.ip());
        let Ok(admission) = (!is_proxy).then(|| site.limits.connection(peer.ip())).transpose() else {
            continue;
        };
        let patience = if is_proxy { LONGEST_IDLE } else { SLOWEST_FIRST_REQUEST };
        let serving = serve_one(stream, peer.ip(), patience, router.clone(), stopping.child_token());
        connections.spawn(async move {
            serving.await;
            drop(admission);
        });
    }
    drop(listener);
    stopping.cancel();
    connections.close();
    _ = timeout(LONGEST_GOODBYE, connections.wait()).await;
}

async fn serve_one(
    stream: TcpStream,
    peer: IpAddr,
    patience: Duration,
    router: Router,
    stopping: CancellationToken,
) {
    // Moves are small, and must not wait to fill a packet.
    _ = stream.set_nodelay(true);
    let mut stream = TimeoutWriter::new(stream);
    stream.set_timeout(Some(SLOWEST_READER));

    let router = TowerToHyperService::new(router);
    let first_request = CancellationToken::new();
    let service = hyper::service::service_fn(|mut request: Request<Incoming>| {
        first_request.cancel();
        request.extensions_mut().insert(Peer(peer));
        router.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(LONGEST_IDLE)
        .max_buf_size(LARGEST_HEADERS)
        .serve_connection(TokioIo::new(Box::pin(stream)), service);
    let mut connection = Box::pin(connection.with_upgrades());
    tokio::select! {
        _ = connection.as_mut() => {}
        Some(()) = first_request.run_until_cancelled(sleep(patience)) => {}
        () = stopping.cancelled() => {
            connection.as_mut().graceful_shutdown();
            _ = connection.await;
        }
    }
}
