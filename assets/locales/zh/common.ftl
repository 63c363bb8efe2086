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
