//! Words for 2048's cells, moves, modes, settings, props, marks and errors.
//!
//! The rules' enums may grow, so each falls back on the rules' own English until it has words here.

use std::time::Duration;

use egui::Context;
use twenty48::{
    Cell, Direction, Game, Help, Mark, Mode, Position, Prop, ReadError, Refusal, Settings,
    SettingsError, Size, SizeError, Source, Start, TileError, Walls,
};
use ui_kit::tr;

/// `Left`, in the player's language.
pub fn direction_name(ctx: &Context, direction: Direction) -> String {
    match direction {
        Direction::Up => tr!(ctx, "direction-up"),
        Direction::Down => tr!(ctx, "direction-down"),
        Direction::Left => tr!(ctx, "direction-left"),
        Direction::Right => tr!(ctx, "direction-right"),
    }
}

/// `Row 1, column 2: 64`, in the player's language.
pub fn cell_name(ctx: &Context, position: Position, cell: Cell) -> String {
    let content = content_name(ctx, cell);
    tr!(ctx, "cell", row = position.row + 1, column = position.column + 1, content = content)
}

pub fn content_name(ctx: &Context, cell: Cell) -> String {
    match cell {
        Cell::Empty => tr!(ctx, "cell-empty"),
        Cell::Wall => tr!(ctx, "cell-wall"),
        Cell::Tile(tile) => tile.value().to_string(),
    }
}

pub fn mode_name(ctx: &Context, mode: Mode) -> String {
    match mode {
        Mode::Classic => tr!(ctx, "mode-classic"),
        Mode::Custom => tr!(ctx, "mode-custom"),
        Mode::TimeAttack => tr!(ctx, "mode-time-attack"),
        Mode::Obstacles => tr!(ctx, "mode-obstacles"),
        Mode::Props => tr!(ctx, "mode-props"),
        Mode::Daily => tr!(ctx, "mode-daily"),
        _ => mode.name().to_owned(),
    }
}

pub fn source_name(ctx: &Context, source: Source) -> String {
    match source {
        Source::AnalysisBoard => tr!(ctx, "analysis-title"),
        _ => source.name().to_owned(),
    }
}

/// Where a game was played, or else its mode.
pub fn game_name(ctx: &Context, game: &Game) -> String {
    game.source().map_or_else(|| mode_name(ctx, game.settings().mode()), |it| source_name(ctx, it))
}

/// The time of a move, to two or three digits: `0.25 s`, `14 s`.
pub fn move_time(ctx: &Context, time: Duration) -> String {
    let decimals = match time.as_secs() {
        _ if time.subsec_millis() == 0 => 0,
        0 => 2,
        1..10 => 1,
        _ => 0,
    };
    tr!(ctx, "move-time", seconds = format!("{:.decimals$}", time.as_secs_f32()))
}

pub fn prop_name(ctx: &Context, prop: Prop) -> String {
    match prop {
        Prop::Hammer => tr!(ctx, "prop-hammer"),
        Prop::Swap => tr!(ctx, "prop-swap"),
        Prop::Clear => tr!(ctx, "prop-clear"),
        _ => format!("{prop:?}"),
    }
}

pub fn walls_name(ctx: &Context, walls: Walls) -> String {
    match walls {
        Walls::Cornerstone => tr!(ctx, "walls-cornerstone"),
        Walls::Island => tr!(ctx, "walls-island"),
        Walls::Corners => tr!(ctx, "walls-corners"),
        Walls::Pillars => tr!(ctx, "walls-pillars"),
        Walls::Divide => tr!(ctx, "walls-divide"),
        Walls::Hourglass => tr!(ctx, "walls-hourglass"),
        Walls::Stairs => tr!(ctx, "walls-stairs"),
        Walls::Pinwheel => tr!(ctx, "walls-pinwheel"),
        Walls::Random => tr!(ctx, "walls-random"),
        _ => walls.name().to_owned(),
    }
}

pub fn size_name(size: Size) -> String {
    format!("{}×{}", size.rows(), size.columns())
}

/// The choices that set a best score apart, without the mode's name: `5×5 · Island`.
pub fn settings_summary(ctx: &Context, settings: &Settings) -> String {
    let size = size_name(settings.size());
    let detail = match *settings {
        Settings::Custom { start: Start::Layout(_), .. } => tr!(ctx, "setting-own-layout"),
        Settings::TimeAttack { limit, .. } => {
            tr!(ctx, "setting-minutes", minutes = limit.minutes())
        }
        Settings::Obstacles { walls, .. } => walls_name(ctx, walls),
        Settings::Daily { date, .. } => return date.to_string(),
        _ => return size,
    };
    format!("{size} · {detail}")
}

/// What the player is to do, in one sentence.
pub fn goal(ctx: &Context, settings: &Settings) -> String {
    let Some(target) = settings.target().map(|tile| tile.to_string()) else {
        return tr!(ctx, "goal-endless");
    };
    match settings.mode() {
        Mode::Custom => tr!(ctx, "goal-custom", target = target),
        Mode::TimeAttack => tr!(ctx, "goal-time-attack", target = target),
        Mode::Obstacles => tr!(ctx, "goal-obstacles", target = target),
        Mode::Props => tr!(ctx, "goal-props", target = target),
        Mode::Daily => tr!(ctx, "goal-daily", target = target),
        _ => tr!(ctx, "goal-classic", target = target),
    }
}

/// Why a game does not rank, short enough for a badge.
pub fn mark(ctx: &Context, mark: Mark) -> String {
    match mark {
        Mark::Assisted(Help::Undo) => tr!(ctx, "mark-undo"),
        Mark::Assisted(Help::Hint) => tr!(ctx, "mark-hint"),
        Mark::Assisted(Help::Autoplay) => tr!(ctx, "mark-autoplay"),
        Mark::Assisted(Help::OldSave) => tr!(ctx, "mark-old-save"),
        Mark::Assisted(Help::TryAgain) => tr!(ctx, "mark-try-again"),
        Mark::Assisted(Help::RepeatedDaily) => tr!(ctx, "mark-repeated-daily"),
        Mark::Layout => tr!(ctx, "mark-layout"),
        Mark::ChosenSeed => tr!(ctx, "mark-chosen-seed"),
        _ => tr!(ctx, "mark-other"),
    }
}

pub fn refusal(ctx: &Context, refusal: Refusal) -> String {
    match refusal {
        Refusal::NoProp(prop) => {
            let (prop, tile) = (prop_name(ctx, prop), prop.earned_by().to_string());
            tr!(ctx, "refusal-no-prop", prop = prop, tile = tile)
        }
        Refusal::NoTile(_) => tr!(ctx, "refusal-no-tile"),
        Refusal::EqualTiles => tr!(ctx, "refusal-equal-tiles"),
        Refusal::WouldEmptyBoard => tr!(ctx, "refusal-empty-board"),
        Refusal::NoUndoInMode => tr!(ctx, "refusal-no-undo"),
        _ => tr!(ctx, "refusal-other"),
    }
}

pub fn settings_error(ctx: &Context, error: SettingsError) -> String {
    match error {
        SettingsError::TargetTooSmall => tr!(ctx, "unplayable-target-small"),
        SettingsError::TargetTooLarge { largest, .. } => {
            tr!(ctx, "unplayable-target-large", largest = largest.to_string())
        }
        SettingsError::TargetOnBoard { tile, .. } => {
            tr!(ctx, "unplayable-target-on-board", tile = tile.to_string())
        }
        SettingsError::NoTiles => tr!(ctx, "unplayable-no-tiles"),
        SettingsError::NoLegalMove => tr!(ctx, "unplayable-no-move"),
        SettingsError::TileTooLarge(tile) => {
            tr!(ctx, "unplayable-tile-large", tile = tile.to_string())
        }
        SettingsError::WallsDoNotFit { walls, .. } => {
            tr!(ctx, "unplayable-walls", walls = walls_name(ctx, walls))
        }
        _ => error.to_string(),
    }
}

pub fn read_error(ctx: &Context, error: &ReadError) -> String {
    match *error {
        ReadError::TooLong => tr!(ctx, "unreadable-too-long"),
        ReadError::Empty | ReadError::NotText | ReadError::NoBoardInJson => {
            tr!(ctx, "unreadable-empty")
        }
        ReadError::Cell { row, cell, ref text, cause } => bad_cell(ctx, (row, cell), text, cause),
        ReadError::UnevenRow { row, found, expected } => {
            tr!(ctx, "unreadable-uneven", row = row, found = found, expected = expected)
        }
        ReadError::BlankRow(row) => tr!(ctx, "unreadable-blank-row", row = row),
        ReadError::OneRow(found) => tr!(ctx, "unreadable-one-row", found = found),
        ReadError::Size(SizeError::Rows(found)) => tr!(ctx, "unreadable-rows", found = found),
        ReadError::Size(SizeError::Columns(found)) => tr!(ctx, "unreadable-columns", found = found),
        ReadError::Link => tr!(ctx, "unreadable-link"),
        ReadError::SeveralBoards => tr!(ctx, "unreadable-several"),
        ReadError::Brackets => tr!(ctx, "unreadable-brackets"),
        ReadError::BrokenJson { line, column } => {
            tr!(ctx, "unreadable-json", line = line, column = column)
        }
        _ => error.to_string(),
    }
}

fn bad_cell(ctx: &Context, (row, cell): (usize, usize), text: &str, cause: TileError) -> String {
    let key = match cause {
        TileError::NotAPowerOfTwo => "unreadable-not-tile",
        TileError::TooLarge => "unreadable-too-large",
        _ => "unreadable-not-number",
    };
    tr!(ctx, key, row = row, cell = cell, text = text)
}
