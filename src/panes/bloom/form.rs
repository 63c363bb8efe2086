//! The policy form: which fields are given, and how the rest follow.

use crate::model::param::{Invalid, Kind, Number, Param, Settings, Spec, Step, Value};
use crate::sketch::bloom::{Policy, PolicyError, Size};
use crate::words::show;

pub static ENTRIES: Param<Option<u64>> = Param::new(
    "entries",
    "entries n",
    Kind::count(0, i64::MAX as u64, Step::Decades),
    "The keys that the filter must hold; by default 1M, or what --memory holds at --fpr",
);
pub static FPR: Param<Option<f64>> = Param::new(
    "fpr",
    "rate p",
    Kind::One(Number::Rate(Step::Decades)),
    "The false-positive rate to size for; by default 1%",
);
pub static BITS_PER_ENTRY: Param<Option<f64>> = Param::new(
    "bits-per-entry",
    "bits/entry c",
    Kind::One(Number::Positive(Policy::MAX_BITS_PER_ENTRY, Step::One)),
    "Size by the bits for each entry, in place of --fpr",
);
pub static HASHES: Param<Option<u32>> = Param::new(
    "hashes",
    "hashes k",
    Kind::count(1, 1_000_000, Step::One),
    "Hold the number of hashes; that keeps the size and changes the rate",
);
pub static MEMORY: Param<Option<Value>> = Param::new(
    "memory",
    "memory",
    Kind::One(Number::ExactBytes(1, Size::MAX_BITS / 8)),
    "Size by the memory, in place of --fpr",
);
pub static BITS: Param<Option<u64>> = Param::new(
    "bits",
    "bits m",
    Kind::count(1, i64::MAX as u64, Step::Doubling),
    "Size by the bits of the whole filter, in place of --memory",
);
pub static QUERIES: Param<u64> = Param::new(
    "queries",
    "queries",
    Kind::count(0, 1_000_000_000_000, Step::Decades),
    "The absent keys to try on each layout; 0 measures nothing",
)
.default("1M");
pub static FULL_SIZE: Param<bool> = Param::new(
    "full-size",
    "full size",
    Kind::Switch,
    "Measure a filter of over 2M entries at its full size",
)
.default("no");

/// The fields of which one fixes the size.
static SIZING: [&Spec; 4] = [&FPR.spec, &BITS_PER_ENTRY.spec, &MEMORY.spec, &BITS.spec];
/// The two ways to give the size outright.
static WHOLE_SIZE: [&Spec; 2] = [&MEMORY.spec, &BITS.spec];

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
        (Some(_), Some(_)) => Err(BITS.invalid("give one of --memory and --bits")),
        (Some(Value::Count(bytes)), None) => Ok(Some(8 * bytes)),
        (Some(Value::Real(bytes)), None) => Ok(Some((8.0 * bytes) as u64)),
        (_, bits) => Ok(bits),
    }
}

fn solves_for_entries(settings: &Settings) -> bool {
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

impl Plan {
    pub fn of(settings: &Settings) -> Result<Self, Invalid> {
        let given = with_defaults(settings);
        let (fpr, given_bits) = (given.get(&FPR), given_bits(&given)?);
        let size_name = if given.has(&BITS.spec) { &BITS.spec } else { &MEMORY.spec };
        let (entries, policy) = match (given.get(&ENTRIES), fpr, given.get(&BITS_PER_ENTRY), given_bits) {
            (Some(entries), Some(fpr), None, None) => (entries, Policy::for_fpr(fpr).map_err(blame(&FPR))?),
            (Some(entries), None, Some(bits), None) => {
                (entries, Policy::for_bits(bits).map_err(blame(&BITS_PER_ENTRY))?)
            }
            (Some(0), None, None, Some(_)) => {
                return Err(
                    ENTRIES.invalid(format!("to share out --{} it must be at least 1", size_name.name))
                );
            }
            (Some(entries), None, None, Some(bits)) => {
                let policy = Policy::for_bits(bits as f64 / entries as f64);
                (
                    entries,
                    policy.map_err(|error| Invalid { spec: size_name, reason: error.to_string().into() })?,
                )
            }
            (None, Some(fpr), None, Some(bits)) => {
                let policy = Policy::for_fpr(fpr).map_err(blame(&FPR))?;
                (policy.entries_for(bits).min(i64::MAX as u64), policy)
            }
            _ => {
                let name = if given_bits.is_some() { size_name } else { &BITS_PER_ENTRY.spec };
                let reason = "give one of --fpr, --bits-per-entry, --memory and --bits; or one of the last two with --fpr and no --entries, to solve for the entries";
                return Err(Invalid { spec: name, reason: reason.into() });
            }
        };
        let held = given.get(&HASHES);
        let policy = held.map_or(Ok(policy), |hashes| policy.with_hashes(hashes)).map_err(blame(&HASHES))?;
        let size = given_bits
            .map_or_else(|| policy.size(entries), |bits| Size::new(bits, policy.hashes()))
            .map_err(|_| {
            let (most, bits) =
                (show::count(policy.entries_for(Size::MAX_BITS)), show::brief(policy.bits_per_entry(), 4));
            ENTRIES.invalid(format!(
                "the filter would pass 2⁶³ bits; at {bits} bits an entry it must be from 0 to {most}"
            ))
        })?;
        Ok(Self {
            entries,
            policy,
            size,
            fpr,
            given_bits,
            hashes_held: held.is_some(),
            unknown: match (solves_for_entries(settings), fpr, held) {
                (true, ..) => Unknown::Entries,
                (false, Some(_), None) => Unknown::Memory,
                _ => Unknown::Rate,
            },
        })
    }

    /// The size in words. A few bits that are no whole number of bytes are not rounded to one.
    pub fn memory(&self) -> String {
        match self.given_bits {
            Some(bits) if bits % 8 != 0 && bits < 8192 => show::counted(bits, "bit"),
            _ => show::binary_bytes(self.size.bytes() as f64),
        }
    }

    /// The figure that the form is working out, and its unit.
    pub fn answer(&self) -> (String, String) {
        match self.unknown {
            Unknown::Entries => {
                let scales = [(1e9, "billion "), (1e6, "million "), (1e3, "thousand ")];
                let (scale, word) =
                    scales.into_iter().find(|&(scale, _)| self.entries as f64 >= scale).unwrap_or((1.0, ""));
                (show::brief(self.entries as f64 / scale, 4), format!("{word}entries"))
            }
            Unknown::Rate => {
                (show::positive_rate(self.policy.fpr()), "false positives, in theory".to_owned())
            }
            Unknown::Memory => {
                let memory = show::binary_bytes(self.size.bytes() as f64);
                let (amount, unit) = memory.split_once(' ').unwrap_or_default();
                (amount.to_owned(), format!("{unit} of memory"))
            }
        }
    }
}

pub fn answer(settings: &Settings) -> Option<crate::model::KeyFigure> {
    let (figure, label) = Plan::of(settings).ok()?.answer();
    Some(crate::model::KeyFigure { figure, label: label.into() })
}

fn blame<T>(param: &'static Param<T>) -> impl Fn(PolicyError) -> Invalid {
    |error| param.invalid(error.to_string())
}

pub fn resolve(settings: &Settings) -> Result<Settings, Invalid> {
    let plan = Plan::of(settings)?;
    let memory = settings.value(&MEMORY.spec).unwrap_or(Value::Count(plan.size.bytes()));
    Ok(settings
        .clone()
        .with(&ENTRIES.spec, Value::Count(plan.entries))
        .with(&FPR.spec, Value::Real(plan.fpr.unwrap_or(plan.policy.fpr())))
        .with(&BITS_PER_ENTRY.spec, Value::Real(plan.policy.bits_per_entry()))
        .with(&HASHES.spec, Value::Count(plan.policy.hashes().into()))
        .with(&MEMORY.spec, memory)
        .with(&BITS.spec, Value::Count(plan.size.bits())))
}

/// The last edited of the sizing fields is the given one. While the entries are being solved for,
/// the rate and the whole size are both given; editing the entries or the bits an entry ends that.
pub fn before_edit(settings: &mut Settings, edited: &Spec) {
    let is = |spec: &Spec| spec.name == edited.name;
    let solving = solves_for_entries(settings);
    let room = if solving && (is(&ENTRIES.spec) || is(&BITS_PER_ENTRY.spec)) {
        toggle_solving(settings)
    } else {
        settings.clone()
    };
    *settings = if !solves_for_entries(&room) && SIZING.into_iter().any(is) {
        SIZING.into_iter().fold(room, |room, spec| room.with(spec, None))
    } else if WHOLE_SIZE.into_iter().any(is) {
        WHOLE_SIZE.into_iter().fold(room, |room, spec| room.with(spec, None))
    } else {
        room
    };
}

/// Starts or stops solving for the entries, from the values on show.
pub fn toggle_solving(settings: &Settings) -> Settings {
    let Ok(shown) = resolve(settings) else { return settings.clone() };
    let keep = |settings: Settings, spec: &Spec| settings.with(spec, shown.value(spec));
    if solves_for_entries(settings) {
        keep(settings.clone(), &ENTRIES.spec).with(&MEMORY.spec, None).with(&BITS.spec, None)
    } else {
        let size = if settings.has(&BITS.spec) { &BITS.spec } else { &MEMORY.spec };
        keep(keep(settings.clone(), &FPR.spec), size)
            .with(&ENTRIES.spec, None)
            .with(&BITS_PER_ENTRY.spec, None)
    }
}
