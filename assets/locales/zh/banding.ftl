## Present

banding-missed-pair = 漏掉的一对
banding-false-candidate = 误报的候选对

## Bands

bands-of-rows = { $bands } 段 × { $rows } 行

## Walk

walk-banding = 分段
column-bands = 段数
column-rows = 行数
column-pairs = 对数
column-candidates = 候选对
walk-banding-sets = { $sets } 个集合可以组成 { $pairs } 对。分段不必逐对比较，就能找出相似的那些。
walk-banding-signatures = 每个集合的签名是一列，共 { $slots } 行。每行显示在该哈希下取得最小值的词。
walk-banding-cut = 把签名切成 { $banding }。两个集合在一整段上都相同的概率是 { $chance }。
walk-banding-alone = 每个集合都独占一个桶。
walk-banding-together = 于是 { $pairs } 相遇了。
walk-banding-band = 在第 { $band } 段，各行都相同的集合落入同一个桶。
walk-banding-done = { $pairs } 对中有 { $candidates } 对在某一段相遇，只有它们需要精确比较。越相似，相遇的概率越大：{ $chance }。

## Scene

walk-banding-five-sets = 五个集合
walk-banding-their-signatures = 它们的签名
walk-banding-buckets = 第 { $band } 段的桶
walk-banding-pairs = 各对集合，按相似度排列
walk-banding-band-name = 第 { $band } 段
walk-banding-pair = 一对
walk-banding-chance = ─ 概率
walk-banding-met = 相遇的段
walk-banding-strangers = 其余 { $pairs } 对没有共同的词

## Candidates

banding-doing-alternatives = 正在比较备选

## Charts

banding-axis-similarity = 相似度 s
banding-axis-found = 找到的比例
banding-measured = 实测
banding-chart-similarities = 各相似度的对数
banding-axis-sharing = 有共同元素的对数
banding-counted = 精确计数
banding-one-band = 只有一段
banding-chart-recall = J ≥ { $threshold } 的召回率
banding-axis-candidates = 需要核对的候选对

## Config

banding-python-for = 用于 { $tool } 的 Python 代码

## Libraries

banding-note-ready = 调用 pairs(texts)；需要 regex 包
banding-note-two-bands = 它至少需要两段，比当前多一段

## Configs

banding-title-configs = 配置
banding-column-tool = 工具
banding-column-config = 配置
banding-column-note = 注意

## Spark

banding-note-spark = 完整作业，在 Spark 4 上用 spark-submit 运行
banding-note-spark-path = Spark 4 的完整作业；请填入你的路径

## Unchecked

banding-note-own-bands = 不做核对，所以另选分段
banding-note-gpu = 不做核对；需要 GPU，未实际运行
banding-note-server = 不做核对；未在服务器上实际运行
banding-text-only = 它只读取文本，无法为列表生成集合。
banding-characters-only = 它不支持按词切分片段；请试试 --unit char。
banding-bands-pending = 它的段数和行数仍在模拟中。

## Findings

banding-recall-sampled = 从 { $documents } 篇不同的文档中抽取 { $queries } 篇，召回率为 { $recall }（95% 区间 { $low } 至 { $high }）；理论值为 { $expected }。
banding-recall-exact = 用 { $banding }，{ $pairs } 个真实相似对中找到 { $found } 个，即 { $recall }；这些相似对的理论值为 { $expected }。
banding-no-pair-sampled = 从 { $documents } 篇不同的文档中抽取 { $queries } 篇，没有一对达到 J = { $threshold }，因此无法测量召回率。
banding-no-pair = 这份语料中没有一对达到 J = { $threshold }，因此无法测量召回率。
banding-false-candidates = { $candidates } 个候选对中有 { $below } 个低于阈值。它们不算匹配，精确核对会把它们排除。
banding-datasketch-fails = 若让 datasketch 自己选，它在这里会报错：按它的规则只有一段，而它至少需要两段。
banding-datasketch-picks = datasketch 会选 { $banding }，找到 { $recall } 的真实相似对。
banding-reach-sampled = 全部 { $all } 对中，约有 { $pairs } 对达到阈值。
banding-reach = 全部 { $all } 对中，有 { $pairs } 对达到阈值。
banding-dots = 圆点是把 { $queries } 篇文档与全部文档比较后按比例推算的。
banding-index = 索引占用 { $size }。
banding-index-unused = 索引占用 { $size }，{ $hashes } 个哈希中有 { $unused } 个没有用到。
banding-straying = 在 s = { $similarity } 处找到 { $found }，理论值为 { $expected }：含有相同文本的各对并不独立。换一个随机种子就能看到波动。
banding-signed-linear = 签名来自线性哈希。
banding-signed-mixed = 签名来自混合哈希。
banding-signed-fast = 签名来自快速哈希。
banding-explain-bands = 每个签名被切成 { $banding }。两篇文档只要在某一段的每一行上都相同，就成为候选对；用哈希表就能找出它们，不必逐对比较。
banding-explain-rows = 行数越多，S 曲线越靠右：误报的候选对更少，漏掉的更多。段数越多，曲线越靠左。误报只多花一次精确核对，漏掉的却找不回来，所以默认取能保证目标召回率的最大行数。
banding-explain-truth = 真实相似对来自集合的精确连接，不使用签名。

## Groups

banding-doing-grouping = 正在合并副本

## Banding

banding-title = 分段
banding-question = 取多少段、多少行才能找到真实相似对？

## Near

banding-doing-near = 正在统计阈值附近

## Params

banding-threshold-label = 阈值
banding-threshold-help = 相似度达到多少才算真实相似对
banding-hashes-help = 签名长度 L；默认值会增大到容得下 --bands 和 --rows
banding-recall = 召回率
banding-recall-help = 恰在阈值上的一对被找到的目标概率
banding-bands-help = 段数；默认取放得下的最大值
banding-rows-help = 每段的行数；默认取能保证召回率的最大值
banding-family = 哈希族
banding-family-help = 哈希族；默认取 mixed 和 fast 中对这些集合较快的一个
banding-sample-label = 抽样
banding-sample-help = 只用这么多篇查询文档来估计真实结果，而不是用全部
banding-list-label = 列出
banding-list-help = 漏掉的相似对和误报的候选对各最多列出多少
banding-out-of-range = 超出了取值范围
banding-too-few-hashes = { $banding }需要 { $needed } 个哈希，而 --hashes 是 { $hashes }

## Present

banding-headline = { $banding }找到 { $recall }
banding-headline-none = { $banding }没有找到相似对
banding-none-missed = 没有漏掉任何真实相似对。
banding-none-false = 没有误报的候选对。
banding-none-listed = 没有列出任何一对。

## Progress

banding-doing-reading = 正在读取
banding-doing-signing = 正在计算签名
banding-doing-indexing = 正在建索引
banding-doing-matching = 正在核对

## Run

banding-signatures-and-index = 签名和索引
banding-doing-truth = 正在求真实相似对

## Survey

banding-doing-surveying = 正在抽查相似度

## Tables

banding-yours = 当前
banding-default = 默认

## Theory

banding-misses = 理论上，J = { $threshold } 的相似对有 { $chance } 能被找到，大约每 { $pairs } 对漏掉一对。
banding-needs-bands = 理论上，用 { $banding }时，J = { $threshold } 的一对被找到的概率是 { $chance }；要达到 { $recall } 需要 { $bands } 段，即 L = { $hashes }（--hashes）。
banding-needs-fewer-rows = 理论上，用 { $banding }时，J = { $threshold } 的一对被找到的概率是 { $chance }；要达到 { $recall } 需要减少行数。

## Truth

banding-doing-prefixes = 正在索引前缀

## Unchecked

banding-title-unchecked = 不核对
banding-column-removed = 删除
banding-column-unmatched = 其中误删
banding-column-left = 剩余重复
banding-doing-simulating = 正在模拟不核对的工具
banding-still-simulating = 仍在模拟。
banding-not-simulated = 没有进行模拟。
banding-unchecked-no-room = 不核对候选对的工具需要先模拟，但内存预算不够；请调高 --budget。
banding-made-up-sets = { $sets } 个生成的集合
banding-documents = { $documents } 篇文档
banding-unchecked-safe = 不核对候选对的工具需要 { $banding }：它会从 { $corpus }中删除约 { $removed } 个，其中 { $wrong } 个在 J = { $threshold } 下并无匹配，还剩 { $left } 个重复。
banding-unchecked-unsafe = 不核对候选对的工具在这里都不安全。即使用 { $banding }，它会从 { $corpus }中删除约 { $removed } 个，其中 { $wrong } 个在 J = { $threshold } 下并无匹配，还剩 { $left } 个重复。
banding-unchecked-basis = 这是 { $runs } 次模拟的平均值，L 不超过 { $hashes }，误删不超过删除总数的 { $tolerance }。
banding-unchecked-give-data = 给出 --data 才能得到适合你的语料的分段。
banding-unchecked-use-all = 语料越大，接近阈值的对越多，所以请用全部语料来模拟。
banding-chart-unchecked = 不核对的工具应取的段数和行数
banding-axis-unmatched = 无匹配却被删除
banding-safe = 安全
banding-too-loose = 过松

## Views

banding-column-probability = P(t)
banding-column-sampled = 抽样
banding-column-wasted = 浪费
banding-column-index = 索引
banding-title-choice = 当前选择
banding-column-true-pairs = 真实相似对
banding-column-found = 找到
banding-column-low = 95% 下限
banding-column-to = 至
banding-title-curve = 曲线
banding-column-from = J 从
banding-column-mean-j = 平均 J
banding-title-alternatives = 备选
banding-column-choice = 选择
banding-column-a = a
banding-column-b = b
banding-column-exact-j = 精确 J
banding-column-copies = 副本
banding-title-missed = 漏掉
banding-title-false-candidates = 误报的候选对
banding-title-similarities = 相似度
banding-title-false = 误报

## Walk

walk-banding-bands-help = 签名分成的段数
walk-banding-rows-help = 每段的行数
walk-banding-question = 相似的集合怎样找到彼此？
walk-banding-bands-met = 相同的段数

## Charts

banding-false-positives = 假阳性
banding-false-negatives = 假阴性

## Banding

duplicates-copy-key = 复制写出同样结果的 duplicates 命令

## Params

banding-scale-label = 整体规模
banding-scale-help = 把语料视为这么多篇文档的随机样本，并推算整体

## Projection

banding-title-projection = 规模推算
banding-column-documents = 文档数
banding-only-first = 这只是前 { $held } 篇文档。文档对随语料规模的平方增长：可用 --scale N 推算。
banding-no-scale = 如果这份语料是随机样本，请把整体的文档数设为整体规模（--scale 1B），这里就会推算其候选对、真实相似对和索引大小。
banding-projected = 理论上 { $documents } 篇这样的文档会产生 { $candidates } 个候选对和 { $pairs } 个真实相似对（95% 区间：{ $low } 至 { $high }），索引为 { $index }。
banding-too-few-to-tell = 样本中只有 { $pairs } 个真实相似对，不足以推算。文档数加倍，相似对约为四倍。
banding-first-is-no-sample = 开头的文档不是随机样本。重复文档往往相邻，因此推算结果可能远高于实际。
banding-outgrown = 这已超出单机的能力：请使用配置视图中的 Spark 代码。
banding-index-bytes = 索引字节数
banding-chart-projection = 左端为实测，其后为推算
banding-axis-projection = 文档对数或字节数

## Run

banding-scale-too-small = 整体不能小于这 { $held } 篇文档的样本

## Spark

banding-note-spark-csv = { $note }；请先统一各文件的格式，并删去表头上方的行

## Projection

banding-end-index = 索引 { $size }
banding-end-candidates = { $count } 个候选对
banding-end-true = { $count } 个真实相似对
