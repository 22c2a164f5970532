//! The one writer. Commands run one after another, and all that are waiting share a commit.

use std::{sync::Arc, time::Duration};

use anyhow::anyhow;
use futures_util::future::BoxFuture;
use sqlx::AnyPool;
use tokio::sync::{mpsc, oneshot};

use super::{Database, NodeId, Store, Tx, heartbeat, notify};
use crate::{
    api::Error,
    server::{
        Failure, Result,
        events::{Event, Hub},
        random,
        time::Time,
    },
};

const LARGEST_BATCH: usize = 128;
const LONGEST_QUEUE: usize = 8192;
/// A database that answers no sooner is treated as gone.
const LONGEST_BATCH: Duration = Duration::from_secs(15);

/// A command with its answer's type hidden, so that one queue holds them all.
trait Job: Send {
    /// Keeps the answer, or returns an internal failure. May be called again after a rollback.
    fn run<'a>(&'a mut self, tx: &'a mut Tx) -> BoxFuture<'a, anyhow::Result<()>>;
    fn committed(self: Box<Self>);
    fn failed(self: Box<Self>, error: anyhow::Error);
}

struct Command<F, T> {
    command: F,
    answer: Option<Result<T>>,
    reply: oneshot::Sender<Result<T>>,
}

impl<F, T: Send> Job for Command<F, T>
where
    F: for<'a> FnOnce(&'a mut Tx) -> BoxFuture<'a, Result<T>> + Clone + Send,
{
    fn run<'a>(&'a mut self, tx: &'a mut Tx) -> BoxFuture<'a, anyhow::Result<()>> {
        let running = self.command.clone()(tx);
        Box::pin(async {
            self.answer = match running.await {
                Err(Failure::Internal(error)) => return Err(error),
                answer => Some(answer),
            };
            Ok(())
        })
    }

    // A caller that has gone needs no answer.
    fn committed(self: Box<Self>) {
        _ = self.reply.send(self.answer.unwrap_or(Err(Error::Unavailable.into())));
    }

    fn failed(self: Box<Self>, error: anyhow::Error) {
        _ = self.reply.send(Err(error.into()));
    }
}

pub struct Writer {
    jobs: mpsc::Sender<Box<dyn Job>>,
    pub node: NodeId,
}

impl Store {
    /// Runs the command atomically, and answers only once it is durable.
    pub async fn write<F, T>(&self, command: F) -> Result<T>
    where
        F: for<'a> FnOnce(&'a mut Tx) -> BoxFuture<'a, Result<T>> + Clone + Send + 'static,
        T: Send + 'static,
    {
        let (reply, answer) = oneshot::channel();
        self.writer
            .jobs
            .try_send(Box::new(Command { command, answer: None, reply }))
            .map_err(|_| Error::Unavailable)?;
        answer.await.map_err(|_| Error::Unavailable)?
    }
}

struct Task {
    pool: AnyPool,
    time: Time,
    hub: Arc<Hub>,
    node: NodeId,
    announcer: Option<notify::Announcer>,
    /// As the database had it, until the first commit.
    idle_since: Option<i64>,
}

impl Writer {
    pub fn start(database: &Database, time: Time, hub: Arc<Hub>) -> Writer {
        let (node, (jobs, mut queue)) = (random::id(), mpsc::channel(LONGEST_QUEUE));
        let announcer =
            database.shared_url.as_ref().map(|_| notify::Announcer::start(database.readers.clone(), node));
        let mut task = Task {
            pool: database.writer.clone(),
            time,
            hub,
            node,
            announcer,
            idle_since: database.idle_since,
        };
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while !batch.is_empty() || queue.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
                task.settle(&mut batch).await;
            }
        });
        Writer { jobs, node }
    }
}

impl Task {
    /// Answers every job, or else only one that failed, so that the rest are tried again without it.
    async fn settle(&mut self, batch: &mut Vec<Box<dyn Job>>) {
        let started = std::time::Instant::now();
        let attempt = tokio::time::timeout(LONGEST_BATCH, self.attempt(batch)).await;
        match attempt.unwrap_or_else(|_| Err((None, anyhow!("the database did not answer in time")))) {
            Ok(events) => {
                self.idle_since = None;
                metrics::histogram!("zen2play_commit_seconds").record(started.elapsed());
                metrics::counter!("zen2play_writes_total").increment(batch.len() as u64);
                self.publish(events);
                batch.drain(..).for_each(Job::committed);
            }
            Err((Some(culprit), error)) => batch.remove(culprit).failed(error),
            Err((None, error)) => {
                metrics::counter!("zen2play_failed_commits_total").increment(1);
                // A commit whose answer was lost may still have happened.
                self.publish(vec![Event::Resync]);
                batch.drain(..).for_each(|job| job.failed(anyhow!("{error:#}")));
            }
        }
    }

    async fn attempt(
        &self,
        batch: &mut [Box<dyn Job>],
    ) -> std::result::Result<Vec<Event>, (Option<usize>, anyhow::Error)> {
        let whole = |error: Failure| (None, error.into());
        let mut tx =
            heartbeat::begin(&self.pool, &self.time, self.node, self.announcer.is_some(), self.idle_since)
                .await
                .map_err(whole)?;
        for (place, job) in batch.iter_mut().enumerate() {
            job.run(&mut tx).await.map_err(|error| (Some(place), error))?;
        }
        tx.transaction.commit().await.map_err(|error| whole(error.into()))?;
        Ok(tx.events)
    }

    fn publish(&self, events: Vec<Event>) {
        if let Some(announcer) = &self.announcer {
            announcer.announce(&events);
        }
        events.into_iter().for_each(|event| self.hub.publish(event));
    }
}
