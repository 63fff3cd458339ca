//! Boards as people type and copy them.

use twenty48::{Board, ReadError, SizeError, TileError};

const SMALL: &str = "2 0 4/0 16 0";
const SQUARE: &str = "2 4 0 0/0 0 0 0/8 0 2 0/1024 16 0 4";
const SQUARE_LINES: &str = "2 4 0 0\n0 0 0 0\n8 0 2 0\n1024 16 0 4";

#[track_caller]
fn check(text: &str, expected: &str) {
    assert_eq!(Board::read(text).map(|board| board.to_string()).as_deref(), Ok(expected), "{text}");
}

#[track_caller]
fn check_error(text: &str, expected: &ReadError) {
    assert_eq!(Board::read(text).as_ref(), Err(expected), "{text}");
}

/// Checks that the error begins by naming this place.
#[track_caller]
fn check_refused(text: &str, place: &str) {
    let said = Board::read(text).map_err(|error| error.to_string());
    assert!(said.as_ref().is_err_and(|said| said.starts_with(place)), "{text}: {said:?}");
}

#[test]
fn rows_stand_on_lines_or_between_slashes() {
    check("2 0 4\n0 16 0\n", SMALL);
    check("\n\n  2   0 4  \r\n\r\n  0  16 0\r\n\t\n", SMALL);
    check("2 0 4\r0 16 0", SMALL);
    check(" /2 0 4 / 0 16 0/ ", SMALL);
    check("2 4 0 0/0 0 0 0/\n8 0 2 0/1024 16 0 4", SQUARE);
    check("\"2 0 4/0 16 0\"", SMALL);
    check("`2 0 4/0 16 0`", SMALL);
    check("Board: 2 0 4/0 16 0", SMALL);
    check("Row 1: 2 0 4\nRow 2: 0 16 0", SMALL);
}

#[test]
fn one_line_may_use_another_separator_between_rows() {
    check("2 0 4; 0 16 0", SMALL);
    check("[2, 0, 4; 0, 16, 0]", SMALL);
    check("|2 0 4|0 16 0|", SMALL);
    check("2 0 4, 0 16 0", SMALL);
    check("2 4 0 0 0 0 0 0; 8 0 2 0 4 16 0 4", "2 4 0 0 0 0 0 0/8 0 2 0 4 16 0 4");
}

#[test]
fn cells_are_split_by_any_separator() {
    for separator in ["\t", ",", ", ", ";", " ; ", "|", " | ", ",\t", "\t|\t", "\u{A0}"] {
        check(&SMALL.replace(' ', separator), SMALL);
    }
    check("2, 0 4\n0;16,0", SMALL);
    check("2,4,0;8,0,0\n0,0,0;0,0,2", "2 4 0 8 0 0/0 0 0 0 0 2");
}

#[test]
fn an_outer_bar_is_a_border_but_other_outer_separators_mark_empty_cells() {
    check("|2||4|\n\t| |16| |\t", SMALL);
    check("| 2 0 4 |\n| 0 16 0 |", SMALL);
    for separator in ["\t", ",", ";"] {
        check(&"2,,4\n,16,\n".replace(',', separator), SMALL);
        check(&",,\n,2,\n,,\n".replace(',', separator), "0 0 0/0 2 0/0 0 0");
        check(&"2,,\n,,\n4,,".replace(',', separator), "2 0 0/0 0 0/4 0 0");
    }
}

#[test]
fn cells_have_many_spellings() {
    check("0 . - _/null None NULL 00", "0 0 0 0/0 0 0 0");
    check("2 4 #\n- - -\n_ _ _", "2 4 #/0 0 0/0 0 0");
    check("# # #\n16K 1k 0002", "# # #/16384 1024 2");
    check("2.000e+00 0.0e+00 4E+0\n0 1.60E+01 0", SMALL);
    check_refused("2 0/1.05E+06 0", "row 2, cell 1");
    check_refused("2 0/1.65e+01 0", "row 2, cell 1");
    check_refused("2 0/e+01 0", "row 2, cell 1");
    check("2.0 0.0 4.\n0. 16.00 0", SMALL);
    check("2,0;0,0;4,0\n0,00;16,00;", SMALL);
    check("2,0\t\t4,0\n\t16,00\t", SMALL);
    check("2,0\t\t\n\t4,0\t", "2 0 0/0 4 0");
    check("\"2\",\"\",\"4\"\n'0','16',''", SMALL);
}

#[test]
fn large_tiles_may_have_their_thousands_grouped() {
    for text in ["2,048 4/0 0", "\"2,048\",4/0,0", "2.048;4/;", "2 048\t4/\t", "|2'048|4|/|0|0|"] {
        check(text, "2048 4/0 0");
    }
    check("2\u{202F}048\t4/\t", "2048 4/0 0");
    check("1,048,576 4/0 0", "1048576 4/0 0");
    check("2,128/4 256", "2 128/4 256");
}

#[test]
fn ruled_lines_are_passed_over() {
    check("+---+----+---+\n| 2 |    | 4 |\n+===+====+===+\n|   | 16 |   |\n+---+----+---+", SMALL);
    check("| 2 | 0 | 4 |\n|:--|--:| --- |\n| 0 | 16 | 0 |", SMALL);
    check("┌─┬──┬─┐\n│2│  │4│\n├─┼──┼─┤\n║·║16║·║\n└─┴──┴─┘", SMALL);
    check("```text\n2 0 4\n______\n0 16 0\n```", SMALL);
}

#[test]
fn lists_may_be_nested_wrapped_or_named() {
    check("[[2,0,4],[0,16,null]]", SMALL);
    check("[2, 0, 4]\n[0, 16, 0]", SMALL);
    check("(2 0 4)/(0 16 0)", SMALL);
    check("[[ 2  0  4]\n [ 0 16  0]]", SMALL);
    check("int board[2][3] = {\n\t{2, 0, 4},\n\t{0, 16, 0},\n};", SMALL);
    check("array([[ 2.,  0.,  4.],\n       [ 0., 16.,  0.]], dtype=float32)", SMALL);
    check("[\n [\n  2,\n  0,\n  4\n ],\n [\n  0,\n  16,\n  0,\n ]\n]", SMALL);
    check("[2 0 4\n 0 16 0]", SMALL);
    check("[ 2][  ][ 4]\n[  ] [16] [  ]", SMALL);
    check("2 0 4\n[0 16 0]", SMALL);
    check_refused("[2 0]\n[0 2]\n4 x", "row 3, cell 2");
    check("Game (2)\n[2 0 4]\n[0 16 0]\n120", SMALL);
}

#[test]
fn sixteen_numbers_or_exponents_make_a_4x4() {
    let list = SQUARE.replace('/', " ");
    check(&list, SQUARE);
    check(&list.replace(' ', "\n"), SQUARE);
    check(&format!("board = [{}]", list.replace(' ', ", ")), SQUARE);
    check(&format!("[{}]", SQUARE.replace(' ', ",").replace('/', ",\n")), SQUARE);
    for hex in ["120000003010a402", "0x120000003010A402", "Mine\n120000003010a402\n4552\n"] {
        check(hex, SQUARE);
    }
    check("fGh0000000000000", "32768 65536 131072 0/0 0 0 0/0 0 0 0/0 0 0 0");
    check_refused("fgi0000000000000", "row 1, cell 1");
    check_refused("120000003010a40", "row 1, cell 1");
    check_refused("1200000030102402\n1200000030102402", "row 1, cell 1");
    check_refused("2 0\n1200000030102402\n0 2", "row 2, cell 1");
    check_error(&format!("{list} 2"), &ReadError::OneRow(17));
}

#[test]
fn the_length_of_a_code_gives_its_size() {
    check("1002300a4005", "2 0 0 4/8 0 0 1024/16 0 0 32");
    check("Mine\n10203000A\n12345678", "2 0 4/0 8 0/0 0 1024");
    check("10203009", "2 0 4 0/8 0 0 512");
    check_refused("1020300a", "row 1, cell 1");
    check(&format!("Saturday\n{SQUARE_LINES}\n12345678"), SQUARE);
    check(&format!("16777216{}", "\n0".repeat(15)), "16777216 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
}

#[test]
fn a_link_holds_a_code() {
    for text in [
        "https://2048verse.com/p/120000003010a402",
        "www.2048Verse.com/p/120000003010A402/?ref=2#top\n",
        "What now? <https://2048verse.com/p/120000003010a402>\nScore: 64",
        "[my board](https://2048verse.com/p/120000003010a402)",
    ] {
        check(text, SQUARE);
    }
    check("2048verse.com/p/1000000z", "2 0 0 0/0 0 0 34359738368");
    check_error("https://2048verse.com/p/12000", &ReadError::Link);
    check_error(&"2048verse.com/p/10000002\n".repeat(2), &ReadError::SeveralBoards);
    assert!(Board::read("2 0\n0 2\nhttps://2048verse.com/p/10000002 4 4").is_err());
}

#[test]
fn hexadecimal_in_square_brackets_ends_with_the_top_left_cell() {
    for (above, below) in [("", ""), ("board = ", ";"), ("== 2048 ==\n---\n", "\n64"), ("[", "]")] {
        check(&format!("{above}[204a010300000021]{below}"), SQUARE);
    }
    check_error(&"[204a010300000021]\n".repeat(2), &ReadError::SeveralBoards);
}

#[test]
fn marks_and_padding_are_no_part_of_a_cell() {
    check("|  > 2 <|   |  4 |\n|   | 16 |   |", SMALL);
    check("2 0 >4<\n0 16 0", SMALL);
    check("2 * 4\n* 16 *", SMALL);
    check(" ______________\n|___2|____|___4|\n|____|_16_|____|", SMALL);
    check("|____|____|\n|___2|____|\n|____|____|", "0 0/2 0/0 0");
    check("____ ____\n___2 ___4\n____ ___8\n____ ____", "0 0/2 4/0 8/0 0");
    check_refused("2 > 4\n0 2 0", "row 1, cell 2");
    check_refused("2 1_6\n0 2", "row 1, cell 2");
}

#[test]
fn a_last_separator_only_ends_the_row_where_empty_cells_are_written_out() {
    for separator in [",", ";", "\t", ", "] {
        let ended = SQUARE_LINES.replace('\n', " \n") + " ";
        check(&ended.replace(' ', separator), SQUARE);
        check(&format!("My board\n{}", ended.replace(" 0", " .").replace(' ', separator)), SQUARE);
    }
    check("[[2,0,4,],[0,16,0,]]", SMALL);
    check("2,0,4,,\n0,16,0,,", SMALL);
    check(&(SQUARE.replace([' ', '/'], ",") + ","), SQUARE);
    check("2,,\n,4,", "2 0 0/0 4 0");
    check_error("2,0,\n0,4,\n,,", &ReadError::BlankRow(3));
}

#[test]
fn the_web_game_keeps_its_cells_by_column() {
    let state = r#"{"grid":{"size":2,"cells":[[{"value":2},null],[{"value":4},{"value":8}]]}}"#;
    check(state, "2 4/0 8");
    check(&format!("gameState: '{state}'\n12"), "2 4/0 8");
    check(&serde_json::to_string(state).unwrap(), "2 4/0 8");
    check(&state.replace('8', "\"8\""), "2 4/0 8");
    check_refused(&state.replace('8', "9"), "row 2, cell 2: `9`");
    check_refused(&state.replace(",null", ""), "row 2, cell 2");
    check_error(&state[..30], &ReadError::BrokenJson { line: 1, column: 30 });
    check_error(r#"{"score": 4}"#, &ReadError::NoBoardInJson);
    assert!(Board::read(&format!("{state}\n{state}")).is_err());
    assert!(Board::read(&format!("2 0\n{state}")).is_err());
}

#[test]
fn an_answer_of_the_lab_reads_as_its_board() {
    check(r#"{"board": "2 0 4/0 16 0", "best": "left"}"#, SMALL);
    check(r#"{ "board": [[2, 0, 4], [0, 16, 0]] }"#, SMALL);
}

#[test]
fn gnome_saves_state_their_size() {
    check("2 3\n2 0 4\n0 16 0\n48\n", SMALL);
    check("2 2\n2 0\n0 4\n0\n", "2 0/0 4");
    check("2 2\n2 0\n0 4\n", "2 2/2 0/0 4");
    check_refused("4 4\n2 0 0 0\n0 0 0 0\n0 0 0 0\n48", "row 1, cell 3");
}

#[test]
fn a_title_and_a_score_are_passed_over() {
    let titles = ["My board", "2048", "My best 2048 board", "# Game 2", "Saved 25/12/2026", "4x4"];
    for title in titles.iter().chain(&[
        "我的棋盘",
        "图",
        "Round (2, 4)",
        "Score: 128",
        "Score: 128  Best: 256",
        "Game (move 8)",
        "== 2048 ==",
        "2048 game",
    ]) {
        check(&format!("{title}\n{SQUARE_LINES}"), SQUARE);
    }
    for score in [
        "4552",
        "0",
        "2048",
        "4,552",
        "Score: 64",
        "score 64",
        "64 points",
        "分数：64",
        "64\nGame over!",
    ] {
        check(&format!("{SQUARE_LINES}\n\n{score}\n"), SQUARE);
    }
    check(&format!("{SQUARE_LINES}\nScore\n64"), SQUARE);
    check("My board,,\n2,,4\n,16,\nScore,64,", SMALL);
}

#[test]
fn a_mistyped_row_is_never_dropped_as_a_title_or_a_score() {
    let rows = [
        "2 O 0 0",
        "o o o o",
        "oo oo oo oo",
        "two 2 0 0",
        "★ ☆ ♦ ♥",
        "2 2 0",
        "2200",
        "2 oops 0",
        "4 sixteen",
        "2",
    ];
    for row in rows.iter().chain(&["l6 O O O", "0020", "2O48", "Board: 2 x 0 0", "2,oops,,"]) {
        check_refused(&format!("{row}\n2 0 0 0\n0 0 0 0\n0 0 0 4"), "row 1, cell");
        check_refused(&format!("2 0 0 0\n0 0 0 0\n0 0 0 4\n{row}"), "row 4, cell");
    }
    check_refused("2 0\nMy board\n0 2", "row 2, cell 1");
    check_refused("nil two nil\n2 0 0\n0 0 2", "row 1, cell 1");
    check_refused("one 2 4 8 three five\n2 0 0 0 0 0\n0 0 0 0 0 2", "row 1, cell 1");
    check_refused("two 2\n2 0\n0 2", "row 1, cell 1");
    check_refused("2 0/0 2/4", "row 3, cell 2");
    check_refused("[[2,0],[0,2],[4]]", "row 3, cell 2");
    check_refused("2,0\n0,2\n16,300", "row 3, cell 2");
    check_refused("2 0\n0 2\n16 300", "row 3, cell 2");
    check_refused("2 0//0 2", "row 2, cell 2");
    check("# 2048\n2 0", "# 2048/2 0");
    check_refused("3x2\n2 0\n0 2", "row 1, cell 1");
}

#[test]
fn a_blank_row_that_may_be_a_gap_is_not_guessed_at() {
    check_error("My board,\n,\n2,\n,4", &ReadError::BlankRow(1));
    check_error("|  |  |\n|--|--|\n| 2 | 0 |\n| 0 | 4 |", &ReadError::BlankRow(1));
    check_error("2,0\n0,4\n,\n,", &ReadError::BlankRow(3));
    check(",\n2,\n,4", "0 0/2 0/0 4");
    check("My board\n,\n2,4", "0 0/2 4");
    check("My board\n,\n,", "0 0/0 0");
}

#[test]
fn a_refusal_names_the_row_the_cell_and_the_cause() {
    let cell = |text: &str, cause| ReadError::Cell { row: 2, cell: 1, text: text.into(), cause };
    check_error("2 0/6 0", &cell("6", TileError::NotAPowerOfTwo));
    check_error("2 0/-2 0", &cell("-2", TileError::NotANumber));
    check_error("2 0/\u{1B}c 0", &cell("\u{FFFD}c", TileError::NotANumber));
    let nines = |count| "9".repeat(count);
    check_error(&format!("2 0/{} 0", nines(50)), &cell(&(nines(24) + "…"), TileError::TooLarge));
    check_error("2 0/0 0 0/0 0 0", &ReadError::UnevenRow { row: 1, found: 2, expected: 3 });
    check_error("2 0/0 0 0", &ReadError::UnevenRow { row: 2, found: 3, expected: 2 });
    check_error(&["2 0"; 9].join("/"), &SizeError::Rows(9).into());
    check_error("2/4", &SizeError::Columns(1).into());
    check_error("[[2,0],[0,2],[4", &ReadError::Brackets);
    check_error(" \n---\n", &ReadError::Empty);
    check_refused("hello", "row 1, cell 1: `hello` is not a whole number");
}

#[test]
fn files_may_be_utf_8_or_utf_16_and_characters_full_width() {
    let text = "\u{FEFF}２，０，４\r\n－\u{3000}１６、0\r\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let old_code_page = b"Caf\xE9\n2 0 4\n0 16 0".to_vec();
    for bytes in [text.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), old_code_page] {
        assert_eq!(Board::read_bytes(&bytes).unwrap().to_string(), SMALL);
    }
    for bytes in [&b"2\0 \0"[..], b"\xFF\xFE2", b"\xFF\xFE\x00\xD8"] {
        assert_eq!(Board::read_bytes(bytes), Err(ReadError::NotText));
    }
}

#[test]
fn punctuation_from_word_processors_and_input_methods_is_plain() {
    check("【“2” – ‘4’】\u{2028}【。 16 −】\u{200B}", SMALL);
}

#[test]
fn input_over_64_kib_is_refused() {
    let padded = |length: usize| SMALL.to_owned() + &" ".repeat(length - SMALL.len());
    check(&padded(65_536), SMALL);
    check_error(&padded(65_537), &ReadError::TooLong);
    assert_eq!(Board::read_bytes(padded(65_537).as_bytes()), Err(ReadError::TooLong));
}
