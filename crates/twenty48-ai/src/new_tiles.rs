//! The rules' odds of a new tile, in the forms that searches use.

use twenty48::NewTile;

/// The exponent and the chance of each new tile.
pub const NEW_TILES: [(u8, f32); 2] = {
    let [(two, chance_of_two), (four, chance_of_four)] = NewTile::ODDS;
    [(two.exponent(), chance_of_two as f32), (four.exponent(), chance_of_four as f32)]
};

/// As the rules roll it.
pub const TWOS_IN_TEN: u32 = (NewTile::ODDS[0].1 * 10.0).round() as u32;
