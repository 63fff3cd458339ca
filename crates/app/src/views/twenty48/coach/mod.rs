//! What the coach says and draws, wherever it appears.

mod level_picker;
pub mod marks;
pub mod reasons;
pub mod words;

pub use self::level_picker::{LevelPicker, option_card};
