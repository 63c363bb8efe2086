//! A walk-through: the library's real code on an example small enough to follow by eye.
//! It is fixed by its topic, input, seed and step, so going back is only counting down.

use std::fmt::Debug;
use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Rect;

use super::outcome::{Cell, Finding, Outcome, Schema};
use super::param::Direction;
use super::scene::Scene;
use crate::words::{Key, Text, Voice};

/// A walk-through's description of itself.
#[derive(Debug)]
pub struct Topic {
    pub name: &'static str,
    pub title: Key,
    /// The figures that a lesson's caption may quote, as a table called `walk`.
    pub figures: &'static Schema,
    pub keys: &'static [WalkKey],
    /// Whether each piece of input is a step, so that a lesson that gives some opens on the last.
    pub plays_its_input: bool,
    /// From the input and the seed. Empty input means the example.
    pub script: fn(&[String], u64) -> Result<AnyScript, Text>,
}

impl PartialEq for Topic {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

type AnyScript = Arc<dyn Script>;

/// The steps of one walk, counted from 0.
pub trait Script: Debug + Send + Sync {
    fn steps(&self) -> usize;

    /// How long a step stays while the walk plays by itself.
    fn pause(&self, _step: usize) -> Duration {
        Duration::from_secs(2)
    }

    /// A step's row of figures, and its sentence.
    fn describe(&self, step: usize) -> (Vec<Cell>, Finding);

    fn stage(&self, step: usize, area: Rect, scene: &mut Scene);
}

#[derive(Debug)]
pub struct WalkKey {
    /// `'\n'` is Enter.
    pub key: char,
    pub hint: Key,
    pub help: Key,
    /// What is asked first, in turn.
    pub questions: &'static [Question],
    /// From the present walk and the answers to the one that follows.
    pub act: fn(&Walk, &[String]) -> Result<Walk, Text>,
}

#[derive(Debug)]
pub struct Question {
    pub title: Key,
    /// Given the earlier answers.
    pub hint: fn(&[String]) -> Text,
    pub check: fn(&str) -> Result<(), Text>,
}

#[derive(Clone, Debug)]
pub struct Walk {
    pub topic: &'static Topic,
    pub input: Vec<String>,
    pub seed: u64,
    pub step: usize,
    pub playing: bool,
    script: AnyScript,
}

impl Walk {
    pub fn new(topic: &'static Topic, input: Vec<String>, seed: u64) -> Result<Self, Text> {
        let script = (topic.script)(&input, seed)?;
        Ok(Self { topic, input, seed, step: 0, playing: false, script })
    }

    pub fn steps(&self) -> usize {
        self.script.steps()
    }

    pub fn is_at_end(&self) -> bool {
        self.step + 1 == self.steps()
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
        if self.is_at_end() {
            self.playing = false;
        }
    }

    /// Plays or pauses. At the end it starts again.
    pub fn toggle_playing(&mut self) {
        self.playing = !self.playing;
        if self.playing && self.is_at_end() {
            self.step = 0;
        }
    }

    pub fn pause(&self) -> Duration {
        self.script.pause(self.step)
    }

    /// The present step's figures and its sentence.
    pub fn outcome(&self) -> Outcome {
        let (row, finding) = self.script.describe(self.step);
        Outcome {
            tables: vec![self.topic.figures.table([row])],
            findings: vec![finding],
            ..Outcome::default()
        }
    }

    /// The present step, laid out in an area.
    pub fn scene(&self, area: Rect, voice: Voice) -> Scene {
        let mut scene = Scene::new(voice);
        self.script.stage(self.step, area, &mut scene);
        scene
    }
}
