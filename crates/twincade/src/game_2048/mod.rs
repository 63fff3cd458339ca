//! 2048 in the window.

mod animation;
pub mod board_view;
mod leash;
pub mod play;
pub mod review;
pub mod start;
pub mod watch;
pub mod words;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use records::GameId;
use twenty48::{Date, Game};

pub use self::animation::Animation;
pub use self::board_view::BoardView;

/// A game to watch or review.
pub struct Played {
    pub game: Box<Game>,
    /// Its record, if it has one here.
    pub id: Option<GameId>,
}

/// The day whose Daily game is played at `moment`, everywhere in the world.
pub fn utc_date(moment: Timestamp) -> Date {
    let day = TimeZone::UTC.to_datetime(moment);
    Date::new(day.year() as u16, day.month() as u8, day.day() as u8).unwrap_or(Date::EPOCH)
}
