//! The aliens' shots and mines.

use super::context::Context;
use super::player::Player;
use crate::body::Body;
use crate::{
    Alien, AlienKind, Camera, Event, Fixed, Loss, Mine, PLAYFIELD_TOP, Point, Shot, VIEW_HEIGHT,
    Vector,
};

/// The slope of ten degrees, in thousandths. It is a little under, so aim stays within its spread.
const SLOPE_OF_TEN_DEGREES: i32 = 174;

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
        if !alien.reload.tick() {
            return;
        }
        alien.reload = reload.at(cx.difficulty).timer();
        if alien.seen_for > cx.tuning.shots.warning.ticks() && player.ship().is_flying() {
            let way = alien.position.to(player.ship().position);
            match alien.kind {
                AlienKind::Bomber => self.lay_mine(alien.position, cx),
                AlienKind::Swarmer if way.x * alien.facing < way.y.abs() => {}
                _ => self.shoot(alien, way, cx),
            }
        }
    }

    fn shoot(&mut self, alien: &Alien, way: Vector, cx: &mut Context) {
        let shots = &cx.tuning.shots;
        if self.shots.len() >= shots.limit.into() || way.length() < shots.point_blank.length() {
            return;
        }
        let spread = i32::from(shots.spread.at(cx.difficulty)) * SLOPE_OF_TEN_DEGREES / 100;
        let aim = way.skewed(cx.dice.between(-spread, spread));
        let velocity = aim.resized(shots.speed.at(cx.difficulty).per_tick());
        let Alien { kind, position, .. } = *alien;
        self.shots.push(Shot { id: cx.ids.fresh(), position, velocity, source: kind });
        cx.report(Event::AlienFired { kind, position });
    }

    fn lay_mine(&mut self, position: Point, cx: &mut Context) {
        if self.mines.len() < cx.tuning.shots.mine_limit.into() {
            let life = cx.tuning.shots.mine_life.timer();
            self.mines.push(Mine { id: cx.ids.fresh(), position, life });
            cx.report(Event::MineLaid { position });
        }
    }

    /// A shot ends when it leaves the view, so the ship is never hit by one that it could not see.
    pub fn advance(&mut self, camera: Camera) {
        self.shots.retain(|shot| {
            camera.shows(shot.position, Fixed::ZERO)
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
