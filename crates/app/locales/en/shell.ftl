## Words that many screens use

back = Back
done = Done
quit = Quit
guest = Guest
account-of = Account: { $name }
hall-of-fame = Hall of fame
my-games = My games

## The 2048 board

direction-up = Up
direction-down = Down
direction-left = Left
direction-right = Right
cell = Row { $row }, column { $column }: { $content }
cell-empty = empty
cell-wall = wall

## Home

home-2048 = Slide and merge, with a coach at your side.
home-loading = Your saved game is long, and is still being checked…
home-play-2048 = Play 2048
home-saved = Saved game: { $mode }, { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }, { $time }
home-continue = Continue
home-new-game = New game
home-defender = Stop the landers. Catch the people they drop.
home-play-defender = Play Defender
home-controls = Controls
home-best = Best { $score }

## Leaving a game

leave-title = Leave this game?
leave-text = Your latest moves are not saved, and will be lost.
leave-stay = Stay
leave-register = Register and keep it
leave = Leave
leave-log-out = Log out anyway
leave-quit = Quit anyway

## Settings

settings = Settings
settings-language = Language
settings-system = System
language-english = English
language-chinese = 简体中文
settings-theme = Theme
settings-dark = Dark
settings-light = Light
settings-scale = Interface scale
settings-reduced-motion = Reduced motion
settings-full-screen = Full screen (F11)
settings-volume = Volume
settings-mute = Mute
settings-autosave = Autosave 2048
settings-autosave-note = With autosave off, your save changes only when you press Save.

## Trouble

gamepad-disconnected = The gamepad was disconnected. Plug it in again, or go on with the keyboard.
crash = Twincade hit a bug and went back to the home screen, saving your game if it could. Please send us the report in { $path }
crash-unreported = Twincade hit a bug and went back to the home screen, saving your game if it could. No report could be written: { $cause }
