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

pub fn atomically(
    path: &Path,
    existing: Existing,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    // Replace what a link points to, and not the link.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let permissions = fs::metadata(&path).ok().map(|old| old.permissions());
    if existing == Existing::Replace && permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // An ordinary file, because a temporary one would be readable by its owner alone.
    let mut draft = tempfile::Builder::new()
        .make_in(folder, |name| fs::File::create_new(name))
        .map_err(|error| error.kind())?;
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
