#!/usr/bin/env python3
"""Time every view and walk-through in the dashboard, and every pane in print, at a usual size and at ten
times that. It looks for slow corners, so each row names its worst."""

import argparse
import re
import subprocess
from functools import partial

from dashboard import Dashboard, Frame
from measure import PROGRAM, race, seconds

QUIET_SECONDS = 0.3
FORMATS = ["text", "markdown", "csv", "json", "svg"]

# For each pane, the flag that sets its size, a usual value, and the keys that select a parameter to turn.
GENERATED = {
    "consistency": ("--trials", 230, b""),
    "variance": ("--trials", 330, b""),
    "cost": ("--universe", 43_000, b""),
    "retrieval": ("--sets", 1700, b""),
    "bloom": ("--entries", 370_000, b"j"),
    "filters": ("--entries", 370_000, b"j"),
}
OF_CORPORA = ["variance", "retrieval", "banding", "clusters"]


def choices(*arguments: str) -> list[str]:
    """What the program offers in place of a wrong value."""
    refusal = subprocess.run(
        [PROGRAM, "--lang=en", *arguments, "?"], capture_output=True, text=True, check=False
    )
    return refusal.stderr.split("[possible values: ")[1].split("]")[0].split(", ")


def walks() -> list[str]:
    text = subprocess.run([PROGRAM, "--lang=en", "walk", "-h"], capture_output=True, text=True, check=True)
    return re.findall(r"^  (\w+) ", text.stdout.split("Commands:")[1].split("\n\n")[0], re.MULTILINE)


def on_screen(*arguments: str) -> Dashboard:
    return Dashboard(*arguments, "--graphics", "sixel", columns=160, rows=45)


def first(frames: list[Frame]) -> float:
    return frames[0].seconds if frames else 0


def last(frames: list[Frame]) -> float:
    return frames[-1].seconds if frames else 0


def worst(times: dict[str, float]) -> str:
    name = max(times, key=times.__getitem__)
    return f"{1000 * times[name]:,.0f} `{name}`"


def row(pane: str, flags: list[str], select: bytes) -> list[str]:
    dashboard = on_screen(pane, *flags)
    opened = last(dashboard.frames(b"", 4 * QUIET_SECONDS))
    dashboard.frames(select, QUIET_SECONDS)
    views = choices(pane, "--view")
    turned, pictured = {}, {}
    # A corpus may open on another view than the first, so they are numbered from there.
    for number in range(len(views)):
        turned[f"view {number + 1}"] = first(dashboard.frames(b"lh"[number % 2 :][:1], QUIET_SECONDS))
        pictured[f"view {(number + 1) % len(views) + 1}"] = last(dashboard.frames(b"v", QUIET_SECONDS))
    dashboard.close()
    commands = [[PROGRAM, pane, *flags, "--format", name] for name in FORMATS]
    printed = dict(zip(FORMATS, race(1, *(partial(seconds, one) for one in commands)), strict=True))
    return [f"{1000 * opened:,.0f}", worst(turned), worst(pictured), worst(printed)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", action="append", default=[], help="a file to open; may be repeated")
    arguments = parser.parse_args()

    print(
        "Milliseconds.\n\n| Pane | Settled | Key to frame | View with picture | Printed |\n|---|--:|--:|--:|--:|"
    )
    cases = [
        (pane, [flag, str(factor * size)], select)
        for pane, (flag, size, select) in GENERATED.items()
        for factor in (1, 10)
    ]
    cases += [(pane, [corpus], b"") for pane in OF_CORPORA for corpus in arguments.corpus]
    for pane, flags, select in cases:
        name = " ".join([pane, *(flag.split("/")[-1] for flag in flags)])
        print(f"| `{name}` | " + " | ".join(row(pane, flags, select)) + " |", flush=True)

    stepped, printed = {}, {}
    for walk in walks():
        dashboard = on_screen("walk", walk)
        dashboard.drain(QUIET_SECONDS)
        stepped[walk] = max(first(dashboard.frames(b"l", 0.05)) for _ in range(10))
        dashboard.close()
        printed[walk] = max(seconds([PROGRAM, "walk", walk, "--format", name]) for name in FORMATS)
    print(f"| Walk-throughs | | {worst(stepped)} | | {worst(printed)} |")


if __name__ == "__main__":
    main()
