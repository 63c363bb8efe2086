## Text

list-and = { $first } 和 { $last }
list-or = { $first } 或 { $last }
list-comma = { $first }、{ $last }
next-sentence = { $first }{ $last }
