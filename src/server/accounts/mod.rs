//! Signing up, in and out, and recovering or deleting an account.

pub mod names;
pub mod passwords;
pub mod sessions;

use self::{names::Name, sessions::Token};
use super::{
    Result,
    events::{Event, Topic},
    failure::require,
    games,
    http::Caller,
    lobby,
    store::{self, PlayerId, Tx, players::StoredAccount},
};
use crate::api::{Account, Action, Error, NewAccount};

pub async fn who_am_i(caller: Caller) -> Result<Option<Account>> {
    Ok(caller.visitor().await?.and_then(|player| player.name).map(|name| Account { name }))
}

pub async fn sign_up(caller: Caller, name: String, password: String) -> Result<NewAccount> {
    let name = Name::parse_new(&name)?;
    require(
        !store::players::is_taken(&mut *caller.node.store.read().await?, &name).await?,
        Error::NameTaken,
    )?;
    caller.node.limits.sign_up(caller.address)?;
    let created = NewAccount { name: name.shown.clone(), recovery_code: sessions::new_recovery_code() };
    let secrets =
        [caller.node.passwords.hash(&password).await?, sessions::recovery_hash(&created.recovery_code)];
    let previous = caller.token.clone();
    let token = caller.node.store.write(move |tx| Box::pin(create(tx, name, secrets, previous))).await?;
    caller.set_session(Some(&token));
    Ok(created)
}

/// A call of its own, so that whatever the guest does next is safe to repeat.
pub async fn become_guest(caller: Caller) -> Result<()> {
    if caller.visitor().await?.is_none() {
        caller.node.limits.sign_up(caller.address)?;
        let entering = caller.node.store.write(|tx| {
            Box::pin(async move {
                let guest = store::players::add_guest(tx).await?;
                Token::issue(tx, guest).await
            })
        });
        caller.set_session(Some(&entering.await?));
    }
    Ok(())
}

/// A guest who signs up keeps their games, a live one too.
async fn create(
    tx: &mut Tx,
    name: Name,
    [password, recovery]: [String; 2],
    previous: Option<Token>,
) -> Result<Token> {
    require(!store::players::is_taken(tx, &name).await?, Error::NameTaken)?;
    let visitor =
        store::sessions::player(tx, &previous.as_ref().map(Token::hash).unwrap_or_default()).await?;
    let player = match visitor.filter(|visitor| visitor.name.is_none()) {
        Some(guest) => guest.id,
        None => store::players::add_guest(tx).await?,
    };
    store::players::make_account(tx, player, &name).await?;
    store::players::set_password_hash(tx, player, &password).await?;
    store::players::set_recovery_hash(tx, player, &recovery).await?;
    sessions::end(tx, previous).await?;
    Token::issue(tx, player).await
}

/// An account whose secret the caller has shown.
#[derive(Clone)]
struct Proven {
    name: Name,
    account: StoredAccount,
}

impl Proven {
    /// Counts as a guess at the account's secret.
    async fn look_up(caller: &Caller, name: &str, unknown: Error) -> Result<Proven> {
        let name = Name::parse(name).map_err(|_| unknown)?;
        caller.node.limits.sign_in(caller.address, &name)?;
        let account =
            store::players::account(&mut *caller.node.store.read().await?, &name).await?.ok_or(unknown)?;
        Ok(Proven { name, account })
    }

    async fn by_password(caller: &Caller, name: &str, password: &str) -> Result<Proven> {
        let proven = Proven::look_up(caller, name, Error::WrongPassword).await?;
        caller.node.passwords.verify(password, &proven.account.password_hash).await?;
        Ok(proven)
    }

    async fn as_signed_in(caller: &Caller, password: &str) -> Result<Proven> {
        Proven::by_password(caller, &caller.account().await?.name.unwrap_or_default(), password).await
    }

    /// Hashing takes a while, in which the password may have been changed from elsewhere.
    async fn confirm(&self, tx: &mut Tx) -> Result<PlayerId> {
        let current = store::players::account(tx, &self.name).await?;
        require(
            current.is_some_and(|current| current.password_hash == self.account.password_hash),
            Error::WrongPassword,
        )?;
        Ok(self.account.id)
    }

    async fn open_session(self, tx: &mut Tx, previous: Option<Token>) -> Result<Token> {
        let player = self.confirm(tx).await?;
        sessions::end(tx, previous).await?;
        Token::issue(tx, player).await
    }

    /// Ends every session, and gives the caller a new one.
    async fn replace_secrets(
        self,
        caller: &Caller,
        new_password: &str,
        recovery_hash: Option<String>,
    ) -> Result<()> {
        let password_hash = caller.node.passwords.hash(new_password).await?;
        let replacing = caller.node.store.write(move |tx| {
            Box::pin(async move {
                let player = self.confirm(tx).await?;
                store::players::set_password_hash(tx, player, &password_hash).await?;
                if let Some(recovery_hash) = recovery_hash {
                    store::players::set_recovery_hash(tx, player, &recovery_hash).await?;
                }
                sessions::end_all(tx, player).await?;
                Token::issue(tx, player).await
            })
        });
        caller.set_session(Some(&replacing.await?));
        Ok(())
    }
}

/// A guest's session is the only key to their seat, so they may not swap it for an account's in mid-game.
async fn require_no_guest_game(caller: &Caller) -> Result<()> {
    let Some(guest) = caller.visitor().await?.filter(|visitor| visitor.name.is_none()) else { return Ok(()) };
    let game = store::games::live_game_of(&mut *caller.node.store.read().await?, guest.id).await?;
    require(game.is_none(), Error::AlreadyPlaying)
}

pub async fn sign_in(caller: Caller, name: String, password: String) -> Result<Account> {
    require_no_guest_game(&caller).await?;
    let (proven, previous) = (Proven::by_password(&caller, &name, &password).await?, caller.token.clone());
    let name = proven.account.name.clone();
    let token = caller.node.store.write(move |tx| Box::pin(proven.open_session(tx, previous))).await?;
    caller.set_session(Some(&token));
    Ok(Account { name })
}

pub async fn sign_out(caller: Caller) -> Result<()> {
    let token = caller.token.clone();
    caller.node.store.write(move |tx| Box::pin(sessions::end(tx, token))).await?;
    caller.set_session(None);
    Ok(())
}

/// A code works once, so the answer carries the next.
pub async fn recover(caller: Caller, name: String, code: String, password: String) -> Result<NewAccount> {
    require_no_guest_game(&caller).await?;
    let proven = Proven::look_up(&caller, &name, Error::WrongRecoveryCode).await?;
    require(proven.account.recovery_hash == sessions::recovery_hash(&code), Error::WrongRecoveryCode)?;
    let recovered =
        NewAccount { name: proven.account.name.clone(), recovery_code: sessions::new_recovery_code() };
    proven
        .replace_secrets(&caller, &password, Some(sessions::recovery_hash(&recovered.recovery_code)))
        .await?;
    Ok(recovered)
}

pub async fn change_password(caller: Caller, password: String, new_password: String) -> Result<()> {
    Proven::as_signed_in(&caller, &password).await?.replace_secrets(&caller, &new_password, None).await
}

pub async fn renew_recovery_code(caller: Caller, password: String) -> Result<String> {
    let (proven, code) = (Proven::as_signed_in(&caller, &password).await?, sessions::new_recovery_code());
    let hash = sessions::recovery_hash(&code);
    let renewing = caller.node.store.write(move |tx| {
        Box::pin(async move {
            let player = proven.confirm(tx).await?;
            store::players::set_recovery_hash(tx, player, &hash).await
        })
    });
    renewing.await.map(|()| code)
}

pub async fn delete_account(caller: Caller, password: String) -> Result<()> {
    let proven = Proven::as_signed_in(&caller, &password).await?;
    let deleting = caller.node.store.write(move |tx| {
        Box::pin(async move {
            let player = proven.confirm(tx).await?;
            erase(tx, player).await
        })
    });
    deleting.await?;
    caller.set_session(None);
    Ok(())
}

/// A live game is resigned first, so that the opponent gets their result.
pub(super) async fn erase(tx: &mut Tx, player: PlayerId) -> Result<()> {
    let live = store::games::live_game_of(tx, player).await?;
    if let Some(game) = live
        && games::load_on_time(tx, game).await?.view.outcome.is_none()
    {
        games::take_action(tx, game, player, Action::Resign).await?;
    }
    // Whoever watches that game must lose the name too.
    live.into_iter().for_each(|game| tx.emit(Event::Changed(Topic::Game(game))));
    lobby::withdraw_older(tx, player, 0).await?;
    sessions::end_all(tx, player).await?;
    store::players::erase(tx, player).await
}
