//! Messages, and numbers as people type and read them.
//!
//! A result holds [`Text`], which names a message and its arguments. It is put into words only when
//! it is drawn or printed, by the reader's [`Language`], from the files in `assets/locales`.

mod catalogue;
mod language;
pub mod layout;
mod printable;
pub mod read;
pub mod show;
pub mod symbols;
mod text;
mod voice;
pub mod width;

pub use language::Language;
pub(crate) use text::text;
pub use text::{Argument, Key, Text};
pub use voice::Voice;
