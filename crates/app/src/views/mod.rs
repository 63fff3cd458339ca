//! What more than one screen draws or says.

pub mod defender;
pub mod trouble;
pub mod twenty48;
