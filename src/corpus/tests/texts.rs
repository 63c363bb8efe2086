//! Bodies are read again as they were read first.

use rayon::prelude::*;
use serde_json::json;

use super::common::{Folder, batches, gzip, utf_16};
use crate::corpus::{Cause, Source, TextBuffer, Texts};

fn skipping(paths: impl IntoIterator<Item = std::path::PathBuf>) -> Source {
    Source { skip_bad: true, ..Source::new(paths) }
}

/// Appends a source, and gives its bodies.
fn append(texts: &mut Texts, source: Source) -> Vec<String> {
    let mut bodies = Vec::new();
    for batch in batches(source, u64::MAX).unwrap().0 {
        texts.append(&batch).unwrap();
        bodies.extend((0..batch.len()).map(|index| format!("{:?}", batch.body(index))));
    }
    bodies
}

fn assert_holds(texts: &Texts, bodies: &[String]) {
    assert_eq!(texts.len(), bodies.len());
    let check = |buffer: &mut TextBuffer, document: usize| {
        assert_eq!(format!("{:?}", texts.get(document, buffer).unwrap()), bodies[document]);
    };
    (0..bodies.len()).into_par_iter().for_each_init(TextBuffer::default, check);
    (0..bodies.len())
        .into_par_iter()
        .map(|step| step * 7919 % bodies.len())
        .for_each_init(TextBuffer::default, check);
    texts.check_unchanged().unwrap();
}

#[test]
fn a_body_that_stands_whole_in_a_plain_file_is_not_copied() {
    let long = "word ".repeat(200);
    let files = [
        ("a.txt", format!("{long}é\r\n\n{long}\r").into_bytes()),
        ("b.txt", [b"\xff bad \xe2\x82\n", long.as_bytes(), b"\n\xf0\x9f\x98\n"].concat()),
        (
            "c.jsonl",
            format!(
                "{}\n{{\"x\": NaN, \"text\": \"{long}\\ud83d\\ude00 \\ud83d\"}}\n",
                json!({"text": format!("\"{long}\n\\")})
            )
            .into_bytes(),
        ),
        ("d.jsonl", [b"{\"text\": \"\xff\"}\n{\"text\": \"", long.as_bytes(), b"\"}\n"].concat()),
        (
            "e.csv",
            format!("\"a\"\"\",text\r\n\"1\"\",\",\"{long}\"\"\n\"\r\n2,{long}\r\n,\"{long}\"\n")
                .into_bytes(),
        ),
    ];
    let folder = Folder::new();
    for (name, content) in files {
        for mark in ["", "\u{feff}"] {
            let path = folder.file(name, [mark.as_bytes(), &content.repeat(300)].concat());
            let mut texts = Texts::new(0);
            let bodies = append(&mut texts, skipping([path]));
            assert_holds(&texts, &bodies);
            assert!(texts.bytes() < 30 * bodies.len() as u64, "{name}: {}", texts.bytes());
        }
    }
}

#[test]
fn any_other_is_copied_and_readers_can_follow_one_another() {
    let records: Vec<_> =
        (0..9000).map(|n| json!({"text": format!("текст {n}\t").repeat(9), "b": [n, "x"]})).collect();
    let lines = records.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n");
    let folder = Folder::new();
    let plain = folder.file("a.jsonl", &lines);
    let fields = |names: &[&str]| Source {
        fields: names.iter().map(ToString::to_string).collect(),
        ..Source::new([&plain])
    };
    let sources = [
        skipping([
            folder.file("a.jsonl.gz", gzip(&lines)),
            plain.clone(),
            folder.file("b.jsonl", utf_16(&lines)),
        ]),
        fields(&["text", "b"]),
        fields(&["b"]),
        skipping([folder.file("a.json", json!({"rows": records}).to_string())]),
        skipping([folder.file("a.csv", "text,b\n\"spaces after\"  ,1\n\"a\"\"\" ,2\n")]),
    ];
    for memory in [0, 100_000, 1 << 30] {
        let mut texts = Texts::new(memory);
        let bodies: Vec<String> =
            sources.iter().flat_map(|source| append(&mut texts, source.clone())).collect();
        assert_holds(&texts, &bodies);
        assert!(texts.bytes() <= memory + (600 << 10));
    }
}

#[test]
fn more_files_than_may_be_open_are_read_again() {
    let folder = Folder::new();
    for number in 0..3000 {
        folder.file(&format!("{number}.txt"), format!("\u{feff}document\n{number}"));
    }
    let mut texts = Texts::new(0);
    let bodies = append(&mut texts, Source::new([folder.path("")]));
    assert_holds(&texts, &bodies);
}

#[test]
fn a_change_is_noticed() {
    let folder = Folder::new();
    let path = folder.file("a.txt", "one\ntwo\n");
    let mut texts = Texts::new(0);
    append(&mut texts, Source::new([&path]));
    let mut buffer = TextBuffer::default();
    texts.get(0, &mut buffer).unwrap();
    folder.file("a.txt", "one\n");
    for error in [texts.get(1, &mut buffer).unwrap_err(), texts.check_unchanged().unwrap_err()] {
        assert!(matches!(error.fault.cause, Cause::Changed));
        assert_eq!(error.path, path);
    }
}

#[test]
fn a_change_is_noticed_in_a_file_that_was_not_read_again() {
    let folder = Folder::new();
    let mut texts = Texts::new(0);
    append(&mut texts, Source::new([folder.file("a.txt", "one\ntwo\n")]));
    folder.file("a.txt", "one\n");
    assert!(matches!(texts.check_unchanged().unwrap_err().fault.cause, Cause::Changed));
}
