//! A test for each rule, on scenes that are set by hand. That takes the world's private fields, so
//! these tests live here and not with the integration tests.

mod abduction;
mod ace_bombs;
mod alerts;
mod arcade_aliens;
mod arcade_game;
mod arrivals;
mod campaign;
mod campaign_aliens;
mod campaign_rescue;
mod combat;
mod fair_fight;
mod levels;
mod mothership;
mod rescue;
mod scenario;
mod ship;
mod two_players;
