//! The walk-through on screen, and what keys do there.

use super::purpose::Purpose;
use crate::model::outcome::Finding;
use crate::model::param::shared::SEED;
use crate::model::param::{Kind, Settings, Spec, Value};
use crate::model::{Session, Topic, Walk, WalkKey};
use crate::tui::action::WalkAction;
use crate::tui::workspace::Workspace;
use crate::words::{Text, text};

pub struct OpenWalk {
    pub walk: Walk,
    /// The pane that it was opened from.
    pub from: Option<usize>,
    pub field: usize,
    /// Its settings before anything was typed.
    base: Settings,
}

impl OpenWalk {
    /// With whatever was typed earlier, unless that does not fit these settings.
    pub fn new(walk: Walk, from: Option<usize>, session: &Session) -> Self {
        let mut open = Self { base: walk.settings.clone(), walk, from, field: 0 };
        let _ = open.follow(session);
        open
    }

    pub fn of(topic: &'static Topic, from: Option<usize>, session: &Session) -> Result<Self, Text> {
        Ok(Self::new(Walk::new(topic, Settings::default())?, from, session))
    }

    /// Takes up the session's seed and example. One that stood at its end stays at its end.
    pub fn follow(&mut self, session: &Session) -> Result<(), Text> {
        let topic = self.walk.topic;
        let settings = session.example.over(&self.base, &topic.specs());
        let settings = settings.with(&SEED.spec, session.shared().given(&SEED.spec).cloned());
        if settings != self.walk.settings {
            let step = if self.walk.step > 0 && self.walk.is_at_end() { usize::MAX } else { self.walk.step };
            self.walk = Walk::new(topic, settings)?.at(step);
        }
        Ok(())
    }

    /// Gives what to ask the user, if anything.
    pub fn update(&mut self, action: WalkAction, workspace: &mut Workspace) -> Option<Purpose> {
        let topic = self.walk.topic;
        let spec = topic.params[self.field];
        let value = self.walk.settings.value(spec);
        let session = &mut workspace.session;
        let mut done = Ok(());
        match action {
            WalkAction::Step(direction) => self.walk.turn(direction),
            WalkAction::Jump(step) => self.walk = self.walk.clone().at(step),
            WalkAction::Play => self.walk.toggle_playing(),
            WalkAction::Choose(direction) => self.field = direction.cycle(self.field, topic.params.len()),
            WalkAction::Select(field) if field != self.field => self.field = field,
            WalkAction::Change(direction) if !spec.kind.is_text() => {
                done = match value.and_then(|value| spec.kind.step(&value, direction)) {
                    Some(next) => self.set(spec, Some(next), session),
                    None => Err(text!("step-at-the-end", range = spec.kind.range())),
                };
            }
            WalkAction::Type | WalkAction::Select(_) | WalkAction::Change(_) => {
                let offer = value.map(|value| spec.kind.typed(&value)).unwrap_or_default();
                return Some(Purpose::WalkValue { spec, offer });
            }
            WalkAction::Reset => {
                session.example.reset(&topic.specs());
                done = self.follow(session);
            }
            WalkAction::Save => return Some(Purpose::Save { offer: format!("walk-{}.svg", topic.name) }),
            WalkAction::Own(key) if !key.questions.is_empty() => return Some(Purpose::Walk(key, Vec::new())),
            WalkAction::Own(key) => done = self.act(key, &[], session),
        }
        workspace.notice = done.err().map(Finding::warns);
        None
    }

    /// An empty line takes the value back.
    pub fn submit(&mut self, spec: &'static Spec, line: &str, session: &mut Session) -> Result<(), Text> {
        let typed: Vec<&str> = [line.trim()].into_iter().filter(|line| !line.is_empty()).collect();
        self.set(spec, spec.read_all(&typed).map_err(|invalid| invalid.reason)?, session)
    }

    /// A refused value changes nothing.
    fn set(&mut self, spec: &'static Spec, value: Option<Value>, session: &mut Session) -> Result<(), Text> {
        let mut edited = session.clone();
        edited.example.set(spec, value);
        self.follow(&edited)?;
        *session = edited;
        Ok(())
    }

    /// Takes one more answer for one of its own keys, and gives the next question if there is one.
    pub fn answer(
        &mut self,
        key: &'static WalkKey,
        earlier: &[String],
        line: &str,
        session: &mut Session,
    ) -> Result<Option<Purpose>, Text> {
        (key.questions[earlier.len()].check)(line)?;
        let answers = [earlier, &[line.to_owned()]].concat();
        if answers.len() < key.questions.len() {
            return Ok(Some(Purpose::Walk(key, answers)));
        }
        self.act(key, &answers, session).map(|()| None)
    }

    fn act(&mut self, key: &WalkKey, answers: &[String], session: &mut Session) -> Result<(), Text> {
        self.walk = (key.act)(&self.walk, answers)?;
        for &spec in self.walk.topic.input {
            let value = self.walk.settings.given(spec);
            if let (Kind::Texts(_), Some(list), [_]) = (spec.kind, value, answers) {
                session.example.added.extend(spec.kind.each_typed(list).pop());
            }
            session.example.set(spec, value.cloned());
        }
        Ok(())
    }
}
