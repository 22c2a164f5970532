//! PostgreSQL as an outside service, which may be set up wrongly or go away.

use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, IsCa, KeyPair};
use rules::Side;
use tempfile::NamedTempFile;
use zen2play::wire::Error;

use crate::support::{Client, Database, Process, Proxy, Table, eventually};

#[tokio::test]
#[ignore = "needs the PostgreSQL that scripts/test starts"]
async fn a_node_plays_on_after_its_connections_go_silent() {
    let proxy = Proxy::plain(&Database::postgres().await).await;
    let server = Process::start(&proxy.database).await;
    let players =
        [Client::signed_up(&server.url, "one").await, Client::signed_up(&server.url, "other").await];
    let table = Table::arrange(players, "nine", true).await;
    let before = table.begin().await.clock.unwrap();
    let first = &table.players[0];

    proxy.go_silent();
    let (refused, ()) =
        tokio::join!(first.play(table.id, 2, "b4"), eventually(async || !first.is_healthy().await));
    assert_eq!(refused, Err(Error::Unavailable));
    eventually(async || first.play(table.id, 2, "b4").await.is_ok()).await;
    eventually(async || first.is_healthy().await).await;

    // The refusal alone took five seconds.
    let after = table.view().await.clock.unwrap();
    assert!(before.banked_ms[Side::First] - after.banked_ms[Side::First] < 2500, "{before:?} {after:?}");
}

fn authority() -> (CertifiedIssuer<'static, KeyPair>, NamedTempFile) {
    let mut parameters = CertificateParams::default();
    parameters.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    let authority = CertifiedIssuer::self_signed(parameters, KeyPair::generate().unwrap()).unwrap();
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, authority.pem()).unwrap();
    (authority, file)
}

#[tokio::test]
#[ignore = "needs the PostgreSQL that scripts/test starts"]
async fn require_with_a_root_certificate_checks_the_servers() {
    let (right, right_file) = authority();
    let (_, wrong_file) = authority();
    let key = KeyPair::generate().unwrap();
    let certificate =
        CertificateParams::new(["db.example".to_owned()]).unwrap().signed_by(&key, &right).unwrap();
    let proxy = Proxy::secure(&Database::postgres().await, &certificate, &key).await;
    let trusting = |root: &NamedTempFile| {
        Database::at(format!("{}?sslmode=require&sslrootcert={}", proxy.database.url, root.path().display()))
    };
    let complaint = Process::refusal(&trusting(&wrong_file)).await;
    assert!(complaint.contains("certificate"), "{complaint}");
    let server = Process::start(&trusting(&right_file)).await;
    assert!(Client::new(&server.url).is_healthy().await);
}

#[tokio::test]
#[ignore = "needs the PostgreSQL that scripts/test starts"]
async fn a_database_that_cannot_hold_every_name_is_refused_untouched() {
    let database = Database::postgres_with("ENCODING 'LATIN1' TEMPLATE template0").await;
    assert!(Process::refusal(&database).await.contains("encoding is LATIN1"));
    assert!(
        database.texts("SELECT tablename::TEXT FROM pg_tables WHERE schemaname = 'public'").await.is_empty()
    );
}
