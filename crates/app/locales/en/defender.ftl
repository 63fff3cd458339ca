## Menu

defender-mode = Mode
defender-standard = Standard
defender-arcade = Arcade
defender-standard-about = Stop the landers and catch the people they drop. Your ship has no drag: it keeps going until you stop it.
defender-arcade-about = The 1981 roster: baiters, bombers, pods and swarmers, three smart bombs, and a planet that can explode.
defender-play = Play
defender-controls = Controls
defender-your-best = Your best: { $score }
defender-no-best = No score yet

## In play

defender-score = Score
defender-level = Level
defender-aliens = Aliens
defender-people = People
defender-ships = Ships
defender-bombs = Smart bombs
defender-scanner = Scanner
defender-alert-threat = Danger
defender-alert-fall = Falling
defender-alert-abduction = Abduction
defender-alert-straggler = Alien
defender-to-the-left = { $what } to the left
defender-to-the-right = { $what } to the right
defender-level-banner = Level { $level }
defender-orders = { $people ->
        [one] Defend the last person
       *[other] Defend { $people } people
    }
defender-orders-alone = Nobody is left to defend. Survive!
defender-ship-gained = Extra ship
defender-prize = Extra ship and smart bomb
defender-planet-exploded = The planet is lost, and every lander mutates
defender-planet-restored = The planet is restored
defender-loss-rammed = Collided with a { $alien }
defender-loss-shot = Shot by a { $alien }
defender-loss-mine = Hit a mine
defender-loss-jump = The jump went wrong
defender-loss-people = The last person died
defender-ships-left = { $ships ->
        [0] That was your last ship
        [one] One ship left
       *[other] { $ships } ships left
    }
defender-level-again = The level starts again, with { $ships ->
        [one] your last ship
       *[other] { $ships } ships
    }
defender-cleared = Level { $level } cleared
defender-tally-destroyed = Aliens destroyed
defender-tally-saved = People rescued
defender-tally-survivors = Survivors
defender-tally-time = Time
defender-tally-bonus = Survivor bonus
defender-tally-ships = Extra ships
defender-tally-points = Points this level

## Tips on the first level

defender-tip-fly = Thrust with { $left } and { $right }, climb and dive with { $climb } and { $dive }, and hold { $fire } to fire.
defender-tip-momentum = Your ship keeps its speed. Brake with { $brake }, or turn with { $turn } to fire behind you.
defender-tip-bomb = { $bomb } sets off a smart bomb, which destroys every alien on screen.
defender-tip-abduction = A lander has taken someone. Shoot it before it reaches the top!
defender-tip-catch = Someone is falling. Fly into them to catch them!
defender-tip-set-down = Caught! Hold { $dive } to set them down on the ground.

## Pause and game over

defender-paused = Paused
defender-still-counts = A game that you restart or quit still counts for the hall of fame.
defender-unranked = Games from the command line are unranked.
defender-resume = Resume
defender-restart = Restart
defender-countdown = Resuming in { $beats }
defender-game-over = Game over
defender-new-best = A new personal best!
defender-placed = Number { $place } in the hall of fame
defender-your-name = Your name
defender-play-again = Play again
defender-watch = Watch replay
defender-menu = Menu

## Hall of fame and replays

defender-hall = Defender hall of fame
defender-hall-empty = Nobody has played this mode yet. The first place is yours for the taking.
defender-name = Name
defender-date = Date
defender-entry = { $place }. { $name }, { $score }, level { $level }, { $date }
defender-new-entry = New: { $place }. { $name }, { $score }, level { $level }, { $date }
defender-watch-place = Watch number { $place }
defender-export = Export

## Keys

defender-page = Page
defender-keys-page = Keys
defender-gamepad = Gamepad
defender-climb = Climb
defender-dive = Dive
defender-left = Thrust left
defender-right = Thrust right
defender-fire = Fire (hold to repeat)
defender-turn = Turn without thrust
defender-brake = Brake
defender-jump = Hyperspace jump
defender-bomb = Smart bomb
defender-key = { $action }, key { $number }: { $key }
defender-pad-button = { $action }, gamepad: { $button }
defender-keys-note = Choose a key to change it. Letters go by their place on a US keyboard.
defender-press-key = Press the new key for “{ $action }”, or Esc to keep the old one.
defender-key-taken = { $key } is already used for “{ $action }”. Press another key, or Esc.
defender-key-modifier = Ctrl, Alt and the system key would turn other keys into shortcuts. Press another key, or Esc.
defender-key-reserved = { $key } is needed for pausing, the menus or full screen. Press another key, or Esc.
defender-restore = Restore default keys
defender-restored = The default keys are back.

## Aliens and scores

defender-guide-page = Aliens and scores
defender-lander = Lander
defender-lander-about = Carries people off, and mutates at the top.
defender-mutant = Mutant
defender-mutant-about = Fast, and after nobody but you.
defender-baiter = Baiter
defender-baiter-about = Comes when you dawdle, and outruns you.
defender-bomber = Bomber
defender-bomber-about = Drifts along, laying mines.
defender-pod = Pod
defender-pod-about = Bursts into swarmers.
defender-swarmer = Swarmer
defender-swarmer-about = Weaves, overshoots and fires only forwards.
defender-mine = Mine
defender-mine-about = Cannot be shot. Fly round it.
defender-person = Person
defender-person-about = Dies in any fall. Lose them all and you lose the level.
defender-person-frail = Your lasers kill them. Lose them all and the planet explodes.
defender-rule-caught = Catching someone
defender-rule-saved = Setting someone down
defender-rule-landed = A short fall survived
defender-rule-mutated = Someone is mutated
defender-rule-survivor = Each survivor of a level
defender-rule-jump = Jumps that cost a ship
defender-every-levels = every { $levels } levels
defender-every-points = every { $points } points
