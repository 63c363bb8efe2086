//! The command line that reproduces a screen.

use std::fmt::Write;

use crate::model::param::{Kind, Settings, Spec};
use crate::model::{Changes, Focus, Pane, Session, Task, Walk};
use crate::words::layout::is_unsafe;

/// Without a pane it is the overview's, which takes only the shared flags.
pub fn command(session: &Session, pane: Option<(&'static Pane, Focus)>) -> String {
    let mut words = vec!["sketchscope".to_owned()];
    let given = session.given(pane.map(|(pane, _)| pane));
    if let Some((pane, _)) = pane {
        words.push(pane.name.to_owned());
    }
    words.extend(given.iter().flat_map(|(spec, values)| flags(spec, values)));
    if let Some((pane, focus)) = pane {
        for changes in Changes::of_pins(pane, session.settings(pane)) {
            words.push(format!("--versus {}", quoted(&changes.typed())));
        }
        let view = focus.view_index(pane, session);
        if view != pane.first_view(session.settings(pane)) {
            words.push(format!("--view {}", pane.views[view].name));
        }
        if focus.row > 0 {
            words.push(format!("--row {}", focus.row + 1));
        }
    }
    words.join(" ")
}

/// The command that does a task with these settings.
pub fn task_command(task: &Task, settings: &Settings, path: &str) -> String {
    let mut words = vec![format!("sketchscope {}", task.command)];
    for spec in (task.specs)() {
        let values = settings.given(spec).map(|value| spec.kind.each_typed(value));
        words.extend(flags(spec, &values.unwrap_or_default()));
    }
    words.push(format!("--output{}{}", if path.starts_with('-') { "=" } else { " " }, quoted(path)));
    words.join(" ")
}

pub fn walk_command(walk: &Walk) -> String {
    let mut words = vec![format!("sketchscope walk {}", walk.topic.name)];
    for spec in walk.topic.specs() {
        let values = walk.settings.given(spec).map(|value| spec.kind.each_typed(value));
        words.extend(flags(spec, &values.unwrap_or_default()));
    }
    words.push(format!("--at {}", walk.step + 1));
    words.join(" ")
}

fn flags(spec: &Spec, values: &[String]) -> Vec<String> {
    let flag = |typed: &String| {
        // A value that looks like a flag must be joined to its own, and so must a switch's.
        let is_joined = (typed.len() > 1 && typed.starts_with('-')) || matches!(spec.kind, Kind::Switch);
        format!("--{}{}{}", spec.name, if is_joined { "=" } else { " " }, quoted(typed))
    };
    values.iter().map(flag).collect()
}

/// One word for a POSIX shell. Control characters are spelled out, because a terminal would obey
/// them on pasting even between quotes.
fn quoted(text: &str) -> String {
    if !text.starts_with('=') && text.chars().all(|c| c.is_ascii_alphanumeric() || "%+,-./:=_".contains(c)) {
        return text.to_owned();
    }
    if !text.chars().any(is_unsafe) {
        return format!("'{}'", text.replace('\'', r"'\''"));
    }
    let mut word = "$'".to_owned();
    for c in text.chars() {
        if is_unsafe(c) || "'\\!".contains(c) {
            for byte in c.to_string().bytes() {
                let _ = write!(word, "\\{byte:03o}");
            }
        } else {
            word.push(c);
        }
    }
    word + "'"
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn the_shell_reads_back_exactly_what_was_quoted() {
        for text in ["16,64", "my file.txt", "it's $(here) `too`; ~", "a\u{1b}[2J\n'b\\", "最小 \u{9b}7"] {
            let word = quoted(text);
            assert!(!word.chars().any(is_unsafe), "{word:?}");
            let echoed = std::process::Command::new("bash")
                .args(["-c", &format!("printf %s {word}")])
                .output()
                .unwrap();
            assert_eq!(String::from_utf8(echoed.stdout).unwrap(), text);
        }
    }
}
