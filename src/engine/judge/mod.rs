//! The rayon workers: inputs + submission → confirmed verdicts.

mod cause;
mod confirm;
mod subject;
mod verdict;
mod worker;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard};

pub use cause::{Cause, sanitizer_report};
pub use confirm::Failure;
pub use subject::Subject;
pub use verdict::Verdict;
pub use worker::{Start, Test, Trial, Worker};

use crate::error::{ErrorContext, Result};
use crate::model::Problem;
use crate::program::run::interrupt;

pub struct Judge<'p> {
    pub problem: &'p dyn Problem,
    pool: rayon::ThreadPool,
    /// One for each thread of `pool`. Between parallel calls all are idle.
    workers: Vec<Mutex<Worker<'p>>>,
}

impl<'p> Judge<'p> {
    pub fn new(problem: &'p dyn Problem, jobs: usize) -> Result<Self> {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(jobs)
            .build()
            .context("start the workers (try fewer --jobs)")?;
        let workers = (0..pool.current_num_threads())
            .map(|_| Ok(Mutex::new(Worker::new(problem.session()?))));
        Ok(Self {
            problem,
            workers: workers.collect::<Result<_>>()?,
            pool,
        })
    }

    /// A worker for the calling thread, while the others are idle.
    pub fn alone(&self) -> MutexGuard<'_, Worker<'p>> {
        self.worker(0)
    }

    /// Runs `work` once on every worker, at the same time.
    pub fn on_each_worker<T: Send>(&self, work: impl Fn(&mut Worker<'p>) -> T + Sync) -> Vec<T> {
        self.pool
            .broadcast(|thread| work(&mut self.worker(thread.index())))
    }

    /// `work` on every item, in parallel, with the results in order.
    pub fn map<I: Sync, T: Send>(
        &self,
        items: &[I],
        work: impl Fn(&mut Worker<'p>, &I) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        self.map_until(items, work, |_| false)
    }

    /// Like [`Judge::map`], but ends with the first result that `is_last`, or the first error.
    /// "First" is by position, so the result does not depend on the number of workers.
    pub fn map_until<I: Sync, T: Send>(
        &self,
        items: &[I],
        work: impl Fn(&mut Worker<'p>, &I) -> Result<T> + Sync,
        is_last: impl Fn(&T) -> bool + Sync,
    ) -> Result<Vec<T>> {
        let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(items.len()));
        let share = |worker: &mut Worker<'p>| {
            let mut done = Vec::new();
            loop {
                let at = next.fetch_add(1, Ordering::Relaxed);
                if at >= end.load(Ordering::Relaxed) {
                    return done;
                }
                let result = interrupt::check().and_then(|()| work(worker, &items[at]));
                if result.as_ref().map_or(true, &is_last) {
                    end.fetch_min(at + 1, Ordering::Relaxed);
                }
                done.push((at, result));
            }
        };
        let mut done = match items {
            [] | [_] => share(&mut self.alone()),
            _ => self.on_each_worker(share).into_iter().flatten().collect(),
        };
        done.sort_by_key(|(at, _)| *at);
        done.into_iter()
            .take(end.into_inner())
            .map(|(_, result)| result)
            .collect()
    }

    /// Ends the processes that the workers keep for `subject`.
    pub fn dismiss(&self, subject: &Subject) {
        self.on_each_worker(|worker| worker.dismiss(subject));
    }

    fn worker(&self, index: usize) -> MutexGuard<'_, Worker<'p>> {
        self.workers[index].lock().expect("a panic ends the run")
    }
}
