## Text

list-and = { $first } and { $last }
list-or = { $first } or { $last }
list-comma = { $first }, { $last }
next-sentence = { $first } { $last }

## Read

typed-not-a-count = “{ $typed }” is not a count, such as 1000, 1e6 or 1M
typed-not-a-number = “{ $typed }” is not a number, such as 9.6
typed-not-a-rate = “{ $typed }” is not a rate, such as 0.01, 1% or 1 in 100
typed-not-a-size = “{ $typed }” is not a size, such as 512MB or 1.5 GiB
typed-negative = “{ $typed }” is negative
typed-unclear-comma = the comma in “{ $typed }” is unclear; use a point for decimals
typed-unclear-point = “{ $typed }” could be a fraction or thousands; leave out the point
typed-not-whole = “{ $typed }” is not a whole number
typed-too-large = “{ $typed }” is too large
typed-divides-by-zero = “{ $typed }” divides by 0
typed-bits-or-bytes = “{ $typed }” could mean bits or bytes; end it in B for bytes, or in bit
typed-half-a-unit = “{ $typed }” needs a whole unit, such as MB or MiB
