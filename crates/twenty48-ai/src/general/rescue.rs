//! Which prop best saves a stuck board.

use twenty48::{Board, Hand, PropUse};

use super::values_within;
use crate::Cancel;

/// Every use gets a glance, and only this many are searched properly.
const SHORTLIST: usize = 8;
const GLANCE: u64 = 100;
const SEARCH: u64 = 20_000;

/// The use of a prop in `hand` that leaves `board` with the best outlook, in a few milliseconds.
/// `None` if the board is not stuck, or no prop can free it.
pub fn rescue(board: &Board, hand: Hand) -> Option<PropUse> {
    if !board.is_stuck() {
        return None;
    }
    let shortlist = ranked(board, hand.rescues(board), GLANCE).take(SHORTLIST);
    ranked(board, shortlist, SEARCH).next()
}

/// `uses`, best first. Among equals the order stands, which puts the cheapest prop first.
fn ranked<I: Iterator<Item = PropUse>>(
    board: &Board,
    uses: I,
    allowance: u64,
) -> impl Iterator<Item = PropUse> + use<I> {
    let mut uses: Vec<_> = uses.map(|usage| (usage, worth(board, usage, allowance))).collect();
    uses.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    uses.into_iter().map(|(usage, _)| usage)
}

fn worth(board: &Board, usage: PropUse, allowance: u64) -> f64 {
    let Ok(after) = usage.applied_to(board) else { return 0.0 };
    let values = values_within(&after, allowance, &Cancel::new()).unwrap_or_default();
    let outlook = values.into_iter().flatten().fold(0.0, f32::max);
    // Smashing the largest tile makes the roomiest board, but throws away the player's work.
    let kept = after.tile_sum() as f64 / board.tile_sum() as f64;
    f64::from(outlook) * kept.powi(4)
}
