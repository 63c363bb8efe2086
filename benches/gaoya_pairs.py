"""Print the seconds that gaoya takes from texts in memory to pairs: gaoya_pairs.py FILE word|char

Querying each text and then inserting it is its fastest route, and 16 bands of 8 its usual choice.
"""

import json
import sys
import time

from gaoya.minhash import MinHashStringIndex

with open(sys.argv[1], encoding="utf-8") as lines:
    texts = [json.loads(line)["text"] for line in lines]

started = time.perf_counter()
index = MinHashStringIndex(
    jaccard_threshold=0.8,
    num_bands=16,
    band_size=8,
    analyzer=sys.argv[2],
    lowercase=True,
    ngram_range=(3, 3),
    id_container="smallvec",
)
pairs: list[tuple[int, int]] = []
for number, text in enumerate(texts):
    pairs.extend((earlier, number) for earlier in index.query(text))
    index.insert_document(number, text)
print(time.perf_counter() - started)
