#!/usr/bin/env python3
"""Measure sketchscope beside its peers, interleaved in one run, and print the ratios as Markdown.

The peers are installed under target/. It needs Linux, Python 3.11 and a few minutes.
"""

import argparse
import os
import subprocess
import sys
from pathlib import Path

from measure import ROOT, WORK

PEERS = ["numpy", "rensa==0.5.0", "orjson", "pyarrow"]


def enter_environment() -> None:
    environment = WORK / "python"
    if Path(sys.prefix) != environment:
        subprocess.run([sys.executable, "-m", "venv", environment], check=True)
        pip = [str(environment / "bin/pip"), "install", "--quiet", "--disable-pip-version-check"]
        subprocess.run(pip + PEERS, check=True)
        os.execv(environment / "bin/python", [str(environment / "bin/python"), *sys.argv])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--reference", type=Path, help="a folder with expected.py, minhash.py and rensa_batch.py"
    )
    parser.add_argument(
        "--corpus", type=Path, action="append", default=[], help="a .jsonl.gz file; may be repeated"
    )
    parser.add_argument(
        "--only",
        help="some of: scripts, signatures, duplicates, threads, library, join, shapes, sizes, inputs, keys",
    )
    arguments = parser.parse_args()
    enter_environment()
    import groups

    subprocess.run(["cargo", "build", "--quiet", "--release"], cwd=ROOT, check=True)
    everything = {
        "scripts": groups.scripts(arguments.reference),
        "signatures": groups.signatures(),
        "duplicates": groups.duplicates(arguments.reference, arguments.corpus),
        "threads": groups.threads(),
        "library": groups.library(),
        "join": groups.join(),
        "shapes": groups.shapes(),
        "sizes": groups.sizes(),
        "inputs": groups.inputs(),
        "keys": groups.keys(),
    }
    print("| Work | Beside | Ratio | Detail |\n|---|---|--:|---|")
    for name in arguments.only.split(",") if arguments.only else everything:
        for row in everything[name]:
            print("| " + " | ".join(row) + " |", flush=True)


if __name__ == "__main__":
    main()
