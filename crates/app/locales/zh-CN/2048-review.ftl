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
review-no-accuracy = 关键步太少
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
review-episode = 紧接着又走错了 { $more } 步。
