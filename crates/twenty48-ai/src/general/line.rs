//! One row or column: how it slides, and how much trouble it is.

/// Eight cells, one exponent per byte from the low end. Cells past the board's edge are walls, so
/// nothing here depends on the size of the board.
pub type Line = u64;

pub const WALL: u8 = u8::MAX;

// The weights were tuned by an evolution strategy on whole games of 3x3, and checked on 4x4 with
// a wall and on 5x5. They avoid `powf`, whose last bit differs between platforms.

/// What a tile costs, by its exponent: a little for the room that it takes, and more for its size,
/// so that merging large tiles is worth more.
fn tile_cost(exponent: u8) -> f32 {
    2.3 + 0.07 * u32::from(exponent).pow(3) as f32
}

/// The height of a cell. A run that both rises and falls costs the lesser of the two, since its
/// peak or its dip is in the way.
fn height(exponent: u8) -> f32 {
    let exponent = f32::from(exponent);
    4.3 * exponent * (exponent * exponent.sqrt()).sqrt()
}

/// What two neighbours cost: more the further they are from merging, and less than nothing if
/// they can merge.
fn step((one, other): (u8, u8)) -> f32 {
    let square = |exponent| u32::from(exponent).pow(2);
    if one == other { -5.0 } else { 0.085 * square(one).abs_diff(square(other)) as f32 }
}

/// All that the search needs to know of a line.
#[derive(Clone, Copy)]
pub struct LineFacts {
    line: Line,
    /// The line slid toward its low end, and toward its high end.
    pub slid: [Line; 2],
    pub trouble: f32,
}

impl LineFacts {
    #[cold]
    fn of(line: Line) -> Self {
        let cells = line.to_le_bytes();
        let trouble = cells.split(|&cell| cell == WALL).map(trouble).sum();
        Self { line, slid: [slide(line), slide(line.swap_bytes()).swap_bytes()], trouble }
    }
}

/// The facts of recently seen lines. There are too many lines for a full table, but a search
/// meets the same few thousand again and again.
pub struct LineCache(Box<[LineFacts; Self::SLOTS]>);

impl LineCache {
    const BITS: u32 = 13;
    const SLOTS: usize = 1 << Self::BITS;

    pub fn new() -> Self {
        let slots = vec![LineFacts::of(Line::MAX); Self::SLOTS];
        Self(slots.try_into().unwrap_or_else(|_| unreachable!("the length is the array's")))
    }

    #[inline]
    pub fn facts(&mut self, line: Line) -> &LineFacts {
        let hash = line.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - Self::BITS);
        let facts = &mut self.0[hash as usize];
        if facts.line != line {
            *facts = LineFacts::of(line);
        }
        facts
    }
}

/// Slides `line` toward its low end.
fn slide(line: Line) -> Line {
    let mut slid = [0; 8];
    let (mut free, mut unmerged) = (0, None);
    for (index, cell) in line.to_le_bytes().into_iter().enumerate() {
        if cell == WALL {
            slid[index] = WALL;
            (free, unmerged) = (index + 1, None);
        } else if unmerged == Some(cell) {
            slid[free - 1] += 1;
            unmerged = None;
        } else if cell != 0 {
            slid[free] = cell;
            (free, unmerged) = (free + 1, Some(cell));
        }
    }
    Line::from_le_bytes(slid)
}

/// How hard it is to play on in a run of cells between walls.
fn trouble(run: &[u8]) -> f32 {
    let tiles = || run.iter().copied().filter(|&cell| cell != 0);
    let tile_costs: f32 = tiles().map(tile_cost).sum();
    let steps: f32 = tiles().zip(tiles().skip(1)).map(step).sum();
    let changes = run.windows(2).map(|pair| height(pair[1]) - height(pair[0]));
    let (rise, fall) = changes
        .fold((0.0, 0.0), |(rise, fall), change| (rise + change.max(0.0), fall - change.min(0.0)));
    tile_costs + steps + f32::min(rise, fall)
}
