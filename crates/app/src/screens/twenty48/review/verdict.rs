//! What the review says of the step on show, and what can be done from there.

use egui::{Align2, Key, Rect, Ui};
use twenty48::Step;
use twenty48_ai::coach::Report;
use twenty48_ai::review::{Grade, MoveReview, Verdict};
use ui_kit::keys::Shortcut;
use ui_kit::layout::Cut;
use ui_kit::text::{number, percent};
use ui_kit::theme::{TextStyle, Theme};
use ui_kit::tr;
use ui_kit::widgets::{Button, Label, announce, badge, panel};

use super::job::ReviewJob;
use super::timing::Timing;
use super::{Intent, words};
use crate::views::twenty48::ReplayCursor;
use crate::views::twenty48::coach::marks::grade_badge;
use crate::views::twenty48::words::prop_name;

/// The words for one position of the game.
pub struct Remark {
    verdict: Option<Verdict>,
    place: String,
    outlook: String,
    headline: String,
    detail: String,
}

impl Remark {
    pub fn on(ui: &Ui, replay: &ReplayCursor, job: &ReviewJob, timing: Option<&Timing>) -> Self {
        let (number, total) = (replay.shown().moves + 1, replay.game().moves());
        let time = timing.and_then(|it| it.of_move(ui, replay.game(), replay.position()));
        let place = if let Some(time) = time {
            format!("{} · {time}", tr!(ui, "review-move", number = number))
        } else {
            tr!(ui, "review-move-of", number = number, total = total)
        };
        if let Some(judged) = job.move_at(replay.position()) {
            return Self::on_move(ui, judged, &job.report, place);
        }
        let (place, headline, detail) = match replay.game().steps().get(replay.position()) {
            Some(&Step::Move(played)) => {
                (place, words::moved(ui, played), tr!(ui, "review-not-judged"))
            }
            Some(Step::Prop(usage)) => (
                tr!(ui, "review-after-move", number = number - 1),
                tr!(ui, "review-used-prop", prop = prop_name(ui, usage.prop())),
                tr!(ui, "review-why-prop"),
            ),
            None if total == 0 => {
                (String::new(), tr!(ui, "review-empty"), tr!(ui, "review-why-empty"))
            }
            None => (tr!(ui, "review-end"), ending(ui, replay), tally(ui, &job.report)),
        };
        Self { verdict: None, place, outlook: String::new(), headline, detail }
    }

    fn on_move(ui: &Ui, judged: &MoveReview, report: &Report, place: String) -> Self {
        let [before, after] = [judged.best_health, judged.health].map(percent);
        let outlook = if before == after { after } else { format!("{before} → {after}") };
        Self {
            verdict: Some(judged.verdict),
            place,
            outlook: tr!(ui, "review-outlook", outlook = outlook),
            headline: words::headline(ui, judged),
            detail: words::explanation(ui, judged, report),
        }
    }

    /// Draws the words on a panel, and returns the room left at its foot for buttons.
    pub fn on_panel(self, ui: &mut Ui, rect: Rect) -> Rect {
        let sizes = Theme::of(ui).sizes;
        let mut room = panel(ui, rect).inset(0.0, if sizes.compact { 0.0 } else { 4.0 });
        let buttons = room.cut_bottom(sizes.control, sizes.gap * 0.5);
        let mut top = room.cut_top(26.0, sizes.gap * 0.5);
        let outlook = Label::new(&self.outlook, TextStyle::SMALL).dim().right();
        let width = outlook.size(ui.painter(), 0.0).x.min(top.width() * 0.4);
        outlook.at(ui, top.cut_right(width, 6.0));
        let headline = room.cut_top((room.height() * 0.42).min(38.0), 2.0);
        let style = if sizes.compact { TextStyle::HEADING } else { TextStyle::TITLE };
        self.write(ui, [top, headline, room], (style, TextStyle::BODY));
        buttons
    }

    /// Draws the words alone and small, for a phone.
    pub fn bare(self, ui: &mut Ui, mut rect: Rect) {
        let (top, headline) = (rect.cut_top(26.0, 2.0), rect.cut_top(24.0, 0.0));
        self.write(ui, [top, headline, rect], (TextStyle::STRONG, TextStyle::SMALL));
    }

    fn write(
        self,
        ui: &mut Ui,
        [mut top, headline, detail]: [Rect; 3],
        styles: (TextStyle, TextStyle),
    ) {
        let grade = self.verdict.map(|it| words::verdict_name(ui, it)).unwrap_or_default();
        announce(
            ui,
            "review",
            &[&self.place, &grade, &self.headline, &self.detail].map(String::as_str).join(" "),
        );
        match self.verdict {
            Some(Verdict::Graded(grade)) => grade_badge(ui, &mut top, grade),
            Some(_) => badge(ui, &mut top, &grade, Theme::of(ui).colours.dim),
            None => {}
        }
        Label::new(self.place, TextStyle::SMALL).dim().at(ui, top);
        Label::new(self.headline, styles.0).at(ui, headline);
        Label::new(self.detail, styles.1).dim().wrapped().align(Align2::LEFT_TOP).at(ui, detail);
    }
}

/// The way to the lessons, or to the summary where that has no panel, and what can be done with the
/// move on show.
pub fn buttons(
    ui: &mut Ui,
    mut row: Rect,
    replay: &ReplayCursor,
    job: &ReviewJob,
    shows_story: bool,
) -> Option<Intent> {
    let (sizes, width) = (Theme::of(ui).sizes, row.width());
    let has_better =
        job.move_at(replay.position()).is_some_and(|judged| judged.best != judged.played);
    let why = Button::new(tr!(ui, "why-show")).shortcut(Shortcut::key(Key::F2)).enabled(has_better);
    let retry = Button::new(tr!(ui, "review-try-again")).shortcut(Shortcut::key(Key::R));
    let retry = retry.enabled(!replay.is_at_end());
    let (first, intent, share) = if shows_story {
        let learn = Button::new(tr!(ui, "lessons-title"));
        (
            if job.lessons.is_empty() { learn.enabled(false) } else { learn.primary() },
            Intent::Learn,
            0.41,
        )
    } else {
        (
            Button::new(tr!(ui, "story-summary")).enabled(job.story.is_some()),
            Intent::Summary(true),
            0.28,
        )
    };
    let why = if has_better && !shows_story { why.primary() } else { why };
    let first = first.at(ui, row.cut_left(width * share, sizes.gap * 0.75)).then_some(intent);
    let why =
        why.at(ui, row.cut_left(row.width() * 0.44, sizes.gap * 0.75)).then_some(Intent::ShowWhy);
    retry.at(ui, row).then_some(Intent::TryAgain).or(why).or(first)
}

fn ending(ui: &Ui, replay: &ReplayCursor) -> String {
    let game = replay.game();
    tr!(ui, "review-ending", score = number(game.score()), moves = game.moves())
}

fn tally(ui: &Ui, review: &Report) -> String {
    if !review.is_complete() {
        return String::new();
    }
    let graded: usize = Grade::ALL.iter().map(|&grade| review.count(grade)).sum();
    let (best, good) = (review.count(Grade::Best), review.count(Grade::Good));
    tr!(ui, "review-tally", best = best, good = good, graded = graded)
}
