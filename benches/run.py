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

PEERS = ["numpy", "rensa==0.5.0", "gaoya==0.2.2"]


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
        "--reference", type=Path, help="a folder with the NumPy scripts expected.py and minhash.py"
    )
    parser.add_argument(
        "--corpus", type=Path, action="append", default=[], help="a .jsonl.gz file; may be repeated"
    )
    parser.add_argument(
        "--only", help="groups to run: scripts, signatures, bloom, duplicates, scaling, inputs, keys"
    )
    arguments = parser.parse_args()
    enter_environment()
    import groups

    subprocess.run(["cargo", "build", "--quiet", "--release"], cwd=ROOT, check=True)
    everything = {
        "scripts": groups.scripts(arguments.reference),
        "signatures": groups.signatures(),
        "bloom": groups.bloom(),
        "duplicates": groups.duplicates(arguments.corpus),
        "scaling": groups.scaling(),
        "inputs": groups.inputs(),
        "keys": groups.keys(),
    }
    print("| Work | Beside | Ratio | Target | Detail |\n|---|---|--:|--:|---|")
    for name in arguments.only.split(",") if arguments.only else everything:
        for row in everything[name]:
            print("| " + " | ".join(row) + " |", flush=True)


if __name__ == "__main__":
    main()
