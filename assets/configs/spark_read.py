def read(spark: SparkSession) -> DataFrame:
    paths = [
        __PATHS__,
    ]
    records = __RECORDS__
    return records.select(
        __NAME__.alias("id"),
        content(records, [__FIELDS__]).alias("content"),
    )


def field(records: DataFrame, path: str) -> Column:
    if path.lower() in map(str.lower, records.columns):
        return F.col("`" + path.replace("`", "``") + "`")
    return F.col(path.replace("[]", ""))
