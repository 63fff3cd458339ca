//! The campaign's table, as what it changes in Arcade's.

use super::{each, speeds, times};
use crate::AlienKind::{self, Cannon, Core, Hangar, Hauler, Lancer, Snatcher, Turret, Warden};
use crate::tuning::{
    Breed, Campaign, Chain, Design, Distance, Endless, Gathering, Millis, Mount, Planet, Points,
    Ramp, Relief, Rescue, Special, Speed, Tuning,
};

pub(super) fn change(tuning: &mut Tuning) {
    tuning.gun.kills_people = false;
    tuning.stock.bombs = 2;
    tuning.stock.levels_per_ship = Some(4);
    (tuning.stock.points_per_prize, tuning.stock.thinning) = (None, None);
    tuning.people.safe_fall = Distance(110);
    tuning.points =
        Points { mutated: 0, caught: 500, saved: 1000, landed: 0, survivor: each(&[200]) };
    waves(tuning);
    pace(tuning);
    tuning.specials = [newcomers(), mothership_parts()].concat();
    tuning.campaign = Some(Campaign {
        planets: vec![verdance(), cinder(), rime(), umbra()],
        waves: 3,
        par: each(&[50, 65, 65, 90, 90, 95, 90, 80, 85, 60, 85, 105]),
        briefing: Millis(5000),
        ending: Millis(11_000),
        ship_bonus: 10_000,
        chain: Chain { window: Millis(2000), kills_per_step: 4, most: 8 },
        rescue: Rescue {
            endurance: Millis(15_000),
            grace: Millis(4000),
            shield: Millis(5000),
            most_bombs: 3,
        },
    });
}

fn waves(tuning: &mut Tuning) {
    let levels = &mut tuning.levels;
    levels.landers = each(&[36, 48, 32, 64, 60, 48, 64, 60, 32, 40, 74, 40]);
    levels.bombers = each(&[0, 4, 0, 6, 6, 1, 5, 4, 0, 0, 8, 5]);
    levels.pods = each(&[0, 0, 0, 1, 1, 0, 1, 1, 0, 0, 6, 2]);
    levels.people = each(&[12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 10, 9]);
    levels.planet_restored_every = None;
    levels.tally_pause = Millis(4000);
    // The first planet's card takes up five seconds of it.
    levels.opening = Some(Millis(13_000));
    if let Some(baiting) = &mut tuning.baiting {
        baiting.after = each(&[Millis(65_000)]);
        baiting.few = 1;
    }
}

/// The ramps peak on the third planet's last wave, and the fourth planet goes on from there.
fn pace(tuning: &mut Tuning) {
    tuning.levels.peak = 9;
    tuning.levels.endless = Some(Endless { haste_per_mille: 165, landers: 0 });
    let arrivals = &mut tuning.arrivals;
    (arrivals.squad, arrivals.most_alive, arrivals.interval) = (4, 16, times(7000, 3500));
    arrivals.gathering = Some(Gathering { lull: Millis(2500), range: Distance(1400) });
    tuning.abductions.at_once = Ramp { first: 2, peak: 2 };
    tuning.abductions.climb = speeds(50, 58);
    let aliens = &mut tuning.aliens;
    aliens.lander = breed(speeds(130, 200), Some(times(3300, 1200)), 100);
    aliens.mutant = breed(speeds(260, 470), Some(times(1400, 700)), 150);
    aliens.swarmer = breed(speeds(280, 460), Some(times(2400, 1200)), 50);
    aliens.pod.points = 300;
    (tuning.shots.speed, tuning.shots.limit) = (speeds(230, 530), 28);
    if let Some(leading) = &mut tuning.shots.leading {
        leading.percent = Ramp { first: 40, peak: 70 };
    }
}

fn special(kind: AlienKind, count: &[u16], breed: Breed, hits: [u16; 2]) -> Special {
    let hits = Ramp { first: hits[0], peak: hits[1] };
    Special { kind, count: each(count), breed, hits, warning: times(1150, 800) }
}

fn breed(speed: Ramp<Speed>, reload: Option<Ramp<Millis>>, points: u16) -> Breed {
    Breed { speed, reload, points }
}

fn newcomers() -> Vec<Special> {
    let hauler = breed(speeds(190, 280), None, 200);
    let lancer = breed(speeds(220, 320), Some(times(2400, 1200)), 250);
    let warden = breed(speeds(70, 130), Some(times(2600, 1200)), 300);
    let snatcher = breed(speeds(380, 520), Some(times(2400, 1400)), 250);
    vec![
        special(Hauler, &[3, 4, 2], hauler, [3, 4]),
        special(Lancer, &[0, 0, 0, 14, 12, 6, 6, 6, 2, 3, 13, 9], lancer, [2, 3]),
        Special {
            warning: times(3000, 2000),
            ..special(Warden, &[0, 0, 0, 0, 0, 0, 6, 5, 2, 2, 4], warden, [1, 1])
        },
        special(Snatcher, &[0, 0, 0, 0, 0, 0, 0, 0, 0, 6, 10, 8], snatcher, [2, 2]),
    ]
}

fn mothership_parts() -> Vec<Special> {
    let part = |kind, hits, points| special(kind, &[0], breed(speeds(90, 150), None, points), hits);
    vec![
        part(Turret, [16, 20], 500),
        part(Cannon, [16, 20], 500),
        part(Hangar, [16, 20], 500),
        part(Core, [55, 110], 2000),
    ]
}

/// A mothership with these parts, each at a bearing and a distance, that does not spin.
fn design(interval: u16, mounts: &[(AlienKind, u16, u16)]) -> Design {
    let mount = |&(kind, bearing, reach)| Mount { kind, bearing, reach: Distance(reach) };
    let (mounts, interval) = (mounts.iter().map(mount).collect(), Millis(interval));
    Design { mounts, spin: 0, interval, fan: 3, ring: 8, core_attacks: 1, swarmers: 0 }
}

fn verdance() -> Planet {
    let mounts = [(Turret, 212, 190), (Turret, 328, 190), (Cannon, 90, 135)];
    Planet {
        relief: Relief { hilltop: 626, valley: 688, roughness: 2, terrace: 1 },
        newcomer: Hauler,
        mothership: Design { core_attacks: 2, ..design(3000, &mounts) },
    }
}

fn cinder() -> Planet {
    let mounts = [(Cannon, 270, 165), (Cannon, 90, 165), (Turret, 209, 200), (Turret, 331, 200)];
    Planet {
        relief: Relief { hilltop: 636, valley: 680, roughness: 17, terrace: 1 },
        newcomer: Lancer,
        mothership: Design { ring: 10, core_attacks: 3, ..design(2200, &mounts) },
    }
}

fn rime() -> Planet {
    let kinds = [(Turret, 0), (Cannon, 72), (Hangar, 144), (Turret, 216), (Cannon, 288)];
    let mothership = design(2500, &kinds.map(|(kind, bearing)| (kind, bearing, 175)));
    Planet {
        relief: Relief { hilltop: 636, valley: 690, roughness: 7, terrace: 18 },
        newcomer: Warden,
        mothership: Design { spin: 22, ring: 10, core_attacks: 3, swarmers: 12, ..mothership },
    }
}

fn umbra() -> Planet {
    let outer =
        [(Cannon, 30), (Turret, 90), (Cannon, 150), (Turret, 210), (Cannon, 270), (Turret, 330)];
    let outer = outer.map(|(kind, bearing)| (kind, bearing, 195));
    let mothership = design(600, &[&outer[..], &[(Hangar, 0, 125), (Hangar, 180, 125)]].concat());
    Planet {
        relief: Relief { hilltop: 640, valley: 676, roughness: 20, terrace: 14 },
        newcomer: Snatcher,
        mothership: Design {
            spin: 30,
            fan: 7,
            ring: 18,
            core_attacks: 3,
            swarmers: 30,
            ..mothership
        },
    }
}
