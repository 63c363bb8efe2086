//! Records that other libraries write are read back the same, or refused.

use csv::{QuoteStyle, Terminator, WriterBuilder};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::json;

use crate::corpus::{Next, ReadError, Reader, Source};

type Records = Vec<(String, String)>;

/// Each record's id and text.
fn read(name: &str, content: &[u8], adjust: impl FnOnce(&mut Source)) -> Result<Records, ReadError> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, content).unwrap();
    let mut source = Source::new([path]);
    adjust(&mut source);
    let mut reader = Reader::open_within(source, |id| id.into(), u64::MAX);
    let mut texts = Vec::new();
    loop {
        match reader.next()? {
            Next::Documents(batch) => {
                texts.extend((0..batch.len()).map(|at| batch.body(at).as_str().to_owned()));
            }
            Next::Finished(finished) => {
                return Ok(finished.ids.iter().map(String::from).zip(texts).collect());
            }
        }
    }
}

/// Texts full of what means something to a parser. One may be long enough to cross the window's end.
fn records() -> impl Strategy<Value = Records> {
    let piece = r#"[,;|\t"\n\r' \\{}\[\]:]|\r\n|""|text|id|NaN|[a-z]{1,5}|\PC"#;
    let text = prop::collection::vec(piece, 0..10).prop_map(|pieces| pieces.concat());
    (prop::collection::vec(text, 1..8), prop_oneof![3 => 1..2usize, 1 => 130_900..131_100usize]).prop_map(
        |(mut texts, length)| {
            texts[0].insert_str(0, &"x".repeat(length));
            texts.into_iter().enumerate().map(|(number, text)| (format!("r{number}"), text)).collect()
        },
    )
}

fn runner() -> TestRunner {
    TestRunner::new(Config {
        cases: 1500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })
}

#[test]
fn csv_in_any_dialect() {
    let dialects = (
        prop::sample::select(b",;\t|".to_vec()),
        prop::sample::select(vec![QuoteStyle::Necessary, QuoteStyle::Always, QuoteStyle::NonNumeric]),
        prop::sample::select(vec![Terminator::CRLF, Terminator::Any(b'\n'), Terminator::Any(b'\r')]),
        any::<[bool; 2]>(),
    );
    let refused = std::cell::Cell::new(0);
    let outcome =
        runner().run(&(records(), dialects), |(records, (delimiter, style, end, [has_header, id_first]))| {
            let mut writer = WriterBuilder::new()
                .delimiter(delimiter)
                .quote_style(style)
                .terminator(end)
                .from_writer(Vec::new());
            let header = has_header.then(|| ("id".to_owned(), "text".to_owned()));
            for (id, text) in header.iter().chain(&records) {
                writer.write_record(if id_first { [id, text] } else { [text, id] }).unwrap();
            }
            let number_the_columns = |source: &mut Source| {
                let [id, text] = if id_first { ["1", "2"] } else { ["2", "1"] };
                if !has_header {
                    source.header = Some(false);
                    source.fields = vec![text.to_owned()];
                    source.id_field = Some(id.to_owned());
                }
            };
            match read("d.csv", &writer.into_inner().unwrap(), number_the_columns) {
                Ok(read) => prop_assert_eq!(read, records),
                Err(_) => refused.set(refused.get() + 1),
            }
            Ok(())
        });
    outcome.unwrap();
    assert!(refused.get() < 150, "{} were refused", refused.get());
}

#[test]
fn json_in_any_layout() {
    let outcome = runner().run(&(records(), 0..6, any::<bool>()), |(records, layout, is_pretty)| {
        let objects: Vec<_> = records.iter().map(|(id, text)| json!({"id": id, "text": text})).collect();
        let (ids, texts): (Vec<_>, Vec<_>) = records.iter().cloned().unzip();
        let values = match layout {
            0 | 1 => objects,
            2 => vec![json!(objects)],
            3 => vec![json!({"count": objects.len(), "data": objects})],
            4 => vec![json!({"id": ids, "text": texts})],
            _ => vec![json!({"columns": ["id", "text"], "data": records})],
        };
        let written: Vec<String> = values
            .iter()
            .map(|value| if is_pretty { format!("{value:#}") } else { value.to_string() })
            .collect();
        let name = if layout == 0 { "d.jsonl" } else { "d.json" };
        prop_assert_eq!(read(name, written.join("\n").as_bytes(), |_| {}).unwrap(), records);
        Ok(())
    });
    outcome.unwrap();
}
