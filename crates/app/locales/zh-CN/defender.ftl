## Menu

defender-mode = 模式
defender-standard = 标准
defender-arcade = 街机
defender-standard-about = 击落登陆艇，接住坠落的人。飞船没有阻力：不刹车就会一直飞下去。
defender-arcade-about = 1981 年的完整阵容：追猎者、布雷机、母巢和蜂群，三枚智能炸弹，还有一颗会爆炸的星球。
defender-play = 开始游戏
defender-controls = 操作说明
defender-your-best = 你的最高分：{ $score }
defender-no-best = 还没有成绩

## In play

defender-score = 得分
defender-level = 关卡
defender-aliens = 敌人
defender-people = 居民
defender-ships = 飞船
defender-bombs = 智能炸弹
defender-scanner = 雷达
defender-alert-threat = 危险
defender-alert-fall = 有人坠落
defender-alert-abduction = 有人被掳
defender-alert-straggler = 残敌
defender-to-the-left = 左侧：{ $what }
defender-to-the-right = 右侧：{ $what }
defender-level-banner = 第 { $level } 关
defender-orders = 保护 { $people } 名居民
defender-orders-alone = 居民已全部遇难，活下去！
defender-ship-gained = 奖励一艘飞船
defender-prize = 奖励飞船和智能炸弹
defender-planet-exploded = 星球爆炸了，所有登陆艇都将变异
defender-planet-restored = 星球已重建
defender-loss-rammed = 撞上了{ $alien }
defender-loss-shot = 被{ $alien }击中
defender-loss-mine = 撞上了太空雷
defender-loss-jump = 跃迁失败
defender-loss-people = 最后一名居民遇难
defender-ships-left = { $ships ->
        [0] 这是最后一艘飞船
       *[other] 还剩 { $ships } 艘飞船
    }
defender-level-again = 本关重新开始，还剩 { $ships } 艘飞船
defender-cleared = 第 { $level } 关完成
defender-tally-destroyed = 消灭敌人
defender-tally-saved = 救回居民
defender-tally-survivors = 幸存居民
defender-tally-time = 用时
defender-tally-bonus = 幸存奖励
defender-tally-ships = 奖励飞船
defender-tally-points = 本关得分

## Tips on the first level

defender-tip-fly = 按 { $left } 和 { $right } 推进，{ $climb } 和 { $dive } 升降，按住 { $fire } 开火。
defender-tip-momentum = 飞船会保持惯性。按 { $brake } 刹车，或按 { $turn } 掉头向后开火。
defender-tip-bomb = 按 { $bomb } 引爆智能炸弹，消灭屏幕上的所有敌人。
defender-tip-abduction = 有人被登陆艇掳走了，在它升到顶端之前击落它！
defender-tip-catch = 有人正在坠落，飞过去接住！
defender-tip-set-down = 接住了！按住 { $dive } 把人送回地面。

## Pause and game over

defender-paused = 已暂停
defender-still-counts = 重新开始或退出后，本局成绩仍会计入名人堂。
defender-unranked = 从命令行开始的游戏不计排名。
defender-resume = 继续
defender-restart = 重新开始
defender-countdown = 倒计时 { $beats }
defender-game-over = 游戏结束
defender-new-best = 刷新了个人纪录！
defender-placed = 名人堂第 { $place } 名
defender-your-name = 你的名字
defender-play-again = 再来一局
defender-watch = 观看回放
defender-menu = 菜单

## Hall of fame and replays

defender-hall = Defender 名人堂
defender-hall-empty = 还没有人玩过这个模式，第一名正等着你。
defender-name = 名字
defender-date = 日期
defender-entry = 第 { $place } 名：{ $name }，{ $score } 分，第 { $level } 关，{ $date }
defender-new-entry = 新上榜，第 { $place } 名：{ $name }，{ $score } 分，第 { $level } 关，{ $date }
defender-watch-place = 观看第 { $place } 名的回放
defender-export = 导出

## Keys

defender-page = 页面
defender-keys-page = 按键
defender-gamepad = 手柄
defender-climb = 上升
defender-dive = 下降
defender-left = 向左推进
defender-right = 向右推进
defender-fire = 开火（按住连发）
defender-turn = 掉头（不推进）
defender-brake = 刹车
defender-jump = 超空间跃迁
defender-bomb = 智能炸弹
defender-key = { $action }，按键 { $number }：{ $key }
defender-pad-button = { $action }，手柄：{ $button }
defender-keys-note = 选中一个按键即可更改。字母键以美式键盘上的位置为准。
defender-press-key = 请按下“{ $action }”的新按键，或按 Esc 取消。
defender-key-taken = { $key } 已用于“{ $action }”。请换一个键，或按 Esc 取消。
defender-key-modifier = Ctrl、Alt 和系统键会把其他按键变成快捷键。请换一个键，或按 Esc 取消。
defender-key-reserved = { $key } 用于暂停或菜单。请换一个键，或按 Esc 取消。
defender-restore = 恢复默认按键
defender-restored = 已恢复默认按键。

## Aliens and scores

defender-guide-page = 敌人与得分
defender-lander = 登陆艇
defender-lander-about = 掳走居民，升到顶端后就会变异。
defender-mutant = 变异体
defender-mutant-about = 速度很快，只追着你打。
defender-baiter = 追猎者
defender-baiter-about = 拖延太久就会出现，比飞船还快。
defender-bomber = 布雷机
defender-bomber-about = 一边飘移，一边布雷。
defender-pod = 母巢
defender-pod-about = 被击破后会放出蜂群。
defender-swarmer = 蜂群
defender-swarmer-about = 曲折飞行，常会冲过头，只能向前开火。
defender-mine = 太空雷
defender-mine-about = 无法击毁，只能绕开。
defender-person = 居民
defender-person-about = 坠地即死。全部遇难则本关失败。
defender-person-frail = 会被激光误杀。全部遇难则星球爆炸。
defender-rule-caught = 接住居民
defender-rule-saved = 把居民送回地面
defender-rule-landed = 居民从低处安全落地
defender-rule-mutated = 居民被变异
defender-rule-survivor = 每关的每名幸存者
defender-rule-jump = 跃迁失败的概率
defender-every-levels = 每 { $levels } 关
defender-every-points = 每 { $points } 分
