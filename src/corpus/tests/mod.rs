mod common;
mod ids;
mod notes;
mod reading;
mod texts;
