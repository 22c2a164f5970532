//! Tells the other nodes of a shared database what changed, through LISTEN and NOTIFY.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use sqlx::postgres::PgListener;
use tokio::{sync::mpsc, time::timeout};

use super::{Db, NodeId, pool::Connections};
use crate::server::{
    events::{Event, Topic},
    failure::Result,
};

const CHANNEL: &str = "zen2play";
/// Every listener shares this advisory lock, which goes with its process.
const LISTENING_LOCK: i64 = i64::from_be_bytes(*b"zen2play");
/// Keeps a notice under PostgreSQL's 8,000 bytes.
const TOPICS_PER_NOTICE: usize = 200;
const LONGEST_BACKLOG: usize = 50_000;
const RETRY_AFTER: Duration = Duration::from_millis(500);
/// A connection can die without a word, so a quiet one is asked this often whether it lives.
const QUIET_FOR: Duration = Duration::from_secs(5);

/// A topic that changed, or `None` for all of them.
pub type Change = Option<Topic>;

#[derive(Serialize, Deserialize)]
struct Notice {
    from: NodeId,
    changes: Vec<Change>,
}

async fn send(db: &mut Db, notice: &Notice) -> Result<()> {
    let payload = serde_json::to_string(notice).unwrap_or_default();
    sqlx::query("SELECT 1 FROM pg_notify($1, $2)").bind(CHANNEL).bind(payload).execute(db).await?;
    Ok(())
}

/// NOTIFY serialises commits, so notices go out after them, many at a time.
pub struct Announcer(mpsc::UnboundedSender<Change>);

impl Announcer {
    pub fn start(readers: Connections, from: NodeId) -> Announcer {
        let (sender, mut queue) = mpsc::unbounded_channel();
        tokio::spawn(async move {
            let mut notice = Notice { from, changes: Vec::new() };
            while !notice.changes.is_empty()
                || queue.recv_many(&mut notice.changes, TOPICS_PER_NOTICE).await > 0
            {
                let sent = readers.with(async |db| send(db, &notice).await).await;
                notice.changes.clear();
                if (sent.is_err() || queue.len() > LONGEST_BACKLOG) && !queue.is_closed() {
                    tokio::time::sleep(RETRY_AFTER).await;
                    while queue.try_recv().is_ok() {}
                    notice.changes.push(None);
                }
            }
        });
        Announcer(sender)
    }

    pub fn announce(&self, events: &[Event]) {
        for event in events {
            _ = self.0.send(match event {
                Event::Game(view) => Some(Topic::Game(view.id)),
                Event::Changed(topic) => Some(*topic),
                Event::Resync => None,
                Event::LeaseLost => continue,
            });
        }
    }
}

pub struct Listener {
    url: String,
    node: NodeId,
    connection: Option<PgListener>,
}

/// Whether no node is running.
pub(super) async fn nobody_listens(db: &mut Db) -> sqlx::Result<bool> {
    sqlx::query_scalar("SELECT pg_try_advisory_xact_lock($1)").bind(LISTENING_LOCK).fetch_one(db).await
}

async fn connect(url: &str) -> sqlx::Result<PgListener> {
    let mut listener = PgListener::connect(url).await?;
    listener.eager_reconnect(false);
    listener.listen(CHANNEL).await?;
    sqlx::query("SELECT 1 FROM pg_advisory_lock_shared($1)")
        .bind(LISTENING_LOCK)
        .execute(&mut listener)
        .await?;
    Ok(listener)
}

async fn answers(connection: &mut PgListener) -> bool {
    let asking = sqlx::query("SELECT 1").execute(connection);
    matches!(timeout(QUIET_FOR, asking).await, Ok(Ok(_)))
}

impl Listener {
    pub(super) async fn start(url: &str, node: NodeId) -> Result<Listener> {
        Ok(Listener { connection: Some(connect(url).await?), url: url.to_owned(), node })
    }

    /// What other nodes changed. After a lost connection that is everything.
    pub async fn next(&mut self) -> Vec<Change> {
        loop {
            let Some(connection) = &mut self.connection else {
                self.connection =
                    timeout(QUIET_FOR, connect(&self.url)).await.ok().and_then(sqlx::Result::ok);
                if self.connection.is_some() {
                    return vec![None];
                }
                tokio::time::sleep(RETRY_AFTER).await;
                continue;
            };
            match timeout(QUIET_FOR, connection.try_recv()).await {
                Ok(Ok(Some(notice))) => match serde_json::from_str::<Notice>(notice.payload()) {
                    Ok(notice) if notice.from == self.node => {}
                    notice => return notice.map_or(vec![None], |notice| notice.changes),
                },
                Err(_) if answers(connection).await => {}
                _ => self.connection = None,
            }
        }
    }
}
