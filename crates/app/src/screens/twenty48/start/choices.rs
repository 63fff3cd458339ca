//! The player's last choices, and what follows from them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use session::Preference;
use twenty48::{Board, Date, Mode, Settings, SettingsError, Start, Tile};

/// What the start screen remembers for each player.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    pub mode: Mode,
    settings: BTreeMap<Mode, Settings>,
    /// Kept while Custom starts at random, so that trying that loses no painting.
    layout: Option<Board>,
}

impl Preference for Choices {
    const KEY: &'static str = "2048-start";
}

impl Choices {
    /// The last settings of `mode`, as they stand on `today`.
    pub fn of(&self, mode: Mode, today: Date) -> Settings {
        let last = self.settings.get(&mode).filter(|settings| settings.mode() == mode);
        last.map_or(Settings::usual(mode, today), |settings| settings.on(today))
    }

    pub fn choose(&mut self, settings: Settings) {
        self.mode = settings.mode();
        self.layout = settings.layout().or(self.layout);
        self.settings.insert(self.mode, settings);
    }

    pub fn last_layout(&self) -> Option<Board> {
        self.layout
    }
}

/// Custom settings for a pasted `board`. They keep the `target` if it suits the board.
pub fn for_pasted(board: Board, target: Option<Tile>) -> Settings {
    let kept = Settings::Custom { start: Start::Layout(board), target };
    if kept.validate().is_ok() { kept } else { Settings::from_layout(board) }
}

/// `settings` with a target that follows the board: down to the most that a smaller one can make,
/// and back up to the usual one as the board grows again from what it was `before`.
pub fn with_target_in_reach(mut settings: Settings, before: &Settings) -> Settings {
    let (largest, was_largest) = (settings.largest_target(), before.largest_target());
    let usual = match settings.time_limit() {
        Some(limit) => Some(limit.default_target()),
        None => Settings::usual(settings.mode(), Date::EPOCH).target(),
    };
    if let Settings::Custom { target: Some(target), .. }
    | Settings::TimeAttack { target, .. }
    | Settings::Obstacles { target, .. }
    | Settings::Props { target, .. } = &mut settings
    {
        let wanted = usual.filter(|_| *target == was_largest).max(Some(*target)).unwrap_or(*target);
        *target = wanted.min(largest).max(Settings::SMALLEST_TARGET);
    }
    settings
}

/// Settings with what the rules say of them, which takes too long to ask on every frame.
pub struct Plan {
    pub settings: Settings,
    /// The next game's, drawn early so that the preview is the very board that would be dealt.
    pub seed: u64,
    pub preview: Board,
    pub refusal: Option<SettingsError>,
    /// The targets that suit the board, and the chosen one even if it does not.
    pub targets: Vec<Tile>,
}

impl Plan {
    pub fn new(settings: Settings, seed: u64) -> Self {
        let mut targets: Vec<_> = settings.targets().chain(settings.target()).collect();
        targets.sort_unstable();
        targets.dedup();
        Self {
            settings,
            seed,
            preview: settings.preview(seed),
            refusal: settings.validate().err(),
            targets,
        }
    }
}
