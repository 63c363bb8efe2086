# Limits: datatrove has no threshold, and keeps any one document of a group.
# It passes over records with an empty text, and moves other fields to
# "metadata".
# Needs: pip install "datatrove[processing]" orjson
from pathlib import Path
from typing import Any

from datatrove.executor import LocalPipelineExecutor
from datatrove.pipeline.dedup import minhash
from datatrove.pipeline.readers import JsonlReader
from datatrove.pipeline.writers import JsonlWriter
from datatrove.utils.text import TextNormConfig
from datatrove.utils.word_tokenizers import WordTokenizer

# Each of our shingles is one token, and datatrove normalises nothing.
CONFIG = minhash.MinhashConfig(
    num_buckets=__BANDS__,
    hashes_per_bucket=__ROWS__,
    n_grams=1,
    norm_config=TextNormConfig(
        **dict.fromkeys(vars(TextNormConfig()), False)
    ),
)


class Shingles(WordTokenizer):
    def word_tokenize(self, text: str) -> list[str]:
        return list(shingles(text))

    def sent_tokenize(self, text: str) -> list[str]:
        return [text]

    def span_tokenize(self, text: str) -> list[tuple[int, int]]:
        return [(0, len(text))]


def deduplicate(
    source: str, work: str, field: str = "text", tasks: int = 1
) -> None:
    """Sorts a folder of JSON Lines into work/kept and work/removed."""
    Path(work).mkdir()  # it must be new, or stale stages would be reused
    signatures, buckets, ids = (
        f"{work}/{n}" for n in ("signatures", "buckets", "ids")
    )
    reader = JsonlReader(source, text_key=field)
    sign = minhash.MinhashDedupSignature(
        signatures, CONFIG, language=Shingles()
    )
    remove = minhash.MinhashDedupFilter(ids, JsonlWriter(f"{work}/removed"))
    stages: list[tuple[list[Any], int]] = [
        ([reader, sign], tasks),
        (
            [
                minhash.MinhashDedupBuckets(
                    signatures, buckets, config=CONFIG
                )
            ],
            __BANDS__,
        ),
        ([minhash.MinhashDedupCluster(buckets, ids, config=CONFIG)], 1),
        ([reader, remove, JsonlWriter(f"{work}/kept")], tasks),
    ]
    for number, (steps, count) in enumerate(stages):
        logs = f"{work}/logs/{number}"
        LocalPipelineExecutor(
            steps, count, workers=tasks, logging_dir=logs
        ).run()
