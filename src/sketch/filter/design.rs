//! One kind of filter, sized for so many entries.

use std::ops::ControlFlow;

use super::counting::{COUNTER_BITS, Counting};
use super::cuckoo::{Cuckoo, SLOTS};
use super::fuse::{self, Fuse};
use super::interface::{BuildError, Filter, Progress};
use super::kind::Kind;
use super::packed::WIDEST_CELL;
use super::ribbon::{self, Ribbon};
use super::sizing;
use crate::sketch::Instructions;
use crate::sketch::bloom::{self, Layout, Size};

/// Why a kind has no design.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DesignError {
    /// The rate is not a number strictly between 0 and 1.
    #[error("the false-positive rate must be above 0 and below 1")]
    Rate,
    /// It would take fingerprints of over 57 bits, or over 2⁶³ bits in all.
    #[error("this kind of filter cannot reach the rate")]
    OutOfReach,
    /// Even the loosest filter of the kind is larger.
    #[error("this kind of filter does not fit in the memory")]
    TooSmall,
}

/// A filter before it is built: its size, and the rate that it will have.
#[derive(Clone, Copy, Debug)]
pub struct Design {
    kind: Kind,
    entries: u64,
    shape: Shape,
    instructions: Instructions,
}

#[derive(Clone, Copy, Debug)]
enum Shape {
    Bits(Layout, Size),
    Counters(Size),
    Cuckoo { cells: u64, width: u32 },
    Fuse { width: u32 },
    Ribbon { width: u32 },
}

impl Design {
    /// The smallest filter of a kind whose predicted rate is at most `fpr`.
    ///
    /// # Errors
    /// Unless 0 < `fpr` < 1 and the kind can reach it.
    pub fn for_fpr(kind: Kind, entries: u64, fpr: f64) -> Result<Self, DesignError> {
        if !(fpr > 0.0 && fpr < 1.0) {
            return Err(DesignError::Rate);
        }
        let shape = match kind {
            Kind::Bloom(layout) => {
                sizing::bloom_for_fpr(layout, entries, fpr).map(|size| Shape::Bits(layout, size))
            }
            Kind::Counting => sizing::bloom_for_fpr(Layout::Classic, entries, fpr).map(Shape::Counters),
            Kind::Cuckoo => {
                sizing::cuckoo_for_fpr(entries, fpr).map(|(cells, width)| Shape::Cuckoo { cells, width })
            }
            Kind::Fuse => sizing::width_for(fpr).map(|width| Shape::Fuse { width }),
            Kind::Ribbon => sizing::width_for(fpr).map(|width| Shape::Ribbon { width }),
        };
        Self::new(kind, entries, shape).ok_or(DesignError::OutOfReach)
    }

    /// The filter of a kind with the lowest rate in at most `bits`.
    ///
    /// # Errors
    /// If none fits.
    pub fn for_bits(kind: Kind, entries: u64, bits: u64) -> Result<Self, DesignError> {
        let bits = bits.min(Size::MAX_BITS);
        let widest = |bits: u64, cells: u64, narrowest: u32| {
            let width = (bits / cells).min(WIDEST_CELL.into()) as u32;
            (width >= narrowest).then_some(width)
        };
        let shape = match kind {
            Kind::Bloom(layout) => {
                sizing::bloom_for_bits(layout, entries, bits).map(|size| Shape::Bits(layout, size))
            }
            Kind::Counting => {
                sizing::bloom_for_bits(Layout::Classic, entries, bits / COUNTER_BITS).map(Shape::Counters)
            }
            Kind::Cuckoo => {
                widest(bits, sizing::fewest_cuckoo_cells(entries), sizing::NARROWEST_CUCKOO).map(|width| {
                    let buckets = bits / u64::from(width * SLOTS);
                    Shape::Cuckoo { cells: buckets * u64::from(SLOTS), width }
                })
            }
            Kind::Fuse => widest(bits, fuse::cells_for(entries), 1).map(|width| Shape::Fuse { width }),
            Kind::Ribbon => {
                let for_cells = bits.saturating_sub(ribbon::index_bits(entries));
                widest(for_cells, ribbon::cells_for(entries), 1).map(|width| Shape::Ribbon { width })
            }
        };
        Self::new(kind, entries, shape).ok_or(DesignError::TooSmall)
    }

    fn new(kind: Kind, entries: u64, shape: Option<Shape>) -> Option<Self> {
        let design = Self { kind, entries, shape: shape?, instructions: Instructions::best() };
        (design.bits() <= Size::MAX_BITS).then_some(design)
    }

    /// A smaller filter with the same rate, to measure in its place. More entries change nothing.
    #[must_use]
    pub fn scaled_down_to(self, entries: u64) -> Self {
        if entries >= self.entries {
            return self;
        }
        let cells = self.cells() as f64 * entries as f64 / self.entries as f64;
        let scaled = |size: Size| Size::new(cells.ceil().max(1.0) as u64, size.hashes()).unwrap_or(size);
        let shape = match self.shape {
            Shape::Bits(layout, size) => Shape::Bits(layout, scaled(size)),
            Shape::Counters(size) => Shape::Counters(scaled(size)),
            Shape::Cuckoo { width, .. } => Shape::Cuckoo {
                cells: sizing::whole_buckets(cells).max(sizing::fewest_cuckoo_cells(entries)),
                width,
            },
            by_width => by_width,
        };
        Self { entries, shape, ..self }
    }

    /// The same design on other vector instructions.
    #[must_use]
    pub fn on(self, instructions: Instructions) -> Self {
        Self { instructions, ..self }
    }

    /// Its kind.
    pub fn kind(self) -> Kind {
        self.kind
    }

    /// The keys that it is sized for.
    pub fn entries(self) -> u64 {
        self.entries
    }

    /// Its bits, counters or fingerprints.
    pub fn cells(self) -> u64 {
        match self.shape {
            Shape::Bits(layout, size) => layout.bits(size),
            Shape::Counters(size) => size.bits(),
            Shape::Cuckoo { cells, .. } => cells,
            Shape::Fuse { .. } => fuse::cells_for(self.entries),
            Shape::Ribbon { .. } => ribbon::cells_for(self.entries),
        }
    }

    /// The bits of one cell.
    pub fn cell_bits(self) -> u32 {
        match self.shape {
            Shape::Bits(..) => 1,
            Shape::Counters(_) => COUNTER_BITS as u32,
            Shape::Cuckoo { width, .. } | Shape::Fuse { width } | Shape::Ribbon { width } => width,
        }
    }

    /// The probes for each key, in the kinds of Bloom filter.
    pub fn hashes(self) -> Option<u32> {
        match self.shape {
            Shape::Bits(layout, size) => Some(layout.hashes(size)),
            Shape::Counters(size) => Some(size.hashes()),
            _ => None,
        }
    }

    /// The size of its cells, and of a ribbon's list of shards.
    pub fn bits(self) -> u64 {
        let index = if self.kind == Kind::Ribbon { ribbon::index_bits(self.entries) } else { 0 };
        self.cells().saturating_mul(self.cell_bits().into()).saturating_add(index)
    }

    /// The whole bytes that hold the bits.
    pub fn bytes(self) -> u64 {
        self.bits().div_ceil(8)
    }

    /// The most memory that a build takes, with the filter and without the keys.
    pub fn bytes_to_build(self) -> u64 {
        self.bytes().saturating_add(match self.shape {
            Shape::Fuse { .. } => fuse::bytes_to_build(self.entries),
            Shape::Ribbon { .. } => ribbon::bytes_to_build(self.entries),
            _ => 0,
        })
    }

    /// The false-positive rate once it holds its entries, as a mean over seeds.
    pub fn predicted_fpr(self) -> f64 {
        match self.shape {
            Shape::Bits(layout, size) => bloom::predicted_fpr(layout, size, self.entries),
            Shape::Counters(size) => bloom::predicted_fpr(Layout::Classic, size, self.entries),
            Shape::Cuckoo { cells, width } => sizing::cuckoo_fpr(cells, width, self.entries),
            Shape::Fuse { width } | Shape::Ribbon { width } => sizing::chance_of_match(width),
        }
    }

    /// A filter that holds the keys. Filters with different seeds make independent mistakes.
    /// A build that leaves a key without a place starts again, with other hash functions.
    ///
    /// # Errors
    /// See [`BuildError`].
    pub fn build(self, keys: &[u64], seed: u64) -> Result<Box<dyn Filter>, BuildError> {
        self.build_watched(keys, seed, &|_| ControlFlow::Continue(()))
    }

    /// The same, telling `watch` every millisecond or so what share is done. It may stop the build.
    ///
    /// # Errors
    /// See [`BuildError`].
    pub fn build_watched(
        self,
        keys: &[u64],
        seed: u64,
        watch: &dyn Fn(f64) -> ControlFlow<()>,
    ) -> Result<Box<dyn Filter>, BuildError> {
        let Self { entries, instructions, .. } = self;
        if keys.len() as u64 > entries {
            return Err(BuildError::TooManyKeys);
        }
        let progress = Progress(watch);
        Ok(match self.shape {
            Shape::Bits(layout, size) => {
                let mut filter = bloom::Filter::new(layout, size, seed)?.on(instructions);
                in_parts(keys, layout.hashes(size), progress, |part| filter.insert_all(part))?;
                Box::new(filter)
            }
            Shape::Counters(size) => {
                let mut filter = Counting::empty(size, seed, instructions)?;
                in_parts(keys, size.hashes(), progress, |part| filter.insert_all(part))?;
                Box::new(filter)
            }
            Shape::Cuckoo { cells, width } => {
                Box::new(Cuckoo::build(keys, cells, width, seed, instructions, progress)?)
            }
            Shape::Fuse { width } => {
                Box::new(Fuse::build(keys, entries, width, seed, instructions, progress)?)
            }
            Shape::Ribbon { width } => {
                Box::new(Ribbon::build(keys, entries, width, seed, instructions, progress)?)
            }
        })
    }
}

fn in_parts(
    keys: &[u64],
    hashes: u32,
    progress: Progress,
    mut insert: impl FnMut(&[u64]),
) -> Result<(), BuildError> {
    let stride = (8 * Progress::STRIDE / hashes as usize).max(1);
    for (number, part) in keys.chunks(stride).enumerate() {
        progress.report((number * stride) as f64 / keys.len() as f64)?;
        insert(part);
    }
    Ok(())
}
