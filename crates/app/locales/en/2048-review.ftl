## The replay viewer

watch-title = Replay · { $mode }, { $score }
watch-title-short = Replay · { $mode }
watch-score = Score
watch-moves = Moves
watch-largest = Top tile
watch-review = Review this game
watch-export = Export

## The review: the whole game

review-title = Review · { $mode }, { $score }
review-accuracy = Accuracy
review-no-accuracy = Too little at stake
review-inaccuracies = Inaccuracies
review-mistakes = Mistakes
review-blunders = Blunders
review-graph = Outlook, move by move
review-progress = Judging move { $done } of { $total }
review-stopped = Stopped at move { $done } of { $total }
review-stop = Stop
review-restart = Judge all
review-turning-points = Turning points
review-turning-point = Turning point: move { $number }, { $grade }
review-no-turning-points = No move gave away enough to be a turning point.
review-end = End of the game
review-ending = { $score } points in { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }.
review-tally = Graded moves: { $graded }, of them { $best } best and { $good } good.
review-empty = No moves were made.
review-why-empty = Play a game, and its moves are graded here.

## The review: getting about

review-previous = Previous mistake
review-next = Next mistake
review-previous-short = ← Mistake
review-next-short = Mistake →
review-step-back = One move back
review-step-on = One move on
review-try-again = Try again from here

## The review: one move

review-best = Best
review-good = Good
review-inaccuracy = Inaccuracy
review-mistake = Mistake
review-blunder = Blunder
review-forced = Forced
review-lost = Already lost
review-move-of = Move { $number } of { $total }
review-move = Move { $number }
review-after-move = After move { $number }
review-outlook = Outlook { $outlook }
review-moved = You moved { $played }.
review-moved-badly = You moved { $played }. Moving { $best } was best.
review-used-prop = You used a prop: { $prop }.
review-why-best = The coach finds nothing better.
review-why-good = Moving { $best } was only a little better.
review-why-forced = No other move was possible, so this one does not count.
review-why-lost = Hardly anything was left to play for, so this move does not count.
review-why-prop = Props are not graded.
review-not-judged = This move has not been judged yet.
review-episode = { $more ->
        [one] One more bad move soon followed.
       *[other] { $more } more bad moves soon followed.
    }
