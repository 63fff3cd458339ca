//! What is refused as a model, and why.

use std::io::{self, Read};
use std::sync::LazyLock;

use dice::Dice;
use twenty48::Board;
use twenty48_ai::{Checkpoint, Model, Width};

use crate::trained::CHECKPOINT;

const HEADER: usize = 40;

static PACKED: LazyLock<Vec<u8>> =
    LazyLock::new(|| Checkpoint::read(CHECKPOINT.as_slice()).unwrap().pack(160_000).unwrap());

#[track_caller]
fn check_refused(file: &[u8], cause: &str) {
    for error in [Model::from_bytes(file).unwrap_err(), Model::read(file).unwrap_err()] {
        assert!(error.to_string().contains(cause), "{error}");
    }
}

fn edited(edit: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut file = PACKED.clone();
    edit(&mut file);
    file
}

/// As another program might write it: wrong, but with the right length and checksums.
fn resealed(edit: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut file = edited(edit);
    let (head, body) = file.split_at_mut(HEADER);
    head[24..32].copy_from_slice(&(body.len() as u64).to_le_bytes());
    head[32..36].copy_from_slice(&crc32fast::hash(body).to_le_bytes());
    let checksum = crc32fast::hash(&head[..36]);
    head[36..].copy_from_slice(&checksum.to_le_bytes());
    file
}

#[test]
fn other_files_are_not_models() {
    check_refused(b"", "not a Twincade model");
    check_refused(b"2 2/0 4", "not a Twincade model");
    check_refused(&[0; 4096], "not a Twincade model");
}

#[test]
fn an_endless_file_is_refused_after_its_first_bytes() {
    assert_eq!(Model::read(io::repeat(1)).unwrap_err().to_string(), "not a Twincade model");
    assert!(Model::read(PACKED.chain(io::repeat(1))).unwrap_err().to_string().contains("altered"));
}

#[test]
fn a_file_that_is_cut_short_says_so() {
    for length in [1, 8, HEADER - 1, HEADER, PACKED.len() / 2, PACKED.len() - 1] {
        check_refused(&PACKED[..length], &format!("cut short: {length} bytes"));
    }
}

#[test]
fn another_version_is_named() {
    check_refused(&edited(|file| file[8] = 3), "of version 3");
}

#[test]
fn any_flipped_bit_is_found() {
    let mut dice = Dice::new(1);
    let in_body = std::iter::repeat_with(|| {
        8 * HEADER + dice.below(8 * (PACKED.len() - HEADER) as u32) as usize
    });
    for bit in (80..8 * HEADER).chain(in_body.take(100)) {
        check_refused(&edited(|file| file[bit / 8] ^= 1 << (bit % 8)), "altered");
    }
}

#[test]
fn sound_checksums_do_not_excuse_wrong_contents() {
    assert!(Model::from_bytes(&resealed(|_| ())).is_ok());
    check_refused(&resealed(|file| file[10] = 33), "unknown width");
    check_refused(&resealed(|file| file[11] = 2), "unknown kind");
    check_refused(&resealed(|file| file[12..16].fill(0xFF)), "or rate");
    check_refused(&resealed(|file| file.truncate(HEADER + 10)), "rows are missing");
    check_refused(&resealed(|file| file[HEADER..HEADER + 1000].fill(0xFF)), "rows are missing");
    check_refused(&resealed(|file| file.push(0)), "bytes follow");
}

#[test]
fn a_packed_model_is_no_checkpoint() {
    let refusal = Checkpoint::read(PACKED.as_slice()).err().unwrap();
    assert!(refusal.to_string().contains("not a checkpoint"));
}

#[test]
fn files_for_different_boards_join_into_one_model() {
    let small = Checkpoint::untrained_for("4x3".parse().unwrap(), Width::Narrow).unwrap();
    let small = small.pack(usize::MAX).unwrap();
    let covered = |file: &[u8]| {
        let model = Model::from_bytes(file).unwrap();
        ["4x4", "3x4", "4x3", "3x3"].map(|size| model.covers(&Board::empty(size.parse().unwrap())))
    };
    let joined = [PACKED.as_slice(), &small].concat();
    assert_eq!(covered(&small), [false, true, true, false]);
    assert_eq!(covered(&joined), [true, true, true, false]);
    check_refused(&joined[..joined.len() - 1], "cut short");
    check_refused(&[joined.as_slice(), &small].concat(), "two networks for one size");
    check_refused(&resealed(|file| file[11] = 0xF0), "unknown size");
    check_refused(&resealed(|file| file[11] = 0x58), "unknown size");
    assert!(Checkpoint::recover(joined.as_slice()).err().unwrap().to_string().contains("several"));
}
