//! The tables of version 2, as what they change in those of version 1.

use super::{campaign, rules_1, speeds, times};
use crate::tuning::{
    Distance, Endless, Gathering, Leading, Millis, Pairing, Ramp, Speed, Thinning, Tuning,
};
use crate::{Crew, Mode};

pub(super) fn table(mode: Mode, crew: Crew) -> Tuning {
    let mut tuning = if mode == Mode::Standard { rules_1::standard() } else { rules_1::arcade() };
    tuning.levels.opening = Some(Millis(8000));
    match mode {
        Mode::Standard => standard(&mut tuning),
        Mode::Arcade => arcade(&mut tuning),
        Mode::Campaign => {
            arcade(&mut tuning);
            campaign::change(&mut tuning);
        }
    }
    if !crew.is_solo() {
        pair(&mut tuning);
    }
    if crew.has_two_views() {
        widen(&mut tuning, mode);
    }
    tuning
}

fn pair(tuning: &mut Tuning) {
    let (view_width, parachute, relaunch) = (Distance(1280), Speed(100), Millis(1500));
    tuning.pairing = Some(Pairing { view_width, landers_percent: 150, parachute, relaunch });
    tuning.stock.ships += 1;
    tuning.stock.points_per_prize = tuning.stock.points_per_prize.map(|points| points / 2 * 3);
    tuning.arrivals.squad = tuning.arrivals.squad * 3 / 2;
    tuning.arrivals.most_alive = tuning.arrivals.most_alive * 3 / 2;
    tuning.abductions.at_once.first += 1;
    tuning.abductions.at_once.peak += 1;
}

/// A wide view lets a ship fight from far off, where solo shots would be slow and easy to dodge.
fn widen(tuning: &mut Tuning, mode: Mode) {
    if let Some(pairing) = &mut tuning.pairing {
        // Two playfields of this width and the strip between them fill a window of 16 by 9.
        pairing.view_width = Distance(2400);
    }
    tuning.gun.limit = 6;
    tuning.arrivals.clearance = Distance(750);
    let shots = &mut tuning.shots;
    shots.speed = speeds(shots.speed.first.0 * 3 / 2, shots.speed.peak.0 * 3 / 2);
    (shots.spread, shots.limit) = (Ramp { first: 40, peak: 12 }, 28);
    if let Some(reload) = &mut tuning.aliens.lander.reload {
        *reload = times(reload.first.0 * 3 / 5, reload.peak.0 * 3 / 5);
    }
    // Two who catch each other would otherwise fly twice as far as one. The campaign ends anyway.
    if mode != Mode::Campaign {
        tuning.levels.peak = if mode == Mode::Standard { 10 } else { 8 };
        tuning.levels.endless.iter_mut().for_each(|endless| endless.haste_per_mille *= 3);
    }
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
