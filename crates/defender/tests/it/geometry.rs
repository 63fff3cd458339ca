//! What the window relies on to draw a world that wraps.

use defender::{Fixed, Mode, Point, Setup, Side, Terrain, Vector, WORLD_WIDTH, World};

fn at(x: i32, y: i32) -> Point {
    Point::new(Fixed::units(x), Fixed::units(y))
}

fn way(x: i32, y: i32) -> Vector {
    Vector { x: Fixed::units(x), y: Fixed::units(y) }
}

#[test]
fn the_way_between_places_is_the_shorter_one() {
    assert_eq!(at(-10, 0), at(7670, 0));
    assert_eq!(at(7670, 5).to(at(10, 25)), way(20, 20));
    assert_eq!(at(10, 0).to(at(7670, 0)), way(-20, 0));
    assert_eq!(at(0, 0).to(at(3839, 0)), way(3839, 0));
    assert_eq!(at(0, 0).to(at(3841, 0)), way(-3839, 0));
}

#[test]
fn the_view_shows_both_sides_of_the_seam() {
    let camera = World::new(&Setup::new(Mode::Standard, 1)).camera();
    assert_eq!(camera.project(at(7600, 200)), way(560, 200));
    assert_eq!(camera.project(at(80, 200)), way(720, 200));
    let sides = [-641, -640, 640, 641].map(|x| camera.beyond(at(x, 200)));
    assert_eq!(sides, [Some(Side::Left), None, None, Some(Side::Right)]);
}

#[test]
fn the_ground_joins_up_across_the_seam() {
    let world = World::new(&Setup::new(Mode::Standard, 1));
    let terrain = world.terrain().unwrap();
    let corners: Vec<Point> = terrain.corners().collect();
    let (first, last) = (corners[0], corners[corners.len() - 1]);
    assert_eq!(last.x + Terrain::SPACING, WORLD_WIDTH);
    assert_eq!(terrain.ground(-Terrain::SPACING / 2), (first.y + last.y) / 2);
    assert!(corners.iter().all(|corner| terrain.ground(corner.x) == corner.y));
    assert!(
        corners.iter().all(|corner| (Fixed::units(620)..Fixed::units(700)).contains(&corner.y))
    );
}

#[test]
fn interpolation_goes_the_short_way_and_never_across_a_jump() {
    assert_eq!(at(7676, 100).blend(at(4, 108), 1, 4), at(7678, 102));
    assert_eq!(at(7676, 100).blend(at(4, 108), 3, 4), at(2, 106));
    assert_eq!(at(0, 100).blend(at(100, 100), 1, 4), at(25, 100));
    assert_eq!(at(0, 100).blend(at(900, 100), 1, 4), at(900, 100));
    assert_eq!(at(0, 100).blend(at(0, 600), 1, 4), at(0, 600));
    assert_eq!(at(0, 100).blend(at(8, 100), 9, 4), at(8, 100));
    assert_eq!(at(0, 100).blend(at(8, 100), 0, 0), at(8, 100));
}
