//! `duplicates` from a corpus to the cleaned one, alone and against another.

use crate::{Folder, assert_has, words};

fn read(folder: &Folder, name: &str) -> String {
    std::fs::read_to_string(folder.0.path().join(name)).unwrap()
}

fn names(folder: &Folder) -> Vec<String> {
    let entries = std::fs::read_dir(folder.0.path()).unwrap();
    let mut names: Vec<String> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// `a`, `b` and `c` match each other, and `d` matches none.
fn records() -> [String; 4] {
    [
        ("a", 0..40, "9", "2026-01-02"),
        ("b", 0..42, "10", "2025-06-30"),
        ("c", 0..41, "null", "2026-11-01"),
        ("d", 50..90, "1", ""),
    ]
    .map(|(id, range, stars, day)| {
        format!(
            "{{\"id\":\"{id}\",  \"stars\": {stars}, \"day\": \"{day}\", \"text\": \"{}\"}}\r\n",
            words(range)
        )
    })
}

#[test]
fn the_output_has_the_preferred_copies_byte_for_byte() {
    let records = records();
    let folder = Folder::with("in.jsonl", records.concat());
    let choices = [
        ("first", 0),
        ("last", 2),
        ("longest", 1),
        ("max:stars", 1),
        ("MIN:stars", 0),
        ("max:day", 2),
        ("min:day", 1),
    ];
    for (number, (prefer, kept)) in choices.into_iter().enumerate() {
        let (rows, summary) =
            folder.duplicates(&format!("in.jsonl --prefer {prefer} --output {number}.jsonl"));
        assert_eq!(
            read(&folder, &format!("{number}.jsonl")),
            records[kept].clone() + &records[3],
            "{prefer}"
        );
        assert_eq!(rows.matches(&format!(",{},", ["a", "b", "c"][kept])).count(), 2, "{rows}");
        assert_has(&summary, &["2 documents to drop", "candidates checked", "Kept 2 and dropped 2"]);
        assert_eq!(summary.contains("compared as text"), prefer.ends_with("day"));
        assert_eq!(folder.duplicates(&format!("{number}.jsonl")).0, "");
    }
    assert_eq!(folder.duplicates("in.jsonl --table clusters").0, "a,3,0.95");
    assert_eq!(read(&folder, "in.jsonl"), records.concat());
}

#[test]
fn standard_input_is_cleaned_too() {
    let folder = Folder::new();
    let line = words(0..30) + "\n";
    let output =
        folder.pipe("duplicates - --output out.txt --budget 1KiB", format!("{line}other words\n{line}"));
    assert_eq!(output.status, Some(0), "{}", output.err);
    assert_eq!(read(&folder, "out.txt"), format!("{line}other words\n"));
}

#[test]
fn what_cannot_be_done_is_refused_and_leaves_nothing() {
    let folder = Folder::with("in.jsonl", records().concat());
    folder.write("mixed.jsonl", records().concat().replace("null", "\"many\""));
    for (arguments, status, part) in [
        ("in.jsonl --output in.jsonl", 1, "in.jsonl"),
        ("in.jsonl --output out.jsonl --table pairs", 2, "--table drop"),
        ("in.jsonl --prefer longest", 2, "--table drop"),
        ("in.jsonl --output out.jsonl --prefer best", 2, "max:FIELD"),
        ("in.jsonl --output out.jsonl --prefer max:score", 1, "score"),
        ("mixed.jsonl --output out.jsonl --prefer max:stars", 2, "both numbers (9) and text (many)"),
        ("in.jsonl --measure containment", 2, "--against"),
        ("in.jsonl --against . --output out.jsonl", 2, "match itself"),
        ("in.jsonl --against /dev/null --output out.jsonl", 1, "no document"),
        ("- --against -", 2, "match itself"),
        ("in.jsonl --against absent.jsonl --output out.jsonl", 1, "absent.jsonl"),
    ] {
        folder.refuses(&format!("duplicates {arguments}"), status, &[part]);
        assert_eq!(names(&folder), ["in.jsonl", "mixed.jsonl"]);
    }
}

#[test]
fn containment_finds_passages_that_similarity_misses() {
    let articles: Vec<String> =
        (0..50).map(|article| words(1000 * article..1000 * article + 400) + "\n").collect();
    let folder = Folder::with("train.txt", articles.concat());
    let questions = [words(7100..7130), words(90_000..90_030), format!("so {}", words(20_000..20_029))];
    folder.write(
        "test.csv",
        format!("id,question\nq1,{}\nq2,{}\nq3,{}\n", questions[0], questions[1], questions[2]),
    );

    let against = "train.txt --against test.csv --against-field question";
    assert_eq!(folder.duplicates(against).0, "");
    let contained = folder.duplicates(&format!("{against} --measure containment --table clusters")).0;
    assert!(contained.starts_with("q1,2,0.07") && contained.contains(",1.0 q3,2,"), "{contained}");
    let reversed = "test.csv --field question --against train.txt --measure containment";
    assert_has(&folder.duplicates(reversed).1, &["0 pairs", "Swap the two"]);
    let report = folder.json(&format!("duplicates {against} --measure containment --output clean.txt"));
    let found = |row: &serde_json::Value| {
        format!("{} {} {:.4}", row["id"], row["kept"], row["containment"].as_f64().unwrap())
    };
    assert_eq!(
        report.rows("drop").iter().map(found).collect::<Vec<_>>(),
        [r#""8" "q1" 1.0000"#, r#""21" "q3" 0.9643"#]
    );
    assert_eq!(
        read(&folder, "clean.txt"),
        [&articles[..7], &articles[8..20], &articles[21..]].concat().concat()
    );
}

#[test]
fn the_other_corpus_takes_only_the_flags_that_suit_it() {
    let folder = Folder::with("test.txt", words(0..30));
    folder.write("test.csv", format!("body\n{}", words(0..30)));
    let record = format!("{{\"url\": \"u\", \"body\": \"{}\"}}", words(0..30));
    for against in ["test.txt", "test.csv"] {
        let line = format!(
            "duplicates - --input jsonl --field body --id-field url --against {against} --format csv"
        );
        let output = folder.pipe(&line, &record);
        assert_eq!(output.out, "a,b,jaccard\nu,1,1.0\n", "{}", output.err);
    }
}

#[test]
fn a_pane_samples_a_corpus_that_is_over_its_budget() {
    // Only the second half has copies, which the first so many documents would never show.
    let line =
        |number: usize| words(if number < 3000 { 100 * number..100 * number + 60 } else { 0..60 }) + "\n";
    let folder = Folder::with("d.txt", (0..6000).map(line).collect::<String>());
    let report = folder.json("banding d.txt --budget 1MiB");
    assert_has(&report.findings(), &["Over --budget 1 MiB", "a random"]);
    assert_has(
        &folder.pipe("clusters d.txt --budget 1MiB --table clusters --format csv", "").err,
        &["a random"],
    );
    let copies = (2.0 * report.number("choice", "true_pairs")).sqrt();
    let held = report.number("choice", "index_bytes") / (12.0 * 21.0);
    assert!(held < 1200.0 && (copies / held - 0.5).abs() < 0.06, "{copies} of {held}");
    assert_eq!(folder.json("duplicates d.txt --table drop --budget 1MiB").rows("drop").len(), 3000);
}

#[cfg(unix)]
#[test]
fn a_signal_while_it_writes_leaves_nothing() {
    let folder = Folder::new();
    for shard in 0..3000 {
        folder.write(&format!("in/{shard}.txt"), words(10 * shard..10 * shard + 10));
    }
    let mut child = folder.command("duplicates in --output out").spawn().unwrap();
    while names(&folder).len() == 1 && child.try_wait().unwrap().is_none() {}
    std::process::Command::new("kill").arg(child.id().to_string()).status().unwrap();
    child.wait().unwrap();
    // The signal may come too late, and then the output is whole.
    let written = std::fs::read_dir(folder.0.path().join("out")).map(Iterator::count);
    assert!(names(&folder) == ["in"] || (names(&folder) == ["in", "out"] && written.unwrap() == 3000));
}

#[test]
fn whole_numbers_of_128_bits_are_preferred_by_their_last_digits() {
    let record =
        |id, rest: u128| format!("{{\"id\": \"{id}\", \"text\": \"a b c\", \"v\": {}}}\n", (1 << 100) + rest);
    let folder = Folder::with("in.jsonl", record("less", 0) + &record("more", 1 << 31));
    assert_has(&folder.print("duplicates in.jsonl --prefer max:v --table drop --format csv"), &["less,more"]);
}
