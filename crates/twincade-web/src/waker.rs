//! How work that ends between frames gets the next one drawn.

use std::cell::OnceCell;
use std::rc::Rc;

use egui::Context;

/// Asks for a frame, once there is a canvas.
#[derive(Clone, Default)]
pub struct Waker(Rc<OnceCell<Context>>);

impl Waker {
    pub fn attach(&self, ctx: &Context) {
        self.0.get_or_init(|| ctx.clone());
    }

    pub fn wake(&self) {
        if let Some(canvas) = self.0.get() {
            canvas.request_repaint();
        }
    }
}
