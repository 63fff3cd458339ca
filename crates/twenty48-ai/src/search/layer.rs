//! One layer of a search, with the transposition table that holds each of its boards once.

use crate::bitboard::Bitboard;

/// Stands for an illegal move, or a free slot. Every layer keeps a dummy at this index.
pub const NOWHERE: u32 = 0;

/// Boards just after a slide, all equally far from the root. The lists run in step.
#[derive(Default)]
pub struct Layer {
    pub boards: Vec<Bitboard>,
    /// By the network at first, and then by search if the board is opened.
    pub risks: Vec<f32>,
    /// How likely play is to come by each board.
    pub reach: Vec<f32>,
    /// The boards that were searched further.
    pub opened: Vec<u32>,
    /// For each new tile on each opened board, where the four moves lead in a later layer.
    pub replies: Vec<[u32; 4]>,
    /// Open addressing, with indexes into `boards`. At most half of the slots are taken.
    slots: Vec<u32>,
}

impl Layer {
    /// Empties the layer, and keeps its memory.
    pub fn clear(&mut self) {
        self.boards.clear();
        self.boards.push(Bitboard::default());
        self.risks.clear();
        // The risk of a lost game, so that the least risk of a stuck board's replies is right.
        self.risks.push(1.0);
        self.reach.clear();
        self.opened.clear();
        self.replies.clear();
        self.slots.clear();
    }

    /// Gives the memory of the table, which this layer has done with, to `later`, which is still empty.
    pub fn pass_table_to(&mut self, later: &mut Self) {
        if self.slots.capacity() > later.slots.capacity() {
            later.slots = std::mem::take(&mut self.slots);
            later.slots.clear();
        }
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
}
