## Figures

play-title = 2048 · { $mode }
play-score = Score
play-best = Best
play-best-unranked = Unranked best
play-moves = Moves
play-time = Time
play-time-left = Time left
play-goal = Next goal
play-goal-none = None

## Buttons

play-undo = Undo
play-redo = Redo
play-hint = Hint
play-autoplay = Autoplay
play-stop = Take over
play-save = Save
play-new-game = New game
play-new = New
play-help = Help
play-more = More
play-cancel = Cancel
play-copied = Board copied.

## The coach

play-thinking = Thinking…
play-hint-best = best
play-hint-close = close
play-strength = Autoplay strength
play-strength-instant = Instant
play-strength-fast = Fast
play-strength-strong = Strong
play-strength-max = Max
play-speed = Autoplay speed
play-speed-paced = { $moves ->
        [one] 1 move/s
       *[other] { $moves } moves/s
    }
play-speed-fastest = Fastest
play-autoplay-full = Autoplay has stopped: a longer game would not fit a replay. You can play on yourself.
play-autoplay-won = Autoplay made { $tile } in { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }, { $time }. Keep playing lets it go on.

## Props

play-prop-count = { $prop }: { $count } in hand
play-prop-earned-by = Make a { $tile } to earn one
play-aim-hammer = Pick a tile to remove.
play-aim-swap = Pick the first of two tiles.
play-aim-swap-second = Now pick the tile to exchange it with.
play-aim-clear = Pick a tile to remove all of its value.
play-aim-how = { $task } Click it, or use the arrows and Enter.
play-only-props = No move is left. Only a prop can help.
play-end-game = End game

## Pause and the end

play-paused = Paused
play-resume = Resume
play-menu = Menu
play-hidden = Hidden while the clock is stopped
play-won = You win!
play-won-by-autoplay = The AI wins!
play-won-text = You made { $tile } in { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }. Time: { $time }.
play-keep-playing = Keep playing
play-review = Review
play-game-over = Game over
play-jammed = No moves left
play-time-up = Time is up
play-gave-up = Game ended
play-over-text = { $cause }. Largest tile { $tile }, after { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }. Time: { $time }.
play-points = { $score } points
play-points-best = New best: { $score }

## Saving

play-new-title = Start a new game?
play-new-text = This game is not saved, and will be lost.
play-unrank-title = Give up today's ranked attempt?
play-unrank-text = The Daily ranks once a day. With the AI's help, your ranked score stays at what you have now.
play-hint-anyway = Show the hint
play-autoplay-anyway = Let the AI play
play-new-confirm = Start again
play-guest-title = Guests cannot save
play-guest-text = A save belongs to an account. Register or log in, and this game comes with you.
play-register = Register
play-log-in = Log in
play-not-now = Not now
play-replace-title = Replace your saved game?
play-replace-text = You have one save, and it holds an unfinished game: { $mode }, { $score } points, { $time }.
play-replace = Replace
play-without-saving = Play without saving
play-save-blocked = Not saved: your save could not be read by this version, and is being left alone.
play-save-practice = Practice is never saved, so your saved game stays as it is.
play-unsaved-guest = Guests cannot save
play-unsaved-practice = Practice: not saved
play-unsaved-yet = Not saved yet
play-unsaved = Playing without saving
play-saving = Saving…
play-saved-at = Saved at { $time }
play-saved-on = Saved { $date }
play-save-failed = Saving failed

## For screen readers

play-place = row { $row }, column { $column }
play-prop-on = { $prop } on { $place }
play-prop-between = { $prop } { $one } with { $other }
play-said-slid = { $direction }.
play-said-merged = { $direction }. Made { $tiles }.
play-said-new = New { $tile } in { $place }.
play-said-score = Score { $score }.
play-said-blocked = { $direction } is blocked.
play-said-earned = { $prop } earned.
play-said-used = { $usage }.
play-said-undone = Undone.
play-said-hint = Hint: { $step }.
play-said-new-game = A new game has begun.
