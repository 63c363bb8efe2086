//! The key table. Dispatch, the footer, the help and `docs/keys.md` are all made from it.

use std::sync::LazyLock;

use crossterm::event::KeyCode::{
    self, BackTab, Backspace, Char, Delete, Down, End, Enter, Esc, F, Home, Left, PageDown, PageUp, Right,
    Tab, Up,
};
use crossterm::event::{KeyEvent, KeyModifiers};

use super::action::{Action, AppAction, LessonAction, OverviewAction, PaneAction, Scroll, WalkAction};
use crate::model::param::Direction::{self, Next, Previous};
use crate::panes::{PANES, WALKS};
use crate::words::{Key, Text, text};

/// Where a binding holds. Where two hold for one key, the earlier scope wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Scope {
    Overlay,
    Menu,
    Lesson,
    /// By its place in the registry.
    OneWalk(usize),
    Walk,
    Overview,
    OnePane(usize),
    Pane,
    Everywhere,
}

impl Scope {
    pub fn title(self) -> Text {
        match self {
            Self::Overlay => text!("scope-overlay"),
            Self::Menu => text!("scope-menu"),
            Self::Lesson => text!("scope-lesson"),
            Self::OneWalk(walk) => text!("scope-one-walk", walk = WALKS[walk].title),
            Self::Walk => text!("scope-walk"),
            Self::Overview => text!("scope-overview"),
            Self::OnePane(pane) => text!("scope-one-pane", pane = PANES[pane].title),
            Self::Pane => text!("scope-pane"),
            Self::Everywhere => text!("scope-everywhere"),
        }
    }
}

pub struct Binding {
    pub scope: Scope,
    /// The keys as the help names them. The footer shows the first name.
    pub names: Vec<String>,
    /// A word for the footer, if the binding earns a place there.
    pub hint: Option<Key>,
    /// Whether the hint stays when others must go.
    pub is_essential: bool,
    pub help: Key,
    /// A click on the hint does what the first of these does.
    pub keys: Vec<(KeyCode, Action)>,
    modifiers: KeyModifiers,
}

impl Binding {
    fn hint(self, hint: &'static str) -> Self {
        Self { hint: Some(Key::new(hint)), ..self }
    }

    fn essential(self) -> Self {
        Self { is_essential: true, ..self }
    }

    fn with_control(self) -> Self {
        Self { modifiers: KeyModifiers::CONTROL, ..self }
    }
}

fn bind(scope: Scope, names: &str, help: &'static str, keys: Vec<(KeyCode, Action)>) -> Binding {
    let names = names.split(' ').map(str::to_owned).collect();
    Binding {
        scope,
        names,
        hint: None,
        is_essential: false,
        help: Key::new(help),
        keys,
        modifiers: KeyModifiers::NONE,
    }
}

/// Pairs of keys, of which the first goes forward and the second back.
fn both_ways(pairs: &[(KeyCode, KeyCode)], action: impl Fn(Direction) -> Action) -> Vec<(KeyCode, Action)> {
    pairs.iter().flat_map(|&(on, back)| [(on, action(Next)), (back, action(Previous))]).collect()
}

const VERTICAL: &[(KeyCode, KeyCode)] = &[(Down, Up), (Char('j'), Char('k'))];
const HORIZONTAL: &[(KeyCode, KeyCode)] = &[(Right, Left), (Char('l'), Char('h'))];
const PAGES: &[(KeyCode, KeyCode)] = &[(PageDown, PageUp), (Char('J'), Char('K'))];

fn scrolling(pairs: &[(KeyCode, KeyCode)], lines: usize) -> Vec<(KeyCode, Action)> {
    both_ways(pairs, |direction| Action::Scroll(Scroll { direction, lines }))
}

fn app(key: KeyCode, action: AppAction) -> Vec<(KeyCode, Action)> {
    vec![(key, Action::App(action))]
}

/// In the order of the footer, which shows as many as fit.
pub static BINDINGS: LazyLock<Vec<Binding>> = LazyLock::new(|| {
    [overlay_keys(), walk_keys(), overview_keys(), pane_keys(), global_keys()].into_iter().flatten().collect()
});

#[rustfmt::skip]
fn overlay_keys() -> Vec<Binding> {
    let lesson = |key, action| vec![(key, Action::Lesson(action))];
    let choose = both_ways(VERTICAL, |direction| Action::Lesson(LessonAction::Choose(direction)));
    let step = both_ways(&[(PageDown, PageUp)], |direction| Action::Lesson(LessonAction::Step(direction)));
    vec![
        bind(Scope::Overlay, "↑↓ j k", "key-scroll", scrolling(VERTICAL, 1)).hint("hint-scroll"),
        bind(Scope::Overlay, "J K PgDn PgUp", "key-scroll-page", scrolling(PAGES, 8)),
        bind(Scope::Overlay, "Esc", "key-close", app(Esc, AppAction::Back)).hint("hint-close"),
        bind(Scope::Menu, "↑↓ j k", "key-choose-lesson", choose).hint("hint-choose"),
        bind(Scope::Menu, "⏎", "key-start", lesson(Enter, LessonAction::StartChosen)).hint("hint-start"),
        bind(Scope::Lesson, "PgDn PgUp", "key-lesson-step", step).hint("hint-step"),
        bind(Scope::Lesson, "Home End", "key-lesson-ends", [lesson(Home, LessonAction::Jump(0)), lesson(End, LessonAction::Jump(usize::MAX))].concat()),
        bind(Scope::Lesson, "g", "key-lesson-list", lesson(Char('g'), LessonAction::ListSteps)).hint("hint-steps"),
        bind(Scope::Lesson, "N", "key-lesson-notes", lesson(Char('N'), LessonAction::Notes)).hint("hint-notes"),
        bind(Scope::Lesson, "x", "key-leave", lesson(Char('x'), LessonAction::End)).hint("hint-leave"),
    ]
}

#[rustfmt::skip]
fn walk_keys() -> Vec<Binding> {
    let step = both_ways(&[HORIZONTAL, &PAGES[..1]].concat(), |direction| Action::Walk(WalkAction::Step(direction)));
    let play = vec![(Char(' '), Action::Walk(WalkAction::Play))];
    let mut bindings = vec![
        bind(Scope::Walk, "←→ h l PgUp PgDn", "key-walk-step", step).hint("hint-step"),
        bind(Scope::Walk, "Space", "key-play", play).hint("hint-play"),
    ];
    for (place, topic) in WALKS.iter().enumerate() {
        for own in topic.keys {
            let (code, name) = if own.key == '\n' { (Enter, '⏎') } else { (Char(own.key), own.key) };
            bindings.push(Binding {
                scope: Scope::OneWalk(place),
                names: vec![name.to_string()],
                hint: Some(own.hint),
                is_essential: false,
                help: own.help,
                keys: vec![(code, Action::Walk(WalkAction::Own(own)))],
                modifiers: KeyModifiers::NONE,
            });
        }
    }
    let keys = |codes: &[KeyCode], action| codes.iter().map(|&code| (code, Action::Walk(action))).collect::<Vec<_>>();
    let turning = |pairs, action: fn(Direction) -> WalkAction| both_ways(pairs, |way| Action::Walk(action(way)));
    let ends = [keys(&[Home], WalkAction::Jump(0)), keys(&[End], WalkAction::Jump(usize::MAX))].concat();
    bindings.extend([
        bind(Scope::Walk, "⏎ Tab", "key-walk-type", keys(&[Enter, Tab], WalkAction::Type)).hint("hint-type"),
        bind(Scope::Walk, "↑↓ j k", "key-walk-choose", turning(VERTICAL, WalkAction::Choose)),
        bind(Scope::Walk, "+ -", "key-change", turning(&[(Char('+'), Char('-')), (Char('='), Char('_'))], WalkAction::Change)),
        bind(Scope::Walk, "Home End", "key-lesson-ends", ends),
        bind(Scope::Walk, "Esc", "key-walk-back", app(Esc, AppAction::Back)).hint("hint-back"),
        bind(Scope::Walk, "d", "key-walk-reset", keys(&[Char('d')], WalkAction::Reset)).hint("hint-reset"),
        bind(Scope::Walk, "s", "key-save", keys(&[Char('s')], WalkAction::Save)).hint("hint-save"),
    ]);
    bindings
}

#[rustfmt::skip]
fn overview_keys() -> Vec<Binding> {
    let choose = both_ways(&[VERTICAL, HORIZONTAL].concat(), |way| Action::Overview(OverviewAction::Choose(way)));
    let open = vec![(Enter, Action::Overview(OverviewAction::Open))];
    vec![
        bind(Scope::Overview, "↑↓ ←→ j k h l", "key-choose-pane", choose).hint("hint-choose"),
        bind(Scope::Overview, "⏎", "key-open", open).hint("hint-open"),
    ]
}

#[rustfmt::skip]
fn pane_keys() -> Vec<Binding> {
    let keys = |codes: &[KeyCode], action| codes.iter().map(|&code| (code, Action::Pane(action))).collect();
    let turning = |pairs, action: fn(Direction) -> PaneAction| both_ways(pairs, |way| Action::Pane(action(way)));
    let pane = |names, help, keys| bind(Scope::Pane, names, help, keys);
    let mut bindings = vec![
        pane("↑↓ j k", "key-choose-field", turning(VERTICAL, PaneAction::Choose)).hint("hint-choose"),
        pane("←→ h l", "key-change", turning(HORIZONTAL, PaneAction::Change)).hint("hint-change"),
        pane("v V", "key-view", turning(&[(Char('v'), Char('V'))], PaneAction::CycleView)).hint("hint-view"),
        pane("c", "key-pin", keys(&[Char('c')], PaneAction::Pin)).hint("hint-pin"),
        pane("C", "key-clear-pins", keys(&[Char('C')], PaneAction::ClearPins)),
        pane("⏎", "key-enter", keys(&[Enter], PaneAction::Enter)).hint("hint-type"),
    ];
    for (place, pane) in PANES.iter().enumerate() {
        for own in pane.keys {
            bindings.push(Binding {
                scope: Scope::OnePane(place),
                names: vec![own.keys.iter().map(|&(key, _)| key).collect()],
                hint: Some(own.hint),
                is_essential: false,
                help: own.help,
                keys: own.keys.iter().rev().map(|&(key, command)| (Char(key), Action::Pane(PaneAction::Own(command)))).collect(),
                modifiers: KeyModifiers::NONE,
            });
        }
    }
    bindings.extend([
        pane("Tab", "key-focus", keys(&[Tab, BackTab], PaneAction::SwitchFocus)).hint("hint-table"),
        pane("z", "key-zoom", keys(&[Char('z')], PaneAction::ToggleZoom)).hint("hint-zoom"),
        pane("m", "key-more", keys(&[Char('m')], PaneAction::ToggleMore)),
        pane("e", "key-explain", app(Char('e'), AppAction::Explain)).hint("hint-explain").essential(),
        pane("Del Backspace", "key-clear", keys(&[Delete, Backspace], PaneAction::Clear)),
        pane("d", "key-reset", keys(&[Char('d')], PaneAction::Reset)),
        pane("J K PgDn PgUp", "key-scroll-figure", scrolling(PAGES, 8)),
        pane("f", "key-next-difference", vec![(Char('f'), Action::NextDifference)]),
        pane("s", "key-save", keys(&[Char('s')], PaneAction::Save)).hint("hint-save"),
    ]);
    bindings
}

#[rustfmt::skip]
fn global_keys() -> Vec<Binding> {
    let global = |names, help, key, action| bind(Scope::Everywhere, names, help, app(key, action));
    let mut open = app(Char('0'), AppAction::OpenOverview);
    for (place, digit) in (0..PANES.len()).zip('1'..='9') {
        open.extend(app(Char(digit), AppAction::OpenPane(place)));
    }
    let lessons = vec![(Char('p'), Action::Lesson(LessonAction::List))];
    vec![
        bind(Scope::Everywhere, &format!("0–{}", PANES.len()), "key-panes", open),
        bind(Scope::Everywhere, "p", "key-lessons", lessons).hint("hint-lessons"),
        global("w", "key-walk", Char('w'), AppAction::OpenWalk).hint("hint-walk").essential(),
        global("o", "key-data", Char('o'), AppAction::OpenData).hint("hint-data"),
        global("r", "key-reseed", Char('r'), AppAction::Reseed).hint("hint-reseed"),
        global("u", "key-undo", Char('u'), AppAction::Undo).hint("hint-undo"),
        global("U", "key-redo", Char('U'), AppAction::Redo),
        global("y", "key-copy", Char('y'), AppAction::Copy).hint("hint-copy"),
        global("a", "key-append", Char('a'), AppAction::AppendStep),
        global("Esc", "key-back", Esc, AppAction::Back),
        global("F5", "key-rerun", F(5), AppAction::Rerun),
        global("t", "key-theme", Char('t'), AppAction::NextTheme),
        global("T", "key-language", Char('T'), AppAction::NextLanguage),
        global("L", "key-log", Char('L'), AppAction::ToggleLog),
        global("?", "key-help", Char('?'), AppAction::Help).hint("hint-help").essential(),
        global("q", "key-quit", Char('q'), AppAction::Quit).hint("hint-quit").essential(),
        global("Ctrl-C", "key-interrupt", Char('c'), AppAction::Quit).with_control(),
        global("Ctrl-Z", "key-suspend", Char('z'), AppAction::Suspend).with_control(),
    ]
}

/// The binding that has a key in these scopes, and what the key does.
fn find(key: KeyEvent, scopes: &[Scope]) -> Option<(&'static Binding, Action)> {
    let held = BINDINGS
        .iter()
        .filter(|binding| scopes.contains(&binding.scope) && binding.modifiers == key.modifiers);
    let bound = held.filter_map(|binding| {
        let &(_, action) = binding.keys.iter().find(|(code, _)| *code == key.code)?;
        Some((binding, action))
    });
    bound.min_by_key(|(binding, _)| binding.scope)
}

pub fn action(key: KeyEvent, scopes: &[Scope]) -> Option<Action> {
    find(key, scopes).map(|(_, action)| action)
}

/// The bindings that the footer offers, each with its hint: those whose first key no other has taken.
pub fn hints(scopes: &[Scope]) -> impl Iterator<Item = (&'static Binding, Key)> {
    let has_its_key = |binding: &&Binding| {
        find(binding.keys[0].0.into(), scopes).is_some_and(|(owner, _)| std::ptr::eq(owner, *binding))
    };
    BINDINGS.iter().filter(has_its_key).filter_map(|binding| Some((binding, binding.hint?)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_is_bound_twice_in_a_scope() {
        let mut seen = std::collections::HashSet::new();
        for binding in BINDINGS.iter() {
            for (code, _) in &binding.keys {
                assert!(
                    seen.insert((binding.scope, binding.modifiers, *code)),
                    "{code} in {:?}",
                    binding.scope
                );
            }
        }
    }
}
