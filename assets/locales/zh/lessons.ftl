## Append

append-not-a-lesson = 它不是可以追加步骤的课程（{ $cause }）
append-too-large = 课程将超过 1 MiB，再也无法打开；请换一个文件

## Mistake

mistake-on-line = { $lesson } 第 { $line } 行：{ $cause }
mistake-in-lesson = { $lesson }：{ $cause }
mistake-no-lesson = 没有这个文件；内置课程有 { $names }
mistake-empty-stream = 它是管道或设备，而且没有写入任何内容
mistake-too-large = 课程文件不能超过 1 MiB
mistake-not-utf8 = 第 { $line } 行不是 UTF-8；请把课程另存为 UTF-8
mistake-syntax = TOML 格式有误：{ $message }
mistake-no-version = 课程应以 version = { $readable } 开头
mistake-other-version = 这是版本 { $found } 的课程，而这个 sketchscope 只能读取版本 { $readable }
mistake-no-steps = 课程里没有 [[step]]
mistake-pane-or-walk = 每一步需要 pane 或 walk 二者之一；纯文字步骤需要 heading
mistake-walk-key = input 和 at 只用于 walk，而这一步是 pane
mistake-pane-key = view、row 和 table 只用于 pane，而这一步是 walk
mistake-row-zero = 行号从 1 开始
mistake-walk-step = 这个分步演示只有第 1 到 { $steps } 步
mistake-parameter = { $name }：{ $reason }
mistake-no-question = 有 answer 的步骤必须也有 question
mistake-unclosed = 有一个 { $brace } 没有闭合；要显示花括号，请写 { $brace }{ $brace }
mistake-quote = { $quote } 不符合 {"{表.列}"} 或 {"{表.行.列}"} 的形式（行号从 1 开始）；要显示花括号，请写 {"{{"}
mistake-no-table = 这一步没有名为“{ $name }”的表；可用的有 { $tables }
mistake-no-column = 表 { $table } 没有名为“{ $name }”的列；可用的有 { $columns }
mistake-no-row = 引用了表 { $table } 的第 { $row } 行，但它只有 { $rows } 行
mistake-in-answer = { $cause }（answer 引用的是下一步的运行结果）
mistake-no-pane = 这里没有名为“{ $name }”的面板；请选 { $allowed }
mistake-no-walk = 这里没有名为“{ $name }”的分步演示；请选 { $allowed }
mistake-no-view = 这里没有名为“{ $name }”的视图；请选 { $allowed }
mistake-no-parameter = 这里没有名为“{ $name }”的参数；请选 { $allowed }

## Deck

deck-keys = ← → 翻页 · N 备注 · F 全屏

## Handout

handout-notes = 备注：
handout-question = 问题：
handout-answer = 答案：
handout-command = 查看此画面：

## Mistake

mistake-words-key = 这个键需要 pane 或 walk
mistake-formula = formula 只能用于没有 pane 或 walk 的纯文字步骤
mistake-two-answers = answer 和 reveal 只能给出一个

## Handout

handout-picture = 画面：
