//! What a user can ask for. Keys and clicks both become one of these.

use crate::param::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Quit,
    Suspend,
    Back,
    Help,
    Explain,
    ToggleLog,
    NextTheme,
    /// 0 is the overview.
    Open(usize),
    Scroll(Direction),
    ScrollPage(Direction),

    /// Moves among the tiles, the fields, the table's rows or the lessons.
    Choose(Direction),
    /// Steps the field's value, or moves sideways among the tiles.
    Change(Direction),
    Enter,
    Clear,
    SwitchFocus,
    CycleView(Direction),
    SelectField(usize),
    SelectRow(usize),
    SelectView(usize),

    Reseed,
    Reset,
    Rerun,
    OpenData,
    Copy,
    Save,
    Search,
    StepQuery(Direction),
    SolveForEntries,

    Walk,
    StepWalk(Direction),
    Play,
    AddWord,
    TestWord,
    FindFalsePositive,
    Saturate,
    TypeSentences,

    ListLessons,
    StartLesson(usize),
    StepLesson(Direction),
    EndLesson,
    AppendStep,
}
