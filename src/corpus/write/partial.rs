//! An output while it is written. It gets its name only once it is whole and on the disk, and is
//! removed if it is dropped before.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use tempfile::{Builder, TempDir, TempPath};

use super::checks::parent;

/// For more files than this, one sync of their file system is quicker than a sync of each.
const SYNCED_SINGLY: usize = 32;

fn hidden_name() -> Builder<'static, 'static> {
    let mut builder = Builder::new();
    builder.prefix(".sketchscope-").suffix(".partial");
    builder
}

#[cfg_attr(not(unix), expect(unused_variables, reason = "only Unix has modes"))]
fn create_new(path: &Path, mode: u32) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, mode);
    options.write(true).create_new(true).open(path)
}

pub struct PartialFile {
    pub file: File,
    /// None if it has no name at all, so that even a kill leaves nothing.
    name: Option<TempPath>,
}

impl PartialFile {
    pub fn beside(path: &Path, mode: u32) -> io::Result<Self> {
        if let Some(file) = system::nameless_file(parent(path), mode) {
            return Ok(Self { file, name: None });
        }
        let (file, name) = hidden_name().make_in(parent(path), |name| create_new(name, mode))?.into_parts();
        Ok(Self { file, name: Some(name) })
    }

    /// Fails if the path has come to exist.
    pub fn name(self, path: &Path) -> io::Result<()> {
        match self.name {
            Some(name) => name.persist_noclobber(path)?,
            None => system::link(&self.file, path)?,
        }
        sync_folder(parent(path));
        Ok(())
    }
}

pub struct PartialFolder {
    folder: TempDir,
    syncs_singly: bool,
    /// The folder that was made last.
    made: PathBuf,
}

impl PartialFolder {
    #[cfg_attr(not(unix), expect(unused_variables, unused_mut, reason = "only Unix has modes"))]
    pub fn beside(path: &Path, mode: u32, files: usize) -> io::Result<Self> {
        let mut builder = hidden_name();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(mode));
        let folder = builder.tempdir_in(parent(path))?;
        let syncs_singly = files <= SYNCED_SINGLY || !cfg!(target_os = "linux");
        Ok(Self { made: folder.path().to_owned(), folder, syncs_singly })
    }

    pub fn create(&mut self, name: &Path, mode: u32) -> io::Result<File> {
        let path = self.folder.path().join(name);
        if parent(&path) != self.made {
            parent(&path).clone_into(&mut self.made);
            fs::create_dir_all(&self.made)?;
        }
        create_new(&path, mode)
    }

    pub fn close(&self, file: &File) -> io::Result<()> {
        if self.syncs_singly { file.sync_all() } else { Ok(()) }
    }

    pub fn sync(&self) -> io::Result<()> {
        if !self.syncs_singly {
            return system::sync_file_system(self.folder.path());
        }
        let entries = walkdir::WalkDir::new(self.folder.path()).into_iter().flatten();
        for folder in entries.filter(|entry| entry.file_type().is_dir()) {
            sync_folder(folder.path());
        }
        Ok(())
    }

    /// Fails if the path has come to exist.
    pub fn name(mut self, path: &Path) -> io::Result<()> {
        match system::rename_if_free(self.folder.path(), path) {
            Some(renamed) => renamed?,
            None if path.symlink_metadata().is_ok() => return Err(ErrorKind::AlreadyExists.into()),
            None => fs::rename(self.folder.path(), path)?,
        }
        self.folder.disable_cleanup(true);
        sync_folder(parent(path));
        Ok(())
    }
}

/// Not every system can.
fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

#[cfg(target_os = "linux")]
mod system {
    use std::fs::File;
    use std::io;
    use std::os::fd::AsRawFd;
    use std::path::{Path, PathBuf};

    use rustix::fs::{self, AtFlags, CWD, Mode, OFlags, RenameFlags};
    use rustix::io::Errno;

    fn path_of(file: &File) -> PathBuf {
        format!("/proc/self/fd/{}", file.as_raw_fd()).into()
    }

    pub fn nameless_file(folder: &Path, mode: u32) -> Option<File> {
        let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
        let file = File::from(fs::open(folder, flags, Mode::from_raw_mode(mode)).ok()?);
        path_of(&file).exists().then_some(file)
    }

    pub fn link(file: &File, path: &Path) -> io::Result<()> {
        Ok(fs::linkat(CWD, path_of(file), CWD, path, AtFlags::SYMLINK_FOLLOW)?)
    }

    /// None where the file system cannot.
    pub fn rename_if_free(from: &Path, to: &Path) -> Option<io::Result<()>> {
        match fs::renameat_with(CWD, from, CWD, to, RenameFlags::NOREPLACE) {
            Err(Errno::INVAL | Errno::NOSYS) => None,
            renamed => Some(renamed.map_err(io::Error::from)),
        }
    }

    pub fn sync_file_system(folder: &Path) -> io::Result<()> {
        Ok(fs::syncfs(File::open(folder)?)?)
    }
}

#[cfg(not(target_os = "linux"))]
mod system {
    use std::fs::File;
    use std::io::{self, ErrorKind};
    use std::path::Path;

    pub fn nameless_file(_: &Path, _: u32) -> Option<File> {
        None
    }

    pub fn link(_: &File, _: &Path) -> io::Result<()> {
        Err(ErrorKind::Unsupported.into())
    }

    pub fn rename_if_free(_: &Path, _: &Path) -> Option<io::Result<()>> {
        None
    }

    pub fn sync_file_system(_: &Path) -> io::Result<()> {
        Err(ErrorKind::Unsupported.into())
    }
}
