"""Made-up corpora: words drawn by Zipf's law with near copies among them, and shapes that are hard."""

import csv
import gzip
import json
import random
import shutil
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from measure import WORK


def made_up(documents: int, words: int, chinese: bool = False) -> Path:
    """Every fifth document is an earlier one with up to a tenth of its words changed."""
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
    ranks = np.searchsorted(weights, rng.random(1 << 22) * weights[-1]).astype(np.uint16)
    table = np.array(vocabulary, dtype=object)

    drawn = np.empty((documents, words), np.uint16)
    draft = path.with_suffix(".draft")
    with draft.open("w", encoding="utf-8") as out:
        for start in range(0, documents, 100):
            block = drawn[start : start + 100]
            block[:] = ranks[rng.integers(len(ranks), size=block.shape)]
            originals = drawn[rng.integers((start + 5) // 5, size=20) * 5]
            kept = rng.random((20, words)) > rng.uniform(0, 0.1, (20, 1))
            block[4::5] = np.where(kept, originals, block[4::5])
            for offset, row in enumerate(table[block].tolist()):
                out.write(f'{{"id": "{start + offset}", "text": "{("" if chinese else " ").join(row)}"}}\n')
    return draft.rename(path)


def lines(name: str, count: int, line: Callable[[], str]) -> Path:
    path = WORK / f"{name}.txt"
    if not path.exists():
        path.write_text("".join(line() + "\n" for _ in range(count)))
    return path


def shapes(count: int) -> dict[str, Path]:
    """Lines that share nothing, and two kinds that share much and seldom match."""
    chance = random.Random(1)
    vocabulary = [f"w{number}" for number in range(50_000)]

    def text(words: int) -> str:
        return " ".join(chance.choices(vocabulary, k=words))

    page, fixed = text(200), [text(size) for size in (2, 4, 6, 3, 36)]

    def log() -> str:
        address, clock, item, size = (chance.randrange(top) for top in (65_536, 3600, 10**6, 9000))
        fields = [f"{address // 256}.{address % 256}", f"{clock // 60}:{clock % 60}", item, size, ""]
        return " ".join(f"{words} {field}" for words, field in zip(fixed, fields, strict=True))

    return {
        "unrelated": lines("unrelated", count, lambda: text(240)),
        "pages of one template": lines("template", count, lambda: f"{page} {text(40)}"),
        "lines of a log": lines("log", count, log),
    }


def unpacked(packed: Path) -> Path:
    path = WORK / packed.stem
    with gzip.open(packed) as source, path.open("wb") as out:
        shutil.copyfileobj(source, out)
    return path


def texts_of(path: Path) -> list[str]:
    return [json.loads(line)["text"] for line in path.read_text().splitlines()]


def in_other_forms(path: Path) -> dict[str, tuple[Path, int]]:
    """The same documents as other files, by what they are, each with its bytes of text."""
    texts = texts_of(path)
    records = [{"id": str(number), "text": text} for number, text in enumerate(texts)]
    plain = "\n".join(texts)
    cyrillic = plain.translate({ord("a") + letter: 0x430 + letter for letter in range(26)})
    contents = {
        "plain lines": ("lines.txt", plain.encode()),
        "UTF-16 lines": ("utf16.txt", plain.encode("utf-16")),
        "Cyrillic lines": ("cyrillic.txt", cyrillic.encode()),
        "gzip": ("packed.jsonl.gz", gzip.compress(path.read_bytes(), 1)),
        "a JSON array": ("array.json", json.dumps(records).encode()),
        "arrays as sets": ("sets.jsonl", "\n".join(json.dumps(text.split()) for text in texts).encode()),
    }
    for name, content in contents.values():
        (WORK / name).write_bytes(content)
    with (WORK / "table.csv").open("w", newline="") as out:
        csv.writer(out).writerows([records[0].keys(), *(record.values() for record in records)])
    pq.write_table(pa.Table.from_pylist(records), WORK / "table.parquet")

    names = {"CSV": "table.csv", "Parquet": "table.parquet"} | {
        form: name for form, (name, _) in contents.items()
    }
    forms = {form: (WORK / name, len(plain)) for form, name in names.items()}
    forms["Cyrillic lines"] = (WORK / "cyrillic.txt", len(cyrillic.encode()))
    chinese = made_up(len(texts), 200, chinese=True)
    size = sum(len(text.encode()) for text in texts_of(chinese))
    escaped = WORK / "escaped.jsonl"
    escaped.write_text(
        "".join(json.dumps(json.loads(line)) + "\n" for line in chinese.read_text().splitlines())
    )
    return forms | {"Chinese": (chinese, size), "Chinese in `\\u` escapes": (escaped, size)}


def in_folders(path: Path) -> dict[str, Path]:
    """The same documents as packed shards, and the first of them as a file each."""
    records = path.read_bytes().splitlines(keepends=True)
    shards, files = WORK / "shards", WORK / "files"
    if not files.exists():
        shards.mkdir()
        for shard in range(16):
            (shards / f"{shard:02}.jsonl.gz").write_bytes(gzip.compress(b"".join(records[shard::16]), 1))
        files.mkdir()
        for number, text in enumerate(texts_of(path)[:50_000]):
            (files / f"{number}.txt").write_text(text)
    return {"packed shards": shards, "a folder of files": files}
