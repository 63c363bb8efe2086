//! Adding the open screen to a lesson file.

use std::path::PathBuf;

use super::components::page::Pages;
use super::components::prompt::Purpose;
use super::workspace::Workspace;
use crate::lesson;
use crate::model::outcome::Finding;
use crate::words::symbols::unmarked;
use crate::words::{Language, Text, text};

#[derive(Default)]
pub struct Recorder {
    /// Where steps are appended, once the user has said.
    file: Option<PathBuf>,
}

impl Recorder {
    /// Asks for the file the first time only.
    pub fn append(
        &mut self,
        pages: &Pages,
        workspace: &mut Workspace,
        language: Language,
    ) -> Option<Purpose> {
        let appended = if pages.as_step(workspace).is_none() {
            Err(text!("append-needs-a-screen"))
        } else {
            let Some(path) = self.file.take() else { return Some(Purpose::AppendTo) };
            self.append_to(path, pages, workspace, language)
        };
        if let Err(reason) = appended {
            workspace.notice = Some(Finding::warns(reason));
        }
        None
    }

    pub fn append_to(
        &mut self,
        path: PathBuf,
        pages: &Pages,
        workspace: &mut Workspace,
        language: Language,
    ) -> Result<(), Text> {
        let Some(screen) = pages.as_step(workspace) else { return Ok(()) };
        // If the run has not ended the caption stays empty, and the step will show its own finding.
        let finding = language.say(pages.finding(workspace).unwrap_or_default());
        let step = lesson::append(&path, &workspace.session, &screen, &unmarked(&finding))
            .map_err(|error| text!("append-failed", path = Text::path(&path), cause = error.text()))?;
        workspace.notice = Some(Finding::agrees(text!("appended", step = step, path = Text::path(&path))));
        self.file = Some(path);
        Ok(())
    }
}
