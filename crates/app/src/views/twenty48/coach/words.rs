//! Levels, grades, themes and what a hint is for, in the player's language.

use egui::Context;
use twenty48::Direction;
use twenty48_ai::Level;
use twenty48_ai::review::{Grade, Purpose, Theme};
use ui_kit::text::percent;
use ui_kit::tr;

use crate::views::twenty48::words::direction_name;

/// The messages that name a level and tell whom it is for.
pub fn level_keys(level: Level) -> [&'static str; 2] {
    match level {
        Level::Beginner => ["coach-beginner", "coach-beginner-about"],
        Level::Intermediate => ["coach-intermediate", "coach-intermediate-about"],
        Level::Expert => ["coach-expert", "coach-expert-about"],
        _ => ["coach-ai", "coach-ai-about"],
    }
}

pub fn level_name(ctx: &Context, level: Level) -> String {
    tr!(ctx, level_keys(level)[0])
}

pub fn grade_name(ctx: &Context, grade: Grade) -> String {
    match grade {
        Grade::Best => tr!(ctx, "review-best"),
        Grade::Good => tr!(ctx, "review-good"),
        Grade::Inaccuracy => tr!(ctx, "review-inaccuracy"),
        Grade::Mistake => tr!(ctx, "review-mistake"),
        Grade::Blunder => tr!(ctx, "review-blunder"),
    }
}

/// The three ways to speak of a theme.
pub struct ThemeWords {
    /// `Keep the corner`
    pub name: String,
    /// The mistake.
    pub habit: String,
    /// How to stop making it.
    pub advice: String,
}

pub fn theme(ctx: &Context, theme: Theme) -> ThemeWords {
    let keys = match theme {
        Theme::KeepTheCorner => {
            ["theme-keep-the-corner", "habit-keep-the-corner", "advice-keep-the-corner"]
        }
        Theme::WinItBack => ["theme-win-it-back", "habit-win-it-back", "advice-win-it-back"],
        Theme::AvoidTheJam => {
            ["theme-avoid-the-jam", "habit-avoid-the-jam", "advice-avoid-the-jam"]
        }
        Theme::FinishTheChain => {
            ["theme-finish-the-chain", "habit-finish-the-chain", "advice-finish-the-chain"]
        }
        Theme::KeepTheOrder => {
            ["theme-keep-the-order", "habit-keep-the-order", "advice-keep-the-order"]
        }
        _ => ["theme-make-room", "habit-make-room", "advice-make-room"],
    };
    let [name, habit, advice] = keys.map(|key| tr!(ctx, key));
    ThemeWords { name, habit, advice }
}

pub fn purpose(ctx: &Context, purpose: Purpose) -> String {
    let (key, tile) = match purpose {
        Purpose::CornerCannotStay(tile) => ("hint-corner-cannot-stay", tile),
        Purpose::TakesCorner(tile) => ("hint-takes-corner", tile),
        Purpose::KeepsCorner(tile) => ("hint-keeps-corner", tile),
        Purpose::Makes(tile) => ("hint-makes", tile),
        Purpose::LinesUp(tile) => ("hint-lines-up", tile),
        Purpose::OnlyMove => return tr!(ctx, "hint-only-move"),
        Purpose::CornerWouldJam(_, risk) => {
            return tr!(ctx, "hint-corner-would-jam", risk = percent(risk));
        }
        Purpose::CornerForMerge(_, made) => {
            return tr!(ctx, "hint-corner-for-merge", made = made.to_string());
        }
        Purpose::CornerCostsMore(_, loss) => {
            return tr!(ctx, "hint-corner-costs-more", loss = percent(loss));
        }
        Purpose::AvoidsJam(risk) => return tr!(ctx, "hint-avoids-jam", risk = percent(risk)),
        Purpose::FreesCells(cells) => return tr!(ctx, "hint-frees-cells", cells = cells),
        _ => return tr!(ctx, "hint-keeps-tidy"),
    };
    tr!(ctx, key, tile = tile.to_string())
}

/// A direction within a sentence.
pub fn way(ctx: &Context, direction: Direction) -> String {
    direction_name(ctx, direction).to_lowercase()
}

/// One sentence after another, as the language joins them.
pub fn joined(ctx: &Context, sentences: impl IntoIterator<Item = String>) -> String {
    let join =
        |first: String, second: String| tr!(ctx, "coach-sentences", first = first, second = second);
    sentences.into_iter().reduce(join).unwrap_or_default()
}
