## Retrieval

retrieval-search-hint = search
retrieval-search-help = Search for a query by its id; Tab completes
retrieval-step-hint = query
retrieval-step-help = Previous or next query
retrieval-listed = listed match
retrieval-missed-match = missed match

## Findings

retrieval-nothing = There is nothing to search: it takes two documents with words in them.
retrieval-nothing-shared = No set shares an item with { $id }, so the list is only the first sets.
retrieval-own-cluster = { $alike } of the { $top } come from the query’s own cluster, number { $cluster }.
retrieval-all-found = The top { $top } by signature are the exact top { $top } of { $sets } { $sets ->
        [one] set
       *[other] sets
    }.
retrieval-some-missed = The estimate found { $found } of the exact top { $top }, and missed { $missed }. Near the cut its σ is { $error }, in theory.
retrieval-set-and-j = { $id } (J = { $jaccard })
retrieval-explain-search = The query’s signature is compared with every other, slot by slot, and the sets with the most matches are listed. The exact Jaccard, from the sets themselves, shows what that got right.
retrieval-estimate-for = estimate for { $id }
retrieval-explain-swaps = Sets whose similarities differ by less than about 2σ can swap places. This still visits every set; banding is how to avoid that.

## Retrieval

retrieval-title = Retrieval
retrieval-question = Do signatures find the most similar sets?

## Params

retrieval-query = query
retrieval-query-help = The id of the set to search with; by default the first
retrieval-top = top
retrieval-top-help = How many matches to list
retrieval-sets = sets
retrieval-sets-help = How many sets to make
retrieval-the-sets = the sets
retrieval-the-signatures = the signatures

## Present

retrieval-id = id
retrieval-cluster = cluster
retrieval-exact-j = exact J
retrieval-exact-rank = exact rank
retrieval-matches = matches
retrieval-missed = missed
retrieval-compare = compare
retrieval-headline = Signatures find { $found } of the exact top { $top }
retrieval-no-other = There is no other set to compare.
retrieval-none-missed = The estimate missed nothing.
retrieval-scatter = Query { $id }
retrieval-others = others
retrieval-top-series = top { $top }

## Run

retrieval-comparing = comparing

## Present

retrieval-headline-none = No set is like the query
