//! The ground.

use dice::Dice;

use crate::tuning::Relief;
use crate::{Fixed, Point, WORLD_WIDTH};

const CORNERS: usize = 160;
const CORNERS_PER_HILL: usize = 8;
/// The shape of the ground outside the campaign.
const USUAL: Relief = Relief { hilltop: 630, valley: 684, roughness: 9, terrace: 1 };

/// The line of the ground round the planet. Only a new planet changes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terrain([Fixed; CORNERS]);

impl Terrain {
    /// The distance between two corners of the line. The first is at `x` = 0.
    pub const SPACING: Fixed = Fixed::from_raw(WORLD_WIDTH.raw() / CORNERS as i32);

    pub(crate) fn new(dice: &mut Dice) -> Self {
        Self::with_relief(&USUAL, dice)
    }

    pub(crate) fn with_relief(relief: &Relief, dice: &mut Dice) -> Self {
        let [hilltop, valley, roughness, terrace] =
            [relief.hilltop, relief.valley, relief.roughness, relief.terrace].map(i32::from);
        let hills: [Fixed; CORNERS / CORNERS_PER_HILL] =
            std::array::from_fn(|_| Fixed::units(dice.between(hilltop, valley)));
        Self(std::array::from_fn(|corner| {
            let slope = along(&hills, corner as i64, CORNERS_PER_HILL as i64);
            let y = slope + Fixed::units(dice.between(-roughness, roughness));
            if terrace > 1 { Fixed::units(y.raw() / Fixed::SCALE / terrace * terrace) } else { y }
        }))
    }

    /// The corners of the line from left to right. The last joins the first across the seam.
    pub fn corners(&self) -> impl ExactSizeIterator<Item = Point> {
        self.0.iter().enumerate().map(|(index, &y)| Point::new(Self::SPACING * index as i32, y))
    }

    /// The `y` of the ground at any `x`.
    pub fn ground(&self, x: Fixed) -> Fixed {
        along(&self.0, x.wide().rem_euclid(WORLD_WIDTH.wide()), Self::SPACING.wide())
    }
}

/// The height at `distance` along a ring of `heights` that stand `spacing` apart.
fn along<const N: usize>(heights: &[Fixed; N], distance: i64, spacing: i64) -> Fixed {
    let index = (distance / spacing) as usize;
    let (left, right) = (heights[index], heights[(index + 1) % N]);
    left + (right - left).scaled(distance % spacing, spacing)
}
