## Charts

filters-bits-by-rate = Bits
filters-bits-axis = bits a key
filters-memory-by-time = Memory and time
filters-time-axis = a negative query
filters-bits-needed = Bits a key, to meet the rate
filters-rate-reached = Rate in this memory
filters-a-build = Building, for each key

## Commands

filters-delete = Delete
filters-delete-question = A word to take out of the filter.
filters-delete-hint = delete
filters-delete-help = Type a word to delete
filters-not-deleted = “{ $word }” is not in the set, so it must not be deleted: if it were a false positive, another word would be lost.

## Counting

counting-bits-help = The bits of the plain filter, and the counters of the other
counting-word-help = A word to add, ?word to test, -word to delete, or !lose; repeatable
counting-title = Counting
counting-question = Can a word be deleted from a Bloom filter?
counting-lose-help = Delete a word that shares a bit with another
counting-cells = cells
counting-cell = cell
counting-counter = counter
counting-lost-plain = lost by bits
counting-lost-counting = lost by counters
counting-empty = Two filters get the same words. One has a bit in each cell, and the other a counter.
counting-again = “{ $word }” is in the set already, so it is not counted again.
counting-stuck = Counter { $cell } is at { $most }, the most that 4 bits hold. It has lost count, so it will never go down again.
counting-added-shared = “{ $word }” takes cells { $cells }. Another word uses cell { $cell } too: its bit cannot show that, but its counter does.
counting-added = Adding “{ $word }” sets bits { $cells }, and adds 1 to the same counters.
counting-victim = Deleting “{ $word }” clears bit { $cell }, which “{ $victim }” needs too. The counter there is still { $count }.
counting-deleted = Deleting “{ $word }” clears its bits and takes 1 from its counters. This time no further word is lost.
counting-lost = A false negative: “{ $word }” was never deleted, but the bits say “no”. The counters still find it, for 4 times the memory.
counting-found = Both filters say “maybe” to “{ $word }”, which is indeed in the set.
counting-absent = One of the counters of “{ $word }” is 0, so it is certainly not in the set.
counting-fooled = “{ $word }” is not in the set, but none of its counters is 0. Counters do not prevent false positives.

## Scene

counting-size = { $cells } cells, { $hashes } { $hashes ->
        [one] hash
       *[other] hashes
    }
counting-plain = Plain filter: bits
counting-counters = Counting filter: counters
counting-adding = add “{ $word }” → cells { $cells }
counting-testing = test “{ $word }” → cells { $cells }
counting-deleting = delete “{ $word }” → cells { $cells }
counting-set = { $words } { $words ->
        [one] word
       *[other] words
    } in the set
counting-says-maybe = ✓ maybe
counting-says-no = ! no: lost
counting-bits-say = the bits say
counting-counters-say = the counters say

## Story

counting-none-share = no two words share a bit

## Cuckoo

cuckoo-buckets = buckets
cuckoo-buckets-help = The buckets of the filter, each of four slots
cuckoo-word-help = A word to add, ?word to test, -word to delete, or !evict; repeatable
cuckoo-title = Cuckoo
cuckoo-question = How does a fingerprint find a place in a full table?
cuckoo-evict-hint = chain
cuckoo-evict-help = Add words until one starts a chain of evictions
cuckoo-slots = slots
cuckoo-bucket = bucket
cuckoo-slot = slot
cuckoo-fingerprint = fingerprint
cuckoo-other-bucket = other bucket
cuckoo-evictions = evictions
cuckoo-empty = A word is hashed to a fingerprint of { $bits } bits and to two buckets. Only the fingerprint is stored, in either of them.
cuckoo-poured = Each of { $words } more { $words ->
        [one] word
       *[other] words
    } found a free slot. Now some buckets are full.
cuckoo-blocked = There is no free slot where “{ $word }” may go. Like a cuckoo chick, it will push another out.
cuckoo-evicts = “{ $word }” evicts “{ $evicted }” from bucket { $bucket }. The fingerprint { $fingerprint } alone says where that can go: to bucket { $other }.
cuckoo-placed = Bucket { $bucket } has a free slot, so the fingerprint of “{ $word }” goes there.
cuckoo-settled = “{ $word }” finds a free slot in bucket { $bucket }. After { $evictions } { $evictions ->
        [one] eviction
       *[other] evictions
    }, every fingerprint is again in one of its own two buckets.
cuckoo-full = No chain of evictions ends in a free slot. They are all taken back and “{ $word }” is refused, so no word is lost.
cuckoo-again = “{ $word }” is in the set already, so it is not stored again.
cuckoo-deleted = Deleting “{ $word }” empties its slot in bucket { $bucket }. No other word needs that slot, so none is lost.
cuckoo-absent = The fingerprint { $fingerprint } is in neither bucket, so “{ $word }” is certainly not in the set.
cuckoo-present = A test looks only in the two buckets. Bucket { $bucket } has the fingerprint { $fingerprint }, so “{ $word }” gets a “maybe”.
cuckoo-fooled = A false positive: “{ $word }” is not in the set, but “{ $owner }” has the same fingerprint, { $fingerprint }, in one of its buckets.

## Scene

cuckoo-size = { $words } of { $slots } slots used, { $load }
cuckoo-homeless = evicted: { $fingerprint } (“{ $word }”) → bucket { $bucket }
cuckoo-hashed = fingerprint { $fingerprint }, buckets { $first } and { $second }
cuckoo-testing = test “{ $word }” → { $hashed }
cuckoo-deleting = delete “{ $word }” → { $hashed }
cuckoo-moving = move “{ $word }” → { $hashed }
cuckoo-adding = add “{ $word }” → { $hashed }
cuckoo-key-title = A slot
cuckoo-key = Only the number is stored. Its word and → its other bucket are shown for you.
cuckoo-chain = The chain of evictions
cuckoo-link = { $word } into { $bucket }

## Story

cuckoo-no-chain = the filter is too full for a chain to end; delete a word first

## Explanation

filters-explain-bloom = No filter can do with fewer than log₂(1/p) bits a key. A classic Bloom filter takes 1.44 times that. The blocked and split-block layouts keep a key’s bits together, which is quicker and takes more. A counting filter has a 4-bit counter for each bit, so that it can delete.
filters-explain-cuckoo = The others keep a fingerprint, r bits of a key’s hash. A cuckoo filter puts it into one of two buckets of four slots, and moves others aside if both are full. A query meets up to 8 fingerprints, so p ≈ 8/2ʳ.
filters-explain-fuse = A binary fuse filter gives each key three cells, and fills the cells so that their XOR is its fingerprint. Then p = 1/2ʳ, but all the keys must be known first.
filters-explain-ribbon = A ribbon filter does the same with about half of 64 cells in a row. That leaves fewer cells to spare, and more to read.
filters-width-times-cells = r · cells a key

## Findings

filters-smallest = Smallest: { $winners }.
filters-most-accurate = Lowest rate in theory: { $winners }.
filters-offer = { $kind } gives { $rate } in { $memory } ({ $saving }% less)
filters-saving = Against classic’s { $rate }, for fixed keys { $offers }.
filters-keys-lost = The { $kind } filter lost { $lost } { $lost ->
        [one] key
       *[other] keys
    }, which no filter may do.
filters-surprising = The { $kind } filter measures { $measured }, further from the predicted { $predicted } than chance allows.
filters-no-mistake = No kind made a mistake in { $queries } { $queries ->
        [one] query
       *[other] queries
    }, which gives only a bound on the rates. No false negatives.
filters-agree = Over { $queries } { $queries ->
        [one] query
       *[other] queries
    } each, { $inside } of { $kinds } predictions lie in their 95% interval; no false negatives.
filters-do-not-fit = This memory is too small for { $kinds }.
filters-out-of-reach = This rate is out of reach for { $kinds }.
filters-too-large = The { $kind } filter is not built: it would have 2³² cells or more.
filters-no-place = The { $kind } filter could not be built: every seed that was tried left a key without a place.
filters-over-budget = Over --budget, and so not measured: { $kinds }. With the keys, building takes up to { $memory }.
filters-scaled-down = Measured at { $entries } keys; “full size” (--full-size) builds all { $planned }, with their cache misses.
filters-headline-classic = No kind beats classic Bloom’s { $classic }
filters-headline = { $figure } with { $kind }, { $classic } with classic Bloom

## Keys

filters-doing-repeats = looking for repeated keys
filters-keys-over-budget = The keys of { $name } pass the budget of { $budget } after { $count } of them; raise --budget, or read fewer with --limit
filters-distinct-keys = { $count } distinct { $count ->
        [one] key
       *[other] keys
    }
filters-repeats = { $count } { $count ->
        [one] repeat
       *[other] repeats
    }
filters-blank = { $count } blank
filters-limited = stopped at --limit

## Kinds

filters-kinds = kinds
filters-column-kind = kind
filters-column-bits = bits/key
filters-column-memory = bytes
filters-column-build = build
filters-column-inserts = inserts
filters-column-deletes = deletes
filters-view-sizes = sizes
filters-view-bits = bits and rate
filters-counting = counting
filters-cuckoo = cuckoo
filters-fuse = fuse
filters-ribbon = ribbon

## Filters

filters-title = Filters
filters-question = Is Bloom the right filter at all?

## Params

filters-keys-label = own keys
filters-keys-help = Measure on the keys in this file, a line or a --field each, in place of --entries
filters-queries-help = The absent keys to try on each kind; 0 measures nothing
filters-field-help = The field or column that holds a record’s key; repeat it for a key in several parts
filters-limit-help = Read only so many lines or records of keys

## Present

filters-repeats-counted-once = { $repeats } { $repeats ->
        [one] key repeats
       *[other] keys repeat
    } an earlier one. Each is counted once, which leaves { $keys }.
filters-not-measured = No filter has been measured.

## Run

filters-no-keys = there is no key in { $name }
filters-keys-fix-entries = the keys fix the entries, so give one of --fpr and --{ $flag }

## Charts

filters-bound = bound
filters-memory-axis = memory, bits a key
filters-too-few-mistakes = So few queries meet too few false positives to measure these rates. The table has their bounds.
filters-ratio-axis = measured rate, × the predicted
filters-rates = Rates
filters-deletes = { $kind }, deletes
filters-fixed = { $kind }, fixed

## Counting

counting-lose-hint = lose

## Findings

filters-with-or-without = { $kind } with or without inserts
filters-for-fixed = { $kind } for fixed keys
filters-with-inserts = { $kind } with inserts
filters-with-deletes = { $kind } with deletes
filters-kind-and-figure = { $kind } ({ $figure })
filters-fastest = Fastest: { $winners }.
