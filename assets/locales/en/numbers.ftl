## Text

list-and = { $first } and { $last }
list-or = { $first } or { $last }
list-comma = { $first }, { $last }
next-sentence = { $first } { $last }
