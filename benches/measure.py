"""Timing whole processes and the Rust kernels."""

import functools
import json
import os
import subprocess
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WORK = ROOT / "target/peers"
PROGRAM = str(ROOT / "target/release/sketchscope")


def on_cores(count: int, first: int = 0) -> list[str]:
    """The prefix that confines a command. Reading has a thread of its own, so the cores are pinned too."""
    cores = ",".join(map(str, sorted(os.sched_getaffinity(0))[first:][:count]))
    return ["env", f"RAYON_NUM_THREADS={count}", "taskset", "--cpu-list", cores]


def output(command: Sequence[str]) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def seconds(*commands: Sequence[str]) -> float:
    started = time.perf_counter()
    for command in commands:
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    return time.perf_counter() - started


def side_by_side(command: Sequence[str]) -> float:
    """Two copies at once, on a core each. It shows how much the machine's second core can give at all."""
    started = time.perf_counter()
    with ThreadPoolExecutor() as pool:
        list(pool.map(seconds, [[*on_cores(1, core), *command] for core in (0, 1)]))
    return time.perf_counter() - started


def peak_mib(command: Sequence[str]) -> float:
    """By GNU time, because a child of this process would start with this one's peak."""
    report = subprocess.run(["time", "--format=%M", *command], check=True, capture_output=True, text=True)
    return int(report.stderr.split()[-1]) / 1024


def race(rounds: int, *contenders: Callable[[], float]) -> list[float]:
    """The best time of each, taken in turn."""
    times = [[run() for run in contenders] for _ in range(rounds)]
    return [min(column) for column in zip(*times, strict=True)]


@functools.cache
def kernel_program() -> str:
    build = [
        "cargo",
        "bench",
        "--no-run",
        "--bench=kernels",
        "--message-format=json",
        f"--manifest-path={ROOT}/Cargo.toml",
    ]
    messages = [json.loads(line) for line in output(build).splitlines()]
    return str(next(m["executable"] for m in messages if m.get("target", {}).get("name") == "kernels"))


def kernels(*arguments: str | int) -> dict[str, float]:
    lines = output([kernel_program(), *map(str, arguments)]).splitlines()
    return {name: float(value) for name, value in (line.split("\t") for line in lines)}
