## Present

banding-missed-pair = 漏掉的一对
banding-false-candidate = 误报的候选对

## Bands

bands-of-rows = { $bands } 段 × { $rows } 行

## Walk

walk-banding = 分段
walk-banding-no-input = 分段演示不接受输入
column-bands = 段数
column-rows = 行数
column-pairs = 对数
column-candidates = 候选对
walk-banding-sets = { $sets } 个集合可以组成 { $pairs } 对。分段不必逐对比较，就能找出相似的那些。
walk-banding-signatures = 每个集合得到一个 { $slots } 位的签名。每一位显示的是在该哈希下排在最前的词。
walk-banding-cut = 每个签名被切成 { $banding }。两个集合在一整段上完全相同的概率是 J³。
walk-banding-alone = 每个集合都独占一个桶。
walk-banding-together = 于是 { $pairs } 相遇了。
walk-banding-band = 在第 { $band } 段，三个词都相同的集合落入同一个桶。
walk-banding-done = { $pairs } 对中有 { $candidates } 对在某一段相遇，只有它们需要精确核对。越相似的一对越可能相遇：1 − (1 − J³)⁴。

## Scene

walk-banding-five-sets = 五个集合
walk-banding-their-signatures = 它们的签名
walk-banding-buckets = 第 { $band } 段的桶
walk-banding-pairs = 各对集合，按相似度排列
walk-banding-band-name = 第 { $band } 段
walk-banding-pair = 一对
walk-banding-chance = ─ 概率
walk-banding-met = ✓ 相遇于第 { $bands } 段
walk-banding-strangers = 其余 { $pairs } 对没有共同的词
