## Modes and settings

mode-classic = 经典
mode-custom = 自定义
mode-time-attack = 限时
mode-obstacles = 障碍
mode-props = 道具
mode-daily = 每日挑战
prop-hammer = 锤子
prop-swap = 交换
prop-clear = 清除
walls-cornerstone = 基石
walls-island = 孤岛
walls-corners = 四角
walls-pillars = 立柱
walls-divide = 隔墙
walls-hourglass = 沙漏
walls-stairs = 阶梯
walls-pinwheel = 风车
walls-random = 随机墙
setting-minutes = { $minutes } 分钟
setting-own-layout = 自定布局
goal-classic = 不断合并，合成 { $target }。
goal-custom = 在自己设定的棋盘上合成 { $target }。
goal-endless = 没有目标，尽情拿高分。
goal-time-attack = 在时间耗尽前合成 { $target }。
goal-obstacles = 绕开墙壁，合成 { $target }。
goal-props = 借助锤子、交换和清除合成 { $target }。
goal-daily = 用今天人人相同的方块合成 { $target }。

## Why a game is not ranked

mark-undo = 有辅助：撤销
mark-hint = 有辅助：提示
mark-autoplay = 有辅助：自动游玩
mark-old-save = 有辅助：较早的存档
mark-try-again = 有辅助：从中途重来
mark-repeated-daily = 不计排名：再次挑战
mark-layout = 不计排名：自定布局
mark-chosen-seed = 不计排名：指定种子
mark-other = 不计排名

## Refused actions

refusal-no-prop = 你没有“{ $prop }”了。合成 { $tile } 可获得一个。
refusal-no-tile = 那里没有方块，请选择一个方块。
refusal-equal-tiles = 这两个方块相同，请选择两个不同的方块。
refusal-empty-board = 这样会清空棋盘，请先走一步。
refusal-no-undo = 此模式不能撤销。
refusal-other = 现在不能这样做。

## Refused settings

unplayable-target-small = 2 和 4 会自动出现，请调高目标。
unplayable-target-large = 这个棋盘最多只能合成 { $largest }。请调低目标或扩大棋盘。
unplayable-target-on-board = 棋盘上已经有 { $tile }，请调高目标。
unplayable-no-tiles = 布局里没有可移动的方块，请至少画一个。
unplayable-no-move = 这个布局无路可走。请空出一格，或放一对相同的方块。
unplayable-tile-large = 任何对局都合不出 { $tile }，请改用较小的方块。
unplayable-walls = “{ $walls }”放不进这个棋盘。请扩大棋盘或换一种墙。

## Boards that cannot be read

unreadable-too-long = 这段文字超过 64 KiB，不可能是棋盘。
unreadable-empty = 这段文字里没有棋盘。可以这样写：2 0 4/0 # 8。
unreadable-not-number = 第 { $row } 行第 { $cell } 格：“{ $text }”不是数字、# 或空格子。
unreadable-not-tile = 第 { $row } 行第 { $cell } 格：{ $text } 不是 2、4、8、16 这样的数。
unreadable-too-large = 第 { $row } 行第 { $cell } 格：{ $text } 太大了。
unreadable-uneven = 第 { $row } 行应和其他行一样有 { $expected } 格，实际有 { $found } 格。
unreadable-one-row = 只写一行时需要 16 格，而不是 { $found } 格。请用换行或斜杠分隔各行。
unreadable-blank-row = 第 { $row } 行是空白的，分不清是间隔还是空行。请删掉它，或用 0 填满。
unreadable-rows = 棋盘应有 2 到 8 行，而不是 { $found } 行。
unreadable-columns = 棋盘应有 2 到 8 列，而不是 { $found } 列。
unreadable-link = 这个链接里没有棋盘。代码应为 16、12、9 或 8 个字母或数字。
unreadable-several = 这段文字里不止一个棋盘，请只复制一个。
unreadable-brackets = 括号不成对，请复制完整的列表。
unreadable-json = JSON 在第 { $line } 行第 { $column } 列有误，请完整复制。

## The start screen

start-play = 开始游戏
start-continue = 继续
start-saved = { $moves } 步 · { $time } · { $score } 分
start-best = 最高 { $score }
start-best-unranked = 不计排名最高 { $score }
start-no-best = 暂无成绩
start-target = 目标
start-endless = 无尽
start-size = 大小
start-rows = 行数
start-columns = 列数
start-time = 分钟
start-walls = 墙壁
start-walls-previous = 上一种墙
start-walls-next = 下一种墙
start-from = 开局
start-random = 随机
start-layout = 布局
start-edit = 绘制或粘贴
start-note-classic = 达成目标后可以继续玩，争取更高的得分。
start-note-custom = 选择“自定布局”即可绘制或粘贴棋盘。
start-note-layout = 自定布局的对局单独记录最高分。
start-note-time-attack = 走出第一步后开始计时。暂停时棋盘会被遮住。
start-note-obstacles = 墙不会移动，方块也不能隔墙合并。
start-note-props = 开局时每种道具各有一个，合成 256、512 和 1024 可获得更多。
start-note-daily = 不能撤销，且只有当天的第一次挑战计入排名。
start-note-daily-done = 今天的排名挑战已用过。新棋盘在 UTC 00:00 更新。

## The layout editor

editor-title = 2048 · 自定布局
editor-board = 布局，当前位置：{ $cell }
editor-brush = 画笔：{ $content }
editor-help = 点击或拖动来绘制，右键擦除。也可以用方向键移动后输入数字，W 放墙，Delete 擦除，空格使用画笔。
editor-help-touch = 选好画笔，再轻点或拖动来绘制。
editor-tile = 方块
editor-paste = 粘贴
editor-copy = 复制
editor-undo = 撤销
editor-clear = 清空
editor-copied = 布局已复制到剪贴板。
editor-note = 可以粘贴表格、列表，以及网页版和 GNOME 2048 的存档。

## How to play

how-to-play = 玩法说明
how-to-slide = 用方向键、WASD、HJKL、按钮或滑动手势移动所有方块。相同的方块相遇就会合并相加，随后出现一个新方块。
how-to-slide-touch = 在任意空白处滑动，或轻点箭头，即可移动所有方块。相同的方块相遇就会合并相加，随后出现一个新方块。
how-to-before = 把这一行向左滑
how-to-after = 两个 4 合并，并出现一个 2
how-to-end = 无法移动时游戏结束。把最大的方块留在角落会更容易。
how-to-props = 锤子敲掉一个方块，交换对调两个方块，清除移走同一数值的所有方块。
how-to-use-props = 先按道具卡片，再选方块。卡片上的圆点表示持有的数量。
how-to-help = 使用撤销、提示或自动游玩后，对局会标记为有辅助；此前的得分仍计入排名。
how-to-dismiss = 知道了
