## Bloom

bloom-form = Policy
bloom-solve-hint = solve n
bloom-solve-help = Solve for the entries from memory and rate, or stop
bloom-queries-when-all-print = The absent keys to try on each Bloom layout, when all panes print

## Grid

walk-bloom-too-few = too few bits are set for a false positive; add some words first
walk-bloom-unknown = “{ $command }” is not { $known }
walk-bloom-full = every bit is set already
walk-bloom-length = a word needs from 1 to { $most } characters
walk-bloom-most = the walk-through holds at most { $most } words

## Walk

walk-bloom = Bloom
walk-bloom-add-hint = add
walk-bloom-add-help = Type a word to add
walk-bloom-add = Add
walk-bloom-add-question = A word to put into the filter.
walk-bloom-test-hint = test
walk-bloom-test-help = Type a word to test
walk-bloom-test = Test
walk-bloom-test-question = A word to look for in the filter.
walk-bloom-fool-hint = fool it
walk-bloom-fool-help = Find a false positive
walk-bloom-fill-hint = fill
walk-bloom-fill-help = Add more words until the filter saturates
column-bits = bits
column-entries = entries
column-bits-set = bits set
column-rate = rate
walk-bloom-word = word
walk-bloom-empty = An empty filter is { $bits } clear bits. Each word is hashed to { $hashes } of them.
walk-bloom-saturated = With “{ $word }” every bit is set. The filter now says “maybe” to any word at all, and so says nothing.
walk-bloom-added = Adding “{ $word }” sets bits { $bits }. The word itself is not stored.
walk-bloom-absent = “{ $word }” would have set bit { $bit }, and that bit is clear. So it was certainly never added.
walk-bloom-present = Bits { $bits } are all set, so the filter says “maybe” to “{ $word }”. It was indeed added.
walk-bloom-set-by = { $bit } by “{ $word }”
walk-bloom-fooled = A false positive: “{ $word }” was never added, but its bits were set, { $culprits }.

## Scene

walk-bloom-size = { $bits } bits, { $hashes } hashes
walk-bloom-adding = add “{ $word }” → bits { $bits }
walk-bloom-no = no
walk-bloom-maybe = maybe
walk-bloom-wrongly = maybe: a false positive
walk-bloom-testing = test “{ $word }” → bits { $bits }
walk-bloom-words = { $words } { $words ->
        [one] word
       *[other] words
    } added
walk-bloom-fill = ● { $set } of { $bits } bits set
walk-bloom-chance = ─ a new word passes with chance ({ $set }/{ $bits })³ = { $rate }

## Scene

walk-bloom-and-more = { $words } and more
