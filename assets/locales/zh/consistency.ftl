## Walk

walk-minhash = MinHash
walk-minhash-type-hint = 自己的句子
walk-minhash-type-help = 输入两个句子
walk-minhash-first = 句子 A
walk-minhash-first-hint = 句中的词构成第一个集合。
walk-minhash-second = 句子 B
walk-minhash-second-hint = 用来与“{ $first }”比较。
walk-minhash-shared = 交集
walk-minhash-union = 并集
column-true-j = 真实 J
column-hashes = 哈希数
walk-minhash-matches = 相同次数
column-estimate = 估计值
walk-minhash-first-word = 最前的词
walk-minhash-sets = 两个集合共有 { $shared } 个词，合起来有 { $either } 个词。J = { $shared }/{ $either } = { $jaccard } 就是它们的 Jaccard 相似度。
walk-minhash-shuffle = 哈希函数给每个词一个随机数，相当于把并集随机排列。每个词排在最前的概率相同，都是 1/{ $either }。
walk-minhash-converges = 共有的词排在最前的概率是 { $shared }/{ $either }，所以相同的比例会逼近 J。{ $hashes } 个哈希之后它是 { $estimate }，误差 { $error }；理论上 σ 为 { $sigma }。
walk-minhash-match = “{ $word }”在并集中排在最前，而且两个集合都有它，所以它在两边都排第一：相同。
walk-minhash-no-match = “{ $word }”在并集中排在最前，但只有 { $has } 有它，所以 { $lacks } 排第一的必是别的词：不同。

## Scene

walk-minhash-two-sets = 两个词的集合
walk-minhash-shuffled = 按第 { $number } 个哈希排列
walk-minhash-in-both = 两个集合都有
walk-minhash-set = 集合 { $name }
walk-minhash-firsts = 最前
walk-minhash-first-words = “{ $a }”和“{ $b }”
walk-minhash-same = ✓ 相同
walk-minhash-different = ✗ 不同
walk-minhash-tally = 记录
walk-minhash-estimate = 估计值 { $estimate }
walk-minhash-so-far = { $hashes } 次中 { $matches } 次相同
hashes-label = 签名长度 L

## Shuffles

walk-minhash-length = 一个句子需要 1 到 { $most } 个词
walk-minhash-two = MinHash 演示需要两个句子
