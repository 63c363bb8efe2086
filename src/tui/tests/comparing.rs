//! Pins, held axes, undo, and the room that figures get.

use super::Bench;
use crate::model::Update;
use crate::model::outcome::{Geometry, Outcome, Role};
use crate::tui::worker::{Message, News};

#[test]
fn a_pin_stays_on_the_chart_and_is_compared() {
    let mut bench = Bench::after("1cll");
    bench.shows(&["L = 64", "From L = 64 to L = 256", "(× 0.5)"]);
    let marks = &bench.app.painted.insets[0].plot.marks;
    assert!(
        marks
            .iter()
            .any(|mark| mark.role == Role::Pinned(0) && matches!(mark.geometry, Geometry::Markers(_)))
    );
    assert_eq!(bench.command(), "sketchscope consistency --hashes 256 --versus hashes=");

    bench.press("clclcl");
    assert_eq!(bench.command().matches("--versus").count(), 3, "the oldest makes way");
    assert!(!bench.press("C").text().contains("L = "));
}

#[test]
fn a_run_is_compared_only_once_it_has_ended() {
    let mut bench = Bench::after("1c");
    bench.type_only("l");
    let job = bench.app.next_job().unwrap();
    let ended = bench.run(job, &false.into()).pop().unwrap();
    let News::Ended(Ok(outcome)) = &ended.news else { panic!("the run did not end") };
    let partial = Update::Partial(Box::new(Outcome::clone(outcome)));
    bench.deliver(vec![Message { job: ended.job, pane: ended.pane, news: News::Update(partial) }]);
    assert!(!bench.shows(&["L = 64"]).text().contains("From L = 64"));
    bench.deliver(vec![ended]);
    bench.shows(&["From L = 64 to L = 128"]);
}

#[test]
fn axes_hold_still_until_the_data_would_leave_them() {
    let y = |bench: &mut Bench| bench.app.painted.insets[0].plot.y.clone();
    let at_64 = y(&mut Bench::after("1"));
    assert_ne!(y(&mut Bench::after("1ll")), at_64, "by itself, L = 256 has a closer scale");
    let mut bench = Bench::after("1");
    assert_eq!(y(bench.press("l").press("l")), at_64);
    assert_ne!(y(bench.press("hhhh")), at_64);
}

#[test]
fn every_change_is_undone_and_redone() {
    let mut bench = Bench::after("4");
    let mut commands = vec![bench.command()];
    for keys in ["l", "r", "o:sample⏎", "cl", "C"] {
        commands.push(bench.press(keys).command());
    }
    for (keys, command) in ["u", "uu", "u", "u", "u"].iter().zip(commands.iter().rev().skip(1)) {
        assert_eq!(&bench.press(keys).command(), command);
    }
    assert_eq!(&bench.press("UUUUUU").command(), commands.last().unwrap());
}

#[test]
fn a_plot_has_half_the_rows_and_zoomed_nearly_all() {
    for keys in ["1", "2", "2v", "4", "5", "6", "6o:sample⏎"] {
        let mut bench = Bench::after(keys);
        assert!(bench.app.painted.insets[0].area.height >= 12, "{}", bench.text());
        assert!(bench.press("z").app.painted.insets[0].area.height >= 18, "{}", bench.text());
    }
}

#[test]
fn documents_open_at_their_first_difference_and_f_finds_the_next() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("two.txt");
    let line = |changed: [&str; 2]| {
        let words = (0..900).map(|place| match place {
            400 => changed[0].to_owned(),
            700 => changed[1].to_owned(),
            _ => format!("w{place}"),
        });
        words.collect::<Vec<_>>().join(" ")
    };
    std::fs::write(&path, format!("{}\n{}\n", line(["apple", "plum"]), line(["melon", "pear"]))).unwrap();
    let mut bench = Bench::after(&format!("4o{}⏎", path.display()));
    let [differing, shared] = ["melon", "w401"].map(|word| bench.find(word));
    let buffer = bench.draw();
    assert_ne!(buffer[differing].bg, buffer[shared].bg);
    bench.press("f").shows(&["plum", "pear"]).press("f").shows(&["apple"]);
}
