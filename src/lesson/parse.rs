//! From a lesson's text to steps that are known to be playable, or to a mistake with its line.

use std::ops::Range;
use std::path::Path;

use toml::Spanned;

use super::file::{File, WrittenStep};
use super::mistake::{Cause, Fault, Mistake, Named};
use super::step::{Screen, Step};
use super::template::Template;
use crate::corpus::SAMPLE;
use crate::model::outcome::Schema;
use crate::model::param::shared::SEED;
use crate::model::param::{Kind, Settings, Spec};
use crate::model::{Changes, Focus, Pane, Session, Topic, Walk};
use crate::panes::{PANES, WALKS};
use crate::words::Text;

/// A data path in the lesson is taken from `folder`. A lesson without a title goes by its name.
pub fn title_and_steps(
    name: &str,
    text: &str,
    folder: &Path,
    base: &Session,
) -> Result<(String, Vec<Step>), Mistake> {
    let parser = Parser { line_ends: text.match_indices('\n').map(|(at, _)| at).collect(), folder, base };
    let mistake = |fault: Fault| Mistake::new(name, Some(parser.line(&fault.place)), fault.cause);
    let file = File::parse(text).map_err(mistake)?;
    let steps = parser.steps(&file).map_err(mistake)?;
    Ok((file.title.unwrap_or_else(|| name.to_owned()), steps))
}

struct Parser<'a> {
    line_ends: Vec<usize>,
    folder: &'a Path,
    base: &'a Session,
}

impl Parser<'_> {
    fn line(&self, place: &Range<usize>) -> usize {
        1 + self.line_ends.partition_point(|&end| end < place.start)
    }

    fn steps(&self, file: &File) -> Result<Vec<Step>, Fault> {
        let mut steps = Vec::new();
        let mut answer = None;
        for written in &file.steps {
            let step = self.step(written, answer)?;
            if step.reveal.is_some() {
                // The figure may be the answer, so it waits for it.
                steps.push(Step { reveal: None, figure: None, ..step.clone() });
                steps.push(Step { answer: None, caption: Template::default(), notes: None, ..step });
            } else {
                steps.push(step);
            }
            answer = written.get_ref().answer.as_ref();
        }
        let last = file.steps.last().ok_or(Cause::NoSteps.at_start())?;
        if answer.is_some() {
            // A closing question gets one more step, for its answer.
            steps.push(Step { question: None, ..self.step(last, answer)? });
        }
        Ok(steps)
    }

    fn step(&self, spanned: &Spanned<WrittenStep>, answer: Option<&Spanned<String>>) -> Result<Step, Fault> {
        let written = spanned.get_ref();
        let mut session = self.base.clone();
        let (screen, tables): (Screen, Vec<&'static Schema>) = match (&written.pane, &written.walk) {
            (Some(name), None) => {
                let pane = PANES[choose(name, Named::Pane, PANES.iter().map(|pane| pane.name))?];
                (self.pane(written, pane, &mut session)?, pane.tables.to_vec())
            }
            (None, Some(name)) => {
                let topic = WALKS[choose(name, Named::Walk, WALKS.iter().map(|topic| topic.name))?];
                (self.walk(written, topic, &mut session)?, topic.tables.to_vec())
            }
            (None, None) if written.heading.is_some() => (words_alone(written)?, Vec::new()),
            _ => return Err(Cause::NeedsPaneOrWalk.at(spanned)),
        };
        let template = |text: Option<&Spanned<String>>| {
            let parse = |text: &Spanned<String>| {
                Template::parse(text.get_ref(), self.line(&text.span()), &tables)
                    .map_err(|cause| cause.at(text))
            };
            text.map(parse).transpose()
        };
        if let (Some(answer), None) = (written.answer.as_ref().or(written.reveal.as_ref()), &written.question)
        {
            return Err(Cause::AnswerWithoutQuestion.at(answer));
        }
        if let (Some(_), Some(reveal)) = (&written.answer, &written.reveal) {
            return Err(Cause::TwoAnswers.at(reveal));
        }
        if let (Some(formula), Screen::Pane { .. } | Screen::Walk(_)) = (&written.formula, &screen) {
            return Err(Cause::FormulaOnScreen.at(formula));
        }
        let label = template(written.label.as_ref())?.unwrap_or_default();
        Ok(Step {
            line: self.line(&spanned.span()),
            session,
            screen,
            counts_from_end: written.at.as_ref().is_some_and(|at| *at.get_ref() < 0),
            heading: written.heading.clone(),
            reveal: template(written.reveal.as_ref())?,
            notes: template(written.notes.as_ref())?,
            answer: template(answer)
                .map_err(|fault| Fault { cause: Cause::InAnswer(Box::new(fault.cause)), ..fault })?,
            caption: template(written.caption.as_ref())?.unwrap_or_default(),
            question: template(written.question.as_ref())?,
            figure: template(written.figure.as_ref())?.map(|figure| (figure, label)),
        })
    }

    fn pane(
        &self,
        written: &WrittenStep,
        pane: &'static Pane,
        session: &mut Session,
    ) -> Result<Screen, Fault> {
        if let Some(place) = place_of(written.input.as_ref()).or(place_of(written.at.as_ref())) {
            return Err(Fault { place, cause: Cause::WalkKeyInPane });
        }
        let settings = self.settings(written, &pane.specs(), session.settings(pane).clone())?;
        session.adopt(pane, settings).map_err(|invalid| {
            let name = invalid.spec.name;
            let given = written.parameters.iter().find(|(key, _)| flag_name(key) == name);
            let place = given.map(|(_, value)| value.span()).or(place_of(written.pane.as_ref()));
            Fault {
                place: place.unwrap_or(0..0),
                cause: Cause::BadParameter { name: name.to_owned(), reason: invalid.reason },
            }
        })?;
        if let Some(versus) = &written.versus {
            self.pin(versus.get_ref(), pane, session)
                .map_err(|reason| Cause::BadParameter { name: "versus".to_owned(), reason }.at(versus))?;
        }
        let view = match &written.view {
            Some(name) => Some(choose(name, Named::View, pane.views.iter().map(|view| view.name))?),
            None => None,
        };
        let row = match &written.row {
            Some(row) => row.get_ref().checked_sub(1).ok_or(Cause::RowZero.at(row))?,
            None => 0,
        };
        Ok(Screen::Pane {
            pane,
            focus: Focus { view, row },
            with_table: written.table.as_ref().is_some_and(|table| *table.get_ref()),
        })
    }

    fn pin(&self, versus: &[String], pane: &Pane, session: &mut Session) -> Result<(), Text> {
        let mut settings = session.settings(pane).clone();
        for typed in versus {
            let mut changes = Changes::read(pane, typed)?;
            for (spec, values) in &mut changes.0 {
                self.place_paths(spec, values);
            }
            changes.pin(pane, &mut settings)?;
        }
        session.adopt(pane, settings).map_err(|invalid| invalid.text())
    }

    /// A data path is taken from the lesson's folder.
    fn place_paths(&self, spec: &Spec, values: &mut [String]) {
        if spec.is_path() {
            for path in values.iter_mut().filter(|path| !["", "-", SAMPLE].contains(&path.as_str())) {
                *path = self.folder.join(&path).to_string_lossy().into_owned();
            }
        }
    }

    fn walk(
        &self,
        written: &WrittenStep,
        topic: &'static Topic,
        session: &mut Session,
    ) -> Result<Screen, Fault> {
        let misplaced = [
            place_of(written.view.as_ref()),
            place_of(written.row.as_ref()),
            place_of(written.table.as_ref()),
            place_of(written.versus.as_ref()),
        ];
        if let Some(place) = misplaced.into_iter().flatten().next() {
            return Err(Fault { place, cause: Cause::PaneKeyInWalk });
        }
        let seeded = Settings::default().with(&SEED.spec, session.shared().given(&SEED.spec).cloned());
        let settings = self.settings(written, &topic.specs(), seeded)?;
        session.share(&SEED.spec, settings.given(&SEED.spec));
        let place = place_of(written.input.as_ref()).or(place_of(written.walk.as_ref())).unwrap_or(0..0);
        let input = written.input.as_ref().map_or(&[][..], |input| input.get_ref());
        let walk = topic.with_input(&settings, input).and_then(|settings| Walk::new(topic, settings));
        let walk = walk.map_err(|reason| Fault { place, cause: Cause::BadInput(reason) })?;
        let steps = walk.steps();
        let step = match &written.at {
            Some(at) if !(1..=steps).contains(&at.get_ref().unsigned_abs()) => {
                return Err(Cause::NoSuchWalkStep { steps }.at(at));
            }
            Some(at) if *at.get_ref() < 0 => steps - at.get_ref().unsigned_abs(),
            Some(at) => at.get_ref().unsigned_abs() - 1,
            // Words that are given are there to be seen.
            None if topic.list().is_some() && written.input.is_some() => usize::MAX,
            None => 0,
        };
        Ok(Screen::Walk(walk.at(step)))
    }

    fn settings(
        &self,
        written: &WrittenStep,
        specs: &[&'static Spec],
        mut settings: Settings,
    ) -> Result<Settings, Fault> {
        for (key, value) in &written.parameters {
            let name = Spanned::new(value.span(), flag_name(key));
            let spec = specs[choose(&name, Named::Parameter, specs.iter().map(|spec| spec.name))?];
            let mut values = match (spec.kind, value.get_ref()) {
                (Kind::Texts(_), toml::Value::Array(texts)) => texts.iter().map(typed).collect(),
                (_, one) => vec![typed(one)],
            };
            self.place_paths(spec, &mut values);
            let read = spec.read_all(&values).map_err(|invalid| {
                Cause::BadParameter { name: key.clone(), reason: invalid.reason }.at(value)
            })?;
            settings.set(spec, read);
        }
        Ok(settings)
    }
}

fn words_alone(written: &WrittenStep) -> Result<Screen, Fault> {
    let misplaced = [
        place_of(written.view.as_ref()),
        place_of(written.row.as_ref()),
        place_of(written.table.as_ref()),
        place_of(written.versus.as_ref()),
        place_of(written.input.as_ref()),
        place_of(written.at.as_ref()),
        place_of(written.figure.as_ref()),
        place_of(written.parameters.values().next()),
    ];
    match misplaced.into_iter().flatten().next() {
        Some(place) => Err(Fault { place, cause: Cause::ScreenKeyInWords }),
        None => Ok(Screen::Words { formula: written.formula.clone().map(Spanned::into_inner) }),
    }
}

fn place_of<T>(written: Option<&Spanned<T>>) -> Option<Range<usize>> {
    written.map(Spanned::span)
}

/// A key may be spelled with underscores, as is usual in TOML.
fn flag_name(key: &str) -> String {
    key.replace('_', "-")
}

/// The index of a name among those allowed.
fn choose(
    name: &Spanned<String>,
    what: Named,
    allowed: impl Iterator<Item = &'static str>,
) -> Result<usize, Fault> {
    let allowed: Vec<&str> = allowed.collect();
    let index = allowed.iter().position(|other| other.eq_ignore_ascii_case(name.get_ref().trim()));
    index.ok_or_else(|| Cause::Unknown { what, name: name.get_ref().clone(), allowed }.at(name))
}

/// A TOML value as it would be typed after a flag.
fn typed(value: &toml::Value) -> String {
    match value {
        toml::Value::String(text) => text.clone(),
        toml::Value::Array(values) => values.iter().map(typed).collect::<Vec<_>>().join(","),
        other => other.to_string(),
    }
}
