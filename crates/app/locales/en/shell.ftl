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
settings-animation = Animation speed
settings-slow = Slow
settings-normal = Normal
settings-fast = Fast
settings-instant = Instant
settings-reduced-motion = Reduced motion
settings-full-screen = Full screen (F11)
settings-full-screen-touch = Full screen
settings-volume = Volume
settings-mute = Mute
settings-autosave = Autosave 2048
settings-autosave-note = With autosave off, your save changes only when you press Save.

## Trouble

gamepad-disconnected = The gamepad was disconnected. Plug it in again, or go on with the keyboard.
crash = Twincade hit a bug and went back to the home screen, saving your game if it could. Please send us the report in { $path }
crash-unreported = Twincade hit a bug and went back to the home screen, saving your game if it could. No report could be written: { $cause }

## Links and sharing

link-refused = This link cannot be opened
link-malformed = It leads nowhere in Twincade. It may have been cut short, so ask for it again.
link-too-long = It has more than { $most } characters. Ask for the game as a file instead.
share = Share
share-link = Link copied.
share-result = Result copied, ready to paste.
share-too-long = This game is too long for a link. Export it, and send the file.
share-title = Twincade 2048 · { $mode }
share-figures = { $score } points in { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
daily-streak = Streak: { $days ->
        [one] 1 day
       *[other] { $days } days
    }
storage-may-be-cleared = This browser may clear what Twincade keeps, in some after a week without a visit. Back up, on your account's screen, gives you a copy.
