//! The real systems: what each is called, how it sizes a filter, and what one filter covers.

use crate::sketch::bloom::systems::{
    self, Answer, BRIN_PAGE_ROWS, CLICKHOUSE_GRANULE_ROWS, PARQUET_GROUP_ROWS,
};
use crate::words::{Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    Guava,
    RedisBloom,
    RocksDb,
    Parquet,
    Fastbloom,
    Cassandra,
    ClickHouse,
    Brin,
    Spark,
    BitsAndBlooms,
    RedisCuckoo,
    RocksDbRibbon,
}

impl System {
    pub const ALL: [Self; 12] = [
        Self::Guava,
        Self::RedisBloom,
        Self::RocksDb,
        Self::Parquet,
        Self::Fastbloom,
        Self::Cassandra,
        Self::ClickHouse,
        Self::Brin,
        Self::Spark,
        Self::BitsAndBlooms,
        Self::RedisCuckoo,
        Self::RocksDbRibbon,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Guava => "Guava",
            Self::RedisBloom => "RedisBloom",
            Self::RocksDb => "RocksDB",
            Self::Parquet => "Parquet",
            Self::Fastbloom => "fastbloom",
            Self::Cassandra => "Cassandra",
            Self::ClickHouse => "ClickHouse",
            Self::Brin => "PostgreSQL BRIN",
            Self::Spark => "Spark",
            Self::BitsAndBlooms => "bits-and-blooms",
            Self::RedisCuckoo => "RedisBloom cuckoo",
            Self::RocksDbRibbon => "RocksDB ribbon",
        }
    }

    /// From a filter's entries and the system's setting to the filter.
    pub fn rule(self) -> fn(u64, f64) -> Answer {
        match self {
            Self::Guava => systems::guava,
            Self::RedisBloom => systems::redis_bloom,
            Self::RocksDb => systems::rocksdb,
            Self::Parquet => systems::parquet,
            Self::Fastbloom => systems::fastbloom,
            Self::Cassandra => systems::cassandra,
            Self::ClickHouse => systems::clickhouse,
            Self::Brin => systems::brin,
            Self::Spark => systems::spark,
            Self::BitsAndBlooms => systems::bits_and_blooms,
            Self::RedisCuckoo => systems::redis_cuckoo,
            Self::RocksDbRibbon => systems::rocksdb_ribbon,
        }
    }

    /// Whether its setting is the bits a key, and not a rate.
    pub fn takes_bits(self) -> bool {
        matches!(self, Self::RocksDb | Self::RocksDbRibbon)
    }

    /// The rows that share a filter, in a system that cuts a table into parts of a known size.
    pub fn part_rows(self, setting: f64) -> Option<u64> {
        match self {
            Self::Parquet => Some(PARQUET_GROUP_ROWS),
            Self::ClickHouse => Some(CLICKHOUSE_GRANULE_ROWS),
            Self::Brin => Some(systems::brin_pages(setting) * BRIN_PAGE_ROWS),
            _ => None,
        }
    }

    /// What one of its filters covers.
    pub fn covers(self) -> Text {
        match self {
            Self::Parquet => text!("systems-row-group"),
            Self::ClickHouse => text!("systems-granule"),
            Self::Brin => text!("systems-range"),
            Self::RocksDb | Self::RocksDbRibbon | Self::Cassandra => text!("systems-file"),
            _ => text!("systems-all-keys"),
        }
    }
}
