//! Accepting connections. `axum::serve` would let one client hold any number of them open for ever.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{ConnectInfo, Request};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use morris_app::pages::desktop::Network;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tower::ServiceExt;

use super::Site;
use super::limits::HEADER_BYTES;
use super::router::router;
use crate::desktop::Desktop;

/// How long a connection may take over its next request's headers, or sit idle.
const HEADER_TIMEOUT: Duration = Duration::from_secs(30);
/// After this time a connection is asked to finish, so that a client which never reads cannot keep it.
const CONNECTION_LIFE: Duration = Duration::from_secs(600);
const DRAIN_TIMEOUT: Duration = Duration::from_secs(5);
const TOO_MANY: &[u8] =
    b"HTTP/1.1 429 Too Many Requests\r\nconnection: close\r\n\r\nToo many connections from your address.\n";

/// Serves until `stop`, then waits for the requests under way.
pub async fn serve(mut listener: TcpListener, site: Arc<Site>, stop: CancellationToken) -> io::Result<()> {
    let (router, connections) = (router(site.clone()), TaskTracker::new());
    loop {
        let accepted = tokio::select! {
            biased;
            () = stop.cancelled() => break,
            Some(desktop) = network_wanted(&site) => {
                listener = open_to_network(listener, desktop).await?;
                continue;
            }
            accepted = listener.accept() => accepted,
        };
        let (stream, peer) = match accepted {
            Ok(connection) => connection,
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                sleep(Duration::from_millis(100)).await;
                continue;
            }
        };
        // A proxy speaks for many clients, whose sockets and requests are counted one by one.
        let is_proxy = site.trusted_proxies.contains(&peer.ip().to_canonical());
        let Ok(permit) = (!is_proxy).then(|| site.limits.connect(peer.ip().into())).transpose() else {
            let _ = stream.into_std().and_then(|mut stream| io::Write::write(&mut stream, TOO_MANY));
            continue;
        };
        let connection = serve_connection(stream, peer, router.clone(), stop.clone());
        connections.spawn(async move {
            connection.await;
            drop(permit);
        });
    }
    drop(listener);
    connections.close();
    connections.wait().await;
    Ok(())
}

async fn network_wanted(site: &Site) -> Option<&Desktop> {
    let desktop = site.desktop.as_deref()?;
    desktop.network.subscribe().wait_for(|&network| network == Network::Wanted).await.ok().map(|_| desktop)
}

/// The port is bound anew, instead of to all addresses from the start, because that is when Windows asks whether to let
/// the program through its firewall.
async fn open_to_network(listener: TcpListener, desktop: &Desktop) -> io::Result<TcpListener> {
    let own = listener.local_addr()?;
    drop(listener);
    let opened = bind_when_free((Ipv4Addr::UNSPECIFIED, own.port()).into()).await;
    desktop.network.send_replace(if opened.is_ok() { Network::Open } else { Network::Failed });
    match opened {
        Ok(listener) => Ok(listener),
        Err(error) => {
            tracing::error!(%error, "cannot listen on the network");
            TcpListener::bind(own).await
        }
    }
}

/// On Windows a port that was just closed can stay taken for a moment.
async fn bind_when_free(address: SocketAddr) -> io::Result<TcpListener> {
    for _ in 0..40 {
        match TcpListener::bind(address).await {
            Err(error) if error.kind() == io::ErrorKind::AddrInUse => sleep(Duration::from_millis(50)).await,
            bound => return bound,
        }
    }
    TcpListener::bind(address).await
}

async fn serve_connection(stream: TcpStream, peer: SocketAddr, router: Router, stop: CancellationToken) {
    let _ = stream.set_nodelay(true);
    let service = hyper::service::service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        router.clone().oneshot(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEADER_TIMEOUT)
        .max_buf_size(HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    let mut connection = std::pin::pin!(connection);
    tokio::select! {
        _ = &mut connection => return,
        () = stop.cancelled() => {}
        () = sleep(CONNECTION_LIFE) => {}
    }
    connection.as_mut().graceful_shutdown();
    let _ = timeout(DRAIN_TIMEOUT, connection).await;
}
