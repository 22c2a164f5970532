//! The calls that change an account. After a lost answer, each tried again ends in what really happened.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local};
use serde::{Deserialize, Serialize};

use super::{identity::Identity, server::Server};
use crate::{
    app::browser::{self, storage::Shelf},
    calls,
    play::saves::Saved,
    wire::{Account, Error, NewAccount, Result},
};

const CODE_KEY: &str = "new-code";
const ATTEMPT_KEY: &str = "unanswered";
const CONFIRM_AGAIN_AFTER: Duration = Duration::from_secs(3);
/// A new code leaves the one before it working until it has been on the screen.
const PROVISIONAL: Option<bool> = Some(true);

/// A recovery code that stays in this tab, through reloads, until the player says that they have kept it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct NewCode {
    account: i64,
    code: String,
}

impl Saved for NewCode {}

/// A call about the account of this name that may have happened although no answer came.
#[derive(PartialEq, Serialize, Deserialize)]
struct Unanswered(String);

impl Saved for Unanswered {}

#[derive(Clone, Copy)]
pub struct Accounts {
    /// The signed-in player's.
    pub new_code: Memo<Option<String>>,
    kept_code: RwSignal<Option<NewCode>>,
    identity: Identity,
    server: Server,
}

impl Accounts {
    pub(super) fn new() -> Accounts {
        let identity: Identity = expect_context();
        let kept_code = RwSignal::new(Shelf::Tab.recall::<Option<NewCode>>(CODE_KEY).flatten());
        let new_code = Memo::new(move |_| {
            let signed_in = identity.account.get()?.id?;
            kept_code.get().filter(|new| new.account == signed_in).map(|new| new.code)
        });
        Accounts { new_code, kept_code, identity, server: expect_context() }
    }

    fn keep_code(self, new: Option<NewCode>) {
        Shelf::Tab.remember(CODE_KEY, &new);
        self.kept_code.set(new);
    }

    pub fn forget_code(self) {
        self.keep_code(None);
    }

    /// The code is on the screen, so the one before it may stop working.
    pub fn confirm_code(self, code: String) {
        spawn_local(async move {
            while self.server.call(calls::confirm_recovery_code(code.clone())).await
                == Err(Error::Unavailable)
            {
                browser::sleep(CONFIRM_AGAIN_AFTER).await;
            }
        });
    }

    fn welcome(self, NewAccount { id, name, recovery_code }: NewAccount) {
        self.keep_code(Some(NewCode { account: id, code: recovery_code }));
        self.identity.signed_in(Account { id, name });
    }

    /// Returns the answer, and whether an earlier call about this name went without one.
    async fn attempt<T>(self, name: &str, call: impl Future<Output = Result<T>>) -> (Result<T>, bool) {
        let this = Some(Unanswered(name.to_owned()));
        let follows_lost_one = Shelf::Tab.recall::<Option<Unanswered>>(ATTEMPT_KEY).flatten() == this;
        Shelf::Tab.remember(ATTEMPT_KEY, &this);
        let answer = self.server.call(call).await;
        if !matches!(answer, Err(Error::Unavailable)) && !follows_lost_one {
            Shelf::Tab.remember(ATTEMPT_KEY, &None::<Unanswered>);
        }
        (answer, follows_lost_one)
    }

    pub async fn sign_in(self, name: String, password: String) -> Result<()> {
        let signing_in = async {
            self.identity.signed_in(self.server.call(calls::sign_in(name, password)).await?);
            Ok(())
        };
        self.identity.while_changing(signing_in).await
    }

    pub async fn sign_up(self, name: String, password: String) -> Result<()> {
        let signing_up = async {
            match self.attempt(&name, calls::sign_up(name.clone(), password.clone())).await {
                (Err(Error::NameTaken), true) => self.resume_sign_up(name.clone(), password.clone()).await,
                (answer, _) => answer.map(|account| self.welcome(account)),
            }
        };
        self.identity.while_changing(signing_up).await
    }

    /// The name may be taken by the player's own lost call, whose code nobody has seen.
    async fn resume_sign_up(self, name: String, password: String) -> Result<()> {
        let Account { id, name } = match self.server.call(calls::sign_in(name, password.clone())).await {
            Err(Error::WrongPassword) => Err(Error::NameTaken),
            answer => answer,
        }?;
        let recovery_code = self.server.call(calls::renew_recovery_code(password, PROVISIONAL)).await?;
        self.welcome(NewAccount { id, name, recovery_code });
        Ok(())
    }

    pub async fn recover(self, name: String, code: String, password: String) -> Result<()> {
        let recovering = async {
            self.welcome(self.server.call(calls::recover(name, code, password, PROVISIONAL)).await?);
            Ok(())
        };
        self.identity.while_changing(recovering).await
    }

    pub async fn renew_code(self, password: String) -> Result<()> {
        let code = self.server.call(calls::renew_recovery_code(password, PROVISIONAL)).await?;
        let account = self.server.call(calls::who_am_i()).await?.ok_or(Error::SignInNeeded)?.id;
        self.keep_code(Some(NewCode { account, code }));
        Ok(())
    }

    /// The change ends every session, this one too if its answer is lost. The new password then shows what happened.
    pub async fn change_password(self, password: String, new_password: String) -> Result<()> {
        let name = self.identity.name.get_untracked().ok_or(Error::SignInNeeded)?;
        let changing = async {
            let call = calls::change_password(password, new_password.clone());
            let account = match self.attempt(&name, call).await {
                (Ok(()), _) => self.server.call(calls::who_am_i()).await?.ok_or(Error::SignInNeeded)?,
                (Err(error @ Error::Unavailable), _)
                | (Err(error @ (Error::SignInNeeded | Error::WrongPassword)), true) => {
                    let signing_in = calls::sign_in(name.clone(), new_password.clone());
                    self.server.call(signing_in).await.map_err(|_| error)?
                }
                (Err(error), _) => return Err(error),
            };
            self.identity.signed_in(account);
            Ok(())
        };
        self.identity.while_changing(changing).await
    }

    pub async fn sign_out(self) -> Result<()> {
        let signing_out = async {
            self.server.call(calls::sign_out()).await?;
            self.forget_code();
            self.identity.signed_out();
            Ok(())
        };
        self.identity.while_changing(signing_out).await
    }

    /// If the answer is lost, the check that follows finds the account gone.
    pub async fn delete(self, password: String) -> Result<()> {
        let account = self.identity.account.get_untracked().ok_or(Error::SignInNeeded)?;
        let deleting = async {
            self.server.call(calls::delete_account(password)).await?;
            self.forget_code();
            self.identity.was_deleted(account);
            Ok(())
        };
        self.identity.while_changing(deleting).await
    }
}
