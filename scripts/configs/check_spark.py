"""Runs the job that `banding` prints for Spark in local mode, and compares with `duplicates`.

    python3 scripts/configs/check_spark.py PROGRAM [CORPUS…]

It needs pyspark and Java. Any corpora that are named are run before the made-up ones.
"""

import csv
import json
import os
import shutil
import sys
import tempfile
from pathlib import Path

from cases import Pairs, agree, configs, duplicates, kinds_of_document, rules
from pyspark.sql import SparkSession


def layouts(folder: Path, spark: SparkSession) -> dict[str, list[str]]:
    """The same texts in each kind of file, some under names that code could mistake."""
    texts = [text for text in kinds_of_document()[0].documents if text]
    odd_name, odd_field = 'a "b" __ROWS__ é.csv', 'the "body".`x`'
    with (folder / odd_name).open("w", newline="") as file:
        rows = [(f'"{n}",', "title", f'"{text}",\nend') for n, text in enumerate(texts)]
        csv.writer(file).writerows([("key", "head", odd_field), *rows])
    (folder / "bare.tsv").write_text("".join(f"x\t{text}\n" for text in texts))
    (folder / "lines.txt").write_text("\n\n".join(texts))
    (folder / "nested[1].jsonl").write_text(
        "".join(json.dumps({"t": [{"say": text}]}) + "\n" for text in texts)
    )
    spark.createDataFrame(list(enumerate(texts)), ["id", "text"]).write.parquet("shards")
    (folder / "files").mkdir()
    for n, text in enumerate(texts[:9]):
        (folder / "files" / f"{n}.txt").write_text(text.replace(" ", "\n"))
    for part in (0, 1):
        (folder / f"part{part}.txt").write_text("\n".join(texts[part::2]))
    return {
        "CSV": ["--data", odd_name, "--field", "head", "--field", odd_field, "--id-field", "key"],
        "TSV without a header": ["--data", "bare.tsv", "--header", "no", "--field", "2"],
        "lines": ["--data", "lines.txt"],
        "nested fields": ["--data", "nested[1].jsonl", "--field", "t[].say"],
        "Parquet": ["--data", "shards"],
        "files": ["--data", "files"],
        "two files": ["--data", "part0.txt", "--data", "part1.txt"],
    }


def run(job: str, spark: SparkSession) -> Pairs:
    exec(job, {"__name__": "__main__"})  # noqa: S102
    rows = spark.read.csv("pairs", header=True, escape='"').collect()
    shutil.rmtree("pairs")
    spark.catalog.clearCache()
    # Spark names a file by its whole address.
    return [(a.rpartition("/")[2], b.rpartition("/")[2], float(jaccard)) for a, b, jaccard in rows]


def main(program: str, corpora: list[str], folder: Path) -> bool:
    os.chdir(folder)
    os.environ["PYSPARK_PYTHON"] = sys.executable
    builder = SparkSession.builder.master("local[2]").config("spark.sql.shuffle.partitions", 2)
    builder = builder.config("spark.driver.host", "127.0.0.1").config("spark.ui.enabled", False)
    spark = builder.config("spark.ui.showConsoleProgress", False).getOrCreate()
    runs = {path: ["--data", path] for path in corpora}
    runs |= layouts(folder, spark)
    runs |= {case.name: case.write(folder) for case in [*kinds_of_document(), *rules()]}
    results = [
        agree(f"Spark on {name}", run(configs(program, flags)["Spark"], spark), duplicates(program, flags))
        for name, flags in runs.items()
    ]
    return all(results)


if __name__ == "__main__":
    program, *corpora = map(os.path.abspath, sys.argv[1:])
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(0 if main(program, corpora, Path(folder)) else 1)
