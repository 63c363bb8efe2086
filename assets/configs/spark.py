# Run with spark-submit, on Spark 4 or later. It writes each pair once, as
# a, b and exact Jaccard, to the new folder "pairs".
from pyspark.sql import Column, DataFrame, SparkSession
from pyspark.sql import functions as F

THRESHOLD, BANDS, ROWS = __THRESHOLD__, __BANDS__, __ROWS__


__READ__


__ITEMS__


def band_keys(items: Column) -> Column:
    def minimum(hash_number: Column) -> Column:
        hashes = F.transform(items, lambda x: F.xxhash64(x, hash_number))
        return F.array_min(hashes)

    def key(band: Column) -> Column:
        numbers = F.sequence(band * ROWS, band * ROWS + ROWS - 1)
        return F.xxhash64(band, F.transform(numbers, minimum))

    return F.transform(F.sequence(F.lit(0), F.lit(BANDS - 1)), key)


def pairs(documents: DataFrame) -> DataFrame:
    """The near-duplicates in a table with the columns id and content."""
    numbered = documents.withColumn("n", F.monotonically_increasing_id())
    sets = with_items(numbered).select("n", "id", "items").persist()
    sets = sets.where(F.size("items") > 0)
    keys = sets.select("n", F.explode(band_keys(F.col("items"))))
    keys = keys.persist()
    candidates = (
        keys.toDF("n_a", "key")
        .join(keys.toDF("n_b", "key"), "key")
        .where("n_a < n_b")
        .select("n_a", "n_b")
        .distinct()
    )
    shared = F.size(F.array_intersect("items_a", "items_b"))
    union = F.size("items_a") + F.size("items_b") - shared
    return (
        candidates.join(sets.toDF("n_a", "a", "items_a"), "n_a")
        .join(sets.toDF("n_b", "b", "items_b"), "n_b")
        .select("a", "b", (shared / union).alias("jaccard"))
        .where(F.col("jaccard") >= THRESHOLD)
    )


if __name__ == "__main__":
    spark = SparkSession.builder.appName("near-duplicates").getOrCreate()
    pairs(read(spark)).write.csv("pairs", header=True, escape='"')
