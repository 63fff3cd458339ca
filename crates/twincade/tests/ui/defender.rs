//! defender.
