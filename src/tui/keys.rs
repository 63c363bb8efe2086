//! The key table. Dispatch, the footer, the help and `docs/keys.md` are all made from it.

use crossterm::event::KeyCode::{
    self, BackTab, Backspace, Char, Delete, Down, Enter, Esc, F, Left, PageDown, PageUp, Right, Tab, Up,
};
use crossterm::event::{KeyEvent, KeyModifiers};

use super::action::Action;
use crate::param::Direction::{Next, Previous};

/// Where a binding holds. Where two hold for one key, the earlier scope wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    Overlay,
    Menu,
    Lesson,
    MinHashWalk,
    BloomWalk,
    Walk,
    Overview,
    Retrieval,
    Bloom,
    Pane,
    Everywhere,
}

impl Scope {
    pub fn is_walk(self) -> bool {
        matches!(self, Self::Walk | Self::MinHashWalk | Self::BloomWalk)
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Overlay => "In help, explanations and copied text",
            Self::Menu => "In the list of lessons",
            Self::Lesson => "In a lesson",
            Self::MinHashWalk => "In the MinHash walk-through",
            Self::BloomWalk => "In the Bloom walk-through",
            Self::Walk => "In a walk-through",
            Self::Overview => "On the overview",
            Self::Retrieval => "In Retrieval",
            Self::Bloom => "In Bloom",
            Self::Pane => "In a pane",
            Self::Everywhere => "Everywhere",
        }
    }
}

pub struct Binding {
    pub scope: Scope,
    /// The keys as the help names them. The footer shows the first word.
    pub shown: &'static str,
    /// A word for the footer, if the binding earns a place there.
    pub hint: &'static str,
    pub help: &'static str,
    pub keys: &'static [(KeyCode, Action)],
    modifiers: KeyModifiers,
}

const fn bind(
    scope: Scope,
    shown: &'static str,
    hint: &'static str,
    help: &'static str,
    keys: &'static [(KeyCode, Action)],
) -> Binding {
    Binding { scope, shown, hint, help, keys, modifiers: KeyModifiers::NONE }
}

impl Binding {
    const fn with_control(mut self) -> Self {
        self.modifiers = KeyModifiers::CONTROL;
        self
    }
}

const CHOOSE: &[(KeyCode, Action)] = &[
    (Up, Action::Choose(Previous)),
    (Down, Action::Choose(Next)),
    (Char('k'), Action::Choose(Previous)),
    (Char('j'), Action::Choose(Next)),
];
const CHANGE: &[(KeyCode, Action)] = &[
    (Left, Action::Change(Previous)),
    (Right, Action::Change(Next)),
    (Char('h'), Action::Change(Previous)),
    (Char('l'), Action::Change(Next)),
];
const SCROLL: &[(KeyCode, Action)] = &[
    (Up, Action::Scroll(Previous)),
    (Down, Action::Scroll(Next)),
    (Char('k'), Action::Scroll(Previous)),
    (Char('j'), Action::Scroll(Next)),
];
const PAGES: &[(KeyCode, Action)] = &[
    (PageUp, Action::ScrollPage(Previous)),
    (PageDown, Action::ScrollPage(Next)),
    (Char('K'), Action::ScrollPage(Previous)),
    (Char('J'), Action::ScrollPage(Next)),
];
const WALK: &[(KeyCode, Action)] = &[
    (Left, Action::StepWalk(Previous)),
    (Right, Action::StepWalk(Next)),
    (Char('h'), Action::StepWalk(Previous)),
    (Char('l'), Action::StepWalk(Next)),
    (PageUp, Action::StepWalk(Previous)),
    (PageDown, Action::StepWalk(Next)),
];
const OPEN: &[(KeyCode, Action)] = &[
    (Char('0'), Action::Open(0)),
    (Char('1'), Action::Open(1)),
    (Char('2'), Action::Open(2)),
    (Char('3'), Action::Open(3)),
    (Char('4'), Action::Open(4)),
    (Char('5'), Action::Open(5)),
    (Char('6'), Action::Open(6)),
];

/// In the order of the footer, which shows as many as fit.
#[rustfmt::skip]
pub static BINDINGS: &[Binding] = &[
    bind(Scope::Overlay, "↑↓ j k", "scroll", "Scroll", SCROLL),
    bind(Scope::Overlay, "J K PgDn PgUp", "", "Scroll by a page", PAGES),
    bind(Scope::Overlay, "Esc", "close", "Close", &[(Esc, Action::Back)]),

    bind(Scope::Menu, "↑↓ j k", "choose", "Choose a lesson", CHOOSE),
    bind(Scope::Menu, "⏎", "start", "Start it", &[(Enter, Action::Enter)]),

    bind(Scope::Lesson, "PgDn PgUp", "step", "Next or previous step", &[(PageDown, Action::StepLesson(Next)), (PageUp, Action::StepLesson(Previous))]),
    bind(Scope::Lesson, "x", "leave", "Leave the lesson", &[(Char('x'), Action::EndLesson)]),

    bind(Scope::Walk, "←→ h l PgUp PgDn", "step", "Step back or on", WALK),
    bind(Scope::Walk, "Space", "play", "Play or pause", &[(Char(' '), Action::Play)]),
    bind(Scope::MinHashWalk, "⏎", "own sentences", "Type two sentences", &[(Enter, Action::TypeSentences)]),
    bind(Scope::BloomWalk, "⏎", "add", "Type a word to add", &[(Enter, Action::AddWord)]),
    bind(Scope::BloomWalk, "/", "test", "Type a word to test", &[(Char('/'), Action::TestWord)]),
    bind(Scope::BloomWalk, "f", "fool it", "Find a false positive", &[(Char('f'), Action::FindFalsePositive)]),
    bind(Scope::BloomWalk, "m", "fill", "Add more words until the filter saturates", &[(Char('m'), Action::Saturate)]),
    bind(Scope::Walk, "Esc", "back", "Go back to the pane", &[(Esc, Action::Back)]),

    bind(Scope::Overview, "←→ h l", "choose", "Choose a tile", CHANGE),
    bind(Scope::Overview, "↑↓ j k", "", "Choose the tile above or below", CHOOSE),
    bind(Scope::Overview, "⏎", "open", "Open it", &[(Enter, Action::Enter)]),

    bind(Scope::Pane, "↑↓ j k", "choose", "Choose a parameter, or a row of the table", CHOOSE),
    bind(Scope::Pane, "←→ h l", "change", "Step the parameter", CHANGE),
    bind(Scope::Pane, "⏎", "type", "Type a value; take a match as query, or an alternative", &[(Enter, Action::Enter)]),
    bind(Scope::Pane, "v V", "view", "Next or previous view", &[(Char('v'), Action::CycleView(Next)), (Char('V'), Action::CycleView(Previous))]),
    bind(Scope::Retrieval, "/", "search", "Search for a query by its id; Tab completes", &[(Char('/'), Action::Search)]),
    bind(Scope::Retrieval, "[]", "query", "Previous or next query", &[(Char('['), Action::StepQuery(Previous)), (Char(']'), Action::StepQuery(Next))]),
    bind(Scope::Bloom, "n", "solve n", "Solve for the entries from memory and rate, or stop", &[(Char('n'), Action::SolveForEntries)]),
    bind(Scope::Pane, "Tab", "table", "Move between form and table", &[(Tab, Action::SwitchFocus), (BackTab, Action::SwitchFocus)]),
    bind(Scope::Pane, "e", "explain", "Explain, with the present numbers in the formula", &[(Char('e'), Action::Explain)]),
    bind(Scope::Pane, "Del Backspace", "", "Clear the parameter: default or derived again", &[(Delete, Action::Clear), (Backspace, Action::Clear)]),
    bind(Scope::Pane, "d", "", "Reset the pane to its defaults", &[(Char('d'), Action::Reset)]),
    bind(Scope::Pane, "J K PgDn PgUp", "", "Scroll documents, signatures or code", PAGES),
    bind(Scope::Pane, "s", "save", "Save the view as SVG, CSV, Markdown or JSON", &[(Char('s'), Action::Save)]),

    bind(Scope::Everywhere, "0–6", "", "Open the overview or a pane", OPEN),
    bind(Scope::Everywhere, "p", "lessons", "Present a lesson", &[(Char('p'), Action::ListLessons)]),
    bind(Scope::Everywhere, "w", "walk through", "Walk through the idea; again for the next one", &[(Char('w'), Action::Walk)]),
    bind(Scope::Everywhere, "o", "your data", "Open a corpus", &[(Char('o'), Action::OpenData)]),
    bind(Scope::Everywhere, "r", "reseed", "Reseed", &[(Char('r'), Action::Reseed)]),
    bind(Scope::Everywhere, "y", "copy", "Copy the screen’s command, or the configuration", &[(Char('y'), Action::Copy)]),
    bind(Scope::Everywhere, "a", "", "Append the screen to a lesson file", &[(Char('a'), Action::AppendStep)]),
    bind(Scope::Everywhere, "Esc", "", "Back out, or cancel the run; it never quits", &[(Esc, Action::Back)]),
    bind(Scope::Everywhere, "F5", "", "Run again, reading the corpus anew; or carry on", &[(F(5), Action::Rerun)]),
    bind(Scope::Everywhere, "t", "", "Next theme", &[(Char('t'), Action::NextTheme)]),
    bind(Scope::Everywhere, "L", "", "Show or hide the log", &[(Char('L'), Action::ToggleLog)]),
    bind(Scope::Everywhere, "?", "help", "Help", &[(Char('?'), Action::Help)]),
    bind(Scope::Everywhere, "q", "quit", "Quit", &[(Char('q'), Action::Quit)]),
    bind(Scope::Everywhere, "Ctrl-C", "", "Quit, even while typing", &[(Char('c'), Action::Quit)]).with_control(),
    bind(Scope::Everywhere, "Ctrl-Z", "", "Suspend", &[(Char('z'), Action::Suspend)]).with_control(),
];

pub fn action(key: KeyEvent, scopes: &[Scope]) -> Option<Action> {
    let held = BINDINGS
        .iter()
        .filter(|binding| scopes.contains(&binding.scope) && binding.modifiers == key.modifiers);
    let bound = held.filter_map(|binding| {
        Some((binding.scope, binding.keys.iter().find(|(code, _)| *code == key.code)?.1))
    });
    bound.min_by_key(|&(scope, _)| scope).map(|(_, action)| action)
}

/// The bindings that the footer offers: those with a hint, whose first key no other has taken.
pub fn hints(scopes: &[Scope]) -> impl Iterator<Item = &'static Binding> {
    BINDINGS.iter().filter(|binding| {
        let (code, own) = binding.keys[0];
        !binding.hint.is_empty()
            && scopes.contains(&binding.scope)
            && action(code.into(), scopes) == Some(own)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_is_bound_twice_in_a_scope() {
        let mut seen = std::collections::HashSet::new();
        for binding in BINDINGS {
            for (code, _) in binding.keys {
                assert!(
                    seen.insert((binding.scope.title(), binding.modifiers, *code)),
                    "{code} {}",
                    binding.scope.title()
                );
            }
        }
    }
}
