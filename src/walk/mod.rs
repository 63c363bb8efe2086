//! The walk-throughs: the library's real code on examples small enough to follow by eye.
//! A walk is fixed by its topic, input, seed and step, so going back is only counting down.

pub mod banding;
pub mod bloom;
pub mod minhash;

use std::time::Duration;

use crate::outcome::{Outcome, Schema};
use crate::param::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    MinHash,
    Banding,
    Bloom,
}

impl Topic {
    pub const ALL: [Self; 3] = [Self::MinHash, Self::Banding, Self::Bloom];

    pub fn title(self) -> &'static str {
        ["MinHash", "Banding", "Bloom"][self as usize]
    }

    pub fn name(self) -> String {
        self.title().to_lowercase()
    }

    /// The figures that a lesson's caption may quote, as a table called `walk`.
    pub fn schema(self) -> &'static Schema {
        [&minhash::FIGURES, &banding::FIGURES, &bloom::FIGURES][self as usize]
    }
}

#[derive(Clone, Debug)]
pub enum Scene {
    MinHash(minhash::Shuffles),
    Banding(Box<banding::Bands>),
    Bloom(bloom::Grid),
}

#[derive(Clone, Debug)]
pub struct Walk {
    pub topic: Topic,
    /// Two sentences for MinHash; the words added and tested for Bloom. Empty means the example.
    pub input: Vec<String>,
    pub seed: u64,
    pub scene: Scene,
    /// From 0.
    pub step: usize,
    pub playing: bool,
}

impl Walk {
    pub fn new(topic: Topic, input: Vec<String>, seed: u64) -> Result<Self, String> {
        let scene = match topic {
            Topic::MinHash => Scene::MinHash(minhash::Shuffles::new(&input, seed)?),
            Topic::Banding if input.is_empty() => Scene::Banding(Box::new(banding::Bands::new(seed))),
            Topic::Banding => return Err("the banding walk-through takes no input".to_owned()),
            Topic::Bloom => Scene::Bloom(bloom::Grid::new(&input, seed)?),
        };
        Ok(Self { topic, input, seed, scene, step: 0, playing: false })
    }

    pub fn steps(&self) -> usize {
        match &self.scene {
            Scene::MinHash(_) => minhash::STEPS,
            Scene::Banding(_) => banding::STEPS,
            Scene::Bloom(grid) => grid.events.len() + 1,
        }
    }

    #[must_use]
    pub fn at(self, step: usize) -> Self {
        Self { step: step.min(self.steps() - 1), ..self }
    }

    pub fn turn(&mut self, direction: Direction) {
        self.step = match direction {
            Direction::Next => (self.step + 1).min(self.steps() - 1),
            Direction::Previous => self.step.saturating_sub(1),
        };
        self.playing &= self.step + 1 < self.steps();
    }

    /// Plays or pauses. At the end it starts again.
    pub fn toggle_playing(&mut self) {
        self.playing = !self.playing;
        if self.playing && self.step + 1 == self.steps() {
            self.step = 0;
        }
    }

    /// How long the present step stays while the walk plays by itself.
    pub fn pause(&self) -> Duration {
        Duration::from_millis(match &self.scene {
            Scene::MinHash(_) if minhash::hashes_at(self.step) > 5 => 600,
            Scene::Bloom(grid) if grid.is_flooding(self.step) => 120,
            _ => 2000,
        })
    }

    /// Does one more thing to the Bloom filter on show, and forgets the steps that lay ahead.
    pub fn then(&self, command: &str) -> Result<Self, String> {
        let Scene::Bloom(grid) = &self.scene else { return Ok(self.clone()) };
        let input =
            grid.events[..self.step].iter().map(bloom::Event::command).chain([command.to_owned()]).collect();
        let walk = Self::new(self.topic, input, self.seed)?.at(self.step + 1);
        Ok(Self { playing: walk.step + 1 < walk.steps(), ..walk })
    }

    /// The present step's figures and its sentence.
    pub fn outcome(&self) -> Outcome {
        let (row, finding) = match &self.scene {
            Scene::MinHash(shuffles) => shuffles.describe(self.step),
            Scene::Banding(bands) => bands.describe(self.step),
            Scene::Bloom(grid) => grid.describe(self.step),
        };
        Outcome {
            tables: vec![self.topic.schema().table([row])],
            findings: vec![finding],
            ..Outcome::default()
        }
    }
}
