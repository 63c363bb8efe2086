## Duplicates

duplicates-pairs = pairs
duplicates-drop = drop
duplicates-kept = kept
duplicates-no-corpus = name a corpus
duplicates-found-pairs = { $matches } { $matches ->
        [one] pair
       *[other] pairs
    } at J ≥ { $threshold } ({ $banding }, which in theory find { $chance } of the pairs on the threshold); { $reading }
duplicates-found-drops = { $matches } { $matches ->
        [one] document
       *[other] documents
    } to drop at J ≥ { $threshold } ({ $banding }, which in theory find { $chance } of the pairs on the threshold); { $reading }
duplicates-with-remarks = { $summary }. { $remarks }
