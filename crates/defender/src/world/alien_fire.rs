//! The aliens' shots and mines.

use super::attacks;
use super::context::Context;
use super::player::Player;
use crate::body::Body;
use crate::{
    Alien, AlienKind, AttackKind, Event, Fixed, Loss, Mine, PLAYFIELD_TOP, Point, Ship, Shot,
    Timer, VIEW_HEIGHT, Vector,
};

/// The slope of ten degrees, in thousandths. It is a little under, so aim stays within its spread.
const SLOPE_OF_TEN_DEGREES: i32 = 174;
/// Signalled attacks pass over the table's limit on shots, but not this one.
const MOST_SHOTS: usize = 96;

/// Whether a shot is aimed where the ship is, or where it will be.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Aim {
    Direct,
    Leading,
}

/// The shots in flight and the mines that have been laid, each in order of id.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct AlienFire {
    shots: Vec<Shot>,
    mines: Vec<Mine>,
}

impl AlienFire {
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    pub fn mines(&self) -> &[Mine] {
        &self.mines
    }

    /// An alien reloads all the time and lets pass any turn at which it may not fire, so that
    /// aliens which come on screen together do not fire together.
    pub fn step_gun(&mut self, alien: &mut Alien, player: &Player, cx: &mut Context) {
        let on_screen = player.camera().beyond(alien.position).is_none();
        alien.seen_for = if on_screen { alien.seen_for + 1 } else { 0 };
        let Some(reload) = cx.tuning.breed(alien.kind).reload else { return };
        let is_its_turn = alien.reload.tick();
        if is_its_turn {
            alien.reload = reload.at(cx.difficulty).timer();
        }
        let ship = player.ship();
        if alien.seen_for <= cx.tuning.shots.warning.ticks() || !ship.is_flying() {
            alien.aim = None;
        } else if alien.aim.take_if(Timer::tick).is_some() {
            self.shoot(alien, ship, Aim::Leading, cx);
        } else if is_its_turn && alien.aim.is_none() && alien.attack.is_none() {
            self.take_turn(alien, ship, cx);
        }
    }

    fn take_turn(&mut self, alien: &mut Alien, ship: &Ship, cx: &mut Context) {
        let way = alien.position.to(ship.position);
        match (alien.kind, &cx.tuning.shots.leading) {
            (AlienKind::Bomber, _) => self.lay_mine(alien.position, cx),
            (AlienKind::Lancer, _) => attacks::signal(alien, AttackKind::Dash, 0, ship, cx),
            (AlienKind::Swarmer | AlienKind::Warden, _) if way.x * alien.facing < way.y.abs() => {}
            // These fire only forwards, and a leading shot can go either way.
            (AlienKind::Swarmer | AlienKind::Warden, _) | (_, None) => {
                self.shoot(alien, ship, Aim::Direct, cx);
            }
            (_, Some(leading)) => {
                if cx.dice.chance(leading.percent.at(cx.difficulty).into(), 100) {
                    alien.aim = Some(leading.warning.timer());
                    cx.report(Event::AlienAimed { id: alien.id, position: alien.position });
                } else {
                    self.shoot(alien, ship, Aim::Direct, cx);
                }
            }
        }
    }

    fn shoot(&mut self, alien: &Alien, ship: &Ship, aim: Aim, cx: &mut Context) {
        let (shots, way) = (&cx.tuning.shots, alien.position.to(ship.position));
        if self.shots.len() >= shots.limit.into() || way.length() < shots.point_blank.length() {
            return;
        }
        // No shot is as fast as the ship. One that takes on the ship's speed closes in on it just as
        // an ordinary one does on a ship at rest, and is as easy to dodge.
        let (spread, drift) = match (aim, &shots.leading) {
            (Aim::Leading, Some(leading)) => (leading.spread, ship.velocity.x),
            _ => (shots.spread.at(cx.difficulty), Fixed::ZERO),
        };
        let slope = i32::from(spread) * SLOPE_OF_TEN_DEGREES / 100;
        let way = way.skewed(cx.dice.between(-slope, slope));
        let Vector { x, y } = way.resized(shots.speed.at(cx.difficulty).per_tick());
        let (velocity, leads) = (Vector { x: x + drift, y }, aim == Aim::Leading);
        let Alien { kind, position, .. } = *alien;
        self.shots.push(Shot { id: cx.ids.fresh(), position, velocity, source: kind, leads });
        cx.report(Event::AlienFired { kind, position });
    }

    /// Adds a shot of a signalled attack.
    pub fn add_shot(&mut self, alien: &Alien, velocity: Vector, cx: &mut Context) {
        let Alien { kind: source, position, .. } = *alien;
        if self.shots.len() < MOST_SHOTS {
            self.shots.push(Shot { id: cx.ids.fresh(), position, velocity, source, leads: false });
        }
    }

    fn lay_mine(&mut self, position: Point, cx: &mut Context) {
        if self.mines.len() < cx.tuning.shots.mine_limit.into() {
            let life = cx.tuning.shots.mine_life.timer();
            self.mines.push(Mine { id: cx.ids.fresh(), position, life });
            cx.report(Event::MineLaid { position });
        }
    }

    /// A shot ends when it is in no view, so a ship is never hit by one that it could not see.
    pub fn advance(&mut self, players: &[Player]) {
        self.shots.retain(|shot| {
            players.iter().any(|player| player.camera().shows(shot.position, Fixed::ZERO))
                && (PLAYFIELD_TOP..=VIEW_HEIGHT).contains(&shot.position.y)
        });
        for shot in &mut self.shots {
            shot.position = shot.position + shot.velocity;
        }
        self.mines.retain_mut(|mine| !mine.life.tick());
    }

    /// Takes away all that touches `hull`, and names the last of it.
    pub fn strike(&mut self, hull: Body) -> Option<Loss> {
        let shot = self.shots.extract_if(.., |shot| hull.touches(shot.body())).last();
        let mine = self.mines.extract_if(.., |mine| hull.touches(mine.body())).last();
        mine.map(|_| Loss::Mine).or(shot.map(|shot| Loss::Shot(shot.source)))
    }

    pub fn clear_shots(&mut self) {
        self.shots.clear();
    }

    pub fn clear(&mut self) {
        self.shots.clear();
        self.mines.clear();
    }

    #[cfg(test)]
    pub fn parts_mut(&mut self) -> (&mut Vec<Shot>, &mut Vec<Mine>) {
        (&mut self.shots, &mut self.mines)
    }
}
