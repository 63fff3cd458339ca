//! The rules' terms in the player's language.

use std::time::Duration;

use defender::{Advice, AlertKind, AlienKind, Fate, Lesson, Loss, Mode};
use egui::Context;
use ui_kit::text::{clock, number};
use ui_kit::tr;

pub fn mode_name(ctx: &Context, mode: Mode) -> String {
    tr!(ctx, if mode == Mode::Arcade { "defender-arcade" } else { "defender-standard" })
}

pub fn mode_summary(ctx: &Context, mode: Mode) -> String {
    tr!(ctx, if mode == Mode::Arcade { "defender-arcade-about" } else { "defender-standard-about" })
}

pub fn alien_name(ctx: &Context, kind: AlienKind) -> String {
    tr!(ctx, alien_keys(kind).0)
}

pub fn alien_habits(ctx: &Context, kind: AlienKind) -> String {
    tr!(ctx, alien_keys(kind).1)
}

fn alien_keys(kind: AlienKind) -> (&'static str, &'static str) {
    match kind {
        AlienKind::Mutant => ("defender-mutant", "defender-mutant-about"),
        AlienKind::Baiter => ("defender-baiter", "defender-baiter-about"),
        AlienKind::Bomber => ("defender-bomber", "defender-bomber-about"),
        AlienKind::Pod => ("defender-pod", "defender-pod-about"),
        AlienKind::Swarmer => ("defender-swarmer", "defender-swarmer-about"),
        _ => ("defender-lander", "defender-lander-about"),
    }
}

/// What cost a ship.
pub fn loss(ctx: &Context, loss: Loss) -> String {
    let alien = |kind| alien_name(ctx, kind).to_lowercase();
    match loss {
        Loss::Rammed(kind) => tr!(ctx, "defender-loss-rammed", alien = alien(kind)),
        Loss::Shot(kind) => tr!(ctx, "defender-loss-shot", alien = alien(kind)),
        Loss::Mine => tr!(ctx, "defender-loss-mine"),
        Loss::Hyperspace => tr!(ctx, "defender-loss-jump"),
        _ => tr!(ctx, "defender-loss-people"),
    }
}

pub fn alert(ctx: &Context, kind: AlertKind) -> String {
    let key = match kind {
        AlertKind::Fall => "defender-alert-fall",
        AlertKind::Abduction => "defender-alert-abduction",
        AlertKind::Straggler => "defender-alert-straggler",
        _ => "defender-alert-threat",
    };
    tr!(ctx, key)
}

/// Points won or lost, with their sign.
pub fn gain(points: i64) -> String {
    if points > 0 { format!("+{}", number(points)) } else { number(points) }
}

/// A stretch of a game, as a clock shows it.
pub fn duration(ticks: u32) -> String {
    clock(Duration::from_secs_f64(super::seconds_of(ticks)))
}

/// What became of someone: how they died, or else that they were rescued.
pub fn fate(ctx: &Context, fate: Option<Fate>) -> String {
    let key = match fate {
        None => "defender-fate-saved",
        Some(Fate::Mutated) => "defender-fate-mutated",
        Some(Fate::Shot) => "defender-fate-shot",
        Some(_) => "defender-fate-fell",
    };
    tr!(ctx, key)
}

/// A debrief's one sentence of advice.
pub fn advice(ctx: &Context, advice: Option<Advice>) -> String {
    let Some(Advice { lesson, times, .. }) = advice else {
        return tr!(ctx, "defender-advice-none");
    };
    let (ships, people) = ("defender-count-ships", "defender-count-people");
    let (key, counted) = match lesson {
        Lesson::SlowDown => ("defender-advice-slow-down", ships),
        Lesson::KeepDistance => ("defender-advice-keep-distance", ships),
        Lesson::FaceMutants => ("defender-advice-face-mutants", ships),
        Lesson::ClearSooner => ("defender-advice-clear-sooner", ships),
        Lesson::AvoidMines => ("defender-advice-avoid-mines", ships),
        Lesson::JumpLess => ("defender-advice-jump-less", ships),
        Lesson::UseBombs => ("defender-advice-use-bombs", ships),
        Lesson::StopAbductions => ("defender-advice-stop-abductions", people),
        Lesson::CatchPeople => ("defender-advice-catch-people", people),
        Lesson::MindPeople => ("defender-advice-mind-people", people),
        _ => ("defender-advice-dodge", ships),
    };
    tr!(ctx, key, lost = tr!(ctx, counted, times = times))
}
