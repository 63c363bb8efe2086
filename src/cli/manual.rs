//! The man page: one page, with a section for the flags of each subcommand.

use std::io::{self, Write};

use clap::{Arg, Command};
use clap_mangen::Man;
use clap_mangen::roff::{Inline, Roff, bold, italic, roman};

use super::{command, usage};
use crate::words::{Language, text};

pub fn write(language: Language, out: &mut dyn Write) -> io::Result<()> {
    let program = command::build(language);
    Man::new(program.clone()).render_title(out)?;
    let mut page = Roff::new();
    section(&mut page, &language.say(text!("manual-name")));
    page.text([roman(format!("sketchscope - {}", about(&program)))]);
    section(&mut page, &language.say(text!("manual-synopsis")));
    page.text([
        bold("sketchscope"),
        roman(" ["),
        italic("COMMAND"),
        roman("] ["),
        italic("OPTIONS"),
        roman("]"),
    ]);

    section(&mut page, &language.say(text!("manual-options")));
    // Only a built command has --help and --version, but its subcommands repeat the global flags.
    let mut built = program.clone();
    built.build();
    options(&mut page, &built, language);
    for subcommand in program.get_subcommands() {
        section(&mut page, &format!("sketchscope {}", subcommand.get_name()));
        page.text([roman(about(subcommand))]);
        options(&mut page, subcommand, language);
    }

    section(&mut page, &language.say(text!("manual-examples")));
    page.control("nf", []);
    for example in language.say(command::EXAMPLES).lines() {
        page.text([roman(example)]);
    }
    page.control("fi", []);
    page.to_writer(out)
}

fn section(page: &mut Roff, heading: &str) {
    page.control("SH", [heading]);
}

fn about(command: &Command) -> String {
    command.get_about().unwrap_or_default().to_string()
}

fn options(page: &mut Roff, command: &Command, language: Language) {
    let mut args: Vec<&Arg> = command.get_arguments().filter(|arg| !arg.is_hide_set()).collect();
    args.sort_by_key(|arg| arg.get_help_heading());
    for group in args.chunk_by(|one, next| one.get_help_heading() == next.get_help_heading()) {
        if let Some(heading) = group[0].get_help_heading() {
            page.control("SS", [heading]);
        }
        for arg in group {
            page.control("TP", []);
            page.text(synopsis(arg));
            page.text([roman(language.say(usage::full_help(arg)))]);
        }
    }
}

fn synopsis(arg: &Arg) -> Vec<Inline> {
    let mut words = Vec::new();
    if let Some(short) = arg.get_short() {
        words.extend([bold(format!("-{short}")), roman(", ")]);
    }
    if let Some(long) = arg.get_long() {
        words.push(bold(format!("--{long}")));
    }
    if let Some([value]) = arg.get_value_names() {
        let value = italic(value.as_str());
        let joint = if arg.is_require_equals_set() { "=" } else { " " };
        let is_optional = arg.get_num_args().is_some_and(|range| range.min_values() == 0);
        if arg.is_positional() {
            words.push(value);
        } else if is_optional {
            words.extend([roman(format!("[{joint}")), value, roman("]")]);
        } else {
            words.extend([roman(joint), value]);
        }
    }
    words
}
