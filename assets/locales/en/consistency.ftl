## Walk

walk-minhash = MinHash
walk-minhash-type-hint = own sentences
walk-minhash-type-help = Type two sentences
walk-minhash-first = Sentence A
walk-minhash-first-hint = Its words will be the first set.
walk-minhash-second = Sentence B
walk-minhash-second-hint = To compare with “{ $first }”.
walk-minhash-shared = shared
walk-minhash-union = union
column-true-j = true J
column-hashes = hashes
walk-minhash-matches = matches
column-estimate = estimate
walk-minhash-first-word = first word
walk-minhash-sets = Words in both sets: { $shared }. Words in either: { $either }. J = { $shared }/{ $either } = { $jaccard } is their Jaccard similarity.
walk-minhash-shuffle = A hash gives each word a random number, and so shuffles the union. Each word has the same chance, 1 in { $either }, to get the least and come first.
walk-minhash-converges = A shared word comes first with chance { $shared }/{ $either }, so the share of matches closes in on J. After { $hashes } hashes it is { $estimate }, off by { $error }; in theory σ is { $sigma }.
walk-minhash-match = “{ $word }” is first in the union and lies in both sets, so it is first in each of them: a match.
walk-minhash-no-match = “{ $word }” is first in the union but lies only in { $has }, so { $lacks } must start with another word: no match.

## Scene

walk-minhash-two-sets = Two sets of words
walk-minhash-shuffled = Shuffled by hash { $number }
walk-minhash-in-both = in both sets
walk-minhash-set = set { $name }
walk-minhash-firsts = first
walk-minhash-first-words = “{ $a }” and “{ $b }”
walk-minhash-same = ✓ match
walk-minhash-different = ✗ no match
walk-minhash-tally = match
walk-minhash-estimate = estimate { $estimate }
walk-minhash-so-far = { $matches } of { $hashes } match
hashes-label = hashes L

## Shuffles

walk-minhash-length = a sentence needs from 1 to { $most } words

## Consistency

consistency-title = Consistency
consistency-question = Do the families agree on the similarity?
doing-trials = trials

## Params

consistency-items = items
consistency-items-help = Whether the sets hold random items or runs of integers
consistency-targets = targets
consistency-targets-help = The similarities to make a pair for

## Present

common-estimates = estimates
consistency-target = target
common-sigma = σ
consistency-signatures = signatures
consistency-means = means
consistency-headline = Mean estimates are within { $error } of J
consistency-one-draw = One draw
consistency-mean-of = Mean of { $draws } draws
common-truth = truth
consistency-error-axis = estimate − true J
consistency-slots = Signatures of A and B, true J = { $jaccard }
consistency-values-differ = For one set, { $first } and { $second } hold the same value in { $same } of { $slots } slots. Families agree on how often A matches B, not on the values.
consistency-unbuilt = The permutations would take { $bytes }, more than --budget allows, and are not built.
consistency-no-bias = No bias shows: over { $seeds } seeds, the linear and mixed means are within { $error } of the true J, as chance allows.
consistency-biased-consecutive = The { $family } hash is biased on consecutive items: over { $seeds } seeds it averages { $mean } for J = { $jaccard }.
consistency-biased = The { $family } hash is biased on these items: over { $seeds } seeds it averages { $mean } for J = { $jaccard }.
consistency-other-biased = The { $family } hash averages { $mean }, and is biased too.
consistency-other-unbiased = The { $family } hash averages { $mean }, which shows no bias.
consistency-within-band = { $within } of { $all } single estimates lie within ±2σ, where theory puts about 95%.
consistency-explain-shuffle = Shuffle all possible items, and note the first that is in A and the first that is in B. They are the same item exactly when the first item of the union lies in both sets.
consistency-chance-of-match = P(match)
consistency-explain-signature = A signature does this L times, and the share of matches is the estimate.
consistency-explain-hash = A hash stands in for the shuffle. The linear one, (a·x + b) mod p, keeps the even spacing of consecutive items, so those at the ends of a run come first too often. The mixed one scrambles each item beforehand.

## Present

consistency-linear-mean = lin. mean
consistency-mixed-mean = mix. mean

## Walk

walk-minhash-question = Why do signatures match as often as sets overlap?
walk-minhash-hash = hash

## Scene

walk-minhash-signatures = Signatures: each hash’s least value

## Containment

consistency-sizes = Sets of { $small } and { $large }
consistency-containment = containment
consistency-similarity = similarity
consistency-equal-sizes = Containment is the share of the smaller set that the other holds. Sets of one size reach J = 1; give B another size to see J fall away.
consistency-contained = Even wholly inside the set of { $large }, the set of { $small } has only J = { $jaccard } with it. MinHash estimates J, so a search above that misses it.

## Params

consistency-size-b = size of B
consistency-size-b-help = Another size for the second set; the targets are then containments
consistency-no-room = sets of { $a } and { $b } items need a universe of at least { $needed }

## Present

consistency-size-a = size of A
