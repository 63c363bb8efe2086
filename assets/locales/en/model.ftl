## Document

document-empty = “{ $id }” has no words, so it matches nothing
document-unknown = no set has the id “{ $id }”
document-unknown-try = no set has the id “{ $id }”; try { $others }

## Reading

reading-headline = { $name }: { $counts }
reading-in-full = Read { $headline }.

## Table

cell-yes = yes
cell-no = no

## Pane

form-parameters = Parameters

## Param

invalid-flag = --{ $flag }: { $reason }

## Session

step-needs-typing = press Enter and type a value
step-at-the-end = no further step; it must be { $range }

## Stop

stop-cancelled = cancelled
stop-out-of-memory = the system refused the memory ({ $cause }); allow it more memory, or lower --budget
stop-crashed = the experiment crashed, which is a fault in sketchscope: { $cause }

## Kind

range-list = a list, each { $range }
range-text = text
range-texts = text; repeatable
range-between = from { $least } to { $most }
range-up-to = above 0 and at most { $most }
range-rate = above 0 and below 1

## Parse

refusal-unreadable = { $reason }; it must be { $range }
refusal-out-of-range = { $typed } is out of range; it must be { $range }
refusal-not-a-choice = “{ $typed }” is not { $range }
refusal-empty = it must not be empty
refusal-list-length = give from 1 to { $most } values, with commas between them
refusal-leading-zero = “{ $typed }” starts with 0
refusal-in-list = { $reason } (in a list, commas only separate values)

## Shared

shared-seed = seed
shared-seed-help = The seed of every random draw
shared-budget = budget
shared-budget-help = The most memory that a table, filter or corpus may take
shared-data = data
shared-data-help = A corpus in place of generated sets: files, folders, - for standard input, or :sample
shared-shingle = shingle
shared-shingle-help = The words or characters in a shingle
shared-unit = unit
shared-unit-help = What a shingle is made of
shared-signs = signs
shared-signs-help = Which signs count as words: symbols and arithmetic, none, or punctuation too
shared-field = field
shared-field-help = The field or column that holds the text, such as meta.body; several are joined
shared-id-field = id field
shared-id-field-help = The field or column that holds the id; by default id, or else the record’s number
shared-input = input
shared-input-help = The format of every file, or files for a document a file; auto goes by the extension
shared-header = header
shared-header-help = Whether CSV has a header; without one, its columns are 1, 2, …
shared-delimiter = delimiter
shared-delimiter-help = What separates the cells of CSV: a character, tab or space
shared-quoting = quoting
shared-quoting-help = Whether quotes enclose the cells of CSV, or are plain text
shared-skip-bad = skip bad
shared-skip-bad-help = Pass over broken records, count them and name the first few
shared-encoding = encoding
shared-encoding-help = The encoding of a file without a byte-order mark, such as windows-1252 or gbk
shared-limit = limit
shared-limit-help = Read only the first N documents

## Versus

pin-same = pinned

## Pins

versus-unknown = “{ $typed }” is not NAME=VALUE, where NAME is { $names }
versus-too-many = at most { $most } runs can be pinned

## Versus

pin-headlines = With { $from }: { $before }. With { $to }: { $now }.
pin-changes = From { $from } to { $to }: { $changes }.
pin-change-by = { $figure } { $before } → { $now } (× { $ratio })
pin-change = { $figure } { $before } → { $now }

## Walk

walk-input-count = this walk-through takes { $count } pieces of input: { $pieces }

## Walk

walk-no-input = this walk-through takes no input
