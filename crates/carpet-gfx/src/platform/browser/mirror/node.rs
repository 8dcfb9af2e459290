//! One element of the mirror, and its record.

use carpet_gfx::quad::Pixels;
use carpet_ui::action::Action;
use carpet_ui::frame::Button;
use carpet_ui::input::Target;
use carpet_ui::text::Words;

/// ASCII's own separators of fields and of records. No text keeps them.
const FIELD: char = '\u{1f}';
const RECORD: char = '\u{1e}';

#[derive(Default)]
pub struct Node {
    tag: &'static str,
    /// Tells it from its siblings of the same tag. The page keeps an element, and so the focus, for
    /// as long as its tag and its id stay.
    id: String,
    pub text: String,
    depth: usize,
    attributes: Vec<(&'static str, String)>,
    children: Vec<Node>,
    pub target: Option<Target>,
    pub area: Option<Pixels>,
}

impl Node {
    pub fn new(tag: &'static str) -> Node {
        Node::text(tag, "")
    }

    /// An element with a text, and no children.
    pub fn text(tag: &'static str, text: impl Into<String>) -> Node {
        Node {
            tag,
            text: text.into(),
            ..Node::default()
        }
    }

    /// A part of the screen, with its role and its name.
    pub fn part(role: &str, name: String) -> Node {
        let part = Node::new("div").id(&name);
        part.with("role", role).with("aria-label", name)
    }

    pub fn list(items: impl IntoIterator<Item = Node>) -> Node {
        let wrapped = |item: Node| Node::new("li").children([item]);
        Node::new("ul").children(items.into_iter().map(wrapped))
    }

    /// A button that is known by its name.
    pub fn control(name: String, action: &Action) -> Node {
        let button = Node::text("button", &name).id(name);
        button.aimed_at(Target::Action(action.clone()))
    }

    pub fn button(button: &Button) -> Node {
        let tip = button.tip.as_ref().filter(|tip| **tip != button.label);
        Node::control(button.label.clone(), &button.action)
            .maybe("aria-description", tip)
            .flag("aria-disabled", !button.is_ready)
            .takes_tab(button.key.as_deref() == Some("Tab"))
    }

    pub fn id(mut self, id: impl Into<String>) -> Node {
        self.id = id.into();
        self
    }

    pub fn aimed_at(mut self, target: Target) -> Node {
        self.target = Some(target);
        self
    }

    pub fn children(mut self, children: impl IntoIterator<Item = Node>) -> Node {
        self.children.extend(children);
        self
    }

    pub fn with(self, name: &'static str, value: impl ToString) -> Node {
        self.maybe(name, Some(value))
    }

    pub fn maybe(mut self, name: &'static str, value: Option<impl ToString>) -> Node {
        let attribute = value.map(|value| (name, value.to_string()));
        self.attributes.extend(attribute);
        self
    }

    pub fn flag(self, name: &'static str, is_set: bool) -> Node {
        self.maybe(name, is_set.then_some(true))
    }

    /// Marks the element that has the game's cursor, which the browser's focus follows.
    pub fn cursor(self, has_it: bool) -> Node {
        self.flag("data-cursor", has_it)
    }

    /// Marks an element whose key in the game is Tab.
    pub fn takes_tab(self, does: bool) -> Node {
        self.flag("data-takes-tab", does)
    }

    pub fn is_field(&self) -> bool {
        self.tag == "input"
    }

    pub fn is_prose(&self) -> bool {
        matches!(self.tag, "p" | "h1" | "h2")
    }

    /// Adds itself and all within it to `nodes`, in reading order.
    pub fn flatten(mut self, depth: usize, nodes: &mut Vec<Node>) {
        let children = std::mem::take(&mut self.children);
        nodes.push(Node { depth, ..self });
        for child in children {
            child.flatten(depth + 1, nodes);
        }
    }

    /// Writes its depth, tag, id, text and area, and then each attribute as `name=value`.
    pub fn write(self, words: Words, records: &mut String) {
        let area = self.area.map_or(String::new(), |area| {
            let (width, height) = area.size();
            format!("{} {} {width} {height}", area.left, area.top)
        });
        let attributes = self.attributes.iter().map(|(name, value)| match *name {
            "value" => format!("{name}={value}"),
            _ => format!("{name}={}", words.spelled_out(value)),
        });
        let text = words.spelled_out(&self.text);
        let fields = [self.tag.to_owned(), self.id, text, area];
        records.push_str(&self.depth.to_string());
        for field in fields.into_iter().chain(attributes) {
            records.push(FIELD);
            records.extend(field.split([FIELD, RECORD]));
        }
        records.push(RECORD);
    }
}
