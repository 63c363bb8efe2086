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
walk-bloom-chance = ─ 新词被误判的概率是 ({ $set }/{ $bits }){ $power } = { $rate }

## Scene

walk-bloom-and-more = { $words } 等等

## Elsewhere

bloom-systems = 系统
bloom-column-system = 系统
bloom-column-call = 调用
bloom-view-elsewhere = 实际系统
bloom-call-for = { $system } 的调用
bloom-no-system = 没有哪个系统接受这个误判率。
bloom-lower-bound = 理论下界
bloom-lower-bound-note = 任何过滤器的每个元素都至少需要 log₂(1/p) = { $bits } 位。
bloom-cannot-fit = { $system } 无法把 { $entries } 个元素放进 { $memory }。
bloom-refuses-size = { $system } 不接受：它无法创建这个大小的过滤器。
bloom-refuses-hashes = { $system } 不接受：它最多允许 255 个哈希函数。
bloom-refuses-memory = { $system } 不接受：它最多允许 16 GiB。
bloom-refuses-entries = { $system } 不接受：元素数必须在 1 到 2³⁰ 之间。
bloom-fitted-misses = 方案的误判率是 { $asked }，而 { $system } 实际为 { $rate }。
bloom-fitted-meets = 方案的误判率是 { $asked }，各系统都不高于 { $rate }。
bloom-each-fits = 每个调用都不超过 { $memory }。
bloom-called-misses = 按误判率 { $asked } 调用时，{ $system } 实际为 { $rate }。
bloom-called-meets = 按误判率 { $asked } 调用时，各系统都不高于 { $rate }。
bloom-takes-most = { $system } 占用最多，为 { $memory }，而理论下界是 { $least }。
bloom-floor-doubled = { $system }（双重哈希）
bloom-floor-in-block = { $system }（块内只用 32 位）
bloom-floor-64-bits = { $system }（64 位哈希）
bloom-hashing-floor = 这些系统的哈希方式使误判率存在下限：{ $systems }。这是模型推算的结果，并非实测。

## Form

bloom-answer-rate = 理论误判率
bloom-answer-memory = { $unit } 内存
bloom-answer-billions = × 10 亿个元素
bloom-answer-millions = 百万个元素
bloom-answer-thousands = 千个元素
bloom-answer-entries = 个元素

## Measured

bloom-view-speed = 速度
bloom-no-queries = --queries 为 0，不做测量。
bloom-over-budget = { $memory } 的过滤器超出了 --budget，因此不构建，也不测量。
bloom-doing-measuring = 正在测量
bloom-scaled-down = 按同一方案在 { $entries } 个元素上测量；“完整规模”（--full-size）会装入全部 { $planned } 个。
bloom-measured-over = 共测量 { $filters } 个新建的过滤器，每个含 { $entries } 个元素。
bloom-an-insert = 一次插入
bloom-predicted-rate = 理论误判率
bloom-a-query = 查询一个不存在的键
bloom-trade-off = 拆分块布局的插入耗时是经典布局的 { $insert } 倍，查询耗时是 { $query } 倍，理论误判率是 { $rate } 倍。
bloom-entries-lost = 有 { $lost } 个元素丢失了，这是布隆过滤器绝不允许的。
bloom-surprising = { $layout }布局实测为 { $measured }，与理论值 { $predicted } 的差距超出了随机波动的范围。
bloom-no-mistake = 经典过滤器在 { $queries } 次查询中没有误判，这只能说明误判率低于 { $bound }。没有假阴性。
bloom-agrees = { $queries } 次查询中，经典布局实测为 { $measured }，理论值为 { $predicted }。{ $layouts } 个理论值中有 { $inside } 个落在 95% 置信区间内；没有假阴性。

## Measurement

bloom-measured = 实测
bloom-column-layout = 布局
bloom-column-bits-built = 实建位数
bloom-column-queries = 查询次数
bloom-column-false-positives = 假阳性
bloom-column-low = 95% 下限
bloom-column-high = 上限
bloom-column-false-negatives = 假阴性
bloom-column-filled = 填充率
bloom-column-insert = 插入
bloom-column-query = 查询
bloom-column-filters = 过滤器数
bloom-layout-classic = 经典
bloom-layout-blocked = 分块
bloom-layout-split-block = 拆分块
bloom-rate-of = { $layout }布局的误判率
bloom-predicted = 理论

## Bloom

bloom-title = 布隆
bloom-question = 过滤器需要多大？

## Overfill

bloom-overfill = 超载
bloom-column-load = 计划的倍数
bloom-column-inserted = 已插入
bloom-view-overfilled = 超载
bloom-no-multiples = 计划的元素数为 0，无从超载。
bloom-no-sign = 过滤器本身不会有任何提示。
bloom-rate-as-it-fills = 误判率随装入量的变化
bloom-load-axis = 插入量（计划的倍数）
bloom-plan = 计划
bloom-twice = 元素数达到计划的两倍时，理论误判率从 { $planned } 升到 { $rate }。
bloom-twice-scaled = 元素数达到计划的两倍时，理论误判率从 { $planned } 升到 { $rate }（在容量为 { $entries } 的过滤器上实测为 { $measured }）。
bloom-twice-measured = 元素数达到计划的两倍时，理论误判率从 { $planned } 升到 { $rate }（实测为 { $measured }）。
bloom-doing-overfilling = 正在超量装入

## Params

bloom-entries-label = 元素数 n
bloom-entries-help = 过滤器要容纳的键数；默认为 1M，或 --memory 在 --fpr 下能容纳的数量
bloom-fpr-label = 误判率 p
bloom-fpr-help = 按这个误判率确定大小；默认为 1%
bloom-bits-per-entry-label = 位/元素 c
bloom-bits-per-entry-help = 按每个元素的位数确定大小，代替 --fpr
bloom-hashes-label = 哈希数 k
bloom-hashes-help = 固定哈希函数的个数；大小不变，误判率随之改变
bloom-memory-label = 内存
bloom-memory-help = 按内存确定大小，代替 --fpr
bloom-bits-label = 总位数 m
bloom-bits-help = 按整个过滤器的位数确定大小，代替 --memory
bloom-queries-label = 查询次数
bloom-queries-help = 对每种布局查询多少个不存在的键；0 表示不测量
bloom-full-size-label = 完整规模
bloom-full-size-help = 超过 2M 个元素的过滤器也按完整规模测量

## Plan

bloom-memory-or-bits = --memory 和 --bits 只能给出一个
bloom-bit-count = { $bits } bit
bloom-no-entries-to-share = 要分摊 --{ $flag }，它至少应为 1
bloom-one-size = --fpr、--bits-per-entry、--memory 和 --bits 只能给出一个；要反求元素数，可给出后两者之一和 --fpr，且不给 --entries
bloom-too-many-entries = 过滤器将超过 2⁶³ 位；每个元素 { $bits } 位时，它必须在 0 到 { $most } 之间
bloom-bad-rate = 误判率必须大于 0 且小于 1
bloom-bad-bits-per-entry = 每个元素的位数必须大于 0 且不超过 { $most }
bloom-bad-hashes = 过滤器至少需要一个哈希函数
bloom-bad-bits = 过滤器的位数必须在 1 到 2⁶³ 之间

## Sizing

bloom-policy = 方案
bloom-column-bits-per-entry = 位/元素
bloom-column-bytes = 字节数
bloom-column-exact-rate = 精确误判率
bloom-view-hashes = 哈希数
bloom-view-bits = 位数
bloom-headline = { $entries } 个键在误判率 { $rate } 下占用 { $memory }
bloom-formula = 公式
bloom-best-hashes = 最优 k = { $best }
bloom-rate-by-hashes = 误判率随 k 的变化
bloom-rate-axis = 误判率
bloom-any-filter = 任何过滤器
bloom-yours = 当前方案
bloom-rate-by-bits = 误判率随位数的变化
bloom-bits-axis = 每个元素的位数
bloom-room-for = { $memory } 可容纳 { $entries } 个元素；用 { $hashes } 个哈希函数，按公式误判率为 { $rate }。
bloom-gives-rate = { $entries } 个元素占用 { $memory }；用 { $hashes } 个哈希函数，按公式误判率为 { $rate }。
bloom-of-little-use = 每个元素只有 { $bits } 位时，大多数不存在的键都会通过，过滤器几乎没有用处。
bloom-better-hashes = 同样的内存下，k = { $best } 的误判率为 { $rate }。
bloom-empty = 空的过滤器没有任何一位是 1，所以不会误判。
bloom-exact-differs = 公式只适用于大的过滤器。这一个只有 { $bits } 位，精确的误判率是 { $rate }。
bloom-exact-agrees = 精确的误判率是 { $rate }，与公式相符。
bloom-keys-collide = 键的哈希值只有 64 位时，键在进入过滤器之前就会碰撞，误判率不会低于 n/2⁶⁴ = { $rate }；请使用 128 位哈希。
bloom-explain-rate = 每个键把 m 位中的 k 位置为 1。从未加入的键，如果它的 k 位恰好都是 1，就会被误判为存在。每个元素有 c = m/n 位时，某一位仍为 0 的概率是 e^(−k/c)。
bloom-explain-hashes = 哈希函数越多，要通过的检查越多，但置为 1 的位也越多。最优的 k 恰好使一半的位为 1。
bloom-explain-bound = 任何过滤器的每个元素都至少需要 log₂(1/p) = { $bits } 位。

## Specimen

bloom-doing-large-filter = 大型过滤器

## Elsewhere

bloom-systems-chart = 理论值
bloom-other-systems = 其他

## Walk

walk-bloom-bits-help = 过滤器的位数
walk-bloom-hashes-help = 每个词映射到的位数
walk-bloom-word-help = 要加入的词，?词 表示查询，或 !false-positive、!saturate；可重复
walk-bloom-question = 几个位怎样记住许多词？
walk-bloom-bit = 位
walk-bloom-value = 值
walk-bloom-first-set-by = 最先置位的词

## Walk

walk-bloom-again = “{ $word }”已经加入过，第 { $bits } 位本来就是 1，所以什么都不变。
