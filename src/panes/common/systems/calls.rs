//! The call to each real system, and the filters that it makes.

use super::system::System;
use crate::sketch::bloom::systems::{
    self, Allocation, BRIN_LOOSEST_RATE, BRIN_PAGE_ROWS, PARQUET_GROUP_ROWS, REDIS_EVICTIONS, RedisTable,
    Refusal, SPARK_MOST_BITS, SPARK_MOST_ENTRIES,
};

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

/// All the filters of a call.
pub struct Filters(Vec<Group>);

impl Call {
    pub fn for_rate(system: System, entries: u64, fpr: f64) -> Self {
        let setting =
            if system.takes_bits() { systems::rocksdb_bits_per_key(system.rule(), fpr) } else { fpr };
        Self { system, entries, setting }
    }

    /// This call, or else the first looser one whose filters fit in so many bytes.
    pub fn within(self, bytes: u64) -> Option<Self> {
        std::iter::successors(Some(self), |call| call.looser()).find(|call| call.fits(bytes))
    }

    fn looser(self) -> Option<Self> {
        if self.system.takes_bits() {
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

    pub fn part_rows(self) -> Option<u64> {
        self.system.part_rows(self.setting)
    }

    /// The filters, or why the system refuses.
    pub fn filters(self) -> Result<Filters, Refusal> {
        let rule = self.system.rule();
        let group = |count, entries_each| {
            rule(entries_each, self.setting).map(|filter| Group { filter, count, entries_each })
        };
        let Some(rows) = self.part_rows().filter(|&rows| self.entries > rows) else {
            return Ok(Filters(vec![group(1, self.entries)?]));
        };
        let mut groups = vec![group(self.entries / rows, rows)?];
        let rest = self.entries % rows;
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
            System::RocksDb => rocksdb_code(&format!("NewBloomFilterPolicy({})", self.setting)),
            // Without the −1, each flush would still write a Bloom filter.
            System::RocksDbRibbon => rocksdb_code(&format!("NewRibbonFilterPolicy({}, -1)", self.setting)),
            System::Parquet => format!(
                "WriterProperties::builder()\n    .set_bloom_filter_fpp({p})\n    .set_bloom_filter_max_ndv({})",
                n.clamp(1, PARQUET_GROUP_ROWS)
            ),
            System::Fastbloom => format!("BloomFilter::with_false_pos({p})\n    .expected_items({n})"),
            System::Cassandra => format!("ALTER TABLE t\n    WITH bloom_filter_fp_chance = {p};"),
            System::ClickHouse => format!(
                "ALTER TABLE t ADD INDEX t_bloom id\n    TYPE bloom_filter({p}) GRANULARITY 1;\n\
                 ALTER TABLE t MATERIALIZE INDEX t_bloom;"
            ),
            System::Brin => brin_code(self.setting),
            System::Spark => spark_code(n.max(1), self.setting),
            System::BitsAndBlooms => format!("bloom.NewWithEstimates({}, {p})", n.max(1)),
            System::RedisCuckoo => {
                let RedisTable { slots, bucket_size } = RedisTable::for_rate(n, self.setting);
                format!("CF.RESERVE key {slots} BUCKETSIZE {bucket_size} MAXITERATIONS {REDIS_EVICTIONS}")
            }
        }
    }
}

fn rocksdb_code(policy: &str) -> String {
    format!(
        "BlockBasedTableOptions table;\n\
         table.filter_policy.reset(\n    {policy});\n\
         table.optimize_filters_for_memory = false;\n\
         options.table_factory.reset(\n    NewBlockBasedTableFactory(table));"
    )
}

fn brin_code(fpr: f64) -> String {
    let pages = systems::brin_pages(fpr);
    format!(
        "CREATE INDEX ON t USING brin (id int8_bloom_ops(\n    \
         n_distinct_per_range = {}, false_positive_rate = {:?}))\n    \
         WITH (pages_per_range = {pages});",
        pages * BRIN_PAGE_ROWS,
        fpr.min(BRIN_LOOSEST_RATE)
    )
}

fn spark_code(entries: u64, fpr: f64) -> String {
    let call = format!("df.stat.bloomFilter(\"id\", {entries}L, {fpr:?})");
    let bits = systems::spark_bits(entries, fpr);
    if entries <= SPARK_MOST_ENTRIES && bits <= SPARK_MOST_BITS {
        return call;
    }
    format!(
        "val limit = \"spark.sql.optimizer.runtime.bloomFilter.max\"\n\
         spark.conf.set(limit + \"NumItems\", {}L)\n\
         spark.conf.set(limit + \"NumBits\", {}L)\n{call}",
        entries.max(SPARK_MOST_ENTRIES),
        bits.max(SPARK_MOST_BITS)
    )
}

impl Filters {
    pub fn count(&self) -> u64 {
        self.0.iter().map(|group| group.count).sum()
    }

    /// Every filter of a call has as many.
    pub fn hashes(&self) -> Option<u32> {
        self.0[0].filter.hashes()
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
