//! Records as tools write them: their layouts, fields and dialects.

use serde_json::json;

use crate::{Folder, assert_has, words};

const SAME: &str = "rain is due over the northern hills by noon";
const OTHER: &str = "the library shuts early on the last day of term";

#[test]
fn json_in_every_usual_layout_gives_the_same_pair() {
    let records = [
        json!({"id": "a", "text": SAME}),
        json!({"id": "b", "text": OTHER}),
        json!({"id": "c", "text": SAME}),
    ];
    let pretty = records.iter().map(|record| format!("{record:#}\n")).collect::<Vec<_>>().concat();
    let layouts = [
        pretty,
        records.each_ref().map(ToString::to_string).concat(),
        format!("{:#}", json!({"version": 2, "tags": [{"name": "news"}], "rows": records})),
        json!({"hits": {"total": 3, "hits": records}}).to_string(),
        json!({"id": ["a", "b", "c"], "text": [SAME, OTHER, SAME]}).to_string(),
        json!({"id": {"0": "a", "1": "b", "2": "c"}, "text": {"1": OTHER, "0": SAME, "2": SAME}}).to_string(),
        json!({"0": records[0], "1": records[1], "2": records[2]}).to_string(),
        json!({"columns": ["id", "text"], "index": [0, 1, 2], "data": [["a", SAME], ["b", OTHER], ["c", SAME]]}).to_string(),
        json!({"schema": {"fields": [{"name": "text"}]}, "data": records}).to_string(),
    ];
    for layout in layouts {
        let folder = Folder::with("d.json", &layout);
        let (pairs, summary) = folder.duplicates("d.json");
        assert_eq!(pairs, "a,c,1.0", "{layout}");
        assert_has(&summary, &["3 documents", "none skipped"]);
        folder.refuses("duplicates d.json --field body", 1, &["no field “body”", "“id”, “text”"]);
    }
    let splits = json!({"train": records, "test": records}).to_string();
    Folder::with("d.json", splits).refuses("duplicates d.json", 1, &["several lists", ".train"]);
}

#[test]
fn what_python_writes_is_read() {
    let lines = format!(
        r#"{{"text": "{SAME} NaN", "scores": [NaN, -Infinity, Infinity]}}
           {{"text": NaN}}
           {{"title": "it has no text"}}
           {{"text": "{SAME} NaN\ud83d"}}"#
    );
    let (pairs, summary) = Folder::with("d.jsonl", lines).duplicates("d.jsonl --signs none");
    assert_eq!(pairs, "1,4,1.0");
    assert_has(&summary, &["4 documents", "skipped 2 without words"]);
}

#[test]
fn fields_are_found_along_paths_and_joined() {
    let record = |key: &str, first: &str, second: &str| {
        json!({
            "meta": {"key": key, "body": first},
            "a.b": first,
            "a": {"b": key},
            "second": second,
            "turns": [{"who": key, "say": first}, {"who": key, "say": second}],
            "messages": [{"role": key, "content": first}, {"role": key, "content": [{"type": "text", "text": second}]}],
        })
    };
    let records =
        json!([record("p", SAME, OTHER), record("q", SAME, "nothing of the kind"), record("r", SAME, OTHER)]);
    let folder = Folder::with("d.json", records.to_string());
    let pairs = |fields: &str| folder.duplicates(&format!("d.json --id-field meta.key {fields}")).0;
    for first_alone in ["--field meta.body", "--field a.b"] {
        assert_eq!(pairs(first_alone), "p,q,1.0 p,r,1.0 q,r,1.0");
    }
    for both in ["--field second --field meta.body", "--field turns[].say", "--field messages"] {
        assert_eq!(pairs(both), "p,r,1.0");
    }
    let before_and_after = folder.print("--field second duplicates d.json --field meta.body --format csv");
    assert_eq!(before_and_after, "a,b,jaccard\n1,3,1.0\n");
    folder.refuses("duplicates d.json --field meta", 1, &["“meta.key”, “meta.body”"]);
    folder.refuses(
        "duplicates d.json --field second --field thrid",
        1,
        &["“thrid”", "“turns[].say”, “messages”"],
    );
}

#[test]
fn broken_records_are_passed_over_when_asked_and_keep_their_numbers() {
    let good = format!("{{\"text\": \"{SAME}\"}}\n");
    let cases = [
        (
            "d.jsonl",
            [good.as_bytes(), b"{\"text\": \"cut\n{\"text\": \"caf\xe9\"}\n", good.as_bytes()].concat(),
        ),
        ("d.csv", format!("text,n\n{SAME},1\n\"open,2\nx,3,4\n{SAME},5\n").into()),
        ("d.txt", [SAME.as_bytes(), b"\n\xff\n\xfe\n", SAME.as_bytes()].concat()),
    ];
    for (name, content) in cases {
        let folder = Folder::with(name, content);
        folder.refuses(&format!("duplicates {name}"), 1, &["line ", "--skip-bad"]);
        let (pairs, summary) = folder.duplicates(&format!("--skip-bad {name}"));
        assert_eq!(pairs, "1,4,1.0", "{name}");
        assert_has(&summary, &["2 documents", "skipped 2 broken", &format!("{name} line 3")]);
    }
}

#[test]
fn a_table_without_a_header_has_numbered_columns() {
    let folder =
        Folder::with("d.csv", format!("\"2\",\"{SAME}\"\n\"2\",\"a &amp; b; c; d\"\n\"1\",\"{SAME}\"\n"));
    folder.refuses("duplicates d.csv --field 2", 1, &["ambiguous", "--header no", "--header yes"]);
    folder.refuses("duplicates d.csv", 1, &["line 1", "“2”, “rain is due", "--header no", "--field 2"]);
    let (pairs, summary) = folder.duplicates("d.csv --header no --field 2");
    assert_eq!(pairs, "1,3,1.0");
    assert_has(&summary, &["3 documents", "delimiter “,”, quoting and no header"]);

    let folder = Folder::with("d.csv", "a;b,c\nd;b,e\n");
    folder.refuses("duplicates d.csv --header no --field 2", 1, &["--delimiter"]);
    assert_eq!(folder.duplicates("d.csv --header no --field 2 --delimiter ;").0, "");
}

#[test]
fn where_a_quote_stands_never_changes_how_a_table_is_read() {
    for before in [0, 3, 5000] {
        let rows = |count: usize| {
            (0..count).map(|row| format!("x\t{}\n", words(9 * row..9 * row + 9))).collect::<Vec<_>>().concat()
        };
        let table = |odd: &str| format!("kind\ttext\n{}{odd}{}", rows(before), rows(5000 - before));
        let unclosed = Folder::with("d.tsv", table("x\t\"Stop, she said\nx\tgo on\nx\tthe \"end\" of it\n"));
        assert_has(&unclosed.duplicates("d.tsv").1, &["5,003 documents", "no quoting"]);
        let joined = Folder::with("d.tsv", table("x\t\"Stop,\nshe said\"\n"));
        assert_has(&joined.duplicates("d.tsv").1, &["5,001 documents"]);

        let either = Folder::with("d.tsv", table("x\t\"Stop, she said\nx\tgo on\nx\ta board of 12\"\n"));
        either.refuses("duplicates d.tsv", 1, &[&format!("line {}", before + 2), "--quoting no"]);
        assert_has(&either.duplicates("d.tsv --quoting no").1, &["5,003 documents"]);
        assert_has(&either.duplicates("d.tsv --quoting yes").1, &["5,001 documents"]);
    }
}
