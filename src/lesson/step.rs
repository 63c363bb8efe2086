//! One step of a lesson: a screen, and the words that go with it.

use super::template::Template;
use crate::model::{Focus, Pane, Session, Walk};

#[derive(Clone, Debug)]
pub struct Step {
    pub line: usize,
    /// Every parameter of every pane, so that a step owes nothing to the route that led to it.
    pub session: Session,
    pub screen: Screen,
    /// The answer to the question of the step before.
    pub answer: Option<Template>,
    pub caption: Template,
    pub question: Option<Template>,
    /// The figure to draw large, and the words under it.
    pub figure: Option<(Template, Template)>,
}

#[derive(Clone, Debug)]
pub enum Screen {
    Pane { pane: &'static Pane, focus: Focus, with_table: bool },
    Walk(Walk),
}

impl Step {
    pub(super) fn templates(&self) -> impl Iterator<Item = &Template> {
        let figure = self.figure.iter().flat_map(|(figure, label)| [figure, label]);
        self.answer.iter().chain([&self.caption]).chain(&self.question).chain(figure)
    }
}
