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

use eframe::egui::{Event, Key, Rect, Ui};
use twenty48::{Board, Game, Mode, Seed, Settings};

use self::cards::Pressed;
use self::choices::{Choices, Plan};
use self::editor::Editor;
pub use self::how_to_play::how_to_play;
use self::places::Places;
use super::{play, utc_date, words};
use crate::history::Page;
use crate::keys::{self, Shortcut};
use crate::layout::Cut;
use crate::screen::{Cx, Request, Route, Screen};
use crate::text::tr;
use crate::theme::{Theme, Tone};
use crate::widgets::{Button, Header, button_row};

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
enum Wish {
    Play,
    OpenEditor,
    CloseEditor,
    Help,
    Open(Route),
}

impl Screen for Start {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<Request> {
        self.take_paste(ui, cx);
        self.refresh(cx);
        let title = if self.editor.is_some() { tr!(ui, "editor-title") } else { "2048".into() };
        let (body, request) = Header::new(title).show(ui, cx);
        let before = self.choices.clone();
        let wish = match request {
            Some(Request::Back) if self.editor.is_some() => Some(Wish::CloseEditor),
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
        self.grant(wish?, cx)
    }

    fn uncovered(&mut self, cx: &mut Cx<'_>) {
        *self = Self::new(cx);
    }
}

impl Start {
    fn new(cx: &mut Cx<'_>) -> Self {
        let (choices, today) = (cx.store.preference::<Choices>(), utc_date((cx.calendar)()));
        let plan = |&mode| Plan::new(choices.of(mode, today), cx.seeds.seed());
        let plans = Mode::ALL.iter().map(plan).collect();
        Self { choices, plans, editor: None, shows_help: false }
    }

    /// Brings the plans up to date with the choices, and with the date.
    fn refresh(&mut self, cx: &Cx<'_>) {
        let today = utc_date((cx.calendar)());
        for plan in &mut self.plans {
            let settings = self.choices.of(plan.settings.mode(), today);
            if settings != plan.settings {
                *plan = Plan::new(settings, plan.seed);
            }
        }
    }

    fn remember(&mut self, cx: &mut Cx<'_>) {
        cx.store.set_preference(&self.choices);
        self.refresh(cx);
        cx.egui.request_repaint();
    }

    fn selected(&self) -> &Plan {
        let is_selected = |plan: &&Plan| plan.settings.mode() == self.choices.mode;
        self.plans.iter().find(is_selected).unwrap_or(&self.plans[0])
    }

    /// A board pasted anywhere on this screen becomes the Custom layout.
    fn take_paste(&mut self, ui: &Ui, cx: &mut Cx<'_>) {
        let pasted =
            |event: &Event| if let Event::Paste(text) = event { Some(text.clone()) } else { None };
        let text = ui.input(|input| input.events.iter().find_map(pasted));
        let Some(text) = text.filter(|_| keys::is_listening(ui)) else { return };
        if let Some(editor) = &mut self.editor {
            return editor.paste(&text);
        }
        match Board::read(&text) {
            Ok(board) => {
                let custom = self.choices.of(Mode::Custom, utc_date((cx.calendar)()));
                self.choices.choose(choices::for_pasted(board, custom.target()));
                self.remember(cx);
            }
            Err(error) => cx.toasts.add(Tone::Warning, words::read_error(ui, &error)),
        }
    }

    fn show_editor(&mut self, ui: &mut Ui, body: Rect, cx: &mut Cx<'_>) -> Option<Wish> {
        let mut editor = self.editor.take()?;
        let wish = editor.show(ui, body, self.selected(), cx);
        self.choices.choose(editor.settings());
        self.editor = Some(editor);
        wish
    }

    fn show_modes(&mut self, ui: &mut Ui, body: Rect, cx: &Cx<'_>) -> Option<Wish> {
        let saved = cx.store.saved_game().map(|save| &save.game);
        let places = Places::within(ui, body, saved.is_some());
        let resumes = saved.is_some_and(|game| cards::saved_game(ui, places.saved_game, game));
        let plays = self.show_cards(ui, places.cards, cx);

        let plan = self.selected();
        let mut settings = plan.settings;
        let edited = (&mut settings, self.choices.last_layout());
        let wish = details::show(ui, places.details, plan, edited, cx.store);
        if settings != plan.settings {
            self.choices.choose(settings);
        }
        let resume = resumes.then_some(Wish::Open(Route::Play2048(play::Entry::Continue)));
        wish.or(resume).or(plays.then_some(Wish::Play)).or(links(
            ui,
            places.links,
            self.selected().settings,
        ))
    }

    /// Tells whether the selected card was asked to play.
    fn show_cards(&mut self, ui: &mut Ui, room: Rect, cx: &Cx<'_>) -> bool {
        let gap = Theme::of(ui).sizes.gap;
        let columns =
            if room.width() > 1.5 * room.height() || room.width() > 600.0 { 2 } else { 1 };
        let (rows, selected) = (self.plans.len().div_ceil(columns), self.choices.mode);
        let mut plays = false;
        for (index, plan) in self.plans.iter().enumerate() {
            let rect = room.row(index / columns, rows, gap).column(index % columns, columns, gap);
            let (mode, best) = (plan.settings.mode(), cx.store.best(&plan.settings));
            if let Some(pressed) = cards::mode(ui, rect, plan, best, mode == selected) {
                (self.choices.mode, plays) = (mode, pressed == Pressed::Play);
            }
        }
        plays
    }

    fn grant(&mut self, wish: Wish, cx: &Cx<'_>) -> Option<Request> {
        cx.egui.request_repaint();
        let Plan { settings, seed, .. } = *self.selected();
        match wish {
            Wish::Play => {
                let game = Game::new(settings, Seed::Random(seed)).ok()?;
                return Some(Request::Open(Route::Play2048(play::Entry::New(Box::new(game)))));
            }
            Wish::Open(route) => return Some(Request::Open(route)),
            Wish::OpenEditor => self.editor = Editor::open(&settings),
            Wish::CloseEditor => self.editor = None,
            Wish::Help => self.shows_help = true,
        }
        keys::drop_focus(cx.egui);
        None
    }
}

fn links(ui: &mut Ui, row: Rect, settings: Settings) -> Option<Wish> {
    let link = |key| Button::new(tr!(ui, key));
    let help = link("how-to-play").shortcut(Shortcut::key(Key::F1));
    let history = |page| Wish::Open(Route::History(page));
    let links = [
        (help, Wish::Help),
        (link("my-games"), history(Page::MyGames)),
        (link("hall-of-fame"), history(Page::HallOfFame(settings))),
    ];
    button_row(ui, row, links)
}
