//! `engine`.

use std::io::{BufRead, BufReader, Write};

use serde_json::Value;

use crate::lab::{command, run_with_input};

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    let mut engine = command(&["engine", "--strength", "instant"]).spawn().unwrap();
    let mut questions = engine.stdin.take().unwrap();
    let mut answers = BufReader::new(engine.stdout.take().unwrap()).lines();
    for (board, best) in [("2 4/0 #", "down"), ("2 0/4 #", "right")] {
        writeln!(questions, "{board}").unwrap();
        let answer: Value = serde_json::from_str(&answers.next().unwrap().unwrap()).unwrap();
        assert_eq!(answer["best"], best);
    }
    drop(questions);
    assert!(engine.wait().unwrap().success());
}

#[test]
fn a_bad_line_gets_an_error_and_the_next_is_served() {
    let input = [b"2 3/0 0\n\n\xFF\n".as_slice(), &vec![b'2'; 100_000], b"\n2 4/0 #\r\n"].concat();
    let run = run_with_input(&["engine"], &input);
    let errors: Vec<_> = run.json_lines().iter().map(|line| line["error"].is_string()).collect();
    assert_eq!((run.code, errors), (0, vec![true, true, true, true, false]));
}
