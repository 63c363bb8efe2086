//! Asking the user for a line, and acting on it.

use std::path::PathBuf;

use super::App;
use crate::model::Stop;
use crate::model::outcome::Finding;
use crate::model::param::shared::DATA;
use crate::panes;
use crate::report::save::Existing;
use crate::tui::components::overlay::Overlay;
use crate::tui::components::prompt::{Answer, Prompt, Purpose};
use crate::tui::errand::Errand;
use crate::tui::files::{self, Saved};
use crate::tui::input::Input;
use crate::tui::{paths, values};
use crate::words::{Text, text};

impl App {
    pub(super) fn ask(&mut self, purpose: Purpose) {
        let prompt = Prompt::new(purpose, self.theme.voice.language, &self.workspace);
        self.overlay = Some(Overlay::Prompt(Box::new(prompt)));
    }

    /// Pasted text goes into a prompt, and is never taken for keys.
    pub(super) fn type_into_prompt(&mut self, input: Input) {
        let Some(Overlay::Prompt(prompt)) = &mut self.overlay else { return };
        match input {
            Input::Key(key) => match prompt.press(key, &self.workspace) {
                Answer::NotYet => {}
                Answer::Cancelled => self.overlay = None,
                Answer::Given => self.submit(),
            },
            Input::Paste(text) => prompt.paste(&text, &self.workspace),
            Input::Click(_) | Input::Wheel(..) | Input::Resize => {}
        }
    }

    /// Acts on the prompt's answer. One that is refused stays, with the reason under it.
    fn submit(&mut self) {
        let Some(Overlay::Prompt(mut prompt)) = self.overlay.take() else { return };
        match self.answer(&prompt.purpose, prompt.line()) {
            Ok(Some(next)) => self.ask(next),
            Ok(None) => {}
            Err(reason) => {
                prompt.error = Some(reason);
                self.overlay = Some(Overlay::Prompt(prompt));
            }
        }
    }

    /// Gives the next question, if the answer raises one.
    fn answer(&mut self, purpose: &Purpose, line: &str) -> Result<Option<Purpose>, Text> {
        match purpose {
            &Purpose::Value(pane, spec) => {
                values::submit(pane, spec, line, &mut self.workspace)?;
                if spec == &DATA.spec {
                    self.pages.show_data(panes::index(pane));
                }
            }
            Purpose::Remedy(pane, remedies) => {
                values::submit_remedy(pane, remedies, line, self.theme.voice.language, &mut self.workspace)?;
            }
            Purpose::Save { .. } => return self.save(paths::expand(line), Existing::Keep),
            Purpose::Replace(path) if matches!(line.trim(), "y" | "Y" | "yes") => {
                return self.save(path.clone(), Existing::Replace);
            }
            Purpose::Replace(path) => return Ok(Some(Purpose::Save { offer: path.display().to_string() })),
            Purpose::Task { task, settings, .. } => {
                self.workspace.begin(Errand::new(task, settings.clone(), paths::expand(line)))?;
            }
            Purpose::AppendTo => {
                self.recorder.append_to(
                    paths::expand(line),
                    &self.pages,
                    &mut self.workspace,
                    self.theme.voice.language,
                )?;
            }
            Purpose::PlayLesson => self.start_lesson(&paths::expand(line).to_string_lossy())?,
            Purpose::Walk(key, earlier) => {
                let session = &mut self.workspace.session;
                return self
                    .pages
                    .walk_mut()
                    .map_or(Ok(None), |open| open.answer(key, earlier, line, session));
            }
            Purpose::WalkValue { spec, .. } => {
                let session = &mut self.workspace.session;
                self.pages.walk_mut().map_or(Ok(()), |open| open.submit(spec, line, session))?;
            }
        }
        Ok(None)
    }

    fn save(&mut self, path: PathBuf, existing: Existing) -> Result<Option<Purpose>, Text> {
        match files::save(&self.pages, &self.workspace, &path, existing, self.theme.voice.language)? {
            Saved::Exists => Ok(Some(Purpose::Replace(path))),
            Saved::Yes => {
                self.workspace.notice = Some(Finding::agrees(text!("saved", path = Text::path(&path))));
                Ok(None)
            }
        }
    }

    pub(super) fn stopped(&mut self, stop: Stop) {
        match stop {
            Stop::Invalid(invalid) => self.workspace.refusal = Some(invalid),
            Stop::Unreadable { remedies, .. } if !remedies.is_empty() && self.workspace.may_ask => {
                self.workspace.may_ask = false;
                self.ask(Purpose::Remedy(self.pages.data_pane(), remedies));
            }
            _ => {}
        }
    }

    /// After a failure the question is asked again, with the reason under it. A user who has moved on
    /// gets only a notice, as their next keys would be taken for a path.
    pub(super) fn errand_ended(
        &mut self,
        Errand { task, settings, path, .. }: Errand,
        result: Result<Text, Stop>,
    ) {
        match result {
            Ok(written) => self.workspace.notice = Some(Finding::agrees(written)),
            Err(Stop::Cancelled) => self.workspace.notice = Some(Finding::informs(text!("errand-cancelled"))),
            Err(stop) if !self.workspace.may_ask => self.workspace.notice = Some(Finding::warns(stop.text())),
            Err(stop) => {
                self.ask(Purpose::Task { task, settings, offer: path.display().to_string() });
                if let Some(Overlay::Prompt(prompt)) = &mut self.overlay {
                    prompt.error = Some(stop.text());
                }
            }
        }
    }
}
