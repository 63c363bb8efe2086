## Charts

variance-by-hashes-title = J = { $jaccard } 时的误差，双对数（集合 { $a }、{ $b }）
variance-std-axis = 标准差 σ
variance-measured = 实测
variance-by-jaccard-title = 误差随 J 的变化，L = { $hashes }
variance-histogram-title = J = { $jaccard } 的估计值，L = { $hashes }
variance-share-axis = 试验的密度
variance-binomial = 二项分布

## Findings

variance-biased = { $trials } 次试验的误差是理论值的 { $ratios } 倍，但{ $family }在这些集合上有偏差：J = { $jaccard } 时均值为 { $mean }。
variance-agrees = { $trials } 次试验的误差是理论值的 { $ratios } 倍，属于随机波动。
variance-quadrupling = 签名长度变为四倍，误差变为原来的 { $factor }；理论值为 0.50。
variance-below = { $trials } 次试验的误差是理论值的 { $ratios } 倍：低于二项分布，因为集合较小时，快速哈希把各位置均匀地分给各元素。
variance-off = { $trials } 次试验的误差是理论值的 { $ratios } 倍。{ $rows } 行中有 { $off } 行超出了随机波动的范围。
variance-no-useful-pair = 没有 J 在 { $low } 到 { $high } 之间的集合对。
variance-try-data = 请尝试更小的 --shingle、--unit char，或换用文档更相似的语料。
variance-try-generated = 请把 --keep 设在 0.55 到 0.95 之间，减少 --clusters，并让 --universe 远大于 --size。
variance-peak = L = { $hashes } 时，实测误差在 J = { $jaccard } 处最大，为 { $measured }；理论峰值在 J = 0.5 处，为 { $theory }。
variance-needs-here = 理论上，要达到 σ = { $error }，J = { $jaccard } 时需要 L = { $hashes }，对任意 J 则需要 { $most }。
variance-needs = 理论上，要对任意 J 达到 σ = { $error }，需要 L = { $most }。
variance-explain-coin = 签名的每个位置都像一枚硬币，以概率 J 掷出“匹配”。估计值是 L 次投掷中匹配的比例，因此服从二项分布。
variance-explain-slope = 在双对数坐标下，这是一条斜率为 −1/2 的直线：签名长度变为四倍，误差减半。约 95% 的估计值落在 2σ 以内。最坏情况是 J = 0.5：
variance-explain-trials = 每次试验都重新抽取哈希函数，集合保持不变。

## Variance

variance-title = 方差
variance-question = 更长的签名能换来什么？

## Pairs

variance-finding-pairs = 正在寻找集合对

## Params

variance-hashes-help = 要逐一试验的签名长度
variance-error = 目标 σ
variance-error-help = 想要达到的标准差，据此算出 L
variance-at = 扫描 J 的 L
variance-at-help = 测量误差随 J 的变化时所用的 L
budget-clusters = 各簇

## Present

variance-a = 集合 a
variance-b = 集合 b
variance-length = L
variance-mean = 均值
variance-ratio = 比值
variance-sweep = 随 L 变化
variance-by-jaccard = 随 J 变化
variance-histogram = 直方图
variance-similarity = 相似度
variance-no-pair = 没有可测量的集合对。
variance-headline = 实测误差是理论值的 { $ratios } 倍
