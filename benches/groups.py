"""The comparisons. Each yields rows of work, peer, ratio and detail."""

import json
import os
import statistics
import sys
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import corpora
import numpy as np
from dashboard import Dashboard
from measure import PROGRAM, WORK, kernels, on_cores, output, peak_mib, race, seconds, side_by_side

Rows = Iterator[tuple[str, str, str, str]]

# What a peer's script pays before it does any work.
PYTHON = [sys.executable, "-B", "-c"]


def times(ratio: float) -> str:
    return f"{ratio:.0f}×" if ratio >= 20 else f"{ratio:.1f}×"


def drop(path: Path, *flags: str) -> list[str]:
    return [PROGRAM, "duplicates", str(path), "--table", "drop", "--format", "csv", *flags]


def scripts(reference: Path | None) -> Rows:
    if reference is None:
        return
    three = [[PROGRAM, pane, "--format", "json"] for pane in ("consistency", "variance", "retrieval")]
    for work, commands, script in [
        ("Consistency, variance and retrieval", three, "expected.py"),
        ("Five panes, with the permutations", [[PROGRAM]], "minhash.py"),
    ]:
        peer = partial(seconds, [sys.executable, "-B", str(reference / script)])
        their_start = partial(seconds, [*PYTHON, "import numpy"])
        our_starts = partial(seconds, *[[PROGRAM, "--version"]] * len(commands))
        theirs, start, ours, starts = race(5, peer, their_start, partial(seconds, *commands), our_starts)
        detail = f"{1000 * ours:.0f} ms; {times((theirs - start) / (ours - starts))} without our own starts"
        yield work, f"NumPy, `{script}`", times((theirs - start) / ours), detail


def rensa_nanoseconds(size: int) -> float:
    """The best of as many passes as the kernels' benchmark makes, over as many sets."""
    os.environ["RAYON_NUM_THREADS"] = "1"
    from rensa import RMinHash

    sets = min(20_000, max(20, 2_000_000 // size))
    items = np.random.default_rng(1).integers(0, 2**64, sets * size, dtype=np.uint64)
    offsets = np.arange(sets + 1, dtype=np.uint64) * size

    def once() -> float:
        started = time.perf_counter()
        RMinHash.digest_matrix_from_flat_token_hashes(items, offsets, 128, 42)
        return (time.perf_counter() - started) * 1e9 / sets

    best = race(5, once)[0]
    del os.environ["RAYON_NUM_THREADS"]
    return best


def signatures() -> Rows:
    for size in (3, 60, 200, 700, 1000, 1500, 3000, 10_000, 100_000):
        rounds = [(rensa_nanoseconds(size), kernels("signatures", size, 128)) for _ in range(4)]
        theirs = min(peer for peer, _ in rounds)
        ours = {name: min(all_[name] for _, all_ in rounds) for name in rounds[0][1]}
        *narrower, (name, best) = ours.items()
        detail = f"`{name.split()[1]}`, {best:,.0f} ns"
        detail += "".join(
            f"; {times(theirs / taken)} on {other.split()[0].upper()}" for other, taken in narrower
        )
        yield f"Signatures of {size:,} items", "rensa", times(theirs / best), detail
    loops = kernels("remainder")
    for name in list(loops)[1:]:
        yield f"`linear` on {name.upper()}", "the plain `%` loop", times(loops["plain"] / loops[name]), ""


def duplicates(reference: Path | None, given: list[Path]) -> Rows:
    if reference is None:
        return
    cases = [(path.name.split(".")[0], corpora.unpacked(path)) for path in given] + [
        ("200,000 documents of 300 words", corpora.made_up(200_000, 300)),
        ("500 of 10,000 words", corpora.made_up(500, 10_000)),
        ("200,000 of 12 words", corpora.made_up(200_000, 12)),
    ]
    idle = [*on_cores(1), *PYTHON, "import numpy, orjson, rensa"]
    for name, path in cases:
        command = on_cores(1) + drop(path)
        peer = [*on_cores(1), sys.executable, "-B", str(reference / "rensa_batch.py"), str(path)]
        theirs, start, ours = race(5, *(partial(seconds, one) for one in (peer, idle, command)))
        memory = peak_mib(command) / (peak_mib(peer) - peak_mib(idle))
        truth = json.loads(output([PROGRAM, "banding", str(path), "--table", "choice", "--format", "json"]))
        pairs = len(output([PROGRAM, "duplicates", str(path), "--format", "csv"]).splitlines()) - 1
        recall = pairs / truth["tables"]["choice"][0]["true_pairs"]
        detail = f"{1000 * ours:,.0f} ms, recall {recall:.3f}, {memory:.2f} of its memory"
        detail += f"; {times(theirs / ours)} with Python's start"
        yield f"`duplicates`, {name}", "rensa", times((theirs - start) / ours), detail


def threads() -> Rows:
    corpus = corpora.made_up(100_000, 100)
    for work, command in [
        ("`duplicates --table drop`", drop(corpora.made_up(200_000, 300))),
        *((f"`duplicates` on {name}", drop(path)) for name, path in corpora.in_folders(corpus).items()),
        ("Variance", [PROGRAM, "variance", "--trials", "20k"]),
        ("Consistency", [PROGRAM, "consistency", "--trials", "100k"]),
        ("Bloom", [PROGRAM, "bloom", "--queries", "30M"]),
        ("Banding", [PROGRAM, "banding", str(corpus)]),
        ("Clusters", [PROGRAM, "clusters", str(corpus)]),
    ]:
        alone = [partial(seconds, on_cores(count) + command) for count in (1, 2)]
        one, two, apart = race(5, *alone, partial(side_by_side, command))
        yield (
            f"{work}, two threads",
            "one thread",
            times(one / two),
            f"two processes: {times(2 * one / apart)}",
        )


def library() -> Rows:
    for documents in (20_000, 200_000):
        corpus = corpora.made_up(documents, 300)
        program = race(3, partial(seconds, drop(corpus)))[0]
        calls = kernels("job", str(corpus))
        for name, work in [("file", "`Job::run`"), ("texts", "`Shingler::set` and `Plan::drops`")]:
            taken = calls[name] / 1e9
            yield (
                f"Time of {work}, {documents:,} documents",
                "the program",
                times(taken / program),
                f"{taken:.2f} s",
            )


def join() -> Rows:
    for words in (12, 100):
        command = [PROGRAM, "banding", str(corpora.made_up(100_000, words)), "--unit=char", "--table=choice"]
        small, large = race(
            2, *(partial(seconds, [*command, f"--limit={count}"]) for count in ("10k", "100k"))
        )
        work = f"Time of `banding` on characters, 100,000 documents of {words} words"
        yield work, "10,000", times(large / small), f"{large:.1f} s"


def shapes() -> Rows:
    (_, unrelated), *hard = corpora.shapes(200_000).items()
    for table in ("pairs", "drop"):
        commands = [on_cores(1) + drop(path, "--table", table) for path in [unrelated, *dict(hard).values()]]
        base, *rest = race(3, *(partial(seconds, command) for command in commands))
        for (name, _), taken in zip(hard, rest, strict=True):
            yield f"Time of `{table}` on {name}", "unrelated lines", times(taken / base), f"{taken:.1f} s"

    corpus, clean = corpora.made_up(200_000, 300), WORK / "clean.jsonl"

    def writing() -> float:
        clean.unlink(missing_ok=True)
        return seconds(on_cores(1) + drop(corpus, "--output", str(clean)))

    without, with_output = race(3, partial(seconds, on_cores(1) + drop(corpus)), writing)
    yield "Time with `--output`", "without", times(with_output / without), f"{with_output:.1f} s"


def sizes() -> Rows:
    million = drop(corpora.made_up(1_000_000, 100))
    ten_million = drop(corpora.made_up(10_000_000, 100), "--budget", "512MiB")
    small, large = race(2, partial(seconds, million), partial(seconds, ten_million))
    detail = f"{large:.0f} s, {peak_mib(ten_million):,.0f} MiB"
    yield "Time a document, 10 million in 512 MiB", "1 million in memory", times(large / 10 / small), detail


def inputs() -> Rows:
    plain = corpora.made_up(100_000, 100)
    others = corpora.in_other_forms(plain)
    size = others["CSV"][1]
    commands = [on_cores(1) + drop(path) for path in [plain, *(path for path, _ in others.values())]]
    base, *rest = race(5, *(partial(seconds, command) for command in commands))
    for (name, (_, other_size)), taken in zip(others.items(), rest, strict=True):
        yield f"Time a byte of text, {name}", "JSON Lines", times(taken / other_size / (base / size)), ""


def keys() -> Rows:
    def latencies(*arguments: str) -> list[float]:
        dashboard, all_ = Dashboard("variance", *arguments), []
        dashboard.drain(1)
        for _ in range(50):
            for key in (b"h", b"l"):
                all_.append(dashboard.press(key))
                dashboard.drain(0.05)
        dashboard.close()
        return all_

    rest, busy = latencies(), latencies("--hashes", "65536", "--trials", "1M")
    ratio = statistics.median(busy) / statistics.median(rest)
    detail = f"median {1000 * statistics.median(busy):.1f} ms, worst {1000 * max(busy):.1f} ms"
    yield "Time from a parameter's key to its frame, worker saturated", "at rest", times(ratio), detail
