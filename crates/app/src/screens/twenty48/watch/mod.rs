//! The replay viewer.

use egui::{Key, Rect, Ui, vec2};
use records::{GameId, Replay};
use twenty48::{Game, Pace};
use ui_kit::keys::Shortcut;
use ui_kit::layout::Cut;
use ui_kit::text::number;
use ui_kit::theme::Theme;
use ui_kit::tr;
use ui_kit::widgets::{Button, Playback, Stat, Timeline};

use crate::screen::{Cx, Header, Played, Request, Route, Screen, Shared};
use crate::views::twenty48::{BoardView, Export, ReplayCursor, STEPS_PER_SECOND, words};

pub fn open(played: Played, _cx: &mut Cx<'_>) -> Box<dyn Screen> {
    Box::new(Watch {
        has_times: Pace::of(&played.game).is_some(),
        export: Export::default(),
        replay: ReplayCursor::new(played.game, 0),
        id: played.id,
        playback: Playback::default(),
    })
}

/// Plays a game back.
struct Watch {
    replay: ReplayCursor,
    id: Option<GameId>,
    playback: Playback,
    has_times: bool,
    export: Export,
}

/// Where everything goes.
struct Places {
    board: BoardView,
    stats: [Rect; 3],
    buttons: [Rect; 2],
    bar: Rect,
}

impl Places {
    /// Figures and buttons stand beside the board, or above and below it in an upright window.
    fn within(ui: &Ui, mut body: Rect, game: &Game) -> Self {
        let sizes = Theme::of(ui).sizes;
        let (gap, size) = (sizes.gap, game.board().size());
        let stat_height = if sizes.compact { 68.0 } else { 84.0 };
        let upright = body.width() < body.height();
        if upright || sizes.is_phone() {
            let beside =
                (!upright).then(|| body.cut_left(body.height().min(body.width() * 0.43), gap));
            let between = if upright { body.width() } else { 0.0 };
            body = body.centre(vec2(
                body.width(),
                between + stat_height + 2.0 * sizes.control + 4.0 * gap,
            ));
            let stats = body.cut_top(stat_height, gap).columns(gap);
            let buttons = body.cut_bottom(sizes.control, gap).columns(gap);
            let bar = body.cut_bottom(sizes.control, 2.0 * gap);
            return Self {
                board: BoardView::fit(beside.unwrap_or(body), size),
                stats,
                buttons,
                bar,
            };
        }
        let panel_width = body.width() * 0.27;
        let tray = body.height() - sizes.control - 2.0 * gap;
        body = body.centre(vec2(tray + 2.0 * gap + panel_width, body.height()));
        let bar = body.cut_bottom(sizes.control, 2.0 * gap);
        let mut panel = body.cut_right(panel_width, 2.0 * gap);
        let stats = panel.cut_top(3.0 * stat_height + 2.0 * gap, gap).rows(gap);
        let buttons = panel.cut_bottom(2.0 * sizes.control + gap, 0.0).rows(gap);
        Self { board: BoardView::fit(body, size), stats, buttons, bar }
    }
}

impl Watch {
    fn stats(&self, ui: &mut Ui, [score, moves, third]: [Rect; 3]) {
        let shown = self.replay.shown();
        Stat::new(tr!(ui, "watch-score"), number(shown.score)).at(ui, score);
        Stat::new(tr!(ui, "watch-moves"), number(shown.moves)).at(ui, moves);
        let (name, figure) = if self.has_times {
            let last = self.replay.position().checked_sub(1);
            let time = last.and_then(|turn| self.replay.game().move_time(turn));
            ("move-time-name", time.map(|time| words::move_time(ui, time)))
        } else {
            ("watch-largest", shown.board.largest_tile().map(|tile| tile.to_string()))
        };
        Stat::new(tr!(ui, name), figure.unwrap_or_else(|| "–".to_owned())).at(ui, third);
    }

    fn bar(&mut self, ui: &mut Ui, rect: Rect) {
        let (position, length) = (self.replay.position() as u64, self.replay.length() as u64);
        let caption = format!("{} / {}", number(position), number(length));
        let asked = self.playback.bar(ui, rect, &Timeline { position, length, step: 1, caption });
        let ends = [(Key::Home, 0), (Key::End, length)];
        let jump = ends.into_iter().find(|&(key, _)| Shortcut::key(key).pressed(ui));
        if let Some(asked) = asked.or(jump.map(|(_, end)| end)) {
            // Whoever goes one step at a time wants to look at it.
            self.playback.playing &= asked.abs_diff(position) != 1 || position == length;
            self.replay.seek(asked as usize, ui.time());
        }
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &Cx<'_>, [first, second]: [Rect; 2]) -> Option<Request> {
        let review =
            Button::new(tr!(ui, "watch-review")).gold(true).shortcut(Shortcut::key(Key::F2));
        let wants_review = review.at(ui, first);
        let export = Button::new(tr!(ui, "watch-export")).shortcut(Shortcut::command(Key::S));
        if export.at(ui, second) {
            self.export.begin(Box::new(self.replay.game().clone()), &cx.session.replays);
        }
        self.export.show(ui, &cx.session.replays);
        wants_review.then(|| {
            let game = Box::new(self.replay.game().clone());
            Request::Open(Route::Review2048(Played { game, id: self.id }))
        })
    }
}

impl Screen for Watch {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<Request> {
        let game = self.replay.game();
        let mode = words::game_name(ui, game);
        // A phone's bar also holds Share, and has no room for more.
        let title = if Theme::of(ui).sizes.is_narrow() {
            tr!(ui, "watch-title-short", mode = mode)
        } else {
            tr!(ui, "watch-title", mode = mode, score = number(game.score()))
        };
        let (body, request) = Header::new(title).with_share().show(ui, cx);
        let places = Places::within(ui, body, game);
        self.bar(ui, places.bar);
        let pace = self.playback.playing.then_some(STEPS_PER_SECOND * self.playback.speed);
        self.replay.run(ui, pace);
        self.replay.paint(ui, &places.board);
        self.stats(ui, places.stats);
        self.buttons(ui, cx, places.buttons).or(request)
    }

    fn shared(&self) -> Option<Shared> {
        Some(Shared::Replay(Replay::of_2048(self.replay.game())))
    }

    fn covered(&mut self, _cx: &mut Cx<'_>) {
        self.playback.playing = false;
    }
}
