mod common;
mod ids;
mod notes;
mod output;
mod reading;
mod texts;
mod written_formats;
mod written_parquet;
