//! The one thing that a game has most to teach.

use std::collections::BTreeMap;

use super::{PersonLoss, ShipLoss};
use crate::{AlienKind, Fate, Loss, Setup};

/// A lost ship weighs as much as this many lost people, since it is ships that end a game.
const PEOPLE_PER_SHIP: usize = 6;

/// A mistake that was made, how often, and where to practise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// What to do otherwise.
    pub lesson: Lesson,
    /// The ships, or else the people, that were lost for want of it.
    pub times: u32,
    /// The level on which most of them were, or the highest on which a game can start.
    pub level: u32,
}

/// Something to do otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Lesson {
    /// Ships flew into aliens at speed.
    SlowDown,
    /// Slow ships let aliens touch them.
    KeepDistance,
    /// Ships were shot.
    Dodge,
    /// Mutants destroyed ships.
    FaceMutants,
    /// Baiters destroyed ships.
    ClearSooner,
    /// Ships touched mines.
    AvoidMines,
    /// Jumps went wrong.
    JumpLess,
    /// Aliens that chase destroyed ships which had a smart bomb.
    UseBombs,
    /// People were mutated.
    StopAbductions,
    /// People fell.
    CatchPeople,
    /// The ship's lasers killed people.
    MindPeople,
    /// Lancers and motherships destroyed ships with attacks that they had signalled.
    HeedWarnings,
    /// Passengers froze.
    LandSooner,
}

impl Advice {
    pub(super) fn after(ships: &[ShipLoss], people: &[PersonLoss]) -> Option<Self> {
        let ships = ships.iter().filter_map(|loss| Some((Lesson::of_ship(loss)?, loss.when.level)));
        let people = people.iter().map(|loss| (Lesson::of_person(loss.fate), loss.when.level));
        let mut levels = BTreeMap::<Lesson, Vec<u32>>::new();
        for (lesson, level) in ships.chain(people) {
            levels.entry(lesson).or_default().push(level);
        }
        let (&lesson, levels) =
            levels.iter().max_by_key(|(lesson, levels)| levels.len() * lesson.weight())?;
        // Of levels that went equally badly this takes the last, which is the hardest.
        let worst = levels.chunk_by(u32::eq).max_by_key(|same| same.len())?[0];
        Some(Self { lesson, times: levels.len() as u32, level: worst.min(Setup::MAX_LEVEL) })
    }
}

impl Lesson {
    /// A ship that went with the last person has no lesson but theirs.
    fn of_ship(loss: &ShipLoss) -> Option<Self> {
        use AlienKind::{Baiter, Lancer, Mutant, Swarmer};
        Some(match loss.cause {
            Loss::Rammed(Mutant | Baiter | Swarmer) | Loss::Shot(Mutant | Baiter | Swarmer)
                if loss.bombs > 0 =>
            {
                Self::UseBombs
            }
            Loss::Rammed(Mutant) | Loss::Shot(Mutant) => Self::FaceMutants,
            Loss::Rammed(Baiter) | Loss::Shot(Baiter) => Self::ClearSooner,
            Loss::Rammed(Lancer) => Self::HeedWarnings,
            Loss::Shot(kind) if kind.is_part() => Self::HeedWarnings,
            Loss::Rammed(_) if loss.was_fast => Self::SlowDown,
            Loss::Rammed(_) => Self::KeepDistance,
            Loss::Shot(_) => Self::Dodge,
            Loss::Mine => Self::AvoidMines,
            Loss::Hyperspace => Self::JumpLess,
            Loss::PeopleLost => return None,
        })
    }

    fn of_person(fate: Fate) -> Self {
        match fate {
            Fate::Mutated => Self::StopAbductions,
            Fate::Fell => Self::CatchPeople,
            Fate::Shot => Self::MindPeople,
            Fate::Froze => Self::LandSooner,
        }
    }

    fn weight(self) -> usize {
        match self {
            Self::StopAbductions | Self::CatchPeople | Self::MindPeople | Self::LandSooner => 1,
            _ => PEOPLE_PER_SHIP,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::AlienKind::*;
    use crate::{Seat, When};

    fn ship(level: u32, cause: Loss) -> ShipLoss {
        ShipLoss {
            when: When { tick: 1, level },
            cause,
            was_fast: false,
            bombs: 0,
            seat: Seat::First,
        }
    }

    fn person(level: u32, fate: Fate) -> PersonLoss {
        PersonLoss { when: When { tick: 1, level }, fate }
    }

    fn advice(ships: &[ShipLoss], people: &[PersonLoss]) -> Option<(Lesson, u32, u32)> {
        Advice::after(ships, people).map(|advice| (advice.lesson, advice.times, advice.level))
    }

    #[test]
    fn each_way_of_losing_a_ship_has_its_lesson() {
        let lessons = [
            (ship(1, Loss::Rammed(Lander)), Lesson::KeepDistance),
            (ShipLoss { was_fast: true, ..ship(1, Loss::Rammed(Pod)) }, Lesson::SlowDown),
            (ShipLoss { bombs: 1, ..ship(1, Loss::Shot(Lander)) }, Lesson::Dodge),
            (ShipLoss { bombs: 1, ..ship(1, Loss::Shot(Swarmer)) }, Lesson::UseBombs),
            (ship(1, Loss::Shot(Mutant)), Lesson::FaceMutants),
            (ship(1, Loss::Rammed(Baiter)), Lesson::ClearSooner),
            (ship(1, Loss::Mine), Lesson::AvoidMines),
            (ship(1, Loss::Hyperspace), Lesson::JumpLess),
            (ship(1, Loss::Rammed(Lancer)), Lesson::HeedWarnings),
            (ship(1, Loss::Shot(Cannon)), Lesson::HeedWarnings),
        ];
        for (loss, lesson) in lessons {
            assert_eq!(advice(&[loss], &[]), Some((lesson, 1, 1)));
        }
    }

    #[test]
    fn advice_names_the_commonest_mistake_and_the_level_with_most_of_it() {
        let shot = |level| ship(level, Loss::Shot(Lander));
        let ships = [shot(2), shot(2), shot(5), ship(6, Loss::Mine), ship(6, Loss::Mine)];
        assert_eq!(advice(&ships, &[]), Some((Lesson::Dodge, 3, 2)));
        assert_eq!(advice(&ships[1..3], &[]), Some((Lesson::Dodge, 2, 5)));
        assert_eq!(advice(&[shot(140)], &[]), Some((Lesson::Dodge, 1, 99)));
    }

    #[test]
    fn people_are_the_lesson_when_many_more_of_them_are_lost_than_ships() {
        let (mined, fell) = ([ship(1, Loss::Mine)], [person(3, Fate::Fell); 7]);
        assert_eq!(advice(&mined, &fell[..5]), Some((Lesson::AvoidMines, 1, 1)));
        assert_eq!(advice(&mined, &fell), Some((Lesson::CatchPeople, 7, 3)));
        let with_the_last = advice(&[ship(4, Loss::PeopleLost)], &[person(4, Fate::Mutated)]);
        assert_eq!(with_the_last, Some((Lesson::StopAbductions, 1, 4)));
        assert_eq!(advice(&[], &[]), None);
    }
}
