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
