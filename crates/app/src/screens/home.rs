//! The home screen: a card for each game.

use std::sync::LazyLock;

use egui::{Align2, Painter, Rect, Sense, Stroke, StrokeKind, Ui, vec2};
use session::Pending;
use twenty48::{Board, Game, Settings};
use ui_kit::abilities::Abilities;
use ui_kit::layout::Cut;
use ui_kit::text::{clock, number};
use ui_kit::theme::{CARD_RADIUS, FOCUS_RING, RADIUS, Sizes, TextStyle, Theme};
use ui_kit::tr;
use ui_kit::widgets::{Button, Label, button_row};

use crate::screen::{Cx, DefenderPage, Header, HistoryPage, PlayEntry, Request, Route, Screen};
use crate::views::defender::paint_poster;
use crate::views::game_opener::GameOpener;
use crate::views::twenty48::{BoardView, words};

/// Shown on 2048's card while there is no saved board to show.
static POSTER: LazyLock<Option<Board>> =
    LazyLock::new(|| "2048 512 128 32/8 16 64 256/4 0 2 2/2 4 0 0".parse().ok());

pub fn open(cx: &mut Cx<'_>) -> Box<dyn Screen> {
    Box::new(Home::new(cx))
}

/// The home screen.
struct Home {
    best_in_defender: Pending<Option<i64>>,
    opener: GameOpener,
}

/// What one game's card says and offers.
struct GameCard {
    name: String,
    line: String,
    best: Option<String>,
    /// The game's own menu, which a click anywhere on the card opens.
    menu: Route,
    buttons: Vec<(Button, Route)>,
}

impl Screen for Home {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<Request> {
        let (mut body, request) = Header::new("Twincade").without_back().show(ui, cx);
        let sizes = Theme::of(ui).sizes;
        let footer = body.cut_bottom(sizes.pressable(sizes.control * 0.85), sizes.gap * 1.5);
        let gap = sizes.margin * 0.66;
        let [first, second] =
            if body.width() > body.height() { body.columns(gap) } else { body.rows(gap) };

        let shown = |game: &Game| {
            if game.hides_board(true) { Board::empty(game.board().size()) } else { *game.board() }
        };
        let board = cx.session.save.saved_game().map(|save| shown(&save.game)).or(*POSTER);
        let twenty48 = Self::twenty48(ui, cx).show(ui, first, |painter, rect| {
            painter.rect_filled(rect, RADIUS, Theme::of(painter.ctx()).colours.background);
            if let Some(board) = board {
                BoardView::fit(rect.shrink(sizes.gap), board.size()).paint(painter, &board);
            }
        });
        let defender = self.defender(ui).show(ui, second, paint_poster);
        let links = links(ui, footer);
        request
            .or(twenty48.or(defender).map(Request::Open))
            .or(links)
            .or(self.opener.follow_with_toasts(ui, cx))
    }

    fn uncovered(&mut self, cx: &mut Cx<'_>) {
        *self = Self::new(cx);
    }
}

impl Home {
    fn new(cx: &Cx<'_>) -> Self {
        let best = cx
            .session
            .history
            .ask(|database, player| database.best_defender(player, defender::Mode::Standard));
        Self { best_in_defender: best, opener: GameOpener::default() }
    }

    fn twenty48(ui: &Ui, cx: &Cx<'_>) -> GameCard {
        let save = cx.session.save.saved_game();
        let saved = save.as_ref().map(|save| &save.game);
        let (line, buttons) = match saved {
            Some(game) => {
                let (mode, time) =
                    (words::mode_name(ui, game.settings().mode()), clock(game.elapsed()));
                let resume = (
                    Button::new(tr!(ui, "home-continue")).primary(),
                    Route::Play2048(PlayEntry::Continue),
                );
                let start = (Button::new(tr!(ui, "home-new-game")), Route::Start2048);
                (
                    tr!(ui, "home-saved", mode = mode, moves = game.moves(), time = time),
                    vec![resume, start],
                )
            }
            None => (
                tr!(ui, if cx.session.save.is_loading() { "home-loading" } else { "home-2048" }),
                vec![(Button::new(tr!(ui, "home-play-2048")).primary(), Route::Start2048)],
            ),
        };
        let settings = saved.map_or(Settings::CLASSIC, |game| *game.settings());
        let best = cx.session.save.best(&settings).ranked.map(number);
        GameCard { name: "2048".into(), line, best, menu: Route::Start2048, buttons }
    }

    fn defender(&mut self, ui: &Ui) -> GameCard {
        let menu = || Route::Defender(DefenderPage::Menu(None));
        GameCard {
            name: "Defender".into(),
            line: tr!(ui, "home-defender"),
            best: self.best_in_defender.get().copied().flatten().map(number),
            menu: menu(),
            buttons: vec![
                (Button::new(tr!(ui, "home-play-defender")), menu()),
                (Button::new(tr!(ui, "home-controls")), Route::Defender(DefenderPage::Controls)),
            ],
        }
    }
}

impl GameCard {
    fn show(self, ui: &mut Ui, rect: Rect, picture: impl FnOnce(&Painter, Rect)) -> Option<Route> {
        let Theme { colours, sizes, touch, .. } = Theme::of(ui);
        // The card is a larger target for the mouse; the keyboard has its buttons.
        let card = ui.interact(rect, ui.make_persistent_id(&self.name), Sense::CLICK);
        ui.painter().rect_filled(rect, CARD_RADIUS, colours.panel);
        let focus = ui.memory(egui::Memory::focused).and_then(|id| ui.read_response(id));
        if !touch && focus.is_some_and(|focused| rect.contains_rect(focused.rect)) {
            ui.painter().rect_stroke(
                rect,
                CARD_RADIUS,
                Stroke::new(FOCUS_RING, colours.accent),
                StrokeKind::Inside,
            );
        }

        let places = CardPlaces::within(rect, sizes);
        picture(&ui.painter_at(places.picture), places.picture);
        let mut title = places.title;
        if let Some(best) = self.best {
            let best = Label::new(tr!(ui, "home-best", score = best), TextStyle::BODY).dim();
            match places.best {
                Some(place) => best.at(ui, place),
                None => best.right().at(ui, title.cut_right(title.width() * 0.42, sizes.gap)),
            };
        }
        let style = if sizes.is_phone() { TextStyle::FIGURE } else { TextStyle::DISPLAY };
        Label::new(self.name, style).at(ui, title);
        let line = Label::new(self.line, TextStyle::BODY).dim().wrapped();
        line.align(Align2::LEFT_TOP).at(ui, places.line);
        button_row(ui, places.buttons, self.buttons).or(card.clicked().then_some(self.menu))
    }
}

/// Where the parts of a game's card lie.
struct CardPlaces {
    picture: Rect,
    title: Rect,
    /// Without one, the best score shares the title's line.
    best: Option<Rect>,
    line: Rect,
    buttons: Rect,
}

impl CardPlaces {
    /// The picture stands above the words, or beside them on a phone.
    fn within(card: Rect, sizes: Sizes) -> Self {
        let mut room = card.shrink(sizes.padding * if sizes.is_phone() { 1.0 } else { 1.65 });
        let buttons = room.cut_bottom(sizes.control * 1.12, sizes.gap * 1.5);
        if sizes.is_phone() && room.height() < 0.7 * room.width() {
            let picture = room.cut_left(room.height().min(room.width() * 0.5), sizes.padding);
            let (title, best) = (room.cut_top(36.0, 2.0), room.cut_bottom(22.0, 0.0));
            return Self { picture, title, best: Some(best), line: room, buttons };
        }
        let line = room.cut_bottom(44.0, 0.0);
        let title =
            room.cut_bottom(if sizes.is_phone() { 36.0 } else { sizes.control * 1.15 }, sizes.gap);
        Self { picture: room, title, best: None, line, buttons }
    }
}

fn links(ui: &mut Ui, row: Rect) -> Option<Request> {
    let history = |page| Request::Open(Route::History(page));
    let links = [
        ("hall-of-fame", history(HistoryPage::HallOfFame(Settings::CLASSIC))),
        ("my-games", history(HistoryPage::MyGames)),
        ("settings", Request::Open(Route::Settings)),
    ];
    let quit = Abilities::of(ui).can_quit.then_some(("quit", Request::Quit));
    let button = |(key, request)| (Button::new(tr!(ui, key)).bare(), request);
    let links: Vec<_> = links.into_iter().chain(quit).map(button).collect();
    button_row(ui, row.centre(vec2(640.0, row.height())), links)
}
