//! Numbers, durations and dates, which both languages write alike.

use std::fmt::Display;
use std::time::Duration;

use egui::{Context, Id};
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

/// `value` with thousands separators: `-27,164`.
pub fn number(value: impl Display) -> String {
    let mut text = value.to_string();
    let first_digit = usize::from(text.starts_with('-'));
    let mut end = text.find('.').unwrap_or(text.len());
    while end > first_digit + 3 {
        end -= 3;
        text.insert(end, ',');
    }
    text
}

/// `24:08`, or `1:24:08` from an hour on.
pub fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// Sets where the player lives, for the dates that follow.
pub fn install_zone(ctx: &Context, zone: TimeZone) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, zone));
}

/// `moment` as it is where the player lives.
pub fn local_time(ctx: &Context, moment: Timestamp) -> DateTime {
    ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or(TimeZone::UTC).to_datetime(moment)
}

/// The day of `moment` where the player lives: `2026-03-14`.
pub fn date(ctx: &Context, moment: Timestamp) -> String {
    local_time(ctx, moment).date().to_string()
}

/// The day and minute of `moment` where the player lives: `2026-03-14 15:09`.
pub fn date_and_time(ctx: &Context, moment: Timestamp) -> String {
    let local = local_time(ctx, moment);
    format!("{} {:02}:{:02}", local.date(), local.hour(), local.minute())
}

/// `41%`, where only nothing and everything read 0% and 100%.
pub fn percent(share: f32) -> String {
    let rounded = (100.0 * share).round();
    let is_between = share > 1e-4 && share < 1.0 - 1e-4;
    format!("{}%", if is_between { rounded.clamp(1.0, 99.0) } else { rounded })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_risk_is_never_called_none_nor_a_large_one_certain() {
        let shown = [0.0, 0.001, 0.414, 0.998, 1.0].map(percent);
        assert_eq!(shown, ["0%", "1%", "41%", "99%", "100%"]);
    }

    #[test]
    fn numbers_and_clocks_read_as_players_expect() {
        let numbers = [number(0), number(-150), number(999), number(-27_164), number(1_234_567.25)];
        assert_eq!(numbers, ["0", "-150", "999", "-27,164", "1,234,567.25"]);
        let clocks = [0, 59, 1448, 3600, 37_230].map(|seconds| clock(Duration::from_secs(seconds)));
        assert_eq!(clocks, ["0:00", "0:59", "24:08", "1:00:00", "10:20:30"]);
    }
}
