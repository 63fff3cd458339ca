//! Draws games in the terminal as they are played.

use std::fmt::Write;
use std::io::IsTerminal;
use std::time::{Duration, Instant};

use twenty48::{Board, Cell, Direction, Position};
use twenty48_ai::{Batch, Outcome, Player, Referee};

use super::shared_games::SharedGames;
use crate::failure::Failure;
use crate::output::print_line;

/// A terminal gets a move this often at most, so that the eye can follow.
const MOVE_TIME: Duration = Duration::from_millis(25);
/// Backgrounds from the 256 colours of a terminal: an empty cell, and then each tile from 2 up.
const COLOURS: [u8; 18] =
    [238, 255, 230, 216, 209, 203, 196, 228, 227, 221, 220, 214, 120, 79, 75, 141, 177, 213];

/// Plays the games one after another. A terminal shows one board that changes; anything
/// else gets every board in plain text, as fast as they come.
pub fn play(
    batch: &Batch,
    player: &mut Player,
    mut games: &SharedGames<'_>,
) -> Result<(), Failure> {
    let live = std::io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|term| term != "dumb");
    let coloured = live && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    while let Some(game) = games.next_game() {
        let mut playout = batch.begin(game);
        print_line(frame(playout.outcome(), coloured))?;
        let mut shown = Instant::now();
        while playout.step(player, &games.cancel).is_some() {
            let frame = frame(playout.outcome(), coloured);
            if live {
                std::thread::sleep(MOVE_TIME.saturating_sub(shown.elapsed()));
                shown = Instant::now();
                // Back up over the last frame, and clear what each line leaves of it.
                print_line(format!(
                    "\x1b[{}F{}",
                    frame.matches('\n').count() + 1,
                    frame.replace('\n', "\x1b[K\n")
                ))?;
            } else {
                print_line(frame)?;
            }
        }
        if games.cancel.is_cancelled() {
            break;
        }
        games.finished(playout.outcome().clone());
    }
    Ok(())
}

fn frame(outcome: &Outcome, coloured: bool) -> String {
    let Outcome { game, board, score, directions, .. } = outcome;
    let last = directions.last().copied().map_or("", Direction::name);
    let mut frame = format!("Game {}  Score {score}  Move {} {last}\n", game + 1, directions.len());
    let width = board.largest_tile().map_or(0, |tile| tile.to_string().len()).max(5) + 2;
    // In colour, a blank line above and below each number makes its tile about square.
    let lines_of_row: &[bool] = if coloured { &[false, true, false] } else { &[true] };
    for row in 0..board.size().rows() as u8 {
        for &labelled in lines_of_row {
            draw_line(&mut frame, board, row, width, labelled, coloured);
        }
    }
    frame
}

fn draw_line(
    frame: &mut String,
    board: &Board,
    row: u8,
    width: usize,
    labelled: bool,
    coloured: bool,
) {
    for column in 0..board.size().columns() as u8 {
        let (label, colour) = match board.get(Position::new(row, column)) {
            Cell::Empty => (".".to_owned(), COLOURS[0]),
            Cell::Wall => ("#".to_owned(), 244),
            Cell::Tile(tile) => {
                (tile.to_string(), COLOURS[usize::from(tile.exponent()).min(COLOURS.len() - 1)])
            }
        };
        let label = if labelled { label.as_str() } else { "" };
        // Writing to a string cannot fail.
        let _ = if coloured {
            write!(frame, "\x1b[1;38;5;16;48;5;{colour}m{label:^width$}\x1b[0m")
        } else {
            write!(frame, "{label:>width$}")
        };
    }
    frame.push('\n');
}
