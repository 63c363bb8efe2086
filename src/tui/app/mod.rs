//! The dashboard's state, and the routing of each event to the component that it is for.
//! [`App::next_job`] then says what the worker should do about it.

mod lessons;
mod questions;

use std::time::Duration;

use ratatui::layout::Position;

use crate::lesson::Lesson;
use crate::model::outcome::{Figure, Finding};
use crate::model::param::shared::{DATA, SEED};
use crate::model::param::{Direction, Value};
use crate::model::{Command, Focus, Pane, Session, Task, Walk};
use crate::report;
use crate::tui::action::{Action, AppAction, PaneAction, Scroll, WalkAction};
use crate::tui::canvas::Painted;
use crate::tui::components::open_walk::OpenWalk;
use crate::tui::components::overlay::{Overlay, Sheet};
use crate::tui::components::page::{Page, Pages};
use crate::tui::components::presenter::Presenter;
use crate::tui::components::prompt::Purpose;
use crate::tui::errand::{Errand, News};
use crate::tui::event::Event;
use crate::tui::input::Input;
use crate::tui::keys::{self, Scope};
use crate::tui::recorder::Recorder;
use crate::tui::theme::Theme;
use crate::tui::undo::Undo;
use crate::tui::widgets::Scrolled;
use crate::tui::worker::Job;
use crate::tui::workspace::Workspace;
use crate::words::text;

pub enum Start {
    Overview,
    Pane(&'static Pane, Focus),
    Walk(Walk),
    Lesson(Lesson),
}

/// What only the event loop can do.
#[derive(Debug, PartialEq, Eq)]
pub enum Effect {
    Quit,
    Suspend,
    #[cfg_attr(not(unix), expect(dead_code, reason = "only a signal asks for it"))]
    Repaint,
    Copy(String),
}

pub struct App {
    pub workspace: Workspace,
    pub theme: Theme,
    pub pages: Pages,
    /// What lies over the page, and has the first claim on keys.
    pub overlay: Option<Overlay>,
    pub presenter: Option<Presenter>,
    pub shows_log: bool,
    pub painted: Painted,
    undo: Undo,
    recorder: Recorder,
}

impl App {
    pub fn new(session: Session, start: Start, theme: Theme) -> Self {
        let mut app = Self {
            workspace: Workspace::new(session),
            theme,
            pages: Pages::new(),
            overlay: None,
            presenter: None,
            shows_log: false,
            painted: Painted::default(),
            undo: Undo::default(),
            recorder: Recorder::default(),
        };
        match start {
            Start::Overview => {}
            Start::Pane(pane, focus) => app.pages.open_pane_at(pane, focus, 0),
            Start::Walk(walk) => {
                let session = &mut app.workspace.session;
                for spec in walk.topic.specs().into_iter().filter(|&spec| spec != &SEED.spec) {
                    session.example.set(spec, walk.settings.given(spec).cloned());
                }
                if let Ok(mut open) = OpenWalk::of(walk.topic, None, session) {
                    open.walk = walk;
                    app.pages.open(Page::Walk(Box::new(open)));
                }
            }
            Start::Lesson(lesson) => app.present(lesson),
        }
        app
    }

    /// The job that the screen now calls for, unless the worker has it already.
    pub fn next_job(&mut self) -> Option<Job> {
        let (audience, wanted) = self.pages.wanted(&self.workspace);
        self.workspace.runs.job_for(audience, wanted)
    }

    /// The errand that has been asked for, once.
    pub fn next_errand(&mut self) -> Option<Errand> {
        let underway = self.workspace.errand.as_mut().filter(|underway| !underway.has_started)?;
        underway.has_started = true;
        Some(underway.errand.clone())
    }

    /// How long until a playing walk-through moves on. It holds still under a prompt or the help.
    pub fn pause(&self) -> Option<Duration> {
        self.pages.walk().filter(|walk| walk.playing && self.overlay.is_none()).map(Walk::pause)
    }

    /// The scopes whose keys hold just now.
    pub fn scopes(&self) -> Vec<Scope> {
        let mut scopes = self.pages.scopes();
        if self.presenter.is_some() {
            scopes.push(Scope::Lesson);
        }
        match self.overlay {
            Some(Overlay::Sheet { .. }) => scopes.push(Scope::Overlay),
            Some(Overlay::Menu(_)) => scopes = vec![Scope::Menu],
            Some(Overlay::Prompt(_)) | None => {}
        }
        scopes.push(Scope::Everywhere);
        scopes
    }

    pub fn has_left_step(&self) -> bool {
        self.presenter.as_ref().is_some_and(|presenter| presenter.is_left(&self.pages, &self.workspace))
    }

    pub fn update(&mut self, event: Event) -> Option<Effect> {
        match event {
            Event::Input(Input::Resize) | Event::Painted => {}
            Event::Input(input) => {
                self.workspace.clear_messages();
                return self.input_with_history(input);
            }
            Event::Worker(message) => {
                let stop = self.workspace.runs.receive(message)?;
                self.stopped(stop);
            }
            Event::Errand(News::Progress(progress)) => {
                self.workspace.errand.as_mut()?.progress = Some(progress);
            }
            Event::Errand(News::Ended(result)) => {
                let errand = self.workspace.errand.take()?.errand;
                self.errand_ended(errand, result);
            }
            Event::Copied(text, delivery) => self.overlay.as_mut()?.delivered(&text, delivery),
            Event::Tick => return self.act(Action::Walk(WalkAction::Step(Direction::Next))),
            Event::Terminate => return Some(Effect::Quit),
            #[cfg(unix)]
            Event::Suspend => return Some(Effect::Suspend),
            #[cfg(unix)]
            Event::Resume => return Some(Effect::Repaint),
        }
        None
    }

    fn input_with_history(&mut self, input: Input) -> Option<Effect> {
        let before = self.workspace.session.clone();
        let step = self.presenter.as_ref().map(|presenter| presenter.step);
        let action = self.action_of(&input);
        if action.is_none() {
            self.type_into_prompt(input);
        }
        let effect = action.and_then(|action| self.act(action));
        let has_turned_page = matches!(action, Some(Action::Lesson(_) | Action::App(AppAction::Back)))
            || step != self.presenter.as_ref().map(|presenter| presenter.step);
        if self.workspace.session == before {
            return effect;
        }
        if has_turned_page {
            // A step of a lesson owes nothing to what came before it.
            self.undo = Undo::default();
            return effect;
        }
        if let Some(presenter) = &mut self.presenter {
            presenter.follow_example(&before, &mut self.pages, &mut self.workspace.session);
        }
        self.pages.hold_axes(&before, &self.workspace);
        match action {
            Some(Action::App(AppAction::Undo | AppAction::Redo)) => {}
            _ => self.undo.record(before, &self.pages),
        }
        if let (Some(Action::Pane(PaneAction::Reset)), Some(screen)) = (action, self.pages.pane_mut()) {
            screen.release_axes();
        }
        effect
    }

    /// A prompt takes all keys but those with Ctrl that the table has.
    fn action_of(&self, input: &Input) -> Option<Action> {
        let is_typing = matches!(self.overlay, Some(Overlay::Prompt(_)));
        match *input {
            Input::Key(key) if is_typing && key.modifiers.is_empty() => None,
            Input::Key(key) => keys::action(key, &self.scopes()),
            Input::Click(at) => self.painted.target(at),
            Input::Wheel(at, direction) => Some(self.wheel(at, direction)),
            Input::Paste(_) | Input::Resize => None,
        }
    }

    fn wheel(&self, at: Position, direction: Direction) -> Action {
        match self.painted.target(at) {
            Some(Action::Pane(PaneAction::SelectField(field))) => {
                Action::Pane(PaneAction::TurnField(field, direction.reversed()))
            }
            Some(Action::Pane(PaneAction::SelectRow(_))) => Action::Pane(PaneAction::ChooseRow(direction)),
            _ => Action::Scroll(Scroll { direction, lines: 1 }),
        }
    }

    fn act(&mut self, action: Action) -> Option<Effect> {
        let shows_a_copy = matches!(self.overlay, Some(Overlay::Sheet { sheet: Sheet::Copied(..), .. }));
        if shows_a_copy && !matches!(action, Action::Scroll(_) | Action::App(AppAction::Back)) {
            self.overlay = None;
        }
        let question = match action {
            Action::App(action) => return self.act_on_app(action),
            Action::Lesson(action) => self.act_on_lesson(action),
            Action::Overview(action) => self.pages.update_overview(action),
            Action::Pane(PaneAction::Own(Command::Copy(task))) => return self.copy_task(task),
            Action::Pane(action) => self.pages.pane_mut()?.update(action, &mut self.workspace),
            Action::Walk(action) => self.pages.walk_mut()?.update(action, &mut self.workspace),
            Action::Scroll(scroll) => {
                let Scrolled { at, most, .. } = self.painted.scrolled;
                match &mut self.overlay {
                    Some(Overlay::Sheet { offset, .. }) => scroll.apply(offset, most),
                    _ => scroll.apply(self.pages.pane_mut()?.scroll.get_or_insert(at), most),
                }
                None
            }
            Action::NextDifference => {
                self.pages.pane_mut()?.scroll = self.painted.scrolled.next_difference;
                None
            }
        };
        self.ask(question?);
        None
    }

    fn act_on_app(&mut self, action: AppAction) -> Option<Effect> {
        match action {
            AppAction::Quit => return Some(Effect::Quit),
            AppAction::Suspend => return Some(Effect::Suspend),
            AppAction::Copy => return Some(self.copy()),
            AppAction::Back => self.back(),
            AppAction::Help => self.toggle(Sheet::Help),
            AppAction::Explain => self.toggle(Sheet::Explanation),
            AppAction::ToggleLog => self.shows_log = !self.shows_log,
            AppAction::NextTheme => self.theme.palette = self.theme.palette.next(),
            AppAction::NextLanguage => {
                self.theme.voice.language = self.theme.voice.language.next();
                self.presenter.as_mut()?.translate(
                    self.theme.voice.language,
                    &mut self.pages,
                    &mut self.workspace.session,
                );
            }
            AppAction::OpenOverview => self.open(Page::Overview),
            AppAction::OpenPane(place) => self.open(Page::Pane(place)),
            AppAction::OpenWalk => self.open(self.pages.next_walk(&self.workspace.session)?),
            AppAction::OpenData => self.ask(Purpose::Value(self.pages.data_pane(), &DATA.spec)),
            AppAction::Reseed => self.reseed(),
            AppAction::Rerun => self.workspace.runs.forget(self.pages.pane().map(|screen| screen.pane)),
            AppAction::Undo => self.undo.travel(Direction::Previous, &mut self.pages, &mut self.workspace),
            AppAction::Redo => self.undo.travel(Direction::Next, &mut self.pages, &mut self.workspace),
            AppAction::AppendStep => {
                let question =
                    self.recorder.append(&self.pages, &mut self.workspace, self.theme.voice.language);
                self.ask(question?);
            }
        }
        None
    }

    fn open(&mut self, page: Page) {
        self.overlay = None;
        self.pages.open(page);
    }

    fn toggle(&mut self, sheet: Sheet) {
        let is_open = matches!(&self.overlay, Some(Overlay::Sheet { sheet: open, .. }) if *open == sheet);
        self.overlay = if is_open { None } else { Some(Overlay::Sheet { sheet, offset: 0 }) };
    }

    /// Undoes one layer. A clicker sends Esc too, so it never ends a lesson.
    fn back(&mut self) {
        if self.overlay.is_some() {
            self.overlay = None;
        } else if self.shows_log {
            self.shows_log = false;
        } else if let Some(underway) = &self.workspace.errand {
            underway.errand.cancel();
        } else if self.has_left_step() {
            self.show_step();
        } else if self.presenter.is_some() {
            self.workspace.notice = Some(Finding::informs(text!("lesson-how-to-leave")));
        } else if !self.pages.back() {
            self.workspace.runs.cancel();
        }
    }

    /// A short seed, which can be read off the screen and typed again.
    fn reseed(&mut self) {
        let seed = rand::random_range(0..100_000);
        self.workspace.session.share(&SEED.spec, Some(&Value::Count(seed)));
        self.workspace.notice = Some(match self.pages.refresh_walk(&self.workspace.session) {
            Ok(()) => Finding::informs(text!("seed-is", seed = seed.to_string())),
            Err(refusal) => Finding::warns(refusal),
        });
    }

    fn copy(&mut self) -> Effect {
        let shown = self.pages.pane().map(|screen| screen.read(&self.workspace));
        let text = match (shown.as_ref().and_then(|shown| shown.figure(shown.view())), self.pages.walk()) {
            (Some((Figure::Code(code), _)), _) => code.text.clone(),
            (_, Some(walk)) => report::walk_command(walk),
            _ => report::command(&self.workspace.session, shown.map(|shown| (shown.pane, shown.focus()))),
        };
        self.overlay = Some(Overlay::copied(text.clone()));
        Effect::Copy(text)
    }

    fn copy_task(&mut self, task: &Task) -> Option<Effect> {
        let pane = self.pages.pane()?.pane;
        let path = self.workspace.offer_for(pane, task)?;
        let command = report::task_command(task, &self.workspace.session.for_task(pane, task), &path);
        self.overlay = Some(Overlay::copied(command.clone()));
        Some(Effect::Copy(command))
    }
}
