//! What the Python is filled with. `scripts/configs` runs it against the real packages.

use crate::{Folder, assert_has};

const TOOLS: [&str; 4] = ["datasketch", "rensa", "gaoya", "Spark"];

fn code(folder: &Folder, flags: &str, tool: &str) -> String {
    let report = folder.json(&format!("banding {flags} --table configs"));
    let row = report.rows("configs").iter().find(|row| row["tool"] == tool).unwrap();
    row["config"].as_str().unwrap().to_owned()
}

#[test]
fn the_code_carries_the_choice_and_the_rule_for_sets() {
    let flags = "--data :sample --threshold 0.7 --shingle 5 --unit char --signs all";
    let choices: [&[&str]; 4] = [
        &["num_perm=128, params=(32, 4)", "THRESHOLD = 0.7\n"],
        &["num_perm=128, num_bands=32", "THRESHOLD = 0.7\n"],
        &["num_bands=32,", "band_size=4,", "THRESHOLD = 0.7\n"],
        &["THRESHOLD, BANDS, ROWS = 0.7, 32, 4\n", "PATH/TO/CORPUS"],
    ];
    for (tool, choice) in TOOLS.into_iter().zip(choices) {
        let code = code(&Folder::new(), flags, tool);
        assert_has(&code, choice);
        assert_has(&code, &[r#"SHINGLE, UNIT, SIGNS = 5, "char", "all""#]);
    }
}

#[test]
fn bands_and_rows_follow_the_released_columns_and_are_the_tools_own() {
    let flags = "banding --data :sample --bands 1 --rows 9 --table configs";
    assert!(
        Folder::new().print(&format!("{flags} --format csv")).starts_with("tool,config,note,bands,rows\n")
    );
    let report = Folder::new().json(flags);
    let bands_and_rows = |tool| {
        let row = report.rows("configs").iter().find(|row| row["tool"] == tool).unwrap();
        (row["bands"].as_u64().unwrap(), row["rows"].as_u64().unwrap())
    };
    assert_eq!(TOOLS.map(bands_and_rows), [(2, 9), (1, 9), (1, 9), (1, 9)]);
}

#[test]
fn no_blank_is_left_and_every_line_fits_the_box_of_an_80_column_screen() {
    let folder = Folder::with("lists.jsonl", "{\"text\": [1, 2]}\n");
    for flags in ["--data :sample --bands 512 --rows 2", "--data lists.jsonl"] {
        for tool in TOOLS {
            for line in code(&folder, flags, tool).lines() {
                assert!(line.len() <= 76, "{tool}: {line}");
                assert!(!line.contains("__") || line.contains("__main__"), "{tool}: {line}");
            }
        }
    }
}

#[test]
fn the_spark_job_reads_the_users_data_and_their_names_stay_text() {
    let folder = Folder::with("[é]__ROWS__.jsonl", r#"{"key": 1, "a\"b\\": "some words"}"#);
    assert_has(
        &code(&folder, r#"--data [é]__ROWS__.jsonl --field a"b\ --id-field key"#, "Spark"),
        &[
            r#""\\[\u00e9\\]__ROWS__.jsonl","#,
            r#"["a\"b\\"]"#,
            r#"field(records, "key")"#,
            r#"format="json""#,
        ],
    );
}

#[test]
fn the_spark_job_reads_csv_in_the_dialect_that_was_found() {
    let folder = Folder::with("shards/a.tsv", "id\ttext\n1\tsome words\n");
    folder.write("old.tsv.d/a.csv", "id;text\n1;some words, and more\n");
    folder.write("titled.csv", "My notes\n\nid,text\n1,some words\n2,more words\n");
    assert_has(&code(&folder, "shards", "Spark"), &[r#"sep="\u0009""#, "header=True"]);
    assert_has(&code(&folder, "old.tsv.d/a.csv", "Spark"), &[r#"sep=";""#]);
    assert_has(
        &folder.print("banding titled.csv --table configs --format csv"),
        &["no line above the header"],
    );
}
