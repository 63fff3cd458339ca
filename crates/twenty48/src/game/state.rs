//! The part of a game that undo restores, and how one step changes it.

use dice::Dice;

use crate::{
    Board, Cell, Direction, Event, Hand, NewTile, Prop, PropUse, Refusal, Settings, Step, Tile,
};

/// What the player sees of a game at one moment. It holds no dice, so it is safe to show the AI.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Snapshot {
    /// The board.
    pub board: Board,
    /// The score.
    pub score: u128,
    /// The moves made. Props are not moves.
    pub moves: u64,
    /// The props in hand.
    pub hand: Hand,
    /// Whether the target was made on the way here.
    pub won: bool,
}

/// A snapshot with all that decides what the next step does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct State {
    pub visible: Snapshot,
    dice: Dice,
    target: Option<Tile>,
    earns_props: bool,
}

impl State {
    pub fn start(settings: &Settings, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let board = settings.starting_board(&mut dice);
        let earns_props = settings.mode().has_props();
        let hand = if earns_props { Hand::ONE_OF_EACH } else { Hand::default() };
        let visible = Snapshot { board, score: 0, moves: 0, hand, won: false };
        Self { visible, dice, target: settings.target(), earns_props }
    }

    /// Takes `step`, or changes nothing. A move adds the `given` tile, or else rolls for one.
    pub fn take(&mut self, step: Step, given: Option<NewTile>) -> Result<(), Refusal> {
        match step {
            Step::Move(direction) => self.slide(direction, given),
            Step::Prop(usage) => self.use_prop(usage),
        }
    }

    /// Takes a step that was checked when it entered the history.
    pub fn retake(&mut self, step: Step, given: Option<NewTile>) {
        let taken = self.take(step, given);
        debug_assert_eq!(taken, Ok(()), "history holds only legal steps");
    }

    fn slide(&mut self, direction: Direction, given: Option<NewTile>) -> Result<(), Refusal> {
        let visible = &mut self.visible;
        let slide = visible.board.slide(direction).ok_or(Refusal::Blocked(direction))?;
        let mut after = slide.board;
        match given {
            Some(tile) => after = after.with_new_tile(tile)?,
            None => _ = after.add_tile(&mut self.dice),
        }
        if self.earns_props && slide.gained >= Prop::Hammer.earned_by().value() {
            let movements = visible.board.movements(direction);
            movements.iter().filter_map(|m| m.merged_into).for_each(|made| visible.hand.earn(made));
        }
        visible.board = after;
        visible.score += slide.gained;
        visible.moves += 1;
        visible.won |= self.target.is_some() && visible.board.largest_tile() >= self.target;
        Ok(())
    }

    fn use_prop(&mut self, usage: PropUse) -> Result<(), Refusal> {
        let hand = self.visible.hand.without(usage.prop())?;
        self.visible.board = usage.applied_to(&self.visible.board)?;
        self.visible.hand = hand;
        Ok(())
    }
}

/// One step of a game, with what the player saw on either side of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The position in which the step was chosen.
    pub before: Snapshot,
    /// The step.
    pub step: Step,
    /// The position after it, new tile included.
    pub after: Snapshot,
}

impl Turn {
    /// The tile that fell, if the step was a move.
    pub fn new_tile(&self) -> Option<NewTile> {
        let Step::Move(direction) = self.step else { return None };
        let slid = self.before.board.slide(direction)?.board;
        let filled = |at| Some(NewTile { at, tile: self.after.board.get(at).tile()? });
        slid.empty_cells().find_map(filled)
    }

    /// What happened, for animation. Replaying history never needs this, so it is worked out only
    /// when asked for.
    pub fn events(&self) -> Vec<Event> {
        match self.step {
            Step::Move(direction) => self.move_events(direction),
            Step::Prop(usage) => {
                let is_gone = |&(at, _): &_| self.after.board.get(at) == Cell::Empty;
                let removed = self.before.board.tiles().filter(is_gone).collect();
                vec![Event::PropUsed { usage, removed }]
            }
        }
    }

    fn move_events(&self, direction: Direction) -> Vec<Event> {
        let Self { before, after, .. } = self;
        let (movements, gained) = (before.board.movements(direction), after.score - before.score);
        let mut events = vec![Event::Slid { direction, movements, gained }];
        events.extend(self.new_tile().map(Event::TileAdded));
        for &prop in Prop::ALL {
            let earned = before.hand.count(prop)..after.hand.count(prop);
            events.extend(earned.map(|_| Event::PropEarned(prop)));
        }
        events
    }
}
