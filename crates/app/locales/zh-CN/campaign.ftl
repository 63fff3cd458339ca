## The campaign

defender-campaign = 战役
defender-campaign-about = 拯救四颗星球，每颗都有新的敌人和一艘母舰。救人得分最高，还能换来武器、护盾和炸弹。
defender-planets = 星球与勋章
defender-verdance = 翠星
defender-cinder = 烬星
defender-rime = 霜星
defender-umbra = 影星
defender-planet-title = 第 { $number } 站：{ $planet }
defender-wave = { $planet }第 { $wave } 波
defender-wave-number = 第 { $wave } 波
defender-wave-cleared = 第 { $wave } 波完成
defender-planet-saved = { $planet }得救了
defender-start-from = 从{ $planet }出发
defender-not-reached = 到达{ $planet }后即可从这里出发。
defender-whole-runs = 从第一站出发才计入名人堂。
defender-multiplier = 倍率
defender-multiplier-lost = 倍率清零
defender-par-left = 剩余标准时间
defender-medals = 勋章
defender-medal-count = 勋章：{ $won } / { $all }
defender-medal-alive = 全员生还
defender-medal-ships = 飞船无损
defender-medal-par = 限时完成
defender-medal-won = 获得勋章：{ $medal }
defender-medal-missed = 未获得勋章：{ $medal }
defender-reward-gun = 武器升级
defender-reward-shield = 护盾
defender-reward-bomb = 智能炸弹
defender-won = 四颗星球重获自由
defender-won-story = 王冠已经破碎，太阳重新升起。被你送回家的人们，都在仰望天空。
defender-ship-bonus = 剩余飞船奖励
defender-final-score = 最终得分
defender-fate-froze = 一名乘客被冻死
defender-person-cold = 坠地会死，在高空待得太久也会冻死。
defender-rule-aboard = 每多一名乘客，接人再加
defender-rule-landing = 每次送回地面奖励
defender-rule-rewards = 武器、护盾或炸弹
defender-rule-endurance = 乘客最多能坚持
defender-seconds = { $seconds } 秒
defender-rule-chain = 每连杀 { $kills } 个加一，最高 ×{ $most }
defender-advice-heed-warnings = 有 { $lost }毁于有预警的攻击，红线或红带一出现就离开。
defender-advice-land-sooner = 有 { $lost }被冻死，请在乘客下方的计时条走完前把人送回地面。

## Its aliens

defender-newcomer = 新敌人：{ $alien }
defender-hauler = 搬运舰
defender-hauler-about = 要打好几下，一次掳走两个人。
defender-hauler-lesson = 它一次掳走两个人，要打三下。先靠近再开火，一次接住两个。
defender-lancer = 突刺者
defender-lancer-about = 先画出一条线，再沿线冲刺。
defender-lancer-lesson = 它先画出一条线，再沿线冲刺。离开那条线，趁它不动时开火。
defender-warden = 盾卫
defender-warden-about = 正面有护盾，要从背后攻击。
defender-warden-lesson = 它的护盾能挡住激光。飞到它背后，趁它还没转身时掉头开火。
defender-snatcher = 劫掠者
defender-snatcher-about = 会抢走飞船下的乘客。
defender-snatcher-lesson = 它会抢走你的乘客。马上降落或甩开它，也可以击落它再把人接住。

## Motherships

defender-harrow = 巨耙号
defender-anvil = 铁砧号
defender-wheel = 转轮号
defender-crown = 王冠号
defender-mothership-orders = 母舰来袭！先摧毁炮台，再攻击核心。
defender-core-open = 核心暴露了！
defender-alert-mothership = 母舰
defender-turret = 散射炮
defender-turret-about = 母舰部件，沿着预警线开火。
defender-cannon = 光束炮
defender-cannon-about = 母舰部件，烧毁预警带里的一切。
defender-hangar = 机库
defender-hangar-about = 母舰部件，会放出蜂群。
defender-core = 核心
defender-core-about = 其他部件全部摧毁后才会暴露。

## Two players

defender-crew = 玩家
defender-solo = 单人
defender-pair = 双人
defender-wingman = 僚机
defender-player = 玩家 { $number }
defender-wingman-unranked = 带僚机的对局不计排名。
defender-alert-ejection = 接住队友
defender-ejected = { $cause }。操纵降落伞飘向队友！
defender-sitting-out = 没有备用飞船了，赢得新飞船后即可归队。
defender-ship-saved = 飞船保住了！
defender-points = 得分
defender-pilots-caught = 接住队友
defender-pair-key = { $action }，玩家 { $number }：{ $key }
defender-pair-keys-note = 选中一个按键即可更改。先用到的手柄归玩家 2，后用到的归玩家 1。
