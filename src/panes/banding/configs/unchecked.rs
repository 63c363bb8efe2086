//! Tools that take every candidate for a duplicate. They get the bands and rows of the simulation,
//! and never the pane's. Its figures hold only for the same sets, so each is handed our shingles.

use super::Config;
use super::template::{fill, shingles};
use crate::corpus::{SetRule, Unit};
use crate::panes::banding::unchecked::Simulation;

const DATATROVE: &str = include_str!("../../../../assets/configs/with_datatrove.py");
const NEMO_CURATOR: &str = include_str!("../../../../assets/configs/with_nemo_curator.py");
const TEXT_DEDUP: &str = include_str!("../../../../assets/configs/with_text_dedup.py");
const MILVUS: &str = include_str!("../../../../assets/configs/with_milvus.py");

const TEXT_ONLY: &str = "It reads only text, so it cannot make the sets of lists.";
const CHARACTERS_ONLY: &str = "It has no word shingles; try --unit char.";

pub fn configs(simulation: Option<&Simulation>, rule: SetRule) -> Vec<Config> {
    let no_lists = simulation.is_some_and(|simulation| simulation.has_lists).then_some(TEXT_ONLY);
    let no_words = (rule.shingling.unit == Unit::Word).then_some(CHARACTERS_ONLY);
    let tools = [
        ("datatrove", DATATROVE, "checks nothing, so it has its own bands", no_lists),
        ("NeMo Curator", NEMO_CURATOR, "checks nothing; not run, as it needs a GPU", no_lists.or(no_words)),
        ("text-dedup", TEXT_DEDUP, "checks nothing, so it has its own bands", None),
        ("Milvus", MILVUS, "checks nothing; not run against a server", None),
    ];
    let config = |(tool, template, note, obstacle): (&'static str, &str, &str, Option<&str>)| {
        if let Some(obstacle) = obstacle {
            return Config::sentence(tool, obstacle);
        }
        let Some(simulation) = simulation else {
            return Config::sentence(tool, "Its bands and rows are still being simulated.");
        };
        let Some(banding) = simulation.safe_banding() else {
            return Config::sentence(tool, simulation.verdict());
        };
        let code = fill(
            template,
            &[
                ("BANDS", &banding.bands),
                ("ROWS", &banding.rows),
                ("HASHES", &banding.hashes()),
                ("THRESHOLD", &format!("{:?}", simulation.threshold)),
            ],
        );
        let figures = comment(&format!("{} {}", simulation.verdict(), simulation.basis()));
        Config::code(tool, banding, format!("{figures}\n{code}\n\n\n{}", shingles(rule)), note)
    };
    tools.into_iter().map(config).collect()
}

fn comment(text: &str) -> String {
    const WIDTH: usize = 76;
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < WIDTH => line.extend([" ", word]),
            _ => lines.push(format!("# {word}")),
        }
    }
    lines.join("\n")
}
