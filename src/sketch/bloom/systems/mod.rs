//! What real systems allocate when asked for n entries at rate p. Each rule keeps the system's own
//! rounding, and `docs/systems.md` names the versions.

mod allocation;
mod libraries;
mod rocksdb;
mod tables;
#[cfg(test)]
mod tests;

pub use allocation::{Allocation, Answer, Refusal};
pub use libraries::{
    REDIS_EVICTIONS, RedisTable, SPARK_MOST_BITS, SPARK_MOST_ENTRIES, bits_and_blooms, fastbloom, guava,
    redis_bloom, redis_cuckoo, spark, spark_bits,
};
pub use rocksdb::{rocksdb, rocksdb_bits_per_key, rocksdb_ribbon};
pub use tables::{
    BRIN_LOOSEST_RATE, BRIN_PAGE_ROWS, CLICKHOUSE_GRANULE_ROWS, PARQUET_GROUP_ROWS, brin, brin_pages,
    cassandra, clickhouse, parquet,
};
