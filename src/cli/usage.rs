//! The words that clap would say in English, in the reader's language.

use clap::builder::PossibleValue;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches, Command};

use super::command;
use super::failure::Failure;
use crate::words::layout::wrapped;
use crate::words::{Language, Text, text};

/// What is left of 80 columns under a flag.
const HELP_WIDTH: usize = 68;

/// Exits after printing the help, the version or a refusal in clap's own words.
pub fn parse(language: Language) -> Result<ArgMatches, Failure> {
    let mut command =
        command::build_for(language, |name| std::env::args_os().any(|argument| argument == name));
    if language == Language::English {
        return Ok(command.get_matches());
    }
    // This adds clap's own flags and subcommand.
    command.build();
    translated(command, language).try_get_matches().map_err(|error| match refusal(&error) {
        Some(refusal) => Failure::Usage(refusal),
        None => error.exit(),
    })
}

fn translated(mut command: Command, language: Language) -> Command {
    if command.get_name() == "help" {
        command = command.about(language.say(text!("usage-help-command")));
    }
    let usage = language.say(text!("usage-heading"));
    command
        .help_template(format!("{{about-with-newline}}\n{usage}: {{usage}}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading(language.say(text!("usage-commands")))
        .mut_args(|arg| translated_arg(arg, language))
        .mut_subcommands(|subcommand| translated(subcommand, language))
}

fn translated_arg(arg: Arg, language: Language) -> Arg {
    let heading = match arg.get_help_heading() {
        Some(heading) => heading.into(),
        None if arg.is_positional() => text!("usage-arguments"),
        None => text!("usage-options"),
    };
    // Clap breaks lines only at spaces, of which Chinese has few.
    let help = wrapped(&language.say(full_help(&arg)), HELP_WIDTH).join("\n");
    arg.help(help)
        .help_heading(language.say(heading))
        .next_line_help(true)
        .hide_default_value(true)
        .hide_possible_values(true)
}

/// A flag's help, with the default and the choices that clap knows of.
pub fn full_help(arg: &Arg) -> Text {
    let mut help = match arg.get_action() {
        ArgAction::Help => return text!("usage-help"),
        ArgAction::Version => return text!("usage-version"),
        _ => arg.get_help().map(ToString::to_string).unwrap_or_default().into(),
    };
    if !arg.get_action().takes_values() {
        return help;
    }
    if let [default] = arg.get_default_values() {
        help = command::with_default(help, &default.to_string_lossy());
    }
    let choices = arg.get_possible_values();
    if choices.is_empty() {
        return help;
    }
    text!(
        "usage-with-choices",
        help = help,
        choices = Text::commas(choices.iter().map(PossibleValue::get_name))
    )
}

/// `None` leaves the wording to clap.
fn refusal(error: &clap::Error) -> Option<Text> {
    let context = |kind| match error.get(kind)? {
        ContextValue::String(one) if !one.is_empty() => Some(Text::user(one)),
        ContextValue::Strings(several) if !several.is_empty() => Some(Text::or(several)),
        _ => None,
    };
    let flag = context(ContextKind::InvalidArg);
    let reason = match (error.kind(), context(ContextKind::InvalidValue)) {
        (ErrorKind::UnknownArgument, _) => text!("usage-unknown-flag", flag = flag?),
        (ErrorKind::InvalidSubcommand, _) => {
            text!("usage-unknown-command", command = context(ContextKind::InvalidSubcommand)?)
        }
        (ErrorKind::MissingRequiredArgument, _) => text!("usage-missing", flag = flag?),
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation, None) => text!("usage-no-value", flag = flag?),
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues, Some(value)) => {
            text!("usage-bad-value", flag = flag?, value = value)
        }
        (ErrorKind::InvalidUtf8, _) => text!("usage-not-utf8"),
        _ => return None,
    };
    let mut sentences = vec![reason];
    if let Some(choices) = context(ContextKind::ValidValue) {
        sentences.push(text!("usage-choices", choices = choices));
    }
    let suggestions =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue];
    if let Some(similar) = suggestions.into_iter().find_map(context) {
        sentences.push(text!("usage-similar", similar = similar));
    }
    sentences.push(text!("usage-try-help"));
    Some(Text::sentences(sentences))
}
