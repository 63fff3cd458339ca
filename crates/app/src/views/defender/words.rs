//! The rules' terms in the player's language.

use std::time::Duration;

use defender::{
    Advice, AlertKind, AlienKind, Crew, Fate, Lesson, Loss, Medal, Mode, Reward, Seat, World,
};
use egui::Context;
use ui_kit::text::{clock, number};
use ui_kit::tr;

use super::space::Planet;

pub fn mode_name(ctx: &Context, mode: Mode) -> String {
    tr!(ctx, mode_keys(mode).0)
}

pub fn mode_summary(ctx: &Context, mode: Mode) -> String {
    tr!(ctx, mode_keys(mode).1)
}

fn mode_keys(mode: Mode) -> (&'static str, &'static str) {
    match mode {
        Mode::Arcade => ("defender-arcade", "defender-arcade-about"),
        Mode::Campaign => ("defender-campaign", "defender-campaign-about"),
        _ => ("defender-standard", "defender-standard-about"),
    }
}

pub fn crew_name(ctx: &Context, crew: Crew) -> String {
    let key = match crew {
        Crew::Solo => "defender-solo",
        Crew::Pair => "defender-pair",
        _ => "defender-wingman",
    };
    tr!(ctx, key)
}

pub fn seat_name(ctx: &Context, crew: Crew, seat: Seat) -> String {
    if crew.has_wingman() && seat == Seat::Second {
        crew_name(ctx, crew)
    } else {
        tr!(ctx, "defender-player", number = seat.index() + 1)
    }
}

/// The level that `world` is on, which in the campaign is a planet's wave.
pub fn level(ctx: &Context, world: &World) -> String {
    match Planet::of(world).zip(world.wave()) {
        Some((planet, wave)) => {
            tr!(ctx, "defender-wave", planet = planet_name(ctx, planet), wave = wave.index + 1)
        }
        None => tr!(ctx, "defender-level-banner", level = world.level()),
    }
}

pub fn planet_name(ctx: &Context, planet: Planet) -> String {
    tr!(
        ctx,
        ["defender-verdance", "defender-cinder", "defender-rime", "defender-umbra"]
            [planet as usize]
    )
}

pub fn mothership_name(ctx: &Context, planet: Planet) -> String {
    tr!(
        ctx,
        ["defender-harrow", "defender-anvil", "defender-wheel", "defender-crown"][planet as usize]
    )
}

pub fn medal(ctx: &Context, medal: Medal) -> String {
    let key = match medal {
        Medal::EveryoneAlive => "defender-medal-alive",
        Medal::NoShipLost => "defender-medal-ships",
        Medal::UnderPar => "defender-medal-par",
    };
    tr!(ctx, key)
}

pub fn reward_key(reward: Reward) -> &'static str {
    match reward {
        Reward::Gun => "defender-reward-gun",
        Reward::Shield => "defender-reward-shield",
        _ => "defender-reward-bomb",
    }
}

/// What a planet's card says to do about its new alien.
pub fn alien_lesson(ctx: &Context, kind: AlienKind) -> String {
    let key = match kind {
        AlienKind::Hauler => "defender-hauler-lesson",
        AlienKind::Lancer => "defender-lancer-lesson",
        AlienKind::Warden => "defender-warden-lesson",
        AlienKind::Snatcher => "defender-snatcher-lesson",
        _ => alien_keys(kind).1,
    };
    tr!(ctx, key)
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
        AlienKind::Hauler => ("defender-hauler", "defender-hauler-about"),
        AlienKind::Lancer => ("defender-lancer", "defender-lancer-about"),
        AlienKind::Warden => ("defender-warden", "defender-warden-about"),
        AlienKind::Snatcher => ("defender-snatcher", "defender-snatcher-about"),
        AlienKind::Turret => ("defender-turret", "defender-turret-about"),
        AlienKind::Cannon => ("defender-cannon", "defender-cannon-about"),
        AlienKind::Hangar => ("defender-hangar", "defender-hangar-about"),
        AlienKind::Core => ("defender-core", "defender-core-about"),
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
        AlertKind::Mothership => "defender-alert-mothership",
        AlertKind::Ejection => "defender-alert-ejection",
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
        Some(Fate::Froze) => "defender-fate-froze",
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
        Lesson::HeedWarnings => ("defender-advice-heed-warnings", ships),
        Lesson::LandSooner => ("defender-advice-land-sooner", people),
        _ => ("defender-advice-dodge", ships),
    };
    tr!(ctx, key, lost = tr!(ctx, counted, times = times))
}
