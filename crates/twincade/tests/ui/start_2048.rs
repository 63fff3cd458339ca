//! 2048's start screen.
