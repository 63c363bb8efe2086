## Append

append-not-a-lesson = it is not a lesson that can be added to ({ $cause })
append-too-large = the lesson would pass 1 MiB, and no longer open; name another file

## Mistake

mistake-on-line = { $lesson }, line { $line }: { $cause }
mistake-in-lesson = { $lesson }: { $cause }
mistake-no-lesson = there is no such file, and the built-in lessons are { $names }
mistake-empty-stream = it is a pipe or a device, and nothing was written to it
mistake-too-large = a lesson may take at most 1 MiB
mistake-not-utf8 = line { $line } is not UTF-8; save the lesson as UTF-8
mistake-syntax = { $message }
mistake-no-version = a lesson starts with version = { $readable }
mistake-other-version = this is a lesson of version { $found }, and this sketchscope reads version { $readable }
mistake-no-steps = the lesson has no [[step]]
mistake-pane-or-walk = a step needs either a pane or a walk, or else a heading for words alone
mistake-walk-key = input and at belong to a walk, and this step has a pane
mistake-pane-key = view, row and table belong to a pane, and this step has a walk
mistake-row-zero = rows count from 1
mistake-walk-step = this walk has steps 1 to { $steps }
mistake-parameter = { $name }: { $reason }
mistake-no-question = an answer needs a question in its step
mistake-unclosed = a { $brace } is never closed; write { $brace }{ $brace } for a brace
mistake-quote = { $quote } is not {"{table.column}"} or {"{table.row.column}"}, with rows from 1; write {"{{"} for a brace
mistake-no-table = there is no table “{ $name }” in this step; it has { $tables }
mistake-no-column = { $table } has no column “{ $name }”; it has { $columns }
mistake-no-row = row { $row } of { $table } is quoted, and the table has { $rows } { $rows ->
        [one] row
       *[other] rows
    }
mistake-in-answer = { $cause } (an answer quotes the next step’s run)
mistake-no-pane = there is no pane “{ $name }” here; take { $allowed }
mistake-no-walk = there is no walk “{ $name }” here; take { $allowed }
mistake-no-view = there is no view “{ $name }” here; take { $allowed }
mistake-no-parameter = there is no parameter “{ $name }” here; take { $allowed }

## Deck

deck-keys = ← → step · N notes · F full screen

## Handout

handout-notes = Notes:
handout-question = Question:
handout-answer = Answer:
handout-command = To see it:

## Mistake

mistake-words-key = this key needs a pane or a walk
mistake-formula = a formula belongs to a step of words alone, without a pane or a walk
mistake-two-answers = give an answer or a reveal, not both

## Handout

handout-picture = The picture:
