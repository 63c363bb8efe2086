//! The command line, built from the declarations of the panes and their parameters.

use std::io::{self, Write};

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, Command, ValueHint, value_parser};

use crate::model::Pane;
use crate::model::param::{Applies, Kind, Spec, shared};
use crate::panes::{PANES, duplicates};
use crate::report::{Format, en};
use crate::tui::Palette;

const EXAMPLES: &str = "\
Examples:
  sketchscope                                  open the dashboard
  sketchscope lesson minhash                   give a ten-minute talk
  sketchscope banding --data corpus.jsonl      choose bands and rows
  sketchscope bloom --entries 200M --memory 256MiB --format text
  sketchscope duplicates corpus.jsonl --table drop --format csv";

pub fn build() -> Command {
    let formats = PossibleValuesParser::new(Format::ALL.map(|(_, name, _)| name));
    let themes = PossibleValuesParser::new(["auto"].into_iter().chain(Palette::ALL.map(|(_, name)| name)));
    let display = [
        Arg::new("format")
            .long("format")
            .value_name("FORMAT")
            .value_parser(formats)
            .ignore_case(true)
            .help("Print in place of opening the dashboard; a pipe gets text"),
        Arg::new("theme")
            .long("theme")
            .value_name("THEME")
            .value_parser(themes)
            .ignore_case(true)
            .default_value("auto")
            .help("The colours"),
        Arg::new("lang")
            .long("lang")
            .value_name("LANGUAGE")
            .value_parser(["auto", "en", "zh"])
            .ignore_case(true)
            .default_value("auto")
            .help("The language; auto goes by the locale"),
        Arg::new("ascii").long("ascii").action(ArgAction::SetTrue).help("Draw with ASCII only"),
    ];
    Command::new("sketchscope")
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .after_help(EXAMPLES)
        .args_override_self(true)
        .max_term_width(100)
        .args(display.map(|arg| arg.help_heading("Everywhere").global(true)))
        .args(shared::all().map(shared_flag))
        .args(flags_when_all_print().map(|(_, spec)| flag(spec).help_heading("Without a pane")))
        .subcommands(PANES.iter().copied().map(pane))
        .subcommand(
            Command::new("duplicates")
                .about("Print the near-duplicate pairs of a corpus, each checked by its exact Jaccard")
                .arg(path("Files, folders, or - for standard input"))
                .args(repeatable_flags())
                .args(duplicates::OWN.map(flag))
                .arg(
                    Arg::new("sample")
                        .long("sample")
                        .value_name("N")
                        .help("Has no effect here, and says so; it lets a banding command line be reused"),
                )
                .arg(
                    table([duplicates::PAIRS.name, duplicates::DROP.name])
                        .help("drop lists the documents to remove, each with the one kept for it"),
                ),
        )
        .subcommand(
            Command::new("lesson")
                .args(repeatable_flags())
                .about("Play a lesson; without a name, list the built-in ones")
                .arg(Arg::new("name").value_name("NAME|FILE").value_hint(ValueHint::FilePath)),
        )
        .subcommand(
            Command::new("completions").about("Print a completion script").arg(
                Arg::new("shell")
                    .value_name("SHELL")
                    .required(true)
                    .value_parser(value_parser!(clap_complete::Shell)),
            ),
        )
        .subcommand(Command::new("man").about("Print the manual page"))
}

pub fn flags_when_all_print() -> impl Iterator<Item = (&'static Pane, &'static Spec)> {
    PANES
        .iter()
        .flat_map(|&pane| pane.when_all_print.unwrap_or_default().iter().map(move |&spec| (pane, spec)))
}

fn pane(pane: &'static Pane) -> Command {
    let views = PossibleValuesParser::new(pane.views.iter().map(|view| view.name));
    let unused = shared::all().filter(|spec| reads_data(spec) && !pane.takes_data);
    Command::new(pane.name)
        .about(en(pane.question))
        .args(pane.takes_data.then(|| path("A corpus, as with --data")))
        .args(pane.params.iter().map(|spec| flag(spec)))
        .args(unused.map(|spec| shared_flag(spec).hide(true)))
        .args(repeatable_flags().filter(|_| pane.takes_data))
        .arg(
            Arg::new("view")
                .long("view")
                .value_name("NAME")
                .value_parser(views)
                .help("The view to open or draw"),
        )
        .arg(
            Arg::new("row")
                .long("row")
                .value_name("N")
                .value_parser(value_parser!(u32).range(1..))
                .help("The row of its table to select, from 1"),
        )
        .arg(table(pane.tables.iter().map(|table| table.name)).help("Print only this table"))
}

fn path(help: &'static str) -> Arg {
    Arg::new("path").value_name("PATH").action(ArgAction::Append).value_hint(ValueHint::AnyPath).help(help)
}

fn reads_data(spec: &Spec) -> bool {
    spec.applies == Applies::ToData || spec.name == shared::DATA.spec.name
}

/// A global flag after the subcommand would replace the same one before it, so those that add up
/// are given to each command on its own.
fn shared_flag(spec: &Spec) -> Arg {
    let heading = if reads_data(spec) { "Data" } else { "Everywhere" };
    flag(spec).help_heading(heading).global(!matches!(spec.kind, Kind::Texts(_)))
}

fn repeatable_flags() -> impl Iterator<Item = Arg> {
    shared::all().filter(|spec| matches!(spec.kind, Kind::Texts(_))).map(shared_flag)
}

fn table(names: impl IntoIterator<Item = &'static str>) -> Arg {
    Arg::new("table").long("table").value_name("NAME").value_parser(PossibleValuesParser::new(names))
}

/// The value is read later, by the same code as one typed in the dashboard.
fn flag(spec: &Spec) -> Arg {
    let range = if spec.kind.is_text() { String::new() } else { format!(" ({})", spec.kind.range()) };
    let default = spec.default.map(|default| format!(" [default: {default}]")).unwrap_or_default();
    let arg = Arg::new(spec.name)
        .long(spec.name)
        .value_name(spec.kind.placeholder())
        .help(format!("{}{range}{default}", en(spec.help)));
    match spec.kind {
        // Where a path may follow, it must not be taken for the switch's value.
        Kind::Switch => arg.num_args(0..=1).default_missing_value("yes").require_equals(reads_data(spec)),
        Kind::Texts("PATH") => arg.action(ArgAction::Append).value_hint(ValueHint::AnyPath),
        Kind::Texts(_) => arg.action(ArgAction::Append),
        // So that -1% and -inf are refused with the range, and not as unknown flags.
        Kind::One(_) | Kind::List(_) => arg.allow_hyphen_values(true),
        _ => arg,
    }
}

/// One page, with a section for the flags of each subcommand.
pub fn write_manual(out: &mut dyn Write) -> io::Result<()> {
    let command = build();
    let page = clap_mangen::Man::new(command.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    writeln!(out, ".SH SYNOPSIS\n\\fBsketchscope\\fR [\\fICOMMAND\\fR] [\\fIOPTIONS\\fR]")?;
    page.render_options_section(out)?;
    for subcommand in command.get_subcommands() {
        let mut options = Vec::new();
        clap_mangen::Man::new(subcommand.clone()).render_options_section(&mut options)?;
        let options = String::from_utf8_lossy(&options);
        let options = options.split_once(".SH OPTIONS\n").map_or("", |(_, options)| options);
        write!(
            out,
            ".SH \"sketchscope {}\"\n{}\n{options}",
            subcommand.get_name(),
            subcommand.get_about().unwrap_or_default()
        )?;
    }
    writeln!(
        out,
        ".SH EXAMPLES\n.nf\n{}\n.fi",
        EXAMPLES.trim_start_matches("Examples:\n").replace('-', "\\-")
    )
}
