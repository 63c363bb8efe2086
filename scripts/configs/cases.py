"""Corpora to run the configurations on, and what the program says of each."""

import json
import random
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]

# A pair at this threshold escapes these bands once in 700,000 times, so any difference is a fault.
EVERY_PAIR = ["--threshold", "0.1", "--bands", "128", "--rows", "1"]
BLANKS: list[Any] = [None, "", "", " ... ", " ... "]

Pairs = list[tuple[str, str, float]]


@dataclass
class Case:
    name: str
    documents: list[Any]
    flags: list[str]

    def write(self, folder: Path) -> list[str]:
        """Saves the documents with their places as ids, and returns the flags that read them."""
        path = folder / f"{self.name}.jsonl"
        path.write_text(
            "".join(json.dumps({"id": n, "text": d}) + "\n" for n, d in enumerate(self.documents))
        )
        return ["--data", str(path), *self.flags]


def near_copies(vocabulary: list[Any]) -> list[list[Any]]:
    """Forty sequences, each with a copy that differs in one place and one that differs in twelve."""
    draw = random.Random(1)
    sequences = []
    for _ in range(40):
        original = draw.sample(vocabulary, 100)
        for changes in (0, 1, 12):
            copy = original.copy()
            for place in draw.sample(range(100), changes):
                copy[place] = draw.choice(vocabulary)
            sequences.append(copy)
    return sequences


def kinds_of_document() -> list[Case]:
    """Each at the bands that the pane chooses."""
    texts = [" ".join(words) for words in near_copies([f"w{n}" for n in range(5000)])]
    chinese = ["".join(signs) for signs in near_copies([chr(0x4E00 + n) for n in range(5000)])]
    chats = [
        [{"role": "user", "content": text[:200]}, {"role": "bot", "content": text[200:]}] for text in texts
    ]
    return [
        Case("words", [*texts, *BLANKS, "too short", "Too short"], []),
        Case("characters", [*texts, *BLANKS, "ab", "AB"], ["--unit", "char", "--shingle", "9"]),
        Case("chinese", [*chinese, *BLANKS], []),
        Case("arrays", [*near_copies(list(range(5000))), None, [], [], [7, 7], [7]], []),
        Case("chats", [*chats, None, []], []),
    ]


def rules() -> list[Case]:
    """Text in many scripts, under every --unit and --signs."""
    lines = (ROOT / "tests/data/shingles.jsonl").read_text(encoding="utf-8").splitlines()
    texts = [text for line in lines for text in json.loads(line)[:2]]
    return [
        Case(f"{unit}-{signs}", texts, ["--unit", unit, "--signs", signs, "--shingle", width, *EVERY_PAIR])
        for unit, width in [("word", "1"), ("char", "4")]
        for signs in ["symbols", "none", "all"]
    ]


def table(program: str, pane: str, name: str, flags: list[str]) -> Any:
    command = [program, pane, *flags, "--table", name, "--format", "json"]
    done = subprocess.run(command, capture_output=True, check=False, encoding="utf-8")
    if done.returncode != 0:
        raise SystemExit(done.stderr)
    return json.loads(done.stdout)["tables"][name]


def configs(program: str, flags: list[str]) -> dict[str, str]:
    return {row["tool"]: row["config"] for row in table(program, "banding", "configs", flags)}


def duplicates(program: str, flags: list[str]) -> Pairs:
    return [(row["a"], row["b"], row["jaccard"]) for row in table(program, "duplicates", "pairs", flags)]


def agree(label: str, found: Pairs, wanted: Pairs) -> bool:
    """Whether they are the same pairs, each once and with the same Jaccard. None at all proves nothing."""
    ours, theirs = (sorted((min(a, b), max(a, b), j) for a, b, j in pairs) for pairs in (wanted, found))
    same = bool(ours) and ours == theirs
    print(
        f"{'ok  ' if same else 'FAIL'} {label}: {len(theirs)} pairs, and duplicates has {len(ours)}",
        flush=True,
    )
    for pair in sorted(set(ours) ^ set(theirs))[:5]:
        print("     missing" if pair in ours else "     extra", pair)
    return same
