//! Measures the coach against model players whom its judges have never watched.
//!
//! ```text
//! cargo run -p twenty48-ai --example coach_quality -- PART LEVEL GAMES [SIZE]
//! ```
//!
//! `PART` is `slips`, `corner`, `hints`, `accuracy` or `speed`.

mod games;
mod hints;
mod reviews;
mod speed;

use twenty48::Size;
use twenty48_ai::coach::{Coach, Judges, ModelPlayer};
use twenty48_ai::{Level, Model};

use crate::games::{Fallible, Trial};

fn main() -> Fallible {
    let args: Vec<_> = std::env::args().skip(1).collect();
    let [part, level, games, size @ ..] = &args[..] else {
        return Err("say the part, the level and the number of games".into());
    };
    let level = Level::from_name(level).ok_or("no such level")?;
    let mut trial = Trial {
        coach: Coach::new(&Model::built_in(), &Judges::built_in(), level),
        player: ModelPlayer::held_out(level),
        size: size.first().map_or(Ok(Size::CLASSIC), |size| size.parse())?,
        games: games.parse()?,
    };
    match part.as_str() {
        "slips" => reviews::slips(&trial),
        "accuracy" => reviews::accuracy(&trial),
        "corner" => hints::corner(&mut trial),
        "hints" => hints::gain(&trial),
        "speed" => speed::all(&mut trial),
        _ => Err("the parts are slips, corner, hints, accuracy and speed".into()),
    }
}
