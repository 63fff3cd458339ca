//! The open screens, and which of them a request closes.

use eframe::egui::Color32;

use crate::screen::{Cx, Request, Route, Screen};

/// What requests need to know of an open screen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Accounts,
    /// A game of 2048. Only one is open at a time, since there is one save.
    Game,
    Other,
}

impl Kind {
    fn of(route: &Route) -> Self {
        match route {
            Route::Accounts(_) => Self::Accounts,
            Route::Play2048(_) => Self::Game,
            _ => Self::Other,
        }
    }
}

/// An open screen.
struct Open {
    screen: Box<dyn Screen>,
    kind: Kind,
    /// Keeps this screen's widget state apart from that of every screen before it.
    serial: u64,
}

/// The open screens, with the shown one last.
#[derive(Default)]
pub struct Stack {
    screens: Vec<Open>,
    opened: u64,
}

impl Stack {
    pub fn is_empty(&self) -> bool {
        self.screens.is_empty()
    }

    /// The shown screen, and a number that no other screen has had.
    pub fn top(&mut self) -> Option<(&mut Box<dyn Screen>, u64)> {
        self.screens.last_mut().map(|open| (&mut open.screen, open.serial))
    }

    pub fn backdrop(&self) -> Option<Color32> {
        self.screens.last()?.screen.backdrop()
    }

    pub fn push(&mut self, route: Route, cx: &mut Cx<'_>) {
        self.opened += 1;
        let kind = Kind::of(&route);
        self.screens.push(Open { screen: route.open(cx), kind, serial: self.opened });
    }

    /// Whether carrying out `request` would close a screen with unsaved progress.
    pub fn would_lose_progress(&self, request: &Request, cx: &Cx<'_>) -> bool {
        let closing = &self.screens[self.kept_by(request)..];
        closing.iter().any(|open| open.screen.has_unsaved_progress(cx))
    }

    /// Closes and opens the screens that `request` asks for. After `Quit` none is left.
    pub fn carry_out(&mut self, request: Request, cx: &mut Cx<'_>) {
        let kept = self.kept_by(&request);
        let top_stays = kept == self.screens.len();
        self.close_above(kept, cx);
        let route = match request {
            Request::Open(route) | Request::Replace(route) => Some(route),
            Request::LogOut => {
                cx.store.log_out();
                Some(Route::Accounts(crate::accounts::Page::Welcome))
            }
            Request::Quit => None,
            Request::Back | Request::Home | Request::LeaveAccounts => {
                (kept == 0).then_some(Route::Home)
            }
        };
        match (self.screens.last_mut(), &route) {
            (Some(open), Some(_)) if top_stays => open.screen.covered(cx),
            (Some(open), None) if !top_stays => open.screen.uncovered(cx),
            _ => {}
        }
        if let Some(route) = route {
            self.push(route, cx);
        }
    }

    /// Closes every screen but the lowest `kept`, from the top down.
    pub fn close_above(&mut self, kept: usize, cx: &mut Cx<'_>) {
        // Each is taken off first, so that one which panics as it closes is not closed again.
        while self.screens.len() > kept
            && let Some(mut open) = self.screens.pop()
        {
            open.screen.close(cx);
        }
    }

    /// How many screens stay open through `request`.
    fn kept_by(&self, request: &Request) -> usize {
        let count = self.screens.len();
        let below_game = |route| {
            let game = self.screens.iter().position(|open| open.kind == Kind::Game);
            game.filter(|_| Kind::of(route) == Kind::Game)
        };
        match request {
            Request::Open(route) => below_game(route).unwrap_or(count),
            Request::Replace(route) => below_game(route).unwrap_or(count.saturating_sub(1)),
            Request::Back if count <= 1 => count,
            Request::Back => count - 1,
            Request::LeaveAccounts => {
                let other = self.screens.iter().rposition(|open| open.kind != Kind::Accounts);
                other.map_or(0, |index| index + 1)
            }
            Request::Home | Request::LogOut | Request::Quit => 0,
        }
    }
}
