//! Why the program ends without its result.

use std::io;
use std::process::ExitCode;

use crate::lesson::Mistake;
use crate::model::Stop;
use crate::model::param::Invalid;
use crate::tui;
use crate::words::{Text, text};

#[derive(Debug)]
pub enum Failure {
    Invalid(Invalid),
    /// A command line that clap refused.
    Usage(Text),
    NoCorpus,
    /// The format holds one table or chart.
    NoPane,
    NoChart,
    Stopped(Stop),
    Lesson(Mistake),
    Threads(io::Error),
    Terminal(io::Error),
    Output(io::Error),
}

impl Failure {
    pub fn text(&self) -> Text {
        match self {
            Self::Invalid(invalid) => invalid.text(),
            Self::Usage(text) => text.clone(),
            Self::NoCorpus => text!("failure-no-corpus"),
            Self::NoPane => text!("failure-no-pane"),
            Self::NoChart => text!("failure-no-chart"),
            Self::Stopped(stop) => stop.text(),
            Self::Lesson(mistake) => mistake.text(),
            Self::Threads(cause) => text!("failure-threads", cause = cause.to_string()),
            Self::Terminal(cause) => text!("failure-terminal", cause = cause.to_string()),
            Self::Output(cause) => text!("failure-output", cause = cause.to_string()),
        }
    }

    /// 2 for a bad flag or value, and 1 for anything else.
    pub fn status(&self) -> ExitCode {
        match self {
            Self::Invalid(_) | Self::Usage(_) | Self::NoCorpus | Self::NoPane | Self::NoChart => {
                ExitCode::from(2)
            }
            Self::Stopped(_) | Self::Lesson(_) | Self::Threads(_) | Self::Terminal(_) | Self::Output(_) => {
                ExitCode::FAILURE
            }
        }
    }
}

impl From<Invalid> for Failure {
    fn from(invalid: Invalid) -> Self {
        Self::Invalid(invalid)
    }
}

impl From<Stop> for Failure {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Invalid(invalid) => Self::Invalid(invalid),
            stop => Self::Stopped(stop),
        }
    }
}

impl From<Mistake> for Failure {
    fn from(mistake: Mistake) -> Self {
        Self::Lesson(mistake)
    }
}

impl From<tui::Error> for Failure {
    fn from(error: tui::Error) -> Self {
        match error {
            tui::Error::Thread(cause) => Self::Threads(cause),
            tui::Error::Terminal(cause) => Self::Terminal(cause),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}
