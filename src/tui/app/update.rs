//! Event → action → new state.

use crossterm::event::KeyEvent;
use ratatui::layout::Position;

use super::{App, Effect, Mode, Page};
use crate::experiment::{PANES, Stop};
use crate::lesson::BUILT_IN;
use crate::outcome::Finding;
use crate::param::shared::SEED;
use crate::param::{Direction, Value};
use crate::tui::action::Action;
use crate::tui::event::Event;
use crate::tui::input::Input;
use crate::tui::keys;
use crate::tui::theme::Palette;

impl App {
    pub fn update(&mut self, event: Event) -> Option<Effect> {
        match event {
            Event::Input(Input::Resize) => {}
            Event::Input(input) => {
                (self.refusal, self.notice, self.just_opened) = (None, None, false);
                return self.input(input);
            }
            Event::Worker(message) => match self.runs.receive(message).cloned() {
                Some(Stop::Invalid(invalid)) => self.refusal = Some(invalid),
                Some(Stop::Unreadable(error)) if self.just_opened => self.offer_remedy(&error),
                _ => {}
            },
            Event::Copied(text, delivery) => self.copied(&text, delivery),
            Event::Tick => self.teach(Action::StepWalk(Direction::Next)),
            Event::Terminate => return Some(Effect::Quit),
            #[cfg(unix)]
            Event::Suspend => return Some(Effect::Suspend),
            #[cfg(unix)]
            Event::Resume => return Some(Effect::Repaint),
        }
        None
    }

    fn input(&mut self, input: Input) -> Option<Effect> {
        // A prompt takes all keys but those with Ctrl that the table has.
        let is_bound =
            |key: KeyEvent| !key.modifiers.is_empty() && keys::action(key, &self.scopes()).is_some();
        match input {
            Input::Key(key) if matches!(self.mode, Mode::Typing(_)) && !is_bound(key) => self.type_key(key),
            Input::Key(key) => return self.act(keys::action(key, &self.scopes())?),
            Input::Paste(text) => self.paste(&text),
            Input::Click(at) => return self.act(self.target(at)?),
            Input::Wheel(at, direction) => self.wheel(at, direction),
            Input::Resize => {}
        }
        None
    }

    fn target(&self, at: Position) -> Option<Action> {
        self.painted.targets.iter().rfind(|(area, _)| area.contains(at)).map(|&(_, action)| action)
    }

    fn wheel(&mut self, at: Position, direction: Direction) {
        let rolled_up = if direction == Direction::Next { Direction::Previous } else { Direction::Next };
        let actions = match (self.target(at), self.pane()) {
            (Some(select @ Action::SelectField(_)), Some(pane)) => {
                // Selecting the selected field would open its prompt.
                let cursor = self.cursor(pane);
                let is_selected = !cursor.in_table && select == Action::SelectField(cursor.field);
                [(!is_selected).then_some(select), Some(Action::Change(rolled_up))]
            }
            (Some(Action::SelectRow(_)), Some(pane)) => {
                [Some(Action::SelectRow(self.cursor(pane).focus.row)), Some(Action::Choose(direction))]
            }
            _ => [Some(Action::Scroll(direction)); 2],
        };
        for action in actions.into_iter().flatten() {
            self.act(action);
        }
    }

    fn act(&mut self, action: Action) -> Option<Effect> {
        if matches!(self.mode, Mode::Copied(..))
            && !matches!(action, Action::Scroll(_) | Action::ScrollPage(_))
        {
            self.mode = Mode::Browse;
            if action == Action::Back {
                return None;
            }
        }
        match (action, &mut self.mode) {
            (Action::Quit, _) => return Some(Effect::Quit),
            (Action::Suspend, _) => return Some(Effect::Suspend),
            (Action::Copy, _) => return Some(self.copy()),

            (Action::Back, Mode::Browse) => self.back(),
            (Action::Back, _) | (Action::Help, Mode::Help) | (Action::Explain, Mode::Explain) => {
                self.set_mode(Mode::Browse);
            }
            (Action::Help, _) => self.set_mode(Mode::Help),
            (Action::Explain, _) => self.set_mode(Mode::Explain),
            (Action::ListLessons, _) => self.set_mode(Mode::Lessons(0)),
            (Action::Choose(direction), Mode::Lessons(selected)) => {
                *selected = direction.cycle(*selected, BUILT_IN.len() + 1);
            }
            (Action::Enter, &mut Mode::Lessons(selected)) => self.teach(Action::StartLesson(selected)),
            (Action::Scroll(direction), _) => self.scroll_by(1, direction),
            (Action::ScrollPage(direction), _) => self.scroll_by(8, direction),

            (Action::Open(0), _) => self.open(Page::Overview),
            (Action::Open(number), _) => self.open(Page::Pane(PANES[number - 1])),
            (Action::ToggleLog, _) => self.show_log = !self.show_log,
            (Action::NextTheme, _) => {
                self.theme.palette =
                    Palette::ALL[Direction::Next.cycle(self.theme.palette as usize, Palette::ALL.len())].0;
            }
            (Action::Reseed, _) => self.reseed(),
            (Action::Rerun, _) => self.runs.forget(self.pane()),
            (Action::OpenData, _) => self.ask_for_data(),
            (Action::AppendStep, _) => self.append_step(),
            (Action::Walk | Action::StartLesson(_) | Action::StepLesson(_) | Action::EndLesson, _) => {
                self.teach(action);
            }

            _ => match self.page {
                Page::Overview => self.act_on_overview(action),
                Page::Pane(pane) => self.act_on_pane(pane, action),
                Page::Walk(..) => self.teach(action),
            },
        }
        None
    }

    pub(super) fn set_mode(&mut self, mode: Mode) {
        (self.mode, self.scroll) = (mode, 0);
    }

    fn scroll_by(&mut self, lines: usize, direction: Direction) {
        let from = self.scroll.min(self.painted.most_scroll);
        self.scroll = if direction == Direction::Next {
            (from + lines).min(self.painted.most_scroll)
        } else {
            from.saturating_sub(lines)
        };
    }

    /// Undoes one layer. A clicker sends Esc too, so it never ends a lesson.
    fn back(&mut self) {
        match self.page {
            _ if self.show_log => self.show_log = false,
            _ if self.has_left_step() => self.show_step(),
            _ if self.presenting.is_some() => {
                self.notice = Some(Finding::informs("x leaves the lesson".to_owned()));
            }
            Page::Walk(_, from) => self.open(from.map_or(Page::Overview, Page::Pane)),
            Page::Pane(pane) if self.cursor(pane).in_table => self.cursors[pane.index()].in_table = false,
            Page::Pane(_) | Page::Overview => self.runs.cancel(),
        }
    }

    fn act_on_overview(&mut self, action: Action) {
        match action {
            Action::Change(direction) => self.tile = direction.cycle(self.tile, PANES.len()),
            Action::Choose(_) => self.tile = (self.tile + PANES.len() / 2) % PANES.len(),
            Action::Enter => self.open(Page::Pane(PANES[self.tile])),
            _ => {}
        }
    }

    /// A short seed, which can be read off the screen and typed again.
    fn reseed(&mut self) {
        let seed = rand::random_range(0..100_000);
        self.session.share(&SEED.spec, Some(&Value::Count(seed)));
        self.notice = Some(Finding::informs(format!("seed {seed}")));
        self.reseed_walk(seed);
    }
}
