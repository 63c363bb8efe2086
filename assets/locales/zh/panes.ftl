## Duplicates

duplicates-pairs = 相似对
duplicates-drop = 删除
duplicates-kept = 保留
duplicates-no-corpus = 请指定语料
duplicates-found-pairs = J ≥ { $threshold } 的有 { $matches } 对（{ $banding }，理论上能找到恰在阈值上的相似对的 { $chance }）；{ $reading }
duplicates-found-drops = 按 J ≥ { $threshold } 应删除 { $matches } 篇文档（{ $banding }，理论上能找到恰在阈值上的相似对的 { $chance }）；{ $reading }
duplicates-with-remarks = { $summary }。{ $remarks }
