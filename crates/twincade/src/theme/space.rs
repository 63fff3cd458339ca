//! The colours and durations of Defender's playfield, which is night in both themes.
