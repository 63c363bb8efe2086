## Measurements

clusters-axis-jaccard = threshold on J
clusters-axis-containment = threshold on containment

## Members

clusters-dropped = removed
clusters-no-cluster = No document has a match, so there is no cluster.
clusters-sizes = { $count ->
        [one] There is one cluster, of
       *[other] They form { $count } clusters, the largest of
    } { $size } documents.
clusters-listed = { $count } members are listed, the least alike of each cluster first; --list shows more.

## Clusters

clusters-title = Clusters
clusters-question = What would be removed, and at which threshold?
clusters-same = same
clusters-same-key = Mark the pair on show as the same document
clusters-different = different
clusters-different-key = Mark the pair on show as different documents

## Pairs

clusters-above = above t
clusters-below = below t
clusters-no-pair = No two documents have even a twentieth in common.
clusters-how-to-mark = Are these two the same to you? Press = if so and - if not. About a dozen marks set the threshold.
clusters-marked = { $count ->
        [one] One mark puts
       *[other] Your { $count } marks put
    } the threshold at { $threshold }; in theory it is { $sure } sure to lie from { $low } to { $high }.
clusters-mark-next = The first pair narrows it most.
clusters-mark-enough = More marks would add little.

## Params

clusters-label-label = labels
clusters-label-help = A field that true duplicates have in common, to measure precision and recall
clusters-same-help = The similarities of the pairs that you marked as the same
clusters-different-help = The similarities of the pairs that you marked as different
clusters-list-help = The most members of clusters to list

## Quality

clusters-no-labels = If some field is the same in true duplicates, name it as labels (--label-field). Precision, recall and the best shingle then show here.
clusters-chart-quality-sampled = against the labels, on a sample
clusters-chart-quality = against the labels
clusters-axis-pairs = share of pairs
clusters-no-true-pair = No two documents were seen to have the same label, so there is nothing to find. True duplicates must share it.
clusters-f1-now = F1 is { $f1 } at t = { $threshold }.
clusters-f1-best = No shingle or threshold that was tried does much better.
clusters-word-shingles = Word { $width }-shingles
clusters-char-shingles = Character { $width }-shingles
clusters-on-a-sample = { $f1 } on a sample
clusters-f1-better = { $shingle } at { $threshold } score { $f1 }: in the quality view, Tab and ⏎ take them.
clusters-unlabelled = { $count } { $count ->
        [one] document has no label, and counts
       *[other] documents have no label, and count
    } as having no duplicate.

## Removed

clusters-go = { $count } { $count ->
        [one] goes
       *[other] go
    }
clusters-chart-removed = share of the corpus that is removed
clusters-headline = { $removed } of { $documents } removed
clusters-none-go = At { $limit } no document is removed.
clusters-some-go = At { $limit }, { $removed } of { $documents } documents ({ $share }) { $removed ->
        [one] is
       *[other] are
    } removed.
clusters-estimate = Still counting. In a sample of { $queries }, { $share } ({ $low } to { $high }) have an earlier match at { $limit }; at most those are removed.

## Run

clusters-explain-rule = Documents are taken in the order of "keep". One is removed if a kept one reaches the threshold with it, and then joins the cluster of the most similar of those. So every removed document has a kept match of its own, and no chain of near copies runs away.
clusters-explain-curve = Each point of the curve is a whole run of the duplicates command. Where that would take too long, a sample shows the share of documents that have an earlier match, which is a bound.
clusters-explain-marks = Marks are weighed by Bayes' rule, allowing for { $slips } of slips and for doubt close to the threshold. Del on "same" or "different" forgets them, and u takes back the last.
clusters-explain-quality = Precision is the share of the matching pairs that have the same label. Recall is the share of the pairs with the same label that match. F1 is high only if both are:
clusters-f1-formula = 2 · precision · recall / (precision + recall)

## Spectrum

clusters-doing-comparing = comparing all pairs

## Views

clusters-precision = precision
clusters-f1 = F1
clusters-removed = removed
clusters-share = share
clusters-at-most = sampled bound
clusters-members = members of the clusters
clusters-pairs = pairs near the threshold
clusters-matches = matches
clusters-mark = your mark
clusters-quality = quality
clusters-sweep = each shingle at its best threshold

## Quality

clusters-f1-sampled = That is on a sample of { $queries } documents.

## Removed

clusters-how-to-write = W writes the rest to a file.
