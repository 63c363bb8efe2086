"""The comparisons. Each yields rows of work, peer, ratio, target and detail."""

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
from measure import PROGRAM, ROOT, kernels, on_cores, output, peak_mib, race, seconds

Rows = Iterator[tuple[str, str, str, str, str]]


def times(ratio: float) -> str:
    return f"{ratio:.0f}×" if ratio >= 20 else f"{ratio:.1f}×"


def scripts(reference: Path | None) -> Rows:
    if reference is None:
        return
    three = [[PROGRAM, pane, "--format", "json"] for pane in ("consistency", "variance", "retrieval")]
    for work, commands, script, target in [
        ("Consistency, variance and retrieval", three, "expected.py", "100×"),
        ("Five panes, with the permutations", [[PROGRAM]], "minhash.py", "5×"),
    ]:
        peer = partial(seconds, [sys.executable, "-B", str(reference / script)])
        theirs, *ours = race(3, peer, *[partial(seconds, *commands)] * 3)
        yield work, f"NumPy, `{script}`", times(theirs / min(ours)), target, f"{1000 * min(ours):.0f} ms"


def rensa_nanoseconds(size: int) -> float:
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
        rounds = [(rensa_nanoseconds(size), kernels("signatures", size, 128)) for _ in range(2)]
        theirs = min(peer for peer, _ in rounds)
        ours = {name: min(all_[name] for _, all_ in rounds) for name in rounds[0][1]}
        widest = list(ours)[-1].split()[0]
        best, name = min((value, name) for name, value in ours.items() if name.startswith(widest))
        avx2 = [theirs / value for name, value in ours.items() if name.startswith("avx2")]
        detail = f"`{name.split()[1]}`, {best:,.0f} ns" + (f"; {times(max(avx2))} on AVX2" if avx2 else "")
        yield (
            f"Signatures of {size:,} items",
            "rensa",
            times(theirs / best),
            "4×" if size == 60 else "2×",
            detail,
        )
    loops = kernels("remainder")
    for name in list(loops)[1:]:
        yield (
            f"`linear` on {name.upper()}",
            "the plain `%` loop",
            times(loops["plain"] / loops[name]),
            "8×",
            "",
        )


def bloom() -> Rows:
    for entries in (10_000, 1_000_000, 50_000_000):
        all_ = kernels("bloom", entries)
        for work, target in [("query", "2.5×"), ("insert", "3×" if entries > 1e7 else "1×")]:
            *narrower, ours = [
                value for name, value in all_.items() if name.startswith(work) and "classic" in name
            ]
            theirs = all_[f"{work} fastbloom"]
            detail = f"{ours:.1f} ns" + "".join(f"; {times(theirs / value)} on AVX2" for value in narrower)
            yield f"Bloom {work}, {entries:,} entries", "fastbloom", times(theirs / ours), target, detail
    accuracy = kernels("accuracy", 50_000_000)
    ratios = [value for name, value in accuracy.items() if name.endswith("ratio")]
    lost = sum(value for name, value in accuracy.items() if name.endswith("lost"))
    span = f"{min(ratios):.3f}–{max(ratios):.3f}×"
    yield (
        "Rates of the layouts, 50,000,000 entries",
        "their predictions",
        span,
        "1×",
        f"{lost:.0f} false negatives",
    )


def duplicates(given: list[Path]) -> Rows:
    cases = [(path.name.split(".")[0], corpora.unpacked(path), "word") for path in given] + [
        ("long documents", corpora.made_up(500, 10_000), "word"),
        ("short documents", corpora.made_up(200_000, 12), "word"),
        ("Chinese", corpora.made_up(20_000, 300, chinese=True), "char"),
    ]
    for name, path, analyzer in cases:
        command = [*on_cores(1), PROGRAM, "duplicates", str(path), "--format", "csv"]
        peer = [*on_cores(1), sys.executable, str(ROOT / "benches/gaoya_pairs.py"), str(path), analyzer]
        theirs, ours = race(5, partial(lambda peer: float(output(peer)), peer), partial(seconds, command))
        truth = json.loads(output([PROGRAM, "banding", "--data", str(path), "--format", "json"]))
        recall = (len(output(command).splitlines()) - 1) / truth["tables"]["choice"][0]["true_pairs"]
        detail = f"{1000 * ours:.0f} ms, recall {recall:.3f}, {peak_mib(command) / peak_mib(peer):.2f} of its memory"
        yield (
            f"`duplicates`, {name}",
            "gaoya",
            times(theirs / ours),
            "6×" if name == "reuters" else "3×",
            detail,
        )


def scaling() -> Rows:
    small, large = (
        [PROGRAM, "duplicates", str(corpora.made_up(count, 100))] for count in (100_000, 1_000_000)
    )
    tenth, whole = race(3, partial(seconds, small), partial(seconds, large))
    detail = f"{whole:.1f} s, {peak_mib(large):,.0f} MiB"
    yield "Time of `duplicates`, 1,000,000 documents", "100,000", times(whole / tenth), "≤ 13×", detail
    for work, command in [
        ("`duplicates`", large),
        ("Variance", [PROGRAM, "variance", "--trials", "20k"]),
        ("Consistency", [PROGRAM, "consistency", "--trials", "100k"]),
        ("Bloom", [PROGRAM, "bloom", "--queries", "30M"]),
        ("Banding", [PROGRAM, "banding", "--data", small[-1]]),
    ]:
        one, two = race(3, *(partial(seconds, on_cores(count) + command) for count in (1, 2)))
        yield f"{work} on two threads", "one thread", times(one / two), "1.7×", ""


def inputs() -> Rows:
    plain = corpora.made_up(100_000, 100)
    others = corpora.in_other_forms(plain)
    commands = [[PROGRAM, "duplicates", str(path)] for path in [plain, *others.values()]]
    base, *rest = race(3, *(partial(seconds, command) for command in commands))
    for name, taken in zip(others, rest, strict=True):
        yield f"Time of `duplicates` on {name}", "JSON Lines", times(taken / base), "", ""


def keys() -> Rows:
    def latencies(*arguments: str) -> list[float]:
        dashboard, all_ = Dashboard("variance", *arguments), []
        dashboard.drain(1)
        for _ in range(100):
            all_.append(dashboard.press(b"?", b"Keys"))
            dashboard.press(b"?", b"\x1b")
            dashboard.drain(0.02)
        dashboard.close()
        return all_

    rest, busy = latencies(), latencies("--hashes", "65536", "--trials", "1M")
    ratio = statistics.median(busy) / statistics.median(rest)
    detail = f"median {1000 * statistics.median(busy):.1f} ms, worst {1000 * max(busy):.1f} ms"
    yield "Time from key to frame, worker saturated", "at rest", times(ratio), "≤ 2×", detail
