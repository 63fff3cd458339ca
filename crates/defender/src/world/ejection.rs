//! What becomes of a downed pilot in a game of two: the fall, the catch and the next ship.

use super::battlefield::Battlefield;
use super::context::Context;
use super::player::Player;
use crate::{Crew, Seat, ShipState};

/// Whether the partner of `seat` could catch a pilot: they are in the air, or about to be.
pub(super) fn can_be_caught(seat: Seat, players: &[Player], cx: &Context) -> bool {
    players.get(seat.other().index()).is_some_and(|partner| match partner.ship().state {
        ShipState::Flying | ShipState::Hyperspace(_) => true,
        ShipState::Destroyed => has_spare_ship(players, cx),
        ShipState::Ejected => false,
    })
}

/// The ship of a pilot who is still falling counts as in play.
pub(super) fn has_spare_ship(players: &[Player], cx: &Context) -> bool {
    let in_play = players.iter().filter(|player| player.ship().state != ShipState::Destroyed);
    cx.scoreboard.ships() as usize > in_play.count()
}

/// Lets each downed pilot fall or wait for a tick.
pub(super) fn advance(
    crew: Crew,
    players: &mut [Player],
    field: &mut Battlefield,
    cx: &mut Context,
) {
    for seat in Seat::ALL {
        let has_spare = has_spare_ship(players, cx);
        let Ok([player, partner]) = players.get_disjoint_mut([seat.index(), seat.other().index()])
        else {
            return;
        };
        let state = player.ship().state;
        match state {
            ShipState::Ejected => player.fall(partner, cx),
            ShipState::Destroyed if player.is_ready_for_next_ship() => {
                let takes_over =
                    crew.has_wingman() && seat == Seat::First && partner.ship().is_flying();
                if has_spare {
                    player.launch_next_ship(field, cx);
                } else if takes_over {
                    partner.stand_down(cx);
                    field.population.return_passengers(partner.seat(), &cx.terrain);
                    player.launch_next_ship(field, cx);
                } else {
                    player.watch(partner);
                }
            }
            _ => {}
        }
    }
}
