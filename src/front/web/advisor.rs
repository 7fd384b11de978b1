//! The advisor, which works each scenario out in a worker of its own; and the rest of what a [`Host`] supplies.
//!
//! The page sends a record, which holds the settings. The worker answers with percentages, and then with the tables as
//! bytes, or with the reason that there are none.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::rc::Rc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use gloo_events::EventListener;
use jiff::{SignedDuration, Timestamp};
use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent, Worker};

use crate::engine::solver::Progress;
use crate::play::{Scenario, Session, Solution};
use crate::store::host::{Host, NoAdvice, SolverTask};

const BROKEN: &str = "The advisor cannot run in this browser. The game goes on without it.";

/// Makes this the advisor, if it is a worker, and says whether it is.
pub fn serve() -> bool {
    let Ok(scope) = js_sys::global().dyn_into::<DedicatedWorkerGlobalScope>() else { return false };
    let reply_to = scope.clone();
    let listener = EventListener::new(&scope, "message", move |event| {
        let Some(record) = event.dyn_ref::<MessageEvent>().and_then(|event| event.data().as_string()) else { return };
        let _ = match solve(&record) {
            Ok(tables) => reply_to.post_message_with_transfer(&tables, &js_sys::Array::of1(&tables.buffer())),
            Err(reason) => reply_to.post_message(&reason.into()),
        };
    });
    listener.forget();
    true
}

fn solve(record: &str) -> Result<Uint8Array, String> {
    let (session, told) = (Session::from_record(record).map_err(|error| error.to_string())?, AtomicU32::new(0));
    let progress = Progress::told_to(move |percent| {
        if told.swap(percent, Relaxed) != percent {
            let _ = js_sys::global().unchecked_into::<DedicatedWorkerGlobalScope>().post_message(&percent.into());
        }
        ControlFlow::Continue(())
    });
    let rules = &session.scenario().rules;
    let solution = rules.solve(&progress).map_err(|unsolved| NoAdvice::from(unsolved).to_string())?;
    Ok(rules.pack(&solution).ok_or(BROKEN)?.as_slice().into())
}

/// The work stops when this is dropped.
struct Task {
    answer: Rc<RefCell<Result<Solution, NoAdvice>>>,
    worker: Option<(Worker, [EventListener; 2])>,
}

impl Task {
    fn start(scenario: &Scenario) -> Self {
        let broken = || Err(NoAdvice::Unavailable(BROKEN.into()));
        let Some(worker) = start_worker(scenario) else {
            return Self { answer: Rc::new(broken().into()), worker: None };
        };
        let answer = Rc::new(RefCell::new(Err(NoAdvice::NotYet { percent: 0 })));
        let (told, failed, scenario, own) = (answer.clone(), answer.clone(), scenario.clone(), worker.clone());
        let on_message = EventListener::new(&worker, "message", move |event| {
            let data = event.dyn_ref::<MessageEvent>().map_or(JsValue::NULL, MessageEvent::data);
            if let Some(percent) = data.as_f64() {
                return *told.borrow_mut() = Err(NoAdvice::NotYet { percent: percent as u32 });
            }
            own.terminate();
            let bytes = data.dyn_ref::<Uint8Array>().map(Uint8Array::to_vec).unwrap_or_default();
            *told.borrow_mut() = match data.as_string() {
                Some(reason) => Err(NoAdvice::Unavailable(reason)),
                None => scenario.rules.unpack(&bytes).map_or_else(broken, Ok),
            };
        });
        let on_error = EventListener::new(&worker, "error", move |_| *failed.borrow_mut() = broken());
        Self { answer, worker: Some((worker, [on_message, on_error])) }
    }
}

/// `web/boot.js` makes the worker, since it has this module and its glue. It also keeps the tables for the next visit.
fn start_worker(scenario: &Scenario) -> Option<Worker> {
    let make: js_sys::Function =
        js_sys::Reflect::get(&js_sys::global(), &"granaryWorker".into()).ok()?.dyn_into().ok()?;
    let key = format!("{}-v{}", scenario.fingerprint(), scenario.rules.solver_version());
    make.call2(&JsValue::NULL, &Session::new(scenario, "").ok()?.to_record().into(), &key.into()).ok()?.dyn_into().ok()
}

impl SolverTask for Task {
    fn solution(&self) -> Result<Solution, NoAdvice> {
        self.answer.borrow().clone()
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        if let Some((worker, _)) = &self.worker {
            worker.terminate();
        }
    }
}

#[derive(Default)]
pub struct Browser {
    /// The task of the last scenario, by its fingerprint, so that its next game need not wait.
    last: RefCell<Option<(String, Rc<Task>)>>,
}

impl Host for Browser {
    fn now(&self) -> Timestamp {
        Timestamp::from_millisecond(js_sys::Date::now() as i64).unwrap_or_default()
    }

    fn utc_offset(&self) -> SignedDuration {
        SignedDuration::from_mins(-js_sys::Date::new_0().get_timezone_offset() as i64)
    }

    fn random(&self) -> u64 {
        let mut bytes = [0; 8];
        if let Some(crypto) = web_sys::window().and_then(|window| window.crypto().ok()) {
            let _ = crypto.get_random_values_with_u8_array(&mut bytes);
        }
        u64::from_le_bytes(bytes)
    }

    fn solve(&self, scenario: &Scenario) -> Rc<dyn SolverTask> {
        let (settings, mut last) = (scenario.fingerprint(), self.last.borrow_mut());
        last.take_if(|(solved_for, _)| *solved_for != settings);
        last.get_or_insert_with(|| (settings, Rc::new(Task::start(scenario)))).1.clone()
    }

    fn turns_reviewed_at_once(&self) -> usize {
        1
    }
}
