//! Makes calls, and passes on the refusals that concern the whole page.

use futures_util::{FutureExt, future::LocalBoxFuture};
use leptos::prelude::*;

use super::{calling::in_time, identity::Identity};
use crate::{
    app::{browser::offline::Releases, phrases, ui::Notices},
    wire::{self, Error},
};

#[derive(Clone, Copy)]
pub struct Server {
    identity: Identity,
    releases: Releases,
    notices: Notices,
}

/// What a button asks of the server.
#[derive(Clone, Copy)]
pub struct Command(Action<(), ()>);

impl Command {
    /// Does nothing while the last one is under way.
    pub fn run(self) {
        if !self.0.pending().get_untracked() {
            self.0.dispatch_local(());
        }
    }
}

impl Server {
    pub(super) fn new() -> Server {
        Server { identity: expect_context(), releases: expect_context(), notices: expect_context() }
    }

    pub async fn call<T>(self, call: impl Future<Output = wire::Result<T>>) -> wire::Result<T> {
        in_time(call).await.inspect_err(|&error| self.heed(error))
    }

    pub fn heed(self, error: Error) {
        match error {
            Error::SignInNeeded => self.identity.check(),
            Error::Outdated => {
                self.notices.show(t!(error_outdated));
                self.releases.update();
            }
            _ => {}
        }
    }

    /// A refusal becomes a notice.
    pub fn command<F>(self, call: impl Fn() -> F + 'static) -> Command
    where
        F: Future<Output = wire::Result<()>> + 'static,
    {
        // Boxed, so that Leptos's action is compiled once and not for each button.
        self.boxed_command(Box::new(move || call().boxed_local()))
    }

    fn boxed_command(self, call: Box<dyn Fn() -> LocalBoxFuture<'static, wire::Result<()>>>) -> Command {
        Command(Action::new_local(move |()| {
            let call = untrack(&call);
            async move {
                if let Err(error) = self.call(call).await {
                    self.notices.show(phrases::error(error));
                }
            }
        }))
    }
}
