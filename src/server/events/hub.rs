//! Fans changes out to this process's sockets. A topic holds only its latest state, so a socket
//! that reads slowly skips ahead and costs no memory.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use indexmap::IndexSet;
use tokio::sync::{Notify, watch};
use tokio_util::sync::CancellationToken;

use super::event::{Event, Topic};
use crate::wire::Push;

/// A topic's state as it goes over the wire. A player's topic has none, and only wakes its sockets.
#[derive(Clone, Default)]
pub struct Shown {
    revision: u32,
    pub text: Option<Arc<str>>,
}

#[derive(Default)]
struct Topics {
    watched: HashMap<Topic, watch::Sender<Shown>>,
    stale: IndexSet<Topic>,
    closing: CancellationToken,
}

#[derive(Default)]
pub struct Hub {
    topics: Mutex<Topics>,
    has_stale: Notify,
    stopped: CancellationToken,
}

pub struct Subscription {
    hub: Arc<Hub>,
    topic: Topic,
    pub latest: watch::Receiver<Shown>,
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let mut topics = self.hub.topics();
        // The receiver goes while the lock is held, so that two leaving at once cannot both count the other.
        self.latest = watch::channel(Shown::default()).1;
        if topics.watched.get(&self.topic).is_some_and(watch::Sender::is_closed) {
            topics.watched.remove(&self.topic);
        }
    }
}

pub fn encode(push: &Push) -> String {
    serde_json::to_string(push).unwrap_or_default()
}

impl Hub {
    fn topics(&self) -> MutexGuard<'_, Topics> {
        self.topics.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn subscribe(self: &Arc<Hub>, topic: Topic) -> Subscription {
        let latest = self.topics().watched.entry(topic).or_default().subscribe();
        Subscription { hub: self.clone(), topic, latest }
    }

    pub fn is_watched(&self, topic: Topic) -> bool {
        self.topics().watched.contains_key(&topic)
    }

    pub fn has_state(&self, topic: Topic) -> bool {
        self.topics().watched.get(&topic).is_some_and(|sender| sender.borrow().text.is_some())
    }

    pub fn publish(&self, event: Event) {
        match event {
            Event::Game(view) => self.show(Topic::Game(view.id), Push::Game(view)),
            Event::Changed(topic) => self.mark_stale(topic),
            Event::Resync => {
                let all: Vec<Topic> = self.topics().watched.keys().copied().collect();
                all.into_iter().for_each(|topic| self.mark_stale(topic));
            }
            Event::LeaseLost => self.close_sockets(),
        }
    }

    /// Ignores a state older than the one shown, since a read can finish after a later commit.
    pub fn show(&self, topic: Topic, push: Push) {
        let Some(sender) = self.topics().watched.get(&topic).cloned() else { return };
        // An invitation comes before its game, and what has gone never comes back.
        let revision = match &push {
            Push::Game(view) => view.revision,
            Push::Missing => u32::MAX,
            _ => 0,
        };
        let text = Some(encode(&push).into());
        sender.send_if_modified(|shown| {
            let is_news = revision >= shown.revision && text != shown.text;
            if is_news {
                *shown = Shown { revision, text };
            }
            is_news
        });
    }

    fn mark_stale(&self, topic: Topic) {
        let mut topics = self.topics();
        match (topic, topics.watched.get(&topic)) {
            (_, None) => {}
            (Topic::Player(_), Some(sender)) => sender.send_modify(|_| {}),
            _ => {
                topics.stale.insert(topic);
                self.has_stale.notify_one();
            }
        }
    }

    pub async fn next_stale(&self) -> Topic {
        loop {
            if let Some(topic) = self.topics().stale.pop() {
                return topic;
            }
            self.has_stale.notified().await;
        }
    }

    /// Is cancelled when the sockets that are open now must close.
    pub fn closing(&self) -> CancellationToken {
        self.topics().closing.child_token()
    }

    pub fn close_sockets(&self) {
        std::mem::take(&mut self.topics().closing).cancel();
    }

    pub fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        tokio::spawn(self.stopped.clone().run_until_cancelled_owned(task));
    }

    pub fn stop_tasks(&self) {
        self.stopped.cancel();
    }
}
