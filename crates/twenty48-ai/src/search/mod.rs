//! Looking ahead with a network.

mod endgame;
mod judge;
mod layer;
mod plan;
#[cfg(test)]
mod tests;
mod tree;

use twenty48::Size;

use self::endgame::Endgame;
pub use self::endgame::Plan;
pub use self::judge::Judge;
pub(crate) use self::judge::with_judge;
use self::plan::{Breadth, Pass, ROOT_DOUBT};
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

/// A board as a search of one or two plies sees it.
#[derive(Clone, Copy)]
struct Root {
    after: [Bitboard; 4],
    risks: Risks,
    /// The deviation of the best move's risk over the next new tile, if that has been looked at.
    spread: f32,
}

impl Root {
    /// The same interest in every legal move.
    fn legal(&self) -> [f32; 4] {
        self.risks.map(|risk| f32::from(risk < ILLEGAL))
    }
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
        self.planned_risks(board, effort, tree, None, cancel)
    }

    /// As [`Engine::risks`]. With a `plan`, a strength follows that through an endgame, and makes a
    /// new one where it does not serve.
    pub fn planned_risks(
        self,
        board: Bitboard,
        effort: Effort,
        tree: &mut Tree,
        plan: Option<&mut Plan>,
        cancel: &Cancel,
    ) -> Option<Risks> {
        let root = with_judge!(self.kernel, self.network, judge => look_around(judge.on(board), board, effort));
        let strength = match effort {
            Effort::Depth(depth) if depth.plies() > 2 => {
                let breadth = Breadth::plain(depth.plies());
                return tree.search(self, root.after, root.legal(), breadth, cancel);
            }
            Effort::Depth(_) => return Some(root.risks),
            Effort::Strength(strength) => strength,
        };
        if let Some(risks) = plan.as_ref().and_then(|plan| plan.risks(root.after, root.risks)) {
            return Some(risks);
        }
        let shape = self.network.feature_set().shape.under(board);
        let has_choice = root.legal().into_iter().sum::<f32>() > 1.0;
        let endgame = Endgame::on(board, shape, least(root.risks)).filter(|_| has_choice);
        if let Some((endgame, plan)) = endgame.zip(plan) {
            let risks =
                tree.search(self, root.after, root.legal(), endgame.planning_breadth(), cancel)?;
            *plan = Plan::of(tree, board);
            return Some(risks);
        }
        match endgame.and_then(|endgame| endgame.breadth(strength)) {
            // Here the network can be sure of a move and wrong, so none is given up.
            Some(breadth) => tree.search(self, root.after, root.legal(), breadth, cancel),
            None => self.run_passes(root, strength, tree, cancel),
        }
    }

    fn run_passes(
        self,
        root: Root,
        strength: Strength,
        tree: &mut Tree,
        cancel: &Cancel,
    ) -> Option<Risks> {
        Pass::all(strength).iter().try_fold(root.risks, |risks, pass| {
            let Some(interest) = plan::interest(risks, ROOT_DOUBT) else { return Some(risks) };
            let breadth = pass.breadth(root.spread);
            Some(plan::merge(risks, tree.search(self, root.after, interest, breadth, cancel)?))
        })
    }
}

/// As much of `effort` as lies within two plies.
#[inline(always)]
fn look_around<I: Instructions, const LINES: usize>(
    judge: Judge<'_, I, LINES>,
    board: Bitboard,
    effort: Effort,
) -> Root {
    let mut next = Expansion::default();
    judge.cpu.expand(board, judge.feature_set, &mut next);
    let at_one_ply = |risks| Root { after: next.after, risks, spread: 0.0 };
    let (one_ply, wanted) = match effort {
        Effort::Strength(Strength::Instant) => {
            let one_ply = judge.one_ply(&next);
            if board.empty_count() > INSTANT_ROOM {
                return at_one_ply(one_ply);
            }
            let Some(interest) = plan::interest(one_ply, INSTANT_DOUBT) else {
                return at_one_ply(one_ply);
            };
            (Some(one_ply), interest)
        }
        Effort::Depth(depth) if depth.plies() != 2 => return at_one_ply(judge.one_ply(&next)),
        _ => (None, [1.0; 4]),
    };
    let (mut risks, mut spreads) = ([ILLEGAL; 4], [0.0; 4]);
    for direction in next.moves().filter(|&direction| wanted[direction] > 0.0) {
        (risks[direction], spreads[direction]) = judge.two_plies(next.after[direction]);
    }
    Root {
        after: next.after,
        risks: one_ply.map_or(risks, |one_ply| plan::merge(one_ply, risks)),
        spread: safest(risks).map_or(0.0, |best| spreads[best]),
    }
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
