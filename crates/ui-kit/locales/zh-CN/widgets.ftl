play = 播放
pause = 暂停
step-down = { $name }：减少
step-up = { $name }：增加
replay-position = 回放进度
replay-speed = 速度
alert-close = 确定
