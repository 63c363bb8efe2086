## Cost

cost-title = Cost
cost-question = Why does nobody store real shuffles?

## Present

cost-families = families
cost-memory = memory
cost-built = built
cost-to-build = to build
cost-a-signature = a signature
cost-error = error
cost-bars = bars
cost-growth = growth
cost-headline = { $table } of shuffles, or { $linear } of hashes
cost-memory-bars = Memory
cost-signing-bars = Time a signature
cost-building-bars = Time to build
cost-error-bars = Error
cost-growth-title = Memory, log–log
cost-compared = Permutations take { $table }, { $times } × the { $linear } of linear hashes, and { $slower } × their time a signature.
cost-under-way = The permutations are being built; by calculation they take { $table }, { $times } × the { $linear } of linear hashes.
cost-over-budget = The permutations are over --budget and not built; by calculation they take { $table }, { $times } × the { $linear } of linear hashes.
cost-outside-the-pane = The permutations are built only in the pane; by calculation they take { $table }, { $times } × the { $linear } of linear hashes.
cost-all-binomial = On { $pairs } fresh pairs each family’s error is the binomial one, as chance allows.
cost-family-ratio = { $family } has { $ratio }
cost-some-off = On { $pairs } fresh pairs { $families } × theory’s error, the others about 1.
cost-all-off = On { $pairs } fresh pairs { $families } × theory’s error.
cost-explain-shuffle = A real shuffle must store a rank for every possible item, and a signature needs L shuffles.
cost-table-formula = L · universe · 4 B
cost-explain-linear = A linear hash is two numbers, however large the universe.
cost-explain-time = Linear and mixed compute { $size } · { $hashes } hashes a set; fast throws each item into one slot, and wins on large sets. Each set is signed once, on one thread, so the table’s rows come from memory as they would in real use. The error is the root mean square at J = { $jaccard }.

## Run

doing-timing = timing
