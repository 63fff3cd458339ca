//! The one piece of advice that the learner is given.
//!
//! A large tile that strays from the corner is harmless for thousands of moves, and then loses the
//! game when it cannot be merged. The network looks only some hundreds ahead, so left to itself it
//! loses most of its games that way. Counting disorder as a small risk on every move cures that.

use crate::network::features::{Features, code_of};

/// The risk on each move for each tile that is out of order.
const RISK_PER_TILE: f32 = 0.0005;
/// The code of the smallest tile whose order matters: 1024.
const FIRST_ORDERED: usize = 10;

/// `risk`, raised for each large tile that has a smaller one to its left or above it.
#[inline(always)]
pub fn with_disorder(risk: f32, features: &Features) -> f32 {
    let mut strays = 0_u8;
    for cell in 1..16 {
        let code = code_of(features, cell);
        let left = if cell % 4 > 0 { code_of(features, cell - 1) } else { code };
        let above = if cell >= 4 { code_of(features, cell - 4) } else { code };
        strays += u8::from(code >= FIRST_ORDERED) & u8::from(code > left.min(above));
    }
    risk + (1.0 - risk) * RISK_PER_TILE * f32::from(strays)
}
