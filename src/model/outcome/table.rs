//! Tables: a fixed schema, and rows at full precision.

use crate::model::param::{Settings, Spec, Value};
use crate::words::layout::Align;
use crate::words::{Key, Text, show, text};

#[derive(Debug)]
pub struct Schema {
    pub name: &'static str,
    pub title: Key,
    pub columns: &'static [Column],
}

impl PartialEq for Schema {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

#[derive(Clone, Copy, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent, and set by name")]
pub struct Column {
    /// The name in JSON and CSV, on which scripts rely.
    pub name: &'static str,
    pub heading: Key,
    pub format: Format,
    pub basis: Basis,
    /// Whether a narrow screen may leave it out.
    pub minor: bool,
    /// Whether it is the figure by which pinned runs are compared.
    pub is_compared: bool,
    /// Whether it means nothing without the column before it, nor that without it.
    pub ends_range: bool,
    /// Whether its text is the user's, which `--ascii` leaves alone.
    verbatim: bool,
    /// The parameter that takes this column's value when a row is taken.
    sets: Option<&'static Spec>,
}

/// Where a column's numbers come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    Given,
    Measured,
    Theory,
}

impl Basis {
    /// The mark before a heading. It is the marker that the charts use.
    pub fn mark(self) -> &'static str {
        match self {
            Self::Given => "",
            Self::Measured => "●",
            Self::Theory => "─",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    /// Text of several lines, which the screen shows apart from the table.
    Code,
    Count,
    /// `20k`, `1M`.
    ShortCount,
    /// `1.48T`, for a count that is not known exactly.
    About,
    Fixed(usize),
    /// Up to four digits, without trailing zeros.
    Brief,
    Rate,
    Percent,
    Bytes,
    Nanoseconds,
}

impl Format {
    pub fn is_text(self) -> bool {
        matches!(self, Self::Text | Self::Code)
    }

    pub fn align(self) -> Align {
        if self.is_text() { Align::Left } else { Align::Right }
    }

    pub fn show(self, value: f64) -> String {
        match self {
            Self::Count => show::count(value.round() as u64),
            Self::ShortCount if (1.0..1e15).contains(&value) => show::short_count(value.round() as u64),
            Self::About => show::about(value),
            Self::Fixed(decimals) => format!("{value:.decimals$}"),
            Self::Text | Self::Code | Self::Brief | Self::ShortCount => show::brief(value, 4),
            Self::Rate => show::rate(value),
            Self::Percent => show::percent(value),
            Self::Bytes => show::bytes(value),
            Self::Nanoseconds => show::nanoseconds(value),
        }
    }
}

impl Column {
    /// `heading` names a message.
    pub const fn given(name: &'static str, heading: &'static str, format: Format) -> Self {
        Self {
            name,
            heading: Key::new(heading),
            format,
            basis: Basis::Given,
            minor: false,
            is_compared: false,
            ends_range: false,
            verbatim: false,
            sets: None,
        }
    }

    /// A column of ids, or of other text that is the user's.
    pub const fn users(name: &'static str, heading: &'static str) -> Self {
        Self { verbatim: true, ..Self::given(name, heading, Format::Text) }
    }

    /// A cell on its way to a terminal.
    pub fn displayed(&self, cell: &Cell) -> Text {
        match cell {
            Cell::Text(text) if self.verbatim => Text::user(text),
            cell => cell.show(self.format),
        }
    }

    pub const fn measured(name: &'static str, heading: &'static str, format: Format) -> Self {
        Self { basis: Basis::Measured, ..Self::given(name, heading, format) }
    }

    pub const fn theory(name: &'static str, heading: &'static str, format: Format) -> Self {
        Self { basis: Basis::Theory, ..Self::given(name, heading, format) }
    }

    pub const fn minor(self) -> Self {
        Self { minor: true, ..self }
    }

    pub const fn ending_range(self) -> Self {
        Self { ends_range: true, ..self }
    }

    pub const fn compared(self) -> Self {
        Self { is_compared: true, ..self }
    }

    pub const fn setting(self, spec: &'static Spec) -> Self {
        Self { sets: Some(spec), ..self }
    }

    /// The heading, after the mark of its basis.
    pub fn marked_heading(&self) -> Text {
        match self.basis {
            Basis::Given => self.heading.into(),
            basis => Text::Joined(vec![format!("{} ", basis.mark()).into(), self.heading.into()]),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    /// Not computed.
    Empty,
    Count(u64),
    Real(f64),
    /// Too small to observe: all that is known is this bound.
    Below(f64),
    /// A rate above 0 that is too small for an `f64`.
    Underflow,
    Flag(bool),
    /// A name or an id, which is the same in every language.
    Text(String),
    /// Words for people. Scripts get them in English.
    Words(Text),
}

impl Cell {
    pub fn show(&self, format: Format) -> Text {
        match self {
            Self::Empty => "–".into(),
            Self::Count(count) if format == Format::Count => show::count(*count).into(),
            Self::Count(count) if format.is_text() => count.to_string().into(),
            Self::Count(count) => format.show(*count as f64).into(),
            Self::Real(real) => format.show(*real).into(),
            Self::Below(bound) => format!("< {}", format.show(*bound)).into(),
            Self::Underflow => show::positive_rate(0.0).into(),
            Self::Flag(true) => text!("cell-yes"),
            Self::Flag(false) => text!("cell-no"),
            Self::Text(text) => text.into(),
            Self::Words(words) => words.clone(),
        }
    }

    fn value(&self) -> Option<Value> {
        match self {
            Self::Count(count) => Some(Value::Count(*count)),
            Self::Real(real) => Some(Value::Real(*real)),
            Self::Text(text) => Some(Value::Text(text.clone())),
            _ => None,
        }
    }
}

macro_rules! cell_from {
    ($($type:ty => $cell:expr),* $(,)?) => {$(
        impl From<$type> for Cell {
            fn from(value: $type) -> Self {
                $cell(value)
            }
        }
    )*};
}

cell_from! {
    u64 => Cell::Count,
    u32 => |count| Cell::Count(u64::from(count)),
    usize => |count| Cell::Count(count as u64),
    f64 => |real: f64| if real.is_finite() { Cell::Real(real) } else { Cell::Empty },
    bool => Cell::Flag,
    String => Cell::Text,
    Text => Cell::Words,
    &str => |text: &str| Cell::Text(text.to_owned()),
}

impl<T: Into<Cell>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}

/// A row of cells from values of any fitting type.
macro_rules! row {
    ($($cell:expr),* $(,)?) => { vec![$($crate::model::outcome::Cell::from($cell)),*] };
}
pub(crate) use row;

#[derive(Clone, Debug)]
pub struct Table {
    pub schema: &'static Schema,
    pub rows: Vec<Vec<Cell>>,
    /// The row that stands out, such as the present choice among its alternatives.
    pub chosen: Option<usize>,
}

impl Schema {
    pub fn table(&'static self, rows: impl IntoIterator<Item = Vec<Cell>>) -> Table {
        let rows: Vec<_> = rows.into_iter().collect();
        debug_assert!(rows.iter().all(|row| row.len() == self.columns.len()), "{}", self.name);
        Table { schema: self, rows, chosen: None }
    }

    pub fn position(&self, column: &str) -> Option<usize> {
        self.columns.iter().position(|other| other.name == column)
    }
}

impl Table {
    /// The settings with the values that a row offers, if this table's rows offer any.
    pub fn taken(&self, row: usize, settings: &Settings) -> Option<Settings> {
        let mut taken = None;
        for (column, cell) in self.schema.columns.iter().zip(self.rows.get(row)?) {
            if let Some(spec) = column.sets {
                taken.get_or_insert_with(|| settings.clone()).set(spec, cell.value());
            }
        }
        taken
    }

    /// The row by which runs are compared: the selected one or, until one is selected, the chosen one.
    pub fn row_on_show(&self, selected: usize) -> Option<&Vec<Cell>> {
        let row = self.chosen.filter(|_| selected == 0).unwrap_or(selected);
        self.rows.get(row).or(self.rows.last())
    }

    pub fn displayed(&self, row: usize, column: usize) -> Text {
        self.schema.columns[column].displayed(&self.rows[row][column])
    }

    /// The columns that are worth a place in a grid: those with something in them that fits a cell.
    pub fn grid_columns(&self) -> Vec<usize> {
        let is_blank =
            |column: usize| !self.rows.is_empty() && self.rows.iter().all(|row| row[column] == Cell::Empty);
        let keep = |&(index, column): &(usize, &Column)| {
            column.format != Format::Code && !(column.minor && is_blank(index))
        };
        self.schema.columns.iter().enumerate().filter(keep).map(|(index, _)| index).collect()
    }
}
