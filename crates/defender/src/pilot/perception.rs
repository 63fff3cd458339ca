//! What a pilot knows. This is the only part of a pilot that reads the world, and it takes what the
//! screen and scanner show: never the dice, an alien's plans or when it will fire, unless it signals
//! that.

use dice::Dice;

use super::skill::Traits;
use crate::body::Body;
use crate::{
    Alien, AlienKind, Attack, AttackKind, Camera, Fixed, Id, Mine, PersonState, Player, Seat, Ship,
    Shot, Side, Tuning, Vector, World,
};

/// Things nearer than this are judged better, in proportion.
const FAR: Fixed = Fixed::units(280);

/// An alien as it looks.
#[derive(Clone, Copy, Debug)]
pub(super) struct SeenAlien {
    pub kind: AlienKind,
    pub body: Body,
    pub is_abducting: bool,
    pub is_on_screen: bool,
    pub is_sealed: bool,
    /// The side that a warden's shield covers.
    pub shield: Option<Side>,
}

/// A dash, a ray or a shot that has been signalled.
#[derive(Clone, Copy, Debug)]
pub(super) struct Signal {
    /// What will be dangerous, as it sets out.
    body: Body,
    /// The ticks until it sets out, and until it is over.
    starts_in: i32,
    ends_in: i32,
}

impl Signal {
    fn of(alien: &Alien, attack: Attack) -> impl Iterator<Item = Self> + use<> {
        let (body, starts_in) = (alien.body(), attack.warning.left() as i32);
        let dash =
            (attack.kind == AttackKind::Dash).then_some(Body { velocity: attack.way, ..body });
        let ends_in = starts_in + attack.strike.left() as i32;
        let strike =
            attack.band(body.position).or(dash).map(|body| Self { body, starts_in, ends_in });
        let shot = move |velocity| Body { velocity, size: Shot::SIZE, ..body };
        let shots = attack.spokes().map(move |way| Self {
            body: shot(way),
            starts_in,
            ends_in: i32::MAX / 2,
        });
        strike.into_iter().chain(shots)
    }

    /// The height of its middle, if it is a ray.
    pub fn ray_height(&self) -> Option<Fixed> {
        (self.body.size == Attack::RAY).then_some(self.body.position.y)
    }

    fn aged(self, ticks: u32) -> Self {
        Self {
            starts_in: self.starts_in - ticks as i32,
            ends_in: self.ends_in - ticks as i32,
            ..self
        }
    }

    /// The danger as it will be in so many `ticks`, if there is any in the last `stride` of them.
    pub fn after(self, ticks: u32, stride: u32) -> Option<Body> {
        let under_way = u32::try_from(ticks as i32 - self.starts_in).ok()?;
        (ticks as i32 <= self.ends_in + stride as i32).then(|| self.body.after(under_way))
    }
}

/// The screen and scanner at one tick.
#[derive(Clone, Debug)]
pub(super) struct Snapshot {
    tick: u32,
    aliens: Vec<SeenAlien>,
    people: Vec<(PersonState, Body)>,
    /// The shots and mines on screen.
    projectiles: Vec<(Id, Body)>,
    signals: Vec<Signal>,
    partner: Option<Ship>,
}

impl Snapshot {
    pub fn of(world: &World, player: &Player) -> Self {
        let camera = player.camera();
        let aliens = world.aliens().iter().map(|alien| SeenAlien {
            kind: alien.kind,
            body: alien.body(),
            is_abducting: alien.beams().next().is_some(),
            is_on_screen: camera.shows(alien.position, alien.kind.size().width),
            is_sealed: alien.is_sealed(),
            shield: (alien.kind == AlienKind::Warden).then_some(alien.facing),
        });
        let shots = world.shots().iter().map(|shot| (shot.id, shot.body()));
        let mines = world.mines().iter().map(|mine| (mine.id, mine.body()));
        let mines = mines.filter(|(_, mine)| camera.shows(mine.position, Mine::SIZE.width));
        let signals =
            world.aliens().iter().filter_map(|alien| Some(Signal::of(alien, alien.attack()?)));
        let partners = Some(player.seat().other());
        let people = world.people().iter().filter(|person| person.carrier != partners);
        Self {
            tick: world.tick(),
            aliens: aliens.collect(),
            people: people.map(|person| (person.state, person.body())).collect(),
            projectiles: shots.chain(mines).collect(),
            signals: signals.flatten().collect(),
            partner: world.player(player.seat().other()).map(|partner| *partner.ship()),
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
    pub signals: Vec<Signal>,
    pub partner: Option<Ship>,
    /// Whether it flies for a player, and so stays near them and leaves them the bombs.
    pub is_wingman: bool,
}

impl<'a> Belief<'a> {
    pub fn new(
        snapshot: Snapshot,
        (world, player): (&'a World, &Player),
        traits: Traits,
        off: Misjudgement,
    ) -> Self {
        let age = snapshot.age(world).min(traits.reaction_ticks);
        let Snapshot { aliens, people, projectiles, signals, partner, .. } = snapshot;
        let overlooked =
            |id: Id| traits.overlooks_one_in.is_some_and(|n| id.number().is_multiple_of(n));
        let noticed = projectiles.into_iter().filter(|&(id, _)| !overlooked(id));
        let believed = |body: Body, is_on_screen: bool| {
            let most = if is_on_screen { traits.screen_error } else { traits.scanner_error };
            let position = body.after(age).position;
            let error = off.of(most, player.ship().position.to(position).x.abs());
            Body { position: position + error, ..body }
        };
        let alien = |alien: SeenAlien| SeenAlien {
            body: believed(alien.body, alien.is_on_screen),
            ..alien
        };
        let person = |(state, body): (PersonState, Body)| {
            (state, believed(body, player.camera().shows(body.position, body.size.width)))
        };
        Self {
            traits,
            tuning: world.tuning(),
            ship: *player.ship(),
            camera: player.camera(),
            bombs: world.bombs(),
            aliens: aliens.into_iter().map(alien).collect(),
            people: people.into_iter().map(person).collect(),
            projectiles: noticed.map(|(_, body)| body.after(age)).collect(),
            signals: signals.into_iter().map(|signal| signal.aged(age)).collect(),
            partner,
            is_wingman: world.crew().has_wingman() && player.seat() == Seat::Second,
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
        matches!(
            self.kind,
            AlienKind::Mutant
                | AlienKind::Baiter
                | AlienKind::Swarmer
                | AlienKind::Lancer
                | AlienKind::Snatcher
        )
    }
}
