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
