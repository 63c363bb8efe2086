## Document

report-legend = ● 实测，─ 理论；其余为给定值或精确值
report-parameter = { $label } { $value }
report-no-rows = （没有数据）
report-more-rows = … 还有 { $rows } 行；用 --table { $table } 可全部输出。
report-no-programs = 用 --table { $table } 可输出各自的代码。
report-table = { $title }（{ $name }）

## Markdown

report-parameters = 参数：{ $parameters }。
report-legend-sentence = { $legend }。
report-findings = 结论
report-code-for = { $name }：

## Report

report-heading = { $title }：{ $question }

## Plain

report-reading = { $headline }。

## Panels

picture-log-scales = 对数刻度
picture-measured = 实测
picture-theory = 理论
picture-slots = { $family }：{ $slots } 个位置中有 { $matches } 个相同；图中为前 { $shown } 个
picture-match = ✓ 相同
picture-comparison = { $kind }：精确 J = { $jaccard }，不同之处已标出

## Save

obstacle-folder = 这是文件夹；请指定一个文件
obstacle-special = 这是管道或设备；请指定一个普通文件
obstacle-read-only = 该文件是只读的
obstacle-no-folder = 文件夹 { $folder } 不存在

## Document

report-pinned-table = { $table }，{ $name } 时
