//! The ways in, and the way out.

use super::{
    proof::Proven,
    sessions::{self, Keys},
};
use crate::{
    server::{
        commands::caller::Caller,
        failure::{Result, require},
        identity::{Name, Token, new_recovery_code, recovery_hash},
        store::{self, PlayerId, Tx},
    },
    wire::{Account, Error, NewAccount},
};

pub async fn who_am_i(caller: Caller) -> Result<Option<Account>> {
    let visitor = caller.visitor().await?;
    Ok(visitor.and_then(|player| Some(Account { id: player.id, name: player.name? })))
}

#[derive(Clone)]
struct Newcomer {
    name: Name,
    password_hash: String,
    recovery_hash: String,
    session: Option<Token>,
}

pub async fn sign_up(caller: Caller, name: String, password: String) -> Result<NewAccount> {
    let site = &caller.site;
    let name = Name::parse_new(&name)?;
    let is_taken = site.store.read(async |db| store::players::is_taken(db, &name).await).await?;
    require(!is_taken, Error::NameTaken)?;
    site.limits.sign_up(caller.address)?;

    let recovery_code = new_recovery_code();
    let newcomer = Newcomer {
        name: name.clone(),
        password_hash: site.passwords.hash(&password, &name.shown).await?,
        recovery_hash: recovery_hash(&recovery_code),
        session: caller.session.clone(),
    };
    let keys = Keys::new_for(&caller);
    let granted = keys.clone();
    let id = site.store.write(move |tx| Box::pin(create(tx, newcomer, keys))).await?;
    granted.hand_over(&caller);
    Ok(NewAccount { id, name: name.shown, recovery_code })
}

/// A guest who signs up keeps their games, a live one too.
async fn create(tx: &mut Tx, newcomer: Newcomer, keys: Keys) -> Result<PlayerId> {
    require(!store::players::is_taken(tx, &newcomer.name).await?, Error::NameTaken)?;
    let visitor = match &newcomer.session {
        Some(session) => store::sessions::player(tx, session).await?,
        None => None,
    };
    let player = match visitor.filter(|visitor| visitor.name.is_none()) {
        Some(guest) => guest.id,
        None => store::players::add_guest(tx).await?,
    };
    store::players::make_account(tx, player, &newcomer.name).await?;
    store::players::set_password_hash(tx, player, &newcomer.password_hash).await?;
    store::players::set_recovery_hashes(tx, player, &newcomer.recovery_hash, None).await?;
    keys.open_session(tx, player).await?;
    Ok(player)
}

/// A call of its own, so that whatever the guest does next is safe to repeat.
pub async fn become_guest(caller: Caller) -> Result<()> {
    if caller.visitor().await?.is_none() {
        caller.site.limits.sign_up(caller.address)?;
        let session = caller.site.store.write(|tx| Box::pin(add_guest(tx))).await?;
        caller.grants().session = Some(Some(session));
    }
    Ok(())
}

async fn add_guest(tx: &mut Tx) -> Result<Token> {
    let guest = store::players::add_guest(tx).await?;
    let session = Token::random();
    sessions::begin(tx, &session, guest).await?;
    Ok(session)
}

/// A guest's session is the only key to their seat, so they may not swap it for an account's in mid-game.
pub(super) async fn require_no_guest_game(caller: &Caller) -> Result<()> {
    let Some(guest) = caller.visitor().await?.filter(|visitor| visitor.name.is_none()) else { return Ok(()) };
    let game = caller.site.store.read(async |db| store::games::live_game_of(db, guest.id).await).await?;
    require(game.is_none(), Error::AlreadyPlaying)
}

pub async fn sign_in(caller: Caller, name: String, password: String) -> Result<Account> {
    require_no_guest_game(&caller).await?;
    let proven = Proven::by_password(&caller, &name, &password).await?;
    let account = Account { id: proven.player(), name: proven.account.name.clone() };
    let keys = Keys::new_for(&caller);
    let granted = keys.clone();
    caller.site.store.write(move |tx| Box::pin(let_in(tx, proven, keys))).await?;
    granted.hand_over(&caller);
    Ok(account)
}

async fn let_in(tx: &mut Tx, proven: Proven, keys: Keys) -> Result<()> {
    proven.confirm(tx).await?;
    keys.open_session(tx, proven.player()).await
}

pub async fn sign_out(caller: Caller) -> Result<()> {
    if caller.visitor().await?.is_some() {
        let keys = Keys::new_for(&caller);
        let granted = keys.clone();
        caller.site.store.write(move |tx| Box::pin(async move { keys.close_session(tx).await })).await?;
        granted.hand_over(&caller);
    }
    caller.grants().session = Some(None);
    Ok(())
}
