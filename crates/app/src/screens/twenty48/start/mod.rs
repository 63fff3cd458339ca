//! The start screen: a card for each mode, the selected mode's settings, and the saved game.

mod cards;
mod choices;
mod details;
mod editor;
mod emblems;
mod fields;
mod form;
mod how_to_play;
mod pictures;
mod places;

use egui::{Key, Rect, Ui};
use twenty48::{Board, Game, Mode, Seed, Settings};
use ui_kit::keys::Shortcut;
use ui_kit::layout::Cut;
use ui_kit::theme::{Sizes, Theme, Tone};
use ui_kit::widgets::{Button, button_row};
use ui_kit::{keys, tr};

use self::cards::Pressed;
use self::choices::{Choices, Plan};
use self::editor::Editor;
pub use self::how_to_play::how_to_play;
use self::places::Places;
use crate::screen::{Cx, Header, HistoryPage, PlayEntry, Request, Route, Screen, Shared};
use crate::views::game_opener::pasted_text;
use crate::views::twenty48::{utc_date, words};

pub fn open(cx: &mut Cx<'_>) -> Box<dyn Screen> {
    Box::new(Start::new(cx))
}

/// The start screen.
struct Start {
    choices: Choices,
    /// One for each of [`Mode::ALL`].
    plans: Vec<Plan>,
    editor: Option<Editor>,
    shows_help: bool,
}

/// What the player asked of a part of this screen.
enum Intent {
    Play,
    OpenEditor,
    CloseEditor,
    Help,
    Open(Route),
}

impl Screen for Start {
    fn shared(&self) -> Option<Shared> {
        Some(Shared::Board(self.editor.as_ref()?.settings().preview(0)))
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<Request> {
        self.take_paste(ui, cx);
        self.refresh(cx);
        let title = if self.editor.is_some() { tr!(ui, "editor-title") } else { "2048".into() };
        let header = Header::new(title);
        let (body, request) = if self.editor.is_some() {
            header.with_share().show(ui, cx)
        } else if Theme::of(ui).sizes.is_phone() {
            // The row of links has no room for a fifth.
            let (body, request, is_pressed) = header.show_with(ui, cx, tr!(ui, "puzzles-title"));
            (body, request.or(is_pressed.then_some(Request::Open(Route::Puzzles2048(None)))))
        } else {
            header.show(ui, cx)
        };
        let before = self.choices.clone();
        let intent = match request {
            Some(Request::Back) if self.editor.is_some() => Some(Intent::CloseEditor),
            Some(request) => return Some(request),
            None if self.editor.is_some() => self.show_editor(ui, body, cx),
            None => self.show_modes(ui, body, cx),
        };
        if self.choices != before {
            self.remember(cx);
        }
        if self.shows_help {
            self.shows_help = !how_to_play(ui, &self.selected().settings);
        }
        self.carry_out(intent?, cx)
    }

    fn uncovered(&mut self, cx: &mut Cx<'_>) {
        *self = Self::new(cx);
    }
}

impl Start {
    fn new(cx: &mut Cx<'_>) -> Self {
        let (choices, today) =
            (cx.session.preferences.get::<Choices>(), utc_date(cx.session.clock().now()));
        let plan = |&mode| Plan::new(choices.of(mode, today), cx.seeds.seed());
        let plans = Mode::ALL.iter().map(plan).collect();
        Self { choices, plans, editor: None, shows_help: false }
    }

    /// Brings the plans up to date with the choices, and with the date.
    fn refresh(&mut self, cx: &Cx<'_>) {
        let today = utc_date(cx.session.clock().now());
        for plan in &mut self.plans {
            let settings = self.choices.of(plan.settings.mode(), today);
            if settings != plan.settings {
                *plan = Plan::new(settings, plan.seed);
            }
        }
    }

    fn remember(&mut self, cx: &mut Cx<'_>) {
        cx.session.preferences.set(&self.choices);
        self.refresh(cx);
        cx.egui.request_repaint();
    }

    fn selected(&self) -> &Plan {
        let is_selected = |plan: &&Plan| plan.settings.mode() == self.choices.mode;
        self.plans.iter().find(is_selected).unwrap_or(&self.plans[0])
    }

    /// A board pasted anywhere on this screen becomes the Custom layout.
    fn take_paste(&mut self, ui: &Ui, cx: &mut Cx<'_>) {
        let Some(text) = pasted_text(ui) else { return };
        if let Some(editor) = &mut self.editor {
            return editor.paste(&text);
        }
        match Board::read(&text) {
            Ok(board) => {
                let custom = self.choices.of(Mode::Custom, utc_date(cx.session.clock().now()));
                self.choices.choose(choices::for_pasted(board, custom.target()));
                self.remember(cx);
            }
            Err(error) => cx.toasts.add(Tone::Warning, words::read_error(ui, &error)),
        }
    }

    fn show_editor(&mut self, ui: &mut Ui, body: Rect, cx: &mut Cx<'_>) -> Option<Intent> {
        let mut editor = self.editor.take()?;
        let intent = editor.show(ui, body, self.selected(), cx);
        self.choices.choose(editor.settings());
        self.editor = Some(editor);
        intent
    }

    fn show_modes(&mut self, ui: &mut Ui, body: Rect, cx: &Cx<'_>) -> Option<Intent> {
        let save = cx.session.save.saved_game();
        let saved = save.as_ref().map(|save| &save.game);
        let places = Places::within(ui, body, saved.is_some());
        let resumes = saved.is_some_and(|game| cards::saved_game(ui, places.saved_game, game));
        let plays = self.show_cards(ui, places.cards, cx);

        let plan = self.selected();
        let mut settings = plan.settings;
        let edited = (&mut settings, self.choices.last_layout());
        let intent = details::show(ui, places.details, plan, edited, cx.session);
        if settings != plan.settings {
            let settings = choices::with_target_in_reach(settings, &plan.settings);
            self.choices.choose(settings);
        }
        let resume = resumes.then_some(Intent::Open(Route::Play2048(PlayEntry::Continue)));
        intent.or(resume).or(plays.then_some(Intent::Play)).or(links(
            ui,
            places.links,
            self.selected().settings,
        ))
    }

    /// Tells whether the selected card was asked to play.
    fn show_cards(&mut self, ui: &mut Ui, room: Rect, cx: &Cx<'_>) -> bool {
        let sizes @ Sizes { gap, .. } = Theme::of(ui).sizes;
        let is_wide = room.width() > 1.5 * room.height() || room.width() > 600.0;
        let columns = if sizes.is_phone() { 3 } else { 1 + usize::from(is_wide) };
        let (rows, selected) = (self.plans.len().div_ceil(columns), self.choices.mode);
        let mut plays = false;
        for (index, plan) in self.plans.iter().enumerate() {
            let rect = room.row(index / columns, rows, gap).column(index % columns, columns, gap);
            let (mode, best) = (plan.settings.mode(), cx.session.save.best(&plan.settings));
            if let Some(pressed) = cards::mode(ui, rect, plan, best, mode == selected) {
                (self.choices.mode, plays) = (mode, pressed == Pressed::Play);
            }
        }
        plays
    }

    fn carry_out(&mut self, intent: Intent, cx: &Cx<'_>) -> Option<Request> {
        cx.egui.request_repaint();
        let Plan { settings, seed, .. } = *self.selected();
        match intent {
            Intent::Play => {
                let game = Game::new(settings, Seed::Random(seed)).ok()?;
                return Some(Request::Open(Route::Play2048(PlayEntry::New(Box::new(game)))));
            }
            Intent::Open(route) => return Some(Request::Open(route)),
            Intent::OpenEditor => self.editor = Editor::open(&settings),
            Intent::CloseEditor => self.editor = None,
            Intent::Help => self.shows_help = true,
        }
        keys::drop_focus(cx.egui);
        None
    }
}

fn links(ui: &mut Ui, row: Rect, settings: Settings) -> Option<Intent> {
    let link = |key| Button::new(tr!(ui, key));
    let help = link("how-to-play").shortcut(Shortcut::key(Key::F1));
    let history = |page| Intent::Open(Route::History(page));
    let links = [
        (help, Intent::Help),
        (link("analysis-title"), Intent::Open(Route::Analysis2048(None))),
        (link("my-games"), history(HistoryPage::MyGames)),
        (link("hall-of-fame"), history(HistoryPage::HallOfFame(settings))),
    ];
    let puzzles = (link("puzzles-title"), Intent::Open(Route::Puzzles2048(None)));
    let mut links = Vec::from(links);
    links.splice(1..1, (!Theme::of(ui).sizes.is_phone()).then_some(puzzles));
    button_row(ui, row, links)
}
