//! What a player's landings give in the campaign.

use super::context::Context;
use super::gun::Gun;
use crate::{Event, Laser, Reward, Seat, Ship, TICKS_PER_SECOND, Timer};

/// People who are set down within this many ticks of each other are one landing.
const ONE_LANDING: u32 = TICKS_PER_SECOND / 2;

/// Whose turn it is among the rewards, for one player.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Rewards {
    turn: usize,
    /// The people who have been accounted for.
    rescued: u32,
    landing: Timer,
}

impl Rewards {
    /// Gives the next reward that is of any use, if the player in `seat` has just landed someone.
    pub fn collect(&mut self, seat: Seat, ship: &mut Ship, gun: &mut Gun, cx: &mut Context) {
        let Some(rescue) = cx.tuning.campaign.as_ref().map(|campaign| &campaign.rescue) else {
            return;
        };
        let (rescued, is_new_landing) = (cx.scoreboard.share(seat).rescued, self.landing.tick());
        if std::mem::replace(&mut self.rescued, rescued) == rescued || !is_new_landing {
            return;
        }
        let is_of_use = |reward: &Reward| match reward {
            Reward::Gun => gun.grade < Laser::BEST_GRADE,
            Reward::Bomb => cx.scoreboard.bombs() < rescue.most_bombs.into(),
            Reward::Shield => true,
        };
        let in_turn = Reward::ALL[self.turn..].iter().chain(Reward::ALL).copied().find(is_of_use);
        let reward = in_turn.unwrap_or(Reward::Shield);
        match reward {
            Reward::Gun => gun.grade += 1,
            Reward::Shield if ship.shield.left() < rescue.shield.ticks() => {
                ship.shield = rescue.shield.timer();
            }
            Reward::Shield | Reward::Bomb => {}
        }
        (self.turn, self.landing) = (reward as usize + 1, Timer::new(ONE_LANDING));
        cx.report(Event::RewardGiven { seat, reward, position: ship.position });
    }
}
