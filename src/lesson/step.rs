//! One step of a lesson: a screen, and the words that go with it.

use super::template::Template;
use crate::model::outcome::{Finding, Outcome};
use crate::model::scene::Part;
use crate::model::versus::leading_finding;
use crate::model::{Focus, Pane, Session, Walk};
use crate::words::Text;

#[derive(Clone, Debug)]
pub struct Step {
    pub line: usize,
    /// Every parameter of every pane, so that a step owes nothing to the route that led to it.
    pub session: Session,
    pub screen: Screen,
    /// Whether its walk's step is counted from the end, which another example moves.
    pub counts_from_end: bool,
    /// What the list of steps calls it.
    pub heading: Option<String>,
    /// The answer to the question of the step before.
    pub answer: Option<Template>,
    pub caption: Template,
    pub question: Option<Template>,
    /// The answer to its own question, if it is the step that shows it.
    pub reveal: Option<Template>,
    /// The figure to draw large, and the words under it.
    pub figure: Option<(Template, Template)>,
    /// For the speaker.
    pub notes: Option<Template>,
}

#[derive(Clone, Debug)]
pub enum Screen {
    Pane {
        pane: &'static Pane,
        focus: Focus,
        with_table: bool,
    },
    Walk(Walk),
    /// The heading and the caption alone, with any formula between them.
    Words {
        formula: Option<String>,
    },
}

impl Step {
    pub(super) fn templates(&self) -> impl Iterator<Item = &Template> {
        let figure = self.figure.iter().flat_map(|(figure, label)| [figure, label]);
        let rest = [&self.answer, &self.question, &self.reveal, &self.notes].into_iter().flatten();
        [&self.caption].into_iter().chain(rest).chain(figure)
    }

    /// Its words in their order. Without a caption, the screen's own finding stands in.
    pub fn words(&self, outcome: Option<&Outcome>) -> Vec<(Part, Text)> {
        let filled = |template: &Option<Template>| template.as_ref().map(|template| template.fill(outcome));
        let caption = if !self.caption.is_empty() {
            Some(self.caption.fill(outcome))
        } else if self.reveal.is_none() {
            outcome.and_then(|outcome| self.finding(outcome)).map(|finding| finding.text)
        } else {
            None
        };
        let parts = [
            (Part::Answer, filled(&self.answer)),
            (Part::Caption, caption),
            (Part::Question, filled(&self.question)),
            (Part::Answer, filled(&self.reveal)),
        ];
        parts.into_iter().filter_map(|(part, text)| Some((part, text?))).collect()
    }

    fn finding(&self, outcome: &Outcome) -> Option<Finding> {
        match self.screen {
            Screen::Pane { pane, focus, .. } => {
                leading_finding(outcome, focus.view(pane, &self.session), focus.row)
            }
            Screen::Walk(_) | Screen::Words { .. } => outcome.findings.first().cloned(),
        }
    }

    /// Its heading, or else the title of its screen.
    pub fn name(&self) -> Text {
        match (&self.heading, &self.screen) {
            (Some(heading), _) => Text::user(heading),
            (None, Screen::Pane { pane, .. }) => pane.title.into(),
            (None, Screen::Walk(walk)) => walk.topic.title.into(),
            (None, Screen::Words { .. }) => Text::default(),
        }
    }
}
