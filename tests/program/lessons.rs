use crate::{Folder, assert_has};

#[test]
fn the_built_in_lessons_are_listed_and_pass_the_checks_of_a_file() {
    let folder = Folder::new();
    let listed = folder.print("lesson");
    assert_eq!(listed.lines().count(), 5);
    for line in listed.lines() {
        let [name, steps, ..] = line.split_whitespace().collect::<Vec<_>>()[..] else { panic!("{line}") };
        // One is a whole lecture, and the others are short talks.
        let length = if name == "lsh" { 20..=25 } else { 10..=15 };
        assert!(length.contains(&steps.parse().unwrap()), "{line}");
        assert_has(&folder.print(&format!("lesson {name}")), &[&format!("{steps} steps")]);
    }
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/lessons")).unwrap();
    for file in files {
        folder.write("copy.toml", std::fs::read(file.unwrap().path()).unwrap());
        assert_has(&folder.print("lesson copy.toml"), &["no mistakes"]);
    }
}

/// This file must open in every later release. Do not edit it.
#[test]
fn a_lesson_of_version_1_opens() {
    let folder = Folder::with(
        "talks/old.toml",
        format!("\u{feff}{}", include_str!("../data/lesson-v1.toml").replace('\n', "\r\n")),
    );
    folder.write("talks/notes.txt", "one two three\none two three four\n");
    assert_has(&folder.print("lesson talks/old.toml"), &["Every key of version 1: 5 steps"]);
}

#[test]
fn a_mistake_is_reported_with_its_line_on_opening() {
    for (step, line, part) in [
        ("pane = 'varience'", 6, "variance"),
        ("pane = 'bloom'\nview = 'pie'", 7, "no view “pie”"),
        ("pane = 'bloom'\ncaptoin = 'x'", 7, "unknown field `captoin`"),
        ("pane = 'bloom'\ncaption = 'unclosed", 7, "string"),
        ("pane = 'bloom'\n[step.parameters]\nentries = 5\nfpr = 2", 9, "below 1"),
        ("pane = 'bloom'\n[step.parameters]\nfpr = 0.1\nbits_per_entry = 3", 9, "give one of"),
        ("pane = 'cost'\nparameters = { trials = 5 }", 7, "no parameter “trials”"),
        ("pane = 'bloom'\ncaption = 'k is {policy.k}'", 7, "no column “k”"),
        ("pane = 'consistency'\n\ncaption = '{estimates.5.linear}'", 8, "has 4 rows"),
        ("pane = 'retrieval'\nparameters = { data = 'gone.txt' }", 5, "no such file"),
        ("pane = 'retrieval'\nparameters = { query = 'nobody' }", 5, "no set has the id"),
        ("pane = 'bloom'\nanswer = 'yes'", 7, "needs a question"),
        ("walk = 'minhash'\nat = 99", 7, "steps 1 to 22"),
        ("walk = 'minhash'\ninput = ['only one']", 7, "2 pieces of input: A and B"),
        ("pane = 'bloom'\ncaption = '{policy'", 7, "a { is never closed; write {{ for"),
        ("pane = 'bloom'\ncaption = '{policy.0.fpr}'", 7, "{policy.0.fpr} is not {table.column}"),
        ("caption = 'nothing to show'", 5, "either a pane or a walk"),
    ] {
        let folder =
            Folder::with("l.toml", format!("version = 1\n[[step]]\npane = 'cost'\n\n[[step]]\n{step}\n"));
        folder.refuses("lesson l.toml", 1, &[&format!("l.toml, line {line}:"), part]);
        folder.refuses("lesson l.toml --lang zh", 1, &[&format!("l.toml 第 {line} 行：")]);
    }
    Folder::with("l.toml", "\nversion = 2\nnew = 1").refuses("lesson l.toml", 1, &["line 2", "version 2"]);
    Folder::new().refuses("lesson minhsh", 1, &["built-in lessons are minhash"]);
}

#[test]
fn the_built_in_lessons_follow_the_language() {
    let listed = Folder::new().print("lesson --lang zh");
    assert_has(&listed, &["MinHash：", "分段：", "布隆过滤器："]);
}

#[test]
fn the_example_in_the_manual_opens() {
    let example = include_str!("../../docs/lessons.md")
        .split("```")
        .find_map(|block| block.strip_prefix("toml"))
        .unwrap();
    assert_has(&Folder::with("l.toml", example).print("lesson l.toml"), &["2 steps, no mistakes"]);
}
