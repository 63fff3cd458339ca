use serde::{Deserialize, Serialize};
use storage::{EncodeError, Format, Key, Proof, ReadError};

const NOTE: Format = Format { name: "note", version: 1, max_bytes: 400 };

/// A body whose text has spaces and escapes, which must not pass for layout.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Note {
    text: String,
}

fn note() -> Note {
    Note { text: r#"a "b c" \ d\"#.into() }
}

#[track_caller]
fn check(change: impl Fn(String) -> Vec<u8>, expected: Result<(), ReadError>) {
    let bytes = change(NOTE.encode(&note(), Proof::Checksum).unwrap());
    assert_eq!(NOTE.decode::<Note>(&bytes, Proof::Checksum), expected.map(|()| note()));
}

fn damaged(how: &str) -> Result<(), ReadError> {
    Err(ReadError::Damaged(how.into()))
}

#[test]
fn what_an_editor_does_to_layout_and_encoding_changes_nothing() {
    let marked = |text: String| format!("\u{feff}{text}").encode_utf16().collect::<Vec<_>>();
    check(|text| text.replace('\n', "\r\n").into(), Ok(()));
    check(|text| format!("\u{feff}{text}").into(), Ok(()));
    check(|text| text.replace("\n  ", "\n\t").trim_end().into(), Ok(()));
    check(|text| marked(text).into_iter().flat_map(u16::to_le_bytes).collect(), Ok(()));
    check(|text| marked(text).into_iter().flat_map(u16::to_be_bytes).collect(), Ok(()));
}

#[test]
fn each_check_names_its_own_cause() {
    check(|_| vec![b' '; 401], Err(ReadError::TooLarge { limit: 400 }));
    check(|_| Vec::new(), damaged("it is empty"));
    check(|_| vec![0xc0, 0xff], damaged("it is not text"));
    check(|text| text[..40].into(), damaged("it is cut short"));
    check(|text| text.replace("note", "list").into(), damaged("it is not a note file"));
    check(|text| text.replace("seal", "meal").into(), damaged("it has no seal"));
    check(
        |text| text.replace(": 1", ": 2").into(),
        Err(ReadError::Newer { found: 2, supported: 1 }),
    );
    check(|text| text.replace("b c", "bc").into(), Err(ReadError::Modified));
    check(|text| text.replace(" d", "d").into(), Err(ReadError::Modified));
}

#[test]
fn a_seal_holds_only_under_its_own_key() {
    let keys = [1, 2].map(|byte| Key::new([byte; 32]));
    let [ann, bob] = keys.each_ref().map(Proof::Seal);
    let decode = |text: String, proof| NOTE.decode::<Note>(text.as_bytes(), proof);
    let encode = |proof| NOTE.encode(&note(), proof).unwrap();
    assert_eq!(decode(encode(ann), ann), Ok(note()));
    assert_eq!(decode(encode(ann), bob), Err(ReadError::Modified));
    assert_eq!(decode(encode(Proof::Checksum), ann), Err(ReadError::Modified));
}

#[test]
fn nothing_is_written_that_would_be_refused_even_after_an_editor_saved_it() {
    let encode = |length| NOTE.encode(&Note { text: "x".repeat(length) }, Proof::Checksum);
    let largest = (0..400).map_while(|length| encode(length).ok()).last().unwrap();
    let edited = format!("\u{feff}{}", largest.replace('\n', "\r\n"));
    assert_eq!(edited.len(), 400);
    assert!(NOTE.decode::<Note>(edited.as_bytes(), Proof::Checksum).is_ok());
    assert_eq!(encode(400), Err(EncodeError::TooLarge { limit: 400 }));
}
