//! Reviews of finished games.
