//! A network that tests share, trained for a moment in a way that repeats exactly.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::LazyLock;

use twenty48::Size;
use twenty48_ai::{
    Advisor, Batch, Cancel, Checkpoint, Depth, Model, Outcome, Player, Referee, Trainer, Width,
};

pub static CHECKPOINT: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let mut trainer = new_trainer(1);
    trainer.practise(400_000, 1.0);
    trainer.checkpoint_bytes()
});

pub static MODEL: LazyLock<Model> = LazyLock::new(|| Model::from_bytes(&CHECKPOINT).unwrap());

pub fn new_trainer(threads: usize) -> Trainer {
    Trainer::new(Checkpoint::untrained(Width::Narrow), NonZeroUsize::new(threads).unwrap(), 7)
}

/// Deals a range of games, and keeps their outcomes.
struct Collector(Range<u64>, Vec<Outcome>);

impl Referee for Collector {
    fn next_game(&mut self) -> Option<u64> {
        self.0.next()
    }

    fn finished(&mut self, outcome: Outcome) {
        self.1.push(outcome);
    }
}

/// The outcomes of `games`, in order.
pub fn play(batch: &Batch, mut player: Player, games: Range<u64>) -> Vec<Outcome> {
    let mut collector = Collector(games, Vec::new());
    batch.play(&mut player, &mut collector, &Cancel::new());
    collector.1.sort_by_key(|outcome| outcome.game);
    collector.1
}

pub fn mean_score(player: Player, games: u64) -> f64 {
    let outcomes = play(&Batch::new(Size::CLASSIC, 1), player, 0..games);
    outcomes.iter().map(|outcome| outcome.score as f64).sum::<f64>() / games as f64
}

pub fn at_one_ply(model: &Model) -> Player {
    Player::Ai(Advisor::new(model, Depth::ONE))
}
