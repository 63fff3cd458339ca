//! How the screens look: on phones, and against stored pictures.

mod phone;
#[cfg(feature = "snapshots")]
mod picture;
#[cfg(feature = "snapshots")]
mod snapshots;
mod tour;
