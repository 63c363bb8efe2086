//! The pane's parameters. Those that size the filters are the Bloom form's.

use crate::model::param::shared::{DELIMITER, ENCODING, FIELD, HEADER, INPUT, LIMIT, QUOTING, SKIP_BAD};
use crate::model::param::{Applies, Invalid, Kind, Param, Settings, Spec};
use crate::panes::common::policy::form;
use crate::panes::common::policy::params::{
    BITS, BITS_PER_ENTRY, ENTRIES, FPR, FULL_SIZE, HASHES, MEMORY, QUERIES,
};
use crate::panes::common::policy::plan::with_defaults;
use crate::words::Key;

const KEYS_NAME: &str = "keys";

pub static KEYS: Param<Option<Vec<String>>> =
    Param::new(KEYS_NAME, "filters-keys-label", Kind::PATHS, "filters-keys-help");

/// How the keys are read is the pane's own, and not the corpus's.
const fn for_keys(spec: &Spec) -> Spec {
    Spec { applies: Applies::With(KEYS_NAME), ..*spec }
}

pub static ALL: [&Spec; 16] = [
    &Spec { applies: Applies::Without(KEYS_NAME), ..ENTRIES.spec },
    &FPR.spec,
    &MEMORY.spec,
    &KEYS.spec,
    &BITS_PER_ENTRY.spec,
    &BITS.spec,
    &Spec { help: Key::new("filters-queries-help"), ..QUERIES.spec },
    &FULL_SIZE.spec,
    &Spec { help: Key::new("filters-field-help"), ..for_keys(&FIELD.spec) },
    &for_keys(&INPUT.spec),
    &for_keys(&HEADER.spec),
    &for_keys(&DELIMITER.spec),
    &for_keys(&QUOTING.spec),
    &for_keys(&ENCODING.spec),
    &for_keys(&SKIP_BAD.spec),
    &Spec { help: Key::new("filters-limit-help"), ..for_keys(&LIMIT.spec) },
];

/// What is derived is the classic filter's, as in the Bloom form. With keys it is not known until they are read.
pub fn resolve(settings: &Settings) -> Result<Settings, Invalid> {
    let resolved = form::resolve(settings)?.with(&HASHES.spec, None);
    if settings.has(&KEYS.spec) {
        Ok(with_defaults(settings).with(&ENTRIES.spec, None))
    } else {
        Ok(resolved)
    }
}
