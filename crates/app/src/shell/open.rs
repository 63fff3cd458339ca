//! The one place that turns a [`Route`] into a screen.

use crate::screen::{Cx, Route, Screen};
use crate::screens::{accounts, defender, home, my_games, settings, twenty48};

pub fn open(route: Route, cx: &mut Cx<'_>) -> Box<dyn Screen> {
    if let Route::Review2048(played) | Route::Watch2048(played) = &route {
        cx.session.save.note_shown(played.id, &played.game);
    }
    match route {
        Route::Home => home::open(cx),
        Route::Settings => settings::open(),
        Route::Accounts(page) => accounts::open(page, cx),
        Route::History(page) => my_games::open(page, cx),
        Route::Start2048 => twenty48::start::open(cx),
        Route::Play2048(entry) => twenty48::play::open(entry, cx),
        Route::Review2048(played) => twenty48::review::open(played, cx),
        Route::Watch2048(played) => twenty48::watch::open(played, cx),
        Route::Defender(page) => defender::open(page, cx),
    }
}
