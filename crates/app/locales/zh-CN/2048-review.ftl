## The replay viewer

watch-title = 回放 · { $mode }，{ $score } 分
watch-title-short = 回放 · { $mode }
watch-score = 得分
watch-moves = 步数
watch-largest = 最大方块
watch-review = 复盘本局
watch-export = 导出

## The review: the whole game

review-title = 复盘 · { $mode }，{ $score } 分
review-accuracy = 准确率
review-inaccuracies = 欠佳
review-mistakes = 失误
review-blunders = 败着
review-graph = 局势走向
review-progress = 正在分析第 { $done } 步，共 { $total } 步
review-stopped = 已停在第 { $done } 步，共 { $total } 步
review-stop = 停止
review-restart = 全部分析
review-turning-points = 转折点
review-turning-point = 转折点：第 { $number } 步，{ $grade }
review-no-turning-points = 没有哪一步的损失大到成为转折点。
review-end = 终局
review-ending = 共走 { $moves } 步，得 { $score } 分。
review-tally = 计入评分的有 { $graded } 步，其中 { $best } 步是最佳，{ $good } 步接近最佳。
review-empty = 这一局还没有走过。
review-why-empty = 玩一局，就能在这里看到每一步的评价。

## The review: getting about

review-previous = 上一处失误
review-next = 下一处失误
review-previous-short = 上一失误
review-next-short = 下一失误
review-step-back = 后退一步
review-step-on = 前进一步
review-try-again = 从这里重来
review-show-best = 演示最佳走法
review-hide-best = 回到原局面

## The review: one move

review-best = 最佳
review-good = 不错
review-inaccuracy = 欠佳
review-mistake = 失误
review-blunder = 败着
review-forced = 别无选择
review-lost = 败局已定
review-move-of = 第 { $number } 步，共 { $total } 步
review-move = 第 { $number } 步
review-after-move = 第 { $number } 步之后
review-outlook = 局势 { $outlook }
review-moved = 你选择了向{ $played }。
review-moved-badly = 你选择了向{ $played }，最佳走法是向{ $best }。
review-used-prop = 你使用了道具：{ $prop }。
review-why-best = 教练没有找到更好的走法。
review-why-good = 向{ $best }只略好一点。
review-why-forced = 当时只有这一种走法，因此不计入评分。
review-why-lost = 此时已几乎无法挽回，因此不计入评分。
review-why-prop = 道具不计入评分。
review-not-judged = 这一步还没有分析。

## The review: why a move was bad

review-jam = { $tiles ->
        [1] 这样走，下一个方块有 { $risk } 的概率堵死棋盘。
       *[other] 这样走之后无论怎么下，都有 { $risk } 的概率在 { $tiles } 个新方块之内被堵死。
    }向{ $best }则是 { $least }。
review-left-corner = 这一步把 { $tile } 拉出了角落。向{ $best }能让它留在角上。
review-left-edge = 这一步让 { $tile } 离开了边缘。向{ $best }能让它继续靠边。
review-missed-merge = 向{ $best }可以合成 { $tile }，而这一步把那对方块拆散了。
review-missed-corner = 向{ $best }能把 { $tile } 送进角落，不再挡路。
review-buried-tile = 这一步把 { $tile } 困在了大得多的方块之间，无法合并。
review-broke-chain = 这一步拆开了 { $tile } 和旁边的 { $half }。向{ $best }能让它们继续相邻。
review-missed-pair = 向{ $best }能让两个 { $tile } 对齐，随时可以合并。
review-less-room = 向{ $best }合并得更多，能空出 { $most } 格，而不是 { $empty } 格。
review-fewer-pairs = 向{ $best }能为下一步排好 { $most } 对可合并的方块，而这一步{ $pairs ->
        [0] 一对也没有
       *[other] 只有 { $pairs } 对
    }。
review-look-ahead = 眼下看不出明显的问题，但向{ $best }之后的几步会更好走。
