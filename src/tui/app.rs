//! The dashboard's state, and the routing of each event to the component that it is for.
//! [`App::next_job`] then says what the worker should do about it.

use std::path::PathBuf;
use std::time::Duration;

use ratatui::layout::Position;

use super::action::{Action, AppAction, LessonAction, PaneAction, Scroll, WalkAction};
use super::canvas::Painted;
use super::components::menu::Menu;
use super::components::open_walk::OpenWalk;
use super::components::overlay::{Overlay, Sheet};
use super::components::page::{Page, Pages};
use super::components::presenter::Presenter;
use super::components::prompt::{Answer, Prompt, Purpose};
use super::errand::{Errand, News};
use super::event::Event;
use super::files::{self, Saved};
use super::input::Input;
use super::keys::{self, Scope};
use super::recorder::Recorder;
use super::theme::Theme;
use super::undo::Undo;
use super::widgets::Scrolled;
use super::worker::Job;
use super::workspace::Workspace;
use super::{paths, values};
use crate::lesson::{self, Lesson};
use crate::model::outcome::{Figure, Finding};
use crate::model::param::shared::{DATA, SEED};
use crate::model::param::{Direction, Value};
use crate::model::{Command, Example, Focus, Pane, Session, Stop, Task, Walk};
use crate::panes;
use crate::report::save::Existing;
use crate::report::{self};
use crate::words::{Text, text};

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

    fn stopped(&mut self, stop: Stop) {
        match stop {
            Stop::Invalid(invalid) => self.workspace.refusal = Some(invalid),
            Stop::Unreadable { remedies, .. }
                if !remedies.is_empty() && self.workspace.has_just_opened_data =>
            {
                self.workspace.has_just_opened_data = false;
                self.ask(Purpose::Remedy(self.pages.data_pane(), remedies));
            }
            _ => {}
        }
    }

    /// After a failure the question is asked again, with the reason under it.
    fn errand_ended(&mut self, Errand { task, settings, path, .. }: Errand, result: Result<Text, Stop>) {
        match result {
            Ok(written) => self.workspace.notice = Some(Finding::agrees(written)),
            Err(Stop::Cancelled) => self.workspace.notice = Some(Finding::informs(text!("errand-cancelled"))),
            Err(stop) if self.overlay.is_some() => self.workspace.notice = Some(Finding::warns(stop.text())),
            Err(stop) => {
                self.ask(Purpose::Task { task, settings, offer: path.display().to_string() });
                if let Some(Overlay::Prompt(prompt)) = &mut self.overlay {
                    prompt.error = Some(stop.text());
                }
            }
        }
    }

    fn input_with_history(&mut self, input: Input) -> Option<Effect> {
        let before = self.workspace.session.clone();
        let step = self.presenter.as_ref().map(|presenter| presenter.step);
        let action = self.action_of(&input);
        let effect = match action {
            Some(action) => self.act(action),
            None => self.type_into_prompt(input),
        };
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

    /// Pasted text goes into a prompt, and is never taken for keys.
    fn type_into_prompt(&mut self, input: Input) -> Option<Effect> {
        let Some(Overlay::Prompt(prompt)) = &mut self.overlay else { return None };
        match input {
            Input::Key(key) => match prompt.press(key, &self.workspace) {
                Answer::NotYet => {}
                Answer::Cancelled => self.overlay = None,
                Answer::Given => self.submit(),
            },
            Input::Paste(text) => prompt.paste(&text, &self.workspace),
            Input::Click(_) | Input::Wheel(..) | Input::Resize => {}
        }
        None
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

    fn act_on_lesson(&mut self, action: LessonAction) -> Option<Purpose> {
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

    fn ask(&mut self, purpose: Purpose) {
        let prompt = Prompt::new(purpose, self.theme.voice.language, &self.workspace);
        self.overlay = Some(Overlay::Prompt(Box::new(prompt)));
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
                if spec == &DATA.spec && !matches!(self.pages.page, Page::Overview) {
                    self.open(Page::Pane(panes::index(pane)));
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

    fn start_lesson(&mut self, name: &str) -> Result<(), Text> {
        self.present(Presenter::open(name, &self.workspace.session, self.theme.voice.language)?);
        Ok(())
    }

    fn present(&mut self, lesson: Lesson) {
        self.theme.voice.language = lesson.language.unwrap_or(self.theme.voice.language);
        self.workspace.has_just_opened_data = false;
        self.workspace.session.example = Example::default();
        self.presenter = Some(Presenter::new(lesson));
        self.show_step();
    }

    fn show_step(&mut self) {
        if let Some(presenter) = &mut self.presenter {
            self.overlay = None;
            self.shows_log = false;
            presenter.show(&mut self.pages, &mut self.workspace);
        }
    }
}
