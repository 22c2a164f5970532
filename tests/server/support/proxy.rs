use std::sync::Arc;

use tokio::{
    io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, copy_bidirectional},
    net::{TcpListener, TcpStream},
    sync::Notify,
};
use tokio_rustls::{
    TlsAcceptor,
    rustls::{ServerConfig, crypto::ring, pki_types::PrivateKeyDer},
};
use url::Url;

use super::Database;

/// Stands before a PostgreSQL database, on loopback.
pub struct Proxy {
    pub database: Database,
    silence: Arc<Notify>,
}

impl Proxy {
    pub async fn plain(database: &Database) -> Proxy {
        Proxy::start(database, None).await
    }

    /// Takes only TLS, with that certificate.
    pub async fn secure(
        database: &Database,
        certificate: &rcgen::Certificate,
        key: &rcgen::KeyPair,
    ) -> Proxy {
        #[expect(deprecated, reason = "it is the provider that sqlx has built in")]
        let provider = ring::default_provider();
        let config = ServerConfig::builder_with_provider(provider.into())
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_no_client_auth()
            .with_single_cert(
                vec![certificate.der().clone()],
                PrivateKeyDer::Pkcs8(key.serialize_der().into()),
            )
            .unwrap();
        Proxy::start(database, Some(Arc::new(config).into())).await
    }

    async fn start(database: &Database, tls: Option<TlsAcceptor>) -> Proxy {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let mut url = Url::parse(&database.url).unwrap();
        let port = url.port().unwrap();
        url.set_port(Some(listener.local_addr().unwrap().port())).unwrap();
        let proxy = Proxy { database: Database::at(url.into()), silence: Arc::default() };
        let silence = proxy.silence.clone();
        tokio::spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                tokio::spawn(serve(client, port, tls.clone(), silence.clone()));
            }
        });
        proxy
    }

    /// The open connections stay open, but carry nothing ever again, as after a failover.
    pub fn go_silent(&self) {
        self.silence.notify_waiters();
    }
}

async fn serve(
    mut client: TcpStream,
    port: u16,
    tls: Option<TlsAcceptor>,
    silence: Arc<Notify>,
) -> std::io::Result<()> {
    client.set_nodelay(true)?;
    let Some(tls) = tls else { return forward(client, port, &silence).await };
    let mut request_for_tls = [0; 8];
    client.read_exact(&mut request_for_tls).await?;
    client.write_all(b"S").await?;
    forward(tls.accept(client).await?, port, &silence).await
}

async fn forward(
    mut client: impl AsyncRead + AsyncWrite + Unpin,
    port: u16,
    silence: &Notify,
) -> std::io::Result<()> {
    let mut server = TcpStream::connect(("127.0.0.1", port)).await?;
    server.set_nodelay(true)?;
    tokio::select! {
        copied = copy_bidirectional(&mut client, &mut server) => copied.map(drop),
        () = silence.notified() => std::future::pending().await,
    }
}
