//! The real binary, through pipes and on a pseudo-terminal.

mod banding;
mod bloom;
mod cleaning;
mod clusters;
mod data_sets;
mod estimates;
#[cfg(unix)]
mod failures;
mod files;
mod filters;
mod languages;
mod lessons;
mod panes;
mod parquet;
mod pictures;
#[cfg(unix)]
mod pixels;
#[cfg(unix)]
mod pty;
mod records;
mod reports;
mod snippets;
mod teaching;
#[cfg(unix)]
mod terminal;
mod unchecked;
mod versus;
#[cfg(unix)]
mod writing;

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_sketchscope");

struct Output {
    status: Option<i32>,
    out: String,
    err: String,
}

/// An empty folder to run the program in.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn with(name: &str, content: impl AsRef<[u8]>) -> Self {
        let folder = Self::new();
        folder.write(name, content);
        folder
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, content).unwrap();
    }

    /// The words of `line` are the arguments.
    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(line.split_whitespace()).current_dir(self.0.path());
        command.env("LC_ALL", "C");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn pipe(&self, line: &str, input: impl AsRef<[u8]>) -> Output {
        let mut child = self.command(line).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
        let output = child.wait_with_output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Output { status: output.status.code(), out, err }
    }

    fn print(&self, line: &str) -> String {
        let Output { status, out, err } = self.pipe(line, "");
        assert_eq!(status, Some(0), "{line}: {err}");
        out
    }

    /// The rows that `duplicates` prints, with spaces between them, and its summary.
    #[track_caller]
    fn duplicates(&self, arguments: &str) -> (String, String) {
        let Output { status, out, err } = self.pipe(&format!("duplicates {arguments} --format csv"), "");
        assert_eq!(status, Some(0), "{arguments}: {err}");
        (out.lines().skip(1).collect::<Vec<_>>().join(" "), err)
    }

    fn json(&self, line: &str) -> Report {
        Report(serde_json::from_str(&self.print(&format!("{line} --format json"))).unwrap())
    }

    /// Asserts the exit status, and that the message has each of `parts`.
    #[track_caller]
    fn refuses(&self, line: &str, expected: i32, parts: &[&str]) {
        let Output { status, out, err } = self.pipe(line, "");
        assert_eq!((status, out.as_str()), (Some(expected), ""), "{line}: {err}");
        assert_has(&err, parts);
    }
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}

fn json(line: &str) -> Report {
    Folder::new().json(line)
}

struct Report(Value);

impl Report {
    fn rows(&self, table: &str) -> &[Value] {
        self.0["tables"][table].as_array().unwrap()
    }

    /// A number in the first row.
    fn number(&self, table: &str, column: &str) -> f64 {
        self.rows(table)[0][column].as_f64().unwrap()
    }

    fn findings(&self) -> String {
        self.0["findings"]
            .as_array()
            .unwrap()
            .iter()
            .map(|finding| finding.as_str().unwrap())
            .collect::<Vec<_>>()
            .join("\n")
    }
}

/// A document of the distinct words `w{from}` to `w{to − 1}`.
fn words(range: std::ops::Range<usize>) -> String {
    range.map(|number| format!("w{number}")).collect::<Vec<_>>().join(" ")
}
