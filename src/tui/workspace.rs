//! The state that all components share: the parameters, their results, and what to tell the user.

use super::errand::{Errand, Underway};
use super::runs::Runs;
use crate::model::outcome::Finding;
use crate::model::param::{Invalid, Spec};
use crate::model::{NamedDocument, Pane, Session, Task};
use crate::words::{Text, text};

pub struct Workspace {
    pub session: Session,
    pub runs: Runs,
    pub errand: Option<Underway>,
    /// Why the last edit was refused. Like the notice, it stays until the next key.
    pub refusal: Option<Invalid>,
    pub notice: Option<Finding>,
    /// Whether no key has come since a corpus or an output was named, so that a question about it interrupts nothing.
    pub may_ask: bool,
}

impl Workspace {
    pub fn new(session: Session) -> Self {
        Self { session, runs: Runs::new(), errand: None, refusal: None, notice: None, may_ask: true }
    }

    pub fn clear_messages(&mut self) {
        self.refusal = None;
        self.notice = None;
        self.may_ask = false;
    }

    /// A path for a pane's task to write to. If the task cannot be done, the notice says why.
    pub fn offer_for(&mut self, pane: &Pane, task: &Task) -> Option<String> {
        let offer = (task.offer)(&self.session.for_task(pane, task));
        offer.map_err(|reason| self.notice = Some(Finding::warns(reason))).ok()
    }

    pub fn begin(&mut self, errand: Errand) -> Result<(), Text> {
        if self.errand.is_some() {
            return Err(text!("errand-busy"));
        }
        self.may_ask = true;
        self.errand = Some(Underway { errand, has_started: false, progress: None });
        Ok(())
    }

    /// The documents that a parameter may name, if it is one that names a document.
    pub fn documents(&self, pane: &Pane, spec: &Spec) -> Option<&NamedDocument> {
        self.runs.of(pane).latest()?.named.as_ref().filter(|named| named.spec == spec)
    }
}
