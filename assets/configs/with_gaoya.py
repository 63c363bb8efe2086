from collections.abc import Iterator

from gaoya.minhash import MinHashStringIndex


def candidates(sets: dict[int, set[str]]) -> Iterator[tuple[int, int]]:
    index = MinHashStringIndex(
        num_bands=__BANDS__,
        band_size=__ROWS__,
        analyzer=list,  # our shingles, in place of its own
        jaccard_threshold=0.0,  # it would drop true pairs by an estimate
    )
    for b, items in sets.items():
        yield from ((a, b) for a in index.query(items))
        index.insert_document(b, items)
