## Failure

duplicates-temporary = a temporary file in { $folder } failed ({ $cause }); set TMPDIR to a folder with room, or raise --budget
duplicates-over-budget = { $documents } documents need a --budget of at least { $needed }, for the few bytes of each that must stay in memory
duplicates-too-many = there are more than { $most } documents; split the corpus
duplicates-mixed-field = the field holds both numbers ({ $number }) and text ({ $text }), which have no common order
duplicates-against-fault = --{ $flag } (whose --field is --against-field): { $fault }

## Params

duplicates-prefer-label = keep
duplicates-prefer-help = Which copy is kept: first, last, longest, max:FIELD or min:FIELD
duplicates-against-label = against
duplicates-against-help = Compare only with these documents, which are never dropped
duplicates-against-field-label = its field
duplicates-against-field-help = The --field of the --against corpus; by default the same
duplicates-measure-label = measure
duplicates-measure-help = With --against: containment is the share of the other document's shingles that this one has
duplicates-prefer-against = there is no copy to choose, as the documents of --against are always kept
duplicates-prefer-pairs = pairs keep no copy; add --table drop or --output PATH
duplicates-prefer-unknown = { $typed } is not first, last, longest, max:FIELD or min:FIELD
duplicates-needs-against = it needs --against PATH, the corpus to check against
duplicates-against-itself = { $path } shares its documents with the main corpus, and each would match itself

## Run

duplicates-prefers-by-text = The values of --prefer were compared as text, which orders dates only in the form 2026-12-31.

## Summary

duplicates-read-against = { $main }; against { $other }
duplicates-summary = { $found } ({ $method }; { $checked } { $checked ->
        [one] candidate
       *[other] candidates
    } checked); { $reading }
duplicates-found-pairs = { $matches } { $matches ->
        [one] pair
       *[other] pairs
    } at { $limit }
duplicates-found-drops = { $matches } { $matches ->
        [one] document
       *[other] documents
    } to drop at { $limit }
duplicates-by-bands = { $banding }, which in theory find { $chance } of the pairs on the threshold
duplicates-by-join = an exact join, which misses none
duplicates-by-join-instead = an exact join, which misses none, as bands would crowd here
duplicates-contained = containment ≥ { $threshold }

## Tables

duplicates-containment = containment
duplicates-clusters = clusters
duplicates-size = size
duplicates-lowest = lowest J

## Run

duplicates-written = Kept { $kept } and dropped { $dropped }: wrote { $size } to { $path }.

## Task

duplicates-write-title = write the cleaned corpus
duplicates-write-hint = A new file or folder for the kept records, in the input’s own format. The input is never changed.
duplicates-write = write
duplicates-write-key = Write the corpus without its duplicates; Esc cancels
duplicates-open-first = These sets are made up. Open a corpus with o first.
duplicates-pipe-spent = A pipe cannot be read again. Pipe it into duplicates - --output PATH.

## Run

duplicates-reversed = The documents of --against are the longer ones, and containment looks for them inside the others. Swap the two corpora to look the other way.

## Tables

duplicates-lowest-containment = lowest containment
