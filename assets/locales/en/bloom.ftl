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
walk-bloom-chance = ─ a new word passes with chance ({ $set }/{ $bits }){ $power } = { $rate }

## Scene

walk-bloom-and-more = { $words } and more

## Elsewhere

bloom-systems = systems
bloom-column-system = system
bloom-column-call = call
bloom-view-elsewhere = elsewhere
bloom-call-for = The call for { $system }
bloom-no-system = No system can be asked for this rate.
bloom-lower-bound = lower bound
bloom-lower-bound-note = No filter can do with less than log₂(1/p) = { $bits } bits an entry.
bloom-cannot-fit = { $system } cannot fit { $entries } { $entries ->
        [one] entry
       *[other] entries
    } in { $memory }.
bloom-refuses-size = { $system } refuses: it cannot make a filter of this size.
bloom-refuses-hashes = { $system } refuses: it allows at most 255 hashes.
bloom-refuses-memory = { $system } refuses: it allows at most 16 GiB.
bloom-refuses-entries = { $system } refuses: it takes from 1 to 2³⁰ entries.
bloom-fitted-misses = Against the form’s { $asked }, { $system } really gives { $rate }.
bloom-fitted-meets = Against the form’s { $asked }, none gives worse than { $rate }.
bloom-each-fits = Each call fits in { $memory }.
bloom-called-misses = Called with a rate of { $asked }, { $system } really gives { $rate }.
bloom-called-meets = Called with a rate of { $asked }, none gives worse than { $rate }.
bloom-takes-most = { $system } takes the most, { $memory }, where the lower bound is { $least }.
bloom-floor-doubled = { $system } (double hashing)
bloom-floor-in-block = { $system } (32 bits within a block)
bloom-floor-64-bits = { $system } (64-bit hash)
bloom-hashing-floor = Hashing puts a floor under the rate of { $systems }. It is modelled here, not measured.

## Form

bloom-answer-rate = false positives, in theory
bloom-answer-memory = { $unit } of memory
bloom-answer-billions = billion entries
bloom-answer-millions = million entries
bloom-answer-thousands = thousand entries
bloom-answer-entries = entries

## Measured

bloom-view-speed = speed
bloom-no-queries = Nothing is measured while --queries is 0.
bloom-over-budget = A filter of { $memory } is over --budget, so it is not built or measured.
bloom-doing-measuring = measuring
bloom-scaled-down = Measured at { $entries } entries with the same policy; “full size” (--full-size) builds all { $planned }.
bloom-measured-over = Measured over { $filters } fresh { $filters ->
        [one] filter
       *[other] filters
    } of { $entries } { $entries ->
        [one] entry
       *[other] entries
    }.
bloom-an-insert = An insert
bloom-predicted-rate = Predicted rate
bloom-a-query = A negative query
bloom-trade-off = Beside classic, split-block inserts in { $insert } and queries in { $query } × the time, for { $rate } × the predicted false positives.
bloom-entries-lost = { $lost } { $lost ->
        [one] entry
       *[other] entries
    } went missing, which a Bloom filter must never allow.
bloom-surprising = The { $layout } layout measures { $measured }, further from the predicted { $predicted } than chance allows.
bloom-no-mistake = The classic filter made no mistake in { $queries } { $queries ->
        [one] query
       *[other] queries
    }, which shows only that its rate is below { $bound }. No false negatives.
bloom-agrees = Over { $queries } { $queries ->
        [one] query
       *[other] queries
    } classic measures { $measured } against { $predicted } predicted. { $inside } of { $layouts } predictions lie in their 95% interval; no false negatives.

## Measurement

bloom-measured = measured
bloom-column-layout = layout
bloom-column-bits-built = bits built
bloom-column-queries = queries
bloom-column-false-positives = false +
bloom-column-low = 95% from
bloom-column-high = to
bloom-column-false-negatives = false −
bloom-column-filled = filled
bloom-column-insert = insert
bloom-column-query = query
bloom-column-filters = filters
bloom-layout-classic = classic
bloom-layout-blocked = blocked
bloom-layout-split-block = split-block
bloom-rate-of = Rate of { $layout }
bloom-predicted = predicted

## Bloom

bloom-title = Bloom
bloom-question = How large must a filter be?

## Overfill

bloom-overfill = overfill
bloom-column-load = × the plan
bloom-column-inserted = inserted
bloom-view-overfilled = overfilled
bloom-no-multiples = A plan for no entries has no multiples.
bloom-no-sign = The filter gives no sign of it.
bloom-rate-as-it-fills = Rate as it fills
bloom-load-axis = inserted, × the plan
bloom-plan = plan
bloom-twice = At twice the planned entries the predicted rate is { $rate }, against { $planned } as planned.
bloom-twice-scaled = At twice the planned entries the predicted rate is { $rate }, against { $planned } as planned (measured { $measured }, on a filter for { $entries }).
bloom-twice-measured = At twice the planned entries the predicted rate is { $rate }, against { $planned } as planned (measured { $measured }).
bloom-doing-overfilling = overfilling

## Params

bloom-entries-label = entries n
bloom-entries-help = The keys that the filter must hold; by default 1M, or what --memory holds at --fpr
bloom-fpr-label = rate p
bloom-fpr-help = The false-positive rate to size for; by default 1%
bloom-bits-per-entry-label = bits/entry c
bloom-bits-per-entry-help = Size by the bits for each entry, in place of --fpr
bloom-hashes-label = hashes k
bloom-hashes-help = Hold the number of hashes; that keeps the size and changes the rate
bloom-memory-label = memory
bloom-memory-help = Size by the memory, in place of --fpr
bloom-bits-label = bits m
bloom-bits-help = Size by the bits of the whole filter, in place of --memory
bloom-queries-label = queries
bloom-queries-help = The absent keys to try on each layout; 0 measures nothing
bloom-full-size-label = full size
bloom-full-size-help = Measure a filter of over 2M entries at its full size

## Plan

bloom-memory-or-bits = give one of --memory and --bits
bloom-bit-count = { $bits } { $bits ->
        [one] bit
       *[other] bits
    }
bloom-no-entries-to-share = to share out --{ $flag } it must be at least 1
bloom-one-size = give one of --fpr, --bits-per-entry, --memory and --bits; or one of the last two with --fpr and no --entries, to solve for the entries
bloom-too-many-entries = the filter would pass 2⁶³ bits; at { $bits } bits an entry it must be from 0 to { $most }
bloom-bad-rate = the false-positive rate must be above 0 and below 1
bloom-bad-bits-per-entry = bits an entry must be above 0 and at most { $most }
bloom-bad-hashes = a filter needs at least one hash
bloom-bad-bits = a filter must have from 1 to 2⁶³ bits

## Sizing

bloom-policy = policy
bloom-column-bits-per-entry = bits/entry
bloom-column-bytes = bytes
bloom-column-exact-rate = exact rate
bloom-view-hashes = hashes
bloom-view-bits = bits
bloom-headline = { $entries } keys at a rate of { $rate } take { $memory }
bloom-formula = formula
bloom-best-hashes = best k = { $best }
bloom-rate-by-hashes = Rate against k
bloom-rate-axis = false-positive rate
bloom-any-filter = any filter
bloom-yours = yours
bloom-rate-by-bits = Rate against bits
bloom-bits-axis = bits an entry
bloom-room-for = { $memory } is room for { $entries } { $entries ->
        [one] entry
       *[other] entries
    } at a rate of { $rate } by the formula, with { $hashes } { $hashes ->
        [one] hash
       *[other] hashes
    }.
bloom-gives-rate = For { $entries } { $entries ->
        [one] entry
       *[other] entries
    }, { $memory } gives a rate of { $rate } by the formula, with { $hashes } { $hashes ->
        [one] hash
       *[other] hashes
    }.
bloom-of-little-use = With { $bits } bits an entry, most absent keys pass. The filter is of little use.
bloom-better-hashes = k = { $best } would give { $rate } in the same memory.
bloom-empty = An empty filter has no bit set, so it makes no mistake.
bloom-exact-differs = The formula holds for large filters. This one has { $bits } { $bits ->
        [one] bit
       *[other] bits
    }, and its exact rate is { $rate }.
bloom-exact-agrees = The exact rate, { $rate }, bears the formula out.
bloom-keys-collide = With 64-bit key hashes, keys collide before they reach the filter. That puts a floor of n/2⁶⁴ = { $rate } under the rate; use 128-bit hashes.
bloom-explain-rate = Each key sets k of the m bits. A key that was never added is taken for present if all k of its bits happen to be set. With c = m/n bits an entry, a bit is still clear with probability e^(−k/c).
bloom-explain-hashes = More hashes mean more checks to pass, but also more bits set. The best k leaves half of them set.
bloom-explain-bound = No filter can do with fewer than log₂(1/p) = { $bits } bits an entry.

## Specimen

bloom-doing-large-filter = a large filter

## Elsewhere

bloom-systems-chart = In theory
bloom-other-systems = others

## Walk

walk-bloom-bits-help = The bits in the filter
walk-bloom-hashes-help = The bits that each word is hashed to
walk-bloom-word-help = A word to add, ?word to test, !false-positive or !saturate; repeatable
walk-bloom-question = How can a few bits remember words?
walk-bloom-bit = bit
walk-bloom-value = value
walk-bloom-first-set-by = first set by

## Walk

walk-bloom-again = “{ $word }” was added before, so bits { $bits } are set already and nothing changes.
