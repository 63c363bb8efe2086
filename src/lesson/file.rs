//! A lesson's file as it is written, before its steps are judged.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::Path;

use serde::Deserialize;
use toml::Spanned;

use super::mistake::{Cause, Fault};

pub const VERSION: u32 = 1;
pub const MOST_BYTES: u64 = 1 << 20;

/// Read first and alone, because a later version may have keys that this one would refuse.
#[derive(Deserialize)]
struct Versioned {
    version: Option<Spanned<u32>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct File {
    #[serde(rename = "version")]
    _version: u32,
    pub title: Option<String>,
    #[serde(default, rename = "step")]
    pub steps: Vec<Spanned<WrittenStep>>,
}

/// A step as it is written.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WrittenStep {
    pub pane: Option<Spanned<String>>,
    pub view: Option<Spanned<String>>,
    pub row: Option<Spanned<usize>>,
    pub table: Option<Spanned<bool>>,
    pub versus: Option<Spanned<Vec<String>>>,
    pub walk: Option<Spanned<String>>,
    pub input: Option<Spanned<Vec<String>>>,
    pub at: Option<Spanned<isize>>,
    #[serde(default)]
    pub parameters: BTreeMap<String, Spanned<toml::Value>>,
    pub heading: Option<String>,
    pub formula: Option<Spanned<String>>,
    pub caption: Option<Spanned<String>>,
    pub question: Option<Spanned<String>>,
    pub answer: Option<Spanned<String>>,
    pub reveal: Option<Spanned<String>>,
    pub notes: Option<Spanned<String>>,
    pub figure: Option<Spanned<String>>,
    pub label: Option<Spanned<String>>,
}

impl File {
    pub fn parse(text: &str) -> Result<Self, Fault> {
        let syntax = |error: toml::de::Error| Fault {
            place: error.span().unwrap_or(0..0),
            cause: Cause::Syntax(error.message().to_owned()),
        };
        let Some(version) = toml::from_str::<Versioned>(text).map_err(syntax)?.version else {
            return Err(Cause::NoVersion { readable: VERSION }.at_start());
        };
        match *version.get_ref() {
            VERSION => toml::from_str(text).map_err(syntax),
            found => Err(Cause::OtherVersion { found, readable: VERSION }.at(&version)),
        }
    }
}

/// Opens a pipe without waiting for a writer that may never come.
#[cfg(unix)]
fn open(path: &Path) -> io::Result<std::fs::File> {
    use rustix::fs::{Mode, OFlags};

    let file = rustix::fs::open(path, OFlags::RDONLY | OFlags::NONBLOCK | OFlags::CLOEXEC, Mode::empty())?;
    rustix::fs::fcntl_setfl(&file, OFlags::empty())?;
    Ok(file.into())
}

#[cfg(not(unix))]
fn open(path: &Path) -> io::Result<std::fs::File> {
    std::fs::File::open(path)
}

pub fn read(path: &Path) -> Result<String, Cause> {
    let mut bytes = Vec::new();
    let file = open(path).map_err(Cause::Unreadable)?;
    file.take(MOST_BYTES + 1).read_to_end(&mut bytes).map_err(Cause::Unreadable)?;
    if bytes.is_empty() && !path.is_file() {
        return Err(Cause::EmptyStream);
    }
    if bytes.len() as u64 > MOST_BYTES {
        return Err(Cause::TooLarge);
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    if is_malformed {
        let before = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        return Err(Cause::NotUtf8 { line: 1 + before.matches('\n').count() });
    }
    Ok(text.into_owned())
}
