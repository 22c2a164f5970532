//! The server functions. Each is `POST /api/v1/NAME`, with its arguments as a JSON object.

#[cfg(feature = "ssr")]
use leptos::{prelude::server, server_fn::codec::Json};
use rules::Variant;

use super::{
    Account, Action, Error, GameId, GameView, HistoryPage, HistoryPlace, Leader, NewAccount, Pool, Profile,
    ZenGame,
};
#[cfg(feature = "ssr")]
use crate::server::{accounts, games, history, http::answer, lobby};

/// Makes `name(arguments)` call `module::name(caller, arguments)` on the server.
macro_rules! calls {
    ($($endpoint:literal $module:ident::$name:ident($($argument:ident: $kind:ty),*) -> $answer:ty;)*) => {$(
        #[cfg(feature = "ssr")]
        #[server(prefix = "/api/v1", endpoint = $endpoint, input = Json, impl_from = false, impl_deref = false)]
        pub async fn $name($($argument: $kind),*) -> Result<$answer, Error> {
            answer(|caller| $module::$name(caller, $($argument),*)).await
        }

        #[cfg(feature = "csr")]
        pub async fn $name($($argument: $kind),*) -> Result<$answer, Error> {
            super::fetch::call($endpoint, &[$((stringify!($argument), serde_json::to_string(&$argument).unwrap_or_default())),*]).await
        }
    )*};
}

calls! {
    "account" accounts::who_am_i() -> Option<Account>;
    "sign-up" accounts::sign_up(name: String, password: String) -> NewAccount;
    "sign-in" accounts::sign_in(name: String, password: String) -> Account;
    "sign-out" accounts::sign_out() -> ();
    "become-guest" accounts::become_guest() -> ();
    "recover" accounts::recover(name: String, code: String, password: String) -> NewAccount;
    "change-password" accounts::change_password(password: String, new_password: String) -> ();
    "renew-recovery-code" accounts::renew_recovery_code(password: String) -> String;
    "delete-account" accounts::delete_account(password: String) -> ();

    "seek" lobby::seek(connection: i64, pool: Option<Pool>) -> ();
    "invite" lobby::invite(pool: Pool, rated: bool) -> GameId;
    "withdraw" lobby::withdraw(game: GameId) -> ();
    "accept" lobby::accept(game: GameId, rated: bool) -> ();

    "play" games::play(game: GameId, ply: usize, turn: String) -> GameView;
    "act" games::act(game: GameId, action: Action) -> GameView;

    "report-zen-game" history::report_zen_game(name: String, report: ZenGame) -> GameId;
    "profile" history::player_profile(name: String) -> Profile;
    "history" history::history(name: String, before: Option<HistoryPlace>) -> HistoryPage;
    "leaderboard" history::leaderboard(variant: Variant) -> Vec<Leader>;
}
