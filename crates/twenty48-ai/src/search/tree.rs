//! Expectimax, one layer at a time.
//!
//! Going down, each layer is judged by the network, and the boards that matter most are opened.
//! Coming back up, each opened board takes the mean risk of the best replies. Since a whole layer is
//! known before any of it is opened, the work goes where play is likely and risky, its amount is
//! bounded, and the result does not depend on the order in which threads finish.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::layer::{Front, Layer, NOWHERE, Opened};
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
    /// The layers in which the last search opened boards.
    depth: usize,
    /// Those of the layer that is being opened, and of the two that its boards lead to.
    fronts: [Front; 3],
    /// Room for each board's claim to be opened, and its index.
    claims: Vec<(Reverse<u32>, u32)>,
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
        let shape = engine.network.feature_set().shape.under(after[0]);
        let roots = self.add_roots(engine, after, interest, breadth.layers);
        while self.depth < breadth.layers && !self.fronts.iter().all(Front::is_empty) {
            if cancel.is_cancelled() {
                return None;
            }
            self.descend(engine, shape, breadth);
        }
        for depth in (0..self.depth).rev() {
            let (layer, ahead) = self.layers[depth..].split_at_mut(1);
            let back_up = if breadth.amends { back_up_and_amend } else { back_up };
            back_up(&mut layer[0], ahead, breadth);
        }
        let risks = &self.layers[0].risks;
        Some(roots.map(|root| if root == NOWHERE { ILLEGAL } else { risks[root as usize] }))
    }

    /// The layers of the last search, from its roots on.
    pub(super) fn layers(&self) -> &[Layer] {
        &self.layers[..self.depth]
    }

    fn add_roots(
        &mut self,
        engine: Engine<'_>,
        after: [Bitboard; 4],
        interest: [f32; 4],
        layers: usize,
    ) -> [u32; 4] {
        self.layers.resize_with(self.layers.len().max(layers + 2), Layer::default);
        self.layers[..layers + 2].iter_mut().for_each(Layer::clear);
        self.fronts.iter_mut().for_each(Front::clear);
        self.depth = 0;
        let first = &mut self.fronts[0];
        first.reserve(4);
        let roots = std::array::from_fn(|index| {
            if interest[index] > 0.0 { first.index_of(after[index]) } else { NOWHERE }
        });
        judge_new(engine, first, &mut self.layers[0]);
        for (root, interest) in roots.into_iter().zip(interest) {
            first.reach[root as usize] += interest;
        }
        roots
    }

    fn descend(&mut self, engine: Engine<'_>, shape: &Shape, breadth: Breadth) {
        let (layer, ahead) = self.layers[self.depth..].split_at_mut(1);
        let (layer, [front, fronts @ ..]) = (&mut layer[0], &mut self.fronts);
        choose(front, layer, breadth, &mut self.claims);
        with_instructions!(engine.kernel, cpu => open(cpu, shape, layer, fronts, breadth));
        for (front, layer) in fronts.iter_mut().zip(&mut *ahead) {
            judge_new(engine, front, layer);
        }
        if !breadth.is_plain() {
            spread_reach(layer, ahead, fronts, breadth);
        }
        front.clear();
        self.fronts.rotate_left(1);
        self.depth += 1;
    }
}

/// Picks the boards to open: those with the greatest claim, if it is great enough.
fn choose(
    front: &Front,
    layer: &mut Layer,
    breadth: Breadth,
    claims: &mut Vec<(Reverse<u32>, u32)>,
) {
    let Front { boards, reach, .. } = front;
    let opened =
        |index: u32| Opened { board: boards[index as usize], index, reach: reach[index as usize] };
    if breadth.is_plain() {
        return layer.opened.extend((1..boards.len() as u32).map(opened));
    }
    claims.clear();
    for ((reach, risk), index) in reach.iter().zip(&layer.risks).zip(0..).skip(1) {
        // The network's error grows about as the spread of the outcome that it foretells.
        let claim = reach * (risk * (1.0 - risk)).sqrt();
        if claim > breadth.least_claim {
            // The index breaks ties, so that the choice does not depend on how it is found.
            claims.push((Reverse(claim.to_bits()), index));
        }
    }
    if claims.len() > breadth.boards {
        claims.select_nth_unstable(breadth.boards);
        claims.truncate(breadth.boards);
        claims.sort_unstable_by_key(|&(_, index)| index);
    }
    layer.opened.extend(claims.iter().map(|&(_, index)| opened(index)));
}

/// Adds the replies to every new tile on the opened boards to the later layers.
#[inline(always)]
fn open(
    cpu: impl Instructions,
    shape: &Shape,
    layer: &mut Layer,
    ahead: &mut [Front; 2],
    breadth: Breadth,
) {
    let Layer { opened, replies, .. } = layer;
    let cells = opened.iter().map(|opened| opened.board.empty_count()).sum::<u32>() as usize;
    let per_cell = if breadth.is_plain() { [8, 0] } else { [4, 4] };
    ahead.iter_mut().zip(per_cell).for_each(|(front, boards)| front.reserve(boards * cells));
    replies.reserve_exact(NEW_TILES.len() * cells);
    for &Opened { board, .. } in opened.iter() {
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

/// Asks the network about the boards that were added to `front` since it was last asked.
fn judge_new(engine: Engine<'_>, front: &mut Front, layer: &mut Layer) {
    let known = layer.risks.len();
    layer.risks.resize(front.boards.len(), 0.0);
    front.reach.resize(front.boards.len(), 0.0);
    let (boards, risks) = (&front.boards[known..], &mut layer.risks[known..]);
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
fn spread_reach(layer: &Layer, ahead: &[Layer], fronts: &mut [Front; 2], breadth: Breadth) {
    let mut replies = layer.replies.as_chunks::<2>().0.iter();
    for opened in &layer.opened {
        let cells = opened.board.empty_count();
        let reach = opened.reach / cells as f32;
        for pair in replies.by_ref().take(cells as usize) {
            for (&reply, (exponent, chance)) in pair.iter().zip(NEW_TILES) {
                let target = breadth.layers_skipped(exponent);
                let shares = closeness(ahead[target].risks_of(reply), breadth.doubt);
                for (index, share) in reply.into_iter().zip(shares) {
                    fronts[target].reach[index as usize] += reach * chance * share;
                }
            }
        }
    }
}

fn back_up(layer: &mut Layer, ahead: &[Layer], breadth: Breadth) {
    let mut replies = layer.replies.as_chunks::<2>().0.iter();
    for opened in &layer.opened {
        let (cells, mut total) = (opened.board.empty_count(), 0.0);
        for pair in replies.by_ref().take(cells as usize) {
            for (&reply, (exponent, chance)) in pair.iter().zip(NEW_TILES) {
                total += chance * least(ahead[breadth.layers_skipped(exponent)].risks_of(reply));
            }
        }
        layer.risks[opened.index as usize] = DISCOUNT * total / cells as f32;
    }
}

/// As [`back_up`], and moves the boards that were not opened most of the way that search moved the
/// others. Where the network is far too gloomy, a move would else look good for being searched.
fn back_up_and_amend(layer: &mut Layer, ahead: &[Layer], breadth: Breadth) {
    const LARGEST_CHANGE: f32 = 1e6;
    let judged = layer.odds_of_losing();
    back_up(layer, ahead, breadth);
    let change = (layer.odds_of_losing() / judged).clamp(1.0 / LARGEST_CHANGE, LARGEST_CHANGE);
    // Seven eighths of the way, in log-odds. Square roots are the same on every platform.
    layer.scale_unopened(change / change.sqrt().sqrt().sqrt());
}
