## Abort

failure-aborted = 程序中止，多半是因为系统拒绝分配内存；请提供更多内存、调低 --budget，或用 --limit N 少读一些文档

## Command

cli-examples =
    sketchscope                                  打开仪表盘
    sketchscope lesson minhash                   讲一堂十分钟的课
    sketchscope banding --data corpus.jsonl      选择段数和行数
    sketchscope bloom --entries 200M --memory 256MiB --format text
    sketchscope duplicates corpus.jsonl --table drop --format csv
cli-everywhere = 通用
cli-without-a-pane = 不指定面板时
cli-about = 终端仪表盘：实测 MinHash 和布隆过滤器，并与理论对照
cli-examples-heading = 示例
cli-man = 输出 man 手册页
cli-format = 直接输出，不打开仪表盘；输出到管道时默认为 text
cli-theme = 配色
cli-lang = 语言；auto 表示跟随系统的区域设置
cli-ascii = 只用 ASCII 字符绘图
cli-duplicates = 输出语料中的近似重复对，每对都经精确 Jaccard 核验
cli-duplicates-path = 文件、文件夹，或用 - 表示标准输入
cli-duplicates-sample = 在此不起作用，并会给出提示；保留它是为了能沿用 banding 的命令行
cli-duplicates-table = drop 列出应删除的文档及各自对应保留的文档；clusters 列出被保留的文档
cli-lesson = 播放课程；不给名称则列出内置课程
cli-completions = 输出命令补全脚本
cli-path = 语料，同 --data
cli-view = 要打开或绘制的视图
cli-row = 选中表中的第几行，从 1 起
cli-table = 只输出这张表
cli-data = 数据
cli-with-range = { $help }（{ $range }）
cli-with-default = { $help } [默认：{ $value }]

## Failure

failure-no-corpus = 请指定语料：sketchscope duplicates PATH
failure-no-pane = 这种格式只能容纳一张表或一幅图，请指定面板，例如：sketchscope variance --format csv
failure-no-chart = 文档对列表没有图；可用 sketchscope banding --format svg 作图
failure-threads = 无法启动线程（{ $cause }）；请提供更多内存，或设置 RAYON_NUM_THREADS=1
failure-terminal = 终端出错：{ $cause }
failure-output = 无法写入：{ $cause }

## Flags

notice-needs-data = 没有 --data 时，--{ $flag } 不起作用
notice-not-with-data = 有 --data 时，--{ $flag } 不起作用

## Manual

manual-name = 名称
manual-synopsis = 概要
manual-options = 选项
manual-examples = 示例

## Cli

failure-flag-before-pane = 请把它写在面板名之后，例如：sketchscope { $pane } --{ $flag } 5M
notice-no-sample = duplicates 会读取全部文档，因此 --sample 不起作用；--limit N 可只读前 N 篇
failure-takes-no-data = { $pane } 自行生成集合；{ $others } 才接受语料
cli-lesson-steps = { $steps } 步
cli-lesson-checked = { $title }：共 { $steps } 步，没有错误。请在终端中播放。

## Usage

usage-help-command = 显示本帮助，或指定命令的帮助
usage-heading = 用法
usage-commands = 命令
usage-arguments = 参数
usage-options = 选项
usage-help = 显示帮助
usage-version = 显示版本
usage-with-choices = { $help } [可选值：{ $choices }]
usage-unknown-flag = 无法识别参数“{ $flag }”。
usage-unknown-command = 没有“{ $command }”这个命令。
usage-missing = 缺少参数 { $flag }。
usage-no-value = { $flag } 需要一个值。
usage-bad-value = { $flag } 不接受“{ $value }”。
usage-not-utf8 = 有参数不是有效的 UTF-8。
usage-choices = 可选值为 { $choices }。
usage-similar = 是否想输入 { $similar }？
usage-try-help = 详见 --help。

## Command

cli-versus = 同时画出此参数不同的另一次运行，例如 seed=1；多个参数用 ; 连接，最多可重复三次

## Command

cli-walk = 用自己的例子分步演示原理
cli-at = 第几步，从 1 开始；默认为第一步，打印时为最后一步

## Cli

failure-only-lessons = --format html 只用于课程：sketchscope lesson 名称 --format html

## Teaching

failure-walk-step = 这个分步演示共有 { $steps } 步
failure-lesson-format = 课程可用 --format html 输出幻灯片，或用 --format markdown 输出讲义

## Command

cli-output = 把保留的记录按输入的格式写到这里：单个文件写成文件，否则写成文件夹

## Duplicates

failure-output-of-pairs = --output 写出的是删除之后剩下的文档；请与 --table drop 或 clusters 同用
## Flags

notice-needs = 没有 --{ $other } 时，--{ $flag } 不起作用
notice-not-with = 有 --{ $other } 时，--{ $flag } 不起作用
