//! The parameters of the consistency pane.

use crate::model::param::{Invalid, Kind, Number, Param, Settings, Spec, Step, Value, choices};
use crate::panes::common::{family, generated};
use crate::words::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Items {
    Random,
    Consecutive,
}

choices!(Items { "random" => Items::Random, "consecutive" => Items::Consecutive });

pub static HASHES: Param<usize> = family::hashes("64");
pub static ITEMS: Param<Items> =
    Param::choice("items", "consistency-items", "consistency-items-help").default("random");
pub static TARGETS: Param<Vec<f64>> = Param::new(
    "targets",
    "consistency-targets",
    Kind::List(Number::Share(Step::Parts(20))),
    "consistency-targets-help",
)
.default("0.2,0.4,0.6,0.8");
pub static TRIALS: Param<usize> = family::trials("200");
pub static SIZE: Param<u32> = generated::size("60");
pub static SIZE_B: Param<Option<u32>> = Param::new(
    "size-b",
    "consistency-size-b",
    Kind::count(1, 100_000, Step::Decades),
    "consistency-size-b-help",
);
pub static UNIVERSE: Param<u32> = generated::universe("4096");

pub static ALL: [&Spec; 7] =
    [&HASHES.spec, &ITEMS.spec, &TARGETS.spec, &TRIALS.spec, &SIZE.spec, &SIZE_B.spec, &UNIVERSE.spec];

pub fn resolve(settings: &Settings) -> Result<Settings, Invalid> {
    let size = settings.get(&SIZE);
    let universe = settings.get(&UNIVERSE);
    match settings.get(&SIZE_B).filter(|&other| other != size) {
        None => generated::check_room(&UNIVERSE, universe, size, 2)?,
        Some(other) if size + other > universe => {
            return Err(UNIVERSE.invalid(text!(
                "consistency-no-room",
                a = size,
                b = other,
                needed = size + other
            )));
        }
        Some(_) => {}
    }
    Ok(settings.clone().with(&SIZE_B.spec, Value::Count(settings.get(&SIZE_B).unwrap_or(size).into())))
}
