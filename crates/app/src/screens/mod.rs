//! The screens. One reaches another only by returning a [`Route`](crate::screen::Route).

pub mod accounts;
pub mod defender;
pub mod home;
pub mod my_games;
pub mod settings;
pub mod twenty48;
