//! Shows the rules' events as motion on the board.
//!
//! An animation never holds the game back. The board has already changed, and the animation only
//! says where its tiles are drawn on the way, so starting another finishes this one at once.

use std::f32::consts::{PI, TAU};

use egui::{Painter, Pos2, Rect, Vec2};
use twenty48::{Board, Direction, Event, Movement, Position, PropUse, Tile};
use ui_kit::theme::{Theme, motion};

use super::board_view::{BoardView, unit};
use crate::views::twenty48::TileColours;

/// A prop is rare and rearranges the board, so it takes long enough to be followed.
const PROP: f32 = 3.0 * motion::SLIDE;
/// How much a merged tile swells, as a share of its side.
const POP: f32 = 0.16;
/// How far the tiles lean into a blocked move, as a share of a cell.
const LEAN: f32 = 0.07;
const SHARDS: u8 = 10;

/// The motion that leads up to a board. The default is none.
#[derive(Clone, Debug, Default)]
pub struct Animation {
    started: f64,
    /// How long tiles travel and vanish, in seconds. Pops and new tiles come after that.
    lead: f32,
    travels: Vec<Travel>,
    vanishing: Vec<(Position, Tile)>,
    popping: Vec<Position>,
    appearing: Vec<Position>,
    /// Whether tiles shatter rather than shrink, and pass each other in arcs.
    is_prop: bool,
    nudge: Option<Direction>,
}

/// A tile on its way.
#[derive(Clone, Copy, Debug)]
struct Travel {
    tile: Tile,
    from: Position,
    to: Position,
}

/// A tile as it is drawn at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Sprite {
    tile: Tile,
    centre: Pos2,
    scale: f32,
}

impl Animation {
    /// The motion of `events`, which left `board`, starting at the time `now`. To step back through
    /// a replay, wrap a turn's events in [`Event::Undone`].
    pub fn of(events: &[Event], board: &Board, now: f64) -> Self {
        let mut animation = Self { started: now, ..Self::default() };
        for event in events {
            match event {
                Event::Undone(undone) => undone.iter().for_each(|each| animation.undo(each, board)),
                _ => animation.add(event, board),
            }
        }
        animation
    }

    /// A new game's first tiles growing.
    pub fn deal(board: &Board, now: f64) -> Self {
        let appearing = board.tiles().map(|(position, _)| position).collect();
        Self { started: now, appearing, ..Self::default() }
    }

    /// The tiles leaning into a move that they cannot make.
    pub fn nudge(direction: Direction, now: f64) -> Self {
        Self { started: now, lead: motion::NUDGE, nudge: Some(direction), ..Self::default() }
    }

    /// In seconds, at the usual speed.
    fn length(&self) -> f32 {
        let has_tail = !(self.popping.is_empty() && self.appearing.is_empty());
        let tail = if has_tail { motion::MERGE.max(motion::APPEAR) } else { 0.0 };
        self.lead + tail
    }

    /// Paints `board` as far as it has come, and asks for the next frame if it is still moving.
    pub fn paint(&self, painter: &Painter, view: &BoardView, board: &Board) {
        let Theme { reduced_motion: calm, tile_time, .. } = Theme::of(painter.ctx());
        let age = (painter.ctx().time() - self.started) as f32 / tile_time;
        if tile_time <= 0.0 || age >= self.length() || (calm && self.nudge.is_some()) {
            return view.paint(painter, board);
        }
        painter.ctx().request_repaint();
        let sprites = self.sprites(view, board, age);
        view.paint_tray_under(painter, board, |position| {
            let hollow = view.cell_rect(position).center();
            sprites.iter().any(|sprite| sprite.centre == hollow && sprite.scale >= 1.0)
        });
        for Sprite { tile, centre, scale } in sprites {
            view.paint_tile(painter, centre, tile, scale);
        }
        if self.is_prop && !calm && age < self.lead {
            for &(position, tile) in &self.vanishing {
                paint_shards(painter, view.cell_rect(position), tile, age / self.lead);
            }
        }
    }

    fn add(&mut self, event: &Event, board: &Board) {
        match event {
            Event::Slid { movements, .. } => {
                self.slide(movements, |&Movement { tile, from, to, .. }| Travel { tile, from, to });
                let merges = movements.iter().filter(|movement| movement.merged_into.is_some());
                self.popping.extend(merges.map(|movement| movement.to));
            }
            Event::TileAdded(new) => self.appearing.push(new.at),
            Event::PropUsed { usage, removed } => {
                (self.lead, self.is_prop) = (PROP, true);
                self.vanishing.extend(removed);
                self.swap(*usage, board);
            }
            _ => {}
        }
    }

    fn undo(&mut self, event: &Event, board: &Board) {
        match event {
            Event::Slid { movements, .. } => {
                self.slide(movements, |m| Travel { tile: m.tile, from: m.to, to: m.from });
            }
            Event::TileAdded(new) => self.vanishing.push((new.at, new.tile)),
            Event::PropUsed { usage, removed } => {
                self.appearing.extend(removed.iter().map(|&(position, _)| position));
                self.swap(*usage, board);
            }
            _ => {}
        }
    }

    fn slide(&mut self, movements: &[Movement], travel: impl Fn(&Movement) -> Travel) {
        self.lead = motion::SLIDE;
        self.travels.extend(movements.iter().map(travel));
    }

    fn swap(&mut self, usage: PropUse, board: &Board) {
        let PropUse::Swap(one, other) = usage else { return };
        (self.lead, self.is_prop) = (PROP, true);
        let travel = |(from, to)| Some(Travel { tile: board.get(to).tile()?, from, to });
        self.travels.extend([(one, other), (other, one)].into_iter().filter_map(travel));
    }

    /// Every tile at `age` seconds, the lowest first.
    fn sprites(&self, view: &BoardView, board: &Board, age: f32) -> Vec<Sprite> {
        let centre = |position| view.cell_rect(position).center();
        let standing = |(position, tile)| Sprite {
            tile,
            centre: centre(position),
            scale: self.scale_at(position, age),
        };
        if age >= self.lead {
            return board.tiles().map(standing).collect();
        }
        let (along, swell) = (motion::ease_out(age / self.lead), (PI * age / self.lead).sin());
        let lean = self.nudge.map_or(Vec2::ZERO, unit) * view.cell * LEAN * swell;
        let vanishing = self.vanishing.iter().map(|&(position, tile)| Sprite {
            tile,
            centre: centre(position),
            scale: 1.0 - along,
        });
        let awaited = |position| self.travels.iter().any(|travel| travel.to == position);
        let resting = board.tiles().filter(|&(position, _)| !awaited(position)).map(standing);
        let resting = resting.map(|sprite| Sprite { centre: sprite.centre + lean, ..sprite });
        let bow = if self.is_prop { 0.4 * view.cell * (PI * along).sin() } else { 0.0 };
        let travelling = self.travels.iter().map(|&Travel { tile, from, to }| {
            let aside = (centre(to) - centre(from)).normalized().rot90() * bow;
            Sprite { tile, centre: centre(from).lerp(centre(to), along) + aside, scale: 1.0 }
        });
        vanishing.chain(resting).chain(travelling).filter(|sprite| sprite.scale > 0.0).collect()
    }

    /// The size of the tile that ends up at `position`.
    fn scale_at(&self, position: Position, age: f32) -> f32 {
        let since_lead = age - self.lead;
        if self.appearing.contains(&position) {
            motion::ease_out(since_lead / motion::APPEAR)
        } else if self.popping.contains(&position) && since_lead < motion::MERGE {
            1.0 + POP * (PI * since_lead / motion::MERGE).sin()
        } else {
            1.0
        }
    }
}

/// Pieces of `tile` flying out of `cell`, where `progress` runs from 0 to 1.
fn paint_shards(painter: &Painter, cell: Rect, tile: Tile, progress: f32) {
    let colour = TileColours::of(tile.exponent()).fill;
    for shard in 0..SHARDS {
        let heading = Vec2::angled(TAU * f32::from(shard) / f32::from(SHARDS) + 0.3);
        let reach = if shard.is_multiple_of(2) { 0.85 } else { 0.6 };
        let centre = cell.center() + heading * cell.width() * reach * motion::ease_out(progress);
        let side = cell.width() * 0.22 * (1.0 - progress);
        painter.rect_filled(Rect::from_center_size(centre, Vec2::splat(side)), side * 0.2, colour);
    }
}

#[cfg(test)]
mod tests {
    use twenty48::{Action, Game, Mode, Seed, Settings, Size};

    use super::*;

    fn view() -> BoardView {
        BoardView::fit(Rect::from_min_size(Pos2::ZERO, Vec2::splat(600.0)), Size::CLASSIC)
    }

    /// The cells in which full-sized tiles are drawn, with those tiles.
    fn seen(animation: &Animation, board: &Board, age: f32) -> Vec<(Position, Tile)> {
        let sprites = animation.sprites(&view(), board, age).into_iter();
        let placed = sprites.map(|each| (view().position_at(each.centre).unwrap(), each.tile));
        let mut placed: Vec<_> = placed.collect();
        placed.sort();
        placed
    }

    #[test]
    fn every_step_and_its_redo_run_from_the_old_board_to_the_new_and_undo_ends_on_the_old() {
        let settings = Settings::usual(Mode::Props, twenty48::Date::EPOCH);
        let mut game = Game::new(settings, Seed::Chosen(3)).unwrap();
        for turn in 0..80 {
            let before = *game.board();
            let prop = game.hand().rescues(&before).next().filter(|_| turn % 20 == 19);
            let slide = || Action::Move(before.legal_moves().next().unwrap());
            for action in [prop.map_or_else(slide, Action::UseProp), Action::Undo, Action::Redo] {
                let events = game.apply(action).unwrap();
                let (board, animation) = (game.board(), Animation::of(&events, game.board(), 0.0));
                if action != Action::Undo {
                    assert_eq!(seen(&animation, board, 0.0), before.tiles().collect::<Vec<_>>());
                }
                assert_eq!(seen(&animation, board, 0.5), board.tiles().collect::<Vec<_>>());
                assert!((0.05..0.5).contains(&animation.length()), "{action:?}");
            }
        }
        assert_eq!(game.hand(), twenty48::Hand::default());
    }

    #[test]
    fn tiles_travel_then_the_merged_one_pops_as_the_new_one_grows() {
        let board: Board = "2 0 0 2/0 0 0 0/0 0 0 0/0 0 0 0".parse().unwrap();
        let mut game = Game::new(Settings::from_layout(board), Seed::Chosen(1)).unwrap();
        let events = game.apply(Action::Move(Direction::Left)).unwrap();
        let animation = Animation::of(&events, game.board(), 0.0);
        let sprites = |age| animation.sprites(&view(), game.board(), age);

        let [stayed, moving] = sprites(0.02)[..] else { panic!("{:?}", sprites(0.02)) };
        let start = view().cell_rect(Position::new(0, 3)).center();
        assert!(stayed.centre.x < moving.centre.x && moving.centre.x < start.x);
        let [merged, new] = sprites(0.175)[..] else { panic!("{:?}", sprites(0.175)) };
        assert!(merged.tile == Tile::FOUR && merged.scale > 1.1 && new.scale < 1.0);
    }
}
