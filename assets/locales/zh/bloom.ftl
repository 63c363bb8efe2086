## Bloom

bloom-form = 方案
bloom-solve-hint = 求 n
bloom-solve-help = 由内存和误判率反求元素数；再按一次停止
bloom-queries-when-all-print = 打印所有面板时，对每种布隆过滤器布局查询多少个不存在的键

## Grid

walk-bloom-too-few = 置 1 的位太少，还不会出现假阳性；请先添加一些词
walk-bloom-unknown = “{ $command }”不是 { $known }
walk-bloom-full = 所有的位都已经是 1 了
walk-bloom-length = 一个词需要 1 到 { $most } 个字符
walk-bloom-most = 演示最多容纳 { $most } 个词

## Walk

walk-bloom = 布隆过滤器
walk-bloom-add-hint = 添加
walk-bloom-add-help = 输入一个要添加的词
walk-bloom-add = 添加
walk-bloom-add-question = 要放进过滤器的词。
walk-bloom-test-hint = 查询
walk-bloom-test-help = 输入一个要查询的词
walk-bloom-test = 查询
walk-bloom-test-question = 要在过滤器中查找的词。
walk-bloom-fool-hint = 骗过它
walk-bloom-fool-help = 找一个假阳性
walk-bloom-fill-hint = 填满
walk-bloom-fill-help = 不断添加词，直到过滤器饱和
column-bits = 位数
column-entries = 元素数
column-bits-set = 已置位
column-rate = 误判率
walk-bloom-word = 词
walk-bloom-empty = 空的过滤器是 { $bits } 个全为 0 的位。每个词被哈希到其中的 { $hashes } 位。
walk-bloom-saturated = 加入“{ $word }”后所有的位都成了 1。过滤器现在对任何词都回答“可能有”，等于什么也没说。
walk-bloom-added = 添加“{ $word }”会把第 { $bits } 位置为 1。词本身并不保存。
walk-bloom-absent = “{ $word }”如果加入过，第 { $bit } 位就会是 1，而这一位是 0。所以它肯定没有加入过。
walk-bloom-present = 第 { $bits } 位都是 1，所以过滤器对“{ $word }”回答“可能有”。它确实加入过。
walk-bloom-set-by = 第 { $bit } 位来自“{ $word }”
walk-bloom-fooled = 假阳性：“{ $word }”从未加入，但它的位都已是 1：{ $culprits }。

## Scene

walk-bloom-size = { $bits } 位，{ $hashes } 个哈希函数
walk-bloom-adding = 添加“{ $word }” → 第 { $bits } 位
walk-bloom-no = 肯定没有
walk-bloom-maybe = 可能有
walk-bloom-wrongly = 可能有：假阳性
walk-bloom-testing = 查询“{ $word }” → 第 { $bits } 位
walk-bloom-words = 已添加 { $words } 个词
walk-bloom-fill = ● { $bits } 位中有 { $set } 位是 1
walk-bloom-chance = ─ 新词被误判的概率是 ({ $set }/{ $bits })³ = { $rate }

## Scene

walk-bloom-and-more = { $words } 等等
