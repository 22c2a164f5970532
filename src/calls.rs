//! The server functions. Each is `POST /api/v1/NAME`, with its arguments as a JSON object.

use leptos::{prelude::server, server_fn::codec::Json};
use rules::{GameText, Variant};

#[cfg(feature = "ssr")]
use crate::server::{
    commands::{accounts, games, history, lobby, solutions},
    http::answer,
};
use crate::wire::{
    Account, Action, Error, Facts, GameId, GameView, HistoryPage, HistoryPlace, Leader, NewAccount, Pool,
    Profile, ProgressNews, SolvedLine, ZenGame,
};

/// Each line is a `#[server]` function whose body hands the caller and the arguments to that command.
macro_rules! calls {
    ($($endpoint:literal $module:ident::$name:ident($($argument:ident: $kind:ty),*) -> $answer:ty;)*) => {$(
        #[server(prefix = "/api/v1", endpoint = $endpoint, input = Json, impl_from = false, impl_deref = false)]
        pub async fn $name($($argument: $kind),*) -> Result<$answer, Error> {
            answer(|caller| $module::$name(caller, $($argument),*)).await
        }
    )*};
}

calls! {
    "account" accounts::who_am_i() -> Option<Account>;
    "sign-up" accounts::sign_up(name: String, password: String) -> NewAccount;
    "sign-in" accounts::sign_in(name: String, password: String) -> Account;
    "sign-out" accounts::sign_out() -> ();
    "become-guest" accounts::become_guest() -> ();
    "recover" accounts::recover(name: String, code: String, password: String, provisional: Option<bool>) -> NewAccount;
    "change-password" accounts::change_password(password: String, new_password: String) -> ();
    "renew-recovery-code" accounts::renew_recovery_code(password: String, provisional: Option<bool>) -> String;
    "confirm-recovery-code" accounts::confirm_recovery_code(code: String) -> ();
    "delete-account" accounts::delete_account(password: String) -> ();

    "seek" lobby::seek(connection: i64, pool: Option<Pool>) -> ();
    "invite" lobby::invite(pool: Pool, rated: bool) -> GameId;
    "withdraw" lobby::withdraw(game: GameId) -> ();
    "accept" lobby::accept(game: GameId, rated: bool) -> ();

    "play" games::play(game: GameId, ply: usize, turn: String) -> GameView;
    "act" games::act(game: GameId, action: Action) -> GameView;

    "report-zen-game" history::report_zen_game(name: String, report: ZenGame) -> GameId;
    "sync-progress" history::sync_progress(account: i64, facts: Facts, since: i64) -> ProgressNews;
    "profile" history::player_profile(name: String) -> Profile;
    "history" history::history(name: String, before: Option<HistoryPlace>) -> HistoryPage;
    "leaderboard" history::leaderboard(variant: Variant) -> Vec<Leader>;

    "solved" solutions::solved(game: GameText, from: usize) -> Option<SolvedLine>;
}
