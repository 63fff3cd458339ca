//! Expectimax, one layer at a time.
//!
//! Going down, each layer is judged by the network, and the boards that matter most are opened.
//! Coming back up, each opened board takes the mean risk of the best replies. Since a whole layer is
//! known before any of it is opened, the work goes where play is likely and risky, its amount is
//! bounded, and the result does not depend on the order in which threads finish.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::layer::{Layer, NOWHERE};
use super::plan::{Breadth, closeness};
use super::{Engine, ILLEGAL, Risks, least, with_judge};
use crate::Cancel;
use crate::bitboard::Bitboard;
use crate::kernel::{Instructions, moves_in, with_instructions};
use crate::network::DISCOUNT;
use crate::new_tiles::NEW_TILES;
use crate::shape::Shape;

/// Boards are handed to a thread this many at a time. Fewer are not worth waking it for.
const SHARE: usize = 2048;

/// The memory of a search, which the next one uses again.
#[derive(Default)]
pub struct Tree {
    layers: Vec<Layer>,
    /// Room for each board's claim to be opened.
    claims: Vec<f32>,
}

impl Tree {
    /// The risks of the boards `after` the four moves, each searched according to its `interest`.
    /// A move of no interest counts as illegal. Gives `None` if cancelled.
    pub fn search(
        &mut self,
        engine: Engine<'_>,
        after: [Bitboard; 4],
        interest: [f32; 4],
        breadth: Breadth,
        cancel: &Cancel,
    ) -> Option<Risks> {
        let roots = self.add_roots(engine, after, interest, breadth.layers);
        let mut depth = 0;
        while depth < breadth.layers
            && self.layers[depth..depth + 2].iter().any(|layer| layer.boards.len() > 1)
        {
            if cancel.is_cancelled() {
                return None;
            }
            self.descend(engine, depth, breadth);
            depth += 1;
        }
        for depth in (0..depth).rev() {
            let (layer, ahead) = self.split(depth);
            back_up(layer, ahead, breadth);
        }
        Some(roots.map(
            |root| if root == NOWHERE { ILLEGAL } else { self.layers[0].risks[root as usize] },
        ))
    }

    fn add_roots(
        &mut self,
        engine: Engine<'_>,
        after: [Bitboard; 4],
        interest: [f32; 4],
        layers: usize,
    ) -> [u32; 4] {
        self.layers.resize_with(self.layers.len().max(layers + 2), Layer::default);
        self.layers.iter_mut().for_each(Layer::clear);
        let first = &mut self.layers[0];
        first.reserve(4);
        let roots = std::array::from_fn(|index| {
            if interest[index] > 0.0 { first.index_of(after[index]) } else { NOWHERE }
        });
        judge_new(engine, first);
        for (root, interest) in roots.into_iter().zip(interest) {
            first.reach[root as usize] += interest;
        }
        roots
    }

    fn descend(&mut self, engine: Engine<'_>, depth: usize, breadth: Breadth) {
        choose(&mut self.layers[depth], breadth, &mut self.claims);
        let (layer, ahead) = self.split(depth);
        layer.pass_table_to(&mut ahead[1]);
        let shape = engine.network.feature_set().shape;
        with_instructions!(engine.kernel, cpu => open(cpu, shape, layer, ahead, breadth));
        for layer in ahead.iter_mut() {
            judge_new(engine, layer);
        }
        if !breadth.is_plain() {
            spread_reach(layer, ahead, breadth);
        }
    }

    /// A layer, and the two that its boards lead to.
    fn split(&mut self, depth: usize) -> (&mut Layer, &mut [Layer]) {
        let (layer, ahead) = self.layers[depth..].split_at_mut(1);
        (&mut layer[0], &mut ahead[..2])
    }
}

/// Picks the boards to open: those with the greatest claim, if it is great enough.
fn choose(layer: &mut Layer, breadth: Breadth, claims: &mut Vec<f32>) {
    let Layer { boards, risks, reach, opened, .. } = layer;
    if breadth.is_plain() {
        return opened.extend(1..boards.len() as u32);
    }
    // The network's error grows about as the spread of the outcome that it foretells.
    let claim = |(reach, risk): (&f32, &f32)| reach * (risk * (1.0 - risk)).sqrt();
    claims.clear();
    claims.extend(reach.iter().zip(&*risks).map(claim));
    opened.extend(
        (1..boards.len() as u32).filter(|&index| claims[index as usize] > breadth.least_claim),
    );
    if opened.len() > breadth.boards {
        // The index breaks ties, so that the choice does not depend on how it is found.
        let rank = |&index: &u32| (Reverse(claims[index as usize].to_bits()), index);
        opened.select_nth_unstable_by_key(breadth.boards, rank);
        opened.truncate(breadth.boards);
        opened.sort_unstable();
    }
}

/// Adds the replies to every new tile on the opened boards to the later layers.
#[inline(always)]
fn open(
    cpu: impl Instructions,
    shape: &Shape,
    layer: &mut Layer,
    ahead: &mut [Layer],
    breadth: Breadth,
) {
    let Layer { boards, opened, replies, .. } = layer;
    let cells: u32 = opened.iter().map(|&index| boards[index as usize].empty_count()).sum();
    let per_cell = if breadth.is_plain() { [8, 0] } else { [4, 4] };
    ahead
        .iter_mut()
        .zip(per_cell)
        .for_each(|(layer, boards)| layer.reserve(boards * cells as usize));
    for &index in opened.iter() {
        let board = boards[index as usize];
        for cell in board.empty_cells() {
            for (exponent, _) in NEW_TILES {
                let (after, legal) = cpu.slides(board.with(cell, exponent), shape);
                let (target, mut reply) =
                    (&mut ahead[breadth.layers_skipped(exponent)], [NOWHERE; 4]);
                for direction in moves_in(legal) {
                    reply[direction] = target.index_of(after[direction]);
                }
                replies.push(reply);
            }
        }
    }
}

/// Asks the network about the boards that were added to `layer` since it was last asked.
fn judge_new(engine: Engine<'_>, layer: &mut Layer) {
    let known = layer.risks.len();
    layer.risks.resize(layer.boards.len(), 0.0);
    layer.reach.resize(layer.boards.len(), 0.0);
    let (boards, risks) = (&layer.boards[known..], &mut layer.risks[known..]);
    let judge_share = |(boards, risks): (&[Bitboard], &mut [f32])| {
        with_judge!(engine.kernel, engine.network, judge => judge.judge_all(boards, risks));
    };
    if engine.shares_work && boards.len() > SHARE {
        boards.par_chunks(SHARE).zip(risks.par_chunks_mut(SHARE)).for_each(judge_share);
    } else {
        judge_share((boards, risks));
    }
}

/// Passes each opened board's reach on to the replies: all of it to the best, and some to those
/// that search might yet find better.
fn spread_reach(layer: &Layer, ahead: &mut [Layer], breadth: Breadth) {
    let mut replies = layer.replies.as_chunks::<2>().0.iter();
    for &index in &layer.opened {
        let cells = layer.boards[index as usize].empty_count();
        let reach = layer.reach[index as usize] / cells as f32;
        for pair in replies.by_ref().take(cells as usize) {
            for (&reply, (exponent, chance)) in pair.iter().zip(NEW_TILES) {
                let target = &mut ahead[breadth.layers_skipped(exponent)];
                let risks = target.risks_of(reply);
                let shares = closeness(risks, breadth.doubt);
                for (index, share) in reply.into_iter().zip(shares) {
                    target.reach[index as usize] += reach * chance * share;
                }
            }
        }
    }
}

fn back_up(layer: &mut Layer, ahead: &[Layer], breadth: Breadth) {
    let mut replies = layer.replies.as_chunks::<2>().0.iter();
    for &index in &layer.opened {
        let (cells, mut total) = (layer.boards[index as usize].empty_count(), 0.0);
        for pair in replies.by_ref().take(cells as usize) {
            for (&reply, (exponent, chance)) in pair.iter().zip(NEW_TILES) {
                total += chance * least(ahead[breadth.layers_skipped(exponent)].risks_of(reply));
            }
        }
        layer.risks[index as usize] = DISCOUNT * total / cells as f32;
    }
}
