## Measurements

clusters-axis-jaccard = J 的阈值
clusters-axis-containment = 包含度的阈值

## Members

clusters-dropped = 将被删除
clusters-no-cluster = 没有文档达到阈值，因此没有重复簇。
clusters-sizes = 共有 { $count } 个重复簇，最大的有 { $size } 篇文档。
clusters-listed = 列出了 { $count } 个成员，每簇中最不相似的在前；--list 可列出更多。

## Clusters

clusters-title = 去重
clusters-question = 会删除哪些文档？阈值该取多少？
clusters-same = 相同
clusters-same-key = 把当前显示的一对标为同一文档
clusters-different = 不同
clusters-different-key = 把当前显示的一对标为不同文档

## Pairs

clusters-above = 高于阈值
clusters-below = 低于阈值
clusters-no-pair = 任何两篇文档的相似度都不到二十分之一。
clusters-how-to-mark = 你认为这两篇是同一文档吗？是则按 =，否则按 -。标记十来对即可定出阈值。
clusters-marked = 根据 { $count } 个标记，阈值为 { $threshold }；理论上有 { $sure } 的把握在 { $low } 至 { $high } 之间。
clusters-mark-next = 第一对最能缩小范围。
clusters-mark-enough = 现有的文档对已难以再缩小范围。

## Params

clusters-label-label = 标签字段
clusters-label-help = 真正的重复文档在此字段上取值相同，用于测量精确率和召回率
clusters-same-help = 被标为相同的各对文档的相似度
clusters-different-help = 被标为不同的各对文档的相似度
clusters-list-help = 最多列出多少个簇成员

## Quality

clusters-no-labels = 如果真正的重复文档在某个字段上取值相同，请把它设为标签字段（--label-field），这里就会显示精确率、召回率和最佳片段。
clusters-chart-quality-sampled = 对照标签（抽样）
clusters-chart-quality = 对照标签
clusters-axis-pairs = 文档对占比
clusters-no-true-pair = 未发现标签相同的两篇文档，因此无从衡量。真正的重复文档必须有相同的标签。
clusters-f1-now = t = { $threshold } 时 F1 为 { $f1 }。
clusters-f1-best = 试过的片段和阈值都不会明显更好。
clusters-word-shingles = { $width } 词片段
clusters-char-shingles = { $width } 字符片段
clusters-on-a-sample = { $f1 }（抽样）
clusters-f1-better = { $shingle }在阈值 { $threshold } 时可达 { $f1 }：在质量视图中按 Tab 再按 ⏎ 即可采用。
clusters-unlabelled = 有 { $count } 篇文档没有标签，按没有重复计。

## Removed

clusters-go = 删除 { $count } 篇
clusters-chart-removed = 被删除的文档占比
clusters-headline = { $documents } 篇中删除 { $removed } 篇
clusters-none-go = 按 { $limit } 不会删除任何文档。
clusters-some-go = 按 { $limit }，{ $documents } 篇文档中删除 { $removed } 篇（{ $share }）。
clusters-estimate = 仍在统计。在 { $queries } 篇的样本中，{ $share }（{ $low } 至 { $high }）有 { $limit } 的较早匹配，至多删除这些。

## Run

clusters-explain-rule = 文档按“保留”规则依次处理。若某篇已保留的文档与它达到阈值，它就被删除，并归入其中最相似那篇的簇。因此每篇被删文档都有一篇直接匹配的保留文档，不会因相似链而越删越远。
clusters-explain-curve = 曲线上每个点都是完整运行一次 duplicates 命令的结果。耗时过长之处，则用样本给出存在较早匹配的文档占比，它是一个上限。
clusters-explain-marks = 标记按贝叶斯公式加权，并考虑了 { $slips } 的误标以及阈值附近的犹豫。在“相同”或“不同”上按 Del 可清除标记，按 u 撤销上一个。
clusters-explain-quality = 精确率是达到阈值的文档对中标签相同的比例；召回率是标签相同的文档对中达到阈值的比例。两者都高，F1 才高：
clusters-f1-formula = 2 · 精确率 · 召回率 / (精确率 + 召回率)

## Spectrum

clusters-doing-comparing = 比较所有文档对

## Views

clusters-precision = 精确率
clusters-f1 = F1
clusters-removed = 删除量
clusters-share = 占比
clusters-at-most = 抽样上限
clusters-members = 各簇的成员
clusters-pairs = 阈值附近的文档对
clusters-matches = 达到阈值
clusters-mark = 你的标记
clusters-quality = 质量
clusters-sweep = 各种片段及其最佳阈值

## Quality

clusters-f1-sampled = 这是在 { $queries } 篇文档的样本上测得的。

## Removed

clusters-how-to-write = 按 W 把其余文档写入文件。
