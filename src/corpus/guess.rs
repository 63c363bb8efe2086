//! All that is guessed about a file from its name and its first bytes. The dialect of a CSV file
//! and the layout of a JSON file are not guessed: they are tried, and refused if two fit.

use std::path::Path;

use super::error::Foreign;
use super::source::Input;

/// The usual delimiters, the most usual first.
pub const DELIMITERS: [u8; 4] = *b",;\t|";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Packing {
    Gzip,
    Zstd,
    Xz,
    Bzip2,
}

impl Packing {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Gzip => "gz",
            Self::Zstd => "zst",
            Self::Xz => "xz",
            Self::Bzip2 => "bz2",
        }
    }
}

pub fn packing(head: &[u8]) -> Option<Packing> {
    match head {
        [0x1f, 0x8b, ..] => Some(Packing::Gzip),
        // The second is a skippable frame, with which parallel packers start.
        [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => Some(Packing::Zstd),
        [0xfd, b'7', b'z', b'X', b'Z', 0, ..] => Some(Packing::Xz),
        [b'B', b'Z', b'h', b'1'..=b'9', b'1', b'A', b'Y', ..] | [b'B', b'Z', b'h', _, 0x17, ..] => {
            Some(Packing::Bzip2)
        }
        _ => None,
    }
}

/// A file's name, and its last extension in lower case. A folder may have millions of files, and this is
/// several times as quick as taking the whole path apart.
fn split_extension(path: &[u8]) -> (&[u8], String) {
    let is_mark = |&byte: &u8| byte == b'.' || std::path::is_separator(byte.into());
    match path.iter().rposition(is_mark) {
        Some(dot) if path[dot] == b'.' && dot > 0 && !std::path::is_separator(path[dot - 1].into()) => {
            (&path[..dot], String::from_utf8_lossy(&path[dot + 1..]).to_ascii_lowercase())
        }
        _ => (path, String::new()),
    }
}

/// The packing that a file's name promises, if any.
pub fn named_packing(path: &Path) -> Option<Packing> {
    packing_with_extension(&split_extension(path.as_os_str().as_encoded_bytes()).1)
}

fn packing_with_extension(extension: &str) -> Option<Packing> {
    match extension {
        "gz" | "gzip" | "bgz" => Some(Packing::Gzip),
        "zst" | "zstd" => Some(Packing::Zstd),
        "xz" => Some(Packing::Xz),
        "bz2" => Some(Packing::Bzip2),
        _ => None,
    }
}

/// The extension that is left under `.gz` and its kin, in lower case.
pub fn extension(path: &Path) -> String {
    let (stem, last) = split_extension(path.as_os_str().as_encoded_bytes());
    if packing_with_extension(&last).is_some() { split_extension(stem).1 } else { last }
}

/// The format of records that a file's name promises, if any.
pub fn named_format(path: &Path) -> Option<Input> {
    format_with_extension(&extension(path))
}

pub fn format_with_extension(extension: &str) -> Option<Input> {
    match extension {
        "jsonl" | "ndjson" | "json" => Some(Input::Json),
        "csv" | "tsv" => Some(Input::Csv),
        "parquet" | "parq" | "pq" => Some(Input::Parquet),
        _ => None,
    }
}

/// Whether a file is of the kind that comes with a data set, and is no part of its data.
pub fn is_companion(path: &Path) -> bool {
    const DESCRIPTIONS: [&str; 9] = [
        "croissant.json",
        "datapackage.json",
        "dataset-metadata.json",
        "dataset_dict.json",
        "dataset_info.json",
        "dataset_infos.json",
        "manifest.json",
        "metadata.json",
        "state.json",
    ];
    // Spark and Hadoop start the names of their markers with an underscore.
    const OPENINGS: [&str; 13] = [
        "_",
        "authors",
        "changelog",
        "checksum",
        "citation",
        "copying",
        "datasheet",
        "licence",
        "license",
        "md5sum",
        "notice",
        "readme",
        "sha256sum",
    ];
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let extension = extension(path);
    if format_with_extension(&extension).is_some() {
        return DESCRIPTIONS.contains(&name.as_str());
    }
    OPENINGS.iter().any(|opening| name.starts_with(opening))
        || matches!(extension.as_str(), "crc" | "md5" | "sha256")
}

pub fn is_parquet(head: &[u8]) -> bool {
    matches!(head, [b'P', b'A', b'R', b'1', 0x15, ..])
}

pub fn foreign(path: &Path, head: &[u8]) -> Option<Foreign> {
    let starts = |marks: &[&[u8]]| marks.iter().any(|mark| head.starts_with(mark));
    let is_zip_or_office = starts(&[b"PK\x03\x04", b"\xd0\xcf\x11\xe0"]);
    Some(match extension(path).as_str() {
        "xlsx" | "xlsm" | "ods" => Foreign::Spreadsheet,
        "docx" | "odt" | "pdf" => Foreign::Paged,
        "doc" if is_zip_or_office => Foreign::Paged,
        "arrow" | "feather" | "orc" => Foreign::Table,
        _ if is_zip_or_office && (head[0] != b'P' || memchr::memmem::find(head, b"xl/work").is_some()) => {
            Foreign::Spreadsheet
        }
        _ if is_zip_or_office || starts(&[b"7z\xbc\xaf", b"Rar!\x1a", b"\x04\x22\x4d\x18"]) => {
            Foreign::Archive
        }
        _ if matches!(head.get(257..263), Some(b"ustar\0" | b"ustar ")) => Foreign::Tar,
        _ if starts(&[b"WARC/0.", b"WARC/1."]) => Foreign::Warc,
        _ if starts(&[b"%PDF-"]) => Foreign::Paged,
        _ if starts(&[b"ARROW1\0", b"Obj\x01", b"SQLite format 3\0"]) => Foreign::Table,
        _ => return None,
    })
}

/// Text has a stray NUL at most. Packed bytes have one in 256, and UTF-16 one in two.
pub fn is_binary(head: &[u8]) -> bool {
    let head = &head[..head.len().min(8000)];
    memchr::memchr_iter(0, head).count() > (head.len() / 1000).max(1)
}

pub fn is_xml(text: &str) -> bool {
    text.starts_with("<?xml") || text.starts_with("<mediawiki")
}

/// The format of records that a text opens like, whatever its file is called.
pub fn apparent_format(text: &str) -> Option<Input> {
    let text = text.trim_start();
    let first_line = text.split(['\n', '\r']).next().unwrap_or_default();
    let is_list = first_line.starts_with('[')
        && (first_line.trim_end() == "["
            || serde_json::from_str::<serde::de::IgnoredAny>(first_line).is_ok());
    if opens_with_a_name(text) || is_list {
        Some(Input::Json)
    } else {
        DELIMITERS.iter().any(|&delimiter| is_header(first_line, delimiter)).then_some(Input::Csv)
    }
}

/// `{"name":`, alone or at the start of a list.
fn opens_with_a_name(text: &str) -> bool {
    let after_name = || {
        let object = text.strip_prefix('[').unwrap_or(text).trim_start().strip_prefix('{')?;
        Some(object.trim_start().strip_prefix('"')?.split_once('"')?.1)
    };
    after_name().is_some_and(|rest| rest.trim_start().starts_with(':'))
}

/// Several single words, of which one is `id` or `text`.
fn is_header(line: &str, delimiter: u8) -> bool {
    let names: Vec<&str> = line.split(char::from(delimiter)).map(|name| name.trim_matches('"')).collect();
    names.len() > 1
        && names.iter().all(|name| !name.contains(' '))
        && names.iter().any(|name| name.eq_ignore_ascii_case("id") || name.eq_ignore_ascii_case("text"))
}
