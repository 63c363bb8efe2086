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
