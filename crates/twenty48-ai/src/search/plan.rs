//! How much search each strength buys, and where it is spent.

use super::{ILLEGAL, Risks, least};
use crate::Strength;

/// The bounds of one pass of search.
#[derive(Clone, Copy, Debug)]
pub struct Breadth {
    /// The layers in which boards are opened.
    pub layers: usize,
    /// The most boards that are opened in one layer.
    pub boards: usize,
    /// A board is opened only if its reach, times the network's likely error on it, is above this.
    pub least_claim: f32,
    /// How much worse than the best a reply may look and still be searched: see [`closeness`].
    pub doubt: f32,
    /// Whether the boards that are not opened follow those that are: see `back_up_and_amend`.
    pub amends: bool,
}

/// A [`Breadth`] that shrinks on a calm board.
#[derive(Clone, Copy, Debug)]
pub struct Pass {
    layers: usize,
    boards: usize,
    least_claim: f32,
    /// The share of the boards that even the calmest board gets.
    least_share: f32,
}

/// Each strength runs the first few of these, until one move is clearly best.
const PASSES: [Pass; 3] = [
    Pass { layers: 10, boards: 150, least_claim: 1e-5, least_share: 0.04 },
    Pass { layers: 14, boards: 2_000, least_claim: 1e-6, least_share: 0.15 },
    Pass { layers: 22, boards: 22_000, least_claim: 1e-8, least_share: 1.0 },
];

/// As [`Breadth::doubt`], for the moves at the root as the pass before judged them.
pub const ROOT_DOUBT: f32 = 0.04;
/// A board gets the whole of a pass if the next new tile changes its risk by this much.
const WILD_SPREAD: f32 = 0.01;

impl Pass {
    /// The passes that follow a look two plies deep, each wider than the last.
    pub fn all(strength: Strength) -> &'static [Self] {
        &PASSES[..match strength {
            Strength::Instant => 0,
            Strength::Fast => 1,
            Strength::Strong => 2,
            Strength::Max => 3,
        }]
    }

    /// Its bounds on a board where the risk after the next new tile has a deviation of `spread`.
    /// On most boards that is a hundredth of [`WILD_SPREAD`], and search has little to find.
    pub fn breadth(self, spread: f32) -> Breadth {
        let share = (spread / WILD_SPREAD).sqrt().clamp(self.least_share, 1.0);
        Breadth {
            layers: 2 + ((self.layers - 2) as f32 * share.sqrt() + 0.5) as usize,
            boards: (self.boards as f32 * share) as usize,
            least_claim: self.least_claim,
            doubt: 0.06,
            amends: false,
        }
    }
}

impl Breadth {
    /// Every board to `plies` moves deep.
    pub fn plain(plies: u8) -> Self {
        let layers = usize::from(plies) - 1;
        Self { layers, boards: usize::MAX, least_claim: 0.0, doubt: 0.0, amends: false }
    }

    /// A search that runs to the end of an [`Endgame`](super::endgame::Endgame).
    pub fn to_the_end(layers: usize, boards: usize, doubt: f32) -> Self {
        Self { layers, boards, least_claim: 1e-9, doubt, amends: true }
    }

    #[inline(always)]
    pub fn is_plain(self) -> bool {
        self.boards == usize::MAX
    }

    /// Plain search counts moves. Otherwise a layer is one sum of tiles, so a 4 leads two layers on,
    /// and meets there the same board made from two 2s.
    #[inline(always)]
    pub fn layers_skipped(self, exponent: u8) -> usize {
        usize::from(exponent == 2 && !self.is_plain())
    }
}

/// For each move, how near it is to the best: 1 for the best, and a quarter for one whose risk is
/// higher by `doubt` times the spread of the outcome.
#[inline(always)]
pub fn closeness(risks: Risks, doubt: f32) -> [f32; 4] {
    let best = least(risks);
    let unit = 1.0 / (doubt * (best * (1.0 - best)).sqrt() + f32::EPSILON);
    let mut shares = [0.0; 4];
    for (share, risk) in shares.iter_mut().zip(risks) {
        let gap = (risk - best) * unit;
        let near = 1.0 / (1.0 + gap * gap);
        *share = near * near;
    }
    shares
}

/// How much search each move deserves: none if another is far better, or if it has no rival.
#[inline(always)]
pub fn interest(risks: Risks, doubt: f32) -> Option<[f32; 4]> {
    /// A move this far from the best is given up.
    const HOPELESS: f32 = 0.02;
    let [a, b, c, d] = closeness(risks, doubt);
    let runner_up = a.max(b).min(c.max(d)).max(a.min(b)).max(c.min(d));
    (runner_up > HOPELESS).then(|| {
        [a, b, c, d].map(|share| if share > HOPELESS { share.min(runner_up) } else { 0.0 })
    })
}

/// Puts the `deeper` risks of some moves in the place of their `earlier` ones.
///
/// Risks from different depths do not compare: search finds ways out, or dangers, that all moves
/// share. So a move that was given up keeps its ratio to the best, in odds.
#[inline(always)]
pub fn merge(earlier: Risks, deeper: Risks) -> Risks {
    let odds = |risk: f32| (risk + f32::EPSILON) / (1.0 - risk + f32::EPSILON);
    let change = odds(least(deeper)) / odds(least(earlier));
    std::array::from_fn(|index| match (earlier[index], deeper[index]) {
        (ILLEGAL, _) => ILLEGAL,
        (earlier, ILLEGAL) => 1.0 - 1.0 / (1.0 + odds(earlier) * change),
        (_, deeper) => deeper,
    })
}
