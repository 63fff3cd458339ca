//! What every screen is built from: the theme, widgets, layout, text, keys, gamepads and the synthesiser.
//!
//! This crate is internal to Twincade. It knows no screen, route, game or account.

pub mod abilities;
pub mod gamepad;
pub mod keys;
pub mod layout;
pub mod sound;
pub mod text;
pub mod theme;
pub mod touch;
pub mod widgets;
