## Shingles

walk-shingles = 片段
walk-shingles-question = 文本怎样变成集合？
walk-shingles-shingle = 片段
walk-shingles-in-a = 属于 A
walk-shingles-in-b = 属于 B
walk-figures = 数字
walk-shingles-words = 一个宽 { $width } 个词的窗口滑过每段文本。它在每个位置看到的内容就是一个片段。
walk-shingles-characters = 一个宽 { $width } 个字符的窗口滑过每段文本。它在每个位置看到的内容就是一个片段。
walk-shingles-done = 两个集合共有 { $shared } 个片段，合起来有 { $either } 个。这个比例就是 Jaccard 相似度，J = { $jaccard }。
walk-shingles-new = “{ $shingle }”是新片段，加入集合 { $set }。
walk-shingles-again = 集合 { $set } 已经有“{ $shingle }”了，集合中的元素不重复。
walk-shingles-shared = A 中也有“{ $shingle }”，所以它移入交集。

## Scene

walk-shingles-texts = 两段文本
walk-shingles-both = 共有：{ $count }
walk-shingles-only = 仅属于 { $set }：{ $count }

## Windows

walk-shingles-long = 按字符切分时，文本最多 { $most } 个字符
