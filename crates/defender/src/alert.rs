//! What the player is warned of, on the scanner and by arrows at the view's edges.

use crate::body::Body;
use crate::{
    AlienKind, Camera, Fixed, Id, PersonState, Player, Point, Ship, ShipState, Side,
    TICKS_PER_SECOND, World,
};

/// Arrows point to the aliens of a level once there are no more than this many left.
const LAST_FEW: u32 = 3;

/// Something to point out to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Alert {
    /// Why it matters.
    pub kind: AlertKind,
    /// The person, alien, mine or ship concerned.
    pub subject: Id,
    /// Where that is.
    pub position: Point,
    /// The edge of the view at which to show an arrow, or none if the subject is on screen.
    pub arrow: Option<Side>,
}

/// Why something is pointed out. An ejection is the most urgent, and the rest are in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum AlertKind {
    /// An alien or mine off screen will be level with the ship within a second.
    Threat,
    /// A person is falling.
    Fall,
    /// A lander has hold of a person.
    Abduction,
    /// An alien off screen is one of the level's last few.
    Straggler,
    /// The mothership is off screen.
    Mothership,
    /// The partner has ejected, and is falling.
    Ejection,
}

impl Alert {
    pub(crate) fn all(world: &World, player: &Player) -> Vec<Self> {
        let people = world.people().iter().filter_map(|person| {
            let kind = match person.state {
                PersonState::Falling => AlertKind::Fall,
                PersonState::Gripped | PersonState::Lifted => AlertKind::Abduction,
                PersonState::Walking | PersonState::Aboard => return None,
            };
            Some(Self::new(kind, person.id, person.position, player.camera()))
        });
        let partners = world.players().iter().filter(|other| other.seat() != player.seat());
        let pilots = partners.map(Player::ship).filter(|ship| ship.state == ShipState::Ejected);
        let pilots = pilots
            .map(|ship| Self::new(AlertKind::Ejection, ship.id, ship.position, player.camera()));
        let hazards = Self::of_hazards(world, player).filter(|alert| alert.arrow.is_some());
        let mut alerts: Vec<Self> = hazards.chain(people).chain(pilots).collect();
        alerts.sort_by_key(|alert| (alert.kind != AlertKind::Ejection, alert.kind));
        alerts
    }

    fn of_hazards(world: &World, player: &Player) -> impl Iterator<Item = Self> {
        let (ship, camera) = (player.ship(), player.camera());
        let few_left = world.aliens_left() <= LAST_FEW;
        let aliens = world.aliens().iter().filter_map(move |alien| {
            let kind = if is_closing(ship, alien.body()) {
                AlertKind::Threat
            } else if alien.kind == AlienKind::Core {
                AlertKind::Mothership
            } else if few_left && alien.kind.must_be_destroyed() && !alien.kind.is_part() {
                AlertKind::Straggler
            } else {
                return None;
            };
            Some(Self::new(kind, alien.id, alien.position, camera))
        });
        let mines = world.mines().iter().filter(|mine| is_closing(ship, mine.body()));
        aliens.chain(
            mines.map(move |mine| Self::new(AlertKind::Threat, mine.id, mine.position, camera)),
        )
    }

    fn new(kind: AlertKind, subject: Id, position: Point, camera: Camera) -> Self {
        Self { kind, subject, position, arrow: camera.beyond(position) }
    }
}

/// Height is left out, since in a second the ship can climb or dive into almost anything.
fn is_closing(ship: &Ship, hazard: Body) -> bool {
    let way = ship.position.to(hazard.position).x;
    let gap = way.abs() - (Ship::SIZE.width + hazard.size.width) / 2;
    let closing: Fixed = (ship.velocity.x - hazard.velocity.x) * Side::of(way);
    ship.is_flying() && gap <= closing * TICKS_PER_SECOND as i32
}
