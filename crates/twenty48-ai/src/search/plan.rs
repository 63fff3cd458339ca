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
    /// The same for the moves at the root, as the pass before judged them.
    pub root_doubt: f32,
}

/// Each strength runs the first few of these, until one move is clearly best.
const PASSES: [Breadth; 3] = [
    Breadth { layers: 6, boards: 40, least_claim: 5e-5, doubt: 0.06, root_doubt: 0.04 },
    Breadth { layers: 14, boards: 2_000, least_claim: 1e-6, doubt: 0.06, root_doubt: 0.04 },
    Breadth { layers: 22, boards: 22_000, least_claim: 1e-8, doubt: 0.06, root_doubt: 0.04 },
];

impl Breadth {
    /// Every board to `plies` moves deep.
    pub fn plain(plies: u8) -> Self {
        Self {
            layers: usize::from(plies) - 1,
            boards: usize::MAX,
            least_claim: 0.0,
            doubt: 0.0,
            root_doubt: 0.0,
        }
    }

    /// The passes that follow a look two plies deep, each wider than the last.
    pub fn passes(strength: Strength) -> &'static [Self] {
        &PASSES[..match strength {
            Strength::Instant => 0,
            Strength::Fast => 1,
            Strength::Strong => 2,
            Strength::Max => 3,
        }]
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
