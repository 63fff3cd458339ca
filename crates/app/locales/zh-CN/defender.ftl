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
defender-best = 最高 { $score }
defender-next-ship-levels = 再过 { $left } 关奖励飞船
defender-next-ship-points = 再得 { $left } 分奖励飞船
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
defender-unranked = 本局不计排名。
defender-practice-unranked = 练习不计排名。
defender-quit = 退出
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
defender-hall-empty = 还没有人在这个模式得分，第一名正等着你。
defender-earlier-rules = 旧版规则
defender-marks = 时间轴上的标记：{ $levels } 关，救回 { $rescues } 人，损失 { $ships } 艘飞船。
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
defender-press-button = 请按下“{ $action }”的新手柄按键，或按 Start 或 Esc 取消。
defender-swapped = 这个键已被占用，两者已互换：“{ $action }”现在是 { $key }。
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
defender-baiter-about = 拖延太久就会出现，它的得分从幸存奖励里扣除。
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
defender-rule-prize = 奖励飞船和炸弹
defender-rule-thinning = 奖励飞船逐渐变少
defender-after-ships = 第 { $ships } 艘之后
defender-rule-leading = 红圈表示敌人正在瞄准
defender-rule-leading-answer = 上升或下降
defender-rule-jump = 跃迁失败的概率
defender-every-levels = 每 { $levels } 关
defender-every-points = 每 { $points } 分

## Touch

defender-touch-page = 触屏
defender-touch-stick = 摇杆
defender-touch-fire = 开火
defender-touch-brake = 刹车
defender-touch-bomb = 炸弹
defender-touch-jump = 跃迁
defender-turn-phone = 把手机横过来，画面会更大。
defender-tip-fly-touch = 左手拇指滑动来飞行，右手拇指按住来开火。
defender-tip-momentum-touch = 飞船会保持惯性。按住“刹车”停下，或滑动开火的拇指来掉头。
defender-tip-bomb-touch = 点一下“炸弹”，消灭屏幕上的所有敌人。
defender-tip-set-down-touch = 接住了！左手拇指向下滑，把人送回地面。
defender-touch-steer = 左半屏
defender-touch-steer-about = 左右滑动推进，上下滑动升降，松手则滑行。
defender-touch-shoot = 右半屏
defender-touch-shoot-about = 按住开火，左右滑动可掉头而不推进。
defender-touch-brake-about = 按住可减速直到停下。
defender-touch-bomb-about = 点一下，消灭屏幕上的所有敌人。
defender-touch-jump-about = 按住片刻，进行超空间跃迁。

## Debrief and practice

defender-debrief = 战报
defender-debrief-title = 战报：{ $mode }，{ $score } 分
defender-reading = 正在读取对局…
defender-ships-lost = 损失飞船
defender-rescued = 救回
defender-died = 遇难
defender-accuracy = 命中率
defender-levels = 各关
defender-level-bars = 各关用时 · 红色表示损失了飞船
defender-list-empty = 本局没有这类记录。
defender-when = 第 { $level } 关，{ $time }
defender-level-time = 第 { $level } 关，用时 { $time }
defender-level-unfinished = 第 { $level } 关，{ $time } 未过关
defender-level-counts = 救回 { $rescues } 人 · 损失 { $ships } 艘飞船
defender-watch-moment = 观看：{ $what }。{ $when }
defender-fate-saved = 救回一名居民
defender-fate-mutated = 一名居民被变异
defender-fate-fell = 一名居民坠亡
defender-fate-shot = 激光误杀一名居民
defender-practice = 练习
defender-practice-level = 要练习的关卡
defender-practise-level = 练习第 { $level } 关
defender-count-ships = { $times } 艘飞船
defender-count-people = { $times } 名居民
defender-advice-none = 没有损失飞船，也没有居民遇难，试试更难的关卡吧。
defender-advice-slow-down = 有 { $lost }在高速飞行时撞上敌人，雷达显示前方有敌人时请先刹车。
defender-advice-keep-distance = 有 { $lost }被敌人贴身撞毁，交战时请保持几个船身的距离。
defender-advice-dodge = 有 { $lost }被击落，敌人一开火或开始瞄准就上升或下降。
defender-advice-face-mutants = 有 { $lost }毁于变异体，等它们飞到同一高度时掉头开火。
defender-advice-clear-sooner = 有 { $lost }毁于追猎者，跟着蓝色箭头尽快结束每一关。
defender-advice-avoid-mines = 有 { $lost }撞上太空雷，请从布雷机航迹的上方或下方绕过。
defender-advice-jump-less = 有 { $lost }毁于跃迁，不到万不得已不要跃迁。
defender-advice-use-bombs = 有 { $lost }被毁时还留着智能炸弹，敌人逼近时就该用掉。
defender-advice-stop-abductions = 有 { $lost }被登陆艇掳走，红色箭头一出现就赶过去。
defender-advice-catch-people = 有 { $lost }坠亡，先靠近再击落带着人的登陆艇。
defender-advice-mind-people = 有 { $lost }被你的激光误杀，贴近地面时不要开火，救人时瞄高一些。

## My games

defender-game-row = 第 { $level } 关 · { $time }
defender-chart-level = 到达关卡
defender-no-ranked-games = 还没有计入排名的对局。
defender-no-games = 这里还没有对局。你玩过的每一局 Defender 都会出现在这里。
defender-which-game = 游戏
defender-progress = 进步
