//! Registers the service worker, which keeps a whole release for use without a network.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{ServiceWorkerContainer, ServiceWorkerRegistration};

use super::{
    document::{is_online, listen, meta},
    storage::Shelf,
    time::sleep,
};
use crate::play::saves::Saved;

/// It downloads the whole release, which should not compete with the first move.
const INSTALL_AFTER: Duration = Duration::from_millis(800);
const FIRST_RETRY: Duration = Duration::from_secs(2);
const SLOWEST_RETRY: Duration = Duration::from_secs(60);
const LONGEST_UPDATE: Duration = Duration::from_secs(15);
const LEFT_KEY: &str = "left-release";

/// The release that this tab has already tried to leave.
#[derive(PartialEq, Serialize, Deserialize)]
struct Left(String);

impl Saved for Left {}

/// Browsers offer none on a site without https.
fn service_workers() -> Option<ServiceWorkerContainer> {
    Some(window().navigator().service_worker()).filter(|container| !container.is_undefined())
}

#[derive(Clone, Copy)]
pub struct Releases {
    has_newer: StoredValue<bool>,
    is_updating: StoredValue<bool>,
}

impl Releases {
    /// The offline copy holds one language beside English.
    pub fn install(language: RwSignal<&'static str>) -> Releases {
        let releases = Releases { has_newer: StoredValue::new(false), is_updating: StoredValue::new(false) };
        // A development build must show each change at once.
        let Some(container) = service_workers().filter(|_| !cfg!(debug_assertions)) else { return releases };
        let mut was_controlled = container.controller().is_some();
        listen(&container, "controllerchange", move |_| {
            releases.has_newer.set_value(was_controlled);
            was_controlled = true;
            if releases.is_updating.get_value() {
                _ = location().reload();
            }
        });
        let online = is_online();
        Effect::new(move || {
            let script = format!("/service-worker.js?language={}", language.get());
            if online.get() {
                spawn_local_scoped_with_cancellation(register_until_active(container.clone(), script));
            }
        });
        releases
    }

    /// Whether loading the page again may bring a newer release.
    pub fn has_newer(self) -> bool {
        self.has_newer.get_value()
    }

    /// Loads the server's release, because this page speaks an older protocol. It reloads only once for each
    /// release, so that there is no loop.
    pub fn update(self) {
        if self.is_updating.get_value() {
            return;
        }
        self.is_updating.set_value(true);
        let release = Left(meta("release").unwrap_or_default());
        let has_tried = Shelf::Tab.recall(LEFT_KEY).is_some_and(|left: Left| left == release);
        let may_reload = !has_tried && Shelf::Tab.remember(LEFT_KEY, &release);
        leptos::task::spawn_local(async move {
            // A service worker that is on its way reloads the page when it takes over.
            if fetch_service_worker().await != Some(true) && may_reload {
                _ = location().reload();
            }
            // An install can fail, and the next word from the server must then try again.
            sleep(LONGEST_UPDATE).await;
            self.is_updating.set_value(false);
        });
    }
}

/// A download that the network cuts short installs nothing, and the browser does not try again by itself.
async fn register_until_active(container: ServiceWorkerContainer, script: String) {
    sleep(INSTALL_AFTER).await;
    let mut wait = FIRST_RETRY;
    loop {
        let registered = JsFuture::from(container.register(&script)).await.ok();
        let registration = registered.and_then(|it| it.dyn_into::<ServiceWorkerRegistration>().ok());
        let active = registration.and_then(|registration| registration.active());
        if active.is_some_and(|worker| worker.script_url().ends_with(&script)) {
            return;
        }
        sleep(wait).await;
        wait = (wait * 3 / 2).min(SLOWEST_RETRY);
    }
}

/// Whether a new one is now installing.
async fn fetch_service_worker() -> Option<bool> {
    let registration = JsFuture::from(service_workers()?.get_registration()).await.ok()?;
    let registration: ServiceWorkerRegistration = registration.dyn_into().ok()?;
    JsFuture::from(registration.update().ok()?).await.ok()?;
    Some(registration.installing().or(registration.waiting()).is_some())
}
