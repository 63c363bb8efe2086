//! Walk-throughs as commands, and lessons as slides and handouts.

use serde_json::Value;

use crate::Folder;

fn run(folder: &Folder, line: &str, more: &[&str]) -> String {
    let output = folder.command(line).args(more).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn column(report: &str, table: &str, column: &str) -> Vec<Option<f64>> {
    let report: Value = serde_json::from_str(report).unwrap();
    report["tables"][table].as_array().unwrap().iter().map(|row| row[column].as_f64()).collect()
}

#[test]
fn the_matrix_gives_the_textbooks_signatures() {
    let example = ["--sets", "0,3; 2; 1,3,4; 0,2,3", "--functions", "x+1 mod 5; 3x+1 mod 5"];
    let report = run(&Folder::new(), "walk matrix --format json", &example);
    assert_eq!(column(&report, "signatures", "value"), [1., 3., 0., 1., 0., 2., 0., 0.].map(Some));
    assert_eq!(column(&report, "signatures", "set"), [1., 2., 3., 4., 1., 2., 3., 4.].map(Some));
    assert_eq!(column(&report, "similarities", "jaccard")[2], Some(2.0 / 3.0));
    assert_eq!(column(&report, "similarities", "estimate")[2], Some(1.0));
    assert!(!report.contains("No permutation"));

    let first_row = run(&Folder::new(), "walk matrix --at 3 --format json", &example);
    assert_eq!(column(&first_row, "signatures", "value")[..4], [Some(1.0), None, None, Some(1.0)]);
}

#[test]
fn every_walk_through_prints_in_every_format() {
    let folder = Folder::new();
    let listed = run(&folder, "walk", &[]);
    assert_eq!(listed.lines().count(), 7);
    for name in listed.lines().filter_map(|line| line.split_whitespace().next()) {
        for (format, mark) in
            [("text", "?\n"), ("markdown", "| --: |"), ("csv", ","), ("json", "\"walk\""), ("svg", "</svg>")]
        {
            assert!(
                run(&folder, &format!("walk {name} --format {format}"), &[]).contains(mark),
                "{name} {format}"
            );
        }
    }
    let shingles = run(&folder, "walk shingles --unit char --shingle 2 --a abcab --b bcd --format json", &[]);
    assert_eq!(column(&shingles, "walk", "jaccard"), [Some(0.25)]);
    assert_eq!(column(&run(&folder, "walk bloom --bits 11 --format json", &[]), "bits", "value").len(), 11);
    let twice = run(&folder, "walk bloom --word cat --word CAT --word ？dog --format json", &[]);
    assert_eq!(column(&twice, "walk", "entries"), [Some(1.0)]);
    assert_eq!(folder.pipe("walk banding --at 99", "").status, Some(2));
}

#[test]
fn a_small_set_inside_a_large_one_has_a_small_jaccard() {
    for items in ["random", "consecutive"] {
        let line = format!("consistency --size-b 600 --targets 0.5,1 --items {items} --format json");
        let report = run(&Folder::new(), &line, &[]);
        assert_eq!(column(&report, "containment", "containment"), [Some(0.5), Some(1.0)]);
        assert_eq!(column(&report, "containment", "jaccard"), [Some(30.0 / 630.0), Some(0.1)]);
    }
}

#[test]
fn a_deck_has_a_slide_and_a_handout_a_section_for_each_step() {
    let folder = Folder::new();
    for line in run(&folder, "lesson", &[]).lines() {
        let [name, steps, ..] = line.split_whitespace().collect::<Vec<_>>()[..] else { panic!("{line}") };
        let deck = run(&folder, &format!("lesson {name} --format html"), &[]);
        assert_eq!(deck.matches("<section>\n<svg").count().to_string(), steps);
        assert!(!deck.contains("src=") && !deck.contains("href="), "it needs no other file");
        let handout = run(&folder, &format!("lesson {name} --format markdown"), &[]);
        assert_eq!(handout.matches("\n## ").count().to_string(), steps);
    }
}

#[test]
fn users_text_stays_text_in_slides_and_handouts() {
    let bad = "</svg></aside></title><img src=x> [a](b) & 1";
    let lesson = format!(
        "version = 1\ntitle = '{bad}'\n[[step]]\nheading = '{bad}'\nformula = '{bad}'\ncaption = '# {bad}'\nnotes = '{bad}'\n\
         [[step]]\nwalk = 'bloom'\ninput = ['<img src=x>']\nquestion = '{bad}'\nreveal = '{bad}'\nfigure = '<img>'"
    );
    let folder = Folder::with("l.toml", lesson);
    let deck = run(&folder, "lesson l.toml --format html", &[]);
    assert!(!deck.contains("<img") && deck.contains("&lt;img"));
    let handout = run(&folder, "lesson l.toml --format markdown", &[]);
    let prose: Vec<&str> = handout.lines().filter(|line| !line.starts_with("    ")).collect();
    assert!(!prose.join("\n").replace("\\<", "").replace("\\[", "").contains(['<', '[']), "{handout}");
    assert_eq!(prose.iter().filter(|line| line.starts_with("# ")).count(), 1);
}
