//! Turns egui's AccessKit tree into the list that `page/mirror.js` keeps in the DOM.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use egui::accesskit::{Action, ActionRequest, Node, NodeId, Role, Toggled, TreeId, TreeUpdate};
use egui::{Context, Event};
use serde::Serialize;
use ui_kit::theme;
use wasm_bindgen_futures::spawn_local;

use crate::host::{self, Host, Tab, bytes_of};

/// The least time between two updates, in seconds. Nobody listens faster, and most frames of a game
/// are spared the tree.
const INTERVAL: f64 = 0.15;

/// The app's end of the mirror.
pub struct Mirror {
    page: Rc<Page>,
    next_update: f64,
}

/// The page's end, which is brought up to date between frames.
struct Page {
    elements: host::Mirror,
    tab: Tab,
    /// What it was last sent: the items, and the focus.
    shown: RefCell<(String, String)>,
    has_asked_for_font: Cell<bool>,
}

/// One element.
#[derive(Serialize)]
struct Item<'a> {
    id: String,
    text: &'a str,
    /// Its left, top, width and height in CSS pixels.
    place: [i32; 4],
    attributes: BTreeMap<&'static str, String>,
}

impl Mirror {
    pub fn new(host: &Host) -> Self {
        let (shown, has_asked_for_font) = Default::default();
        let page = Page { elements: host.mirror(), tab: host.tab(), shown, has_asked_for_font };
        Self { page: Rc::new(page), next_update: 0.0 }
    }

    /// Decides whether the frame at `now` builds the tree.
    pub fn begin_frame(&mut self, ctx: &Context, now: f64) {
        if now >= self.next_update {
            self.next_update = now + INTERVAL;
            ctx.enable_accesskit();
        } else {
            ctx.disable_accesskit();
        }
    }

    /// Shows the frame's tree, or if it built none asks for a frame that will.
    pub fn end_frame(&mut self, ctx: &Context, tree: Option<TreeUpdate>) {
        let Some(tree) = tree else {
            let early_by = ctx.input(|input| f64::from(input.predicted_dt));
            return ctx
                .request_repaint_after_secs((self.next_update - ctx.time() + early_by) as f32);
        };
        let (page, ctx) = (Rc::clone(&self.page), ctx.clone());
        spawn_local(async move {
            page.tab.after_frame().await;
            page.show(&tree, ctx.zoom_factor().into());
            page.fetch_font_if_needed(&ctx).await;
        });
    }
}

impl Page {
    fn show(&self, tree: &TreeUpdate, zoom: f64) {
        let items: Vec<_> =
            in_reach(tree).into_iter().filter_map(|(id, node)| item(id, node, zoom)).collect();
        let news = (serde_json::to_string(&items).unwrap_or_default(), element_id(tree.focus));
        if news != *self.shown.borrow() {
            self.elements.show(&news.0, &news.1);
            self.shown.replace(news);
        }
    }

    /// All text passes through the mirror, so it is the first to know of any that is Chinese.
    async fn fetch_font_if_needed(&self, ctx: &Context) {
        let is_chinese = |c| ('\u{2e80}'..='\u{9fff}').contains(&c);
        if self.has_asked_for_font.get() || !self.shown.borrow().0.chars().any(is_chinese) {
            return;
        }
        self.has_asked_for_font.set(true);
        if let Some(font) = bytes_of(&self.tab.load_chinese_font().await) {
            theme::install_fonts(ctx, Some(font.leak()));
            ctx.request_repaint();
        }
    }
}

/// What a screen reader's `action` on the element `id` is to egui.
pub fn action_event(id: &str, action: &str) -> Option<Event> {
    let action = match action {
        "click" => Action::Click,
        "focus" => Action::Focus,
        "increment" => Action::Increment,
        "decrement" => Action::Decrement,
        _ => return None,
    };
    let target_node = NodeId(id.strip_prefix("node-")?.parse().ok()?);
    let request = ActionRequest { action, target_tree: TreeId::ROOT, target_node, data: None };
    Some(Event::AccessKitActionRequest(request))
}

fn element_id(node: NodeId) -> String {
    format!("node-{}", node.0)
}

/// The nodes in reading order. While a dialog is up, only it and the live regions are in reach.
fn in_reach(tree: &TreeUpdate) -> Vec<(NodeId, &Node)> {
    let nodes: HashMap<_, _> = tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
    let from = |top: NodeId| {
        let (mut found, mut waiting) = (Vec::new(), vec![top]);
        while let Some((id, node)) = waiting.pop().and_then(|id| Some((id, *nodes.get(&id)?))) {
            found.push((id, node));
            waiting.extend(node.children().iter().rev());
        }
        found
    };
    let mut all = from(egui::accesskit_root_id().accesskit_id());
    if let Some(&(dialog, _)) = all.iter().rfind(|(_, node)| node.role() == Role::Dialog) {
        let mut inside = from(dialog);
        inside.retain(|(_, node)| node.live().is_none());
        all.retain(|(_, node)| node.live().is_some());
        all.splice(..0, inside);
    }
    all
}

fn item(id: NodeId, node: &Node, zoom: f64) -> Option<Item<'_>> {
    let (name, role) = (node.label().or(node.value()).unwrap_or_default(), aria_role(node));
    if (name.is_empty() && node.live().is_none()) || node.role() == Role::TextRun {
        return None;
    }
    let bounds = node.bounds().unwrap_or_default();
    let place = [bounds.x0, bounds.y0, bounds.width(), bounds.height()];
    let (text, label) = match role {
        Some("textbox") => (node.value().unwrap_or_default(), Some(name)),
        Some("slider" | "img" | "group") => ("", Some(name)),
        _ => (name, None),
    };
    let mut attributes = states(node);
    attributes.extend(role.map(|role| ("role", role.to_owned())));
    attributes.extend(label.map(|label| ("aria-label", label.to_owned())));
    let place = place.map(|length| (length * zoom).round() as i32);
    Some(Item { id: element_id(id), text, place, attributes })
}

/// Plain text has none.
fn aria_role(node: &Node) -> Option<&'static str> {
    Some(match node.role() {
        Role::TextInput | Role::PasswordInput | Role::MultilineTextInput => "textbox",
        Role::RadioButton => "radio",
        Role::Switch | Role::CheckBox => "switch",
        Role::Slider => "slider",
        _ if node.supports_action(Action::Click) => "button",
        Role::Button => "button",
        Role::Heading | Role::Dialog => "heading",
        Role::Status => "status",
        Role::Image => "img",
        Role::Grid => "group",
        _ => return None,
    })
}

fn states(node: &Node) -> BTreeMap<&'static str, String> {
    let toggle = if aria_role(node) == Some("button") { "aria-pressed" } else { "aria-checked" };
    let number = |value: Option<f64>| value.map(|value| value.to_string());
    let states = [
        ("aria-disabled", node.is_disabled().then(|| "true".to_owned())),
        (toggle, node.toggled().map(|toggled| (toggled == Toggled::True).to_string())),
        ("aria-valuenow", number(node.numeric_value())),
        ("aria-valuemin", number(node.min_numeric_value())),
        ("aria-valuemax", number(node.max_numeric_value())),
        ("aria-keyshortcuts", node.keyboard_shortcut().map(str::to_owned)),
        ("aria-live", node.live().map(|_| "polite".to_owned())),
        ("tabindex", node.supports_action(Action::Focus).then(|| "-1".to_owned())),
    ];
    states.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}
