//! Doing one job on each of a trial's programs, on several threads.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use anyhow::Result;

use super::GraderTrial;

impl GraderTrial<'_> {
    /// The results in the order of the items. The first error ends the work.
    pub(super) fn each<T: Sync, R: Send + Sync>(
        &self,
        items: &[T],
        job: impl Fn(&T) -> Result<R> + Sync,
    ) -> Result<Vec<R>> {
        let results: Vec<OnceLock<Result<R>>> = items.iter().map(|_| OnceLock::new()).collect();
        let (next, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let work = || loop {
            let position = next.fetch_add(1, Ordering::Relaxed);
            let Some(item) = items.get(position) else { break };
            if results[position].get_or_init(|| job(item)).is_err() {
                next.store(items.len(), Ordering::Relaxed);
            }
            (self.progress)(done.fetch_add(1, Ordering::Relaxed) + 1, items.len());
        };
        thread::scope(|scope| {
            for _ in 0..self.jobs.min(items.len()) {
                scope.spawn(work);
            }
        });
        results.into_iter().filter_map(OnceLock::into_inner).collect()
    }
}
