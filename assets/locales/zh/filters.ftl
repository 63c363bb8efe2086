## Charts

filters-bits-by-rate = 位数
filters-bits-axis = 每键位数
filters-memory-by-time = 内存与耗时
filters-time-axis = 一次否定查询
filters-bits-needed = 达到误判率所需的每键位数
filters-rate-reached = 此内存下的误判率
filters-a-build = 构建，每个键

## Commands

filters-delete = 删除
filters-delete-question = 要从过滤器中删除的词。
filters-delete-hint = 删除
filters-delete-help = 输入要删除的词
filters-not-deleted = “{ $word }”不在集合中，所以不能删除：万一它是假阳性，就会丢失别的词。

## Counting

counting-bits-help = 普通过滤器的位数，也是另一个过滤器的计数器个数
counting-word-help = 要加入的词；?词 表示查询，-词 表示删除，或 !lose；可重复
counting-title = 计数过滤器
counting-question = 能从布隆过滤器中删除一个词吗？
counting-lose-help = 删除一个与别的词共用某一位的词
counting-cells = 单元
counting-cell = 单元
counting-counter = 计数器
counting-lost-plain = 位丢失的词
counting-lost-counting = 计数器丢失的词
counting-empty = 两个过滤器加入同样的词。一个的每个单元是一位，另一个的是计数器。
counting-again = “{ $word }”已在集合中，所以不再计数。
counting-stuck = 计数器 { $cell } 已到 { $most }，即 4 位的上限。它无法再计数，因此永远不再减少。
counting-added-shared = “{ $word }”占用单元 { $cells }。别的词也用到单元 { $cell }：位看不出这一点，计数器却可以。
counting-added = 加入“{ $word }”：把位 { $cells } 置为 1，并把相应的计数器加 1。
counting-victim = 删除“{ $word }”清除了位 { $cell }，而“{ $victim }”也需要这一位。那里的计数器仍是 { $count }。
counting-deleted = 删除“{ $word }”：清除它的位，并把它的计数器减 1。这一次没有再丢失别的词。
counting-lost = 假阴性：“{ $word }”从未被删除，位却回答“没有”。计数器仍能找到它，代价是 4 倍的内存。
counting-found = 两个过滤器对“{ $word }”都回答“可能有”，它确实在集合中。
counting-absent = “{ $word }”有一个计数器为 0，所以它一定不在集合中。
counting-fooled = “{ $word }”不在集合中，但它的计数器都不为 0。计数器并不能避免假阳性。

## Scene

counting-size = { $cells } 个单元，{ $hashes } 个哈希
counting-plain = 普通过滤器：位
counting-counters = 计数过滤器：计数器
counting-adding = 加入“{ $word }” → 单元 { $cells }
counting-testing = 查询“{ $word }” → 单元 { $cells }
counting-deleting = 删除“{ $word }” → 单元 { $cells }
counting-set = 集合中有 { $words } 个词
counting-says-maybe = ✓ 可能有
counting-says-no = ! 没有：丢失
counting-bits-say = 位的回答
counting-counters-say = 计数器的回答

## Story

counting-none-share = 没有两个词共用同一位

## Cuckoo

cuckoo-buckets = 桶数
cuckoo-buckets-help = 过滤器的桶数，每桶四个槽
cuckoo-word-help = 要加入的词；?词 表示查询，-词 表示删除，或 !evict；可重复
cuckoo-title = 布谷鸟过滤器
cuckoo-question = 指纹如何在快满的表中找到位置？
cuckoo-evict-hint = 踢出链
cuckoo-evict-help = 不断加词，直到某个词引发一连串踢出
cuckoo-slots = 槽
cuckoo-bucket = 桶
cuckoo-slot = 槽
cuckoo-fingerprint = 指纹
cuckoo-other-bucket = 另一个桶
cuckoo-evictions = 踢出次数
cuckoo-empty = 每个词被哈希成一个 { $bits } 位的指纹和两个桶。只有指纹会被存入其中一个桶。
cuckoo-poured = 又加入 { $words } 个词，每个都找到了空槽。现在有些桶已经满了。
cuckoo-blocked = “{ $word }”能去的桶都没有空槽。它会像布谷鸟的雏鸟一样，把别人挤出去。
cuckoo-evicts = “{ $word }”把“{ $evicted }”踢出桶 { $bucket }。仅凭指纹 { $fingerprint } 就能算出它的去处：桶 { $other }。
cuckoo-placed = 桶 { $bucket } 有空槽，于是“{ $word }”的指纹存入其中。
cuckoo-settled = “{ $word }”在桶 { $bucket } 找到了空槽。经过 { $evictions } 次踢出，每个指纹又都在自己的两个桶之一里了。
cuckoo-full = 没有哪条踢出链能到达空槽。所有踢出都被撤销，“{ $word }”被拒绝，因此不会丢失任何词。
cuckoo-again = “{ $word }”已在集合中，所以不再存入。
cuckoo-deleted = 删除“{ $word }”只是清空它在桶 { $bucket } 中的槽。别的词用不到这个槽，所以不会丢失。
cuckoo-absent = 两个桶中都没有指纹 { $fingerprint }，所以“{ $word }”一定不在集合中。
cuckoo-present = 查询只需看这两个桶。桶 { $bucket } 中有指纹 { $fingerprint }，所以对“{ $word }”回答“可能有”。
cuckoo-fooled = 假阳性：“{ $word }”不在集合中，但它的一个桶里有“{ $owner }”的指纹，同样是 { $fingerprint }。

## Scene

cuckoo-size = { $slots } 个槽已用 { $words } 个，{ $load }
cuckoo-homeless = 被踢出：{ $fingerprint }（“{ $word }”） → 桶 { $bucket }
cuckoo-hashed = 指纹 { $fingerprint }，桶 { $first } 和 { $second }
cuckoo-testing = 查询“{ $word }” → { $hashed }
cuckoo-deleting = 删除“{ $word }” → { $hashed }
cuckoo-moving = 移动“{ $word }” → { $hashed }
cuckoo-adding = 加入“{ $word }” → { $hashed }
cuckoo-key-title = 一个槽
cuckoo-key = 只存储数字。旁边的词和 → 另一个桶只是为了便于理解。
cuckoo-chain = 踢出链
cuckoo-link = { $word } 入桶 { $bucket }

## Story

cuckoo-no-chain = 过滤器太满，踢出链无法结束；请先删除一个词

## Explanation

filters-explain-bloom = 任何过滤器每个键都至少需要 log₂(1/p) 位，经典布隆过滤器是它的 1.44 倍。分块和拆分块布局把一个键的位放在一起，更快，但更占空间。计数过滤器把每一位换成 4 位计数器，因而可以删除。
filters-explain-cuckoo = 其余几种保存指纹，即键的哈希中的 r 位。布谷鸟过滤器把指纹放入两个桶之一，每桶四个槽；两桶都满时就把别的指纹挪开。一次查询最多遇到 8 个指纹，所以 p ≈ 8/2ʳ。
filters-explain-fuse = 二元熔丝过滤器给每个键三个单元，并填写各单元，使三者的异或等于该键的指纹。于是 p = 1/2ʳ，但必须事先知道所有的键。
filters-explain-ribbon = 带状过滤器的做法相同，但用的是连续 64 个单元中的约一半。这样多余的单元更少，要读的却更多。
filters-width-times-cells = r · 每键单元数

## Findings

filters-smallest = 最小：{ $winners }。
filters-most-accurate = 理论误判率最低：{ $winners }。
filters-offer = { $kind }只用 { $memory }（少 { $saving }%）即可达到 { $rate }
filters-saving = 经典布隆为 { $rate }；若键固定，{ $offers }。
filters-keys-lost = { $kind }过滤器丢失了 { $lost } 个键，任何过滤器都不应如此。
filters-surprising = { $kind }过滤器实测为 { $measured }，与预测值 { $predicted } 的差距超出了随机误差。
filters-no-mistake = { $queries } 次查询中没有任何一种出错，因此只能得到误判率的上界。没有假阴性。
filters-agree = 每种各查询 { $queries } 次，{ $kinds } 个预测值中有 { $inside } 个落在 95% 区间内；没有假阴性。
filters-do-not-fit = 此内存容不下{ $kinds }。
filters-out-of-reach = { $kinds }无法达到此误判率。
filters-too-large = 未构建{ $kind }过滤器：它的单元数将达到 2³² 以上。
filters-no-place = 无法构建{ $kind }过滤器：试过的每个随机种子都有键无处安放。
filters-over-budget = 超出 --budget，因此未实测：{ $kinds }。连同键在内，构建最多需要 { $memory }。
filters-scaled-down = 按 { $entries } 个键实测；“完整规模”（--full-size）会构建全部 { $planned } 个，并计入缓存未命中。
filters-headline-classic = 没有哪种优于经典布隆的 { $classic }
filters-headline = { $kind }为 { $figure }，经典布隆为 { $classic }

## Keys

filters-doing-repeats = 正在查找重复的键
filters-keys-over-budget = 读到第 { $count } 个键时，{ $name } 已超出 { $budget } 的内存预算；请提高 --budget，或用 --limit 少读一些
filters-distinct-keys = { $count } 个不同的键
filters-repeats = { $count } 次重复
filters-blank = { $count } 个空白
filters-limited = 已在 --limit 处停止

## Kinds

filters-kinds = 种类
filters-column-kind = 种类
filters-column-bits = 位/键
filters-column-memory = 字节
filters-column-build = 构建
filters-column-inserts = 可插入
filters-column-deletes = 可删除
filters-view-sizes = 大小
filters-view-bits = 位数与误判率
filters-counting = 计数
filters-cuckoo = 布谷鸟
filters-fuse = 熔丝
filters-ribbon = 带状

## Filters

filters-title = 过滤器
filters-question = 布隆过滤器是最合适的吗？

## Params

filters-keys-label = 自己的键
filters-keys-help = 用此文件中的键实测（每行或每个 --field 一个键），取代 --entries
filters-queries-help = 对每种过滤器查询的不存在的键数；为 0 则不实测
filters-field-help = 记录中存放键的字段或列；键由多个部分组成时可重复给出
filters-limit-help = 只读取这么多行或条记录的键

## Present

filters-repeats-counted-once = 有 { $repeats } 个键与之前的键重复。每个键只计一次，剩下 { $keys } 个。
filters-not-measured = 尚未实测任何过滤器。

## Run

filters-no-keys = { $name } 中没有键
filters-keys-fix-entries = 键已确定了元素数，请只给出 --fpr 和 --{ $flag } 之一

## Charts

filters-bound = 下界
filters-memory-axis = 内存，每键位数
filters-too-few-mistakes = 查询太少，遇到的假阳性不足以测出这些误判率。表中给出了它们的上界。
filters-ratio-axis = 实测误判率 ÷ 理论值
filters-rates = 误判率
filters-deletes = { $kind }，可删除
filters-fixed = { $kind }，不可变

## Counting

counting-lose-hint = 丢词

## Findings

filters-with-or-without = 无论是否插入都是{ $kind }
filters-for-fixed = 键固定时是{ $kind }
filters-with-inserts = 需插入时是{ $kind }
filters-with-deletes = 需删除时是{ $kind }
filters-kind-and-figure = { $kind }（{ $figure }）
filters-fastest = 查询最快：{ $winners }。
