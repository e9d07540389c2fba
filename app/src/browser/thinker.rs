//! The engine's Web Worker. It does one job at a time, and a new job cancels the one before.
//!
//! A search cannot be interrupted from outside, so cancelling ends the worker and the next job starts another.

use std::cell::{Cell, RefCell};

use js_sys::Promise;
use leptos::prelude::{location, window};
use morris::wire::Job;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

use super::{api, asset};

/// How long past its time a job may be silent before its worker counts as dead. Each try gets longer,
/// in case the engine is still downloading.
const PATIENCE_MILLIS: [u32; 4] = [4_000, 8_000, 16_000, 32_000];
/// No job has more searches than this.
const SEARCHES: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unanswered {
    Cancelled,
    /// No worker could be brought to run.
    Broken,
}

thread_local! {
    static WORKER: RefCell<Option<Worker>> = const { RefCell::new(None) };
    static IS_BUSY: Cell<bool> = const { Cell::new(false) };
    /// Counts the cancellations. A job is wanted only as long as this stays the same.
    static ROUND: Cell<u32> = const { Cell::new(0) };
}

/// The answer to `job`, as its task describes it.
pub async fn ask<T: DeserializeOwned>(job: &Job) -> Result<T, Unanswered> {
    serde_json::from_str(&ask_for_text(job).await?).map_err(|_| Unanswered::Broken)
}

pub fn cancel() {
    ROUND.set(ROUND.get() + 1);
    if IS_BUSY.take() {
        end_worker();
    }
}

async fn ask_for_text(job: &Job) -> Result<String, Unanswered> {
    cancel();
    let (round, text) = (ROUND.get(), serde_json::to_string(job).unwrap_or_default());
    for patience in PATIENCE_MILLIS {
        IS_BUSY.set(true);
        let answer = post(&text, SEARCHES * job.millis + patience).await;
        if ROUND.get() != round {
            return Err(Unanswered::Cancelled);
        }
        IS_BUSY.set(false);
        match answer {
            Some(answer) => return Ok(answer),
            None => end_worker(),
        }
    }
    // The server has been upgraded, and only a new page can have its files.
    if api::is_gone(&asset("worker.js")).await {
        let _ = location().reload();
    }
    Err(Unanswered::Broken)
}

async fn post(text: &str, deadline_millis: u32) -> Option<String> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let worker = WORKER.take().or_else(|| Worker::new_with_options(&asset("worker.js"), &options).ok())?;
    let answer = Promise::new(&mut |resolve, reject| {
        worker.set_onmessage(Some(&resolve));
        worker.set_onerror(Some(&reject));
        let _ =
            window().set_timeout_with_callback_and_timeout_and_arguments_0(&reject, deadline_millis as i32);
    });
    worker.post_message(&text.into()).ok()?;
    WORKER.set(Some(worker));
    JsFuture::from(answer).await.ok()?.unchecked_into::<MessageEvent>().data().as_string()
}

fn end_worker() {
    WORKER.take().inspect(Worker::terminate);
}
