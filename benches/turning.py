#!/usr/bin/env python3
"""Time a parameter's key to the new number and to the new picture, in each pane at its defaults."""

import argparse
import itertools
import re
import statistics
from pathlib import Path

from dashboard import Dashboard, Frame
from measure import PROGRAM

# For each pane, the keys that select the first parameter that its chart depends on.
PANES = {
    "consistency": b"",
    "variance": b"",
    "retrieval": b"",
    "bloom": b"j",
    "banding": b"",
    "clusters": b"",
    "filters": b"j",
}
# Bars are never a picture, so a pane that opens on them is timed on its first chart.
FLAGS = {"filters": ["--view", "bits"]}
TURN = b"l"
PICTURES = {"sixel": b"\x1bP0;1q", "kitty": b"\x1b_Ga=T", "iterm2": b"\x1b]1337;File="}

# The table and the findings, which lie under the form and the chart.
RESULT_ROWS = range(19, 24)
DIMMED = b"242"
QUIET_SECONDS = 0.5

PIECE = re.compile(
    rb"""\x1b\[(?P<row>\d+);\d+H
    | \x1b\[38;5;(?P<colour>\d+)[\d;]*m
    | \x1b\[[\d;?]*[a-zA-Z] | \x1b[P_\]][^\x1b]* | \x1b.
    | (?P<digit>\d)""",
    re.VERBOSE,
)


def has_new_number(frame: Frame) -> bool:
    """Only cells that change are written, so a digit of the result is new unless it is being dimmed."""
    row, colour = 0, b""
    for piece in PIECE.finditer(frame.output):
        row = int(piece["row"] or row)
        colour = piece["colour"] or colour
        if piece["digit"] and row in RESULT_ROWS and colour != DIMMED:
            return True
    return False


def turn(program: str, pane: str, graphics: str) -> list[Frame]:
    """The frames from the new number on. A new process has no earlier result to fall back on."""
    flags = [*FLAGS.get(pane, []), "--graphics", graphics]
    dashboard = Dashboard(pane, *flags, columns=80, rows=24, program=program)
    dashboard.drain(QUIET_SECONDS)
    dashboard.frames(PANES[pane], QUIET_SECONDS)
    frames = dashboard.frames(TURN, QUIET_SECONDS)
    dashboard.close()
    for place, frame in enumerate(frames):
        if has_new_number(frame):
            return frames[place:]
    raise SystemExit(f"{pane} showed no new number")


def to_picture(frames: list[Frame], protocol: str) -> float:
    """A picture in the number's own frame was painted before that number was known."""
    for frame in frames[1:]:
        if PICTURES[protocol] in frame.output:
            return frame.seconds
    raise SystemExit(f"no new picture came by {protocol}")


def steps(program: str, pane: str, corpus: str, rounds: int) -> list[float]:
    """The seconds from each step of the threshold to a new number, once the corpus has been measured."""
    dashboard = Dashboard(pane, corpus, "--graphics", "off", columns=80, rows=24, program=program)
    dashboard.frames(b"", 4 * QUIET_SECONDS)
    seconds = []
    for key in itertools.islice(itertools.cycle([b"l", b"h", b"h", b"l"]), rounds):
        frames = dashboard.frames(key, 4 * QUIET_SECONDS)
        seconds.append(next(frame.seconds for frame in frames if has_new_number(frame)))
    dashboard.close()
    return seconds


def summary(seconds: list[float]) -> str:
    return f"{1000 * statistics.median(seconds):.1f} ({1000 * max(seconds):.1f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default=PROGRAM, help="by default, the release build")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--corpus", action="append", default=[], help="also step the threshold on this file")
    arguments = parser.parse_args()
    rounds = range(arguments.rounds)

    print("Milliseconds: the median, and the worst.\n")
    print("| Pane | First number | Last number | " + " | ".join(PICTURES) + " |\n|---|--:|--:|--:|--:|--:|")
    for pane in PANES:
        turns = [turn(arguments.program, pane, "off") for _ in rounds]
        numbers = [[frame.seconds for frame in frames if has_new_number(frame)] for frames in turns]
        columns = [[seconds[0] for seconds in numbers], [seconds[-1] for seconds in numbers]]
        for protocol in PICTURES:
            columns.append([to_picture(turn(arguments.program, pane, protocol), protocol) for _ in rounds])
        print(f"| {pane} | " + " | ".join(map(summary, columns)) + " |", flush=True)
    for corpus, pane in itertools.product(arguments.corpus, ("banding", "clusters")):
        seconds = steps(arguments.program, pane, corpus, arguments.rounds)
        print(f"| {pane}, {Path(corpus).name} | {summary(seconds)} | | | | |", flush=True)


if __name__ == "__main__":
    main()
