//! Gathers requests of one kind while the last ones are served, so that they share their queries.
//! Round trips to the database, and not the work in them, are what a busy server runs out of.

use tokio::sync::{mpsc, oneshot};

use crate::{
    server::failure::{Failure, Result},
    wire::{self, Error},
};

const LARGEST_BATCH: usize = 64;
const LONGEST_QUEUE: usize = 8192;

pub struct Batcher<Request, Answer>(mpsc::Sender<(Request, oneshot::Sender<wire::Result<Answer>>)>);

impl<Request: Send + 'static, Answer: Send + 'static> Batcher<Request, Answer> {
    /// `serve` answers its requests in their order.
    pub fn start<F>(serve: impl Fn(Vec<Request>) -> F + Send + 'static) -> Self
    where
        F: Future<Output = Result<Vec<wire::Result<Answer>>>> + Send,
    {
        let (sender, mut queue) = mpsc::channel(LONGEST_QUEUE);
        tokio::spawn(async move {
            let mut waiting = Vec::new();
            while queue.recv_many(&mut waiting, LARGEST_BATCH).await > 0 {
                let (requests, replies): (_, Vec<oneshot::Sender<_>>) = waiting.drain(..).unzip();
                // A reply that is dropped tells its caller that the server is unavailable.
                let Ok(answers) = serve(requests).await.map_err(Failure::public) else {
                    // Those in the queue have waited as long, and would each wait that long again.
                    while queue.try_recv().is_ok() {}
                    continue;
                };
                replies.into_iter().zip(answers).for_each(|(reply, answer)| _ = reply.send(answer));
            }
        });
        Batcher(sender)
    }

    pub async fn ask(&self, request: Request) -> Result<Answer> {
        let (reply, answer) = oneshot::channel();
        self.0.try_send((request, reply)).map_err(|_| Error::Unavailable)?;
        Ok(answer.await.map_err(|_| Error::Unavailable)??)
    }
}
