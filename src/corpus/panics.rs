//! A decoder may panic on a damaged file. The caller then gets an error, so a panic hook can let it pass.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// The name of the threads that read. A panic ends only that thread.
pub(super) const READING_THREAD: &str = "reading";

thread_local! {
    static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
}

/// Decodes on this thread. `None` if that panicked.
pub(super) fn catching<T>(decode: impl FnOnce() -> T) -> Option<T> {
    IS_CATCHING.set(true);
    let decoded = catch_unwind(AssertUnwindSafe(decode));
    IS_CATCHING.set(false);
    decoded.ok()
}

/// Whether a panic on this thread will come back as an error.
pub fn is_panic_caught() -> bool {
    IS_CATCHING.get() || std::thread::current().name() == Some(READING_THREAD)
}
