from collections.abc import Iterable

THRESHOLD = __THRESHOLD__


def pairs(texts: Iterable[Any]) -> Iterator[tuple[int, int, float]]:
    """The near-duplicates among texts or lists: (a, b, exact Jaccard)."""
    sets = {n: s for n, s in enumerate(map(shingles, texts)) if s}
    for a, b in candidates(sets):
        jaccard = len(sets[a] & sets[b]) / len(sets[a] | sets[b])
        if jaccard >= THRESHOLD:
            yield a, b, jaccard
