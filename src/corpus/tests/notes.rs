//! One more field comes with each document.

use super::common::{Folder, documents};
use crate::corpus::{Cause, Note, Purpose, Setting, Source};

fn with_note(path: &std::path::Path, field: &str) -> Source {
    Source { note: Some(Note { field: field.to_owned(), purpose: Purpose::Label }), ..Source::new([path]) }
}

#[test]
fn a_note_is_none_where_it_is_absent_null_or_blank() {
    let folder = Folder::new();
    let json = r#"{"text": "a"} {"text": "b", "m": {"n": 1.50}} {"text": "c", "m": {"n": null}}
        {"text": "d", "m": {"n": "\u00e9"}} {"text": "e", "m": {"n": " "}}"#;
    for path in [folder.file("a.jsonl", json), folder.file("a.csv", "text,m.n\na\nb,1.50\nc,\nd,é\ne, \n")] {
        let mut all = documents(Source::new([&path])).unwrap();
        all.append(&documents(with_note(&path, "m.n")).unwrap());
        let notes: Vec<_> = (0..10).map(|index| all.note(index)).collect();
        assert_eq!(notes, [[None; 5], [None, Some("1.50"), None, Some("é"), None]].concat());
    }
}

#[test]
fn a_note_that_no_record_has_is_a_fault() {
    let folder = Folder::new();
    for (name, content) in [("a.jsonl", r#"{"text": "a"}"#), ("a.csv", "id,text\n1,a\n"), ("a.txt", "a\n")] {
        let cause = documents(with_note(&folder.file(name, content), "n")).unwrap_err().fault.cause;
        let (Cause::NoField { setting, .. } | Cause::Unused(setting)) = cause else { panic!("{cause}") };
        assert_eq!(setting, Setting::Note(Purpose::Label));
    }
}
