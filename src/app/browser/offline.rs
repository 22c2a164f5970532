//! Registers the service worker, which keeps a whole release for use without a network.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{ServiceWorkerContainer, ServiceWorkerRegistration};

use super::{listen, meta};
use crate::app::ui::notice::Notices;

/// In session storage: the release that this tab has already tried to leave.
const OUTDATED_KEY: &str = "zen2play.outdated";

const INSTALL_AFTER: Duration = Duration::from_millis(800);
const LONGEST_UPDATE: Duration = Duration::from_secs(15);

static NEWER_RELEASE: AtomicBool = AtomicBool::new(false);
static UPDATING: AtomicBool = AtomicBool::new(false);

/// Browsers offer none on a site without https.
fn service_workers() -> Option<ServiceWorkerContainer> {
    Some(window().navigator().service_worker()).filter(|container| !container.is_undefined())
}

pub fn install() {
    // A development build must show each change at once.
    let Some(container) = service_workers().filter(|_| !cfg!(debug_assertions)) else { return };
    let mut controlled = container.controller().is_some();
    listen(&container, "controllerchange", move |_| {
        NEWER_RELEASE.store(std::mem::replace(&mut controlled, true), Ordering::Relaxed);
        if UPDATING.load(Ordering::Relaxed) {
            _ = location().reload();
        }
    });
    // It downloads the whole release, which should not compete with the first move.
    set_timeout(move || register(container), INSTALL_AFTER);
}

fn register(container: ServiceWorkerContainer) {
    // Play goes on without it, so a refusal needs no handling.
    leptos::task::spawn_local(
        async move { _ = JsFuture::from(container.register("/service-worker.js")).await },
    );
}

/// Whether loading the page again would bring a newer release.
pub fn has_newer_release() -> bool {
    NEWER_RELEASE.load(Ordering::Relaxed)
}

/// Loads the server's release, because this page speaks an older protocol. If that brings the same
/// release again, the player is told instead, so that there is no loop.
pub fn update(notices: Notices) {
    if UPDATING.swap(true, Ordering::Relaxed) {
        return;
    }
    let (release, tab) = (meta("release").unwrap_or_default(), window().session_storage().ok().flatten());
    let is_first_try = tab.is_some_and(|tab| {
        tab.get_item(OUTDATED_KEY).is_ok_and(|tried| tried.as_ref() != Some(&release))
            && tab.set_item(OUTDATED_KEY, &release).is_ok()
    });
    notices.show(t!(error_outdated));
    // An install can fail, and the next word from the server must then try again.
    set_timeout(|| UPDATING.store(false, Ordering::Relaxed), LONGEST_UPDATE);
    leptos::task::spawn_local(async move {
        // A service worker that is on its way reloads the page when it takes over.
        if fetch_service_worker().await != Some(true) && is_first_try {
            _ = location().reload();
        }
    });
}

/// Whether a new one is now installing.
async fn fetch_service_worker() -> Option<bool> {
    let registration: ServiceWorkerRegistration =
        JsFuture::from(service_workers()?.get_registration()).await.ok()?.dyn_into().ok()?;
    JsFuture::from(registration.update().ok()?).await.ok()?;
    Some(registration.installing().or(registration.waiting()).is_some())
}
