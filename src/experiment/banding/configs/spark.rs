//! The job for Spark.

use super::Config;
use crate::experiment::banding::plan::Plan;
use crate::notation::show;
use crate::sketch::banding::Banding;

/// Spark's bands have one row, so their number is worked out anew. Its join keeps only distances
/// strictly below the limit, which would lose the pairs on the threshold.
pub fn job(plan: &Plan) -> Config {
    let (tables, distance) =
        (Banding::bands_needed(1, plan.threshold, plan.recall), show::brief(1.0 - plan.threshold, 9));
    let code = format!(
        "from pyspark.ml.feature import MinHashLSH\n\
         lsh = MinHashLSH(\n    \
             inputCol=\"features\", outputCol=\"hashes\", numHashTables={tables}, seed=1)\n\
         pairs = lsh.fit(df).approxSimilarityJoin(df, df, {distance} + 1e-9)"
    );
    Config::code(
        "Spark",
        Banding { bands: tables as usize, rows: 1 },
        code,
        "its bands have one row, so the tables follow from --recall",
    )
}
