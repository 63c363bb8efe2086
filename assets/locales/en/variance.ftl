## Charts

variance-by-hashes-title = Error at J = { $jaccard }, log–log (sets { $a }, { $b })
variance-std-axis = standard deviation σ
variance-measured = measured
variance-by-jaccard-title = Error against J, at L = { $hashes }
variance-histogram-title = Estimates of J = { $jaccard } at L = { $hashes }
variance-share-axis = density of trials
variance-binomial = binomial

## Findings

variance-biased = Over { $trials } trials the error is { $ratios } × theory, but { $family } is biased on these sets: it averages { $mean } for J = { $jaccard }.
variance-agrees = Over { $trials } trials the error is { $ratios } × theory, as chance allows.
variance-quadrupling = Four times the hashes leave { $factor } of it; theory says 0.50.
variance-below = Over { $trials } trials the error is { $ratios } × theory: below the binomial, because on small sets fast shares its slots out evenly among the items.
variance-off = Over { $trials } trials the error is { $ratios } × theory. In { $off } of { $rows } rows that is further off than chance allows.
variance-no-useful-pair = No pair has J from { $low } to { $high }.
variance-try-data = Try a smaller --shingle, --unit char, or a corpus with more alike documents.
variance-try-generated = Set --keep between 0.55 and 0.95, and use few --clusters and a --universe well above --size.
variance-peak = At L = { $hashes } the measured error is largest at J = { $jaccard }, { $measured }; theory puts the peak at J = 0.5, { $theory }.
variance-needs-here = In theory, σ = { $error } needs L = { $hashes } at J = { $jaccard }, and { $most } at any J.
variance-needs = In theory, σ = { $error } needs L = { $most } at any J.
variance-explain-coin = Each slot of a signature is a coin that lands on “match” with probability J. The estimate is the share of matches in L tosses, so it follows the binomial distribution.
variance-explain-slope = On log–log axes that is a line of slope −1/2: four times the hashes halve the error. About 95% of estimates fall within 2σ. The worst case is J = 0.5:
variance-explain-trials = Each trial draws the hashes afresh and keeps the sets.

## Variance

variance-title = Variance
variance-question = What does a longer signature buy?

## Pairs

variance-finding-pairs = finding pairs

## Params

variance-hashes-help = The lengths of signature to sweep
variance-error = wanted σ
variance-error-help = The standard deviation to work out L for
variance-at = L across J
variance-at-help = The L at which the error is measured against J
budget-clusters = the clusters

## Present

variance-a = set a
variance-b = set b
variance-length = L
variance-mean = mean
variance-ratio = ratio
variance-sweep = sweep
variance-by-jaccard = by jaccard
variance-histogram = histogram
variance-similarity = similarity
variance-no-pair = No pair to measure.
variance-headline = Measured error is { $ratios } × theory
