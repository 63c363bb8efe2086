//! What a prompt can be for, and what it then says and offers.

use std::path::PathBuf;

use crate::model::param::{Kind, Settings, Spec};
use crate::model::{Pane, Remedy, Task, WalkKey};
use crate::tui::workspace::Workspace;
use crate::tui::{paths, values};
use crate::words::{Language, Text, text};

#[derive(Clone, Debug)]
pub enum Purpose {
    Value(&'static Pane, &'static Spec),
    /// What reading a corpus turned out to need.
    Remedy(&'static Pane, Vec<Remedy>),
    Save {
        offer: String,
    },
    /// Asks whether to replace this file.
    Replace(PathBuf),
    /// Where a task is to write.
    Task {
        task: &'static Task,
        settings: Settings,
        offer: String,
    },
    AppendTo,
    PlayLesson,
    /// A question of a walk-through's key, after these answers.
    Walk(&'static WalkKey, Vec<String>),
    WalkValue {
        spec: &'static Spec,
        offer: String,
    },
}

impl Purpose {
    pub fn title(&self) -> Text {
        match self {
            Self::Value(_, spec) | Self::WalkValue { spec, .. } => spec.label.into(),
            Self::Remedy(_, remedies) if matches!(remedies[0].spec.kind, Kind::Switch) => {
                text!("prompt-skip")
            }
            Self::Remedy(_, remedies) => text!("prompt-which", parameter = remedies[0].spec.label),
            Self::Save { .. } => text!("prompt-save"),
            Self::Task { task, .. } => task.title.into(),
            Self::Replace(_) => text!("prompt-replace"),
            Self::AppendTo => text!("prompt-append"),
            Self::PlayLesson => text!("prompt-lesson"),
            Self::Walk(key, answers) => key.questions[answers.len()].title.into(),
        }
    }

    pub fn hint(&self) -> Text {
        match self {
            Self::Value(_, spec) | Self::WalkValue { spec, .. } => match spec.kind {
                Kind::Text(_) => text!("prompt-text-hint", help = spec.help),
                Kind::Texts(_) => text!("prompt-texts-hint", help = spec.help),
                kind => text!("prompt-value-hint", help = spec.help, range = kind.range()),
            },
            Self::Remedy(_, remedies) => text!("prompt-which-hint", help = remedies[0].spec.help),
            Self::Save { .. } => text!("prompt-save-hint"),
            Self::Task { task, .. } => task.hint.into(),
            Self::Replace(path) => text!("prompt-replace-hint", path = Text::path(path)),
            Self::AppendTo => text!("prompt-append-hint"),
            Self::PlayLesson => text!("prompt-lesson-hint"),
            Self::Walk(key, answers) => (key.questions[answers.len()].hint)(answers),
        }
    }

    /// The line that it starts with.
    pub fn offer(&self, workspace: &Workspace) -> String {
        match self {
            Self::Value(pane, spec) => match workspace.session.settings(pane).value(spec) {
                Some(given) => spec.kind.typed(&given),
                None => workspace
                    .session
                    .resolved(pane)
                    .value(spec)
                    .map(|derived| spec.kind.shown(&derived))
                    .unwrap_or_default(),
            },
            Self::Save { offer } | Self::Task { offer, .. } | Self::WalkValue { offer, .. } => offer.clone(),
            Self::AppendTo => "lesson.toml".to_owned(),
            _ => String::new(),
        }
    }

    /// What Tab completes to, in turn.
    pub fn suggestions(&self, typed: &str, language: Language, workspace: &Workspace) -> Vec<String> {
        let mut all = match self {
            Self::Value(pane, spec) => values::suggestions(pane, spec, typed, workspace),
            Self::Remedy(_, remedies) => {
                let mut names = values::remedy_names(remedies, language);
                names.retain(|name| name.to_lowercase().contains(&typed.to_lowercase()));
                names
            }
            Self::PlayLesson => paths::lessons(typed),
            Self::Save { offer } => paths::formats(if typed.is_empty() { offer } else { typed }),
            _ => Vec::new(),
        };
        all.truncate(values::MOST_SUGGESTIONS);
        all
    }
}
