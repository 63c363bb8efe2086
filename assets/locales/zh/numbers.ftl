## Text

list-and = { $first } 和 { $last }
list-or = { $first } 或 { $last }
list-comma = { $first }、{ $last }
next-sentence = { $first }{ $last }

## Read

typed-not-a-count = “{ $typed }”不是数量（如 1000、1e6 或 1M）
typed-not-a-number = “{ $typed }”不是数（如 9.6）
typed-not-a-rate = “{ $typed }”不是比率（如 0.01、1% 或 1/100）
typed-not-a-size = “{ $typed }”不是容量（如 512MB 或 1.5 GiB）
typed-negative = “{ $typed }”是负数
typed-unclear-comma = “{ $typed }”中的逗号有歧义；小数请用小数点
typed-unclear-point = “{ $typed }”中的点可能是小数点，也可能是千位分隔符；请去掉它
typed-not-whole = “{ $typed }”不是整数
typed-too-large = “{ $typed }”太大
typed-divides-by-zero = “{ $typed }”的分母为 0
typed-bits-or-bytes = “{ $typed }”可能指位，也可能指字节；字节请以 B 结尾，位请以 bit 结尾
typed-half-a-unit = “{ $typed }”需要完整的单位，如 MB 或 MiB
