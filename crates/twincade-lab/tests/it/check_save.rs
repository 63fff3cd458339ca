//! `check-save`.
