//! The parameters of the cost pane.

use crate::model::param::{Invalid, Param, Settings, Spec};
use crate::panes::common::{family, generated};

pub static HASHES: Param<usize> = family::hashes("128");
pub static UNIVERSE: Param<u32> = generated::universe("1M");
pub static SIZE: Param<u32> = generated::size("60");

pub static ALL: [&Spec; 3] = [&HASHES.spec, &UNIVERSE.spec, &SIZE.spec];

pub fn resolve(settings: &Settings) -> Result<Settings, Invalid> {
    generated::check_room(&UNIVERSE, settings.get(&UNIVERSE), settings.get(&SIZE), 2)?;
    Ok(settings.clone())
}
