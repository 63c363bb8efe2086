//! Which data to read, and which parser that takes.

use std::fs::File;
use std::io::{self, BufRead, Read, Seek};
use std::path::{Path, PathBuf};

use encoding_rs::Encoding;

use super::decode::{Text, for_each_line};
use super::documents::Body;
use super::error::{Fault, Halt, ReadError};
use super::sink::Sink;
use super::{delimited, folder, json};

/// The path that stands for the corpus inside the program.
pub const SAMPLE: &str = ":sample";

/// What people often hold their text in, and would otherwise be taken for lines in a wrong encoding.
pub(super) const NOT_TEXT: [&str; 9] = ["xlsx", "xls", "ods", "docx", "pdf", "parquet", "zip", "xz", "bz2"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Lines,
    Json,
    Csv,
}

impl Input {
    /// The format that a file's name says it has, if it says any.
    pub fn of(path: &Path) -> Option<Self> {
        Self::named(&inner_extension(path))
    }

    fn named(extension: &str) -> Option<Self> {
        match extension {
            "jsonl" | "ndjson" | "json" => Some(Self::Json),
            "csv" | "tsv" => Some(Self::Csv),
            "txt" => Some(Self::Lines),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub path: PathBuf,
    /// Overrules the file's extension.
    pub input: Option<Input>,
    pub field: String,
    /// If it is given, it must be there. Otherwise `id` is used where there is one.
    pub id_field: Option<String>,
    pub encoding: &'static Encoding,
    pub limit: Option<u64>,
}

impl Source {
    /// The name to show for the data.
    pub fn name(&self) -> String {
        match self.path.to_str() {
            Some("-") => "standard input".to_owned(),
            Some(SAMPLE) => "the sample corpus".to_owned(),
            _ => self.path.file_name().unwrap_or(self.path.as_os_str()).to_string_lossy().into_owned(),
        }
    }

    pub(super) fn read(&self, sink: &mut Sink) -> Result<(), ReadError> {
        if self.path.is_dir() {
            return folder::read(self, sink);
        }
        match self.read_file(sink) {
            Ok(()) | Err(Halt::Enough) => Ok(()),
            Err(Halt::Fault(fault)) if self.path == Path::new("-") => {
                Err(fault.in_file(Path::new(&self.name())))
            }
            Err(Halt::Fault(fault)) => Err(fault.in_file(&self.path)),
        }
    }

    fn read_file(&self, sink: &mut Sink) -> Result<(), Halt> {
        let (bytes, extension): (Box<dyn Read>, _) = match self.path.to_str() {
            Some("-") => (Box::new(io::stdin()), String::new()),
            Some(SAMPLE) => (Box::new(&include_bytes!("../../assets/sample.jsonl")[..]), "jsonl".to_owned()),
            _ => {
                let file = File::open(&self.path)?;
                // A duplicate handle shares the file's position, however far unpacking has got.
                let (handle, length) = (file.try_clone()?, file.metadata()?.len());
                sink.watch(move || Some((&handle).stream_position().ok()? as f64 / length.max(1) as f64));
                (unpack(file, &self.path)?, inner_extension(&self.path))
            }
        };
        self.parse(bytes, &extension, sink)
    }

    pub(super) fn parse(&self, bytes: Box<dyn Read>, extension: &str, sink: &mut Sink) -> Result<(), Halt> {
        if self.input.is_none() && NOT_TEXT.contains(&extension) {
            return Err(Fault::new(format!(
                "a .{extension} file cannot be read; save it as CSV, JSON Lines or text"
            ))
            .into());
        }
        let mut text = Text::new(bytes, self.encoding, sink.unclaimed());
        let head = text.fill_buf()?;
        if 4 * memchr::memchr_iter(0, head).count() > head.len().max(16) {
            let fault = Fault::at(1, "this is full of NUL bytes; if it is UTF-16, give --encoding utf-16le");
            return Err(fault.mended_by("encoding", ["utf-16le", "utf-16be"]).into());
        }
        match self.input.or(Input::named(extension)) {
            Some(Input::Json) => json::read(self, text, extension == "json", sink),
            Some(Input::Csv) => delimited::read(self, text, sink),
            // Comparing records as plain lines would give a wrong result that looks right.
            _ if self.input.is_none() && json::starts_with_record(head) => {
                let cause = "this looks like JSON; give --input jsonl, or --input lines to compare the lines as they are";
                Err(Fault::at(1, cause).mended_by("input", ["jsonl", "lines"]).into())
            }
            _ => for_each_line(&mut text, |number, line| sink.push(number, None, Body::Text(line))),
        }
    }
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The extension that is left under `.gz` or `.zst`, in lower case.
pub(super) fn inner_extension(path: &Path) -> String {
    match extension(path) {
        packed if packed == "gz" || packed == "zst" => extension(&path.with_extension("")),
        plain => plain,
    }
}

pub(super) fn unpack(file: File, path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(match extension(path).as_str() {
        "gz" => Box::new(flate2::read::MultiGzDecoder::new(file)),
        "zst" => Box::new(zstd::Decoder::new(file)?),
        _ => Box::new(file),
    })
}

/// The place of a field among `names`. The exact name wins over one in another case or with spaces
/// round it.
pub(super) fn find_field<'a>(names: &(impl Iterator<Item = &'a str> + Clone), wanted: &str) -> Option<usize> {
    let folded = |name: &'a str| name.trim().chars().flat_map(char::to_lowercase);
    let loosely =
        || names.clone().position(|name| folded(name).eq(wanted.trim().chars().flat_map(char::to_lowercase)));
    names.clone().position(|name| name == wanted).or_else(loosely)
}

/// The places of the text and the id among a record's fields.
pub(super) fn find_fields<'a>(
    source: &Source,
    line: u64,
    names: &(impl Iterator<Item = &'a str> + Clone),
) -> Result<(usize, Option<usize>), Fault> {
    let required = |name: &str, flag| {
        find_field(names, name).ok_or_else(|| Fault::missing_field(line, name, flag, names.clone()))
    };
    let text = required(&source.field, "field")?;
    match &source.id_field {
        Some(name) => Ok((text, Some(required(name, "id-field")?))),
        None => Ok((text, find_field(names, "id"))),
    }
}
