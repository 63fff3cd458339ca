## Modes and settings

mode-classic = Classic
mode-custom = Custom
mode-time-attack = Time attack
mode-obstacles = Obstacles
mode-props = Props
mode-daily = Daily
prop-hammer = Hammer
prop-swap = Swap
prop-clear = Clear
walls-cornerstone = Cornerstone
walls-island = Island
walls-corners = Corners
walls-pillars = Pillars
walls-divide = Divide
walls-hourglass = Hourglass
walls-stairs = Stairs
walls-pinwheel = Pinwheel
walls-random = Random walls
setting-minutes = { $minutes } min
setting-own-layout = Own layout
goal-classic = Merge your way to { $target }.
goal-custom = Make { $target } on a board of your own.
goal-endless = Score all you can, with no target.
goal-time-attack = Make { $target } before the clock runs out.
goal-obstacles = Work around the walls to make { $target }.
goal-props = Make { $target } with Hammer, Swap and Clear.
goal-daily = Make { $target } with the same tiles as everyone today.

## Why a game is not ranked

mark-undo = Assisted: undo
mark-hint = Assisted: hint
mark-autoplay = Assisted: autoplay
mark-old-save = Assisted: earlier save
mark-try-again = Assisted: tried again
mark-repeated-daily = Unranked: repeat attempt
mark-layout = Unranked: own layout
mark-chosen-seed = Unranked: chosen seed
mark-other = Unranked

## Refused actions

refusal-no-prop = You have no { $prop }. Make a { $tile } to earn one.
refusal-no-tile = There is no tile there. Pick a tile.
refusal-equal-tiles = Those tiles are equal. Pick two different ones.
refusal-empty-board = That would leave the board empty. Make a move first.
refusal-no-undo = This mode has no undo.
refusal-other = That cannot be done now.

## Refused settings

unplayable-target-small = 2s and 4s come by themselves. Raise the target.
unplayable-target-large = This board can make { $largest } at most. Lower the target or enlarge the board.
unplayable-target-on-board = The board already has a { $tile }. Raise the target.
unplayable-no-tiles = The layout has nothing to move. Paint at least one tile.
unplayable-no-move = The layout has no legal move. Empty a cell or add a pair.
unplayable-tile-large = No game can make { $tile }. Use smaller tiles.
unplayable-walls = { $walls } does not fit this board. Enlarge it or pick other walls.

## Boards that cannot be read

unreadable-too-long = That text is over 64 KiB, too long for a board.
unreadable-empty = There is no board in that text. Try rows such as 2 0 4/0 # 8.
unreadable-not-number = Row { $row }, cell { $cell }: “{ $text }” is not a number, # or an empty cell.
unreadable-not-tile = Row { $row }, cell { $cell }: { $text } is not one of 2, 4, 8, 16 and so on.
unreadable-too-large = Row { $row }, cell { $cell }: { $text } is too large for a tile.
unreadable-uneven = Row { $row } should have { $expected } cells like the others, but has { $found }.
unreadable-one-row = A single row needs 16 cells, not { $found }. Put rows on lines or between slashes.
unreadable-blank-row = Row { $row } is blank, so it may be a gap or an empty row. Remove it or fill it with 0s.
unreadable-rows = A board has 2 to 8 rows, not { $found }.
unreadable-columns = A board has 2 to 8 columns, not { $found }.
unreadable-link = That link holds no board. Its code should have 16, 12, 9 or 8 letters and digits.
unreadable-several = That text holds more than one board. Copy only one.
unreadable-brackets = The brackets do not pair up. Copy the whole list.
unreadable-json = The JSON is broken at line { $line }, column { $column }. Copy all of it.

## The start screen

start-play = Play
start-continue = Continue
start-saved = { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    } · { $time } · score { $score }
start-best = Best { $score }
start-best-unranked = Unranked best { $score }
start-no-best = No score yet
start-target = Target
start-endless = Endless
start-size = Size
start-rows = Rows
start-columns = Columns
start-time = Minutes
start-walls = Walls
start-walls-previous = Previous walls
start-walls-next = Next walls
start-from = Start
start-random = Random
start-layout = Layout
start-edit = Paint or paste
start-note-classic = After the target you can play on for a higher score.
start-note-custom = Choose Own layout to paint or paste a board.
start-note-layout = Games from your own layout have a best score of their own.
start-note-time-attack = The clock starts with your first move. Pausing hides the board.
start-note-obstacles = Walls never move, and nothing merges across them.
start-note-props = You start with one of each prop, and earn more by making 256, 512 and 1024.
start-note-daily = There is no undo, and only the day’s first attempt is ranked.
start-note-daily-done = You have made today’s ranked attempt. A new board comes at 00:00 UTC.

## The layout editor

editor-title = 2048 · Own layout
editor-board = Layout, at { $cell }
editor-brush = Brush: { $content }
editor-help = Click or drag to paint, right-click to erase. Or move with the arrows and type a number, W for a wall, Delete to erase, Space for the brush.
editor-help-touch = Pick a brush, then tap or drag to paint.
editor-tile = Tile
editor-paste = Paste
editor-copy = Copy
editor-undo = Undo
editor-clear = Erase all
editor-copied = The layout is on the clipboard.
editor-note = Paste takes tables, lists and saved games of the web and GNOME 2048.

## How to play

how-to-play = How to play
how-to-slide = Slide every tile with the arrow keys, WASD, HJKL, the buttons or a swipe. Equal tiles that meet merge into their sum, and a new tile appears.
how-to-slide-touch = Swipe anywhere, or tap an arrow, to slide every tile. Equal tiles that meet merge into their sum, and a new tile appears.
how-to-before = Slide this row left…
how-to-after = …the 4s merge, and a 2 appears.
how-to-end = The game ends when nothing can move. Keeping your largest tile in a corner helps.
how-to-props = Hammer removes a tile, Swap exchanges two, and Clear removes every tile of one value.
how-to-use-props = Press a prop’s card, then a tile. The dots on a card count how many you hold.
how-to-help = Undo, hints and autoplay mark a game as assisted. The score you had before stays ranked.
how-to-dismiss = Got it
