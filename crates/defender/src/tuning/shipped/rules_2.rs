//! The tables of version 2, as what they change in those of version 1.

use super::{rules_1, times};
use crate::Mode;
use crate::tuning::{Distance, Endless, Gathering, Leading, Millis, Ramp, Thinning, Tuning};

pub(super) fn table(mode: Mode) -> Tuning {
    let mut tuning = rules_1::table(mode);
    tuning.levels.opening = Some(Millis(8000));
    match mode {
        Mode::Standard => standard(&mut tuning),
        Mode::Arcade => arcade(&mut tuning),
    }
    tuning
}

fn standard(tuning: &mut Tuning) {
    tuning.stock.thinning = Some(Thinning { after: 4, percent: 34 });
    tuning.levels.endless = Some(Endless { haste_per_mille: 20, landers: 1 });
    // Four people up to level 14, three up to level 24, and two from then on.
    tuning.levels.people.0.extend([4; 5].into_iter().chain([3; 10]).chain([2]));
    tuning.arrivals.gathering = Some(Gathering { lull: Millis(300), range: Distance(700) });
    tuning.shots.leading = Some(leading(Ramp { first: 20, peak: 70 }, 10));
}

fn arcade(tuning: &mut Tuning) {
    tuning.stock.thinning = Some(Thinning { after: 10, percent: 10 });
    tuning.levels.endless = Some(Endless { haste_per_mille: 20, landers: 0 });
    // This ship crosses the view sooner, so it takes more and truer shots to make speed unsafe.
    tuning.shots.leading = Some(leading(Ramp { first: 55, peak: 85 }, 5));
    tuning.aliens.lander.reload = Some(times(2400, 800));
    if let Some(baiting) = &mut tuning.baiting {
        baiting.paid_from_bonus = true;
    }
}

fn leading(percent: Ramp<u16>, spread: u16) -> Leading {
    Leading { percent, warning: Millis(350), spread }
}
