//! No input may bring a panic, a hang or a NaN.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::time::Duration;

use crossterm::event::KeyEvent;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use ratatui::layout::{Position, Size};

use super::Bench;
use crate::model::param::{Applies, Direction, Kind, Number, Value, shared};
use crate::panes::PANES;
use crate::tui::action::{Action, AppAction};
use crate::tui::components::overlay::Overlay;
use crate::tui::components::prompt::Purpose;
use crate::tui::event::Event;
use crate::tui::graphics;
use crate::tui::input::Input;
use crate::tui::keys::BINDINGS;

impl Bench {
    fn frugal() -> Self {
        let mut bench = Self::new(80, 24);
        bench.app.workspace.session.share(&shared::BUDGET.spec, Some(&Value::Count(32 << 20)));
        bench
    }

    /// Gives the job a moment and then cancels it. One that ignores that hangs the test.
    fn work_briefly(&mut self, milliseconds: u64) {
        let Some(job) = self.app.next_job() else { return };
        let (cancelled, (finished, waiting)) = (AtomicBool::new(false), mpsc::channel::<()>());
        let messages = std::thread::scope(|scope| {
            let cancelled = &cancelled;
            scope.spawn(move || {
                let _ = waiting.recv_timeout(Duration::from_millis(milliseconds));
                cancelled.store(true, Ordering::Relaxed);
            });
            (self.run(job, cancelled), drop(finished)).0
        });
        self.deliver(messages);
    }

    /// Whether a pane is on screen with a result for its view.
    fn shows_a_result(&self) -> bool {
        self.app.pages.pane().is_some_and(|screen| screen.read(&self.app.workspace).shown().is_some())
    }

    #[track_caller]
    fn check(&mut self, context: &str) {
        let text = self.text();
        let is_infinite = text.split(|c: char| !c.is_alphabetic()).any(|word| word == "inf");
        assert!(!text.contains("NaN") && !is_infinite && !text.contains("crashed"), "{context}:\n{text}");
        assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{context}:\n{text}");
        for inset in &self.app.painted.insets {
            if self.app.theme.has_pixels {
                let picture = graphics::paint(inset, Size::new(3, 5), self.app.theme);
                assert!(picture.is_some() || inset.area.is_empty(), "{context}: no picture of\n{text}");
            }
        }
    }
}

#[test]
fn random_keys_pastes_clicks_and_resizes() {
    let pastes = [
        "0",
        "1",
        "7",
        "1e308",
        "-1",
        "0.5",
        "65536",
        "99.999%",
        "1,2,3",
        "1e-300",
        ":sample",
        "最小 哈希",
        "\u{1b}[2J\0",
        "e\u{301}🙂",
        "",
    ];
    let keys = BINDINGS
        .iter()
        .flat_map(|binding| &binding.keys)
        .filter(|(_, action)| !matches!(action, Action::App(AppAction::Quit | AppAction::Suspend)));
    let keys: Vec<KeyEvent> = keys.map(|&(code, _)| code.into()).collect();
    // `ABUSE_SEEDS=500` tries for longer.
    for seed in 0..std::env::var("ABUSE_SEEDS").map_or(6, |seeds| seeds.parse().unwrap()) {
        let (mut rng, mut bench) = (Pcg64::seed_from_u64(seed), Bench::frugal());
        if seed % 3 == 2 {
            bench.app.theme.voice.symbols = crate::words::symbols::Symbols::Ascii;
        }
        bench.app.theme.has_pixels = seed % 3 == 1;
        // However slow the machine, each pane has a result to draw from the start.
        for key in ('1'..='9').take(PANES.len()) {
            bench.press(&key.to_string());
        }
        let mut results_drawn = 0;
        for step in 0..700 {
            let place = Position::new(rng.random_range(0..170), rng.random_range(0..50));
            let is_typing = matches!(bench.app.overlay, Some(Overlay::Prompt(_)));
            match rng.random_range(0..20) {
                _ if matches!(&bench.app.overlay, Some(Overlay::Prompt(prompt)) if matches!(prompt.purpose, Purpose::Save { .. } | Purpose::Task { .. } | Purpose::AppendTo)) =>
                {
                    bench.type_only("⎋");
                }
                0..12 if is_typing => {
                    let text = pastes.choose(&mut rng).unwrap().repeat(if rng.random_ratio(1, 10) {
                        300
                    } else {
                        1
                    });
                    bench.input(Input::Paste(text));
                    bench.check(&format!("seed {seed}, step {step}"));
                    bench.type_only(if rng.random() { "⏎" } else { "⏎⎋" });
                }
                0 | 1 => bench.input(Input::Click(place)),
                2 => bench.input(Input::Wheel(
                    place,
                    if rng.random() { Direction::Next } else { Direction::Previous },
                )),
                3 => {
                    let sizes = [
                        (place.x, place.y),
                        (60 + place.x / 8, 20 + place.y / 8),
                        (80, 24),
                        (130, 34),
                        (250, 70),
                    ];
                    let &(width, height) = sizes.choose(&mut rng).unwrap();
                    bench.terminal.backend_mut().resize(width, height);
                }
                4 => _ = bench.app.update(Event::Tick),
                _ => bench.input(Input::Key(*keys.choose(&mut rng).unwrap())),
            }
            bench.work_briefly(20);
            bench.check(&format!("seed {seed}, step {step}"));
            results_drawn += u32::from(bench.shows_a_result());
        }
        assert!(results_drawn > 150, "seed {seed} drew only {results_drawn} results");
    }
}

fn extremes(kind: Kind) -> Vec<String> {
    let texts = |texts: &[&str]| texts.iter().map(|&text| text.to_owned()).collect();
    match kind {
        Kind::One(number) | Kind::List(number) => match number {
            Number::Count(least, most, _) | Number::Bytes(least, most) | Number::ExactBytes(least, most) => {
                vec![least.to_string(), most.to_string()]
            }
            Number::Share(_) => texts(&["0", "1"]),
            Number::Similarity(_) => texts(&["5e-324", "1"]),
            Number::Rate(_) => texts(&["5e-324", "0.9999999999999999"]),
            Number::Positive(most, _) => vec!["5e-324".to_owned(), most.to_string()],
        },
        Kind::Choice(names) => texts(names),
        Kind::Switch => texts(&["yes"]),
        Kind::Text(_) | Kind::Texts(_) => texts(&[":sample"]),
    }
}

#[test]
fn every_parameter_at_its_extremes() {
    let (mut tried, mut with_a_result) = (0, 0);
    for (pane, key) in PANES.iter().zip('1'..) {
        for spec in pane.specs().into_iter().filter(|spec| spec.name != shared::BUDGET.spec.name) {
            for typed in extremes(spec.kind) {
                let mut bench = Bench::frugal();
                if spec.applies == Applies::ToData {
                    bench
                        .app
                        .workspace
                        .session
                        .share(&shared::DATA.spec, Some(&Value::Text(":sample".to_owned())));
                }
                if let Applies::With(name) = spec.applies {
                    let other = pane.specs().into_iter().find(|other| other.name == name).unwrap();
                    bench.app.workspace.session.edit(pane, other, other.kind.read(":sample").ok()).unwrap();
                }
                bench.app.theme.has_pixels = tried % 2 == 0;
                let value = spec.kind.read(&typed).unwrap();
                assert_eq!(
                    spec.kind.read(&spec.kind.typed(&value)).ok().as_ref(),
                    Some(&value),
                    "a copied command gives the same value"
                );
                let _ = bench.app.workspace.session.edit(pane, spec, Some(value));
                bench.type_only(&key.to_string());
                bench.work_briefly(150);
                tried += 1;
                with_a_result += u32::from(bench.shows_a_result());
                for keys in pane.views.iter().map(|_| "v").chain(["e"]) {
                    bench.type_only(keys);
                    bench.check(&format!("{} --{} {typed}", pane.name, spec.name));
                }
            }
        }
    }
    assert!(with_a_result > tried / 4, "only {with_a_result} of {tried} were drawn");
}

#[test]
fn every_size_from_nothing_up() {
    let mut bench = Bench::frugal();
    for keys in [
        "",
        "1v",
        "5",
        "7",
        "7vv",
        "W",
        "⎋8",
        "8v",
        "4v?",
        "⎋⏎",
        "⎋w",
        "wlll",
        "wlll",
        "⎋5wwllll",
        "wllllll",
        "p⏎⇟⇟⇟L",
    ] {
        bench.press(keys);
        for (width, height) in (0..4)
            .chain(58..64)
            .chain([75, 76, 129, 130])
            .flat_map(|width| [0, 1, 2, 19, 20, 21, 33, 34].map(|height| (width, height)))
        {
            bench.terminal.backend_mut().resize(width, height);
            bench.check(&format!("{keys} at {width}x{height}"));
        }
    }
}
