//! The parameters of the consistency pane.

use crate::model::param::{Invalid, Kind, Number, Param, Settings, Spec, Step, choices};
use crate::panes::common::{family, generated};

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
pub static UNIVERSE: Param<u32> = generated::universe("4096");

pub static ALL: [&Spec; 6] =
    [&HASHES.spec, &ITEMS.spec, &TARGETS.spec, &TRIALS.spec, &SIZE.spec, &UNIVERSE.spec];

pub fn resolve(settings: &Settings) -> Result<Settings, Invalid> {
    generated::check_room(&UNIVERSE, settings.get(&UNIVERSE), settings.get(&SIZE), 2)?;
    Ok(settings.clone())
}
