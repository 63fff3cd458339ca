mode-classic = 经典
mode-custom = 自定义
mode-time-attack = 限时
mode-obstacles = 障碍
mode-props = 道具
mode-daily = 每日挑战
