//! What a pilot knows. This is the only part of a pilot that reads the world, and it takes what the
//! screen and scanner show: never the dice, an alien's plans or when it will fire.

use super::skill::Traits;
use crate::body::Body;
use crate::{AlienKind, Camera, Id, Mine, PersonState, Ship, Tuning, Vector, World};

/// An alien as it looks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Foe {
    pub kind: AlienKind,
    pub body: Body,
    pub is_abducting: bool,
}

/// One glance at the screen and scanner.
#[derive(Clone, Debug)]
pub(super) struct Sight {
    tick: u32,
    foes: Vec<Foe>,
    people: Vec<(PersonState, Body)>,
    /// The shots and mines on screen.
    missiles: Vec<(Id, Body)>,
}

impl Sight {
    pub fn of(world: &World) -> Self {
        let foes = world.aliens().iter().map(|alien| Foe {
            kind: alien.kind,
            body: alien.body(),
            is_abducting: alien.beam().is_some(),
        });
        let shots = world.shots().iter().map(|shot| (shot.id, shot.body()));
        let mines = world.mines().iter().map(|mine| (mine.id, mine.body()));
        let mines = mines.filter(|(_, mine)| world.camera().shows(mine.position, Mine::SIZE.width));
        Self {
            tick: world.tick(),
            foes: foes.collect(),
            people: world.people().iter().map(|person| (person.state, person.body())).collect(),
            missiles: shots.chain(mines).collect(),
        }
    }

    pub fn age(&self, world: &World) -> u32 {
        world.tick().abs_diff(self.tick)
    }
}

/// How a pilot believes things stand: its own ship as it is, and all else as an earlier glance
/// showed it, carried on in a straight line.
pub(super) struct Scene<'a> {
    pub traits: Traits,
    pub tuning: &'a Tuning,
    pub ship: Ship,
    pub camera: Camera,
    pub bombs: u32,
    pub foes: Vec<Foe>,
    pub people: Vec<(PersonState, Body)>,
    pub missiles: Vec<Body>,
}

impl<'a> Scene<'a> {
    pub fn new(sight: Sight, world: &'a World, traits: Traits) -> Self {
        let age = sight.age(world).min(traits.reaction_ticks);
        let Sight { foes, people, missiles, .. } = sight;
        let overlooked =
            |id: Id| traits.overlooks_one_in.is_some_and(|n| id.number().is_multiple_of(n));
        let noticed = missiles.into_iter().filter(|&(id, _)| !overlooked(id));
        Self {
            traits,
            tuning: world.tuning(),
            ship: *world.ship(),
            camera: world.camera(),
            bombs: world.bombs(),
            foes: foes.into_iter().map(|foe| Foe { body: foe.body.after(age), ..foe }).collect(),
            people: people.into_iter().map(|(state, body)| (state, body.after(age))).collect(),
            missiles: noticed.map(|(_, body)| body.after(age)).collect(),
        }
    }

    /// The way from the ship to `body`.
    pub fn way_to(&self, body: Body) -> Vector {
        self.ship.position.to(body.position)
    }

    pub fn shows(&self, body: Body) -> bool {
        self.camera.shows(body.position, body.size.width)
    }

    pub fn people_who_are(&self, wanted: PersonState) -> impl Iterator<Item = Body> {
        self.people.iter().filter(move |(state, _)| *state == wanted).map(|&(_, body)| body)
    }
}

impl Foe {
    /// Whether it comes for the ship.
    pub fn is_hunter(&self) -> bool {
        matches!(self.kind, AlienKind::Mutant | AlienKind::Baiter | AlienKind::Swarmer)
    }
}
