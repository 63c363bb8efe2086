## Document

document-empty = “{ $id }”里没有词，因此不会与任何文档匹配
document-unknown = 没有 id 为“{ $id }”的集合
document-unknown-try = 没有 id 为“{ $id }”的集合；可以试试 { $others }

## Reading

reading-headline = { $name }：{ $counts }
reading-in-full = 已读取 { $headline }。

## Table

cell-yes = 是
cell-no = 否

## Pane

form-parameters = 参数

## Param

invalid-flag = --{ $flag }：{ $reason }

## Session

step-needs-typing = 请按 Enter 后输入一个值
step-at-the-end = 已经到头了；取值范围：{ $range }

## Stop

stop-cancelled = 已取消
stop-out-of-memory = 系统拒绝分配内存（{ $cause }）；请给它更多内存，或调低 --budget
stop-crashed = 实验崩溃了，这是 sketchscope 自身的缺陷：{ $cause }

## Kind

range-list = 列表，每项均为{ $range }
range-text = 文本
range-texts = 文本；可重复
range-between = 介于 { $least } 和 { $most } 之间的值
range-up-to = 大于 0 且不超过 { $most } 的值
range-rate = 大于 0 且小于 1 的值

## Parse

refusal-unreadable = { $reason }；应为{ $range }
refusal-out-of-range = { $typed } 超出范围；应为{ $range }
refusal-not-a-choice = “{ $typed }”不是 { $range }
refusal-empty = 不能为空
refusal-list-length = 请给出 1 到 { $most } 个值，用英文逗号分隔
refusal-leading-zero = “{ $typed }”以 0 开头
refusal-in-list = { $reason }（在列表中，逗号只用来分隔各个值）

## Shared

shared-seed = 随机种子
shared-seed-help = 所有随机抽取所用的种子
shared-budget = 内存预算
shared-budget-help = 排列表、过滤器或语料最多可占用的内存
shared-data = 数据
shared-data-help = 用语料代替生成的集合：文件、文件夹、表示标准输入的 -，或 :sample
shared-shingle = 片段长度
shared-shingle-help = 每个片段包含的词数或字符数
shared-unit = 单位
shared-unit-help = 片段由词还是字符组成
shared-signs = 符号
shared-signs-help = 哪些符号算作词：符号与运算符、都不算，或连标点也算
shared-field = 字段
shared-field-help = 存放文本的字段或列，例如 meta.body；多个字段会连在一起
shared-id-field = id 字段
shared-id-field-help = 存放 id 的字段或列；默认为 id，否则用记录的序号
shared-input = 输入格式
shared-input-help = 所有文件的格式；files 表示每个文件是一篇文档，auto 按扩展名判断
shared-header = 表头
shared-header-help = CSV 是否有表头；没有表头时，各列名为 1、2、…
shared-delimiter = 分隔符
shared-delimiter-help = CSV 单元格的分隔符：一个字符、tab 或 space
shared-quoting = 引号
shared-quoting-help = 引号是用来包围 CSV 单元格，还是普通文本
shared-skip-bad = 跳过错误
shared-skip-bad-help = 跳过有误的记录，统计其数量并列出前几条
shared-encoding = 编码
shared-encoding-help = 没有字节顺序标记的文件的编码，例如 windows-1252 或 gbk
shared-limit = 文档上限
shared-limit-help = 只读取前 N 篇文档

## Versus

pin-same = 已固定

## Pins

versus-unknown = “{ $typed }”不符合 名称=值 的格式，名称应为 { $names }
versus-too-many = 最多只能固定 { $most } 次运行

## Versus

pin-headlines = { $from } 时：{ $before }。{ $to } 时：{ $now }。
pin-changes = 从 { $from } 到 { $to }：{ $changes }。
pin-change-by = { $figure } { $before } → { $now }（× { $ratio }）
pin-change = { $figure } { $before } → { $now }

## Walk

walk-input-count = 这个分步演示需要 { $count } 项输入：{ $pieces }

## Walk

walk-no-input = 这个分步演示不接受输入
