//! 2048's board, tiles and terms.

mod animation;
pub mod board_view;
mod canvas;
pub mod coach;
mod export;
pub mod loss;
pub mod palette;
mod replay_cursor;
pub mod steering;
mod tiles;
pub mod words;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use twenty48::Date;

pub use self::animation::Animation;
pub use self::board_view::BoardView;
pub use self::canvas::Canvas;
pub use self::export::Export;
pub use self::replay_cursor::{ReplayCursor, STEPS_PER_SECOND};
pub use self::tiles::TileColours;

/// The day whose Daily game is played at `moment`, everywhere in the world.
pub fn utc_date(moment: Timestamp) -> Date {
    let day = TimeZone::UTC.to_datetime(moment);
    Date::new(day.year() as u16, day.month() as u8, day.day() as u8).unwrap_or(Date::EPOCH)
}
