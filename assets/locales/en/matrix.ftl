## Function

walk-matrix-bad-function = “{ $typed }” is not a function such as 3x+1 mod 5, with a modulus from 1 to { $most }
walk-matrix-function-count = give from 1 to { $most } functions, with semicolons between them

## Matrix

walk-matrix-sets = sets
walk-matrix-sets-help = Up to six sets of numbers or names, such as 0,3; 1,3,4
walk-matrix-functions = functions
walk-matrix-functions-help = Up to six hash functions, such as x+1 mod 5; 3x+1 mod 5
walk-matrix = Matrix
walk-matrix-question = How is a signature computed?
walk-matrix-function = function
walk-matrix-set = set
walk-minimum = minimum
walk-matrix-start = Each set is a column and each item a row. A 1 says that the set has the item.
walk-matrix-hashed = Each function gives every row a new number. A signature keeps, for each function, the least among the set’s rows. All start at ∞.
walk-matrix-estimates = The share of the functions on which two signatures agree estimates their sets’ J.
walk-matrix-no-set = No set has row { $row }, so nothing changes.
walk-matrix-row = Row { $row } is in { $sets }, and hashes to { $values }. Each replaces a greater value in those columns: { $falls } { $falls ->
        [one] entry falls
       *[other] entries fall
    }.
walk-matrix-collision = No permutation: { $all }. { $function } gives rows { $a } and { $b } the same number, { $value }, so sets can agree without sharing a row.

## Scene

walk-matrix-characteristic = Characteristic matrix
walk-matrix-row-heading = row x
walk-matrix-signatures = Signature matrix
walk-matrix-similarities = Similarities

## Sets

walk-matrix-set-count = give from 1 to { $most } sets, none empty, such as 0,3; 1,3,4
walk-matrix-row-count = the sets may have at most { $most } different items
