## Figures

play-title = 2048 · { $mode }
play-score = 得分
play-best = 最高分
play-best-unranked = 非排名最高分
play-moves = 步数
play-time = 用时
play-time-left = 剩余时间
play-goal = 下一目标
play-goal-none = 无

## Buttons

play-undo = 撤销
play-redo = 重做
play-hint = 提示
play-autoplay = 自动游玩
play-stop = 我来接手
play-save = 保存
play-new-game = 新游戏
play-new = 新局
play-help = 帮助
play-more = 更多
play-cancel = 取消
play-copied = 棋盘已复制。

## The coach

play-thinking = 思考中…
play-hint-best = 最佳
play-hint-close = 接近
play-strength = 自动游玩棋力
play-strength-instant = 即时
play-strength-fast = 快速
play-strength-strong = 强
play-strength-max = 最强
play-speed = 自动游玩速度
play-speed-paced = 每秒 { $moves } 步
play-speed-fastest = 最快
play-autoplay-full = 自动游玩已停止：对局再长就无法存为回放了。你可以自己继续玩。
play-autoplay-won = 自动游玩用 { $moves } 步、{ $time } 合成了 { $tile }。选择继续，它会接着玩。

## Props

play-prop-count = { $prop }：持有 { $count } 个
play-prop-earned-by = 合成 { $tile } 可获得一个
play-aim-hammer = 选择要敲掉的方块。
play-aim-swap = 选择第一个方块。
play-aim-swap-second = 再选择要与它交换的方块。
play-aim-clear = 选择一个方块，清除所有相同数字。
play-aim-how = { $task }用鼠标点击，或用方向键加回车。
play-only-props = 已无路可走，只有道具能解围。
play-end-game = 结束本局

## Pause and the end

play-paused = 已暂停
play-resume = 继续
play-menu = 菜单
play-hidden = 计时停止时棋盘隐藏
play-won = 你赢了！
play-won-by-autoplay = AI 获胜！
play-won-text = 你用 { $moves } 步合成了 { $tile }，用时 { $time }。
play-keep-playing = 接着玩
play-review = 复盘
play-game-over = 游戏结束
play-jammed = 无路可走
play-time-up = 时间到
play-gave-up = 本局已结束
play-over-text = { $cause }。最大方块 { $tile }，共 { $moves } 步，用时 { $time }。
play-points = { $score } 分
play-points-best = { $score } 分，新纪录！

## Saving

play-new-title = 开始新游戏？
play-new-text = 本局尚未保存，进度将会丢失。
play-unrank-title = 放弃今天的排名机会？
play-unrank-text = 每日挑战每天只排名一次。借助 AI 之后，你的排名得分将停在当前得分。
play-hint-anyway = 显示提示
play-autoplay-anyway = 让 AI 来玩
play-new-confirm = 重新开始
play-guest-title = 游客无法保存
play-guest-text = 存档属于账号。注册或登录后，本局会原样保留。
play-register = 注册
play-log-in = 登录
play-not-now = 以后再说
play-replace-title = 覆盖现有存档？
play-replace-text = 你只有一个存档，里面是一局未完成的游戏：{ $mode }，{ $score } 分，用时 { $time }。
play-replace = 覆盖
play-without-saving = 不保存，直接玩
play-save-blocked = 未保存：当前版本无法读取你的存档，因此不会改动它。
play-save-practice = 练习不会保存，你的存档保持不变。
play-unsaved-guest = 游客无法保存
play-unsaved-practice = 练习：不保存
play-unsaved-yet = 尚未保存
play-unsaved = 本局不保存
play-saving = 正在保存…
play-saved-at = 已于 { $time } 保存
play-saved-on = 保存于 { $date }
play-save-failed = 保存失败

## For screen readers

play-place = 第 { $row } 行第 { $column } 列
play-prop-on = 对{ $place }使用{ $prop }
play-prop-between = { $prop }{ $one }与{ $other }
play-said-slid = { $direction }。
play-said-merged = { $direction }。合成 { $tiles }。
play-said-new = { $place }出现 { $tile }。
play-said-score = 得分 { $score }。
play-said-blocked = { $direction }：无法移动。
play-said-earned = 获得{ $prop }。
play-said-used = { $usage }。
play-said-undone = 已撤销。
play-said-hint = 提示：{ $step }。
play-said-new-game = 新游戏已开始。
