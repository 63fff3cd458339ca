## My games

history-view = View
history-games = Games
history-statistics = Statistics
history-mode = Mode
history-all-modes = All
history-empty = No games here yet. Every game of 2048 that you play is listed, ready to review, watch or export.
history-page = Page { $page } of { $pages }
history-previous = Previous
history-next = Next
history-highest-tile = Highest tile: { $tile }
history-won = Won
history-lost = Game over
history-unfinished = Unfinished
history-marked = { $result } · unranked
history-with-autoplay = { $result } · autoplay
history-moves = { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
history-accuracy = Accuracy
history-earlier-accuracy = Old accuracy
history-not-reviewed = Not reviewed
history-review = Review
history-watch = Watch
history-export = Export
history-delete = Delete
history-keep = Keep
history-delete-title = Delete this game?
history-delete-text = It leaves your history, your best scores and the halls of fame, for good. Your saved game stays, and a Daily's ranked attempt stays used.
history-still-ranked = This game can still be played for a ranked score. Finish it first, then review, watch or export it.
history-others-still-ranked = Its player can still go on with this game for a ranked score, so it cannot be watched yet.

## Statistics

history-best = Top score
history-win-rate = Win rate
history-chart-scores = Score over time
history-chart-tiles = Highest tiles
history-chart-wins = Win rate over time
history-chart-accuracy = Accuracy trend
history-lately = Lately { $figure }
history-tile-games = { $tile }: { $games ->
        [one] 1 game
       *[other] { $games } games
    }
history-no-own-games = Only games that you played yourself from a random start count here.
history-no-targets = Play a game with a target to see your win rate.
history-no-reviews = Review a game to see your accuracy.

## Hall of fame

history-hall-title = 2048 hall of fame
hall-name = Name
hall-date = Date
hall-tile-heading = Tile
hall-level = level { $level }
hall-tile = highest tile { $tile }
hall-entry = { $place }. { $name }, { $score }, { $reached }, { $date }
hall-new-entry = New: { $place }. { $name }, { $score }, { $reached }, { $date }
hall-watch = Watch number { $place }
history-list = List
history-ranked = Ranked
history-assisted = Assisted
history-hall-empty = Nobody has a ranked score here yet. Play without undo or hints to take first place.
history-hall-empty-assisted = No assisted scores yet. Games with undo, hints, a chosen seed or a painted board are listed here.

## Replay files

history-open-file = Open a game
history-choose-file = Choose a file…
history-drop-hint = Choose a replay of either game, or a game of 2048 from 2048verse, 2048league or andstatus’s app. A file can also be dropped here.
history-checking = Checking the replay…
history-exported = Exported replays
