"""Made-up corpora: words drawn by Zipf's law, with every twentieth document a near copy of another."""

import csv
import gzip
import json
import shutil
from pathlib import Path

import numpy as np
from measure import WORK


def made_up(documents: int, words: int, chinese: bool = False) -> Path:
    path = WORK / f"{documents}x{words}{'-zh' if chinese else ''}.jsonl"
    if path.exists():
        return path
    rng = np.random.default_rng(1)
    letters = list("abcdefghijklmnopqrstuvwxyz")
    if chinese:
        vocabulary = [chr(0x4E00 + 5 * rank) for rank in range(4000)]
        vocabulary[0], vocabulary[5] = "，", "。"
    else:
        vocabulary = ["".join(rng.choice(letters, rng.integers(2, 10))) for _ in range(50_000)]
    weights = np.cumsum(1 / np.arange(3, len(vocabulary) + 3))
    table = np.array(vocabulary, dtype=object)

    draft = path.with_suffix(".draft")
    with draft.open("w", encoding="utf-8") as out:
        for start in range(0, documents, 100):
            drawn = np.searchsorted(weights, rng.random((100, words)) * weights[-1])
            for copy in range(19, 100, 20):
                kept = rng.random(words) > rng.uniform(0, 0.06)
                drawn[copy] = np.where(kept, drawn[copy - 7], drawn[copy])
            for offset, row in enumerate(table[drawn]):
                record = {"id": str(start + offset), "text": ("" if chinese else " ").join(row)}
                out.write(json.dumps(record, ensure_ascii=False) + "\n")
    return draft.rename(path)


def unpacked(packed: Path) -> Path:
    path = WORK / packed.stem
    with gzip.open(packed) as source, path.open("wb") as out:
        shutil.copyfileobj(source, out)
    return path


def in_other_forms(path: Path) -> dict[str, Path]:
    """The same documents, as other files, by what they are."""
    records = [json.loads(line) for line in path.read_text().splitlines()]
    texts = "\n".join(record["text"] for record in records)
    cyrillic = {ord("a") + letter: 0x430 + letter for letter in range(26)}
    contents = {
        "plain lines": ("lines.txt", texts.encode()),
        "UTF-16 lines": ("utf16.txt", texts.encode("utf-16")),
        "Cyrillic lines": ("cyrillic.txt", texts.translate(cyrillic).encode()),
        "gzip": ("packed.jsonl.gz", gzip.compress(path.read_bytes(), 1)),
        "a JSON array": ("array.json", json.dumps(records).encode()),
        "arrays as sets": ("sets.jsonl", "\n".join(json.dumps(r["text"].split()) for r in records).encode()),
    }
    for name, content in contents.values():
        (WORK / name).write_bytes(content)
    with (WORK / "table.csv").open("w", newline="") as out:
        csv.writer(out).writerows([records[0].keys(), *(record.values() for record in records)])
    return {"CSV": WORK / "table.csv"} | {form: WORK / name for form, (name, _) in contents.items()}
