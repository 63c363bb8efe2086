//! What a user can ask for. Keys and clicks both become one of these. Each kind has one handler,
//! which matches all of it, so an action that nothing handles does not compile.

use crate::model::param::Direction;
use crate::model::{Command, WalkKey};

#[derive(Clone, Copy, Debug)]
pub enum Action {
    App(AppAction),
    Overview(OverviewAction),
    Pane(PaneAction),
    Walk(WalkAction),
    Lesson(LessonAction),
    /// For the overlay if there is one, and otherwise for the figure.
    Scroll(Scroll),
    /// Scrolls two documents to where they next differ.
    NextDifference,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AppAction {
    Quit,
    Suspend,
    Back,
    Help,
    Explain,
    ToggleLog,
    NextTheme,
    NextLanguage,
    OpenOverview,
    /// By its place in the registry.
    OpenPane(usize),
    OpenWalk,
    OpenData,
    Reseed,
    Rerun,
    Undo,
    Redo,
    Copy,
    AppendStep,
}

#[derive(Clone, Copy, Debug)]
pub enum OverviewAction {
    Choose(Direction),
    Select(usize),
    Open,
}

#[derive(Clone, Copy, Debug)]
pub enum PaneAction {
    /// Moves among the fields, or among the table's rows.
    Choose(Direction),
    /// Steps the field's value.
    Change(Direction),
    Enter,
    Clear,
    Reset,
    Save,
    Pin,
    ClearPins,
    ToggleMore,
    ToggleZoom,
    SwitchFocus,
    CycleView(Direction),
    SelectView(usize),
    SelectField(usize),
    SelectRow(usize),
    /// The wheel, over a field or over the table.
    TurnField(usize, Direction),
    ChooseRow(Direction),
    /// One of the pane's own keys.
    Own(Command),
}

#[derive(Clone, Copy, Debug)]
pub enum WalkAction {
    Step(Direction),
    /// To this step, or to the last if there are fewer.
    Jump(usize),
    Play,
    /// Moves among the fields.
    Choose(Direction),
    Select(usize),
    Change(Direction),
    Type,
    Reset,
    Save,
    /// One of the walk-through's own keys.
    Own(&'static WalkKey),
}

#[derive(Clone, Copy, Debug)]
pub enum LessonAction {
    List,
    /// Moves in the list.
    Choose(Direction),
    StartChosen,
    Start(usize),
    Step(Direction),
    /// To this step, or to the last if there are fewer.
    Jump(usize),
    ListSteps,
    Notes,
    End,
}

#[derive(Clone, Copy, Debug)]
pub struct Scroll {
    pub direction: Direction,
    pub lines: usize,
}

impl Scroll {
    pub fn apply(self, offset: &mut usize, most: usize) {
        let from = most.min(*offset);
        *offset = match self.direction {
            Direction::Next => most.min(from + self.lines),
            Direction::Previous => from.saturating_sub(self.lines),
        };
    }
}
