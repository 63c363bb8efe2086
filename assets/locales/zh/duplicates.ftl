## Failure

duplicates-temporary = { $folder } 中的临时文件出错（{ $cause }）；请把 TMPDIR 设为有空间的文件夹，或提高 --budget
duplicates-over-budget = { $documents } 篇文档至少需要 { $needed } 的 --budget，因为每篇都有几个字节必须留在内存中
duplicates-too-many = 文档超过 { $most } 篇；请拆分语料
duplicates-mixed-field = 该字段既有数字（{ $number }）又有文本（{ $text }），无法统一排序
duplicates-against-fault = --{ $flag }（其 --field 由 --against-field 指定）：{ $fault }

## Params

duplicates-prefer-label = 保留
duplicates-prefer-help = 保留哪一份：first、last、longest、max:字段 或 min:字段
duplicates-against-label = 对照语料
duplicates-against-help = 只与这些文档比较，它们本身不会被删除
duplicates-against-field-label = 对照字段
duplicates-against-field-help = --against 语料的 --field，默认与主语料相同
duplicates-measure-label = 度量
duplicates-measure-help = 与 --against 同用：containment 是对照文档的片段出现在本文档中的比例
duplicates-prefer-against = --against 的文档总是保留，无需选择保留哪一份
duplicates-prefer-pairs = 相似对不涉及保留；请加上 --table drop 或 --output 路径
duplicates-prefer-unknown = { $typed } 不是 first、last、longest、max:字段 或 min:字段
duplicates-needs-against = 需要 --against 路径，即用来对照的语料
duplicates-against-itself = { $path } 与主语料含有相同的文件，其中每篇文档都会与自身匹配

## Run

duplicates-prefers-by-text = --prefer 的值按文本比较，只有 2026-12-31 这种写法的日期才能正确排序。

## Summary

duplicates-read-against = { $main }；对照 { $other }
duplicates-summary = { $found }（{ $method }；核验了 { $checked } 个候选对）；{ $reading }
duplicates-found-pairs = { $limit } 的有 { $matches } 对
duplicates-found-drops = 按 { $limit } 应删除 { $matches } 篇文档
duplicates-by-bands = { $banding }，理论上能找到恰在阈值上的相似对的 { $chance }
duplicates-by-join = 精确连接，不会遗漏
duplicates-by-join-instead = 此处分段会过于拥挤，故用精确连接，不会遗漏
duplicates-contained = 包含度 ≥ { $threshold }

## Tables

duplicates-containment = 包含度
duplicates-clusters = 重复簇
duplicates-size = 大小
duplicates-lowest = 最低 J

## Run

duplicates-written = 保留 { $kept } 篇，删除 { $dropped } 篇：已将 { $size } 写入 { $path }。

## Task

duplicates-write-title = 写出去重后的语料
duplicates-write-hint = 用于存放保留记录的新文件或文件夹，格式与输入相同。输入不会被改动。
duplicates-write = 写出
duplicates-write-key = 写出去重后的语料；按 Esc 取消
duplicates-open-first = 这些集合是生成的。请先按 o 打开语料。
duplicates-pipe-spent = 管道无法再次读取。请把它传给 duplicates - --output 路径。

## Run

duplicates-reversed = --against 的文档更长，而包含度是在主语料的文档里寻找它们。若要反过来查找，请对调两份语料。

## Tables

duplicates-lowest-containment = 最低包含度
