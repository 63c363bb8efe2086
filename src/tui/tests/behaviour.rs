use std::sync::atomic::AtomicBool;

use super::Bench;
use crate::model::param::Direction;
use crate::model::{Pane, Progress, Update};
use crate::panes;
use crate::tui::event::Event;
use crate::tui::input::Input;
use crate::tui::worker::{Message, News};
use crate::words::Key;

#[test]
fn a_parameter_steps_types_clears_and_resets() {
    let mut bench = Bench::after("1l");
    bench.shows(&["‹128›"]);
    assert_eq!(bench.set("trials", "1k").command(), "sketchscope consistency --hashes 128 --trials 1000");
    bench.shows(&["over 1,000 seeds"]);
    assert_eq!(bench.press("⌫").command(), "sketchscope consistency --hashes 128");
    assert!(bench.press("r2").command().starts_with("sketchscope variance --seed "), "the seed is shared");
    assert_eq!(bench.press("1d").command(), "sketchscope consistency");
}

#[test]
fn a_bad_value_is_explained_and_the_last_result_stays() {
    let mut bench = Bench::after("1");
    bench.press("⏎lots⏎").shows(&["“lots” is not a count", "0.219"]);
    bench
        .press("⎋")
        .set("universe", "128")
        .choose("size")
        .press("l")
        .shows(&["need a universe of at least 200", "‹60›"]);
}

#[test]
fn the_old_result_stays_dimmed_and_a_stale_one_is_dropped() {
    let mut bench = Bench::after("2");
    let (place, bright) = (bench.find("0.0982"), bench.draw());
    bench.type_only("l");
    let stale = bench.app.next_job().unwrap();
    let stale = bench.run(stale, &AtomicBool::new(false));
    bench.type_only("l");
    let job = bench.app.next_job().unwrap();
    bench.deliver(stale);
    let progress = Update::Progress(Progress { doing: Key::new("figure-waiting"), share: Some(0.5) });
    bench.deliver(vec![Message {
        job: job.id,
        pane: panes::named("variance").unwrap(),
        news: News::Update(progress),
    }]);
    bench.shows(&["0.0982", "50%"]);
    assert_ne!(bench.draw()[place].fg, bright[place].fg);

    let fresh = bench.run(job, &AtomicBool::new(false));
    bench.deliver(fresh);
    assert!(!bench.text().contains("0.0982") && bench.draw()[place].fg == bright[place].fg);
}

#[test]
fn a_crash_in_the_worker_is_shown_and_the_dashboard_lives_on() {
    let broken = Pane { experiment: |_, _, _| panic!("on purpose"), ..*panes::named("variance").unwrap() };
    let mut bench = Bench::after("1");
    bench.type_only("2");
    let mut job = bench.app.next_job().unwrap();
    job.runs[0].0 = Box::leak(Box::new(broken));
    let messages = bench.run(job, &AtomicBool::new(false));
    bench.deliver(messages);
    bench.shows(&["the experiment crashed", "on purpose"]).press("l").shows(&["× theory"]);
}

#[test]
fn in_the_bloom_form_the_last_edit_is_given_and_the_rest_follow() {
    let mut bench = Bench::after("5");
    let mut expect = |edit: fn(&mut Bench) -> &mut Bench, command: &str, shown: &str| {
        assert_eq!(edit(&mut bench).shows(&[shown]).command(), format!("sketchscope bloom {command}"));
    };
    expect(|form| form.choose("bits-per-entry").press("l"), "--bits-per-entry 10", "auto 0.819%");
    expect(|form| form.choose("hashes").press("h"), "--bits-per-entry 10 --hashes 6", "  ‹6›");
    expect(
        |form| form.set("memory", "256MiB").set("entries", "200M"),
        "--entries 200M --hashes 6 --memory 256MiB",
        "auto 10.74",
    );
    expect(
        |form| form.choose("hashes").press("⌫").set("fpr", "0.1%"),
        "--entries 200M --fpr 0.1%",
        "343 MiB",
    );
    expect(|form| form.press("n").set("memory", "1MB"), "--fpr 0.1% --memory 1MB", "auto 556,419");
    expect(|form| form.choose("entries").press("l"), "--entries 1M --fpr 0.1%", "1.71 MiB");
    expect(
        |form| form.set("entries", "20").set("memory", "100 bits"),
        "--entries 20 --memory 100bits",
        "auto 9.185%",
    );
    expect(|form| form.choose("bits").press("l"), "--entries 20 --bits 128", "16 B");
}

#[test]
fn queries_are_stepped_searched_and_taken_from_a_match() {
    let mut bench = Bench::after("4");
    assert_eq!(bench.press("⇥j⏎").command(), "sketchscope retrieval --query 42");
    assert_eq!(bench.press("]]][").command(), "sketchscope retrieval --query 44");
    bench.press("o:sample⏎").shows(&["╭ ferry-summer", "╭ ferry-poster", "29 documents"]);
    bench.press("/STORM-r⇥⏎").shows(&["╭ storm-radio"]);
    bench.press("/nope⏎").shows(&["no set has the id “nope”"]);
    bench.press("⎋onowhere⏎").shows(&["there is no file or folder nowhere"]);
}

#[test]
fn a_mended_file_is_read_again() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("d.jsonl");
    std::fs::write(&path, "{\"text\":\"a b c\"}\n{oops").unwrap();
    let mut bench = Bench::after(&format!("6o{}⏎", path.display()));
    bench.shows(&["line 2", "broken JSON", "Skip broken records?"]);
    std::fs::write(&path, "{\"text\":\"a b c\"}\n".repeat(3)).unwrap();
    bench.press("⎋o⏎").shows(&["3 of 3 true pairs"]);
}

#[test]
fn y_copies_the_selected_configuration() {
    assert!(
        Bench::after("6V")
            .press("⇥j")
            .command()
            .contains("RMinHashLSH(THRESHOLD, num_perm=126, num_bands=21)")
    );
}

#[test]
fn the_mouse_opens_selects_and_turns() {
    let mut bench = Bench::after("");
    for text in ["2Variance", "0.0982", "0.0924", "trials"] {
        let place = bench.find(text);
        bench.input(Input::Click(place));
        bench.press("");
    }
    let trials = bench.find("trials");
    bench.input(Input::Wheel(trials, Direction::Previous));
    assert_eq!(bench.command(), "sketchscope variance --trials 500 --row 2");
}

#[test]
fn a_paste_is_never_taken_for_keys() {
    let mut bench = Bench::after("1");
    bench.input(Input::Paste("q2lll".to_owned()));
    bench.type_only("⏎");
    bench.input(Input::Paste(" 256\n".to_owned()));
    assert_eq!(bench.press("⏎").command(), "sketchscope consistency --hashes 256");
    assert!(bench.effects.is_empty());
}

#[test]
fn saving_never_overwrites_unasked_and_survives_a_failure() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("chart.csv");
    std::fs::write(&path, "mine").unwrap();
    let mut bench = Bench::after("2vv");
    bench.press(&format!("s{}⏎", path.display())).shows(&["Replace it?"]).press("⏎⎋");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "mine");
    bench.press(&format!("s{}⏎y⏎", path.display())).shows(&["saved"]);
    assert!(std::fs::read_to_string(&path).unwrap().starts_with("jaccard,hashes,mean"));
    bench.press(&format!("s{}/no/such.svg⏎", folder.path().display())).shows(&["cannot save"]);
    bench.press("⎋sa.png⏎").shows(&["end the name in .svg"]);
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1, "no draft is left behind");
}

#[test]
fn a_walk_through_plays_pauses_and_takes_words() {
    let mut bench = Bench::after("1w ");
    bench.app.update(Event::Tick);
    assert!(bench.app.pause().is_some() && bench.shows(&["2/22"]).press(" ").app.pause().is_none());
    bench.press("⏎red green blue⏎Blue, red!⏎").shows(&["J = 2/3"]);
    bench.press("wwf").shows(&["too few bits are set"]);
    bench
        .press("⏎pear⏎/pear⏎")
        .shows(&["→ maybe", "indeed added"])
        .press("/plum⏎")
        .shows(&["So it was certainly\n   never added"]);
    bench.press("⏎fig⏎⏎lime⏎f").shows(&["A false positive", "by “"]).press("m");
    while bench.app.pause().is_some() {
        bench.app.update(Event::Tick);
    }
    bench.shows(&["48 of 48 bits set"]).press("⎋").shows(&["▸1Consistency"]);
}

#[test]
fn a_step_looks_the_same_by_any_route_and_hides_its_answer() {
    let mut bench = Bench::after("p⏎⇟⇟⇟⇟⇟⇟⇟⇟");
    let direct = bench.draw();
    assert!(bench.text().contains("half as wide?") && !bench.text().contains("Four times"));
    assert_ne!(bench.press("llrvj⇥").draw(), direct);
    bench.press("5o:sample⏎⇟").shows(&["Four times"]);
    assert_eq!(bench.press("⇞").draw(), direct);
    assert_eq!(bench.press("⎋⎋1⎋").draw(), direct, "Esc comes back, and never leaves");
}

#[test]
fn appended_steps_keep_what_is_written_and_play_back() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("talk.toml");
    let mut bench = Bench::after("2lv");
    bench.press(&format!("a{}⏎", path.display())).shows(&["added as step 1"]);
    let written = std::fs::read_to_string(&path).unwrap().replace("Over 300", "Mine: over 300") + "# my note";
    std::fs::write(&path, &written).unwrap();
    bench.press("5w⏎it's \"x\"⏎a").shows(&["added as step 2"]);
    assert!(std::fs::read_to_string(&path).unwrap().starts_with(&written));

    let mut audience = Bench::after(&format!("pk⏎{}⏎", path.display()));
    audience.shows(&["Mine: over 300 trials", "at L = 32"]).press("⇟").shows(&["add “it's \"x\"”", "2/2"]);

    std::fs::write(&path, "not a lesson").unwrap();
    bench.press("a").shows(&["cannot append"]);
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "not a lesson");
}

#[test]
fn a_turned_step_says_only_what_is_true_of_the_screen() {
    let mut bench = Bench::after(&format!("p⏎{}", "⇟".repeat(9)));
    let step = bench.shows(&["with 64 hashes", "Four times as many"]).draw();
    let turned = bench.press("l").shows(&["× theory", "Esc to step 10"]).text();
    assert!(
        !turned.contains("with 64 hashes")
            && !turned.contains("L = 64")
            && !turned.contains("Four times as many")
    );
    assert_eq!(bench.press("⎋").draw(), step);
}

#[test]
fn a_corpus_asks_for_its_column_and_the_next_one_starts_afresh() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("reviews.csv");
    std::fs::write(&path, "ID;Review Text\n1;very good tea\n2;very good tea\n").unwrap();
    let mut bench = Bench::after(&format!("6o{}⏎", path.display()));
    bench.shows(&["Which field?"]).press("rev⇥⏎").shows(&["2 documents", "1 of 1 true pair"]);
    bench.press("o:sample⏎").shows(&["the sample corpus: 29 documents"]);
}

#[test]
fn each_remedy_is_offered_in_turn() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("rows.csv");
    std::fs::write(&path, "7,very good tea\n8,very good tea\n9,cold, weak\n").unwrap();
    let mut bench = Bench::after(&format!("6o{}⏎", path.display()));
    bench.shows(&["Which field?", "--header no"]).press("head⇥⏎");
    bench.shows(&["Which field?"]).press("2⏎");
    bench.shows(&["Skip broken records?"]).press("⇥⏎");
    bench.shows(&["2 documents", "Skipped as broken"]);
    assert!(bench.command().ends_with("--field 2 --header no --skip-bad=yes"));
}

#[test]
fn several_paths_and_fields_are_typed_with_a_plus() {
    let folder = tempfile::tempdir().unwrap();
    let [a, b] = ["a.csv", "b.csv"].map(|name| folder.path().join(name).display().to_string());
    std::fs::write(&a, "name,city\nAda Quill,Leeds\nAda Quill,Perth\n").unwrap();
    std::fs::write(&b, "city,name\nLeeds,Ada Quill\n").unwrap();
    let mut bench = Bench::after(&format!("6o{a} + {b}⏎"));
    bench.press("name + city⏎").shows(&["3 documents in 2 files", "1 of 1 true pair"]);
    assert!(bench.command().ends_with(&format!("--data {a} --data {b} --field name --field city")));
}

#[test]
fn enter_takes_an_alternative() {
    Bench::after("6").press("vv⇥jj⏎").press("VV").shows(&["18 bands of 7 rows"]);
}

#[test]
fn long_sentences_show_every_word() {
    let (a, b) = (
        "The quick brown fox jumps over the lazy dog near the riverbank",
        "A quick brown dog will not jump over the extraordinarily lazy fox today",
    );
    let text = Bench::after(&format!("w⏎{a}⏎{b}⏎")).text();
    let text = &text[text.find('╭').unwrap()..];
    for word in ["riverbank", "extraordinarily", "today"] {
        assert_eq!(text.matches(word).count(), 3, "{word} in its sentence, its set and the union:\n{text}");
    }
}

#[test]
fn opening_a_file_again_reads_it_anew_in_every_pane() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("lines.txt");
    std::fs::write(&path, "a b c\na b c\n").unwrap();
    let mut bench = Bench::after(&format!("6o{}⏎", path.display()));
    bench.shows(&["2 documents"]).press("4").shows(&["2 documents"]);
    std::fs::write(&path, "a b c\na b c\nd e f\n").unwrap();
    bench.press("o⏎").shows(&["3 documents"]).press("6").shows(&["3 documents"]);
}

#[test]
fn copied_code_scrolls_and_a_name_keeps_its_dots() {
    let mut bench = Bench::after("6V");
    bench.press("y").press(&"⇟".repeat(10)).shows(&["Copying…", "yield a, b, jaccard"]);
    bench.press("⎋sJ0.8⇥").shows(&["J0.8.svg"]);
}
