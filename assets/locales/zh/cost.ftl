## Cost

cost-title = 开销
cost-question = 为什么没人存储真正的随机排列？

## Present

cost-families = 哈希族
cost-memory = 内存
cost-built = 已生成
cost-to-build = 生成耗时
cost-a-signature = 签名耗时
cost-error = 误差
cost-bars = 条形图
cost-growth = 增长
cost-headline = 随机排列要 { $table }，哈希只要 { $linear }
cost-memory-bars = 内存
cost-signing-bars = 每个签名的耗时
cost-building-bars = 生成耗时
cost-error-bars = 误差
cost-growth-title = 内存，双对数
cost-compared = 随机排列占用 { $table }，是线性哈希（{ $linear }）的 { $times } 倍，每个签名的耗时是它的 { $slower } 倍。
cost-under-way = 随机排列正在生成；按计算它占用 { $table }，是线性哈希（{ $linear }）的 { $times } 倍。
cost-over-budget = 随机排列超出 --budget，没有生成；按计算它占用 { $table }，是线性哈希（{ $linear }）的 { $times } 倍。
cost-outside-the-pane = 随机排列只在面板中生成；按计算它占用 { $table }，是线性哈希（{ $linear }）的 { $times } 倍。
cost-all-binomial = 在 { $pairs } 对新集合上，各哈希族的误差都符合二项分布，差异属于随机波动。
cost-family-ratio = { $family } { $ratio }
cost-some-off = 在 { $pairs } 对新集合上，误差与理论值之比为：{ $families }，其余约为 1。
cost-all-off = 在 { $pairs } 对新集合上，误差与理论值之比为：{ $families }。
cost-explain-shuffle = 真正的随机排列必须为全集中的每个元素存储一个名次，而一个签名需要 L 个排列。
cost-table-formula = L · 全集大小 · 4 B
cost-explain-linear = 无论全集多大，一个线性哈希都只是两个数。
cost-explain-time = 线性哈希和混合哈希对每个集合计算 { $size } · { $hashes } 次哈希；快速哈希把每个元素只投入一个位置，因此在大集合上更快。每个集合只在单线程上签名一次，所以排列表的各行和实际使用时一样从内存读取。误差是 J = { $jaccard } 时的均方根误差。

## Run

doing-timing = 正在计时
