//! Reasons to refuse an output, which are all known before the reading.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::error::WriteError;
use crate::corpus::bytes::Bytes;
use crate::corpus::guess::{self, Packing};
use crate::corpus::source::{Input, SAMPLE, STANDARD_INPUT, Source};

/// The folder that the output will be in.
pub fn parent(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A dangling link exists too.
pub fn check_is_free(path: &Path) -> Result<(), WriteError> {
    if path.as_os_str().is_empty() || path == Path::new(STANDARD_INPUT) {
        return Err(WriteError::NoName);
    }
    // With a slash at its end, a link would be followed.
    match path.components().as_path().symlink_metadata() {
        Ok(_) => Err(WriteError::Exists { path: path.to_owned() }),
        Err(error) if !matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Err(WriteError::io(path, error))
        }
        Err(_) if parent(path).is_dir() => Ok(()),
        Err(_) => Err(WriteError::NoFolder { path: path.to_owned(), folder: parent(path).to_owned() }),
    }
}

pub fn check_is_outside(path: &Path, inputs: &[PathBuf]) -> Result<(), WriteError> {
    // Its folder may be missing, and the advice must not be to make one inside an input.
    let Some(real) = parent(path).ancestors().find_map(|folder| folder.canonicalize().ok()) else {
        return Ok(());
    };
    match inputs
        .iter()
        .find(|input| input.canonicalize().is_ok_and(|input| input.is_dir() && real.starts_with(input)))
    {
        Some(input) => Err(WriteError::InsideInput { path: path.to_owned(), input: input.clone() }),
        None => Ok(()),
    }
}

pub fn check_is_writable(path: &Path) -> Result<(), WriteError> {
    tempfile::tempfile_in(parent(path)).map(drop).map_err(|error| WriteError::io(path, error.kind().into()))
}

/// Spark calls a folder of Parquet files `NAME.parquet`, so that name misleads nobody.
pub fn check_folder_name(path: &Path, source: &Source) -> Result<(), WriteError> {
    let is_like_input = |input: &PathBuf| input.is_dir() && input.extension() == path.extension();
    let is_for_text = matches!(guess::named_format(path), Some(Input::Json | Input::Csv))
        || guess::extension(path) == "txt";
    if (is_for_text || guess::named_packing(path).is_some()) && !source.paths.iter().any(is_like_input) {
        return Err(WriteError::NamedLikeFile { path: path.to_owned(), fitting: stem(path) });
    }
    Ok(())
}

/// What the name of a file should end in.
pub struct Ending {
    /// None if the reading will refuse the file, with better advice.
    format: Option<String>,
    /// Whether the input's own name gave the format, and so tells JSON from JSON Lines, or CSV from TSV.
    is_named: bool,
    packing: Option<Packing>,
}

impl Ending {
    /// `head` is the input's first bytes, as they stand.
    pub fn of(input: &Path, head: &[u8], source: &Source) -> Self {
        let packing = guess::packing(head);
        let bytes = Bytes::unpack(Box::new(std::io::Cursor::new(head.to_vec()))).ok();
        let is_parquet = bytes.as_ref().is_some_and(|bytes| guess::is_parquet(&bytes.head));
        let apparent = bytes.and_then(|bytes| guess::apparent_format(bytes.opening(source.encoding).ahead()));
        let named = guess::named_format(input);
        let format = match source.input {
            _ if is_parquet => Some("parquet".to_owned()),
            _ if named.is_some()
                && source.input.is_none_or(|given| Some(given) == named || !given.has_records()) =>
            {
                return Self { format: Some(guess::extension(input)), is_named: true, packing };
            }
            Some(Input::Json) => Some("jsonl".to_owned()),
            Some(Input::Csv) => Some("csv".to_owned()),
            None if input == Path::new(SAMPLE) => Some("jsonl".to_owned()),
            Some(Input::Parquet) => None,
            None if apparent.is_some() => None,
            _ => Some("txt".to_owned()),
        };
        Self { format, is_named: false, packing }
    }

    pub fn added_to(&self, stem: PathBuf) -> PathBuf {
        let packing = self.packing.map(Packing::extension);
        self.format
            .as_deref()
            .into_iter()
            .chain(packing)
            .fold(stem, |path, ending| path.with_added_extension(ending))
    }

    /// A name that ends as the input's does is as true as that.
    pub fn check(&self, path: &Path, input: &Path) -> Result<(), WriteError> {
        let promise = |path: &Path| (guess::extension(path), guess::named_packing(path));
        let (extension, packing) = promise(path);
        let Some(format) = &self.format else { return Ok(()) };
        let promised = guess::named_format(path);
        let actual = guess::format_with_extension(format);
        let format_fits = match extension.as_str() {
            "zip" | "tar" | "tgz" | "7z" | "lz4" | "br" | "xml" | "avro" | "xls" | "db" | "sqlite" => false,
            "txt" => actual != Some(Input::Parquet),
            _ if promised.is_none() => guess::foreign(path, &[]).is_none(),
            "json" | "csv" | "tsv" if self.is_named => extension == *format,
            _ => promised == actual && !(self.is_named && format == "json"),
        };
        let promises_plain = packing.is_none() && (promised.is_some() || extension == "txt");
        let packing_fits = packing == self.packing || (packing.is_none() && !promises_plain);
        if (format_fits && packing_fits) || promise(path) == promise(input) {
            return Ok(());
        }
        Err(WriteError::MisleadingName { path: path.to_owned(), fitting: self.added_to(stem(path)) })
    }
}

/// The path without the extensions for its format and its packing.
fn stem(path: &Path) -> PathBuf {
    let unpacked =
        if guess::named_packing(path).is_some() { path.with_extension("") } else { path.to_owned() };
    unpacked.with_extension("")
}
