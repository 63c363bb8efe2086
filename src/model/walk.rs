//! A walk-through: the library's real code on an example small enough to follow by eye.
//! It is fixed by its topic, settings and step, so going back is only counting down.

use std::fmt::Debug;
use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Rect;

use super::outcome::{Finding, Outcome, Schema, Table};
use super::param::shared::SEED;
use super::param::{Direction, Kind, Settings, Spec};
use super::scene::Scene;
use crate::words::{Key, Text, Voice, text};

/// A walk-through's description of itself.
#[derive(Debug)]
pub struct Topic {
    pub name: &'static str,
    pub title: Key,
    /// What it shows.
    pub question: Key,
    /// The fields of its form. At least one.
    pub params: &'static [&'static Spec],
    /// The parameters that hold its example: one for each piece of it, or one list that takes them all.
    pub input: &'static [&'static Spec],
    /// The last is called `walk`, and has one row of figures for a lesson's captions.
    pub tables: &'static [&'static Schema],
    pub keys: &'static [WalkKey],
    pub script: fn(&Settings) -> Result<AnyScript, Text>,
}

impl Topic {
    pub fn specs(&self) -> Vec<&'static Spec> {
        let mut specs = self.params.to_vec();
        specs.extend(self.input.iter().filter(|spec| !self.params.contains(spec)));
        specs.push(&SEED.spec);
        specs
    }

    /// The list whose pieces are each a step, if that is what it takes.
    pub fn list(&self) -> Option<&'static Spec> {
        self.input.iter().copied().find(|spec| matches!(spec.kind, Kind::Texts(_)))
    }

    /// The settings with another example. No input at all leaves the example as it is.
    pub fn with_input(&self, settings: &Settings, input: &[String]) -> Result<Settings, Text> {
        let each = if self.list().is_some() { input.len().max(1) } else { 1 };
        if !input.is_empty() && input.len() != each * self.input.len() {
            let pieces = Text::and(self.input.iter().map(|spec| spec.label));
            return Err(if self.input.is_empty() {
                text!("walk-no-input")
            } else {
                text!("walk-input-count", count = self.input.len(), pieces = pieces)
            });
        }
        let mut settings = settings.clone();
        for (spec, pieces) in self.input.iter().zip(input.chunks(each)) {
            settings.set(spec, spec.read_all(pieces).map_err(|invalid| invalid.reason)?);
        }
        Ok(settings)
    }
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

    /// In the order of the topic's.
    fn tables(&self, step: usize) -> Vec<Table>;

    fn finding(&self, step: usize) -> Finding;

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
    pub settings: Settings,
    pub step: usize,
    pub playing: bool,
    script: AnyScript,
}

impl Walk {
    pub fn new(topic: &'static Topic, settings: Settings) -> Result<Self, Text> {
        let script = (topic.script)(&settings)?;
        Ok(Self { topic, settings, step: 0, playing: false, script })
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

    pub fn finding(&self, step: usize) -> Finding {
        self.script.finding(step)
    }

    /// The present step's tables and its sentence.
    pub fn outcome(&self) -> Outcome {
        Outcome {
            tables: self.script.tables(self.step),
            findings: vec![self.finding(self.step)],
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
