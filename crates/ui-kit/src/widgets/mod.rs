//! The few widgets that build every screen. Each is given its rectangle, and names itself to
//! screen readers.

mod alert;
mod arrows;
mod button;
mod choice;
mod control;
mod dialog;
mod field;
mod fill;
mod icon;
mod label;
mod panel;
mod playback;
mod sheet;
mod slider;
mod toast;

pub use self::alert::Alerts;
pub use self::arrows::follow_arrows;
pub use self::button::{Button, button_column, button_grid, button_group, button_row};
pub use self::choice::{Segmented, set_toggled, stepper, switch};
pub use self::control::{
    announce, announce_again, autofocus, control, describe, focus_ring, hover_amount, is_described,
};
pub use self::dialog::Dialog;
pub use self::field::Field;
pub use self::fill::{add_plain, fill_disc, fill_rounded};
pub use self::icon::Icon;
pub use self::label::Label;
pub use self::panel::{Card, Stat, badge, initial_disc, panel, progress_bar};
pub use self::playback::{Playback, Timeline};
pub use self::sheet::{Half, sheet, split_sheet};
pub use self::slider::slider;
pub use self::toast::Toasts;
