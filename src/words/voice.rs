//! How text reaches a screen: in which language, and with which symbols.

use super::language::Language;
use super::symbols::{MARK, Symbols, ascii};
use super::text::Text;
use super::width::steady;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Voice {
    pub language: Language,
    pub symbols: Symbols,
}

impl Voice {
    /// Text as it may go on screen. Everything that a user or a file had a hand in passes through here.
    pub fn shown(self, text: impl Into<Text>) -> String {
        let said = self.language.say(text);
        match self.symbols {
            Symbols::Unicode => steady(&said).into_owned(),
            // The marks stay until the finished frame has been spelled.
            Symbols::Ascii => {
                ascii(&said).split(MARK).map(steady).collect::<Vec<_>>().join(&MARK.to_string())
            }
        }
    }
}
