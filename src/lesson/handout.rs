//! A lesson as Markdown: each step's words, table and notes, and the command that shows it.

use std::io::{self, Write};

use super::step::{Screen, Step};
use crate::model::outcome::Outcome;
use crate::model::scene::Part;
use crate::report::{self, markdown_paragraph, markdown_table};
use crate::words::{Text, Voice, text};

pub fn write(title: &str, steps: &[(&Step, Outcome)], voice: Voice, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "# {}", markdown_paragraph(voice, Text::user(title)))?;
    writeln!(out, "\n{}", markdown_paragraph(voice, report::legend()))?;
    for (place, (step, outcome)) in steps.iter().enumerate() {
        writeln!(out, "\n## {}. {}", place + 1, markdown_paragraph(voice, step.name()))?;
        write_words(step, outcome, voice, out)?;
        // The step that reveals an answer has the picture of the one before.
        if step.reveal.is_none() {
            write_screen(step, outcome, voice, out)?;
        }
        if let Some(notes) = &step.notes {
            write_labelled(text!("handout-notes"), notes.fill(Some(outcome)), voice, out)?;
        }
    }
    Ok(())
}

fn write_labelled(label: Text, text: Text, voice: Voice, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "\n**{}** {}", voice.language.say(label), markdown_paragraph(voice, text))
}

fn write_words(step: &Step, outcome: &Outcome, voice: Voice, out: &mut dyn Write) -> io::Result<()> {
    if let Screen::Words { formula: Some(formula) } = &step.screen {
        for line in formula.lines() {
            writeln!(out, "\n> {}", markdown_paragraph(voice, line))?;
        }
    }
    for (part, text) in step.words(Some(outcome)) {
        match part {
            Part::Question => write_labelled(text!("handout-question"), text, voice, out)?,
            Part::Answer => write_labelled(text!("handout-answer"), text, voice, out)?,
            Part::Caption => {
                for line in voice.language.say(text).lines().filter(|line| !line.is_empty()) {
                    let (bullet, line) = line.strip_prefix("- ").map_or(("", line), |item| ("- ", item));
                    writeln!(out, "\n{bullet}{}", markdown_paragraph(voice, line))?;
                }
            }
        }
    }
    if let Some((figure, label)) = &step.figure {
        let [figure, label] = [figure, label].map(|text| markdown_paragraph(voice, text.fill(Some(outcome))));
        writeln!(out, "\n**{figure}** {label}")?;
    }
    Ok(())
}

fn write_screen(step: &Step, outcome: &Outcome, voice: Voice, out: &mut dyn Write) -> io::Result<()> {
    let (schema, command) = match &step.screen {
        &Screen::Pane { pane, focus, .. } => {
            let view = focus.view(pane, &step.session);
            (view.table, report::command(&step.session, Some((pane, focus))))
        }
        Screen::Walk(walk) => {
            writeln!(out, "\n{}\n", markdown_paragraph(voice, text!("handout-picture")))?;
            for line in report::scene_lines(walk, voice) {
                writeln!(out, "    {line}")?;
            }
            return write_command(&report::walk_command(walk), voice, out);
        }
        Screen::Words { .. } => return Ok(()),
    };
    for pin in outcome.versus.iter().filter(|pin| pin.present_name.is_some()) {
        if let Some(table) = pin.outcome.table(schema) {
            writeln!(out, "\n{}\n", markdown_paragraph(voice, &pin.name))?;
            markdown_table(table, voice, out)?;
        }
    }
    if let Some(name) = outcome.versus.iter().rev().find_map(|pin| pin.present_name.as_ref()) {
        writeln!(out, "\n{}", markdown_paragraph(voice, name))?;
    }
    if let Some(table) = outcome.table(schema).filter(|table| !table.rows.is_empty()) {
        writeln!(out)?;
        markdown_table(table, voice, out)?;
    }
    write_command(&command, voice, out)
}

fn write_command(command: &str, voice: Voice, out: &mut dyn Write) -> io::Result<()> {
    // Indented, since a command may hold a fence of backticks but never a line break.
    writeln!(out, "\n{}\n\n    {command}", markdown_paragraph(voice, text!("handout-command")))
}
