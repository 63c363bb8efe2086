//! Writing the cleaned corpus from a pane.

use std::path::{Path, PathBuf};

use super::params::{self, specs};
use super::run::Duplicates;
use super::tables::Wanted;
use crate::corpus::SAMPLE;
use crate::dedup::Goal;
use crate::model::param::Settings;
use crate::model::param::shared::DATA;
use crate::model::{Command, PaneKey, Stop, Task, Watch};
use crate::panes::common::progress::reporting_to;
use crate::words::{Key, Text, text};

pub static CLEAN: Task = Task {
    command: "duplicates",
    title: Key::new("duplicates-write-title"),
    hint: Key::new("duplicates-write-hint"),
    specs,
    offer,
    run,
};

pub const WRITE_KEY: PaneKey = PaneKey {
    keys: &[('W', Command::Run(&CLEAN))],
    hint: Key::new("duplicates-write"),
    help: Key::new("duplicates-write-key"),
};

/// Beside the input, with a name that is free.
fn offer(settings: &Settings) -> Result<String, Text> {
    if !settings.has(&DATA.spec) {
        return Err(text!("duplicates-open-first"));
    }
    let job = params::job(settings, Goal::Drops).map_err(|invalid| invalid.text())?;
    if job.source.is_stream() || job.against.is_some_and(|against| against.source.is_stream()) {
        return Err(text!("duplicates-pipe-spent"));
    }
    let input = match &job.source.paths[..] {
        [only] if only == Path::new(SAMPLE) => PathBuf::from("sample.jsonl"),
        [only] if only.file_name().is_some() => only.clone(),
        [only] => only.canonicalize().unwrap_or_default(),
        _ => PathBuf::from("corpus"),
    };
    let name = input.file_name().unwrap_or_default().to_string_lossy();
    let dot = name.find('.').filter(|&dot| dot > 0 && !input.is_dir());
    let (stem, endings) = name.split_at(dot.unwrap_or(name.len()));
    let numbers = std::iter::once(String::new()).chain((2..100).map(|number| format!("-{number}")));
    let mut paths = numbers.map(|number| input.with_file_name(format!("{stem}-clean{number}{endings}")));
    Ok(paths.find(|path| !path.exists()).unwrap_or_default().to_string_lossy().into_owned())
}

fn run(settings: &Settings, path: &Path, watch: &Watch) -> Result<Text, Stop> {
    let on_progress = reporting_to(watch);
    Ok(Duplicates::start(settings, Wanted::Drop, Some(path), &on_progress)?.written().unwrap_or_default())
}
