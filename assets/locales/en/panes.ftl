## Duplicates

duplicates-pairs = pairs
duplicates-drop = drop
duplicates-kept = kept
duplicates-no-corpus = name a corpus
duplicates-with-remarks = { $summary }. { $remarks }
