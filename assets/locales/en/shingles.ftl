## Shingles

walk-shingles = Shingles
walk-shingles-question = How does a text become a set?
walk-shingles-shingle = shingle
walk-shingles-in-a = in A
walk-shingles-in-b = in B
walk-figures = figures
walk-shingles-words = A window of { $width } { $width ->
        [one] word
       *[other] words
    } slides over each text. What it shows at one place is a shingle.
walk-shingles-characters = A window of { $width } { $width ->
        [one] character
       *[other] characters
    } slides over each text. What it shows at one place is a shingle.
walk-shingles-done = Shingles in both sets: { $shared }. In either: { $either }. That share is the Jaccard similarity, J = { $jaccard }.
walk-shingles-new = “{ $shingle }” is new, and joins set { $set }.
walk-shingles-again = Set { $set } has “{ $shingle }” already, and a set holds nothing twice.
walk-shingles-shared = “{ $shingle }” is in A too, so it moves to the intersection.

## Scene

walk-shingles-texts = Two texts
walk-shingles-both = In both: { $count }
walk-shingles-only = Only in { $set }: { $count }

## Windows

walk-shingles-long = by characters, a text may have at most { $most }
