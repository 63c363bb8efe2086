//! The filter that the settings ask for: which fields are given, and how the rest follow.

use super::params::{BITS, BITS_PER_ENTRY, ENTRIES, FPR, HASHES, MEMORY, SIZING, WHOLE_SIZE};
use crate::model::param::{Invalid, Settings, Spec, Value};
use crate::sketch::bloom::{Policy, PolicyError, Size};
use crate::words::{Text, show, text};

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub entries: u64,
    pub policy: Policy,
    pub size: Size,
    /// The rate that was given, if one was.
    pub fpr: Option<f64>,
    /// The bits that were given, as such or as memory.
    pub given_bits: Option<u64>,
    pub hashes_held: bool,
    pub unknown: Unknown,
}

/// What the form is working out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unknown {
    Entries,
    Rate,
    Memory,
}

fn given_bits(settings: &Settings) -> Result<Option<u64>, Invalid> {
    match (settings.given(&MEMORY.spec), settings.get(&BITS)) {
        (Some(_), Some(_)) => Err(BITS.invalid(text!("bloom-memory-or-bits"))),
        (Some(Value::Count(bytes)), None) => Ok(Some(8 * bytes)),
        (Some(Value::Real(bytes)), None) => Ok(Some((8.0 * bytes) as u64)),
        (_, bits) => Ok(bits),
    }
}

pub fn solves_for_entries(settings: &Settings) -> bool {
    WHOLE_SIZE.iter().any(|spec| settings.has(spec))
        && settings.has(&FPR.spec)
        && !settings.has(&ENTRIES.spec)
        && !settings.has(&BITS_PER_ENTRY.spec)
}

/// The settings with the defaults that apply, so that every field is either given or derived.
pub fn with_defaults(settings: &Settings) -> Settings {
    let mut given = settings.clone();
    if !SIZING.iter().any(|spec| settings.has(spec)) {
        given.set(&FPR.spec, Value::Real(0.01));
    }
    if !settings.has(&ENTRIES.spec) && !solves_for_entries(settings) {
        given.set(&ENTRIES.spec, Value::Count(1_000_000));
    }
    given
}

/// The field that holds the whole size.
pub fn size_field(settings: &Settings) -> &'static Spec {
    if settings.has(&BITS.spec) { &BITS.spec } else { &MEMORY.spec }
}

impl Plan {
    pub fn of(settings: &Settings) -> Result<Self, Invalid> {
        let given = with_defaults(settings);
        let fpr = given.get(&FPR);
        let given_bits = given_bits(&given)?;
        let (entries, mut policy) = entries_and_policy(&given, given_bits)?;
        let held_hashes = given.get(&HASHES);
        if let Some(hashes) = held_hashes {
            policy = policy.with_hashes(hashes).map_err(blame(&HASHES.spec))?;
        }
        let size = match given_bits {
            Some(bits) => Size::new(bits, policy.hashes()),
            None => policy.size(entries),
        };
        let size = size.map_err(|_| too_many_entries(policy))?;
        let unknown = if solves_for_entries(settings) {
            Unknown::Entries
        } else if fpr.is_some() && held_hashes.is_none() {
            Unknown::Memory
        } else {
            Unknown::Rate
        };
        Ok(Self { entries, policy, size, fpr, given_bits, hashes_held: held_hashes.is_some(), unknown })
    }

    /// The size in words. A few bits that are no whole number of bytes are not rounded to one.
    pub fn memory(&self) -> Text {
        match self.given_bits {
            Some(bits) if bits % 8 != 0 && bits < 8192 => text!("bloom-bit-count", bits = bits),
            _ => show::binary_bytes(self.size.bytes() as f64).into(),
        }
    }
}

fn entries_and_policy(given: &Settings, given_bits: Option<u64>) -> Result<(u64, Policy), Invalid> {
    let size_field = size_field(given);
    match (given.get(&ENTRIES), given.get(&FPR), given.get(&BITS_PER_ENTRY), given_bits) {
        (Some(entries), Some(fpr), None, None) => {
            Ok((entries, Policy::for_fpr(fpr).map_err(blame(&FPR.spec))?))
        }
        (Some(entries), None, Some(bits), None) => {
            Ok((entries, Policy::for_bits(bits).map_err(blame(&BITS_PER_ENTRY.spec))?))
        }
        (Some(0), None, None, Some(_)) => {
            Err(ENTRIES.invalid(text!("bloom-no-entries-to-share", flag = size_field.name)))
        }
        (Some(entries), None, None, Some(bits)) => {
            Ok((entries, Policy::for_bits(bits as f64 / entries as f64).map_err(blame(size_field))?))
        }
        (None, Some(fpr), None, Some(bits)) => {
            let policy = Policy::for_fpr(fpr).map_err(blame(&FPR.spec))?;
            Ok((policy.entries_for(bits).min(i64::MAX as u64), policy))
        }
        _ => {
            let spec = if given_bits.is_some() { size_field } else { &BITS_PER_ENTRY.spec };
            Err(Invalid { spec, reason: text!("bloom-one-size") })
        }
    }
}

fn too_many_entries(policy: Policy) -> Invalid {
    ENTRIES.invalid(text!(
        "bloom-too-many-entries",
        bits = show::brief(policy.bits_per_entry(), 4),
        most = policy.entries_for(Size::MAX_BITS)
    ))
}

fn blame(spec: &'static Spec) -> impl Fn(PolicyError) -> Invalid {
    move |error| {
        let reason = match error {
            PolicyError::Rate => text!("bloom-bad-rate"),
            PolicyError::BitsPerEntry => {
                text!("bloom-bad-bits-per-entry", most = Policy::MAX_BITS_PER_ENTRY as u64)
            }
            PolicyError::Hashes => text!("bloom-bad-hashes"),
            PolicyError::Bits => text!("bloom-bad-bits"),
        };
        Invalid { spec, reason }
    }
}
