//! An output is whole or absent, and loses no file.

use std::fs;
use std::path::Path;
use std::sync::Mutex;

use super::common::{Folder, batches, clean, gzip};
use crate::corpus::{Cause, Output, Source, WriteError};

/// Each file beneath a folder, as `NAME=CONTENT`.
fn listing(folder: &Path) -> Vec<String> {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().map(Result::unwrap);
    let describe = |path: &Path| {
        let name = path.strip_prefix(folder).unwrap().to_string_lossy().replace('\\', "/");
        format!("{name}={}", String::from_utf8_lossy(&fs::read(path).unwrap()))
    };
    entries.filter(|entry| entry.file_type().is_file()).map(|entry| describe(entry.path())).collect()
}

#[test]
fn a_folder_of_documents_keeps_what_was_not_read() {
    let folder = Folder::new();
    for (name, content) in [
        ("a.txt", "a"),
        ("b/c.txt", "drop"),
        ("b/d.bin", "\0\0\0"),
        ("e", ""),
        (".notes", "drop"),
        (".git/f", "f"),
    ] {
        folder.file(&format!("in/{name}"), content);
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink("b/c.txt", folder.path("in/link.txt")).unwrap();
    let written = clean(&Source::new([folder.path("in")]), &folder.path("out")).unwrap();
    assert_eq!(listing(&folder.path("out")), [".notes=drop", "a.txt=a", "b/d.bin=\0\0\0", "e="]);
    assert_eq!((written.kept, written.dropped, written.files, written.bytes), (2, 1, 4, 8));
}

#[test]
fn a_data_set_keeps_its_companions_and_its_emptied_shards() {
    let folder = Folder::new();
    let dropped = r#"{"id": 1, "text": "drop"}"#;
    for (name, content) in [
        ("README.md", "drop"),
        ("a.csv", "text\na\ndrop\n"),
        (".a.csv.crc", "1"),
        ("b.jsonl", dropped),
        ("c.json", dropped),
    ] {
        folder.file(&format!("in/{name}"), content);
    }
    clean(&Source::new([folder.path("in")]), &folder.path("out")).unwrap();
    assert_eq!(listing(&folder.path("out")), ["README.md=drop", "a.csv=text\na\n", "b.jsonl="]);
}

#[test]
fn inputs_of_one_name_stay_apart() {
    let folder = Folder::new();
    let [a, b, c] =
        ["x/1/a.txt", "x/2/a.txt", "y/c.txt"].map(|name| folder.file(name, format!("drop\n{name}")));
    clean(&Source::new([&a, &b, &a]), &folder.path("one")).unwrap();
    assert_eq!(listing(&folder.path("one")), ["1/a.txt=x/1/a.txt", "2/a.txt=x/2/a.txt"]);
    clean(&Source::new([&c, &a]), &folder.path("two")).unwrap();
    assert_eq!(listing(&folder.path("two")), ["a.txt=x/1/a.txt", "c.txt=y/c.txt"]);
    let source = Source { input: Some(crate::corpus::Input::Lines), ..Source::new([folder.path("x"), c]) };
    clean(&source, &folder.path("three")).unwrap();
    assert_eq!(
        listing(&folder.path("three")),
        ["c.txt=y/c.txt", "x/1/a.txt=x/1/a.txt", "x/2/a.txt=x/2/a.txt"]
    );
}

#[test]
fn a_place_that_is_taken_or_unsafe_is_refused() {
    let folder = Folder::new();
    folder.file("in/a.txt", "a");
    let refusal =
        |name: &str| Output::prepare(&Source::new([folder.path("in")]), &folder.path(name)).unwrap_err();
    assert!(matches!(refusal("in"), WriteError::Exists { .. }));
    assert!(matches!(refusal("in/out"), WriteError::InsideInput { .. }));
    assert!(matches!(refusal("in/new/out"), WriteError::InsideInput { .. }));
    assert!(matches!(refusal("new/out"), WriteError::NoFolder { .. }));
    assert!(
        matches!(refusal("out.jsonl"), WriteError::NamedLikeFile { fitting, .. } if fitting == folder.path("out"))
    );
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("gone", folder.path("dangling")).unwrap();
        std::os::unix::fs::symlink("in", folder.path("link")).unwrap();
        assert!(matches!(refusal("dangling"), WriteError::Exists { .. }));
        assert!(matches!(refusal("dangling/"), WriteError::Exists { .. }));
        assert!(matches!(refusal("link/out"), WriteError::InsideInput { .. }));
    }
}

#[test]
fn a_misleading_name_is_refused_with_one_that_is_taken() {
    let folder = Folder::new();
    for (input, output, expected) in [
        ("a.jsonl", "b.csv", Some("b.jsonl")),
        ("a.jsonl", "b.jsonl.gz", Some("b.jsonl")),
        ("a.jsonl", "b.parquet", Some("b.jsonl")),
        ("a.jsonl", "b.json", Some("b.jsonl")),
        ("a.json", "b.jsonl", Some("b.json")),
        ("a.csv", "b.tsv", Some("b.csv")),
        ("a.csv", "b.xlsx", Some("b.csv")),
        ("a.txt", "b.jsonl", Some("b.txt")),
        ("a.jsonl.gz", "b.jsonl", Some("b.jsonl.gz")),
        ("a.jsonl.gz", "b.jsonl.zst", Some("b.jsonl.gz")),
        ("a.jsonl.gz", "b", None),
        ("a.jsonl", "b.ndjson", None),
        ("a.jsonl", "a.jsonl.clean", None),
        ("a.log", "b.txt", None),
    ] {
        let content = if input.contains(".gz") { gzip("a") } else { b"a".to_vec() };
        let source = Source::new([folder.file(input, content)]);
        match (Output::prepare(&source, &folder.path(output)), expected) {
            (Ok(_), None) => {}
            (Err(WriteError::MisleadingName { fitting, .. }), Some(expected)) => {
                assert_eq!(fitting, folder.path(expected));
                Output::prepare(&source, &fitting).unwrap();
            }
            (other, _) => panic!("{input} to {output}: {other:?}"),
        }
    }
}

/// Writes a file and a folder, and lets `meanwhile` act halfway. Nothing may be left but what it made.
fn interrupted(meanwhile: impl Fn(&Folder) -> bool + Sync) -> [WriteError; 2] {
    ["in/a.txt", "in"].map(|input| {
        let folder = Folder::new();
        folder.file("in/a.txt", "word\n".repeat(200_000));
        let source = Source { input: Some(crate::corpus::Input::Lines), ..Source::new([folder.path(input)]) };
        let output = Output::prepare(&source, &folder.path("out")).unwrap();
        let ids = batches(output.source(), u64::MAX).unwrap().1.ids;
        let has_acted = Mutex::new(false);
        let go_on = |share: f64| {
            if share < 0.3 || std::mem::replace(&mut *has_acted.lock().unwrap(), true) {
                return true;
            }
            assert!(share < 1.0 && !folder.path("out").exists());
            meanwhile(&folder)
        };
        let error = output.write(&ids, &|document| document % 2 == 1, &go_on).unwrap_err();
        let theirs = fs::read(folder.path("out")).is_ok_and(|content| content == b"theirs");
        assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1 + usize::from(theirs));
        error
    })
}

#[test]
fn nothing_is_left_after_a_cancel() {
    assert!(matches!(interrupted(|_| false), [WriteError::Cancelled, WriteError::Cancelled]));
}

#[test]
fn an_input_that_changes_is_noticed() {
    for content in ["short\n".to_owned(), "word\n".repeat(200_001)] {
        for error in interrupted(|folder| folder.file("in/a.txt", &content).exists()) {
            assert!(
                matches!(&error, WriteError::Input(read) if matches!(read.fault.cause, Cause::Changed)),
                "{error}"
            );
        }
    }
}

#[test]
fn what_appears_meanwhile_is_not_overwritten() {
    let errors = interrupted(|folder| folder.file("out", "theirs").exists());
    assert!(matches!(errors, [WriteError::Exists { .. }, WriteError::Exists { .. }]));
}

#[cfg(unix)]
#[test]
fn a_pipe_is_read_twice() {
    use std::io::Write;
    use std::os::fd::AsRawFd;

    let (reader, mut writer) = std::io::pipe().unwrap();
    writer.write_all(&gzip("a\ndrop\n")).unwrap();
    drop(writer);
    let folder = Folder::new();
    let source = Source::new([format!("/dev/fd/{}", reader.as_raw_fd())]);
    clean(&source, &folder.path("out.txt.gz")).unwrap();
    assert_eq!(super::common::bodies(Source::new([folder.path("out.txt.gz")])), ["a"]);
}

#[cfg(unix)]
#[test]
fn a_private_input_gives_a_private_output() {
    use std::os::unix::fs::PermissionsExt;

    let folder = Folder::new();
    let input = folder.file("a.txt", "a\n");
    fs::set_permissions(&input, fs::Permissions::from_mode(0o400)).unwrap();
    clean(&Source::new([input]), &folder.path("b.txt")).unwrap();
    assert_eq!(folder.path("b.txt").metadata().unwrap().permissions().mode() & 0o777, 0o600);
}
