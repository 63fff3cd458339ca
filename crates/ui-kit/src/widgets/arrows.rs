//! Where an arrow key takes the focus. egui picks the nearest centre within a wide cone, which
//! jumps between rows; this corrects its pick, before anything is drawn, to the next in line.

use egui::{Context, FocusDirection, Id, LayerId, Rangef, Rect, Response};

/// The controls of the last frame.
#[derive(Clone, Default)]
struct Controls {
    places: Vec<(Id, LayerId, Rect)>,
    focused: Option<Id>,
}

/// Lists `response` as a place that arrow keys can reach.
pub(super) fn register(response: &Response) {
    let focused = response.ctx.memory(|memory| memory.has_focus(response.id));
    response.ctx.data_mut(|data| {
        let controls = data.get_temp_mut_or_default::<Controls>(Id::NULL);
        controls.places.push((
            response.id,
            response.layer_id,
            response.interact_rect.union(response.rect),
        ));
        controls.focused = focused.then_some(response.id).or(controls.focused);
    });
}

/// Call this at the start of each frame.
pub fn follow_arrows(ctx: &Context) {
    let controls = ctx.data_mut(|data| data.remove_temp::<Controls>(Id::NULL)).unwrap_or_default();
    let (now, via) = ctx.memory(|memory| (memory.focused(), memory.focused_via()));
    let from =
        controls.places.iter().find(|(id, ..)| Some(*id) == controls.focused && Some(*id) != now);
    let (Some(&(_, layer, from)), Some(via)) = (from, via) else { return };
    let reachable = controls.places.iter().filter(|place| place.1 == layer);
    let costs = reachable.filter_map(|&(id, _, to)| Some((id, cost(from, to, via)?)));
    if let Some((best, _)) = costs.min_by(|one, other| one.1.total_cmp(&other.1)) {
        ctx.memory_mut(|memory| memory.request_focus(best));
    }
}

/// How far `to` is from `from`, if it lies in `direction`. Leaving the row costs much more than
/// leaving the column, since screens are built of rows.
fn cost(from: Rect, to: Rect, direction: FocusDirection) -> Option<f32> {
    let apart = |one: Rangef, other: Rangef| {
        (one.min - other.max).max(other.min - one.max).max(0.0)
            + 0.001 * (one.center() - other.center()).abs()
    };
    let (sideways, vertical) =
        (apart(from.x_range(), to.x_range()), apart(from.y_range(), to.y_range()));
    let (ahead, off_line) = match direction {
        FocusDirection::Left => (from.left() - to.right(), 50.0 * vertical),
        FocusDirection::Right => (to.left() - from.right(), 50.0 * vertical),
        FocusDirection::Up => (from.top() - to.bottom(), 0.1 * sideways),
        FocusDirection::Down => (to.top() - from.bottom(), 0.1 * sideways),
        _ => return None,
    };
    (ahead > -1.0).then_some(ahead + off_line)
}
