//! The printed reports.

use std::io::{self, Write};

use super::failure::Failure;
use super::flags::{Flags, tell};
use super::progress::with_progress;
use crate::model::outcome::{Figure, Outcome, Verdict};
use crate::model::{Cache, Focus, Pane, Session};
use crate::panes::PANES;
use crate::report::{Format, Printout, only_table};
use crate::words::Text;

pub fn pane(
    pane: &'static Pane,
    session: &Session,
    focus: Focus,
    format: Format,
    flags: &Flags,
) -> Result<(), Failure> {
    let report = render(pane, session, focus, format, flags, &mut Cache::default())?;
    Ok(io::stdout().write_all(report.as_bytes())?)
}

/// Every pane that has something to say without a corpus of one's own.
pub fn all_panes(mut session: Session, format: Format, flags: &Flags) -> Result<(), Failure> {
    if matches!(format, Format::Csv | Format::Svg) {
        return Err(Failure::NoPane);
    }
    for (pane, spec) in super::command::flags_when_all_print() {
        if !session.settings(pane).has(spec) {
            session.edit(pane, spec, spec.default_value())?;
        }
    }
    let mut cache = Cache::default();
    let panes = PANES.iter().filter(|pane| pane.when_all_print.is_some());
    let reports = panes
        .map(|pane| render(pane, &session, Focus::default(), format, flags, &mut cache))
        .collect::<Result<Vec<_>, _>>()?;
    let all = match format {
        Format::Json => {
            format!("[{}]\n", reports.iter().map(|report| report.trim_end()).collect::<Vec<_>>().join(", "))
        }
        _ => reports.join("\n"),
    };
    Ok(io::stdout().write_all(all.as_bytes())?)
}

fn render(
    pane: &'static Pane,
    session: &Session,
    focus: Focus,
    format: Format,
    flags: &Flags,
    cache: &mut Cache,
) -> Result<String, Failure> {
    let only = only_table(format, flags.text("table"), focus.view(pane, session));
    let outcome = with_progress(flags.voice(), |watch, _| {
        pane.run(session.settings(pane), cache, &watch.for_table(only))
    })?;
    // CSV has no place for them, and a sample must not pass for the whole.
    for finding in
        outcome.findings.iter().filter(|finding| format == Format::Csv && finding.verdict == Verdict::Warns)
    {
        tell(flags.language, finding.text.clone());
    }
    if let Some(reason) = only.and_then(|table| why_empty(pane, &outcome, table)) {
        tell(flags.language, reason.clone());
    }
    let mut report = Vec::new();
    Printout { pane, session, outcome: &outcome, focus, table: flags.text("table"), voice: flags.voice() }
        .write(format, &mut report)?;
    Ok(String::from_utf8_lossy(&report).into_owned())
}

/// The dashboard says it in place of the figure, which a lone table does not have.
fn why_empty<'a>(pane: &Pane, outcome: &'a Outcome, table: &str) -> Option<&'a Text> {
    let view = pane.views.iter().find(|view| view.table.name == table)?;
    match outcome.figure(view)? {
        Figure::Absent(reason) if outcome.table(view.table)?.rows.is_empty() => Some(reason),
        _ => None,
    }
}
