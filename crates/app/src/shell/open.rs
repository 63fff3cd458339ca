//! The one place that turns a [`Route`] into a screen.

use ui_kit::theme::Tone;
use ui_kit::tr;

use crate::screen::{Cx, Played, Route, Screen};
use crate::screens::{accounts, defender, home, my_games, settings, twenty48};

pub fn open(mut route: Route, cx: &mut Cx<'_>) -> Box<dyn Screen> {
    if let Route::Review2048(played) | Route::Watch2048(played) = &mut route {
        keep_if_imported(played, cx);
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
        Route::Analysis2048(board) => twenty48::analysis::open(board, cx),
        Route::Why2048(mistake) => twenty48::why::open(&mistake, cx),
        Route::Lessons2048(mistakes) => twenty48::practice::lessons::open(mistakes, cx),
        Route::Puzzles2048(theme) => twenty48::practice::puzzles::open(theme, cx),
        Route::Defender(page) => defender::open(page, cx),
    }
}

/// However a game from elsewhere came to be shown, it now has a record here.
fn keep_if_imported(played: &mut Played, cx: &mut Cx<'_>) {
    if played.id.is_none() && played.game.source().is_some() {
        played.id = Some(cx.session.history.keep_given(None, &played.game));
        cx.toasts.add(Tone::Info, tr!(cx.egui, "open-kept"));
    }
}
