//! Text that runs from right to left. egui shapes each such word rightly, but sets the words in the
//! order in which they are stored.

use unicode_bidi::{BidiClass, ParagraphBidiInfo, bidi_class};

/// One line of `text`, with its words in the order in which they are to be seen.
pub fn in_drawing_order(text: &str) -> String {
    let runs_leftward = |c| matches!(bidi_class(c), BidiClass::R | BidiClass::AL);
    if text.is_ascii() || !text.chars().any(runs_leftward) {
        return text.to_owned();
    }
    let (levels, runs) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
    let in_order = |run: std::ops::Range<usize>| {
        let is_reversed = levels[run.start].is_rtl();
        if is_reversed { words_reversed(&text[run]) } else { text[run].to_owned() }
    };
    runs.into_iter().map(in_order).collect()
}

fn words_reversed(run: &str) -> String {
    let is_letter = |c: &char| {
        matches!(bidi_class(*c), BidiClass::R | BidiClass::AL | BidiClass::NSM | BidiClass::BN)
    };
    let characters: Vec<char> = run.chars().collect();
    characters.chunk_by(|a, b| is_letter(a) && is_letter(b)).rev().flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_words_that_run_from_the_right_change_places() {
        let (first, second) = ("محمد", "علي");
        let drawn = in_drawing_order(&format!("By {first} {second} today"));
        assert_eq!(drawn, format!("By {second} {first} today"));
        assert_eq!(in_drawing_order("Ann Lee 小明"), "Ann Lee 小明");
    }
}
