//! Defender's menu, with the ace flying behind it.

use defender::{Autopilot, Event, Mode, Phase, Setup, Skill, TICKS_PER_SECOND, World};
use egui::{Align2, Color32, Rect, Stroke, StrokeKind, Ui, vec2};
use records::Contest;
use session::Pending;
use ui_kit::layout::Cut;
use ui_kit::text::number;
use ui_kit::theme::{CARD_RADIUS, TextStyle, Theme};
use ui_kit::tr;
use ui_kit::widgets::{Button, Label, button_row, stepper};

use super::stepper::{FixedStepper, Source};
use super::{ChosenMode, choose_crew, choose_mode, chosen_crew};
use crate::screen::{Cx, DefenderPage, Header, Request, Route, Screen};
use crate::views::defender as view;
use crate::views::defender::{Lens, space, words};

/// The demonstration starts where Arcade's aliens have all joined in and a mothership is near,
const DEMO_LEVEL: u32 = 3;
/// and this far in, so that even a still of it has something to show.
const DEMO_LEAD_IN: u32 = 4 * TICKS_PER_SECOND;
const SUMMARY_HEIGHT: f32 = 66.0;
const BEST_HEIGHT: f32 = 24.0;
const STEPPER_WIDTH: f32 = 148.0;

/// The menu.
pub struct Menu {
    mode: Mode,
    /// The player's best score, and the highest level that they have reached.
    record: Pending<(Option<i64>, u32)>,
    /// The level chosen for practice, if not the highest.
    practice_level: Option<u32>,
    demo: FixedStepper<Demo>,
}

/// A game that the ace flies, and that nobody records.
struct Demo {
    world: World,
    pilot: Autopilot,
}

impl Demo {
    fn new(mode: Mode, seed: u64) -> Self {
        let setup = Setup::new(mode, seed);
        let setup = setup.clone().with_level(DEMO_LEVEL).unwrap_or(setup);
        let mut demo = Self { world: World::new(&setup), pilot: Autopilot::new(Skill::Ace, seed) };
        for _ in 0..DEMO_LEAD_IN {
            demo.step();
        }
        demo
    }
}

impl Source for Demo {
    fn world(&self) -> &World {
        &self.world
    }

    fn step(&mut self) -> Option<Vec<Event>> {
        let controls = self.pilot.controls(&self.world);
        (self.world.phase() != Phase::Over).then(|| self.world.step(controls))
    }
}

impl Menu {
    pub fn new(mode: Mode, cx: &mut Cx<'_>) -> Self {
        cx.session.preferences.set(&ChosenMode(mode));
        let contest = Contest { mode, crew: chosen_crew(cx) };
        let record = cx.session.history.ask(move |db, player| {
            Ok((db.best_defender(player, contest)?, db.highest_level_defender(player, mode)?))
        });
        Self {
            mode,
            record,
            practice_level: None,
            demo: FixedStepper::new(Demo::new(mode, cx.seeds.seed())),
        }
    }

    fn run_demo(&mut self, ui: &Ui, cx: &mut Cx<'_>) {
        if Theme::of(ui).reduced_motion || !ui.input(|input| input.focused) {
            return self.demo.stop_clock();
        }
        if self.demo.world().phase() == Phase::Over {
            self.demo = FixedStepper::new(Demo::new(self.mode, cx.seeds.seed()));
        }
        self.demo.run(ui.time(), 1.0);
        ui.request_repaint();
    }

    /// The choice of crew is on the card, unless `crews` is another place for it.
    fn card(
        &mut self,
        ui: &mut Ui,
        card: Rect,
        crews: Option<Rect>,
        cx: &mut Cx<'_>,
    ) -> Option<DefenderPage> {
        let Theme { colours, sizes, .. } = Theme::of(ui);
        let rim = Stroke::new(1.0, colours.line);
        ui.painter().rect(card, CARD_RADIUS, colours.panel, rim, StrokeKind::Inside);
        let mut room = card.inset(sizes.padding * 1.3, sizes.padding * 1.3);
        if choose_mode(ui, room.cut_top(sizes.control, sizes.gap), &mut self.mode) {
            *self = Self::new(self.mode, cx);
        }
        let crews = crews.unwrap_or_else(|| room.cut_top(sizes.control, sizes.gap));
        if choose_crew(ui, crews, cx) {
            *self = Self::new(self.mode, cx);
        }
        let buttons = room.cut_bottom(3.0 * sizes.control + 2.0 * sizes.gap, sizes.gap);
        let best = match self.record.get() {
            _ if chosen_crew(cx).has_wingman() => tr!(ui, "defender-wingman-unranked"),
            Some(&(Some(best), _)) => tr!(ui, "defender-your-best", score = best),
            Some((None, _)) => tr!(ui, "defender-no-best"),
            None => String::new(),
        };
        Label::new(best, TextStyle::STRONG).at(ui, room.cut_bottom(BEST_HEIGHT, sizes.gap));
        if room.height() > SUMMARY_HEIGHT * 0.8 {
            let summary = Label::new(words::mode_summary(ui, self.mode), TextStyle::BODY);
            summary.dim().wrapped().align(Align2::LEFT_CENTER).at(ui, room);
        }
        self.buttons(ui, buttons)
    }

    fn buttons(&mut self, ui: &mut Ui, room: Rect) -> Option<DefenderPage> {
        let gap = Theme::of(ui).sizes.gap;
        let [play, pages, last_row] = room.rows(gap);
        let play = Button::new(tr!(ui, "defender-play")).primary().at(ui, play);
        let buttons = [
            (Button::new(tr!(ui, "hall-of-fame")), DefenderPage::HallOfFame),
            (Button::new(tr!(ui, "defender-controls")), DefenderPage::Controls),
        ];
        let other = button_row(ui, pages, buttons);

        let last = if self.mode == Mode::Campaign {
            Button::new(tr!(ui, "defender-planets"))
                .at(ui, last_row)
                .then_some(DefenderPage::Planets)
        } else {
            self.practice(ui, last_row)
        };
        play.then_some(DefenderPage::Play(self.mode)).or(other).or(last)
    }

    fn practice(&mut self, ui: &mut Ui, mut row: Rect) -> Option<DefenderPage> {
        let reached = self.record.get().map_or(1, |&(_, level)| level.clamp(1, Setup::MAX_LEVEL));
        let mut level = self.practice_level.unwrap_or(reached);
        let levels = row.cut_right(STEPPER_WIDTH, Theme::of(ui).sizes.gap);
        let practise = Button::new(tr!(ui, "defender-practice")).at(ui, row);
        let (name, shown) = (tr!(ui, "defender-practice-level"), number(level));
        if stepper(ui, levels, (&name, &shown), &(1..=reached).collect::<Vec<_>>(), &mut level) {
            self.practice_level = Some(level);
        }
        practise.then_some(DefenderPage::Practise(self.mode, level))
    }
}

impl Screen for Menu {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) -> Option<Request> {
        self.run_demo(ui, cx);
        let Theme { colours, sizes, .. } = Theme::of(ui);
        let mut scene = ui.max_rect();
        ui.painter().rect_filled(scene.cut_top(sizes.header, 0.0), 0.0, colours.background);
        let (mut body, request) = Header::new("Defender").show(ui, cx);

        let height = 5.0 * sizes.control
            + 6.0 * sizes.gap
            + 2.6 * sizes.padding
            + SUMMARY_HEIGHT
            + BEST_HEIGHT;
        let card = if body.width() > body.height() {
            let width = (body.width() * 0.4).clamp(330.0, 400.0);
            body.cut_left(width, 0.0).centre(vec2(width, height))
        } else {
            let below = scene.cut_bottom(height + 2.0 * sizes.margin, 0.0);
            ui.painter().rect_filled(below, 0.0, colours.background);
            below.inset(sizes.margin, sizes.margin)
        };
        // The game's own camera would often leave the ship behind the card.
        let lens = Lens::covering(scene);
        let moment = self.demo.moment().with_ship_at(lens.to_view(body.center()).x);
        view::paint_field(ui, lens, &moment);
        let crews =
            sizes.is_short().then(|| body.cut_top(sizes.control, 0.0).cut_right(240.0, 0.0));
        let entry = self.card(ui, card, crews, cx);
        request.or(entry.map(|entry| Request::Open(Route::Defender(entry))))
    }

    fn backdrop(&self) -> Option<Color32> {
        Some(space::Landscape::of_world(self.demo.world()).sky)
    }

    fn uncovered(&mut self, cx: &mut Cx<'_>) {
        let ChosenMode(mode) = cx.session.preferences.get();
        *self = Self::new(mode, cx);
    }
}
