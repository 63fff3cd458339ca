## The judge

coach-judge = 评判：{ $level }
coach-level-title = 教练按什么水平来评判？
coach-level-text = 每一步的好坏，看它会让这个水平的玩家损失多少。水平越高，越能挽回失误。
coach-level-automatic = 自动
coach-level-automatic-about = 跟随你的对局，目前是{ $level }
coach-beginner = 初级
coach-beginner-about = 通常合到 512 或更小
coach-intermediate = 中级
coach-intermediate-about = 通常合到 1024
coach-expert = 高级
coach-expert-about = 通常合到 2048 或 4096
coach-ai = AI
coach-ai-about = 几乎任何局面都能化解
coach-rule-of-thumb = 在这种棋盘上，评判只是凭经验估计。
coach-sentences = { $first }{ $second }

## What a hint is for

hint-title = 提示 · { $level }
hint-rule-of-thumb = 经验估计：{ $purpose }
hint-only-move = 只有这一步可走。
hint-corner-cannot-stay = 哪一步都没法让 { $tile } 留在角上。
hint-corner-would-jam = 得离开角落：不走开有 { $risk } 的概率被堵死。
hint-corner-for-merge = 为了合成 { $made }，值得暂时离开角落。
hint-corner-costs-more = 得离开角落：硬守会让局势变差 { $loss }。
hint-avoids-jam = 这样最稳：次好的走法有 { $risk } 的概率被堵死。
hint-takes-corner = 这样能把 { $tile } 送进角落。
hint-keeps-corner = 这样能让 { $tile } 留在角上。
hint-makes = 这样能合成 { $tile }。
hint-lines-up = 这样能让两个 { $tile } 对齐，随时可以合并。
hint-frees-cells = 这样能合并方块，空出 { $cells } 格。
hint-keeps-tidy = 这样能让大小相近的方块挨在一起。

## What a bad move did. Each follows "That", "you went up and" or "would have"

fault-of-move = 向{ $way }{ $fault }。
fault-avoided = 如果向{ $way }，就{ $fault }。
fault = 这一步{ $fault }。
fault-jam = { $tiles ->
        [1] 让下一个方块有 { $risk } 的概率堵死棋盘
       *[other] 让棋盘有 { $risk } 的概率在 { $tiles } 个新方块之内被堵死
    }
fault-left-corner = 把 { $tile } 拉出了角落
fault-left-edge = 让 { $tile } 离开了边缘
fault-risked-corner = 让下一个方块有 { $risk } 的概率把 { $tile } 逼出角落
fault-loose-row = 让 { $tile } 所在的那一排可以滑动
fault-missed-corner = 错过了把 { $tile } 送进角落的机会
fault-missed-merge = 拆散了能合成 { $tile } 的那对方块
fault-missed-pair = 没能让两个 { $tile } 对齐
fault-broke-chain = 拆开了 { $tile } 和旁边的 { $other }
fault-missed-link = 没能让 { $other } 挨着 { $tile }
fault-buried-tile = 把 { $tile } 困在了大得多的方块之间
fault-stray-tile = 让 { $tile } 离 { $other } 太远
fault-mismatch = 让小小的 { $tile } 贴在了 { $other } 旁边
fault-wedged-tile = 让 { $tile } 挡在了 { $one } 和 { $other } 之间
fault-less-room = 只空出了 { $empty } 格
fault-fewer-pairs = { $pairs ->
        [0] 没有为下一步排好可合并的方块
       *[other] 为下一步排好的方块太少
    }
fault-look-ahead = 让之后的几步更难走

## What the better move does instead

remedy-jam = 向{ $best }则是 { $least }。
remedy-keeps-it = 向{ $best }能让它留在原处。
remedy-safer = 向{ $best }更稳妥。
remedy-locks-row = 向{ $best }能填满那一排，让它不再移动。
remedy-takes-corner = 向{ $best }就能做到，让它不再挡路。
remedy-merges = 向{ $best }就能把它们合并。
remedy-lines-up = 向{ $best }能让它们随时可以合并。
remedy-together = 向{ $best }能让它们靠得更近。
remedy-leaves-way = 向{ $best }就不会把它卡在那里。
remedy-evener = 向{ $best }能让大小相近的方块挨在一起。
remedy-more-room = 向{ $best }合并得更多，能空出 { $most } 格。
remedy-more-pairs = 向{ $best }能排好 { $most } 对。
remedy-easier = 向{ $best }之后会好走一些。

## Themes: the puzzle, the mistake, and the advice

theme-keep-the-corner = 守住角落
theme-win-it-back = 夺回角落
theme-avoid-the-jam = 避免堵死
theme-finish-the-chain = 完成连锁
theme-keep-the-order = 保持顺序
theme-make-room = 腾出空间
habit-keep-the-corner = 让最大的方块离开角落
habit-win-it-back = 没把最大的方块送回角落
habit-avoid-the-jam = 棋盘快满时冒险
habit-finish-the-chain = 拆散快要合并的方块
habit-keep-the-order = 让小方块混进大方块之间
habit-make-room = 任由小方块堆积
advice-keep-the-corner = 把它所在的那一排填满；会抬起那一排的方向，不到万不得已不要走。
advice-win-it-back = 角落一空出来，就赶在新方块占位之前把最大的方块滑进去。
advice-avoid-the-jam = 空格不多时，先想想新方块无论落在哪里，是否都还有路可走。
advice-finish-the-chain = 让每个大方块都挨着比它小一级的方块；大方块能合并时就合并。
advice-keep-the-order = 从角落起把大方块由大到小排好，小方块留在外侧。
advice-make-room = 优先选择能合并小方块，或能让它们对齐的走法。

## How a game was won or lost

story-title = 本局回顾
story-won = 你赢了：共走 { $moves } 步，最大方块是 { $tile }。
story-jammed = 你合到了 { $tile }，棋盘在第 { $moves } 步被堵死。
story-stopped = 对局停在第 { $moves } 步，当时你已合到 { $tile }。
story-turned = 转折出现在第 { $number } 步：向{ $played }{ $fault }。
story-costliest = 损失最大的是第 { $number } 步：向{ $played }{ $fault }。
story-for-moves = { $fault }，过了 { $moves } 步才回去
story-for-good = { $fault }，从此再也没能回去
story-habit = 最该改掉的习惯：{ $habit }（{ $count } 次）。
story-flawless = 你的每一步都没有明显的损失。
story-unlucky = 你的每一步都没有明显的损失，只是运气不好。
story-waiting = 全部分析完之后，这里会说明本局胜负的原因。
story-summary = 回顾
story-see-moves = 查看各步

## Show why

why-show = 演示原因
why-title = 为什么向{ $best }更好
why-title-short = 原因
why-worse = 向{ $way }
why-better = 更好：向{ $way }
why-start = 走之前的局面。
why-first = 向{ $way }，一个 { $tile } 落在{ $place }。
why-next = 再向{ $way }，一个 { $tile } 落在{ $place }。
why-in-corner = 角上
why-at-ring = 圈出的位置
why-stuck = 无路可走了。
why-kept = { $tile } 在角上，还有 { $free } 个空格。
why-lost = { $tile } 不在角上，还有 { $free } 个空格。
why-away = { $tile } 离开了原来的角落，还有 { $free } 个空格。
why-again = 再看一遍
why-failed = 教练没能完成演示。请返回后再试。

## Trying a position

exercise-wrong = 向{ $way }不对，换一步试试。
exercise-right = 对，就是向{ $way }！
exercise-good-enough = 对，向{ $way }也足够好。
exercise-answer = 答案是向{ $way }。
exercise-how = 像平时玩一样移动即可，这里不会出现新方块。
exercise-tip = 要点：{ $advice }
exercise-show-answer = 显示答案

## Learn from your mistakes

lessons-title = 从失误中学习
lessons-progress = 失误
lessons-first-try = 一次答对
lessons-prompt = 第 { $number } 步，你选择了向{ $played }。
lessons-prompt-detail = 你能找到更好的走法吗？
lessons-skip = 跳过
lessons-next = 下一处失误
lessons-finish = 完成
lessons-done = { $total } 处失误中，你一次答对了 { $found } 处。
lessons-done-detail = 谜题里还有更多练习。你对局中最典型的失误也会在那里反复出现，直到你掌握为止。
lessons-back = 回到复盘
lessons-to-puzzles = 去做谜题

## Puzzles

puzzles-title = 谜题
puzzles-set = 谜题
puzzles-endless = 无尽
puzzles-own = 我的失误
puzzles-daily = 每日
puzzles-rating = 谜题等级分
puzzles-solved = 已解出
puzzles-due = 待复习
puzzles-streak = 每日连胜
puzzles-theme = 主题：{ $theme }
puzzles-theme-title = 想练习什么？
puzzles-any-theme = 全部
puzzles-prompt = 找出最佳走法。
puzzles-prompt-detail = 有一步明显好于其他走法。只有第一次尝试计入等级分。
puzzles-prompt-own = 这是你自己对局中的局面。当时应该怎么走？
puzzles-prompt-daily = 这是今天的谜题。只有第一次尝试计入等级分。
puzzles-prompt-daily-again = 今天的谜题你已经做过，这次不计分。明天会有新的一题。
puzzles-about = { $theme } · { $rating }
puzzles-comes-back = { $days ->
        [0] 稍后再复习
        [1] 明天再复习
       *[other] { $days } 天后再复习
    }
puzzles-learned = 已掌握
puzzles-next = 下一题
puzzles-finding = 正在出题…
puzzles-failed = 没能出题。
puzzles-none-due = 暂时没有要复习的失误。
puzzles-next-due = 下一处将在 { $date } 出现。
puzzles-none-yet = 复盘一局，其中最典型的失误就会出现在这里，直到你掌握为止。

## Insights

insights = 洞察
insights-basis = { $games ->
        [0] 最近的对局都还没有复盘。
       *[other] 最近复盘的 { $games } 局里，让你损失最大的失误。
    }
insights-review = 复盘 { $games } 局
insights-reviewing = 正在复盘，还剩 { $games } 局
insights-empty = 复盘之后，这里会列出让你损失最大的几类失误，以及它们是否在减少。
insights-flawless = 教练没有在其中发现失误。
insights-cost = 的损失来自这类失误，共 { $count } 步
insights-improving = 正在好转
insights-steady = 变化不大
insights-worsening = 正在变差
insights-no-trend = 满 4 局才有趋势
insights-chart = 每局的损失
insights-practise = 练习：{ $theme }
