//! Looking ahead with a network.

mod judge;
mod layer;
mod plan;
#[cfg(test)]
mod tests;
mod tree;

use twenty48::Size;

pub use self::judge::Judge;
pub(crate) use self::judge::with_judge;
use self::plan::Breadth;
pub use self::tree::Tree;
use crate::bitboard::Bitboard;
use crate::kernel::{Expansion, Instructions, Kernel};
use crate::model::Network;
use crate::{Cancel, Effort, Strength};

/// The risk after each of `Direction::ALL`, from 0 to 1, or [`ILLEGAL`].
pub type Risks = [f32; 4];

/// The risk of a move that changes nothing, which is worse than any other.
pub const ILLEGAL: f32 = f32::INFINITY;

/// How much worse than the best a move may look at one ply and still get a second, at `instant`.
const INSTANT_DOUBT: f32 = 0.02;
/// `instant` looks past one ply only with this few empty cells, where that is cheap and tells most.
const INSTANT_ROOM: u32 = 2;

/// What a search runs on.
#[derive(Clone, Copy)]
pub struct Engine<'a> {
    pub network: &'a Network,
    pub kernel: Kernel,
    /// Whether a large search may use the threads of the current `rayon` pool.
    pub shares_work: bool,
}

impl Engine<'_> {
    /// The risk of each move on `board`, or `None` if cancelled.
    pub fn risks(
        self,
        board: Bitboard,
        effort: Effort,
        tree: &mut Tree,
        cancel: &Cancel,
    ) -> Option<Risks> {
        let mut root = Expansion::default();
        let shallow = with_judge!(self.kernel, self.network, judge => shallow_risks(judge, board, effort, &mut root));
        match effort {
            Effort::Depth(depth) if depth.plies() > 2 => {
                let legal = shallow.map(|risk| f32::from(risk < ILLEGAL));
                tree.search(self, root.after, legal, Breadth::plain(depth.plies()), cancel)
            }
            Effort::Depth(_) => Some(shallow),
            Effort::Strength(strength) => {
                Breadth::passes(strength).iter().try_fold(shallow, |risks, &breadth| {
                    let Some(interest) = plan::interest(risks, breadth.root_doubt) else {
                        return Some(risks);
                    };
                    Some(plan::merge(
                        risks,
                        tree.search(self, root.after, interest, breadth, cancel)?,
                    ))
                })
            }
        }
    }
}

/// As much of `effort` as lies within two plies.
#[inline(always)]
fn shallow_risks<I: Instructions, const LINES: usize>(
    judge: Judge<'_, I, LINES>,
    board: Bitboard,
    effort: Effort,
    root: &mut Expansion,
) -> Risks {
    judge.cpu.expand(board, judge.feature_set, root);
    let (one_ply, wanted) = match effort {
        Effort::Strength(Strength::Instant) => {
            let one_ply = judge.one_ply(root);
            if board.empty_count() > INSTANT_ROOM {
                return one_ply;
            }
            let Some(interest) = plan::interest(one_ply, INSTANT_DOUBT) else { return one_ply };
            (Some(one_ply), interest)
        }
        Effort::Depth(depth) if depth.plies() != 2 => return judge.one_ply(root),
        _ => (None, [1.0; 4]),
    };
    let mut risks = [ILLEGAL; 4];
    for direction in root.moves().filter(|&direction| wanted[direction] > 0.0) {
        risks[direction] = judge.two_plies(root.after[direction]);
    }
    one_ply.map_or(risks, |one_ply| plan::merge(one_ply, risks))
}

#[inline(always)]
fn least([a, b, c, d]: Risks) -> f32 {
    // No risk is NaN, so the care that `f32::min` takes would be wasted.
    let lesser = |a: f32, b: f32| if a < b { a } else { b };
    lesser(lesser(a, b), lesser(c, d))
}

/// The `risks` of a bitboard as those of the board of `size` that it was made from.
pub fn upright(risks: Risks, size: Size) -> Risks {
    let [up, down, left, right] = risks;
    if size.rows() > size.columns() { [left, right, up, down] } else { risks }
}

/// The index of the first move of least risk, unless none is legal.
#[inline(always)]
pub fn safest(risks: Risks) -> Option<usize> {
    let best = least(risks);
    let ties = (0..4).fold(0_u8, |ties, index| ties | u8::from(risks[index] <= best) << index);
    (best < ILLEGAL).then_some(ties.trailing_zeros() as usize % 4)
}
