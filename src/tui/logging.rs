//! Feeds the log pane. `tui_logger::init_logger` would start a thread that wakes a hundred times a
//! second, so records are handed to its drain here, and the event loop moves them before a draw.

use log::{LevelFilter, Log, Metadata, Record};

struct Forward;

impl Log for Forward {
    fn enabled(&self, metadata: &Metadata) -> bool {
        metadata.target().starts_with(env!("CARGO_CRATE_NAME"))
    }

    fn log(&self, record: &Record) {
        if self.enabled(record.metadata()) {
            tui_logger::Drain::new().log(record);
        }
    }

    fn flush(&self) {}
}

pub fn start() {
    tui_logger::set_hot_buffer_depth(200);
    tui_logger::set_buffer_depth(200);
    if log::set_logger(&Forward).is_ok() {
        log::set_max_level(LevelFilter::Info);
    }
}
