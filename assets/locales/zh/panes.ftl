## Duplicates

duplicates-pairs = 相似对
duplicates-drop = 删除
duplicates-kept = 保留
duplicates-no-corpus = 请指定语料
duplicates-with-remarks = { $summary }。{ $remarks }
