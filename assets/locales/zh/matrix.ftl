## Function

walk-matrix-bad-function = “{ $typed }”不是形如 3x+1 mod 5 的函数，模数应介于 1 和 { $most } 之间
walk-matrix-function-count = 请给出 1 到 { $most } 个函数，用分号分隔

## Matrix

walk-matrix-sets = 集合
walk-matrix-sets-help = 最多六个由数字或名称组成的集合，例如 0,3; 1,3,4
walk-matrix-functions = 函数
walk-matrix-functions-help = 最多六个哈希函数，例如 x+1 mod 5; 3x+1 mod 5
walk-matrix = 矩阵
walk-matrix-question = 签名是怎样算出来的？
walk-matrix-function = 函数
walk-matrix-set = 集合
walk-minimum = 最小值
walk-matrix-start = 每个集合是一列，每个元素是一行。1 表示集合含有该元素。
walk-matrix-hashed = 每个函数给每一行一个新编号。签名为每个函数保留该集合各行中的最小编号，初始值都是 ∞。
walk-matrix-estimates = 两个签名在多大比例的函数上相同，就是两个集合 J 的估计值。
walk-matrix-no-set = 没有集合含有第 { $row } 行，所以什么都不变。
walk-matrix-row = 第 { $row } 行属于 { $sets }，哈希值为 { $values }。它们替换这些列中更大的值：共有 { $falls } 项变小。
walk-matrix-collision = { $all } 不是排列。{ $function } 把第 { $a } 行和第 { $b } 行都映射为 { $value }，所以没有共同行的集合也可能相同。

## Scene

walk-matrix-characteristic = 特征矩阵
walk-matrix-row-heading = 行 x
walk-matrix-signatures = 签名矩阵
walk-matrix-similarities = 相似度

## Sets

walk-matrix-set-count = 请给出 1 到 { $most } 个非空集合，例如 0,3; 1,3,4
walk-matrix-row-count = 各集合最多共有 { $most } 个不同的元素
