//! The actions that change the board, and their one-letter notation.

use std::{
    fmt::{self, Write},
    ops::Deref,
    str::FromStr,
};

use crate::{Direction, Position, PropUse, as_text::serde_as_text};

/// A move or the use of a prop: what history holds and undo takes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// A slide, and the tile that follows it.
    Move(Direction),
    /// The use of a prop.
    Prop(PropUse),
}

/// A run of steps, written and stored as text: `U`, `D`, `L` and `R` for moves, and `h`, `s` or `c`
/// for a prop, followed by the row and column of each place, from 1. So `LLh23s1144U`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Steps(pub Vec<Step>);

/// A text that is not a run of steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("step {number} is not a move or a prop")]
pub(super) struct StepsError {
    /// The first step that cannot be read, counted from 1.
    pub number: usize,
}

/// A text that is not one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is not a move or a prop")]
#[non_exhaustive]
pub struct StepError;

impl Step {
    fn read(letter: u8, rest: &mut impl Iterator<Item = u8>) -> Option<Self> {
        let mut digit = || rest.next().filter(|byte| (b'1'..=b'8').contains(byte));
        let mut place = || Some(Position::new(digit()? - b'1', digit()? - b'1'));
        Some(match letter {
            b'U' => Self::Move(Direction::Up),
            b'D' => Self::Move(Direction::Down),
            b'L' => Self::Move(Direction::Left),
            b'R' => Self::Move(Direction::Right),
            b'h' => Self::Prop(PropUse::Hammer(place()?)),
            b's' => Self::Prop(PropUse::Swap(place()?, place()?)),
            b'c' => Self::Prop(PropUse::Clear(place()?)),
            _ => return None,
        })
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = |at: Position| format!("{}{}", u16::from(at.row) + 1, u16::from(at.column) + 1);
        match *self {
            Self::Move(direction) => f.write_char(['U', 'D', 'L', 'R'][direction.index()]),
            Self::Prop(PropUse::Hammer(at)) => write!(f, "h{}", place(at)),
            Self::Prop(PropUse::Swap(one, other)) => write!(f, "s{}{}", place(one), place(other)),
            Self::Prop(PropUse::Clear(at)) => write!(f, "c{}", place(at)),
        }
    }
}

impl FromStr for Step {
    type Err = StepError;

    fn from_str(text: &str) -> Result<Self, StepError> {
        let mut bytes = text.bytes();
        let step = bytes.next().and_then(|letter| Self::read(letter, &mut bytes));
        step.filter(|_| bytes.next().is_none()).ok_or(StepError)
    }
}

serde_as_text!(Step);

impl fmt::Display for Steps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|step| step.fmt(f))
    }
}

impl FromStr for Steps {
    type Err = StepsError;

    fn from_str(text: &str) -> Result<Self, StepsError> {
        let (mut steps, mut bytes) = (Vec::new(), text.bytes());
        while let Some(letter) = bytes.next() {
            let number = steps.len() + 1;
            steps.push(Step::read(letter, &mut bytes).ok_or(StepsError { number })?);
        }
        Ok(Self(steps))
    }
}

impl Deref for Steps {
    type Target = [Step];

    fn deref(&self) -> &[Step] {
        &self.0
    }
}

serde_as_text!(Steps);
