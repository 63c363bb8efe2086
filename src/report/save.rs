//! Writing a file so that it is either all there or untouched.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    /// Fail with [`io::ErrorKind::AlreadyExists`].
    Keep,
    Replace,
}

/// Refuses what is there and is no ordinary file: opening a pipe waits, and replacing one destroys it.
pub fn refuse_special(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(entry) if entry.is_dir() => Err(io::Error::other("it is a folder; name a file")),
        Ok(entry) if !entry.is_file() => {
            Err(io::Error::other("it is a pipe or a device; name an ordinary file"))
        }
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
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    if !folder.try_exists()? {
        return Err(io::Error::other(format!("there is no folder {}", folder.display())));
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
