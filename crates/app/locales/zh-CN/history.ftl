## My games

history-view = 视图
history-games = 对局
history-statistics = 统计
history-mode = 模式
history-all-modes = 全部
history-empty = 这里还没有对局。你玩过的每局 2048 都会列在这里，可以复盘、观看或导出。
history-page = 第 { $page } 页，共 { $pages } 页
history-previous = 上一页
history-next = 下一页
history-highest-tile = 最大方块：{ $tile }
history-won = 获胜
history-lost = 游戏结束
history-unfinished = 未完成
history-marked = { $result } · 不计排名
history-with-autoplay = { $result } · 自动
history-moves = { $moves } 步
history-accuracy = 准确率
history-earlier-accuracy = 旧版准确率
history-not-reviewed = 尚未复盘
history-review = 复盘
history-watch = 观看
history-export = 导出
history-delete = 删除
history-keep = 保留
history-delete-title = 删除这一局？
history-delete-text = 它将从你的历史记录、最高分和名人堂中永久移除。存档不受影响，每日挑战的排名机会也不会恢复。
history-still-ranked = 这局游戏还能继续争取正式成绩。请先玩完，再复盘、观看或导出。
history-others-still-ranked = 这局的玩家还能继续争取排名成绩，所以暂时不能观看。

## Statistics

history-best = 最高分
history-win-rate = 胜率
history-chart-scores = 得分走势
history-chart-tiles = 最大方块
history-chart-wins = 胜率走势
history-chart-accuracy = 准确率走势
history-lately = 近期 { $figure }
history-tile-games = { $tile }：{ $games } 局
history-no-own-games = 只统计你从随机开局亲自玩的对局。
history-no-targets = 玩一局有目标的游戏，即可看到胜率。
history-no-reviews = 复盘一局，即可看到准确率。

## Hall of fame

history-hall-title = 2048 名人堂
hall-name = 名字
hall-date = 日期
hall-tile-heading = 方块
hall-level = 第 { $level } 关
hall-tile = 最大方块 { $tile }
hall-entry = 第 { $place } 名：{ $name }，{ $score } 分，{ $reached }，{ $date }
hall-new-entry = 新上榜，第 { $place } 名：{ $name }，{ $score } 分，{ $reached }，{ $date }
hall-watch = 观看第 { $place } 名的回放
history-list = 榜单
history-ranked = 正式
history-assisted = 辅助
history-hall-empty = 这里还没有正式成绩。不用撤销和提示玩一局，就能登上榜首。
history-hall-empty-assisted = 还没有辅助成绩。使用撤销、提示、指定种子或自绘棋盘的对局会列在这里。

## Replay files

history-open-file = 打开对局
history-choose-file = 选择文件…
history-drop-hint = 可选择任一游戏的回放，或来自 2048verse、2048league、andstatus 应用的 2048 对局，也可以把文件拖到这里。
history-checking = 正在校验回放……
history-exported = 已导出的回放
