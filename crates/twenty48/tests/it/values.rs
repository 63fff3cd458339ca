//! The small values and their written forms.

use twenty48::{Board, Date, Direction, Mode, Size, SizeError, Tile, TileError};

use crate::helpers::{at, board, size, tile};

#[test]
fn a_tile_is_a_power_of_two_from_2_up() {
    let read = |text: &str| text.parse::<Tile>().map(Tile::exponent);
    assert_eq!(["2", "2048", "16K", "1k"].map(read), [Ok(1), Ok(11), Ok(14), Ok(10)]);
    assert_eq!(["0", "1", "6", "3K"].map(read), [Err(TileError::NotAPowerOfTwo); 4]);
    assert_eq!(["", "K", "+2", "-2", "2.5"].map(read), [Err(TileError::NotANumber); 5]);
    assert_eq!(Tile::from_value(1 << 100), Ok(Tile::MAX));
    for huge in [(1_u128 << 101).to_string(), "9".repeat(50), format!("{}K", 1_u128 << 127)] {
        assert_eq!(read(&huge), Err(TileError::TooLarge));
    }
}

#[test]
fn doubling_and_halving_stop_at_the_ends() {
    assert_eq!((tile(8).doubled(), tile(8).halved()), (Some(tile(16)), Some(tile(4))));
    assert_eq!((Tile::MAX.doubled(), Tile::TWO.halved()), (None, None));
}

#[test]
fn a_size_is_rows_by_columns() {
    assert_eq!(["3x8", "3 X 8", "3×8"].map(size), [Size::new(3, 8).unwrap(); 3]);
    assert_eq!(["4", "4x", "ax4"].map(str::parse::<Size>), [Err(SizeError::Malformed); 3]);
    assert_eq!(Size::default().to_string(), "4x4");
}

#[test]
fn neighbours_stop_at_the_edge() {
    let around = |from| Direction::ALL.map(|way| size("2x3").neighbour(from, way));
    assert_eq!(around(at(0, 0)), [None, Some(at(1, 0)), None, Some(at(0, 1))]);
    assert_eq!(around(at(1, 2)), [Some(at(0, 2)), None, Some(at(1, 1)), None]);
}

#[test]
fn directions_and_modes_go_by_their_names() {
    assert_eq!(Direction::ALL.map(|way| way.to_string()), ["up", "down", "left", "right"]);
    assert_eq!(Direction::ALL.map(Direction::index), [0, 1, 2, 3]);
    assert_eq!(" Left".parse(), Ok(Direction::Left));
    assert!(Mode::ALL.iter().all(|&mode| mode.name().parse() == Ok(mode)));
    assert!("north".parse::<Direction>().is_err() && "zen".parse::<Mode>().is_err());
}

#[test]
fn a_date_must_be_in_the_calendar() {
    for good in ["2024-02-29", "2000-02-29", "2026-02-28", "2026-04-30", "9999-12-31", "0001-01-01"]
    {
        assert_eq!(good.parse::<Date>().unwrap().to_string(), good);
    }
    let bad = ["2026-02-29", "1900-02-29", "2026-04-31", "2026-13-01", "2026-01-00", "10000-01-01"];
    assert!(bad.iter().chain(&["2026-01", "today"]).all(|text| text.parse::<Date>().is_err()));
}

#[test]
fn stored_values_are_their_written_forms_and_are_checked() {
    let stored = serde_json::to_string(&(board("2 #/0 4"), size("2x3"), tile(1 << 65))).unwrap();
    assert_eq!(stored, r#"["2 #/0 4","2x3","36893488147419103232"]"#);
    assert!(serde_json::from_str::<Board>(r#""2,0/0,4""#).is_err());
    assert_eq!(format!("{:?} {:?}", board("2 #/0 4"), tile(8)), "Board(2 #/0 4) Tile(8)");
}
