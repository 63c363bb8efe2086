//! The call to each real system, and the filters that it makes.

use crate::sketch::bloom::systems::{self, Allocation, PARQUET_GROUP_ROWS, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    Guava,
    RedisBloom,
    RocksDb,
    Parquet,
    Fastbloom,
}

/// A system, asked to hold some entries.
#[derive(Clone, Copy, Debug)]
pub struct Call {
    pub system: System,
    entries: u64,
    /// A rate, or for RocksDB the bits a key.
    setting: f64,
}

/// Filters that are all alike.
struct Group {
    filter: Allocation,
    count: u64,
    entries_each: u64,
}

/// All the filters of a call. Only Parquet makes more than one.
pub struct Filters(Vec<Group>);

impl System {
    pub const ALL: [Self; 5] = [Self::Guava, Self::RedisBloom, Self::RocksDb, Self::Parquet, Self::Fastbloom];

    pub fn name(self) -> &'static str {
        match self {
            Self::Guava => "Guava",
            Self::RedisBloom => "RedisBloom",
            Self::RocksDb => "RocksDB",
            Self::Parquet => "Parquet",
            Self::Fastbloom => "fastbloom",
        }
    }
}

impl Call {
    pub fn for_rate(system: System, entries: u64, fpr: f64) -> Self {
        let setting = if system == System::RocksDb { systems::rocksdb_bits_per_key(fpr) } else { fpr };
        Self { system, entries, setting }
    }

    /// This call, or else the first looser one whose filters fit in so many bytes.
    pub fn within(self, bytes: u64) -> Option<Self> {
        std::iter::successors(Some(self), |call| call.looser()).find(|call| call.fits(bytes))
    }

    fn looser(self) -> Option<Self> {
        if self.system == System::RocksDb {
            let setting = ((10.0 * self.setting).round() - 1.0) / 10.0;
            (setting >= 1.0).then_some(Self { setting, ..self })
        } else {
            let setting = rounded_up(self.setting.max(f64::MIN_POSITIVE) * 1.000_001);
            (setting > self.setting && setting < 1.0).then_some(Self { setting, ..self })
        }
    }

    fn fits(self, bytes: u64) -> bool {
        // Parquet shrinks a last, short row group's filter by how full it turns out, so allow for bad luck.
        let mut entries = self.entries;
        if self.system == System::Parquet && entries > PARQUET_GROUP_ROWS {
            let rest = entries % PARQUET_GROUP_ROWS;
            entries += (2 * rest.isqrt()).min(PARQUET_GROUP_ROWS - rest);
        }
        Self { entries, ..self }.filters().is_ok_and(|filters| filters.bytes() <= bytes)
    }

    /// The filters, or why the system refuses.
    pub fn filters(self) -> Result<Filters, Refusal> {
        let rule = match self.system {
            System::Guava => systems::guava,
            System::RedisBloom => systems::redis_bloom,
            System::RocksDb => systems::rocksdb,
            System::Parquet => systems::parquet,
            System::Fastbloom => systems::fastbloom,
        };
        let group = |count, entries_each| {
            rule(entries_each, self.setting).map(|filter| Group { filter, count, entries_each })
        };
        if self.system != System::Parquet || self.entries <= PARQUET_GROUP_ROWS {
            return Ok(Filters(vec![group(1, self.entries)?]));
        }
        let mut groups = vec![group(self.entries / PARQUET_GROUP_ROWS, PARQUET_GROUP_ROWS)?];
        let rest = self.entries % PARQUET_GROUP_ROWS;
        if rest > 0 {
            groups.push(group(1, rest)?);
        }
        Ok(Filters(groups))
    }

    pub fn code(self) -> String {
        // Debug prints 1e-9 and 0.01, both of which every one of these languages reads.
        let p = format!("{:?}", self.setting);
        let n = self.entries;
        match self.system {
            System::Guava => format!("BloomFilter.create(\n    Funnels.longFunnel(),\n    {n}L, {p})"),
            System::RedisBloom => format!("BF.RESERVE key {p} {n}"),
            System::RocksDb => format!(
                "BlockBasedTableOptions table;\n\
                 table.filter_policy.reset(\n    NewBloomFilterPolicy({}));\n\
                 table.optimize_filters_for_memory = false;\n\
                 options.table_factory.reset(\n    NewBlockBasedTableFactory(table));",
                self.setting
            ),
            System::Parquet => format!(
                "WriterProperties::builder()\n    .set_bloom_filter_fpp({p})\n    .set_bloom_filter_max_ndv({})",
                n.clamp(1, PARQUET_GROUP_ROWS)
            ),
            System::Fastbloom => format!("BloomFilter::with_false_pos({p})\n    .expected_items({n})"),
        }
    }
}

impl Filters {
    pub fn count(&self) -> u64 {
        self.0.iter().map(|group| group.count).sum()
    }

    /// Every filter of a call has as many.
    pub fn hashes(&self) -> u32 {
        self.0[0].filter.size.hashes()
    }

    pub fn bytes(&self) -> u64 {
        self.0.iter().fold(0, |sum, group| sum.saturating_add(group.count.saturating_mul(group.filter.bytes)))
    }

    /// The mean over the filters of a rate such as [`Allocation::fpr`].
    pub fn mean(&self, rate: fn(Allocation, u64) -> f64) -> f64 {
        let weighted = |group: &Group| group.count as f64 * rate(group.filter, group.entries_each);
        self.0.iter().map(weighted).sum::<f64>() / self.count() as f64
    }
}

/// A rate to three digits, as one would type it. Rounding up never asks for more memory.
pub fn rounded_up(fpr: f64) -> f64 {
    let unit = 10f64.powf(fpr.log10().floor() - 2.0);
    format!("{:.2e}", (fpr / unit).ceil() * unit).parse().unwrap_or(fpr)
}
