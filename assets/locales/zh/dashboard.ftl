## App

lesson-how-to-leave = 按 x 退出课程
seed-is = 随机种子 { $seed }
saved = 已保存 { $path }
append-needs-a-screen = 一步必须是某个面板或分步演示；请先打开一个
append-failed = 无法追加到 { $path }：{ $cause }
appended = 已追加为 { $path } 的第 { $step } 步

## Clipboard

copy-pending = 正在复制…
copy-done = 已复制到剪贴板
copy-tmux = 已复制到 tmux 缓冲区，也可能进了剪贴板
copy-unconfirmed = 已请求终端复制；终端未必照办

## Footer

hint-accept = 确定
hint-cancel = 取消
hint-form = 参数
status-cancelled = 已取消；按 F5 重新运行
status-left-step = Esc 回到第 { $step } 步

## Menu

menu-file = 打开文件…
menu-title = 课程

## Overlay

help-title = 按键
sheet-more = ↓ 更多
explain-nothing = 还没有可讲解的结果。
explain-findings = 全部结论
log-title = 日志

## Overview

key-measured = ● 实测

## Form

form-auto = 自动

## Layout

pane-idea = 原理
key-theory = ─ 理论
pane-findings = 结论

## Parts

figure-none = 没有结果。
figure-waiting = 计算中…
words-cut = … 按 e 看全部

## Screen

pane-reset = 已恢复默认值

## Presenter

lesson-ended = 课程结束；按 x 退出

## Prompt

prompt-more = … 还有更多

## Purpose

prompt-skip = 跳过损坏的记录？
prompt-which = 请指定{ $parameter }
prompt-save = 另存为
prompt-replace = 要替换吗？
prompt-append = 把步骤追加到
prompt-lesson = 课程文件
prompt-text-hint = { $help }。留空则清除。
prompt-texts-hint = { $help }。多个值之间用 + 隔开。留空则清除。
prompt-value-hint = { $help }（{ $range }）。留空则清除。
prompt-which-hint = { $help }。按 Tab 逐个切换候选项。
prompt-save-hint = 扩展名决定格式；按 Tab 切换。
prompt-replace-hint = { $path } 已存在。输入 y 即可替换。
prompt-append-hint = 文件不存在时会新建，已有的内容保持不变。
prompt-lesson-hint = 按 Tab 补全文件名。

## Tabs

tab-overview = 总览

## Walk

walk-playing = 播放中 · { $walk } 演示 { $step }/{ $steps }
walk-counter = { $walk } 演示 { $step }/{ $steps }

## Draw

screen-too-small = sketchscope 至少需要 { $least }，80x24 以上效果最好。当前是 { $size }。

## Files

save-extension = 文件名须以 .svg、.csv、.md、.json 或 .txt 结尾
save-unfinished = 只能保存已经完成的运行
save-failed = 无法保存 { $path }：{ $cause }

## Keys

scope-overlay = 在帮助、讲解和已复制的文本中
scope-menu = 在课程列表中
scope-lesson = 在课程中
scope-one-walk = 在“{ $walk }”演示中
scope-walk = 在分步演示中
scope-overview = 在总览中
scope-one-pane = 在“{ $pane }”面板中
scope-pane = 在面板中
scope-everywhere = 任何地方
key-scroll = 滚动
hint-scroll = 滚动
key-scroll-page = 按页滚动
key-close = 关闭
hint-close = 关闭
key-choose-lesson = 选择课程
hint-choose = 选择
key-start = 开始
hint-start = 开始
key-lesson-step = 下一步或上一步
hint-step = 翻步
key-leave = 退出课程
hint-leave = 退出
key-walk-step = 后退或前进一步
key-play = 播放或暂停
hint-play = 播放
key-walk-back = 返回面板
hint-back = 返回
key-open = 打开
hint-open = 打开
key-choose-field = 选择参数，或表格中的一行
key-change = 调节参数
hint-change = 调节
key-enter = 输入一个值；或采用表格中选中的一行
hint-type = 输入
key-view = 下一个或上一个视图
hint-view = 视图
key-focus = 在参数和表格之间切换
hint-table = 表格
key-explain = 讲解，并把当前数值代入公式
hint-explain = 讲解
key-clear = 清除参数：恢复默认值或重新推导
key-reset = 把面板恢复为默认值
key-scroll-figure = 滚动文档、签名或代码
key-save = 把视图存为 SVG、CSV、Markdown 或 JSON
hint-save = 保存
key-panes = 打开总览或某个面板
key-lessons = 播放课程
hint-lessons = 课程
key-walk = 分步演示原理；再按一次换下一个
hint-walk = 演示
key-data = 打开语料
hint-data = 自己的数据
key-reseed = 更换随机种子
hint-reseed = 换种子
key-copy = 复制当前画面的命令，或所选配置
hint-copy = 复制
key-append = 把当前画面追加到课程文件
key-back = 返回，或取消运行；不会退出程序
key-rerun = 重新读取语料并再次运行；或继续运行
key-theme = 下一个配色
key-language = 中文或 English
key-log = 显示或隐藏日志
key-help = 帮助
hint-help = 帮助
key-quit = 退出
hint-quit = 退出
key-interrupt = 退出，输入时也有效
key-suspend = 挂起

## Paths

path-is-keyboard = 标准输入现在是键盘；请在启动时用管道传入数据
path-missing = 没有 { $path } 这个文件或文件夹

## Values

remedy-without = 去掉 --{ $flag }

## Bars

bars-log-scale = 对数刻度

## Comparison

comparison-exact = ，精确 J = { $jaccard }{" "}
comparison-scroll = f 下一处  J K

## Figure

code-scroll-and-copy = J K 滚动 · y 复制
code-copy = y 复制

## Slots

slots-place = 第 { $first }–{ $last } 位，共 { $all } 位；J K 滚动
slots-match = 相同

## App

undo-nothing = 没有可撤销的更改
redo-nothing = 没有可重做的更改

## Overview

overview-welcome = MinHash 用来估计 J，即两个集合的共有元素所占的比例。布隆过滤器用来判断一个键是否出现过。在这里，你可以亲手测量这两者。
overview-start = 从这里开始
overview-panes = 实验
overview-walk = 看它如何工作
overview-lesson = 上一节课
overview-data = 用自己的数据

## Form

form-more = m：还有 { $count } 项
form-fewer = m：收起

## Parts

pin-now = 当前

## Keys

key-choose-pane = 选择面板
key-pin = 固定这次运行，以便与其他运行比较；最多三个
hint-pin = 固定
key-clear-pins = 清除固定的运行
key-zoom = 让图占满屏幕，或恢复
hint-zoom = 放大
key-more = 显示全部参数，或只显示主要参数
key-undo = 撤销对参数、种子、语料或固定的更改
hint-undo = 撤销
key-redo = 重做

## Walk

walk-so-far = 到目前为止

## Keys

key-next-difference = 跳到两篇文档的下一处不同

## Comparison

comparison-differs = 不同之处
comparison-same = 集合相同

## Walk

walk-form-type = Tab 输入
walk-form-turn = − + 调整  Tab 输入

## Keys

key-lesson-ends = 跳到第一步或最后一步
key-lesson-list = 列出所有步骤并跳转
hint-steps = 步骤
key-lesson-notes = 显示或隐藏讲者备注
hint-notes = 备注
key-walk-type = 输入参数的值
key-walk-choose = 选择参数
key-walk-reset = 清除输入的内容
hint-reset = 重置

## App

notes-none = 这一步没有备注。

## Menu

menu-steps = 步骤

## Overlay

notes-title = 备注

## Slide

slide-own-example = （你的例子；d 重置）

## Menu

menu-answer = { $heading }：答案

## App

errand-cancelled = 已取消，未写出任何内容。

## Workspace

errand-busy = 另一个文件还在写出。请等待，或按 Esc 取消它。
