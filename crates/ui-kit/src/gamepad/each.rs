//! Two pads told apart, for two players.

use super::pad::{Buttons, Pad, PadEvent};

/// The first two pads that were used. One that is unplugged leaves its place to the next.
#[derive(Default)]
pub struct EachPad {
    places: [Option<Place>; 2],
    /// What each held at the start of this frame, or had tapped since the last.
    pub active: [Buttons; 2],
}

/// One pad.
#[derive(Default)]
struct Place {
    number: usize,
    pad: Pad,
    tapped: Buttons,
}

impl EachPad {
    /// Takes in `event`. A pad gets its place with a press, so one that lies idle takes none.
    pub fn take(&mut self, number: usize, event: PadEvent) {
        let known =
            self.places.iter().position(|it| it.as_ref().is_some_and(|it| it.number == number));
        let is_press = || !Pad::default().apply(&[event]).is_empty();
        let free = || self.places.iter().position(Option::is_none).filter(|_| is_press());
        let Some(index) = known.or_else(free) else { return };
        let place = self.places[index].get_or_insert_with(|| Place { number, ..Place::default() });
        place.pad.apply(&[event]).into_iter().for_each(|button| place.tapped.set(button, true));
        self.places[index].take_if(|_| event == PadEvent::Disconnected);
    }

    pub fn begin_frame(&mut self) {
        let active = |place: &mut Place| place.pad.held().union(std::mem::take(&mut place.tapped));
        self.active =
            self.places.each_mut().map(|place| place.as_mut().map(active).unwrap_or_default());
    }
}
