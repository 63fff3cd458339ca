//! One layer of a search: what is kept of it for the way back up, and what only the way down needs.

use crate::bitboard::Bitboard;

/// Stands for an illegal move, or a free slot. Every layer keeps a dummy at this index.
pub const NOWHERE: u32 = 0;

/// What is known of some boards just after a slide, all equally far from the root.
#[derive(Default)]
pub struct Layer {
    /// For each board of the layer's [`Front`]: by the network at first, and then by search if the
    /// board is opened.
    pub risks: Vec<f32>,
    /// The boards that were searched further.
    pub opened: Vec<Opened>,
    /// For each new tile on each opened board, where the four moves lead in a later layer.
    pub replies: Vec<[u32; 4]>,
}

/// A board whose replies are in the search.
#[derive(Clone, Copy)]
pub struct Opened {
    pub board: Bitboard,
    /// Its place in [`Layer::risks`].
    pub index: u32,
    /// See [`Front::reach`].
    pub reach: f32,
}

/// The boards of a layer that is yet to be opened, with the transposition table that holds each
/// once. Only three layers need one at a time, so a deep search takes little more for being deep.
#[derive(Default)]
pub struct Front {
    pub boards: Vec<Bitboard>,
    /// How likely play is to come by each board.
    pub reach: Vec<f32>,
    /// Open addressing, with indexes into `boards`. At most half of the slots are taken.
    slots: Vec<u32>,
}

impl Layer {
    /// Empties the layer, and keeps its memory.
    pub fn clear(&mut self) {
        self.risks.clear();
        // The risk of a lost game, so that the least risk of a stuck board's replies is right.
        self.risks.push(1.0);
        self.opened.clear();
        self.replies.clear();
    }

    /// The risk of each of four replies.
    #[inline(always)]
    pub fn risks_of(&self, [a, b, c, d]: [u32; 4]) -> [f32; 4] {
        [
            self.risks[a as usize],
            self.risks[b as usize],
            self.risks[c as usize],
            self.risks[d as usize],
        ]
    }

    /// The odds of losing on the opened boards, each weighed by its reach.
    pub fn odds_of_losing(&self) -> f32 {
        const TRACE: f32 = 1e-20;
        let (lost, won) = self.opened.iter().fold((TRACE, TRACE), |(lost, won), opened| {
            let risk = self.risks[opened.index as usize];
            (lost + opened.reach * risk, won + opened.reach * (1.0 - risk))
        });
        lost / won
    }

    /// Multiplies the odds of losing on each board that was not opened by `factor`.
    pub fn scale_unopened(&mut self, factor: f32) {
        let mut opened = self.opened.iter().map(|opened| opened.index).peekable();
        for (risk, index) in self.risks.iter_mut().zip(0..).skip(1) {
            if opened.next_if_eq(&index).is_none() {
                *risk = *risk * factor / (*risk * factor + (1.0 - *risk));
            }
        }
    }
}

impl Front {
    /// Empties the front, and keeps its memory.
    pub fn clear(&mut self) {
        self.boards.clear();
        self.boards.push(Bitboard::default());
        self.reach.clear();
        self.slots.clear();
    }

    /// Whether it has no board but the dummy.
    pub fn is_empty(&self) -> bool {
        self.boards.len() <= 1
    }

    /// Makes room in the table for `more` boards.
    pub fn reserve(&mut self, more: usize) {
        let slots = (2 * (self.boards.len() + more)).next_power_of_two();
        if slots > self.slots.len() {
            self.slots.clear();
            self.slots.resize(slots, NOWHERE);
            for index in 1..self.boards.len() {
                let slot = self.slot_of(self.boards[index]);
                self.slots[slot] = index as u32;
            }
        }
    }

    /// The index of `board`, which is added if it is new. Room must have been reserved.
    #[inline(always)]
    pub fn index_of(&mut self, board: Bitboard) -> u32 {
        let slot = self.slot_of(board);
        if self.slots[slot] == NOWHERE {
            self.slots[slot] = self.boards.len() as u32;
            self.boards.push(board);
        }
        self.slots[slot]
    }

    #[inline(always)]
    fn slot_of(&self, board: Bitboard) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot = (board.hash() >> 32) as usize & mask;
        while self.slots[slot] != NOWHERE && self.boards[self.slots[slot] as usize] != board {
            slot = (slot + 1) & mask;
        }
        slot
    }
}
