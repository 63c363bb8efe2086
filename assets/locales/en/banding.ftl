## Present

banding-missed-pair = missed pair
banding-false-candidate = false candidate

## Bands

bands-of-rows = { $bands } { $bands ->
        [one] band
       *[other] bands
    } of { $rows } { $rows ->
        [one] row
       *[other] rows
    }

## Walk

walk-banding = Banding
walk-banding-no-input = the banding walk-through takes no input
column-bands = bands
column-rows = rows
column-pairs = pairs
column-candidates = candidates
walk-banding-sets = { $sets } sets make { $pairs } pairs. Banding finds the similar ones without comparing them all.
walk-banding-signatures = Each set gets a signature of { $slots } slots. A slot shows the word that came first under its hash.
walk-banding-cut = Each signature is cut into { $banding }. Two sets agree on a whole band with chance J³.
walk-banding-alone = Each set is alone.
walk-banding-together = That brings together { $pairs }.
walk-banding-band = In band { $band }, sets with the same three words fall into the same bucket.
walk-banding-done = { $candidates } of the { $pairs } pairs met in some band, and only those need an exact check. The more similar a pair, the likelier that is: 1 − (1 − J³)⁴.

## Scene

walk-banding-five-sets = Five sets
walk-banding-their-signatures = Their signatures
walk-banding-buckets = Buckets of band { $band }
walk-banding-pairs = Pairs, most similar first
walk-banding-band-name = band { $band }
walk-banding-pair = pair
walk-banding-chance = ─ chance
walk-banding-met = ✓ met in band { $bands }
walk-banding-strangers = the other { $pairs } share no word
