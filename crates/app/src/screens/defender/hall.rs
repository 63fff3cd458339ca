//! The ten best games of a mode.

use defender::{Crew, Mode};
use egui::{Rect, Ui, Vec2, vec2};
use records::{Contest, DefenderEntry, GameId, Replay};
use session::Pending;
use ui_kit::layout::Cut;
use ui_kit::text::number;
use ui_kit::theme::Theme;
use ui_kit::tr;
use ui_kit::widgets::{Button, Segmented};

use super::{ChosenCrew, choose_mode, chosen_crew};
use crate::screen::{Cx, DefenderPage, Header, Request, Route, Screen};
use crate::views::defender::words;
use crate::views::hall::{Emphasis, HallTable, Place, Reached};

const LARGEST: Vec2 = vec2(860.0, 720.0);
/// In a narrower window the choice of list has a row to itself.
const ONE_ROW: f32 = 600.0;

/// The hall of fame.
pub struct Hall {
    mode: Mode,
    list: List,
    /// The entries of each [`List`].
    lists: Pending<[Vec<DefenderEntry>; 3]>,
    table: HallTable,
    /// The game that was just played.
    newest: Option<GameId>,
    /// The replay that is being fetched for watching.
    opening: Option<(GameId, Pending<Option<Replay>>)>,
}

/// Scores of different crews, or by different rules, cannot be compared.
#[derive(Clone, Copy, PartialEq, Eq)]
enum List {
    Solo,
    Pairs,
    EarlierRules,
}

impl Hall {
    pub fn new(mode: Mode, newest: Option<GameId>, cx: &mut Cx<'_>) -> Self {
        let list = if chosen_crew(cx) == Crew::Pair { List::Pairs } else { List::Solo };
        let (lists, table) = (ask_for_lists(mode, cx), HallTable::default());
        Self { mode, list, lists, table, newest, opening: None }
    }

    fn show_table(&mut self, ui: &mut Ui, room: Rect, cx: &Cx<'_>) {
        let Some(lists) = self.lists.get() else { return };
        let places = places(&lists[self.list as usize], self.newest);
        if let Some(id) = self.table.show(ui, room, &places, &tr!(ui, "defender-hall-empty")) {
            self.opening = Some((id, cx.session.replays.recorded(id)));
        }
    }

    /// Cuts the choice of list off `footer` or `body`. Earlier rules are offered if any game had them.
    fn choose_list(&mut self, ui: &mut Ui, footer: &mut Rect, body: &mut Rect) {
        let has_earlier =
            self.lists.get().is_some_and(|it| !it[List::EarlierRules as usize].is_empty());
        let gap = Theme::of(ui).sizes.gap;
        let rect = if footer.width() < ONE_ROW {
            body.cut_bottom(footer.height(), gap)
        } else {
            footer.cut_left(footer.width() * 0.38, gap)
        };
        let options = [
            (List::Solo, words::crew_name(ui, Crew::Solo)),
            (List::Pairs, words::crew_name(ui, Crew::Pair)),
            (List::EarlierRules, tr!(ui, "defender-earlier-rules")),
        ];
        let options = options.into_iter().take(2 + usize::from(has_earlier));
        Segmented::new(tr!(ui, "history-list"), options).at(ui, rect, &mut self.list);
    }

    fn opened_replay(&mut self) -> Option<Request> {
        let (id, replay) =
            self.opening.as_mut().and_then(|(id, replay)| Some((*id, replay.take()?)))?;
        self.opening = None;
        Some(Request::Open(Route::watching(replay?, Some(id))))
    }
}

impl Screen for Hall {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<Request> {
        let (body, request) = Header::new(tr!(ui, "defender-hall")).show(ui, cx);
        let sizes = Theme::of(ui).sizes;
        let mut body = body.centre(LARGEST);
        let mut modes = body.cut_bottom(sizes.control, sizes.gap);
        self.choose_list(ui, &mut modes, &mut body);
        let play = modes.cut_right(modes.width() * 0.26, sizes.gap);
        if choose_mode(ui, modes, &mut self.mode) {
            let list = if self.list == List::Pairs { List::Pairs } else { List::Solo };
            *self = Self { list, ..Self::new(self.mode, self.newest, cx) };
        }
        let play = Button::new(tr!(ui, "defender-play")).primary().at(ui, play);
        if play {
            // The game is one for the list on show.
            let crew = if self.list == List::Pairs { Crew::Pair } else { Crew::Solo };
            cx.session.preferences.set(&ChosenCrew(crew));
        }
        self.show_table(ui, body, cx);
        let play = play.then_some(Request::Replace(Route::Defender(DefenderPage::Play(self.mode))));
        request.or(play).or_else(|| self.opened_replay())
    }

    fn uncovered(&mut self, cx: &mut Cx<'_>) {
        self.lists = ask_for_lists(self.mode, cx);
    }
}

fn ask_for_lists(mode: Mode, cx: &Cx<'_>) -> Pending<[Vec<DefenderEntry>; 3]> {
    let pairs = Contest { mode, crew: Crew::Pair };
    cx.session.history.ask(move |db, _| {
        Ok([db.hall_defender(mode)?, db.hall_defender(pairs)?, db.earlier_hall_defender(mode)?])
    })
}

/// The places of a hall's `entries`, of which `newest` was just played.
pub fn places(entries: &[DefenderEntry], newest: Option<GameId>) -> Vec<Place> {
    let place = |(rank, entry): (usize, &DefenderEntry)| Place {
        id: entry.id,
        rank,
        name: entry.name.clone(),
        score: number(entry.score),
        reached: Reached::Level(entry.level),
        played_at: entry.played_at,
        emphasis: if Some(entry.id) == newest { Emphasis::New } else { Emphasis::None },
    };
    (1..).zip(entries).map(place).collect()
}
