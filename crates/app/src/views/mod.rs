//! What more than one screen draws or says.

pub mod defender;
pub mod game_opener;
pub mod hall;
pub mod pages;
pub mod trouble;
pub mod twenty48;
