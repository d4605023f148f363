//! The rayon workers, and the ways to share work among them.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};

use super::{Subject, Worker};
use crate::error::{ErrorContext, Result};
use crate::locale::Phrase;
use crate::model::interrupt;
use crate::model::{Case, Comparison, Plan, Problem, References};

pub struct Judge<'p> {
    pub problem: &'p dyn Problem,
    pool: rayon::ThreadPool,
    /// One for each thread of `pool`. Between parallel calls all are idle.
    workers: Vec<Mutex<Worker<'p>>>,
}

impl<'p> Judge<'p> {
    /// What is `chosen` of the comparison replaces the problem's own.
    pub fn new(problem: &'p dyn Problem, jobs: usize, chosen: Comparison) -> Result<Self> {
        let comparison = chosen.or(problem.about().comparison);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs).build();
        let pool = pool.context(Phrase("to-start-workers"))?;
        let workers = (0..pool.current_num_threads()).map(|_| {
            let (session, runners) = (problem.session(comparison)?, HashMap::new());
            Ok(Mutex::new(Worker { session, runners }))
        });
        Ok(Self {
            problem,
            workers: workers.collect::<Result<_>>()?,
            pool,
        })
    }

    pub fn jobs(&self) -> usize {
        self.workers.len()
    }

    /// A worker for the calling thread, while the others are idle.
    pub fn alone(&self) -> MutexGuard<'_, Worker<'p>> {
        self.worker(0)
    }

    /// Runs `work` once on every worker, at the same time.
    pub fn on_each_worker<T: Send>(&self, work: impl Fn(&mut Worker<'p>) -> T + Sync) -> Vec<T> {
        (self.pool).broadcast(|thread| work(&mut self.worker(thread.index())))
    }

    /// `work` on every item, in parallel, with the results in order.
    pub fn map<I, T: Send>(
        &self,
        items: impl IntoIterator<Item = I, IntoIter: Send>,
        work: impl Fn(&mut Worker<'p>, I) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        self.map_until(items, work, |_| false)
    }

    /// Like [`Judge::map`], but ends with the first result that `is_last`, or the first error.
    /// "First" is by position, so the result does not depend on the number of workers.
    pub fn map_until<I, T: Send>(
        &self,
        items: impl IntoIterator<Item = I, IntoIter: Send>,
        work: impl Fn(&mut Worker<'p>, I) -> Result<T> + Sync,
        is_last: impl Fn(&T) -> bool + Sync,
    ) -> Result<Vec<T>> {
        let items = Mutex::new(items.into_iter().enumerate().fuse());
        let end = AtomicUsize::new(usize::MAX);
        let next = || {
            let mut items = items.lock().expect("a panic ends the run");
            (end.load(Relaxed) == usize::MAX).then(|| items.next())?
        };
        let done = self.on_each_worker(|worker| {
            let done = std::iter::from_fn(next).map(|(at, item)| {
                let result = interrupt::check().and_then(|()| work(worker, item));
                if result.as_ref().map_or(true, &is_last) {
                    end.fetch_min(at + 1, Relaxed);
                }
                (at, result)
            });
            done.collect::<Vec<_>>()
        });
        let mut done: Vec<_> = done.into_iter().flatten().collect();
        done.sort_by_key(|(at, _)| *at);
        done.truncate(end.into_inner());
        done.into_iter().map(|(_, result)| result).collect()
    }

    /// The cases of `plan` at `indices`, as far as it has any.
    pub fn generate(
        &self,
        plan: &Plan,
        indices: Range<u64>,
        references: References,
    ) -> Result<Vec<Case>> {
        let generate = |worker: &mut Worker, index| worker.generate(plan, index, references);
        let cases = self.map_until(indices, generate, Option::is_none)?;
        Ok(cases.into_iter().flatten().collect())
    }

    /// Ends the processes that the workers keep for `subject`.
    pub fn dismiss(&self, subject: &Subject) {
        self.on_each_worker(|worker| worker.dismiss(subject));
    }

    fn worker(&self, index: usize) -> MutexGuard<'_, Worker<'p>> {
        self.workers[index].lock().expect("a panic ends the run")
    }
}
