//! What a pilot knows. This is the only part of a pilot that reads the world, and it takes what the
//! screen and scanner show: never the dice, an alien's plans or when it will fire.

use dice::Dice;

use super::skill::Traits;
use crate::body::Body;
use crate::{AlienKind, Camera, Fixed, Id, Mine, PersonState, Ship, Tuning, Vector, World};

/// Things nearer than this are judged better, in proportion.
const FAR: Fixed = Fixed::units(280);

/// An alien as it looks.
#[derive(Clone, Copy, Debug)]
pub(super) struct SeenAlien {
    pub kind: AlienKind,
    pub body: Body,
    pub is_abducting: bool,
    pub is_on_screen: bool,
}

/// The screen and scanner at one tick.
#[derive(Clone, Debug)]
pub(super) struct Snapshot {
    tick: u32,
    aliens: Vec<SeenAlien>,
    people: Vec<(PersonState, Body)>,
    /// The shots and mines on screen.
    projectiles: Vec<(Id, Body)>,
}

impl Snapshot {
    pub fn of(world: &World) -> Self {
        let aliens = world.aliens().iter().map(|alien| SeenAlien {
            kind: alien.kind,
            body: alien.body(),
            is_abducting: alien.beam().is_some(),
            is_on_screen: world.camera().shows(alien.position, alien.kind.size().width),
        });
        let shots = world.shots().iter().map(|shot| (shot.id, shot.body()));
        let mines = world.mines().iter().map(|mine| (mine.id, mine.body()));
        let mines = mines.filter(|(_, mine)| world.camera().shows(mine.position, Mine::SIZE.width));
        Self {
            tick: world.tick(),
            aliens: aliens.collect(),
            people: world.people().iter().map(|person| (person.state, person.body())).collect(),
            projectiles: shots.chain(mines).collect(),
        }
    }

    pub fn age(&self, world: &World) -> u32 {
        world.tick().abs_diff(self.tick)
    }
}

/// Which way and how much a pilot is off at present, in thousandths of the most that it can be.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Misjudgement {
    x: i32,
    y: i32,
}

impl Misjudgement {
    pub fn random(dice: &mut Dice) -> Self {
        Self { x: dice.between(-1000, 1000), y: dice.between(-1000, 1000) }
    }

    fn of(self, most: Vector, distance: Fixed) -> Vector {
        let share = |length: Fixed, share: i32| {
            length.scaled(share.into(), 1000).scaled(distance.min(FAR).wide(), FAR.wide())
        };
        Vector { x: share(most.x, self.x), y: share(most.y, self.y) }
    }
}

/// How a pilot believes things stand: its own ship as it is, and all else as an earlier snapshot
/// showed it, carried on in a straight line and somewhat misjudged.
pub(super) struct Belief<'a> {
    pub traits: Traits,
    pub tuning: &'a Tuning,
    pub ship: Ship,
    pub camera: Camera,
    pub bombs: u32,
    pub aliens: Vec<SeenAlien>,
    pub people: Vec<(PersonState, Body)>,
    pub projectiles: Vec<Body>,
}

impl<'a> Belief<'a> {
    pub fn new(snapshot: Snapshot, world: &'a World, traits: Traits, off: Misjudgement) -> Self {
        let age = snapshot.age(world).min(traits.reaction_ticks);
        let Snapshot { aliens, people, projectiles, .. } = snapshot;
        let overlooked =
            |id: Id| traits.overlooks_one_in.is_some_and(|n| id.number().is_multiple_of(n));
        let noticed = projectiles.into_iter().filter(|&(id, _)| !overlooked(id));
        let believed = |body: Body, is_on_screen: bool| {
            let most = if is_on_screen { traits.screen_error } else { traits.scanner_error };
            let position = body.after(age).position;
            let error = off.of(most, world.ship().position.to(position).x.abs());
            Body { position: position + error, ..body }
        };
        let alien = |alien: SeenAlien| SeenAlien {
            body: believed(alien.body, alien.is_on_screen),
            ..alien
        };
        let person = |(state, body): (PersonState, Body)| {
            (state, believed(body, world.camera().shows(body.position, body.size.width)))
        };
        Self {
            traits,
            tuning: world.tuning(),
            ship: *world.ship(),
            camera: world.camera(),
            bombs: world.bombs(),
            aliens: aliens.into_iter().map(alien).collect(),
            people: people.into_iter().map(person).collect(),
            projectiles: noticed.map(|(_, body)| body.after(age)).collect(),
        }
    }

    /// The way from the ship to `body`.
    pub fn way_to(&self, body: Body) -> Vector {
        self.ship.position.to(body.position)
    }

    pub fn people_who_are(&self, wanted: PersonState) -> impl Iterator<Item = Body> {
        self.people.iter().filter(move |(state, _)| *state == wanted).map(|&(_, body)| body)
    }
}

impl SeenAlien {
    /// Whether it comes for the ship.
    pub fn is_hunter(&self) -> bool {
        matches!(self.kind, AlienKind::Mutant | AlienKind::Baiter | AlienKind::Swarmer)
    }
}
