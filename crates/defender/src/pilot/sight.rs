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
pub(super) struct Foe {
    pub kind: AlienKind,
    pub body: Body,
    pub is_abducting: bool,
    pub is_on_screen: bool,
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
            is_on_screen: world.camera().shows(alien.position, alien.kind.size().width),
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

/// How a pilot believes things stand: its own ship as it is, and all else as an earlier glance
/// showed it, carried on in a straight line and somewhat misjudged.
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
    pub fn new(sight: Sight, world: &'a World, traits: Traits, off: Misjudgement) -> Self {
        let age = sight.age(world).min(traits.reaction_ticks);
        let Sight { foes, people, missiles, .. } = sight;
        let overlooked =
            |id: Id| traits.overlooks_one_in.is_some_and(|n| id.number().is_multiple_of(n));
        let noticed = missiles.into_iter().filter(|&(id, _)| !overlooked(id));
        let believed = |body: Body, is_on_screen: bool| {
            let most = if is_on_screen { traits.screen_error } else { traits.scanner_error };
            let position = body.after(age).position;
            let error = off.of(most, world.ship().position.to(position).x.abs());
            Body { position: position + error, ..body }
        };
        let foe = |foe: Foe| Foe { body: believed(foe.body, foe.is_on_screen), ..foe };
        let person = |(state, body): (PersonState, Body)| {
            (state, believed(body, world.camera().shows(body.position, body.size.width)))
        };
        Self {
            traits,
            tuning: world.tuning(),
            ship: *world.ship(),
            camera: world.camera(),
            bombs: world.bombs(),
            foes: foes.into_iter().map(foe).collect(),
            people: people.into_iter().map(person).collect(),
            missiles: noticed.map(|(_, body)| body.after(age)).collect(),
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

impl Foe {
    /// Whether it comes for the ship.
    pub fn is_hunter(&self) -> bool {
        matches!(self.kind, AlienKind::Mutant | AlienKind::Baiter | AlienKind::Swarmer)
    }
}
