play = Play
pause = Pause
step-down = { $name }: less
step-up = { $name }: more
replay-position = Position in the replay
replay-speed = Speed
alert-close = OK
