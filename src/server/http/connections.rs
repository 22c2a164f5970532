//! Accepts connections. axum's own loop would wait for ever on a client that never finishes its headers.

use std::{net::IpAddr, pin::pin, sync::Arc, time::Duration};

use axum::{extract::Request, serve::Listener};
use hyper::{body::Incoming, server::conn::http1, service::Service};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::net::TcpListener;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::server::Node;

/// Also how long an idle connection is kept.
const SLOWEST_HEADERS: Duration = Duration::from_secs(15);
const LARGEST_HEADERS: usize = 32 << 10;
const LONGEST_GOODBYE: Duration = Duration::from_secs(5);

#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

/// Serves until `stop`, then lets the requests under way finish.
pub async fn serve(node: Arc<Node>, mut listener: TcpListener, stop: impl Future<Output = ()>) {
    let (router, mut stop) = (TowerToHyperService::new(super::router(node)), pin!(stop));
    let (connections, stopping) = (TaskTracker::new(), CancellationToken::new());
    let mut builder = http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(SLOWEST_HEADERS).max_buf_size(LARGEST_HEADERS);
    loop {
        let (stream, peer) = tokio::select! {
            accepted = Listener::accept(&mut listener) => accepted,
            () = &mut stop => break,
        };
        // Moves are small, and must not wait to fill a packet.
        _ = stream.set_nodelay(true);
        let (router, stopping) = (router.clone(), stopping.child_token());
        let service = hyper::service::service_fn(move |mut request: Request<Incoming>| {
            request.extensions_mut().insert(Peer(peer.ip()));
            router.call(request)
        });
        let mut connection =
            Box::pin(builder.serve_connection(TokioIo::new(stream), service).with_upgrades());
        connections.spawn(async move {
            if stopping.run_until_cancelled(connection.as_mut()).await.is_none() {
                connection.as_mut().graceful_shutdown();
                _ = connection.await;
            }
        });
    }
    drop(listener);
    stopping.cancel();
    connections.close();
    _ = tokio::time::timeout(LONGEST_GOODBYE, connections.wait()).await;
}
