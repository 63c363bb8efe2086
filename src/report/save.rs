//! Writing a file so that it is either all there or untouched.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use crate::words::{Language, Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    /// Fail with [`io::ErrorKind::AlreadyExists`].
    Keep,
    Replace,
}

/// Our own reasons not to write. They travel inside an [`io::Error`], and [`cause`] words them.
#[derive(Debug, thiserror::Error)]
#[error("{}", Language::English.say(self.text()))]
enum Obstacle {
    Folder,
    Special,
    ReadOnly,
    NoFolder(PathBuf),
}

impl Obstacle {
    fn text(&self) -> Text {
        match self {
            Self::Folder => text!("obstacle-folder"),
            Self::Special => text!("obstacle-special"),
            Self::ReadOnly => text!("obstacle-read-only"),
            Self::NoFolder(folder) => text!("obstacle-no-folder", folder = Text::path(folder)),
        }
    }
}

/// Why a function of this module failed.
pub fn cause(error: &io::Error) -> Text {
    let obstacle = error.get_ref().and_then(|inner| inner.downcast_ref());
    obstacle.map_or_else(|| error.to_string().into(), Obstacle::text)
}

/// Refuses what is there and is no ordinary file: opening a pipe waits, and replacing one destroys it.
pub fn refuse_special(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(entry) if entry.is_dir() => Err(io::Error::other(Obstacle::Folder)),
        Ok(entry) if !entry.is_file() => Err(io::Error::other(Obstacle::Special)),
        _ => Ok(()),
    }
}

pub fn atomically(
    path: &Path,
    existing: Existing,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    refuse_special(path)?;
    // Replace what a link points to, and not the link.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let permissions = fs::metadata(&path).ok().map(|old| old.permissions());
    if existing == Existing::Replace && permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, Obstacle::ReadOnly));
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    if !folder.try_exists()? {
        return Err(io::Error::other(Obstacle::NoFolder(folder.to_owned())));
    }
    // An ordinary file, because a temporary one would be readable by its owner alone.
    let mut draft = tempfile::Builder::new().make_in(folder, |name| fs::File::create_new(name))?;
    let mut out = BufWriter::new(draft.as_file_mut());
    write(&mut out)?;
    out.into_inner()?.sync_all()?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    match existing {
        Existing::Keep => draft.persist_noclobber(&path)?,
        Existing::Replace => draft.persist(&path)?,
    };
    Ok(())
}
