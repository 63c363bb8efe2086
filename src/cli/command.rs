//! The command line, built from the declarations of the panes and their parameters.

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, Command, ValueHint, value_parser};

use crate::model::param::{Applies, Kind, Spec, shared};
use crate::model::{Pane, Topic};
use crate::panes::{PANES, WALKS, duplicates};
use crate::report::Format;
use crate::tui::{Graphics, Palette};
use crate::words::{Key, Language, Text, text};

/// One on each line.
pub const EXAMPLES: Key = Key::new("cli-examples");

/// The format that only a lesson has.
pub const SLIDES: &str = "html";

const EVERYWHERE: Key = Key::new("cli-everywhere");

pub fn build(language: Language) -> Command {
    build_for(language, |_| true)
}

/// Wording the help of every flag would take longer than most reports. So a subcommand has its flags only
/// if it may be used.
pub fn build_for(language: Language, may_be_used: impl Fn(&str) -> bool) -> Command {
    let subcommand = |name: &'static str, about: Text, flags: &dyn Fn(Command) -> Command| {
        let bare = Command::new(name).about(language.say(about));
        if may_be_used(name) { flags(bare) } else { bare }
    };
    let of_pane = |&pane: &&'static Pane| {
        subcommand(pane.name, pane.question.into(), &|bare| pane_command(bare, pane, language))
    };
    let examples = language.say(EXAMPLES).replace('\n', "\n  ");
    let without_a_pane = language.say(text!("cli-without-a-pane"));
    Command::new("sketchscope")
        .version(env!("CARGO_PKG_VERSION"))
        .about(language.say(text!("cli-about")))
        .after_help(format!("{}:\n  {examples}", language.say(text!("cli-examples-heading"))))
        .args_override_self(true)
        .max_term_width(100)
        .args(display_flags(language))
        .args(shared::all().map(|spec| shared_flag(spec, language)))
        .args(flags_when_all_print().map(|(_, spec)| flag(spec, language).help_heading(&without_a_pane)))
        .subcommands(PANES.iter().map(of_pane))
        .subcommand(subcommand("duplicates", text!("cli-duplicates"), &|bare| {
            duplicates_command(bare, language)
        }))
        .subcommand(subcommand("walk", text!("cli-walk"), &|bare| walk_command(bare, language)))
        .subcommand(lesson_command(language))
        .subcommand(completions_command(language))
        .subcommand(Command::new("man").about(language.say(text!("cli-man"))))
}

fn display_flags(language: Language) -> [Arg; 5] {
    let formats = Format::ALL.map(|(_, name, _)| name).into_iter().chain([SLIDES]);
    let themes = ["auto"].into_iter().chain(Palette::ALL.map(|(_, name)| name));
    let languages = ["auto"].into_iter().chain(Language::ALL.map(Language::code));
    let graphics = Graphics::ALL.map(|(_, name)| name);
    let flags = [
        (choice("format", "FORMAT", formats).ignore_case(true), text!("cli-format")),
        (choice("theme", "THEME", themes).ignore_case(true).default_value("auto"), text!("cli-theme")),
        (
            choice("graphics", "PROTOCOL", graphics).ignore_case(true).default_value("auto"),
            text!("cli-graphics"),
        ),
        (choice("lang", "LANGUAGE", languages).ignore_case(true).default_value("auto"), text!("cli-lang")),
        (Arg::new("ascii").long("ascii").action(ArgAction::SetTrue), text!("cli-ascii")),
    ];
    flags
        .map(|(flag, help)| flag.help(language.say(help)).help_heading(language.say(EVERYWHERE)).global(true))
}

fn duplicates_command(bare: Command, language: Language) -> Command {
    let sample = Arg::new("sample").long("sample").value_name("N");
    let table = choice("table", "NAME", duplicates::Wanted::ALL.map(duplicates::Wanted::name));
    bare.arg(path().help(language.say(text!("cli-duplicates-path"))))
        .args(repeatable_flags(language))
        .arg(output_flag(language))
        .args(duplicates::OWN.map(|spec| flag(spec, language)))
        .arg(sample.help(language.say(text!("cli-duplicates-sample"))))
        .arg(table.help(language.say(text!("cli-duplicates-table"))))
}

fn output_flag(language: Language) -> Arg {
    let help = text!("cli-output");
    Arg::new("output")
        .long("output")
        .value_name("PATH")
        .value_hint(ValueHint::AnyPath)
        .help(language.say(help))
}

fn walk_command(bare: Command, language: Language) -> Command {
    bare.disable_help_subcommand(true).subcommands(WALKS.iter().map(|topic| topic_command(topic, language)))
}

fn topic_command(topic: &Topic, language: Language) -> Command {
    let at = Arg::new("at").long("at").value_name("STEP").value_parser(value_parser!(u32).range(1..));
    let table = choice("table", "NAME", topic.tables.iter().map(|table| table.name));
    let own = topic.specs().into_iter().filter(|&spec| spec != &shared::SEED.spec);
    let unused = shared::all().filter(|spec| reads_data(spec) && !topic.specs().contains(spec));
    Command::new(topic.name)
        .about(language.say(topic.question))
        .args(own.map(|spec| flag(spec, language).allow_hyphen_values(true)))
        .args(unused.map(|spec| shared_flag(spec, language).hide(true)))
        .arg(at.help(language.say(text!("cli-at"))))
        .arg(table.help(language.say(text!("cli-table"))))
}

fn lesson_command(language: Language) -> Command {
    Command::new("lesson")
        .about(language.say(text!("cli-lesson")))
        .args(repeatable_flags(language))
        .arg(Arg::new("name").value_name("NAME|FILE").value_hint(ValueHint::FilePath))
}

fn completions_command(language: Language) -> Command {
    let shell = Arg::new("shell").value_name("SHELL").required(true);
    Command::new("completions")
        .about(language.say(text!("cli-completions")))
        .arg(shell.value_parser(value_parser!(clap_complete::Shell)))
}

pub fn flags_when_all_print() -> impl Iterator<Item = (&'static Pane, &'static Spec)> {
    PANES
        .iter()
        .flat_map(|&pane| pane.when_all_print.unwrap_or_default().iter().map(move |&spec| (pane, spec)))
}

fn pane_command(bare: Command, pane: &'static Pane, language: Language) -> Command {
    let mut command = bare.args(pane.params.iter().map(|spec| flag(spec, language)));
    if pane.takes_data {
        let path = path().help(language.say(text!("cli-path")));
        command = command.arg(path).args(repeatable_flags(language));
    } else {
        let unused = shared::all().filter(|spec| reads_data(spec) && !pane.params.contains(spec));
        command = command.args(unused.map(|spec| shared_flag(spec, language).hide(true)));
    }
    if pane.task().is_some() {
        command = command.arg(output_flag(language));
    }
    let view = choice("view", "NAME", pane.views.iter().map(|view| view.name));
    let row = Arg::new("row").long("row").value_name("N").value_parser(value_parser!(u32).range(1..));
    let table = choice("table", "NAME", pane.tables.iter().map(|table| table.name));
    let versus = Arg::new("versus").long("versus").value_name("NAME=VALUE").action(ArgAction::Append);
    command
        .arg(versus.help(language.say(text!("cli-versus"))))
        .arg(view.help(language.say(text!("cli-view"))))
        .arg(row.help(language.say(text!("cli-row"))))
        .arg(table.help(language.say(text!("cli-table"))))
}

fn path() -> Arg {
    Arg::new("path").value_name("PATH").action(ArgAction::Append).value_hint(ValueHint::AnyPath)
}

fn reads_data(spec: &Spec) -> bool {
    spec.applies == Applies::ToData || spec == &shared::DATA.spec
}

/// A global flag after the subcommand would replace the same one before it, so those that add up
/// are given to each command on its own.
fn shared_flag(spec: &Spec, language: Language) -> Arg {
    let heading = if reads_data(spec) { text!("cli-data") } else { EVERYWHERE.into() };
    flag(spec, language).help_heading(language.say(heading)).global(!matches!(spec.kind, Kind::Texts(_)))
}

fn repeatable_flags(language: Language) -> impl Iterator<Item = Arg> {
    let repeatable = shared::all().filter(|spec| matches!(spec.kind, Kind::Texts(_)));
    repeatable.map(move |spec| shared_flag(spec, language))
}

fn choice(
    name: &'static str,
    placeholder: &'static str,
    choices: impl IntoIterator<Item = &'static str>,
) -> Arg {
    Arg::new(name).long(name).value_name(placeholder).value_parser(PossibleValuesParser::new(choices))
}

/// The value is read later, by the same code as one typed in the dashboard.
fn flag(spec: &Spec, language: Language) -> Arg {
    let mut help = Text::from(spec.help);
    if !spec.kind.is_text() {
        help = text!("cli-with-range", help = help, range = spec.kind.range());
    }
    if let Some(default) = spec.default {
        help = with_default(help, default);
    }
    let arg =
        Arg::new(spec.name).long(spec.name).value_name(spec.kind.placeholder()).help(language.say(help));
    match spec.kind {
        // Where a path may follow, it must not be taken for the switch's value.
        Kind::Switch => arg.num_args(0..=1).default_missing_value("yes").require_equals(reads_data(spec)),
        _ if spec.is_path() => arg.action(ArgAction::Append).value_hint(ValueHint::AnyPath),
        Kind::Texts(_) => arg.action(ArgAction::Append),
        // So that -1% and -inf are refused with the range, and not as unknown flags.
        Kind::One(_) | Kind::List(_) => arg.allow_hyphen_values(true),
        _ => arg,
    }
}

pub fn with_default(help: Text, default: &str) -> Text {
    text!("cli-with-default", help = help, value = default)
}
