//! Aiming a prop. Nothing is spent until the rules accept where it is aimed.

use twenty48::{Action, Position, Prop, PropUse, Refusal, Step};
use ui_kit::keys;

use super::round::Round;
use crate::screen::Cx;

/// A prop that has been taken up.
#[derive(Clone, Copy, Debug)]
pub struct Aim {
    pub prop: Prop,
    /// The cell under the pointer or the keyboard's cursor.
    pub sight: Position,
    /// The first of the two tiles of a Swap.
    pub held: Option<Position>,
}

impl Aim {
    /// What using it now would do, unless that only picks the first tile of a Swap.
    pub fn usage(self) -> Option<PropUse> {
        match self.prop {
            Prop::Hammer => Some(PropUse::Hammer(self.sight)),
            Prop::Swap => self.held.map(|held| PropUse::Swap(held, self.sight)),
            Prop::Clear => Some(PropUse::Clear(self.sight)),
            _ => None,
        }
    }
}

impl Round {
    pub fn take_up(&mut self, prop: Prop, cx: &mut Cx<'_>) {
        if !self.game.settings().mode().has_props() {
            return;
        }
        if let Err(refusal) = self.game.hand().without(prop) {
            return self.refuse(refusal, cx);
        }
        if self.is_autoplaying() {
            self.dismiss_coach();
        }
        // Enter must use the prop, not press the prop's button again.
        keys::drop_focus(cx.egui);
        let sight = self.aim.map_or_else(|| self.first_sight(prop), |aim| aim.sight);
        let is_in_hand = self.aim.is_some_and(|aim| aim.prop == prop);
        self.aim = (!is_in_hand).then_some(Aim { prop, sight, held: None });
    }

    pub fn aim_at(&mut self, position: Position) {
        if let Some(aim) = &mut self.aim {
            aim.sight = position;
        }
    }

    pub fn use_prop(&mut self, cx: &mut Cx<'_>) {
        let Some(aim) = &mut self.aim else { return };
        let sight = aim.sight;
        match aim.usage() {
            Some(_) if aim.held == Some(sight) => aim.held = None,
            Some(usage) => self.act(Action::UseProp(usage), cx),
            None if self.game.board().get(sight).tile().is_some() => aim.held = Some(sight),
            None => self.refuse(Refusal::NoTile(sight), cx),
        }
    }

    /// Where the hint points, or else the smallest tile, which a stray Enter would miss least.
    fn first_sight(&self, prop: Prop) -> Position {
        let board = self.game.board();
        let hinted = match self.hint().map(|hint| hint.step) {
            Some(Step::Prop(usage)) if usage.prop() == prop => usage.cells_changed(board),
            _ => Vec::new(),
        };
        let smallest = board.tiles().min_by_key(|&(_, tile)| tile).map(|(position, _)| position);
        hinted.first().copied().or(smallest).unwrap_or_default()
    }
}
