## Opening a game from anywhere

open-paste = Paste a game or a board
open-analysis = Follow a game on the analysis board
open-kept = Kept in My games.
open-unknown = That is not a game that Twincade can read. It reads its own replays, 2048verse’s .vrs, the “replay_” text of 2048league, and games shared from andstatus’s app.
outside-refused = That { $format } game cannot be opened: { $why }.
outside-refused-at = That { $format } game fails at move { $number }: { $why }.
outside-cut-short = it is cut short
outside-blocked = nothing can move { $way }
outside-occupied = the new tile falls on an occupied cell, in row { $row }, cell { $cell }
outside-off-board = the new tile falls off the board
outside-not-new-tile = the new tile is neither a 2 nor a 4
outside-garbled = it is garbled
outside-jump = it jumps to another position
outside-other-end = it is cut short there, or was changed, and does not reach its final board
outside-unplayable = Twincade cannot play a board of its size or with its start
outside-newer = it is in a newer version of that format
outside-too-long = it is over the limit of { $most } moves

## Exporting

export-title = Export this game
export-text = A replay opens in Twincade. A .vrs file is what 2048verse and the tools for it read.
export-replay = Twincade replay
export-vrs = 2048verse (.vrs)

## Move times

move-time = { $seconds } s
move-time-hurried = { $time }, hurried
move-time-name = Took
review-pace = A move usually took { $time }.
review-pace-unmeasured = A move usually took under a second.
review-hurrying = Hurried moves made { $hurried } of { $mistakes } mistakes.

## The analysis board

analysis-title = Analysis
analysis-set-up = Set up a position
analysis-rows = { $count } rows
analysis-columns = { $count } cols
analysis-move = Move { $number }: which way did it go?
analysis-move-or-correct = Move { $number }: which way did it go? If the last tile was a 4, pick it again.
analysis-where = Where did the new tile fall?
analysis-tile-first = First pick where the new tile fell, or undo the move.
analysis-stuck = No move is left. Undo, or edit the position.
analysis-cell = New tile in row { $row }, column { $column }
analysis-blocked = blocked
analysis-step-back = Undo
analysis-edit = Edit
analysis-keep = Keep
analysis-copied = The board is on the clipboard.
analysis-not-kept = There is no move to keep yet.
analysis-keep-question = Keep these moves in My games?
analysis-keep-and-leave = Keep and leave
analysis-discard = Leave without them
