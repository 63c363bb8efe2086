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
walk-minhash-shuffle = A hash gives each word a random number, which shuffles the union. Each word has the same chance, 1 in { $either }, to come first.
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
walk-minhash-tally = tally
walk-minhash-estimate = estimate { $estimate }
walk-minhash-so-far = { $matches } of { $hashes } match
hashes-label = hashes L

## Shuffles

walk-minhash-length = a sentence needs from 1 to { $most } words
walk-minhash-two = the MinHash walk-through takes two sentences
