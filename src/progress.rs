//! The one hook through which long work reports its progress and is cancelled.

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use crate::diag::{Error, Result};

/// The parts of the work that take time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Reading and preparing the symbols.
    Symbols,
    /// Packing the cards.
    Layout,
    /// Bringing bitmaps to their printed size.
    Pictures,
    /// Drawing the cards.
    Render,
}

/// Watches long work. It is called from several threads.
pub trait Progress: Sync {
    /// `done` of the `total` steps of `stage` are finished. Returning `false` cancels the work.
    fn step(&self, stage: Stage, done: usize, total: usize) -> bool;
}

/// Watches nothing and never cancels.
pub struct Unwatched;

impl Progress for Unwatched {
    fn step(&self, _: Stage, _: usize, _: usize) -> bool {
        true
    }
}

/// Does `work` on each of `items` in parallel, and returns the results in order.
pub fn each<T: Sync, U: Send>(
    progress: &dyn Progress,
    stage: Stage,
    items: &[T],
    work: impl Fn(&T) -> U + Sync,
) -> Result<Vec<U>> {
    let done = AtomicUsize::new(0);
    let report = |done| {
        progress.step(stage, done, items.len()).then_some(()).ok_or_else(|| Error::new("cancelled"))
    };
    report(0)?;
    items
        .par_iter()
        .with_max_len(1)
        .map(|item| {
            let result = work(item);
            report(done.fetch_add(1, Ordering::Relaxed) + 1).map(|()| result)
        })
        .collect()
}
