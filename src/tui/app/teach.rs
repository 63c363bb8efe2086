//! The actions of walk-throughs and lessons.

use std::time::Duration;

use super::{App, Cursor, Mode, Page, Presenting, Purpose};
use crate::experiment::{PANES, Session, banding, bloom};
use crate::lesson::{BUILT_IN, Lesson, Screen, Step};
use crate::outcome::Finding;
use crate::param::Direction;
use crate::param::shared::{BUDGET, SEED};
use crate::report::Focus;
use crate::tui::action::Action;
use crate::walk::bloom::{FIND_FALSE_POSITIVE, SATURATE};
use crate::walk::{Topic, Walk};

impl App {
    pub(super) fn teach(&mut self, action: Action) {
        let mut done = Ok(());
        match (action, &mut self.page) {
            (Action::Walk, _) => done = self.open_walk(),
            (Action::StepWalk(direction), Page::Walk(walk, _)) => walk.turn(direction),
            (Action::Play, Page::Walk(walk, _)) => walk.toggle_playing(),
            (Action::FindFalsePositive, _) => done = self.do_to_filter(FIND_FALSE_POSITIVE),
            (Action::Saturate, _) => done = self.do_to_filter(SATURATE),
            (Action::AddWord, _) => self.ask(Purpose::AddWord, "Add", "A word to put into the filter.", ""),
            (Action::TestWord, _) => {
                self.ask(Purpose::TestWord, "Test", "A word to look for in the filter.", "");
            }
            (Action::TypeSentences, _) => {
                self.ask(Purpose::FirstSentence, "Sentence A", "Its words will be the first set.", "");
            }

            (Action::StartLesson(number), _) => match BUILT_IN.get(number) {
                Some((name, _)) => done = self.start_lesson(name),
                None => self.ask(Purpose::PlayLesson, "Lesson file", "Tab completes the name.", ""),
            },
            (Action::StepLesson(direction), _) => self.step_lesson(direction),
            (Action::EndLesson, _) => self.presenting = None,
            _ => {}
        }
        if let Err(cause) = done {
            self.notice = Some(Finding::warns(cause));
        }
    }

    /// How long until a playing walk-through moves on. It holds still under a prompt or the help.
    pub fn pause(&self) -> Option<Duration> {
        match (&self.page, &self.mode) {
            (Page::Walk(walk, _), Mode::Browse) if walk.playing => Some(walk.pause()),
            _ => None,
        }
    }

    fn open_walk(&mut self) -> Result<(), String> {
        let topic_of = |pane| match pane {
            pane if pane == &bloom::PANE => Topic::Bloom,
            pane if pane == &banding::PANE => Topic::Banding,
            _ => Topic::MinHash,
        };
        let (topic, from) = match &self.page {
            Page::Overview => (topic_of(PANES[self.tile]), None),
            Page::Pane(pane) => (topic_of(*pane), Some(*pane)),
            Page::Walk(walk, from) => {
                (Topic::ALL[Direction::Next.cycle(walk.topic as usize, Topic::ALL.len())], *from)
            }
        };
        let walk = Walk::new(topic, Vec::new(), self.session.settings(PANES[0]).get(&SEED))?;
        self.open(Page::Walk(Box::new(walk), from));
        Ok(())
    }

    fn replace_walk(&mut self, new: impl FnOnce(&Walk) -> Result<Walk, String>) -> Result<(), String> {
        if let Page::Walk(walk, _) = &mut self.page {
            **walk = new(walk)?;
        }
        Ok(())
    }

    pub(super) fn reseed_walk(&mut self, seed: u64) {
        if let Err(cause) =
            self.replace_walk(|walk| Ok(Walk::new(walk.topic, walk.input.clone(), seed)?.at(walk.step)))
        {
            self.notice = Some(Finding::warns(cause));
        }
    }

    pub(super) fn take_first_sentence(&mut self, sentence: &str) -> Result<(), String> {
        Walk::new(Topic::MinHash, vec![sentence.to_owned(); 2], 0)?;
        self.ask(
            Purpose::SecondSentence(sentence.to_owned()),
            "Sentence B",
            &format!("To compare with “{sentence}”."),
            "",
        );
        Ok(())
    }

    pub(super) fn walk_with(&mut self, input: Vec<String>) -> Result<(), String> {
        self.replace_walk(|walk| Walk::new(walk.topic, input, walk.seed))
    }

    pub(super) fn do_to_filter(&mut self, command: &str) -> Result<(), String> {
        self.replace_walk(|walk| walk.then(command))
    }

    /// A lesson starts from the defaults, and not from what the user has turned. Only the budget,
    /// which belongs to the machine, carries over.
    pub(super) fn start_lesson(&mut self, name: &str) -> Result<(), String> {
        if BUILT_IN.iter().all(|(built_in, _)| *built_in != name) {
            // The screen would stand still until the pipe's writer is done.
            crate::report::save::refuse_special(name.as_ref()).map_err(|error| error.to_string())?;
        }
        let mut base = Session::default();
        base.share(&BUDGET.spec, self.session.settings(PANES[0]).given(&BUDGET.spec));
        self.present(Lesson::open(name, &base).map_err(|mistake| mistake.to_string())?);
        Ok(())
    }

    pub(super) fn present(&mut self, lesson: Lesson) {
        self.presenting = Some(Presenting { lesson, step: 0 });
        self.show_step();
    }

    fn step_lesson(&mut self, direction: Direction) {
        let Some(Presenting { lesson, step }) = &mut self.presenting else { return };
        match direction {
            Direction::Next if *step + 1 == lesson.steps.len() => {
                self.notice = Some(Finding::informs("the end; x leaves the lesson".to_owned()));
            }
            Direction::Next => *step += 1,
            Direction::Previous => *step = step.saturating_sub(1),
        }
        self.show_step();
    }

    /// Puts back everything that the lecturer may have turned since.
    pub(super) fn show_step(&mut self) {
        let Some(Presenting { lesson, step }) = &self.presenting else { return };
        let Step { session, screen, .. } = lesson.steps[*step].clone();
        (self.session, self.cursors, self.show_log) = (session, Default::default(), false);
        match screen {
            Screen::Pane { pane, focus, .. } => {
                // The field that the step sets is the one that a question will be about.
                let field = self
                    .session
                    .fields(pane)
                    .iter()
                    .position(|spec| self.session.settings(pane).has(spec))
                    .unwrap_or(0);
                self.cursors[pane.index()] = Cursor { focus, field, in_table: false };
                self.open(Page::Pane(pane));
            }
            Screen::Walk(walk) => self.open(Page::Walk(walk, None)),
        }
    }

    /// The lesson's step, unless the lecturer has wandered off to another page.
    pub fn lesson_step(&self) -> Option<&Step> {
        let Presenting { lesson, step } = self.presenting.as_ref()?;
        lesson.steps.get(*step).filter(|step| match (&step.screen, &self.page) {
            (Screen::Pane { pane, .. }, Page::Pane(open)) => pane == open,
            (Screen::Walk(walk), Page::Walk(open, _)) => walk.topic == open.topic,
            _ => false,
        })
    }

    /// Whether the screen is no longer the step's, so that its words may no longer be true.
    /// Another seed does not count, because figures come from the run.
    pub fn has_left_step(&self) -> bool {
        let Some(step) = self.lesson_step() else { return self.presenting.is_some() };
        match (&step.screen, &self.page) {
            (Screen::Walk(set), Page::Walk(now, _)) => (now.step, &now.input) != (set.step, &set.input),
            (&Screen::Pane { pane, focus, .. }, _) => {
                let place = |session: &Session, focus: Focus| {
                    let settings = session.resolved(pane).with(&SEED.spec, None);
                    let values: Vec<_> = pane.specs().into_iter().map(|spec| settings.value(spec)).collect();
                    (values, focus.view_index(pane, session), focus.row)
                };
                place(&step.session, focus) != place(&self.session, self.cursors[pane.index()].focus)
            }
            _ => true,
        }
    }
}
