# Limits: NeMo Curator has no threshold, needs a GPU, and warns of shingles
# under 20 characters. It shingles a text as it stands, so it is given a
# normalised copy. This code follows its source, and has not been run on a
# GPU.
# Needs: NeMo Curator with its deduplication extras, and regex
import json
from hashlib import sha256
from pathlib import Path

from nemo_curator.stages.deduplication.fuzzy.workflow import (
    FuzzyDeduplicationWorkflow,
)


def find_duplicates(source: str, work: str, field: str = "text") -> None:
    """Copies JSON Lines to work/input; lists duplicates in work/ids."""
    Path(work).mkdir()  # it must be new
    Path(work, "input").mkdir()
    with (
        open(source, "rb") as lines,
        open(f"{work}/input/all.jsonl", "w") as copy,
    ):
        for number, record in enumerate(
            map(json.loads, filter(bytes.strip, lines))
        ):
            text = " ".join(words(record[field] or ""))
            # A short text matches only its copies, an empty one nothing.
            if len(text) < SHINGLE:
                text = sha256((text or f" {number}").encode()).hexdigest()
            print(json.dumps({**record, "_normalised": text}), file=copy)
    FuzzyDeduplicationWorkflow(
        num_bands=__BANDS__,
        minhashes_per_band=__ROWS__,
        bands_per_iteration=min(5, __BANDS__),
        char_ngrams=SHINGLE,
        text_field="_normalised",
        input_path=f"{work}/input",
        input_filetype="jsonl",
        cache_path=f"{work}/cache",
        output_path=f"{work}/ids",
    ).run()
