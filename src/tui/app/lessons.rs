//! Starting a lesson, and moving through it.

use super::App;
use crate::lesson::{self, Lesson};
use crate::model::Example;
use crate::model::outcome::Finding;
use crate::tui::action::LessonAction;
use crate::tui::components::menu::Menu;
use crate::tui::components::overlay::{Overlay, Sheet};
use crate::tui::components::page::Page;
use crate::tui::components::presenter::Presenter;
use crate::tui::components::prompt::Purpose;
use crate::words::{Text, text};

impl App {
    pub(super) fn act_on_lesson(&mut self, action: LessonAction) -> Option<Purpose> {
        match action {
            LessonAction::List => self.overlay = Some(Overlay::Menu(Menu::of_lessons())),
            LessonAction::Choose(direction) => self.overlay.as_mut()?.menu()?.choose(direction),
            LessonAction::StartChosen => {
                let chosen = self.overlay.as_mut()?.menu()?.chosen();
                return self.act_on_lesson(chosen);
            }
            LessonAction::Start(place) => {
                let Some(name) = lesson::built_in_names().nth(place) else {
                    return Some(Purpose::PlayLesson);
                };
                self.workspace.notice = self.start_lesson(name).err().map(Finding::warns);
            }
            LessonAction::Step(direction) => {
                self.workspace.notice = self.presenter.as_mut()?.turn(direction);
                self.show_step();
            }
            LessonAction::Jump(step) => {
                let presenter = self.presenter.as_mut()?;
                presenter.step = step.min(presenter.lesson.steps.len() - 1);
                self.show_step();
            }
            LessonAction::ListSteps => {
                self.overlay = Some(Overlay::Menu(Menu::of_steps(self.presenter.as_ref()?)));
            }
            LessonAction::Notes => {
                let outcome = self.pages.outcome(&self.workspace).filter(|_| !self.has_left_step());
                let notes = self
                    .presenter
                    .as_ref()?
                    .current()
                    .notes
                    .as_ref()
                    .map(|notes| notes.fill(outcome.as_deref()));
                self.toggle(Sheet::Notes(notes.unwrap_or_else(|| text!("notes-none"))));
            }
            LessonAction::End => {
                self.presenter = None;
                if matches!(self.pages.page, Page::Words) {
                    self.open(Page::Overview);
                }
            }
        }
        None
    }

    pub(super) fn start_lesson(&mut self, name: &str) -> Result<(), Text> {
        self.present(Presenter::open(name, &self.workspace.session, self.theme.voice.language)?);
        Ok(())
    }

    pub(super) fn present(&mut self, lesson: Lesson) {
        self.theme.voice.language = lesson.language.unwrap_or(self.theme.voice.language);
        self.workspace.may_ask = false;
        self.workspace.session.example = Example::default();
        self.presenter = Some(Presenter::new(lesson));
        self.show_step();
    }

    pub(super) fn show_step(&mut self) {
        if let Some(presenter) = &mut self.presenter {
            self.overlay = None;
            self.shows_log = false;
            presenter.show(&mut self.pages, &mut self.workspace);
        }
    }
}
