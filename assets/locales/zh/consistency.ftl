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
walk-minhash-tally = 相同
walk-minhash-estimate = 估计值 { $estimate }
walk-minhash-so-far = { $hashes } 次中 { $matches } 次相同
hashes-label = 签名长度 L

## Shuffles

walk-minhash-length = 一个句子需要 1 到 { $most } 个词

## Consistency

consistency-title = 一致性
consistency-question = 各哈希族估出的相似度一致吗？
doing-trials = 正在试验

## Params

consistency-items = 元素
consistency-items-help = 集合中是随机元素，还是连续的整数
consistency-targets = 目标值
consistency-targets-help = 目标相似度，每个生成一对集合

## Present

common-estimates = 估计值
consistency-target = 目标
common-sigma = σ
consistency-signatures = 签名
consistency-means = 均值
consistency-headline = 估计均值与 J 相差不超过 { $error }
consistency-one-draw = 单次抽取
consistency-mean-of = { $draws } 次抽取的均值
common-truth = 真实值
consistency-error-axis = 估计值 − 真实 J
consistency-slots = A 与 B 的签名，真实 J = { $jaccard }
consistency-values-differ = 对同一个集合，{ $first }与{ $second }在 { $slots } 个位置中有 { $same } 个取值相同。各哈希族一致的是 A 与 B 匹配的频率，而不是取值本身。
consistency-unbuilt = 随机排列将占用 { $bytes }，超出 --budget 的限制，因此没有生成。
consistency-no-bias = 未见偏差：在 { $seeds } 个随机种子下，线性哈希和混合哈希的均值与真实 J 相差不超过 { $error }，属于随机波动。
consistency-biased-consecutive = { $family }在连续元素上有偏差：J = { $jaccard } 时，{ $seeds } 个随机种子的均值为 { $mean }。
consistency-biased = { $family }在这些元素上有偏差：J = { $jaccard } 时，{ $seeds } 个随机种子的均值为 { $mean }。
consistency-other-biased = { $family }的均值为 { $mean }，同样有偏差。
consistency-other-unbiased = { $family }的均值为 { $mean }，未见偏差。
consistency-within-band = { $all } 个单次估计中有 { $within } 个落在 ±2σ 以内，理论上约为 95%。
consistency-explain-shuffle = 把全集随机排列，分别记下 A 和 B 中排在最前的元素。当且仅当并集中排在最前的元素同属两个集合时，二者相同。
consistency-chance-of-match = P(匹配)
consistency-explain-signature = 签名把这一过程重复 L 次，匹配的比例就是估计值。
consistency-explain-hash = 哈希函数用来代替随机排列。线性哈希 (a·x + b) mod p 保留了连续元素的等间距，因此两端的元素过于频繁地排在最前。混合哈希则先把每个元素打散。

## Present

consistency-linear-mean = 线性均值
consistency-mixed-mean = 混合均值

## Walk

walk-minhash-question = 为什么签名相同的比例等于集合重合的比例？
walk-minhash-hash = 哈希

## Scene

walk-minhash-signatures = 签名：每个哈希的最小值

## Containment

consistency-sizes = 大小为 { $small } 和 { $large } 的集合
consistency-containment = 包含度
consistency-similarity = 相似度
consistency-equal-sizes = 包含度是较小集合中同时属于另一集合的比例。大小相同的集合能达到 J = 1；改变 B 的大小，J 就会远低于包含度。
consistency-contained = 即使大小为 { $small } 的集合完全包含在大小为 { $large } 的集合中，J 也只有 { $jaccard }。MinHash 估计的是 J，阈值更高的检索找不到它。

## Params

consistency-size-b = B 的大小
consistency-size-b-help = 第二个集合另取的大小；此时各目标值表示包含度
consistency-no-room = 大小为 { $a } 和 { $b } 的集合需要至少 { $needed } 的全集

## Present

consistency-size-a = A 的大小
