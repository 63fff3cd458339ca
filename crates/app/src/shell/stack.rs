//! The open screens, and which of them a request closes.

use egui::Color32;

use super::open::open;
use crate::screen::{AccountPage, Cx, DefenderPage, PlayEntry, Request, Route, Screen};

/// What requests need to know of an open screen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Accounts,
    /// A game of 2048. Only one is open at a time, since there is one save.
    Game,
    /// A game of Defender, which ends when it is closed.
    RealTimeGame,
    Other,
}

impl Kind {
    fn of(route: &Route) -> Self {
        match route {
            Route::Accounts(_) => Self::Accounts,
            Route::Play2048(_) => Self::Game,
            Route::Defender(
                DefenderPage::Play(_) | DefenderPage::Practise(..) | DefenderPage::Unranked(_),
            ) => Self::RealTimeGame,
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

    pub fn len(&self) -> usize {
        self.screens.len()
    }

    /// Whether a browser's Back closes the shown screen. If not it acts as Esc, which in a game only
    /// pauses and resumes. A stray swipe from the edge must not end a game of Defender.
    pub fn back_closes_top(&self, has_dialog: bool) -> bool {
        match self.screens.last().map(|open| open.kind) {
            Some(Kind::Game) => !has_dialog,
            Some(Kind::RealTimeGame) => has_dialog,
            _ => false,
        }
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
        self.screens.push(Open { screen: open(route, cx), kind, serial: self.opened });
    }

    /// Whether carrying out `request` would close a game of 2048.
    pub fn would_close_game(&self, request: &Request) -> bool {
        self.closed_by(request).any(|index| self.screens[index].kind == Kind::Game)
    }

    /// Whether carrying out `request` would close a screen with unsaved progress.
    pub fn would_lose_progress(&self, request: &Request, cx: &Cx<'_>) -> bool {
        self.closed_by(request).any(|index| self.screens[index].screen.has_unsaved_progress(cx))
    }

    /// Closes and opens the screens that `request` asks for. After `Quit` none is left.
    pub fn carry_out(&mut self, request: Request, cx: &mut Cx<'_>) {
        let closing: Vec<_> = self.closed_by(&request).collect();
        let top_stays = !closing.contains(&self.screens.len().wrapping_sub(1));
        for index in closing {
            // It is taken off first, so that one which panics as it closes is not closed again.
            self.screens.remove(index).screen.close(cx);
        }
        let route = match request {
            Request::Open(route) | Request::Replace(route) => Some(route),
            Request::LogOut => {
                cx.session.log_out();
                Some(Route::Accounts(AccountPage::Welcome))
            }
            Request::HomeAndContinue => {
                self.push(Route::Home, cx);
                Some(Route::Play2048(PlayEntry::Continue))
            }
            Request::StartOver(routes) => {
                return routes.into_iter().for_each(|route| self.push(route, cx));
            }
            Request::Quit | Request::Share => None,
            Request::Back | Request::Home | Request::LeaveAccounts => {
                self.is_empty().then_some(Route::Home)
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

    /// The indices of the screens that `request` closes, from the top down.
    fn closed_by(&self, request: &Request) -> impl Iterator<Item = usize> {
        let count = self.screens.len();
        let kept = match request {
            Request::Open(_) | Request::Share => count,
            Request::Back if count <= 1 => count,
            Request::Back | Request::Replace(_) => count.saturating_sub(1),
            Request::LeaveAccounts => self.below_accounts(),
            Request::Home
            | Request::HomeAndContinue
            | Request::StartOver(_)
            | Request::LogOut
            | Request::Quit => 0,
        };
        // A backup may replace the save, so it too must have the save to itself.
        let takes_save = matches!(
            request,
            Request::Open(route) | Request::Replace(route)
                if matches!(route, Route::Play2048(_) | Route::Accounts(AccountPage::Restore))
        );
        (0..count).rev().filter(move |&index| {
            index >= kept || (takes_save && self.screens[index].kind == Kind::Game)
        })
    }

    /// How many screens led to the account screens. Those that came from the welcome screen count
    /// for nothing, since it must not be returned to once someone is playing.
    fn below_accounts(&self) -> usize {
        let is_other = |screen: &Open| screen.kind != Kind::Accounts;
        let last_other = self.screens.iter().rposition(is_other);
        last_other
            .filter(|_| self.screens.first().is_some_and(is_other))
            .map_or(0, |index| index + 1)
    }
}
