//! The ace's last resort, which whole games seldom reach.

use super::scenario::*;
use crate::{AlienKind, Autopilot, Control, Skill};

/// Whether the ace reaches for a bomb, with one `kind` of alien on screen and perhaps a wall of
/// shots so far ahead, too fast to outrun.
fn bombs(kind: AlienKind, wall: Option<i32>) -> bool {
    let mut game = arcade();
    game.put_ship(at(0, 400));
    game.frozen(kind, 400, 200);
    if let Some(x) = wall {
        (200..=600).step_by(20).for_each(|y| game.shot(at(x, y), velocity(-1200, 0)));
    }
    let mut ace = Autopilot::new(Skill::Ace, 1);
    (0..8).any(|_| {
        let controls = ace.controls(&game);
        game.run(1, &[]);
        controls.holds(Control::Bomb)
    })
}

#[test]
fn the_ace_spends_a_bomb_on_one_hunter_only_at_the_last_moment() {
    assert!(bombs(AlienKind::Mutant, Some(200)));
    assert!(!bombs(AlienKind::Mutant, Some(500)));
    assert!(!bombs(AlienKind::Mutant, None));
    assert!(!bombs(AlienKind::Lander, Some(200)));
}
