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
column-bands = bands
column-rows = rows
column-pairs = pairs
column-candidates = candidates
walk-banding-sets = { $sets } sets make { $pairs } pairs. Banding finds the similar ones without comparing them all.
walk-banding-signatures = Each set’s signature is a column of { $slots } rows. A row shows the word that got the least value from its hash.
walk-banding-cut = The signatures are cut into { $banding }. Two sets agree on a whole band with chance { $chance }.
walk-banding-alone = Each set is alone.
walk-banding-together = That brings together { $pairs }.
walk-banding-band = In band { $band }, sets that agree in every row fall into the same bucket.
walk-banding-done = { $candidates } of the { $pairs } pairs met in some band, and only those need an exact check. The more similar a pair, the likelier that is: { $chance }.

## Scene

walk-banding-five-sets = Five sets
walk-banding-their-signatures = Their signatures
walk-banding-buckets = Buckets of band { $band }
walk-banding-pairs = Pairs, most similar first
walk-banding-band-name = band { $band }
walk-banding-pair = pair
walk-banding-chance = ─ chance
walk-banding-met = in band
walk-banding-strangers = the other { $pairs } share no word

## Candidates

banding-doing-alternatives = alternatives

## Charts

banding-axis-similarity = similarity s
banding-axis-found = pairs found
banding-measured = measured
banding-chart-similarities = Pairs by similarity
banding-axis-sharing = pairs that share an item
banding-counted = counted
banding-one-band = one band
banding-chart-recall = Recall at J ≥ { $threshold }
banding-axis-candidates = candidates to check

## Config

banding-python-for = Python for { $tool }

## Libraries

banding-note-ready = call pairs(texts); it needs the regex package
banding-note-two-bands = it needs two bands, one more than yours

## Configs

banding-title-configs = configs
banding-column-tool = tool
banding-column-config = config
banding-column-note = watch for

## Spark

banding-note-spark = a whole job, for spark-submit on Spark 4
banding-note-spark-path = a whole job for Spark 4; put your path in it

## Unchecked

banding-note-own-bands = checks nothing, so it has its own bands
banding-note-gpu = checks nothing; not run, as it needs a GPU
banding-note-server = checks nothing; not run against a server
banding-text-only = It reads only text, so it cannot make the sets of lists.
banding-characters-only = It has no word shingles; try --unit char.
banding-bands-pending = Its bands and rows are still being simulated.

## Findings

banding-recall-sampled = In a sample of { $queries } of { $documents } distinct documents, recall is { $recall } (95% interval { $low } to { $high }); theory expects { $expected }.
banding-recall-exact = With { $banding }, { $found } of { $pairs } true { $pairs ->
        [one] pair
       *[other] pairs
    } are found, { $recall }; for these pairs theory expects { $expected }.
banding-no-pair-sampled = In a sample of { $queries } of { $documents } distinct documents no pair reaches J = { $threshold }, so there is no recall to measure.
banding-no-pair = In this corpus no pair reaches J = { $threshold }, so there is no recall to measure.
banding-false-candidates = { $below } of the { $candidates } candidates are below the threshold. They are not matches: an exact check removes them.
banding-datasketch-fails = Left to choose, datasketch raises an error here: its rule gives one band, and it needs two.
banding-datasketch-picks = datasketch would pick { $banding }, and find { $recall } of the true pairs.
banding-reach-sampled = Of all { $all } pairs, about { $pairs } reach the threshold.
banding-reach = Of all { $all } pairs, { $pairs } reach the threshold.
banding-dots = Dots are scaled up from { $queries } { $queries ->
        [one] document
       *[other] documents
    } compared with all.
banding-index = The index takes { $size }.
banding-index-unused = The index takes { $size }, and leaves { $unused } of the { $hashes } hashes unused.
banding-straying = At s = { $similarity }, { $found } are found and theory says { $expected }: pairs with text in common share their luck. Reseed to see it vary.
banding-signed-linear = The signatures are from the linear family.
banding-signed-mixed = The signatures are from the mixed family.
banding-signed-fast = The signatures are from the fast family.
banding-explain-bands = Each signature is cut into { $banding }. Two documents become a candidate pair if they agree on every row of at least one band, which a hash table finds without comparing them all.
banding-explain-rows = More rows move the S-curve right: fewer false candidates, more missed pairs. More bands move it left. A false candidate costs one exact check, but a missed pair is lost, so the default is the most rows that keep the wanted recall.
banding-explain-truth = The true pairs come from an exact join of the sets, which uses no signatures.

## Groups

banding-doing-grouping = grouping

## Banding

banding-title = Banding
banding-question = Which bands and rows find the true pairs?

## Near

banding-doing-near = near the threshold

## Params

banding-threshold-label = threshold
banding-threshold-help = The similarity from which a pair is a true one
banding-hashes-help = L, the length of a signature; the default grows to fit --bands and --rows
banding-recall = recall
banding-recall-help = The wanted chance of finding a pair at the threshold
banding-bands-help = The number of bands; by default as many as fit
banding-rows-help = The rows in each band; by default the most that keep the recall
banding-family = family
banding-family-help = The hash family; by default the faster of mixed and fast for these sets
banding-sample-label = sample
banding-sample-help = Estimate the truth from this many query documents, in place of all
banding-list-label = list
banding-list-help = The most missed pairs, and false candidates, to list
banding-out-of-range = this is out of range
banding-too-few-hashes = { $banding } would take { $needed } hashes, and --hashes is { $hashes }

## Present

banding-headline = { $banding } find { $recall }
banding-headline-none = { $banding } find no pair
banding-none-missed = No true pair was missed.
banding-none-false = No candidate was false.
banding-none-listed = None is listed.

## Progress

banding-doing-reading = reading
banding-doing-signing = signing
banding-doing-indexing = indexing
banding-doing-matching = matching

## Run

banding-signatures-and-index = the signatures and index
banding-doing-truth = exact truth

## Survey

banding-doing-surveying = surveying

## Tables

banding-yours = yours
banding-default = default

## Theory

banding-misses = In theory { $chance } of the pairs at J = { $threshold } are found, and one in about { $pairs } is missed.
banding-needs-bands = In theory, with { $banding } a pair at J = { $threshold } is found { $chance } of the time; { $recall } would need { $bands } bands, L = { $hashes } (--hashes).
banding-needs-fewer-rows = In theory, with { $banding } a pair at J = { $threshold } is found { $chance } of the time; { $recall } needs fewer rows.

## Truth

banding-doing-prefixes = indexing prefixes

## Unchecked

banding-title-unchecked = unchecked
banding-column-removed = removed
banding-column-unmatched = with no match
banding-column-left = duplicates left
banding-doing-simulating = simulating tools that do not check
banding-still-simulating = Still being simulated.
banding-not-simulated = Nothing was simulated.
banding-unchecked-no-room = Tools that check no candidate need a simulation, which does not fit; raise --budget.
banding-made-up-sets = { $sets } made-up { $sets ->
        [one] set
       *[other] sets
    }
banding-documents = { $documents } { $documents ->
        [one] document
       *[other] documents
    }
banding-unchecked-safe = A tool that checks no candidate needs { $banding }: it removes about { $removed } of { $corpus }, { $wrong } of them with no match at J = { $threshold }, and leaves { $left } { $left ->
        [one] duplicate
       *[other] duplicates
    }.
banding-unchecked-unsafe = No tool that checks no candidate is safe here. Even with { $banding }, it removes about { $removed } of { $corpus }, { $wrong } of them with no match at J = { $threshold }, and leaves { $left } { $left ->
        [one] duplicate
       *[other] duplicates
    }.
banding-unchecked-basis = That is the mean of { $runs } simulated { $runs ->
        [one] run
       *[other] runs
    }, with L up to { $hashes } and at most { $tolerance } of removals unmatched.
banding-unchecked-give-data = Give --data for bands that suit your corpus.
banding-unchecked-use-all = A larger corpus has more near misses, so simulate all of yours.
banding-chart-unchecked = Bands and rows for tools that do not check
banding-axis-unmatched = removed with no match
banding-safe = safe
banding-too-loose = too loose

## Views

banding-column-probability = P(t)
banding-column-sampled = sampled
banding-column-wasted = wasted
banding-column-index = index
banding-title-choice = choice
banding-column-true-pairs = true pairs
banding-column-found = found
banding-column-low = 95% from
banding-column-to = to
banding-title-curve = curve
banding-column-from = J from
banding-column-mean-j = mean J
banding-title-alternatives = alternatives
banding-column-choice = choice
banding-column-a = a
banding-column-b = b
banding-column-exact-j = exact J
banding-column-copies = copies
banding-title-missed = missed
banding-title-false-candidates = false candidates
banding-title-similarities = similarities
banding-title-false = false

## Walk

walk-banding-bands-help = The bands that a signature is cut into
walk-banding-rows-help = The rows in each band
walk-banding-question = How do similar sets find each other?
walk-banding-bands-met = bands in common

## Charts

banding-false-positives = false pos.
banding-false-negatives = false neg.

## Banding

duplicates-copy-key = Copy the duplicates command that writes the same

## Params

banding-scale-label = scale
banding-scale-help = Take the corpus as a random sample of so many documents, and project the whole

## Projection

banding-title-projection = projection
banding-column-documents = documents
banding-only-first = These are only the first { $held } documents. Pairs grow with the square of the corpus: --scale N projects them.
banding-no-scale = If this corpus is a random sample, give the size of the whole as scale (--scale 1B). Its candidates, true pairs and index are then projected here.
banding-projected = In theory { $documents } such documents make { $candidates } candidates and { $pairs } true pairs (95%: { $low } to { $high }), with an index of { $index }.
banding-too-few-to-tell = With { $pairs } true { $pairs ->
        [one] pair
       *[other] pairs
    } the sample is too small to tell. Twice the documents would hold four times as many.
banding-first-is-no-sample = The first documents are no random sample. Copies often lie close together, so this may be far too high.
banding-outgrown = That has outgrown one machine: take the Spark code of the configs view.
banding-index-bytes = index bytes
banding-chart-projection = Measured on the left, then projected
banding-axis-projection = pairs, or bytes

## Run

banding-scale-too-small = the whole cannot be smaller than its sample of { $held } documents

## Spark

banding-note-spark-csv = { $note }; first give all files one dialect, and no line above the header

## Projection

banding-end-index = index { $size }
banding-end-candidates = { $count } candidates
banding-end-true = { $count } true pairs
