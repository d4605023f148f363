//! A package's submissions on its own tests, each against what the package expects of it.

mod outcome;
mod sheet;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};
use std::time::Instant;

pub use outcome::{Breach, Grade};
pub use sheet::Sheet;

use crate::engine::event::{Event, Observer};
use crate::engine::judge::{Judge, Subject, Worker};
use crate::error::{Error, Result};
use crate::model::{Exam, Start, interrupt};

pub struct Grader<'a, 'p> {
    pub judge: &'a Judge<'p>,
    pub exam: &'a dyn Exam,
    pub observer: &'a Observer<'a>,
}

/// What the workers share while they run tests.
struct Queue<'a, 's> {
    sheets: Mutex<&'a mut [Sheet<'s>]>,
    /// `None` for a submission that did not build.
    subjects: &'a [Option<Subject<'s>>],
    done: AtomicU64,
}

impl<'a, 's> Queue<'a, 's> {
    fn sheets(&self) -> MutexGuard<'_, &'a mut [Sheet<'s>]> {
        self.sheets.lock().expect("a panic ends the run")
    }

    /// A sheet and one of its tests. The workers take different sheets while they can, since two
    /// time-outs of one submission at once would tell no more than one.
    fn take(&self) -> Option<(usize, usize)> {
        let mut sheets = self.sheets();
        let mut order = Vec::from_iter(0..sheets.len());
        order.sort_by_key(|at| sheets[*at].running());
        order
            .into_iter()
            .find_map(|at| Some((at, sheets[at].take_test()?)))
    }
}

impl Grader<'_, '_> {
    /// Runs all that the expectations of `sheets` turn on. A failure that is not permitted is confirmed.
    /// After Ctrl-C, a sheet that is not finished has that as its error.
    pub fn fill(&self, sheets: &mut [Sheet]) -> Result<()> {
        let subjects = Vec::from_iter(sheets.iter().map(Sheet::subject));
        let queue = Queue {
            sheets: Mutex::new(sheets),
            subjects: &subjects,
            done: AtomicU64::new(0),
        };
        loop {
            let ends = self
                .judge
                .on_each_worker(|worker| self.work(worker, &queue));
            ends.into_iter().collect::<Result<()>>()?;
            if interrupt::raised() || !self.confirm(&mut queue.sheets(), &subjects)? {
                break;
            }
        }
        for (sheet, subject) in queue.sheets().iter_mut().zip(&subjects) {
            if interrupt::raised() {
                sheet.break_off();
            }
            if let Some(subject) = subject {
                sheet.notes.extend(subject.notes());
                self.judge.dismiss(subject);
            }
        }
        Ok(())
    }

    fn work(&self, worker: &mut Worker, queue: &Queue) -> Result<()> {
        while !interrupt::raised()
            && let Some((at, test)) = queue.take()
        {
            let subject = queue.subjects[at]
                .as_ref()
                .expect("only what has built is run");
            let (case, started) = (self.exam.load(test), Instant::now());
            let trial = match case {
                Err(Error::Interrupted) => Err(Error::Interrupted),
                case => worker.trial(subject, &case?, Start::Cold),
            };
            queue.sheets()[at].record(test, own_error(trial)?, started.elapsed());
            (self.observer)(Event::Grading(queue.done.fetch_add(1, Relaxed) + 1));
        }
        Ok(())
    }

    /// Whether there was anything to confirm. What is overturned may make more tests worth running.
    fn confirm(&self, sheets: &mut [Sheet], subjects: &[Option<Subject>]) -> Result<bool> {
        let mut was_any_due = false;
        for (sheet, subject) in sheets.iter_mut().zip(subjects) {
            if let (Some(subject), Some((test, failed))) = (subject, sheet.take_suspicion()) {
                (self.observer)(Event::Confirming);
                was_any_due = true;
                let failure = self.judge.confirm(subject, &self.exam.load(test)?, &failed);
                sheet.confirm(test, own_error(failure)?);
            }
        }
        Ok(was_any_due)
    }
}

/// Sets apart the errors that spoil one submission alone, as when the checker fails on its output.
fn own_error<T>(result: Result<T>) -> Result<Result<T>> {
    match result {
        Ok(_) | Err(Error::Problem { .. } | Error::Machine(_) | Error::Interrupted) => Ok(result),
        Err(error) => Err(error),
    }
}
