//! `slide`.
