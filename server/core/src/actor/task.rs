//! The task that owns one room, one club or the lobby.

use std::collections::HashMap;
use std::future::pending;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::{BoxFuture, OptionFuture};
use morris::protocol::Refusal;
use parking_lot::Mutex;
use tokio::sync::{mpsc, oneshot, watch};
use tokio::time::{Instant, interval_at, sleep};
use tokio_util::sync::CancellationToken;

use super::handle::Letter;
use super::{Actor, Handle, Published, Services, Submission, Transition, offload};
use crate::machine::{Change, Context, Machine};
use crate::player::Identity;
use crate::store::{StoreError, Write};
use crate::time::Millis;

/// Past this many waiting letters, their senders wait too.
const INBOX: usize = 32;
/// How soon something that is due is tried again, after it could not be stored.
const RETRY: Millis = 2000;

/// The tasks that are running. Each takes its own handle out when it ends.
pub(super) type Running<A> = Arc<Mutex<HashMap<<A as Machine>::Id, Handle<A>>>>;

pub(super) struct Task<A: Actor> {
    id: A::Id,
    services: Arc<Services>,
    running: Running<A>,
    inbox: mpsc::Receiver<Box<Letter<A>>>,
    published: watch::Sender<Published<A>>,
    shutdown: CancellationToken,
    /// The work that the state waits for, with its number. Dropping it stops the work.
    work: Option<(u64, BoxFuture<'static, A::Action>)>,
    retry_at: Option<Millis>,
}

/// A copy of the state, with the changes that have yet to be stored.
struct Draft<A: Actor> {
    published: Published<A>,
    writes: Vec<Write>,
    has_changed: bool,
}

impl<A: Actor> Task<A> {
    pub fn spawn(services: &Arc<Services>, running: &Running<A>, state: A) -> Handle<A> {
        let (id, (sender, inbox)) = (state.id(), mpsc::channel(INBOX));
        let (published, shutdown) =
            (watch::Sender::new(Published::new(state)), services.shutdown.child_token());
        let handle = Handle { inbox: sender, published: published.clone(), shutdown: shutdown.clone() };
        let (shared, running) = (services.clone(), running.clone());
        let task =
            Task { id, services: shared, running, inbox, published, shutdown, work: None, retry_at: None };
        services.tasks.spawn(task.run());
        handle
    }

    /// Answering is boxed, so that a task which only waits takes little memory.
    async fn run(mut self) {
        let period = self.services.environment.idle_check;
        let mut idle_check = interval_at(Instant::now() + period, period);
        let mut shutdown = std::pin::pin!(self.shutdown.clone().cancelled_owned());
        let mut letters = Vec::new();
        loop {
            self.keep_work_current();
            let time_until_due = self.time_until_due();
            tokio::select! {
                biased;
                () = &mut shutdown => return,
                // The inbox comes before the alarm, so that a move which came in time counts even if it had to wait.
                1.. = self.inbox.recv_many(&mut letters, A::BATCH) => Box::pin(self.answer(letters.drain(..).map(|letter| *letter))).await,
                () = alarm(time_until_due) => drop(Box::pin(self.do_what_is_due(Instant::now())).await),
                Some(action) = OptionFuture::from(self.work.as_mut().map(|(_, work)| work)) => {
                    // If the action cannot be stored, the state still waits for the work, which then begins again.
                    self.work = None;
                    let submission = Some(Submission::new(&Identity::nobody(), action));
                    Box::pin(self.answer([Letter { submission, arrived: Instant::now(), reply: oneshot::channel().0 }])).await;
                }
                _ = idle_check.tick() => if self.retire_if_idle() { return },
            }
        }
    }

    /// Each action is decided on the state that the one before it has led to, and all are stored together.
    async fn answer(&mut self, letters: impl IntoIterator<Item = Letter<A>>) {
        let mut letters = letters.into_iter().peekable();
        let Some(arrived) = letters.peek().map(|first| first.arrived) else { return };
        // A move that came too late finds the game over.
        let mut stored = self.do_what_is_due(arrived).await;
        let (mut draft, mut replies) = (self.draft(), Vec::new());
        for Letter { submission, arrived, reply } in letters {
            let submission = submission.filter(|_| stored.is_ok());
            replies.push((
                reply,
                submission.map_or(Ok(()), |submission| self.decide(&mut draft, submission, arrived)),
            ));
        }
        if draft.has_changed {
            stored = self.store(draft, arrived).await;
            // The actions have taken effect, even if what follows from them must be tried again.
            if stored.is_ok() {
                drop(self.do_what_is_due(arrived).await);
            }
        }
        for (reply, decided) in replies {
            let _ = reply.send(stored.clone().map_err(Into::into).and(decided));
        }
    }

    async fn do_what_is_due(&mut self, at: Instant) -> Result<(), Refusal> {
        self.retry_at = Some(self.services.now().steady + RETRY);
        let (state, nobody) = (self.published.borrow().state.clone(), Identity::nobody());
        if let Some(refreshed) = state.refreshed(&self.services).await? {
            self.publish(refreshed);
        }
        loop {
            let mut draft = self.draft();
            let events = self.consult(&draft, &nobody, at, A::due);
            if events.is_empty() {
                self.retry_at = None;
                return Ok(());
            }
            self.add(&mut draft, &nobody, None, events, at)?;
            self.store(draft, at).await?;
        }
    }

    fn draft(&self) -> Draft<A> {
        Draft { published: self.published.borrow().clone(), writes: Vec::new(), has_changed: false }
    }

    fn decide(&self, draft: &mut Draft<A>, submission: Submission<A>, at: Instant) -> Result<(), A::Refusal> {
        let Submission { by, action, numbering, also } = submission;
        let events = self.consult(draft, &by, at, |state, context| match numbering {
            Some(numbering) => state.decide_once(context, &action, numbering),
            None => state.decide(context, &action),
        })?;
        if !events.is_empty() {
            self.add(draft, &by, Some(&action), events, at)?;
            draft.writes.extend(also);
        }
        Ok(())
    }

    fn consult<T>(
        &self,
        draft: &Draft<A>,
        by: &Identity,
        at: Instant,
        ask: impl FnOnce(&A, Context) -> T,
    ) -> T {
        let Published { state, presence, .. } = &draft.published;
        let (now, random) = (self.services.time_of(at), &self.services.environment.random);
        compute::<A, _>(|| ask(state, Context { by, presence, now, random }))
    }

    fn add(
        &self,
        draft: &mut Draft<A>,
        by: &Identity,
        action: Option<&A::Action>,
        events: Vec<A::Event>,
        at: Instant,
    ) -> Result<(), Refusal> {
        let change = Change { at: self.services.time_of(at), events };
        let (after, writes) = advance(&self.services, &draft.published, by, action, change)?;
        (draft.published.state, draft.has_changed) = (Arc::new(after), true);
        draft.writes.extend(writes);
        Ok(())
    }

    /// Stores the draft's changes, and only then publishes its state.
    async fn store(&mut self, Draft { published, writes, .. }: Draft<A>, at: Instant) -> Result<(), Refusal> {
        let (before, mut after) =
            (self.published.borrow().state.clone(), Arc::unwrap_or_clone(published.state));
        let stored = if writes.is_empty() { Ok(()) } else { self.services.commit(writes, at).await };
        match stored {
            Ok(()) => {
                after.note_stored(&before, self.services.now());
                self.publish(after);
            }
            // What is in memory is out of date. The next request loads it afresh.
            Err(StoreError::Conflict) => self.shutdown.cancel(),
            Err(_) => {
                let mut unchanged = A::clone(&before);
                unchanged.resume(self.services.now());
                self.publish(unchanged);
            }
        }
        Ok(stored?)
    }

    fn publish(&self, state: A) {
        self.published.send_modify(|published| published.state = Arc::new(state));
    }

    fn time_until_due(&self) -> Option<Millis> {
        let now = self.services.now();
        let due_at = self.retry_at.or_else(|| self.published.borrow().state.next_due(now))?;
        self.services.clocks_stopped_at.get().is_none().then(|| due_at.saturating_sub(now.steady))
    }

    fn keep_work_current(&mut self) {
        let awaited = self.published.borrow().state.awaited_work();
        if awaited != self.work.as_ref().map(|&(number, _)| number) {
            self.work = awaited
                .map(|number| (number, A::work(self.services.clone(), self.published.borrow().clone())));
        }
    }

    fn retire_if_idle(&mut self) -> bool {
        // Handles are given out under this lock, so none can appear between this check and the removal.
        let mut running = self.running.lock();
        let is_unused =
            self.inbox.sender_strong_count() == 1 && self.inbox.is_empty() && self.retry_at.is_none();
        is_unused
            && !self.published.borrow().state.must_stay_in_memory()
            && running.remove(&self.id).is_some()
    }
}

/// This runs after a panic too, so a room or club that fails is simply loaded again.
impl<A: Actor> Drop for Task<A> {
    fn drop(&mut self) {
        let mut running = self.running.lock();
        if running.get(&self.id).is_some_and(|handle| handle.published.same_channel(&self.published)) {
            running.remove(&self.id);
        }
        metrics::gauge!(A::GAUGE).set(running.len() as f64);
    }
}

/// The state after `change`, and what must be stored before anyone sees it.
pub(super) fn advance<A: Actor>(
    services: &Services,
    before: &Published<A>,
    by: &Identity,
    action: Option<&A::Action>,
    change: Change<A::Event>,
) -> Result<(A, Vec<Write>), Refusal> {
    compute::<A, _>(|| {
        let mut after = A::clone(&before.state);
        after.apply(&change)?;
        after.prepare();
        let writes = A::writes(services, Transition { before, by, action, change, after: &after })?;
        Ok((after, writes))
    })
}

pub(super) fn compute<A: Actor, T>(work: impl FnOnce() -> T) -> T {
    if A::IS_SLOW { offload(work) } else { work() }
}

async fn alarm(wait: Option<Millis>) {
    match wait {
        None => pending().await,
        Some(0) => {}
        Some(wait) => sleep(Duration::from_millis(wait)).await,
    }
}
