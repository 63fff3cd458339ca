## Opening a game from anywhere

open-paste = 粘贴对局或棋盘
open-analysis = 在分析棋盘上跟着下
open-kept = 已存入“我的对局”。
open-unknown = 这不是 Twincade 能读取的对局。可以读取的有：Twincade 回放、2048verse 的 .vrs、2048league 的“replay_”文本，以及 andstatus 应用分享的对局。
outside-refused = 无法打开这局 { $format } 对局：{ $why }。
outside-refused-at = 这局 { $format } 对局在第 { $number } 步出错：{ $why }。
outside-cut-short = 内容不完整
outside-blocked = 没有方块能向{ $way }移动
outside-occupied = 新方块落在第 { $row } 行第 { $cell } 格，而那里已有方块
outside-off-board = 新方块落在棋盘之外
outside-not-new-tile = 新方块既不是 2 也不是 4
outside-garbled = 内容无法识别
outside-jump = 局面突然跳到了别处
outside-other-end = 内容到此中断或被改动过，与记录的终局不符
outside-unplayable = Twincade 不支持这种大小或开局的棋盘
outside-newer = 它使用了该格式的更新版本
outside-too-long = 超过了 { $most } 步的上限

## Exporting

export-title = 导出本局
export-text = 回放可在 Twincade 中打开；.vrs 文件供 2048verse 及相关工具读取。
export-replay = Twincade 回放
export-vrs = 2048verse（.vrs）

## Move times

move-time = { $seconds } 秒
move-time-hurried = { $time }，过于匆忙
move-time-name = 本步用时
review-pace = 每步通常用时 { $time }。
review-pace-unmeasured = 每步通常不到一秒。
review-hurrying = { $mistakes } 处失误中有 { $hurried } 处出自匆忙。

## The analysis board

analysis-title = 分析棋盘
analysis-set-up = 摆放局面
analysis-rows = { $count } 行
analysis-columns = { $count } 列
analysis-move = 第 { $number } 步：往哪边走？
analysis-move-or-correct = 第 { $number } 步：往哪边走？如果刚才的新方块是 4，请再选它一次。
analysis-where = 新方块落在哪里？
analysis-tile-first = 请先选出新方块的位置，或撤销这一步。
analysis-stuck = 已无路可走。可以撤销，或编辑局面。
analysis-cell = 新方块在第 { $row } 行第 { $column } 列
analysis-blocked = 走不动
analysis-step-back = 撤销
analysis-edit = 编辑
analysis-keep = 保留
analysis-copied = 棋盘已复制到剪贴板。
analysis-not-kept = 还没有可保留的走法。
analysis-keep-question = 把这些走法存入“我的对局”吗？
analysis-keep-and-leave = 保留并离开
analysis-discard = 不保留，直接离开
