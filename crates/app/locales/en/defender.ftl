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
defender-best = Best { $score }
defender-next-ship-levels = Levels to the next ship: { $left }
defender-next-ship-points = Points to the next ship: { $left }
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
defender-unranked = This game is unranked.
defender-practice-unranked = Practice is unranked.
defender-quit = Quit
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
defender-hall-empty = Nobody has scored in this mode yet. The first place is yours for the taking.
defender-earlier-rules = Earlier rules
defender-marks = Marks on the timeline. Levels: { $levels }. Rescues: { $rescues }. Ships lost: { $ships }.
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
defender-keys-note = Choose a key or button to change it. Letters go by their place on a US keyboard.
defender-press-key = Press the new key for “{ $action }”, or Esc to keep the old one.
defender-press-button = Press the pad's new button for “{ $action }”, or Start or Esc to keep the old one.
defender-swapped = That was in use, so the two have swapped: “{ $action }” now has { $key }.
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
defender-baiter-about = Comes when you dawdle. Its points come out of your bonus.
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
defender-rule-prize = Ship and bomb
defender-rule-thinning = Extra ships thin out
defender-after-ships = after the first { $ships }
defender-rule-leading = Red ring: taking aim
defender-rule-leading-answer = climb or dive
defender-rule-jump = Jumps that cost a ship
defender-every-levels = every { $levels } levels
defender-every-points = every { $points } points

## Touch

defender-touch-page = Touch
defender-touch-stick = Stick
defender-touch-fire = Fire
defender-touch-brake = Brake
defender-touch-bomb = Bomb
defender-touch-jump = Jump
defender-turn-phone = Turn your phone sideways for a larger view.
defender-tip-fly-touch = Slide your left thumb to fly. Hold your right thumb down to fire.
defender-tip-momentum-touch = Your ship keeps its speed. Hold Brake to stop, or slide your firing thumb to turn round.
defender-tip-bomb-touch = Tap Bomb to destroy every alien on screen.
defender-tip-set-down-touch = Caught! Slide your left thumb down to set them on the ground.
defender-touch-steer = Left half
defender-touch-steer-about = Slide sideways to thrust, and up or down to climb and dive. Let go to coast.
defender-touch-shoot = Right half
defender-touch-shoot-about = Hold to fire. Slide sideways to turn without thrust.
defender-touch-brake-about = Hold to slow to a stop.
defender-touch-bomb-about = Tap to destroy every alien on screen.
defender-touch-jump-about = Hold for a moment to jump through hyperspace.

## Debrief and practice

defender-debrief = Debrief
defender-debrief-title = Debrief: { $mode }, { $score }
defender-reading = Reading the game…
defender-ships-lost = Ships lost
defender-rescued = Rescued
defender-died = Died
defender-accuracy = Accuracy
defender-levels = Levels
defender-level-bars = Time on each level · red cost a ship
defender-list-empty = None in this game.
defender-when = Level { $level }, at { $time }
defender-level-time = Level { $level }, cleared in { $time }
defender-level-unfinished = Level { $level }, not cleared after { $time }
defender-level-counts = Rescued: { $rescues } · Ships lost: { $ships }
defender-watch-moment = Watch: { $what }. { $when }
defender-fate-saved = Someone was rescued
defender-fate-mutated = Someone was mutated
defender-fate-fell = Someone fell
defender-fate-shot = Your laser hit someone
defender-practice = Practice
defender-practice-level = Level to practise
defender-practise-level = Practise level { $level }
defender-count-ships = { $times ->
        [one] a ship
       *[other] { $times } ships
    }
defender-count-people = { $times ->
        [one] one person
       *[other] { $times } people
    }
defender-advice-none = You lost no ship and nobody died, so try a harder level.
defender-advice-slow-down = You lost { $lost } by flying into aliens at speed, so brake when the scanner shows one ahead.
defender-advice-keep-distance = You lost { $lost } by letting aliens touch you, so fight from a few ship lengths away.
defender-advice-dodge = You lost { $lost } to shots, so climb or dive as soon as an alien fires or takes aim.
defender-advice-face-mutants = You lost { $lost } to mutants, so turn and fire as they come level with you.
defender-advice-clear-sooner = You lost { $lost } to baiters, so follow the blue arrows and end each wave sooner.
defender-advice-avoid-mines = You lost { $lost } to mines, so pass above or below a bomber's trail.
defender-advice-jump-less = You lost { $lost } in hyperspace, so jump only when nothing else can save you.
defender-advice-use-bombs = You lost { $lost } with a smart bomb in hand, so use one when aliens close in.
defender-advice-stop-abductions = Landers got away with { $lost }, so follow the red arrow as soon as it shows.
defender-advice-catch-people = Falls killed { $lost }, so get close before you shoot a lander that is carrying someone.
defender-advice-mind-people = Your lasers killed { $lost }, so hold your fire near the ground and aim above a lander's captive.

## My games

defender-game-row = Level { $level } · { $time }
defender-chart-level = Level reached
defender-no-ranked-games = No ranked games yet.
defender-no-games = No games here yet. Every game of Defender that you play will be here.
defender-which-game = Game
defender-progress = Progress
