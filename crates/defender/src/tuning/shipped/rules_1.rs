//! The tables of version 1.

use super::{each, speeds, times};
use crate::tuning::{
    Abductions, Acceleration, Aliens, Arrivals, Baiting, Breed, Distance, Flight, Framing, Gun,
    Hyperspace, Levels, Millis, People, PerLevel, Points, Ramp, Shots, Speed, Stock, Tuning,
};

const STOCK: Stock =
    Stock { ships: 3, bombs: 0, levels_per_ship: None, points_per_prize: None, thinning: None };

const FLIGHT: Flight = Flight {
    acceleration: Acceleration(1200),
    top_speed: Speed(720),
    drag_percent: 0,
    vertical_start: Speed(220),
    vertical_top: Speed(400),
    vertical_rise: Millis(250),
    shield: Millis(2000),
};

const GUN: Gun = Gun { speed: Speed(2000), reload: Millis(140), limit: 4, kills_people: false };

const HYPERSPACE: Hyperspace =
    Hyperspace { fatal_percent: 15, transit: Millis(700), recharge: Millis(2000) };

const ARRIVALS: Arrivals = Arrivals {
    squad: 4,
    formation: Distance(1800),
    interval: times(9000, 5000),
    most_alive: 8,
    assembly: Millis(800),
    clearance: Distance(400),
    gathering: None,
};

const ABDUCTIONS: Abductions =
    Abductions { at_once: Ramp { first: 2, peak: 5 }, hold: Millis(600), climb: speeds(50, 110) };

const ALIENS: Aliens = Aliens {
    lander: Breed { speed: speeds(90, 210), reload: Some(times(3200, 800)), points: 150 },
    mutant: Breed { speed: speeds(260, 580), reload: Some(times(1400, 500)), points: 300 },
    baiter: Breed { speed: speeds(200, 360), reload: Some(times(1400, 800)), points: 200 },
    bomber: Breed { speed: speeds(110, 190), reload: Some(times(900, 500)), points: 250 },
    pod: Breed { speed: speeds(50, 90), reload: None, points: 1000 },
    swarmer: Breed { speed: speeds(280, 520), reload: Some(times(2400, 1200)), points: 150 },
    swarm: 7,
};

const SHOTS: Shots = Shots {
    speed: speeds(240, 560),
    spread: Ramp { first: 60, peak: 20 },
    limit: 12,
    warning: Millis(400),
    point_blank: Distance(140),
    mine_limit: 10,
    mine_life: Millis(6000),
    leading: None,
};

const PEOPLE: People = People {
    walk: Speed(14),
    hang: Millis(400),
    gravity: Acceleration(60),
    terminal_speed: Speed(180),
    safe_fall: Distance(0),
};

pub(super) fn standard() -> Tuning {
    Tuning {
        flight: FLIGHT,
        framing: Framing::MiddleHalf,
        gun: GUN,
        hyperspace: HYPERSPACE,
        stock: Stock { levels_per_ship: Some(3), ..STOCK },
        levels: standard_levels(),
        arrivals: ARRIVALS,
        abductions: ABDUCTIONS,
        aliens: ALIENS,
        shots: SHOTS,
        baiting: None,
        people: PEOPLE,
        points: Points { mutated: 150, caught: 0, saved: 500, landed: 0, survivor: each(&[0]) },
        specials: Vec::new(),
        campaign: None,
        pairing: None,
    }
}

fn standard_levels() -> Levels {
    Levels {
        landers: PerLevel((12..=40).collect()),
        bombers: each(&[0]),
        pods: each(&[0]),
        people: PerLevel((4..=12).rev().collect()),
        planet_restored_every: None,
        peak: 21,
        loss_pause: Millis(2000),
        tally_pause: Millis(3000),
        opening: None,
        endless: None,
    }
}

pub(super) fn arcade() -> Tuning {
    let survivor = each(&[100, 200, 300, 400, 500]);
    Tuning {
        flight: Flight {
            acceleration: Acceleration(1800),
            top_speed: Speed(1000),
            drag_percent: 130,
            ..FLIGHT
        },
        framing: Framing::LookAhead { pan: Speed(900) },
        gun: Gun { speed: Speed(2400), kills_people: true, ..GUN },
        hyperspace: Hyperspace { fatal_percent: 25, ..HYPERSPACE },
        stock: Stock { bombs: 3, points_per_prize: Some(10_000), ..STOCK },
        levels: arcade_levels(),
        arrivals: Arrivals {
            squad: 5,
            formation: Distance(2000),
            interval: times(8000, 4000),
            most_alive: 15,
            ..ARRIVALS
        },
        abductions: ABDUCTIONS,
        aliens: Aliens { mutant: Breed { points: 150, ..ALIENS.mutant }, ..ALIENS },
        shots: SHOTS,
        baiting: Some(arcade_baiting()),
        people: People { safe_fall: Distance(150), ..PEOPLE },
        points: Points { mutated: 0, caught: 500, saved: 500, landed: 250, survivor },
        ..standard()
    }
}

fn arcade_levels() -> Levels {
    Levels {
        landers: each(&[15, 20]),
        bombers: each(&[0, 3, 4, 5]),
        pods: each(&[0, 1, 3, 4]),
        people: each(&[10]),
        planet_restored_every: Some(5),
        peak: 12,
        ..standard_levels()
    }
}

fn arcade_baiting() -> Baiting {
    let after = each(&[48_000, 44_000, 36_000, 32_000].map(Millis));
    Baiting { after, interval: Millis(12_000), few: 4, limit: 4, paid_from_bonus: false }
}
