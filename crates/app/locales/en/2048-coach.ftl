## The judge

coach-judge = Judge: { $level }
coach-level-title = Whom should the coach judge for?
coach-level-text = A move is judged by what it costs a player of this level. The stronger the player, the more they can get away with.
coach-level-automatic = Automatic
coach-level-automatic-about = Follows your games. Now: { $level }
coach-beginner = Beginner
coach-beginner-about = Usually reaches 512 or less
coach-intermediate = Intermediate
coach-intermediate-about = Usually reaches 1024
coach-expert = Expert
coach-expert-about = Usually reaches 2048 or 4096
coach-ai = AI
coach-ai-about = Gets out of nearly anything
coach-rule-of-thumb = On this board the judge is a rule of thumb.
coach-sentences = { $first } { $second }

## What a hint is for

hint-title = Hint · { $level }
hint-rule-of-thumb = Rule of thumb: { $purpose }
hint-only-move = It is the only move.
hint-corner-cannot-stay = No move can keep your { $tile } in its corner.
hint-corner-would-jam = Leave the corner: staying has a { $risk } risk of a jam.
hint-corner-for-merge = Making { $made } is worth leaving the corner.
hint-corner-costs-more = Leave the corner: staying cuts your outlook by { $loss }.
hint-avoids-jam = Safest: the next best move has a { $risk } risk of a jam.
hint-takes-corner = It puts your { $tile } in a corner.
hint-keeps-corner = It keeps your { $tile } in its corner.
hint-makes = It makes { $tile }.
hint-lines-up = It lines up two { $tile }s, ready to merge.
hint-frees-cells = { $cells ->
        [one] It merges a pair, and frees a cell.
       *[other] It merges pairs, and frees { $cells } cells.
    }
hint-keeps-tidy = It keeps tiles of like size together.

## What a bad move did. Each follows "That", "you went up and" or "would have"

fault-of-move = Moving { $way } { $fault }.
fault-avoided = Moving { $way } would have { $fault }.
fault = That { $fault }.
fault-jam = { $tiles ->
        [one] risked a jam on the next tile, with a { $risk } chance
       *[other] risked a jam within { $tiles } new tiles, with a { $risk } chance
    }
fault-left-corner = pulled your { $tile } out of its corner
fault-left-edge = pulled your { $tile } away from the edge
fault-risked-corner = risked your { $tile } being forced out of its corner, with a { $risk } chance
fault-loose-row = let the row of your { $tile } come loose
fault-missed-corner = missed the chance to put your { $tile } in a corner
fault-missed-merge = split up the pair that makes { $tile }
fault-missed-pair = missed lining up two { $tile }s
fault-broke-chain = parted your { $tile } from the { $other } that feeds it
fault-missed-link = kept your { $other } apart from the { $tile } that it feeds
fault-buried-tile = shut the { $tile } in among much larger tiles
fault-stray-tile = kept your { $tile } too far from the { $other } that it has to join
fault-mismatch = pushed the { $tile } up against your far larger { $other }
fault-wedged-tile = wedged the { $tile } between your { $one } and your { $other }
fault-less-room = kept only { $empty ->
        [one] 1 cell
       *[other] { $empty } cells
    } free
fault-fewer-pairs = { $pairs ->
        [0] lined up no pair to merge next
       *[other] lined up too few pairs to merge next
    }
fault-look-ahead = led to a board that is harder to play on

## What the better move does instead

remedy-jam = Moving { $best } cuts it to { $least }.
remedy-keeps-it = Moving { $best } keeps it there.
remedy-safer = Moving { $best } is safer.
remedy-locks-row = Moving { $best } fills that row, so it stays put.
remedy-takes-corner = Moving { $best } gets it there, out of the way.
remedy-merges = Moving { $best } merges them.
remedy-lines-up = Moving { $best } gets them ready to merge.
remedy-together = Moving { $best } has them closer together.
remedy-leaves-way = Moving { $best } does not trap it there.
remedy-evener = Moving { $best } keeps tiles of like size together.
remedy-more-room = Moving { $best } merges more, and leaves { $most } free.
remedy-more-pairs = Moving { $best } lines up { $most ->
        [one] a pair
       *[other] { $most } pairs
    }.
remedy-easier = The next few moves are easier after moving { $best }.

## Themes: the puzzle, the mistake, and the advice

theme-keep-the-corner = Keep the corner
theme-win-it-back = Win it back
theme-avoid-the-jam = Avoid the jam
theme-finish-the-chain = Finish the chain
theme-keep-the-order = Keep the order
theme-make-room = Make room
habit-keep-the-corner = Letting your largest tile out of its corner
habit-win-it-back = Leaving your largest tile out in the open
habit-avoid-the-jam = Risking a jam on a full board
habit-finish-the-chain = Breaking up tiles that were about to merge
habit-keep-the-order = Mixing small tiles in with the large ones
habit-make-room = Letting small tiles pile up
advice-keep-the-corner = Keep its row full, and use the move that lifts that row only when no other is left.
advice-win-it-back = When the corner is free, slide the largest tile in before a new tile takes it.
advice-avoid-the-jam = With few cells free, check that you will still have a move wherever the next tile lands.
advice-finish-the-chain = Keep each large tile next to its half, and merge a large pair while you can.
advice-keep-the-order = Line large tiles up from the corner, largest first, with small ones on the outside.
advice-make-room = Prefer moves that merge small tiles, or that line them up for the next move.

## How a game was won or lost

story-title = How the game went
story-won = You won, and had a { $tile } after { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }.
story-jammed = You reached { $tile } before the board jammed on move { $moves }.
story-stopped = You had reached { $tile } when the game stopped on move { $moves }.
story-turned = The game turned on move { $number }, when you went { $played } and { $fault }.
story-costliest = Your costliest move was number { $number }, when you went { $played } and { $fault }.
story-for-moves = { $fault } for { $moves } moves
story-for-good = { $fault } for good
story-habit = The habit to work on: { $habit } ({ $count } times).
story-flawless = None of your moves gave much away.
story-unlucky = None of your moves gave much away, so it was down to the tiles that fell.
story-waiting = When every move has been judged, this will say how the game was won or lost.
story-summary = Summary
story-see-moves = See the moves

## Show why

why-show = Show why
why-title = Why moving { $best } is better
why-title-short = Why
why-worse = Moving { $way }
why-better = Better: { $way }
why-start = Before the move.
why-first = { $way }, and a new { $tile } lands { $place }.
why-next = Then { $way }, and a new { $tile } lands { $place }.
why-in-corner = in a corner
why-at-ring = where it is ringed
why-stuck = No move is left.
why-kept = The { $tile } has a corner, with { $free ->
        [0] no cell
        [one] 1 cell
       *[other] { $free } cells
    } free.
why-lost = The { $tile } has no corner, with { $free ->
        [0] no cell
        [one] 1 cell
       *[other] { $free } cells
    } free.
why-away = The { $tile } is away from its corner, with { $free ->
        [0] no cell
        [one] 1 cell
       *[other] { $free } cells
    } free.
why-again = Play again
why-failed = The coach could not play this out. Go back and try again.

## Trying a position

exercise-wrong = Not { $way }. Try another move.
exercise-right = Yes, { $way }!
exercise-good-enough = Yes, { $way } is good enough.
exercise-answer = The answer is to move { $way }.
exercise-how = Move as you do in a game. No new tile falls here.
exercise-tip = Tip: { $advice }
exercise-show-answer = Show the answer

## Learn from your mistakes

lessons-title = Learn from your mistakes
lessons-progress = Mistake
lessons-first-try = Right first time
lessons-prompt = On move { $number } you went { $played }.
lessons-prompt-detail = Can you find a better move?
lessons-skip = Skip
lessons-next = Next mistake
lessons-finish = Finish
lessons-done = You found { $found } of { $total } at the first try.
lessons-done-detail = Puzzles give you more to practise on. The clearest mistakes from your own games come back there until you have learned them.
lessons-back = Back to the review
lessons-to-puzzles = Go on to puzzles

## Puzzles

puzzles-title = Puzzles
puzzles-set = Puzzles
puzzles-endless = Endless
puzzles-own = My mistakes
puzzles-daily = Daily
puzzles-rating = Puzzle rating
puzzles-solved = Solved
puzzles-due = Mistakes due
puzzles-streak = Daily streak
puzzles-theme = Theme: { $theme }
puzzles-theme-title = What do you want to practise?
puzzles-any-theme = All
puzzles-prompt = Find the best move.
puzzles-prompt-detail = One move is clearly better than the rest. Only your first try is rated.
puzzles-prompt-own = This is from one of your own games. What should you have played?
puzzles-prompt-daily = This is today’s puzzle. Only your first try is rated.
puzzles-prompt-daily-again = You have tried today’s puzzle, so this is not rated. There is a new one tomorrow.
puzzles-about = { $theme } · { $rating }
puzzles-comes-back = { $days ->
        [0] Back again soon
        [one] Back again tomorrow
       *[other] Back again in { $days } days
    }
puzzles-learned = Learned
puzzles-next = Next puzzle
puzzles-finding = Finding a puzzle…
puzzles-failed = No puzzle could be made.
puzzles-none-due = No mistake is due.
puzzles-next-due = The next comes back on { $date }.
puzzles-none-yet = Review a game, and its clearest mistakes come here until you have learned them.

## Insights

insights = Insights
insights-basis = { $games ->
        [0] None of your recent games has been reviewed yet.
        [one] What cost you most in your last reviewed game.
       *[other] What cost you most in your last { $games } reviewed games.
    }
insights-review = { $games ->
        [one] Review 1 game
       *[other] Review { $games } games
    }
insights-reviewing = Reviewing: { $games } to go
insights-empty = Once a game is reviewed, this shows the kinds of mistake that cost you most, and whether you are making fewer.
insights-flawless = The coach found no mistakes in them.
insights-cost = of what your mistakes cost, in { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
insights-improving = Getting better
insights-steady = About the same
insights-worsening = Getting worse
insights-no-trend = A trend needs 4 games
insights-chart = Cost, game by game
insights-practise = Practise: { $theme }
