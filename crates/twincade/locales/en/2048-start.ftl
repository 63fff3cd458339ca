mode-classic = Classic
mode-custom = Custom
mode-time-attack = Time attack
mode-obstacles = Obstacles
mode-props = Props
mode-daily = Daily
