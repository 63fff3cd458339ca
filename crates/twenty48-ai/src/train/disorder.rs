//! The one piece of advice that the learner is given.
//!
//! A large tile that strays from the corner is harmless for thousands of moves, and then loses the
//! game when it cannot be merged. The network looks only some hundreds ahead, so left to itself it
//! loses most of its games that way. Counting disorder as a small risk on every move cures that.

use crate::network::features::{Features, code_of};

/// The risk on each move for each tile that is out of order.
const RISK_PER_TILE: f32 = 0.0005;
/// The code of the smallest tile whose order matters: 1024.
const FIRST_ORDERED: u8 = 10;
/// The code of the largest tile when it is idle, and will not merge for a long time.
const IDLE: u8 = 15;

/// `risk`, raised for each large tile that has a smaller one to its left or above it. With no idle
/// tile, all that disorder does lies within the network's sight, and it is left to see for itself.
#[inline(always)]
pub fn with_disorder(risk: f32, features: &Features) -> f32 {
    // With a byte for each cell, a shift puts every cell's neighbour in its place.
    const FIRST_COLUMN: u128 = 0xFF * 0x0000_0001_0000_0001_0000_0001_0000_0001;
    const FIRST_ROW: u128 = 0xFFFF_FFFF;
    let codes = u128::from_le_bytes(std::array::from_fn(|cell| code_of(features, cell) as u8));
    let [codes, left, above] =
        [codes, codes << 8 | FIRST_COLUMN, codes << 32 | FIRST_ROW].map(u128::to_le_bytes);
    let (mut strays, mut idle) = (0_u8, 0_u8);
    for cell in 0..16 {
        strays += u8::from(codes[cell] > left[cell].min(above[cell]).max(FIRST_ORDERED - 1));
        idle |= u8::from(codes[cell] == IDLE);
    }
    risk + (1.0 - risk) * RISK_PER_TILE * f32::from(strays * idle)
}
