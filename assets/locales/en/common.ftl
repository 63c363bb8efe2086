## Family

common-hashes-help = L, the length of a signature
common-trials = trials
common-trials-help = How many times the hashes are drawn afresh
family-label = family
family-help = The hash family; by default linear, or mixed with --data
family-permutation = permutation
family-linear = linear
family-mixed = mixed
family-fast = fast
family-cannot-permute = a corpus’s items are hashes, far too many to permute; take linear, mixed or fast
budget-permutations = the permutations
family-open-the-pane = open the pane to build its permutations
doing-shuffling = shuffling
budget-exceeded = { $what } would take { $bytes }, which is over the budget of { $budget }
doing-signing = signing
