//! 2048's review screen.
