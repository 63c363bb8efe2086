//! From a lesson's text to steps that are known to be playable, or to a mistake with its line.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::ops::Range;
use std::path::Path;

use serde::Deserialize;
use toml::Spanned;

use super::{Lesson, Mistake, Screen, Step, Template};
use crate::corpus::SAMPLE;
use crate::model::outcome::Schema;
use crate::model::param::shared::{DATA, SEED};
use crate::model::param::{Kind, Settings, Spec};
use crate::model::{Focus, Pane, Session, Topic, Walk};
use crate::panes::{PANES, WALKS};
use crate::words::{Language, show};

pub const VERSION: u32 = 1;
pub const MOST_BYTES: u64 = 1 << 20;

/// Read first and alone, because a later version may have keys that this one would refuse.
#[derive(Deserialize)]
struct Versioned {
    version: Option<Spanned<u32>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "version")]
    _version: u32,
    title: Option<String>,
    #[serde(default, rename = "step")]
    steps: Vec<Spanned<Written>>,
}

/// A step as it is written.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    pane: Option<Spanned<String>>,
    view: Option<Spanned<String>>,
    row: Option<Spanned<usize>>,
    table: Option<Spanned<bool>>,
    walk: Option<Spanned<String>>,
    input: Option<Spanned<Vec<String>>>,
    at: Option<Spanned<usize>>,
    #[serde(default)]
    parameters: BTreeMap<String, Spanned<toml::Value>>,
    caption: Option<Spanned<String>>,
    question: Option<Spanned<String>>,
    answer: Option<Spanned<String>>,
    figure: Option<Spanned<String>>,
    label: Option<Spanned<String>>,
}

/// A cause, and the bytes of the file that it concerns.
type Fault = (Range<usize>, String);

fn fault<T>(place: &Spanned<T>, cause: impl Into<String>) -> Fault {
    (place.span(), cause.into())
}

/// Opens a pipe without waiting for a writer that may never come.
#[cfg(unix)]
fn open(path: &Path) -> io::Result<std::fs::File> {
    use rustix::fs::{Mode, OFlags};

    let file = rustix::fs::open(path, OFlags::RDONLY | OFlags::NONBLOCK | OFlags::CLOEXEC, Mode::empty())?;
    rustix::fs::fcntl_setfl(&file, OFlags::empty())?;
    Ok(file.into())
}

#[cfg(not(unix))]
fn open(path: &Path) -> io::Result<std::fs::File> {
    std::fs::File::open(path)
}

pub fn read(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    open(path)?.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.is_empty() && !path.is_file() {
        return Err(io::Error::other("it is a pipe or a device, and nothing was written to it"));
    }
    match encoding_rs::UTF_8.decode(&bytes) {
        _ if bytes.len() as u64 > MOST_BYTES => Err(io::Error::other("a lesson may take at most 1 MiB")),
        (text, _, false) => Ok(text.into_owned()),
        (text, _, true) => {
            let line = text.split('\u{fffd}').next().map_or(1, |before| before.split('\n').count());
            Err(io::Error::other(format!("line {line} is not UTF-8; save the lesson as UTF-8")))
        }
    }
}

/// A data path in the lesson is taken from `folder`.
pub fn lesson(name: &str, text: &str, folder: &Path, base: &Session) -> Result<Lesson, Mistake> {
    let parser = Parser { line_ends: text.match_indices('\n').map(|(at, _)| at).collect(), folder, base };
    parser.lesson(name, text).map_err(|(place, cause)| Mistake {
        name: name.to_owned(),
        line: Some(parser.line(&place)),
        cause,
    })
}

/// The steps of a well-formed file, without judging them.
pub fn count_steps(text: &str) -> Result<usize, String> {
    file(text).map(|file| file.steps.len()).map_err(|(_, cause)| cause)
}

pub fn title(text: &str) -> Option<String> {
    file(text).ok()?.title
}

fn file(text: &str) -> Result<File, Fault> {
    let syntax = |error: toml::de::Error| (error.span().unwrap_or(0..0), error.message().to_owned());
    match toml::from_str::<Versioned>(text).map_err(syntax)?.version {
        None => Err((0..0, format!("a lesson starts with version = {VERSION}"))),
        Some(version) if *version.get_ref() != VERSION => Err(fault(
            &version,
            format!("this is a lesson of version {version}, and this sketchscope reads version {VERSION}"),
        )),
        Some(_) => toml::from_str(text).map_err(syntax),
    }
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

    fn lesson(&self, name: &str, text: &str) -> Result<Lesson, Fault> {
        let file = file(text)?;
        let (mut steps, mut answer) = (Vec::new(), None);
        for written in &file.steps {
            steps.push(self.step(written, answer)?);
            answer = written.get_ref().answer.as_ref();
        }
        let last = file.steps.last().ok_or((0..0, "the lesson has no [[step]]".to_owned()))?;
        if answer.is_some() {
            // A closing question gets one more step, for its answer.
            steps.push(Step { question: None, ..self.step(last, answer)? });
        }
        Ok(Lesson { language: None, title: file.title.unwrap_or_else(|| name.to_owned()), steps })
    }

    fn step(&self, spanned: &Spanned<Written>, answer: Option<&Spanned<String>>) -> Result<Step, Fault> {
        let written = spanned.get_ref();
        let mut session = self.base.clone();
        let (screen, tables): (Screen, Vec<&'static Schema>) = match (&written.pane, &written.walk) {
            (Some(name), None) => {
                let pane = PANES[choose(name, "pane", PANES.iter().map(|pane| pane.name.to_owned()))?];
                (self.pane(written, pane, &mut session)?, pane.tables.to_vec())
            }
            (None, Some(name)) => {
                let topic = WALKS[choose(name, "walk", WALKS.iter().map(|topic| topic.name.to_owned()))?];
                (self.walk(written, topic, &mut session)?, vec![topic.figures])
            }
            _ => return Err(fault(spanned, "a step needs either a pane or a walk")),
        };
        let template = |text: Option<&Spanned<String>>| {
            let parse = |text: &Spanned<String>| {
                Template::parse(text.get_ref(), self.line(&text.span()), &tables)
                    .map_err(|cause| fault(text, cause))
            };
            text.map(parse).transpose()
        };
        if let (Some(answer), None) = (&written.answer, &written.question) {
            return Err(fault(answer, "an answer needs a question in its step"));
        }
        let label = template(written.label.as_ref())?.unwrap_or_default();
        Ok(Step {
            line: self.line(&spanned.span()),
            session,
            screen,
            answer: template(answer).map_err(|(place, cause)| {
                (place, format!("{cause} (an answer quotes the next step’s run)"))
            })?,
            caption: template(written.caption.as_ref())?.unwrap_or_default(),
            question: template(written.question.as_ref())?,
            figure: template(written.figure.as_ref())?.map(|figure| (figure, label)),
        })
    }

    fn pane(&self, written: &Written, pane: &'static Pane, session: &mut Session) -> Result<Screen, Fault> {
        if let Some(place) =
            written.input.as_ref().map(Spanned::span).or(written.at.as_ref().map(Spanned::span))
        {
            return Err((place, "input and at belong to a walk, and this step has a pane".to_owned()));
        }
        let settings = self.settings(written, &pane.specs(), session.settings(pane).clone())?;
        session.adopt(pane, settings).map_err(|invalid| {
            let given = written
                .parameters
                .iter()
                .find(|(key, _)| key.replace('_', "-") == invalid.spec.name)
                .map(|(_, value)| value.span());
            let place = given.or(written.pane.as_ref().map(Spanned::span)).unwrap_or(0..0);
            (place, format!("{}: {}", invalid.spec.name, Language::English.say(&invalid.reason)))
        })?;
        let view = written
            .view
            .as_ref()
            .map(|name| choose(name, "view", pane.views.iter().map(|view| view.name.to_owned())))
            .transpose()?;
        let row = written.row.as_ref().map_or(Ok(0), |row| {
            row.get_ref().checked_sub(1).ok_or_else(|| fault(row, "rows count from 1"))
        })?;
        Ok(Screen::Pane {
            pane,
            focus: Focus { view, row },
            with_table: written.table.as_ref().is_some_and(|table| *table.get_ref()),
        })
    }

    fn walk(&self, written: &Written, topic: &'static Topic, session: &mut Session) -> Result<Screen, Fault> {
        let misplaced = [
            written.view.as_ref().map(Spanned::span),
            written.row.as_ref().map(Spanned::span),
            written.table.as_ref().map(Spanned::span),
        ];
        if let Some(place) = misplaced.into_iter().flatten().next() {
            return Err((place, "view, row and table belong to a pane, and this step has a walk".to_owned()));
        }
        let settings = self.settings(written, &[&SEED.spec], session.shared().clone())?;
        session.share(&SEED.spec, settings.given(&SEED.spec));
        let input = written.input.clone().unwrap_or_else(|| Spanned::new(0..0, Vec::new()));
        let walk = Walk::new(topic, input.get_ref().clone(), settings.get(&SEED))
            .map_err(|cause| fault(&input, Language::English.say(cause)))?;
        let step = match &written.at {
            Some(at) if (1..=walk.steps()).contains(at.get_ref()) => at.get_ref() - 1,
            Some(at) => return Err(fault(at, format!("this walk has steps 1 to {}", walk.steps()))),
            // Words that are given are there to be seen.
            None if topic.plays_its_input && written.input.is_some() => usize::MAX,
            None => 0,
        };
        Ok(Screen::Walk(walk.at(step)))
    }

    fn settings(
        &self,
        written: &Written,
        specs: &[&'static Spec],
        mut settings: Settings,
    ) -> Result<Settings, Fault> {
        for (key, value) in &written.parameters {
            let name = Spanned::new(value.span(), key.replace('_', "-"));
            let spec = specs[choose(&name, "parameter", specs.iter().map(|spec| spec.name.to_owned()))?];
            let mut values = match (spec.kind, value.get_ref()) {
                (Kind::Texts(_), toml::Value::Array(texts)) => texts.iter().map(typed).collect(),
                (_, one) => vec![typed(one)],
            };
            if spec.name == DATA.spec.name {
                for path in values.iter_mut().filter(|path| !["", "-", SAMPLE].contains(&path.as_str())) {
                    *path = self.folder.join(&path).to_string_lossy().into_owned();
                }
            }
            let read = spec
                .kind
                .read_all(&values)
                .map_err(|reason| fault(value, format!("{key}: {}", Language::English.say(reason))))?;
            settings.set(spec, read);
        }
        Ok(settings)
    }
}

/// The place of a name among those allowed.
fn choose(
    name: &Spanned<String>,
    what: &str,
    allowed: impl IntoIterator<Item = String>,
) -> Result<usize, Fault> {
    let allowed: Vec<String> = allowed.into_iter().collect();
    let place = allowed.iter().position(|other| other.eq_ignore_ascii_case(name.get_ref().trim()));
    place.ok_or_else(|| {
        fault(name, format!("there is no {what} “{name}” here; take {}", show::listed(&allowed, "or")))
    })
}

/// A TOML value as it would be typed after a flag.
fn typed(value: &toml::Value) -> String {
    match value {
        toml::Value::String(text) => text.clone(),
        toml::Value::Array(values) => values.iter().map(typed).collect::<Vec<_>>().join(","),
        other => other.to_string(),
    }
}
