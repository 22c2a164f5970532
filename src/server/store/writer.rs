//! The one writer. Commands run one after another, and all that are waiting share a commit.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::anyhow;
use futures_util::future::BoxFuture;
use tokio::sync::{mpsc, oneshot};

use super::{
    NodeId,
    database::Database,
    heartbeat,
    location::Location,
    notices::Announcer,
    pool::{self, Connections, in_time},
    tx::Tx,
};
use crate::{
    server::{
        events::{Event, Hub},
        failure::{Failure, Result},
        random,
        time::{Stall, Stalls, Time},
    },
    wire::Error,
};

const LARGEST_BATCH: usize = 128;
const LONGEST_QUEUE: usize = 8192;
/// A batch takes no further command after this long, since other nodes wait for its lock.
const LONGEST_BATCH: Duration = Duration::from_millis(250);

/// A command with its answer's type hidden, so that one queue holds them all.
trait Job: Send {
    /// Keeps the answer, or returns an internal failure. May be called again after a rollback.
    fn run<'a>(&'a mut self, tx: &'a mut Tx) -> BoxFuture<'a, Result<()>>;
    fn committed(self: Box<Self>);
    fn failed(self: Box<Self>, failure: Failure);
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
    fn run<'a>(&'a mut self, tx: &'a mut Tx) -> BoxFuture<'a, Result<()>> {
        let running = self.command.clone()(tx);
        Box::pin(async {
            self.answer = match running.await {
                Err(failure @ Failure::Internal(_)) => return Err(failure),
                answer => Some(answer),
            };
            Ok(())
        })
    }

    // A caller that has gone needs no answer.
    fn committed(self: Box<Self>) {
        _ = self.reply.send(self.answer.unwrap_or(Err(Error::Unavailable.into())));
    }

    fn failed(self: Box<Self>, failure: Failure) {
        _ = self.reply.send(Err(failure));
    }
}

pub struct Writer {
    jobs: mpsc::Sender<Box<dyn Job>>,
    pub node: NodeId,
}

impl Writer {
    pub fn start(database: &Database, time: Time, stalls: Stalls, hub: Arc<Hub>) -> Writer {
        let node = random::id();
        let (jobs, queue) = mpsc::channel(LONGEST_QUEUE);
        let is_shared = matches!(database.location, Location::Postgres(_));
        let task = Task {
            writer: database.writer.clone(),
            readers: database.readers.clone(),
            announcer: is_shared.then(|| Announcer::start(database.readers.clone(), node)),
            idle_since: database.idle_since,
            time,
            stalls,
            hub,
            node,
        };
        tokio::spawn(task.serve(queue));
        Writer { jobs, node }
    }

    pub async fn run<F, T>(&self, command: F) -> Result<T>
    where
        F: for<'a> FnOnce(&'a mut Tx) -> BoxFuture<'a, Result<T>> + Clone + Send + 'static,
        T: Send + 'static,
    {
        let (reply, answer) = oneshot::channel();
        let job = Box::new(Command { command, answer: None, reply });
        self.jobs.try_send(job).map_err(|_| Error::Unavailable)?;
        answer.await.map_err(|_| Error::Unavailable)?
    }
}

enum Setback {
    /// The job at this place failed, and the others can be tried again without it.
    Job(usize, Failure),
    Database(Failure),
}

struct Task {
    writer: Connections,
    readers: Connections,
    announcer: Option<Announcer>,
    /// As the database had it, until the first commit.
    idle_since: Option<i64>,
    time: Time,
    stalls: Stalls,
    hub: Arc<Hub>,
    node: NodeId,
}

impl Task {
    async fn serve(mut self, mut queue: mpsc::Receiver<Box<dyn Job>>) {
        let mut batch = Vec::new();
        while !batch.is_empty() || queue.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
            let started = Instant::now();
            match self.attempt(&mut batch).await {
                Ok(done) => {
                    self.idle_since = None;
                    metrics::histogram!("zen2play_commit_seconds").record(started.elapsed());
                    metrics::counter!("zen2play_writes_total").increment(done as u64);
                    batch.drain(..done).for_each(Job::committed);
                }
                Err(Setback::Job(place, failure)) => batch.remove(place).failed(failure),
                Err(Setback::Database(failure)) => {
                    metrics::counter!("zen2play_failed_commits_total").increment(1);
                    self.readers.discard_idle();
                    // A commit whose answer was lost may still have happened.
                    self.publish(vec![Event::Resync]);
                    // Those in the queue have waited as long, and would each wait that long again.
                    let queued = std::iter::from_fn(|| queue.try_recv().ok());
                    batch.drain(..).chain(queued).for_each(|job| job.failed(anyhow!("{failure:#}").into()));
                }
            }
        }
    }

    /// Returns how many of the first jobs are committed.
    async fn attempt(&self, batch: &mut [Box<dyn Job>]) -> std::result::Result<usize, Setback> {
        let now = self.time.now();
        let mut tx = Tx {
            connection: self.writer.get().await.map_err(Setback::Database)?,
            now,
            judged_at: now,
            node: self.node,
            play_time: Default::default(),
            outages: 0,
            events: Vec::new(),
        };
        let mut noticed = None;
        let setback = match self.transact(&mut tx, batch, &mut noticed).await {
            Ok(done) => {
                // The clocks that it started have been running since before anybody could see that.
                self.stalls.note_if_slow(tx.now);
                self.publish(tx.events);
                return Ok(done);
            }
            Err(setback) => setback,
        };
        if let Some(stall) = noticed {
            self.stalls.note(stall);
        }
        match setback {
            Setback::Job(place, failure) if execute(&mut tx, "ROLLBACK").await.is_ok() => {
                Err(Setback::Job(place, failure))
            }
            Setback::Job(_, failure) | Setback::Database(failure) => {
                pool::discard(tx.connection);
                Err(Setback::Database(failure))
            }
        }
    }

    async fn transact(
        &self,
        tx: &mut Tx,
        batch: &mut [Box<dyn Job>],
        noticed: &mut Option<Stall>,
    ) -> std::result::Result<usize, Setback> {
        in_time(self.begin(tx, noticed)).await.map_err(Setback::Database)?;
        let started = Instant::now();
        let mut done = 0;
        while done < batch.len() && (done == 0 || started.elapsed() < LONGEST_BATCH) {
            let running = async { Ok(batch[done].run(tx).await) };
            let ran = in_time(running).await.map_err(Setback::Database)?;
            ran.map_err(|failure| Setback::Job(done, failure))?;
            done += 1;
        }
        execute(tx, "COMMIT").await.map_err(Setback::Database)?;
        Ok(done)
    }

    async fn begin(&self, tx: &mut Tx, noticed: &mut Option<Stall>) -> Result<()> {
        let last_beat = heartbeat::lock(tx, &self.time, self.announcer.is_some()).await?;
        tx.judged_at = self.stalls.earliest_waiting_move().map_or(tx.now, |arrived| arrived.min(tx.now));
        *noticed = self.stalls.take();
        let Some(last_beat) = last_beat else { return Ok(()) };
        let is_restart = self.idle_since == Some(last_beat.0);
        heartbeat::credit(tx, last_beat, is_restart, *noticed).await
    }

    fn publish(&self, events: Vec<Event>) {
        if let Some(announcer) = &self.announcer {
            announcer.announce(&events);
        }
        events.into_iter().for_each(|event| self.hub.publish(event));
    }
}

async fn execute(tx: &mut Tx, sql: &'static str) -> Result<()> {
    in_time(async { Ok(sqlx::query(sql).execute(&mut **tx).await?) }).await.map(drop)
}
