//! Tools that take every candidate for a duplicate. They get the bands and rows of the simulation,
//! and never the pane's. Its figures hold only for the same sets, so each is handed our shingles.

use super::config::Config;
use super::template::{fill, shingles};
use crate::corpus::{SetRule, Unit};
use crate::panes::banding::simulation::Simulation;
use crate::words::{Key, Language, Text};

const DATATROVE: &str = include_str!("../../../../assets/configs/with_datatrove.py");
const NEMO_CURATOR: &str = include_str!("../../../../assets/configs/with_nemo_curator.py");
const TEXT_DEDUP: &str = include_str!("../../../../assets/configs/with_text_dedup.py");
const MILVUS: &str = include_str!("../../../../assets/configs/with_milvus.py");

const OWN_BANDS: Key = Key::new("banding-note-own-bands");
const NEEDS_GPU: Key = Key::new("banding-note-gpu");
const NEEDS_SERVER: Key = Key::new("banding-note-server");
const TEXT_ONLY: Key = Key::new("banding-text-only");
const CHARACTERS_ONLY: Key = Key::new("banding-characters-only");

struct Tool {
    name: &'static str,
    template: &'static str,
    note: Key,
    /// Why it cannot make the pane's sets.
    obstacle: Option<Key>,
}

pub fn configs(simulation: Option<&Simulation>, rule: SetRule) -> Vec<Config> {
    let no_lists = simulation.is_some_and(|simulation| simulation.has_lists).then_some(TEXT_ONLY);
    let no_words = (rule.shingling.unit == Unit::Word).then_some(CHARACTERS_ONLY);
    let tools = [
        Tool { name: "datatrove", template: DATATROVE, note: OWN_BANDS, obstacle: no_lists },
        Tool {
            name: "NeMo Curator",
            template: NEMO_CURATOR,
            note: NEEDS_GPU,
            obstacle: no_lists.or(no_words),
        },
        Tool { name: "text-dedup", template: TEXT_DEDUP, note: OWN_BANDS, obstacle: None },
        Tool { name: "Milvus", template: MILVUS, note: NEEDS_SERVER, obstacle: None },
    ];
    tools.iter().map(|tool| config(tool, simulation, rule)).collect()
}

fn config(tool: &Tool, simulation: Option<&Simulation>, rule: SetRule) -> Config {
    if let Some(obstacle) = tool.obstacle {
        return Config::sentence(tool.name, obstacle);
    }
    let Some(simulation) = simulation else {
        return Config::sentence(tool.name, Key::new("banding-bands-pending"));
    };
    let Some(banding) = simulation.safe_banding() else {
        return Config::sentence(tool.name, simulation.verdict());
    };
    let code = fill(
        tool.template,
        &[
            ("BANDS", &banding.bands),
            ("ROWS", &banding.rows),
            ("HASHES", &banding.hashes()),
            ("THRESHOLD", &format!("{:?}", simulation.threshold)),
        ],
    );
    // Code and its comments are English for every reader.
    let figures = Language::English.say(Text::sentences([simulation.verdict(), simulation.basis()]));
    Config::code(
        tool.name,
        banding,
        format!("{}\n{code}\n\n\n{}", comment(&figures), shingles(rule)),
        tool.note,
    )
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
