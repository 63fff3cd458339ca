//! `solve`.
