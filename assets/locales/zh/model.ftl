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
