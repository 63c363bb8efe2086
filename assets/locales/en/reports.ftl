## Document

report-legend = ● measured, ─ theory; the rest is given or exact
report-parameter = { $name } { $value }
report-no-rows = (no rows)
report-more-rows = … and { $rows } more; --table { $table } prints them all.
report-no-programs = --table { $table } prints the code of each.
report-table = { $name }

## Markdown

report-parameters = Parameters: { $parameters }.
report-legend-sentence = { $legend }.
report-findings = Findings
report-code-for = { $name }:

## Report

report-heading = { $title }: { $question }

## Plain

report-reading = { $headline }.

## Panels

picture-log-scales = On logarithmic scales
picture-measured = measured
picture-theory = theory
picture-slots = { $family }: { $matches } of { $slots } slots match; the first { $shown } are shown
picture-match = ✓ match
picture-comparison = A { $kind } at exact J = { $jaccard }, with what differs marked

## Save

obstacle-folder = it is a folder; name a file
obstacle-special = it is a pipe or a device; name an ordinary file
obstacle-read-only = the file is read-only
obstacle-no-folder = there is no folder { $folder }

## Document

report-pinned-table = { $table }, with { $name }
