use futures_util::{SinkExt, future::join_all};
use reqwest::{Method, StatusCode};
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio_tungstenite::tungstenite::{self, Message};
use zen2play::{
    server::time::Time,
    wire::{Error, Push},
};

use crate::support::{Client, Database, PASSWORD, Site, Socket, skip};

#[tokio::test]
async fn commands_and_sockets_from_another_origin_are_refused() {
    let database = Database::sqlite();
    let site = Site::start(&database).await;
    let player = site.player("one").await;
    for header in [("origin", "http://127.0.0.1:1"), ("origin", "null"), ("sec-fetch-site", "cross-site")] {
        let request =
            player.request(Method::POST, "/api/v1/sign-out").header(header.0, header.1).json(&json!({}));
        assert_eq!(request.send().await.unwrap().json::<Error>().await.unwrap(), Error::CrossOrigin);
        let refusal = Socket::open(&site.url, None, &[header]).await.unwrap_err();
        assert!(
            matches!(refusal, tungstenite::Error::Http(response) if response.status() == StatusCode::FORBIDDEN)
        );
    }
    assert!(player.is_signed_in().await);
    Socket::open(&site.url, None, &[("origin", &site.url)]).await.unwrap();
}

#[tokio::test]
async fn a_school_class_behind_one_address_meets_no_limit() {
    let database = Database::sqlite();
    let site = Site::start(&database).await;
    let pupil = async |number| {
        let client = site.player(&format!("pupil{number}")).await;
        assert_eq!(client.sign_in(&client.name, "mistyped").await, Err(Error::WrongPassword));
        client.sign_in(&client.name, PASSWORD).await.unwrap();
        client.seek("nine").await.unwrap().live_game().await
    };
    assert_eq!(
        join_all((0..36).map(pupil)).await.into_iter().collect::<std::collections::HashSet<_>>().len(),
        18
    );
}

#[tokio::test]
async fn operators_set_the_limits() {
    let database = Database::sqlite();
    let limits = [
        "--sign-ups-per-hour=2",
        "--guesses-per-minute=1",
        "--commands-per-minute=1",
        "--sockets-per-address=1",
    ];
    let site = Site::start_with(&database, Time::manual(), &limits).await;
    let one = site.player("one").await;
    let other = site.player("other").await;
    let visitor = Client::new(&site.url);
    let refused = Err(Error::TooManyRequests);
    assert_eq!(visitor.sign_up("third").await.map(drop), refused);
    assert_eq!(
        [visitor.sign_in("one", "guess").await, visitor.sign_in("ONE", PASSWORD).await],
        [Err(Error::WrongPassword), refused]
    );
    assert_eq!([one.run("account", json!({})).await, one.run("account", json!({})).await], [Ok(()), refused]);
    assert_eq!(
        [other.run("account", json!({})).await, visitor.sign_in("other", PASSWORD).await],
        [Ok(()), Ok(())]
    );
    let _open = Socket::open(&site.url, None, &[]).await.unwrap();
    assert!(Socket::open(&site.url, None, &[]).await.is_err());
}

#[tokio::test]
async fn a_forwarded_address_is_believed_only_from_a_trusted_proxy() {
    for (options, second_status) in
        [(&[][..], StatusCode::TOO_MANY_REQUESTS), (&["--trusted-proxy=127.0.0.1"], StatusCode::OK)]
    {
        let database = Database::sqlite();
        let site =
            Site::start_with(&database, Time::manual(), &[options, &["--requests-per-minute=1"]].concat())
                .await;
        let from = async |hops| {
            let request = Client::new(&site.url)
                .request(Method::POST, "/api/v1/account")
                .header("x-forwarded-for", hops);
            request.json(&json!({})).send().await.unwrap().status()
        };
        let statuses = [
            from("192.0.2.1").await,
            from("[2001:db8::1]:443").await,
            from("192.0.2.3, 192.0.2.1:4711").await,
        ];
        assert_eq!(statuses, [StatusCode::OK, second_status, StatusCode::TOO_MANY_REQUESTS]);
        assert_eq!(from("192.0.2.4:4711").await, second_status);
    }
}

#[tokio::test]
async fn bad_requests_get_a_plain_refusal() {
    let database = Database::sqlite();
    let site = Site::start(&database).await;
    let client = Client::new(&site.url);
    for (path, body, status, text) in [
        ("/api/v1/sign-in", "{\"name\":".to_owned(), 400, "\"malformed\""),
        ("/api/v1/sign-in", "[".repeat(60_000), 400, "\"malformed\""),
        ("/api/v1/sign-in", " ".repeat(70_000), 413, "\"malformed\""),
        ("/api/v1/nothing", "{}".to_owned(), 404, "\"not-found\""),
        ("/api/v0/play", "{}".to_owned(), 410, "\"outdated\""),
    ] {
        let response =
            client.request(Method::POST, path).header("accept", "text/html").body(body).send().await.unwrap();
        assert_eq!((response.status().as_u16(), response.text().await.unwrap().as_str()), (status, text));
    }
    assert_eq!(client.request(Method::GET, "/healthz").send().await.unwrap().status(), StatusCode::OK);
    assert_eq!(
        Socket::open_at(&format!("{}/api/v0/socket", site.url), &[]).await.unwrap().next().await,
        Some(Push::Outdated)
    );

    let mut talkative = client.watch(None).await;
    talkative.0.send(Message::text("x".repeat(5000))).await.unwrap();
    talkative.closes().await;
}

#[tokio::test]
async fn endlessly_slow_requests_are_dropped_while_others_are_served() {
    let database = Database::sqlite();
    let site = Site::start(&database).await;
    let mut slow = Vec::new();
    for beginning in [
        "",
        "POST /api/v1/account HTTP/1.1\r\nHost: a",
        "POST /api/v1/account HTTP/1.1\r\nContent-Length: 99\r\n\r\n{",
    ] {
        let mut stream =
            tokio::net::TcpStream::connect(site.url.trim_start_matches("http://")).await.unwrap();
        stream.write_all(beginning.as_bytes()).await.unwrap();
        slow.push(stream);
    }
    site.table("nine").await.play(&["d6"]).await;

    skip(16).await;
    let mut answers = Vec::new();
    for mut stream in slow {
        let mut answer = String::new();
        tokio::time::timeout(std::time::Duration::from_secs(9), stream.read_to_string(&mut answer))
            .await
            .unwrap()
            .unwrap();
        answers.push(answer);
    }
    assert!(answers[2].starts_with("HTTP/1.1 408"), "{answers:?}");
}

#[tokio::test]
async fn an_idle_connection_outlasts_a_balancers_minute() {
    let database = Database::sqlite();
    let site = Site::start(&database).await;
    let mut stream = tokio::net::TcpStream::connect(site.url.trim_start_matches("http://")).await.unwrap();
    for _ in 0..2 {
        stream.write_all(b"GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n").await.unwrap();
        let mut answer = [0; 2048];
        assert_ne!(stream.read(&mut answer).await.unwrap(), 0);
        assert!(answer.starts_with(b"HTTP/1.1 200"));
        skip(65).await;
    }
    skip(15).await;
    assert_eq!(stream.read(&mut [0]).await.unwrap(), 0);
}

#[tokio::test]
async fn every_answer_carries_the_security_headers() {
    let database = Database::sqlite();
    let site = Site::start(&database).await;
    for path in ["/", "/healthz", "/api/v1/export"] {
        let response = Client::new(&site.url).request(Method::GET, path).send().await.unwrap();
        assert!(
            response.headers()["content-security-policy"]
                .to_str()
                .unwrap()
                .contains("script-src 'self' 'wasm-unsafe-eval';")
        );
        assert_eq!(response.headers()["x-content-type-options"], "nosniff");
    }
}
