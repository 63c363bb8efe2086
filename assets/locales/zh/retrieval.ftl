## Retrieval

retrieval-search-hint = 搜索
retrieval-search-help = 按 id 搜索查询集合；Tab 补全
retrieval-step-hint = 查询
retrieval-step-help = 上一个或下一个查询
retrieval-listed = 列出的结果
retrieval-missed-match = 漏掉的结果
