from collections.abc import Iterator

from rensa import RMinHash, RMinHashLSH


def candidates(sets: dict[int, set[str]]) -> Iterator[tuple[int, int]]:
    lsh = RMinHashLSH(THRESHOLD, num_perm=__HASHES__, num_bands=__BANDS__)
    for b, items in sets.items():
        sketch = RMinHash(num_perm=__HASHES__, seed=42)
        sketch.update(list(items))
        yield from ((a, b) for a in lsh.query(sketch))
        lsh.insert(b, sketch)
