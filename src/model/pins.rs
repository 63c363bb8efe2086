//! A pin as it is typed after `--versus` and in a lesson: `hashes=64`, or `bands=20;rows=5`.

use super::pane::Pane;
use super::param::{Settings, Spec};
use super::session::MOST_PINS;
use crate::words::{Text, text};

/// What sets a pinned run apart from the present one. A parameter without values has its default.
#[derive(Clone, Debug, Default)]
pub struct Changes(pub Vec<(&'static Spec, Vec<String>)>);

impl Changes {
    /// A semicolon ends a value only if the name of a parameter follows, since a path may hold one.
    pub fn read(pane: &Pane, typed: &str) -> Result<Self, Text> {
        let specs = pane.specs();
        let mut changes: Vec<(&'static Spec, Vec<String>)> = Vec::new();
        let mut open: Option<usize> = None;
        for piece in typed.split(';') {
            let (name, value) = piece.split_once('=').unwrap_or(("", piece));
            let name = name.trim().trim_start_matches('-').replace('_', "-");
            if let Some(&spec) = specs.iter().find(|spec| spec.name.eq_ignore_ascii_case(&name)) {
                let place = changes.iter().position(|(other, _)| *other == spec).unwrap_or_else(|| {
                    changes.push((spec, Vec::new()));
                    changes.len() - 1
                });
                if !value.is_empty() {
                    changes[place].1.push(value.to_owned());
                }
                open = Some(place).filter(|_| spec.kind.is_text());
            } else if let Some(value) = open.and_then(|place| changes[place].1.last_mut()) {
                *value = format!("{value};{piece}");
            } else {
                let names = Text::or(specs.iter().map(|spec| spec.name));
                return Err(text!("versus-unknown", typed = Text::user(piece), names = names));
            }
        }
        Ok(Self(changes))
    }

    /// What leads from the present settings to a pin's.
    pub fn between(pane: &Pane, present: &Settings, pin: &Settings) -> Self {
        let of = |is_listed: &dyn Fn(&Spec) -> bool| {
            let values = |spec: &Spec| pin.given(spec).map(|value| spec.kind.each_typed(value));
            let listed = pane.specs().into_iter().filter(|spec| is_listed(spec));
            Self(listed.map(|spec| (spec, values(spec).unwrap_or_default())).collect())
        };
        let differing = of(&|spec| pin.given(spec) != present.given(spec));
        // Giving one parameter may take back another, which must then be given again.
        if differing.applied(pane, present).is_ok_and(|reached| reached == *pin) {
            differing
        } else {
            of(&|spec| pin.has(spec) || present.has(spec))
        }
    }

    pub fn typed(&self) -> String {
        let mut pieces = Vec::new();
        for (spec, values) in &self.0 {
            if values.is_empty() {
                pieces.push(format!("{}=", spec.name));
            }
            pieces.extend(values.iter().map(|value| format!("{}={value}", spec.name)));
        }
        pieces.join(";")
    }

    fn applied(&self, pane: &Pane, present: &Settings) -> Result<Settings, Text> {
        let mut pin = present.without_pins();
        for (spec, _) in self.0.iter().filter(|(_, values)| !values.is_empty()) {
            (pane.form.before_edit)(&mut pin, spec);
        }
        for (spec, values) in &self.0 {
            pin.set(spec, spec.read_all(values).map_err(|invalid| invalid.text())?);
        }
        (pane.resolve)(&pin).map_err(|invalid| invalid.text())?;
        Ok(pin)
    }

    /// Pins the run that differs in these.
    pub fn pin(&self, pane: &Pane, present: &mut Settings) -> Result<(), Text> {
        if present.pins.len() == MOST_PINS {
            return Err(text!("versus-too-many", most = MOST_PINS));
        }
        let pin = self.applied(pane, present)?;
        present.pins.push(pin);
        Ok(())
    }

    /// The changes of each pin that differs from the present run.
    pub fn of_pins(pane: &Pane, present: &Settings) -> Vec<Self> {
        let all = present.pins.iter().map(|pin| Self::between(pane, present, pin));
        all.filter(|changes| !changes.0.is_empty()).collect()
    }
}
