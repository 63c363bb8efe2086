def content(records: DataFrame, fields: list[str]) -> Column:
    lists = [field(records, path).cast("array<string>") for path in fields]
    return F.flatten(F.array_compact(F.array(*lists)))


# Spark gives all the items of a column one type, so it cannot tell 1 from
# "1", or from 1.0.
def with_items(documents: DataFrame) -> DataFrame:
    hashes = F.transform("content", lambda item: F.xxhash64(item))
    return documents.withColumn("items", F.array_distinct(hashes))
