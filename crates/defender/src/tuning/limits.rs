//! The bounds within which any table is safe to play.
//!
//! Tables come from files. Within these bounds no sum overflows, nothing divides by nought, each
//! tick is a bounded amount of work, and everything that moves gets where it is going. A figure
//! that is not listed is safe at any value of its type.

use std::ops::RangeInclusive;

use super::{Campaign, Framing, PerLevel, Planet, Ramp, Tuning};
use crate::AlienKind;

type Bounds = RangeInclusive<u16>;
type Checked = Result<(), TuningError>;

pub(super) const SPEED: Bounds = 40..=2000;
pub(super) const WAIT: Bounds = 50..=u16::MAX;
const POINTS: Bounds = 0..=10_000;
const DISTANCE: Bounds = 0..=1000;
const LIST_LENGTH: Bounds = 1..=100;

/// A figure of a tuning table that is out of bounds.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the tuning table's {field} must be from {} to {}, not {value}", allowed.start(), allowed.end())]
#[non_exhaustive]
pub struct TuningError {
    /// Which figure, as its path in the table.
    pub field: &'static str,
    /// What it is.
    pub value: usize,
    /// What it may be.
    pub allowed: RangeInclusive<u16>,
}

/// Checks figures of a table against their bounds, and names each by its path.
macro_rules! check {
    ($table:ident: $($($part:ident).+ in $bounds:expr,)*) => {$(
        $table.$($part).+.check(stringify!($($part).+), &$bounds)?;
    )*};
}

impl Tuning {
    /// Checks that a game by this table cannot overflow, divide by nought or hang.
    pub fn validate(&self) -> Result<(), TuningError> {
        self.validate_ship()?;
        self.validate_levels()?;
        self.validate_aliens()?;
        self.validate_people()?;
        self.validate_later_parts()?;
        self.validate_specials()?;
        self.validate_pairing()?;
        self.campaign.as_ref().map_or(Ok(()), validate_campaign)
    }

    fn validate_ship(&self) -> Checked {
        check! { self:
            flight.acceleration in 100..=20_000,
            flight.top_speed in SPEED,
            flight.drag_percent in 0..=1000,
            flight.vertical_start in SPEED,
            flight.vertical_top in SPEED,
            // A laser that is fired backwards must still get away.
            gun.speed in self.flight.top_speed.0 + 100..=6000,
            gun.reload in WAIT,
            gun.limit in 1..=8,
            hyperspace.fatal_percent in 0..=100,
            stock.ships in 1..=99,
            stock.bombs in 0..=99,
            stock.levels_per_ship in 1..=100,
            stock.points_per_prize in 1000..=u16::MAX,
        }
        match self.framing {
            Framing::MiddleHalf => Ok(()),
            Framing::LookAhead { pan } => pan.check("framing.look_ahead.pan", &SPEED),
        }
    }

    fn validate_levels(&self) -> Checked {
        check! { self:
            levels.landers in 1..=200,
            levels.bombers in 0..=10,
            levels.pods in 0..=8,
            levels.people in 1..=24,
            levels.planet_restored_every in 1..=100,
            levels.peak in 2..=100,
            levels.loss_pause in WAIT,
            levels.tally_pause in WAIT,
            arrivals.most_alive in 1..=24,
            arrivals.squad in 1..=self.arrivals.most_alive,
            // These leave room for a squad clear of all the way that the ship flies as it assembles.
            arrivals.formation in 0..=2000,
            arrivals.assembly in 0..=1500,
            arrivals.clearance in DISTANCE,
        }
        Ok(())
    }

    fn validate_aliens(&self) -> Checked {
        for &kind in AlienKind::ALL {
            let breed = self.breed(kind);
            breed.speed.check("aliens.*.speed", &SPEED)?;
            breed.reload.check("aliens.*.reload", &WAIT)?;
            breed.points.check("aliens.*.points", &POINTS)?;
        }
        check! { self:
            aliens.swarm in 1..=8,
            abductions.at_once in 1..=24,
            abductions.climb in 10..=2000,
            shots.speed in SPEED,
            shots.spread in 0..=300,
            shots.limit in 0..=32,
            shots.point_blank in 1..=1000,
            shots.mine_limit in 0..=32,
        }
        self.baiting.as_ref().map_or(Ok(()), |baiting| {
            baiting.after.check("baiting.after", &WAIT)?;
            baiting.interval.check("baiting.interval", &WAIT)?;
            baiting.limit.check("baiting.limit", &(1..=12))
        })
    }

    fn validate_later_parts(&self) -> Checked {
        if let Some(endless) = &self.levels.endless {
            endless.haste_per_mille.check("levels.endless.haste_per_mille", &(0..=1000))?;
            endless.landers.check("levels.endless.landers", &(0..=10))?;
        }
        if let Some(thinning) = &self.stock.thinning {
            thinning.percent.check("stock.thinning.percent", &(0..=1000))?;
        }
        if let Some(leading) = &self.shots.leading {
            leading.percent.check("shots.leading.percent", &(0..=100))?;
            leading.spread.check("shots.leading.spread", &(0..=300))?;
        }
        Ok(())
    }

    fn validate_specials(&self) -> Checked {
        within(self.specials.len(), "number of specials", &(0..=16))?;
        for special in &self.specials {
            // A mothership's parts come only with it.
            let most = if special.kind.is_part() { 0 } else { 24 };
            special.count.check("specials.*.count", &(0..=most))?;
            special.hits.check("specials.*.hits", &(1..=200))?;
            special.warning.check("specials.*.warning", &WAIT)?;
        }
        Ok(())
    }

    fn validate_pairing(&self) -> Checked {
        let Some(pairing) = &self.pairing else { return Ok(()) };
        pairing.view_width.check("pairing.view_width", &(1280..=3200))?;
        pairing.landers_percent.check("pairing.landers_percent", &(100..=200))?;
        pairing.parachute.check("pairing.parachute", &SPEED)?;
        self.stock.ships.check("stock.ships", &(2..=99))
    }

    fn validate_people(&self) -> Checked {
        check! { self:
            // Slower than any lander, which could otherwise never catch up.
            people.walk in 0..=30,
            people.gravity in 10..=20_000,
            people.terminal_speed in SPEED,
            people.safe_fall in DISTANCE,
            points.mutated in POINTS,
            points.caught in POINTS,
            points.saved in POINTS,
            points.landed in POINTS,
            points.survivor in POINTS,
        }
        Ok(())
    }
}

fn validate_campaign(campaign: &Campaign) -> Checked {
    within(campaign.planets.len(), "number of planets", &(1..=8))?;
    campaign.waves.check("campaign.waves", &(1..=10))?;
    campaign.par.check("campaign.par", &(1..=3600))?;
    campaign.ship_bonus.check("campaign.ship_bonus", &POINTS)?;
    campaign.chain.kills_per_step.check("campaign.chain.kills_per_step", &(1..=100))?;
    campaign.chain.most.check("campaign.chain.most", &(1..=8))?;
    campaign.planets.iter().try_for_each(validate_planet)
}

fn validate_planet(planet: &Planet) -> Checked {
    check! { planet:
        relief.hilltop in 560..=680,
        relief.valley in planet.relief.hilltop..=690,
        relief.roughness in 0..=20,
        relief.terrace in 1..=40,
        mothership.spin in 0..=90,
        mothership.interval in WAIT,
        mothership.fan in 1..=9,
        mothership.ring in 1..=24,
        mothership.core_attacks in 1..=3,
        mothership.swarmers in 0..=40,
    }
    let mounts = &planet.mothership.mounts;
    within(mounts.len(), "number of a mothership's mounts", &(0..=12))?;
    let is_gun = |kind: AlienKind| kind.is_part() && kind != AlienKind::Core;
    let strays = mounts.iter().filter(|mount| !is_gun(mount.kind)).count();
    within(strays, "number of mounts that are no turret, cannon or hangar", &(0..=0))?;
    mounts.iter().try_for_each(|mount| mount.reach.check("mothership.mounts.*.reach", &(0..=200)))
}

/// A number, or several that share their bounds.
trait Bounded {
    fn check(&self, field: &'static str, allowed: &Bounds) -> Checked;
}

fn within(value: usize, field: &'static str, allowed: &Bounds) -> Checked {
    let fits = u16::try_from(value).is_ok_and(|value| allowed.contains(&value));
    if fits { Ok(()) } else { Err(TuningError { field, value, allowed: allowed.clone() }) }
}

macro_rules! single_figures {
    ($($number:ty),*) => {$(
        impl Bounded for $number {
            fn check(&self, field: &'static str, allowed: &Bounds) -> Checked {
                within(u16::from(*self).into(), field, allowed)
            }
        }
    )*};
}

single_figures!(u16, super::Acceleration, super::Distance, super::Millis, super::Speed);

impl<T: Bounded> Bounded for Option<T> {
    fn check(&self, field: &'static str, allowed: &Bounds) -> Checked {
        self.iter().try_for_each(|figure| figure.check(field, allowed))
    }
}

impl<T: Bounded> Bounded for Ramp<T> {
    fn check(&self, field: &'static str, allowed: &Bounds) -> Checked {
        self.first.check(field, allowed)?;
        self.peak.check(field, allowed)
    }
}

impl<T: Bounded> Bounded for PerLevel<T> {
    fn check(&self, field: &'static str, allowed: &Bounds) -> Checked {
        within(self.0.len(), "number of levels in a list", &LIST_LENGTH)?;
        self.0.iter().try_for_each(|figure| figure.check(field, allowed))
    }
}
