//! Other programs' games. The files here are written by these tests, from the formats' descriptions.

use std::time::Duration;

use dice::Dice;
use records::{Fault, GameId, OpenError, Player, Replay, VrsError, write_vrs};
use serde_json::{Value, json};
use twenty48::{
    Action, Board, Date, Direction, Game, GivenMove, Mode, NewTile, Position, PropUse, Refusal,
    Seed, Settings, Size, SizeError, Source, Start, Step, Tile,
};

/// Up to `moves` random moves on a board of `size`.
fn random_game(size: Size, seed: u64, moves: usize) -> Game {
    let settings = Settings::Custom { start: Start::Random(size), target: None };
    let (mut game, mut dice) = (Game::new(settings, Seed::Random(seed)).unwrap(), Dice::new(!seed));
    while game.steps().len() < moves && !game.is_over() {
        let legal: Vec<_> = game.board().legal_moves().collect();
        game.apply(Action::Move(legal[dice.below(legal.len() as u32) as usize])).unwrap();
    }
    game
}

fn boards(game: &Game) -> Vec<(Board, u128)> {
    let positions = [game.position_after(0)].into_iter().chain(game.turns().map(|turn| turn.after));
    positions.map(|position| (position.board, position.score)).collect()
}

fn starting_tiles(game: &Game) -> Vec<NewTile> {
    game.position_after(0).board.tiles().map(|(at, tile)| NewTile { at, tile }).collect()
}

fn moves(game: &Game) -> impl Iterator<Item = (Direction, NewTile)> {
    game.turns().map(|turn| match turn.step {
        Step::Move(direction) => (direction, turn.new_tile().unwrap()),
        Step::Prop(_) => unreachable!(),
    })
}

#[track_caller]
fn open(bytes: impl AsRef<[u8]>) -> Game {
    let Replay::Twenty48(game) = Replay::open(bytes.as_ref()).unwrap() else { panic!("Defender") };
    *game
}

#[track_caller]
fn fault(bytes: impl AsRef<[u8]>) -> Fault {
    match Replay::open(bytes.as_ref()) {
        Err(OpenError::Outside { fault, .. }) => fault,
        other => panic!("{other:?}"),
    }
}

fn latin_1(bytes: &[u8]) -> String {
    bytes.iter().map(|&byte| char::from(byte)).collect()
}

fn league_text(prefix: &str, game: &Game) -> String {
    let codes: Vec<_> = (' '..='~').chain("ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá".chars()).collect();
    let event = |(direction, NewTile { at, tile }): (Direction, NewTile)| {
        let way = [0, 2, 3, 1][direction.index()];
        codes[usize::from(at.row + 4 * at.column + 16 * (tile.exponent() - 1) + 32 * way)]
    };
    let start = starting_tiles(game).into_iter().map(|tile| (Direction::Up, tile));
    prefix.chars().chain(start.chain(moves(game)).map(event)).collect()
}

fn pieces(board: &Board) -> Value {
    let exponents = board.cells().map(|(_, cell)| cell.tile().map_or(0, Tile::exponent));
    json!({ "pieces": exponents.collect::<Vec<_>>() })
}

/// The header and the plies, with two seconds for each move.
fn andstatus_objects(game: &Game) -> Vec<Value> {
    let place = |NewTile { at, tile }| {
        let first = json!({ "piece": tile.exponent(), "square": { "x": at.column, "y": at.row } });
        json!({ "seconds": 0, "moves": [{ "move": "place", "first": first }] })
    };
    let kind = "org.andstatus.game2048:GameRecord:2";
    let mut objects = vec![json!({ "type": kind, "finalBoard": pieces(game.board()) })];
    objects.extend(starting_tiles(game).into_iter().map(place));
    for (index, (direction, tile)) in moves(game).enumerate() {
        let slid = json!([{ "move": "one" }, { "move": "merge" }]);
        objects.push(json!({ "ply": direction, "seconds": 2 * index, "moves": slid }));
        objects.push(place(tile));
    }
    objects
}

fn joined(objects: &[Value]) -> String {
    objects.iter().map(Value::to_string).collect()
}

#[test]
fn seeded_games_written_as_vrs_read_back_with_the_same_boards() {
    for seed in 0..98 {
        let size = Size::new(2 + seed % 7, 2 + seed / 7 % 7).unwrap();
        let game = random_game(size, seed as u64, 150);
        let file = write_vrs(&game).unwrap();
        let read = open(&file);
        assert_eq!((boards(&read), read.source()), (boards(&game), Some(Source::Verse)), "{seed}");
        assert_eq!(write_vrs(&read), Ok(file));
    }
}

#[test]
fn a_vrs_record_holds_a_move_a_tile_and_a_time() {
    let game = open("4x4-1_00000g00i");
    assert_eq!(game.board().to_string(), "4 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
    // Class 1 and count 3 are 256 + 3 * 3 ms; the tile is a 4 in row 1, column 2.
    let game = open("2x3-any tag_00000g1ËC");
    assert_eq!(game.board().to_string(), "4 0 0/0 0 4");
    assert_eq!(game.move_time(0), Some(Duration::from_millis(265)));
}

#[test]
fn times_are_written_as_closely_as_vrs_allows() {
    let most = 1_053_166 + 254 * 12_288;
    for (millis, kept) in [(0, 0), (255, 255), (260, 259), (266_000, 261_376), (9_999_999, most)] {
        let mut game = Game::with_given_tiles("2 2/0 0".parse().unwrap(), Source::Verse).unwrap();
        let tile = NewTile { at: Position::new(1, 1), tile: Tile::TWO };
        let took = Some(Duration::from_millis(millis));
        game.apply(Action::GivenMove(GivenMove::new(Direction::Left, tile, took))).unwrap();
        assert_eq!(open(write_vrs(&game).unwrap()).move_time(0), Some(Duration::from_millis(kept)));
    }
}

#[test]
fn a_vrs_reads_the_same_however_it_was_saved_again() {
    let file = write_vrs(&random_game(Size::CLASSIC, 1, 60)).unwrap();
    let text = latin_1(&file);
    let utf_16: Vec<_> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let wrapped = latin_1(&file.chunks(70).collect::<Vec<_>>().join(&b'\n'));
    let saved = [
        text.clone().into_bytes(),
        format!("\u{feff}\r\n {text}\r\n").into_bytes(),
        [b"\n", &file[..], b" \n"].concat(),
        wrapped.into_bytes(),
        utf_16,
    ];
    for bytes in saved {
        assert_eq!(open(bytes), open(&file));
    }
}

#[test]
fn a_bad_vrs_is_refused_with_the_move_and_the_cause() {
    let said = Replay::open(b"4x4-1_00000g002").unwrap_err().to_string();
    let cause = "the new tile falls on an occupied cell, in row 1, cell 1";
    assert_eq!(said, format!("2048verse game: move 1: {cause}"));
    let illegal = |number, refusal| Fault::Illegal { number, refusal };
    assert_eq!(fault("4x4-1_00000g00i00w"), illegal(2, Refusal::Blocked(Direction::Up)));
    assert_eq!(fault("4x4-1_00000g00q"), illegal(1, Refusal::NotANewTile));
    assert_eq!(fault("2x2-1_00000w"), illegal(0, Refusal::OffBoard(Position::new(0, 2))));
    assert_eq!(fault("4x4-1_00000g0!i"), Fault::Character { number: 1, found: '!' });
    assert_eq!(fault("9x4-1_00000g"), Fault::Size(SizeError::Rows(9)));
}

#[test]
fn a_file_that_ends_inside_a_record_is_cut_short() {
    let game = random_game(Size::CLASSIC, 2, 9);
    let file = write_vrs(&game).unwrap();
    assert_eq!(fault(&file[..file.len() - 1]), Fault::CutShort { number: 9 });
    let unicode = latin_1(&file[..file.len() - 1]).into_bytes();
    assert_eq!(fault(&unicode[..unicode.len() - 1]), Fault::CutShort { number: 9 });
    for start in ["4x4-1", "4x4-1_", "4x4-1_00000", "replay_", "replay_$", r#"{"finalBoard":{"#] {
        assert_eq!(fault(start), Fault::CutShort { number: 0 }, "{start}");
    }
    assert_eq!(fault(b"replay_\xC3\xBC.\xC3"), Fault::CutShort { number: 1 });
    let objects = andstatus_objects(&game);
    let (whole, count) = (joined(&objects), objects.len());
    assert_eq!(fault(&whole[..whole.len() - 5]), Fault::CutShort { number: 9 });
    assert_eq!(fault(joined(&objects[..count - 1])), Fault::CutShort { number: 9 });
    assert_eq!(fault(joined(&objects[..count - 2])), Fault::OtherEnd { moves: 8 });
}

#[test]
fn vrs_refuses_the_games_that_it_cannot_hold() {
    let start = |settings| Game::new(settings, Seed::Random(1)).unwrap();
    let walled = start(Settings::usual(Mode::Obstacles, Date::EPOCH));
    assert_eq!(write_vrs(&walled), Err(VrsError::Walls));
    for layout in ["2 0/0 0", "2 8/0 0", "2 2/2 0"] {
        let painted = start(Settings::from_layout(layout.parse().unwrap()));
        assert_eq!(write_vrs(&painted), Err(VrsError::Start));
    }
    let mut props = start(Settings::usual(Mode::Props, Date::EPOCH));
    assert_eq!(VrsError::check(&props), Ok(()));
    props.apply(Action::UseProp(PropUse::Hammer(starting_tiles(&props)[0].at))).unwrap();
    assert_eq!(write_vrs(&props), Err(VrsError::Props));
}

#[test]
fn league_text_reads_on_each_of_its_sizes() {
    for (prefix, size) in [
        ("replay_", "4x4"),
        ("\n replay:", "4x4"),
        ("replay_2x4", "2x4"),
        ("replay_3x3", "3x3"),
        ("replay_3x4", "3x4"),
    ] {
        let game = random_game(size.parse().unwrap(), 3, 200);
        let read = open(league_text(prefix, &game) + "\r\n");
        assert_eq!((boards(&read), read.source()), (boards(&game), Some(Source::League)), "{size}");
    }
}

#[test]
fn a_last_space_in_league_text_is_a_move() {
    assert_eq!(open("replay_%& \n").board().to_string(), "2 4 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
    assert_eq!(fault("replay_%&\t"), Fault::Character { number: 1, found: '\t' });
}

#[test]
fn andstatus_games_read_on_every_size_with_their_clock() {
    for side in 3..=8 {
        let game = random_game(Size::new(side, side).unwrap(), 4, 40);
        let read = open(joined(&andstatus_objects(&game)));
        assert_eq!((boards(&read), read.source()), (boards(&game), Some(Source::Andstatus)));
        assert_eq!((read.move_time(0), read.move_time(1)), (None, Some(Duration::from_secs(2))));
    }
}

#[test]
fn version_1_of_andstatus_may_keep_its_plies_in_the_first_object() {
    let game = random_game(Size::CLASSIC, 5, 20);
    let mut plies = andstatus_objects(&game).split_off(3);
    for ply in &mut plies {
        let name = ply.as_object_mut().unwrap().remove("ply");
        ply["moveEnum"] = name.unwrap_or("place".into());
    }
    let start = pieces(&game.position_after(0).board);
    plies.insert(0, json!({ "moveEnum": "load", "moves": [{ "board": start }] }));
    let file = json!({ "playersMoves": plies, "finalBoard": pieces(game.board()) });
    assert_eq!(boards(&open(format!("{file:#}"))), boards(&game));
}

#[test]
fn a_bad_andstatus_game_is_refused_with_the_move_and_the_cause() {
    let game = random_game(Size::CLASSIC, 6, 5);
    let changed = |index: usize, object: Value| {
        let mut objects = andstatus_objects(&game);
        objects[index] = object;
        fault(joined(&objects))
    };
    let load = json!({ "ply": "load", "moves": [{ "board": pieces(game.board()) }] });
    assert_eq!(changed(5, load), Fault::Jump { number: 2 });
    assert_eq!(changed(6, json!({ "ply": "up" })), Fault::OutOfTurn { number: 2 });
    let said = changed(5, json!({ "ply": "north" })).to_string();
    assert!(said.starts_with("move 2: `north` is not a kind of ply"), "{said}");
    assert_eq!(changed(0, json!({ "finalBoard": { "pieces": [1, 2, 3] } })), Fault::NotABoard);
    let kind = "org.andstatus.game2048:GameRecord:3";
    assert_eq!(
        changed(0, json!({ "type": kind, "finalBoard": pieces(game.board()) })),
        Fault::Newer
    );
}

#[test]
fn anything_else_is_no_game_and_a_file_over_the_limit_is_not_read() {
    for bytes in [&b""[..], b"2 2/0 0", b"4x4", b"{\"score\": 4}", b"\x89PNG\r\n"] {
        assert_eq!(Replay::open(bytes), Err(OpenError::Unknown));
    }
    let mut bytes = b"4x4-1_00000g".to_vec();
    bytes.resize(Replay::MAX_BYTES + 1, b' ');
    assert_eq!(Replay::open(&bytes), Err(OpenError::TooLarge));
}

#[test]
fn only_a_game_of_given_tiles_needs_version_2() {
    let seeded = random_game(Size::CLASSIC, 7, 30);
    for (game, version) in [(open(write_vrs(&seeded).unwrap()), 2), (seeded, 1)] {
        let file = Replay::of_2048(&game).encode().unwrap();
        assert_eq!(serde_json::from_str::<Value>(&file).unwrap()["version"], version);
        assert_eq!(open(file), game);
    }
}

#[test]
fn the_fixture_of_version_2_opens_whole() {
    let game = open(include_bytes!("../fixtures/replay-v2/given.replay"));
    assert_eq!((game.board().to_string(), game.score()), ("2 0 0/0 0 0/8 0 4".to_owned(), 12));
    let times: Vec<_> = (0..3).map(|i| game.move_time(i).map(|time| time.as_millis())).collect();
    assert_eq!((game.source(), times), (Some(Source::Verse), vec![None, Some(265), Some(1024)]));
}

#[test]
fn a_game_has_one_identity_whichever_format_brought_it() {
    let id = |game: &Game| GameId::of_imported(&Player::Guest, game);
    let (one, other) = (random_game(Size::CLASSIC, 8, 30), random_game(Size::CLASSIC, 8, 31));
    let as_vrs = |game: &Game| open(write_vrs(game).unwrap());
    assert_eq!(id(&as_vrs(&one)), id(&open(league_text("replay_", &one))));
    assert_ne!(id(&as_vrs(&one)), id(&as_vrs(&other)));
}
