## Retrieval

retrieval-search-hint = 搜索
retrieval-search-help = 按 id 搜索查询集合；Tab 补全
retrieval-step-hint = 查询
retrieval-step-help = 上一个或下一个查询
retrieval-listed = 列出的结果
retrieval-missed-match = 漏掉的结果

## Findings

retrieval-nothing = 没有可检索的内容：至少需要两篇含有词的文档。
retrieval-nothing-shared = 没有集合与 { $id } 有共同元素，所以列出的只是最前面的几个集合。
retrieval-own-cluster = 这 { $top } 个中有 { $alike } 个来自查询所在的第 { $cluster } 簇。
retrieval-all-found = 按签名排出的前 { $top } 名，正是 { $sets } 个集合中精确的前 { $top } 名。
retrieval-some-missed = 估计找到了精确前 { $top } 名中的 { $found } 个，遗漏了 { $missed }。在分界处，其理论 σ 为 { $error }。
retrieval-set-and-j = { $id }（J = { $jaccard }）
retrieval-explain-search = 把查询的签名与其他每个签名逐位比较，列出匹配最多的集合。再由集合本身算出精确的 Jaccard 相似度，检验结果是否正确。
retrieval-estimate-for = { $id } 的估计值
retrieval-explain-swaps = 相似度相差不到约 2σ 的集合可能互换名次。这种做法仍要遍历每个集合；分段可以避免这一点。

## Retrieval

retrieval-title = 检索
retrieval-question = 签名能找到最相似的集合吗？

## Params

retrieval-query = 查询
retrieval-query-help = 用作查询的集合的 id；默认为第一个
retrieval-top = 结果数
retrieval-top-help = 列出多少个匹配结果
retrieval-sets = 集合数
retrieval-sets-help = 生成多少个集合
retrieval-the-sets = 集合
retrieval-the-signatures = 签名

## Present

retrieval-id = id
retrieval-cluster = 簇
retrieval-exact-j = 精确 J
retrieval-exact-rank = 精确排名
retrieval-matches = 匹配结果
retrieval-missed = 遗漏
retrieval-compare = 对比
retrieval-headline = 签名找到了精确前 { $top } 名中的 { $found } 个
retrieval-no-other = 没有其他集合可供对比。
retrieval-none-missed = 估计没有遗漏。
retrieval-scatter = 查询 { $id }
retrieval-others = 其他
retrieval-top-series = 前 { $top } 名

## Run

retrieval-comparing = 正在比较

## Present

retrieval-headline-none = 没有与查询相似的集合
