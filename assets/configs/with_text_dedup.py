# Limits: text-dedup splits words in its own way, and drops short documents. So
# it is given one word for each of our shingles, and only reports positions. Its
# memory grows with the square of the largest group. Its own check is off, since
# that frees documents but does not split groups.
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
read_arguments = { path = "json", data_files = "sets.jsonl", split = "train" }
[output]
output_dir = "kept"
[debug]
"""


def duplicates(texts: Iterable[Any], work: str) -> list[int]:
    """The positions of the texts or lists to remove. work is a new folder."""
    Path(work).mkdir()
    Path(work, "config.toml").write_text(CONFIG)
    positions = set()
    with Path(work, "sets.jsonl").open("w") as file:
        for position, items in enumerate(map(shingles, texts)):
            if items:
                words = " ".join(sha256(s.encode()).hexdigest()[:16] for s in items)
                print(json.dumps({"position": position, "words": words}), file=file)
                positions.add(position)
    subprocess.run([sys.executable, "-m", "text_dedup.minhash"], cwd=work, check=True)
    return sorted(positions - set(load_from_disk(f"{work}/kept")["position"]))
