//! Spreads work over threads.

use std::panic::resume_unwind;
use std::thread;

const STACK_BYTES: usize = 8 << 20;

/// Gives each thread a share of the items, and joins the results in order.
pub fn in_parallel<T: Sync, U: Send>(
    items: &[T],
    jobs: usize,
    work: impl Fn(&[T]) -> Vec<U> + Sync,
) -> Vec<U> {
    thread::scope(|scope| {
        let work = &work;
        let start = |share| {
            let thread =
                thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, move || work(share));
            thread.map_err(|_| share)
        };
        let threads: Vec<_> = items.chunks(items.len().div_ceil(jobs).max(1)).map(start).collect();
        let finish = |thread: thread::ScopedJoinHandle<'_, Vec<U>>| {
            thread.join().unwrap_or_else(|panic| resume_unwind(panic))
        };
        threads.into_iter().flat_map(|thread| thread.map_or_else(work, finish)).collect()
    })
}
