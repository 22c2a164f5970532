use reqwest::{Method, header};
use rules::{Outcome, Reason, Side};
use serde_json::json;
use zen2play::wire::{Error, NewAccount, Person, Push};

use crate::support::{Client, Database, PASSWORD, Site};

on_both_databases!(
    a_name_is_taken_in_every_case_and_form,
    no_secret_is_stored_as_it_is,
    signing_out_closes_that_sessions_sockets_only,
    a_password_change_ends_every_other_session,
    a_recovery_code_works_once,
    a_provisional_code_replaces_no_other_until_it_is_confirmed,
    the_commonest_passwords_cannot_be_set,
    a_deleted_players_opponent_keeps_the_game_without_the_name,
    a_guest_keeps_the_seat_through_signing_in_and_up,
);

async fn a_name_is_taken_in_every_case_and_form(database: Database) {
    let site = Site::start(&database).await;
    let [one, other] = [(); 2].map(|()| Client::new(&site.url));
    let (composed, decomposed) = tokio::join!(one.sign_up("Zoë"), other.sign_up("ZOE\u{308}"));
    assert_eq!(
        [composed.err(), decomposed.err()].into_iter().flatten().collect::<Vec<_>>(),
        [Error::NameTaken]
    );
    assert_eq!(one.sign_up("Zen_Master").await, Err(Error::NameReserved));
    assert_eq!(
        one.run("sign-up", json!({ "name": "short", "password": "1234567" })).await,
        Err(Error::PasswordLength)
    );

    let visitor = Client::new(&site.url);
    assert_eq!(visitor.sign_in("zoë", "not the password").await, Err(Error::WrongPassword));
    assert_eq!(visitor.sign_in("nobody\0'--", PASSWORD).await, Err(Error::WrongPassword));
    assert!(!visitor.is_signed_in().await);
    visitor.sign_in(" zoë ", PASSWORD).await.unwrap();
    assert!(visitor.is_signed_in().await);
}

async fn no_secret_is_stored_as_it_is(database: Database) {
    let site = Site::start(&database).await;
    let client = Client::new(&site.url);
    let code = client.sign_up("one").await.unwrap().recovery_code;
    let token = client.cookie.lock().unwrap().split_once('=').unwrap().1.to_owned();
    let stored = database
        .texts(
            "SELECT password_hash || recovery_hash || token_hash FROM players JOIN sessions ON player = id",
        )
        .await;
    assert!(stored[0].starts_with("$argon2id$"));
    assert!(
        [PASSWORD, &token, &code, &code.replace('-', "")].iter().all(|secret| !stored[0].contains(secret))
    );

    for (scheme, is_secure) in [("http", false), ("https", true)] {
        let request = client
            .request(Method::POST, "/api/v1/sign-in")
            .header(header::ORIGIN, site.url.replace("http", scheme));
        let response = request.json(&json!({ "name": "one", "password": PASSWORD })).send().await.unwrap();
        let cookie = response.headers()[header::SET_COOKIE].to_str().unwrap();
        assert_eq!(
            ["; HttpOnly", "; SameSite=Lax", "; Secure"].map(|part| cookie.contains(part)),
            [true, true, is_secure]
        );
    }
}

async fn on_two_devices(site: &Site) -> [Client; 2] {
    let devices = [site.player("one").await, Client::new(&site.url)];
    devices[1].sign_in("one", PASSWORD).await.unwrap();
    devices
}

async fn signing_out_closes_that_sessions_sockets_only(database: Database) {
    let site = Site::start(&database).await;
    let [phone, desktop] = on_two_devices(&site).await;
    let mut leaving = phone.watch(None).await;
    let mut staying = desktop.seek("nine").await.unwrap();
    let stolen = Client::new(&site.url);
    stolen.cookie.lock().unwrap().clone_from(&phone.cookie.lock().unwrap());
    phone.run("sign-out", json!({})).await.unwrap();
    leaving.until(|push| (push == Push::SignedOut).then_some(())).await;
    leaving.closes().await;
    assert_eq!([stolen.is_signed_in().await, desktop.is_signed_in().await], [false, true]);
    site.player("other").await.seek("nine").await.unwrap();
    staying.live_game().await;
}

async fn a_password_change_ends_every_other_session(database: Database) {
    let site = Site::start(&database).await;
    let [phone, desktop] = on_two_devices(&site).await;
    let mut socket = phone.watch(None).await;
    let change = |password| {
        desktop.run("change-password", json!({ "password": password, "new_password": "a new one" }))
    };
    assert_eq!(change("a guess").await, Err(Error::WrongPassword));
    change(PASSWORD).await.unwrap();
    socket.closes().await;
    assert_eq!([phone.is_signed_in().await, desktop.is_signed_in().await], [false, true]);
    assert_eq!(
        [phone.sign_in("one", PASSWORD).await, phone.sign_in("one", "a new one").await],
        [Err(Error::WrongPassword), Ok(())]
    );
}

async fn a_recovery_code_works_once(database: Database) {
    let site = Site::start(&database).await;
    let [lost, found] = [(); 2].map(|()| Client::new(&site.url));
    let code = lost.sign_up("one").await.unwrap().recovery_code;
    let recover = |code: &str| {
        found.call::<NewAccount>("recover", json!({ "name": "ONE", "code": code, "password": "a new one" }))
    };
    assert_eq!(recover("AAAA-AAAA-AAAA-AAAA-AAAA").await, Err(Error::WrongRecoveryCode));
    let next = recover(&code.to_lowercase().replace('-', " ")).await.unwrap().recovery_code;
    assert_eq!([lost.is_signed_in().await, found.is_signed_in().await], [false, true]);
    assert_eq!(recover(&code).await, Err(Error::WrongRecoveryCode));
    let third = recover(&next).await.unwrap().recovery_code;

    let renew = |password| found.call::<String>("renew-recovery-code", json!({ "password": password }));
    assert_eq!(renew("a guess").await, Err(Error::WrongPassword));
    let renewed = renew("a new one").await.unwrap();
    assert_eq!(recover(&third).await, Err(Error::WrongRecoveryCode));
    recover(&renewed).await.unwrap();
}

async fn a_deleted_players_opponent_keeps_the_game_without_the_name(database: Database) {
    let site = Site::start(&database).await;
    let table = site.table("twelve").await;
    let [leaving, staying] = &table.players;
    table.play(&["d6", "d2"]).await;
    let invitation = leaving.invite("nine", false).await;
    let mut watching = staying.watch(Some(table.id)).await;
    watching.game(|_| true).await;
    assert_eq!(
        leaving.run("delete-account", json!({ "password": "a guess" })).await,
        Err(Error::WrongPassword)
    );
    leaving.run("delete-account", json!({ "password": PASSWORD })).await.unwrap();

    let view = watching.game(|view| view.seats[Side::First].person == Person::Deleted).await;
    assert_eq!(
        (view.game.moves.as_str(), view.outcome),
        ("d6 d2", Some(Outcome::Win(Side::Second, Reason::Resigned)))
    );
    assert_eq!(staying.ratings().await, [1000, 1006]);
    assert!(staying.is_missing(invitation).await);
    assert_eq!(
        database.texts("SELECT name FROM players WHERE name IS NOT NULL").await,
        [staying.name.as_str()]
    );
    assert_eq!(site.player(&leaving.name).await.ratings().await, [1000]);
}

async fn a_guest_keeps_the_seat_through_signing_in_and_up(database: Database) {
    let site = Site::start(&database).await;
    let (game, _hosting) = site.player("host").await.host("nine", false).await;
    let guest = Client::guest(&site.url).await;
    guest.accept(game, false).await.unwrap();
    assert_eq!(guest.sign_in("host", PASSWORD).await, Err(Error::AlreadyPlaying));
    assert!(!guest.is_signed_in().await);
    guest.sign_up("newcomer").await.unwrap();
    assert_eq!(guest.watch(None).await.live_game().await, game);
}

async fn a_provisional_code_replaces_no_other_until_it_is_confirmed(database: Database) {
    let site = Site::start(&database).await;
    let player = Client::new(&site.url);
    let first = player.sign_up("one").await.unwrap().recovery_code;
    let recover = async |code: &str| {
        let arguments = json!({ "name": "one", "code": code, "password": PASSWORD, "provisional": true });
        player.call::<NewAccount>("recover", arguments).await.map(|account| account.recovery_code)
    };
    let renewal = json!({ "password": PASSWORD, "provisional": true });
    player.run("renew-recovery-code", renewal).await.unwrap();
    recover(&first).await.expect("the renewed code was never seen");
    let second = recover(&first).await.expect("the answer to the recovery was lost");
    for _repeated in 0..2 {
        player.run("confirm-recovery-code", json!({ "code": second })).await.unwrap();
    }
    assert_eq!(recover(&first).await, Err(Error::WrongRecoveryCode));
    recover(&second).await.unwrap();
}

async fn the_commonest_passwords_cannot_be_set(database: Database) {
    let site = Site::start(&database).await;
    let player = Client::new(&site.url);
    let code = player.sign_up("Penelope").await.unwrap().recovery_code;
    for password in ["password", "12345678", "Password1", "qwerty123", "iloveyou", "aaaaaaaaaa", "zen2play"] {
        for (call, arguments) in [
            ("sign-up", json!({ "name": "other", "password": password })),
            ("change-password", json!({ "password": PASSWORD, "new_password": password })),
            ("recover", json!({ "name": "Penelope", "code": code, "password": password })),
        ] {
            assert_eq!(player.run(call, arguments).await, Err(Error::PasswordCommon), "{call} {password}");
        }
    }
}
