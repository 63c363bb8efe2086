//! The printed reports.

use std::cell::Cell;
use std::io::{self, BufWriter, IsTerminal, Write};

use super::failure::Failure;
use super::flags::Flags;
use super::progress::with_progress;
use crate::model::outcome::{Finding, row};
use crate::model::param::Settings;
use crate::model::{Cache, Focus, Pane, Session};
use crate::panes::duplicates::{DROP, Duplicates, PAIRS, Wanted};
use crate::panes::{PANES, duplicates};
use crate::report;
use crate::report::{Document, Format, Printout, Sheet};
use crate::words::layout::printable;
use crate::words::width::width;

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
    let outcome = with_progress(flags.voice(), |watch, _| pane.run(session.settings(pane), cache, watch))?;
    let mut report = Vec::new();
    Printout { pane, session, outcome: &outcome, focus, table: flags.text("table"), voice: flags.voice() }
        .write(format, &mut report)?;
    Ok(String::from_utf8_lossy(&report).into_owned())
}

pub fn duplicates(settings: &Settings, flags: &Flags) -> Result<(), Failure> {
    let format = flags.format().unwrap_or(Format::Text);
    if format == Format::Svg {
        return Err(Failure::NoChart);
    }
    let (wanted, schema) =
        if flags.text("table") == Some(DROP.name) { (Wanted::Drop, &DROP) } else { (Wanted::Pairs, &PAIRS) };
    let summary = with_progress(flags.voice(), |watch, bar| {
        let found = Duplicates::read(settings, wanted, watch)?;
        let on_progress = duplicates::reporting_to(watch);
        let matches = found.matches(&on_progress)?;
        let count = Cell::new(0);
        if io::stdout().is_terminal() {
            bar.finish_and_clear();
        }
        let rows = matches
            .inspect(|_| count.set(count.get() + 1))
            .map(|pair| row![&*found.ids.get(pair.document), &*found.ids.get(pair.other), pair.jaccard]);
        let widths = found.ids.iter().take_while(|_| format == Format::Text).map(|id| width(&printable(&id)));
        let width = widths.max().unwrap_or(0).min(36);
        let document = Document {
            name: "duplicates",
            heading: None,
            parameters: report::parameters(duplicates::specs(), &found.settings),
            reading: None,
            versus: Vec::new(),
            voice: flags.voice(),
            sheets: vec![Sheet {
                schema,
                columns: vec![(0, width), (1, width), (2, 0)],
                rows: Box::new(rows),
                note: None,
            }],
        };
        let mut out = BufWriter::new(io::stdout().lock());
        document.write(format, || vec![Finding::informs(found.summary(count.get()))], &mut out)?;
        out.flush()?;
        Ok::<_, Failure>(found.summary(count.get()))
    })?;
    Ok(writeln!(io::stderr(), "{}", report::spelled(flags.voice(), summary))?)
}
