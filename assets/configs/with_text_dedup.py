# Limits: text-dedup splits words in its own way and drops short documents,
# so it is given one word for each of our shingles. In version 0.4.1 its
# filter can remove every document of a group, so only its groups are used.
# Its memory grows with the square of the largest group.
# Needs: pip install text-dedup regex, on Python 3.12 or later
import json
import subprocess
import sys
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from typing import Any

from datasets import load_from_disk

CONFIG = """
[algorithm]
algorithm_name = "minhash"
bands = __BANDS__
rows = __ROWS__
num_perm = __HASHES__
threshold = __THRESHOLD__
check_false_positive = false
text_column = "words"
ngram_size = 1
min_length = 1
[input]
input_type = "local_files"
file_type = "json"
[input.read_arguments]
path = "json"
data_files = "sets.jsonl"
split = "train"
[output]
output_dir = "grouped"
skip_filtering = true
keep_cluster_column = true
[debug]
"""


def duplicates(texts: Iterable[Any], work: str) -> list[int]:
    """The positions of the texts to remove. work is a new folder."""
    Path(work).mkdir()
    Path(work, "config.toml").write_text(CONFIG)
    with Path(work, "sets.jsonl").open("w") as file:
        for position, items in enumerate(map(shingles, texts)):
            if items:
                tokens = (
                    sha256(s.encode()).hexdigest()[:16] for s in items
                )
                row = {"position": position, "words": " ".join(tokens)}
                print(json.dumps(row), file=file)
    subprocess.run(
        [sys.executable, "-m", "text_dedup.minhash"], cwd=work, check=True
    )
    first: dict[int, int] = {}
    return [
        row["position"]
        for row in load_from_disk(f"{work}/grouped").remove_columns("words")
        if row["__duplicate__"]
        and first.setdefault(row["__CLUSTER__"], row["position"])
        != row["position"]
    ]
