from collections.abc import Iterator

from datasketch import MinHash, MinHashLSH


def candidates(sets: dict[int, set[str]]) -> Iterator[tuple[int, int]]:
    # params is (bands, rows)
    lsh = MinHashLSH(num_perm=__HASHES__, params=(__BANDS__, __ROWS__))
    for b, items in sets.items():
        sketch = MinHash(num_perm=__HASHES__)
        sketch.update_batch([item.encode() for item in items])
        yield from ((a, b) for a in lsh.query(sketch))
        lsh.insert(b, sketch)
