from pyspark.sql import Window


def numbered(records: DataFrame) -> DataFrame:
    """Adds each record's file, and its number there from 1."""
    in_file = Window.partitionBy("_file").orderBy("_block", "_row")
    places = {
        "_file": F.input_file_name(),
        "_block": F.input_file_block_start(),
        "_row": F.monotonically_increasing_id(),
    }
    number = F.row_number().over(in_file)
    return records.withColumns(places).withColumn("_number", number)
