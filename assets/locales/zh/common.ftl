## Family

common-hashes-help = 签名长度 L
common-trials = 试验次数
common-trials-help = 重新抽取哈希函数的次数
family-label = 哈希族
family-help = 哈希族；默认为 linear，有 --data 时为 mixed
family-permutation = 随机排列
family-linear = 线性哈希
family-mixed = 混合哈希
family-fast = 快速哈希
family-cannot-permute = 语料的元素是哈希值，数量太多，无法排列；请改用 linear、mixed 或 fast
budget-permutations = 随机排列
family-open-the-pane = 打开面板才会生成随机排列
doing-shuffling = 正在生成排列
budget-exceeded = { $what }将占用 { $bytes }，超出了 { $budget } 的内存预算
doing-signing = 正在计算签名

## Account

account-set-aside = 未读取：{ $files }。
account-skipped-as = 因{ $reason }而跳过：{ $files }。
account-several-paths = { $first } 及另外 { $more } 个
account-standard-input = 标准输入
account-sample = 示例语料
account-without-words = { $count } 个（没有词）
account-skipped-count = { $count } 个（{ $reason }）
account-none-skipped = { $documents }，集合大小中位数 { $median }，无跳过
account-some-skipped = { $documents }，集合大小中位数 { $median }，跳过 { $skipped }
account-documents = { $count } 篇文档
account-first-documents = 前 { $count } 篇文档
account-documents-in-files = { $files } 个文件中的 { $count } 篇文档
account-first-documents-in-files = { $files } 个文件中的前 { $count } 篇文档
skip-broken = 格式有误
skip-no-field = 完全没有该字段
skip-encoding = 编码不同
skip-unreadable = 无法读取
skip-other-format = 格式不同
skip-companion = 不是数据
skip-hidden = 隐藏文件
skip-binary = 二进制文件
skip-repeated = 重复指定
skip-irregular = 不是普通文件
account-file-and-place = { $file } { $place }
common-more = 另外 { $count } 个
account-delimiter = 分隔符为{ $delimiter }
account-one-column = 只有一列
account-quoting = 使用引号
account-no-quoting = 不使用引号
account-header = 表头在第 { $line } 行
account-no-header = 没有表头
account-dialect = 按 CSV 读取：{ $cells }，{ $quoting }，{ $header }。
account-no-ids = 有多个文件且没有 id，因此文档以“文件:记录”命名。
account-missing-id = { $document } 没有 id，因此文档以“文件:记录”命名。
account-repeated-id = id { $id }有重复，因此文档以“文件:记录”命名。

## Advice

advice-skip-bad = 加上 --skip-bad 可以跳过有误的记录
advice-whole-files = 要把文件夹中的每个文件当作一篇文档来比较，请加上 --input files
advice-at-place = { $file }，{ $place }：{ $cause }
advice-in-file = { $file }：{ $cause }
advice-follows = { $fault }。{ $advice }

## Cause

cause-not-found = 没有这个文件或文件夹
cause-damaged = 文件不完整或已损坏（{ $detail }）
cause-changed = 文件在使用期间发生了变化；请等到没有程序写入它时再运行
cause-temporary = 无法在此文件夹中保存临时文件（{ $detail }）；请腾出空间，或把 TMPDIR 设为另一个文件夹
cause-encoding = 这不是有效的 { $encoding }；请指明文件的编码，例如 --encoding gbk
cause-binary = 这不是文本；如果是 UTF-16，请加上 --encoding utf-16le
cause-too-large = 有一条记录超过了 { $limit } 的上限；请拆分或删去它
cause-parquet = 这是 Parquet 文件；请加上 --input parquet
cause-looks-like = 这看起来是 { $format }；请加上 --input { $input }，或用 --input lines 按原样比较各行
cause-mixed-folder = 此文件夹大多是 { $format }，但并非每个文件都如此命名；用 --input { $input } 读取其中的记录，或用 --input files 比较整个文件
cause-no-documents = 其中没有任何含文本的文档
cause-numbered-field = --{ $flag } { $name } 有歧义；若是列号请加上 --header no，若是列名请加上 --header yes
cause-not-text = “{ $name }”包含的是其他字段而不是文本；请用 --{ $flag } 选择一个。字段有{ $fields }
cause-broken-json = JSON 在第 { $column } 列有误
cause-unclosed-json = JSON 有误：从这里开始的内容没有闭合
cause-too-deep = 这条记录的列表嵌套过深
cause-after-list = 记录列表之后还有内容；jq -c '.[]' 可以把多个列表转成 JSON Lines
cause-several-lists = 有多个列表含有记录：{ $lists }；请取出其中一个，例如用 jq -c '{ $first }[]'
cause-unlike-first-row = 这一行有 { $found } 个字段，而第一行有 { $expected } 个；是否缺少引号？
cause-unlike-header = 这一行有 { $found } 个字段，而表头有 { $expected } 个；是否缺少引号？
cause-unclosed-quote = 从这里开始的引号没有闭合；如果引号只是普通文本，请加上 --quoting no
cause-after-quote = 这里带引号的字段在引号闭合后还有内容；如果引号只是普通文本，请加上 --quoting no
cause-unclear-quoting = 这里的引号可能是多行字段的开头，也可能只是普通文本；前者请加上 --quoting yes，后者请加上 --quoting no
cause-unclear-delimiter = { $delimiters }都可能是分隔符；请用 --delimiter 指明
cause-unused-encoding = Parquet 总是 UTF-8 编码；请去掉 --encoding
cause-unused-field = 此文件按纯文本读取，没有字段；请加上 --input csv 或 --input jsonl，或者去掉 --{ $flag }
cause-not-csv = 此文件不按 CSV 读取；请加上 --input csv，或者去掉 --{ $flag }
cause-no-fields = 没有字段“{ $name }”，因为这些记录不含字段；请去掉 --{ $flag }
cause-no-column = 没有字段“{ $name }”；请用 --{ $flag } 选择一个。字段有{ $fields }。如果那不是表头，请加上 --header no 并给出列号，例如 --{ $flag } { $last }
cause-no-field = 没有字段“{ $name }”；请用 --{ $flag } 选择一个。字段有{ $fields }
cause-tar = 这是 tar 归档；请用 tar -xf 解开，再指定文件夹
cause-archive = 这是压缩包（zip 之类）；请先解压，再指定文件夹
cause-warc = 这是网页归档（WARC）；请先把页面提取为 JSON Lines，可以用 warcio 或 datatrove
cause-spreadsheet = 这是电子表格；请另存为 CSV
cause-paged = 这是 PDF 或文字处理软件的文件；请另存为文本
cause-table = 这是 Arrow、Avro、ORC 或 SQLite 文件；请导出为 Parquet 或 JSON Lines
cause-xml = 这是 XML；请把记录提取为 JSON Lines，或用 --input lines 按原样比较各行
cause-format-text = 文本

## Data

data-pipe-read = 管道只能读取一次；请用新的选项重新启动
doing-shingling = 正在切分片段
doing-reading = 正在读取

## Generated

generated-size = 集合大小
generated-size-help = 每个集合的元素个数
generated-universe = 全集大小
generated-universe-help = 所有可能元素的个数
generated-clusters = 簇数
generated-clusters-help = 用来生成各集合的基础集合的个数
generated-keep = 重合比例
generated-keep-help = 集合中来自所在簇的基础集合的比例
generated-no-room = --size 为 { $size } 的集合需要全集至少为 { $needed }，而不是 { $universe }
doing-making-sets = 正在生成集合

## Source

source-bad-delimiter = “{ $typed }”不能用作分隔符；请给出一个 ASCII 字符、tab 或 space
source-bad-encoding = “{ $name }”不是已知的编码；可以试试 windows-1252、utf-16le 或 gbk

## Wording

place-line = 第 { $number } 行
place-record = 第 { $number } 条记录
reading-quoted = “{ $name }”
delimiter-tab = “tab”（制表符）
delimiter-space = “space”（空格）

## Sentences

walk-text-a = A
walk-text-b = B
walk-text-b-help = 它的词构成第二个集合。

## Advice

output-exists = { $path } 已存在，不会被覆盖；请换一个新名称
output-inside-input = { $path } 位于输入 { $input } 之内；请选一个在它之外的位置
output-no-folder = 无法写入 { $path }，因为没有文件夹 { $folder }；请先创建它
output-no-name = --output 需要一个新文件或文件夹的名称，因为标准输出用于打印表格
output-misleading-name = 输出沿用输入的格式和压缩方式，而 { $path } 这个名称表示的是另一种；请命名为 { $fitting }
output-named-like-file = 多个文件或文件夹会写成一个文件夹，而 { $path } 是文件的名称；请命名为 { $fitting }
output-failed = 无法写入 { $path }（{ $detail }），因此没有输出

## Account

account-about = 约 { $count }

## Loading

data-no-sample = { $name } 远超 --budget { $budget }，连样本也放不下；请提高 --budget
data-sample-of = 抽样 { $held } 篇，取自 { $counts }
data-sampled = 超出 --budget { $budget }，因此只随机抽取了 { $share } 的文档，其中约含全部文档对的 { $pairs }。

## Progress

doing-writing = 写出
## Systems

systems-covers = 一个过滤器覆盖
systems-refuses-rate = { $system } 拒绝：它不接受低于 { $least } 的误判率。
systems-refuses-slots = { $system } 拒绝：这需要超过 2³⁰ 个槽。
systems-passes = { $system } 的 { $filters } 个过滤器中的 { $passed } 个
systems-parts = 表的每个部分各有一个过滤器时，误判率是它们的平均值。因此一个不存在的键平均会通过 { $systems }。

## System

systems-row-group = 一个行组
systems-granule = 一个颗粒
systems-range = 一个页范围
systems-file = 一个文件
systems-all-keys = 全部的键

## Column

data-changed = 打开之后文件已改动；按 F5 重新读取

## Small sets

data-small-sets = 一般文档只有 { $size } 个片段，错一个词 J 就降到 { $jaccard }。对姓名或标题，请试试 --unit char，并用 clusters 标记文档对来定阈值。
