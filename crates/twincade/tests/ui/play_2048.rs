//! 2048's play screen.
