//! What is to be said, before a language is chosen.

use super::symbols::verbatim;

/// The name of a message in `assets/locales`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(pub(super) &'static str);

impl Key {
    pub const fn new(id: &'static str) -> Self {
        Self(id)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Text {
    /// The same in every language: a number, a formula, a name.
    Plain(String),
    /// Made by [`text!`].
    Message(Key, Vec<(&'static str, Argument)>),
    /// Items with commas between them, of which the last two are joined by this message.
    List(Key, Vec<Text>),
    /// Whole sentences, one after another.
    Sentences(Vec<Text>),
    /// Pieces with nothing between them, such as a lesson's caption and its figures.
    Joined(Vec<Text>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// It is shown as `1,234`, and can choose between singular and plural.
    Count(u64),
    Text(Text),
}

/// A message with its arguments: `text!("pairs-found", pairs = 3)`.
macro_rules! text {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::Text::Message(
            $crate::words::Key::new($id),
            vec![$((stringify!($name), $crate::words::Argument::from($value))),*],
        )
    };
}
pub(crate) use text;

impl Text {
    /// Text of the user's own, which `--ascii` leaves alone.
    pub fn user(text: impl AsRef<str>) -> Self {
        Self::Plain(verbatim(text.as_ref()))
    }

    pub fn path(path: &std::path::Path) -> Self {
        Self::user(path.to_string_lossy())
    }

    /// `a, b and c`.
    pub fn and(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::List(Key::new("list-and"), items.into_iter().map(Into::into).collect())
    }

    /// `a, b or c`.
    pub fn or(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::List(Key::new("list-or"), items.into_iter().map(Into::into).collect())
    }

    /// `a, b, c`.
    pub fn commas(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::List(COMMA, items.into_iter().map(Into::into).collect())
    }

    pub fn sentences(sentences: impl IntoIterator<Item = Self>) -> Self {
        Self::Sentences(sentences.into_iter().collect())
    }

    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Plain(text) if text.is_empty())
    }
}

pub(super) const COMMA: Key = Key::new("list-comma");
pub(super) const NEXT_SENTENCE: Key = Key::new("next-sentence");

impl Default for Text {
    fn default() -> Self {
        Self::Plain(String::new())
    }
}

impl From<Key> for Text {
    fn from(key: Key) -> Self {
        Self::Message(key, Vec::new())
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        Self::Plain(text)
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Self::Plain(text.to_owned())
    }
}

impl From<&String> for Text {
    fn from(text: &String) -> Self {
        Self::Plain(text.clone())
    }
}

impl From<&Text> for Text {
    fn from(text: &Text) -> Self {
        text.clone()
    }
}

impl<T: Into<Text>> From<T> for Argument {
    fn from(text: T) -> Self {
        Self::Text(text.into())
    }
}

impl From<u64> for Argument {
    fn from(count: u64) -> Self {
        Self::Count(count)
    }
}

impl From<u32> for Argument {
    fn from(count: u32) -> Self {
        Self::Count(count.into())
    }
}

impl From<usize> for Argument {
    fn from(count: usize) -> Self {
        Self::Count(count as u64)
    }
}
