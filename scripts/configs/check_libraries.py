"""Runs the code that `banding` prints for datasketch, rensa and gaoya, and compares with `duplicates`.

    python3 scripts/configs/check_libraries.py PROGRAM FOLDER

The corpora are left in FOLDER, with each tool's code for the linters.
"""

import sys
from pathlib import Path
from typing import Any

from cases import EVERY_PAIR, Case, agree, configs, duplicates, kinds_of_document, rules

LIBRARIES = ["datasketch", "rensa", "gaoya"]
MIXED_ITEMS = [[1, 2, 3], ["1", "2", "3"], [1, 2, "3"], [1.0, 2, True, None], [None, "é", [1]], ["É", [1]]]


def main(program: str, folder: Path) -> bool:
    folder.mkdir(parents=True, exist_ok=True)
    cases = [
        *kinds_of_document(),
        *rules(),
        Case("mixed-items", MIXED_ITEMS, EVERY_PAIR),
        Case("one-band", ["a b c d", "x y", "A b c d"], ["--threshold", "1"]),
    ]
    results = []
    for case in cases:
        flags = case.write(folder)
        code, wanted = configs(program, flags), duplicates(program, flags)
        for tool in LIBRARIES:
            names: dict[str, Any] = {}
            exec(code[tool], names)  # noqa: S102
            found = [(str(a), str(b), jaccard) for a, b, jaccard in names["pairs"](case.documents)]
            results.append(agree(f"{tool} on {case.name}", found, wanted))
        for tool in [*LIBRARIES, "Spark"]:
            if case.name in ("words", "arrays"):
                (folder / f"{tool}_on_{case.name}.py".lower()).write_text(code[tool] + "\n")
    return all(results)


if __name__ == "__main__":
    sys.exit(0 if main(sys.argv[1], Path(sys.argv[2])) else 1)
