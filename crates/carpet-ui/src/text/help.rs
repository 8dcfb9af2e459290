//! The rules, and how to play well.

use carpet_core::hand::Idea;
use carpet_core::knot::{Principle, course};
use carpet_core::{Building, RuleSet};

use super::Words;

pub(crate) struct Section {
    pub heading: String,
    pub paragraphs: Vec<String>,
}

impl Words {
    pub(crate) fn rules_section(self, rules: RuleSet) -> Section {
        let mut paragraphs = vec![say!(self, "help-goal")];
        if let Some(building) = rules.building() {
            paragraphs.push(match building {
                Building::Runs => say!(self, "help-runs"),
                Building::TopCard => say!(self, "help-top-card"),
            });
            paragraphs.extend([say!(self, "help-preview"), say!(self, "help-hand")]);
        }
        if rules.has_waste() {
            paragraphs.push(say!(self, "help-waste"));
        }
        Section {
            heading: self.rule_set(rules),
            paragraphs,
        }
    }

    /// How to play well. With building that is the principles, and then how often they win.
    pub(crate) fn skill_section(self, rules: RuleSet) -> Section {
        let paragraphs = if rules.building().is_some() {
            let numbered = (1..).zip(Principle::ALL);
            numbered
                .map(|(number, principle)| format!("{number}. {}", self.principle(*principle)))
                .chain([say!(self, "principle-figures")])
                .collect()
        } else if rules.has_waste() {
            vec![say!(self, "help-general"), say!(self, "help-holding")]
        } else {
            vec![say!(self, "help-general"), say!(self, "help-relax")]
        };
        Section {
            heading: say!(self, "help-playing-well"),
            paragraphs,
        }
    }

    pub(crate) fn knot_section(self) -> Section {
        Section {
            heading: say!(self, "knots"),
            paragraphs: vec![say!(self, "knots-are"), say!(self, "help-knots")],
        }
    }

    /// The ideas, each with the id that a command takes.
    fn idea_section(self) -> Section {
        let line = |idea: Idea| format!("{} ({idea}). {}", self.idea(idea), self.idea_means(idea));
        Section {
            heading: say!(self, "ideas"),
            paragraphs: Idea::ALL.map(line).to_vec(),
        }
    }

    pub(crate) fn background_section(self) -> Section {
        Section {
            heading: say!(self, "help-good-to-know"),
            paragraphs: vec![
                say!(self, "help-two-helpers"),
                say!(self, "help-levels"),
                say!(self, "help-sifting"),
                say!(self, "help-origin"),
            ],
        }
    }

    /// The help of the line modes.
    pub fn line_help(self, rules: RuleSet) -> String {
        let text =
            |section: Section| format!("{}\n{}", section.heading, section.paragraphs.join("\n"));
        let parts = [
            text(self.rules_section(rules)),
            say!(self, "help-commands", course = course()[0].to_string()),
            text(self.skill_section(rules)),
            text(self.knot_section()),
            text(self.idea_section()),
            text(self.background_section()),
        ];
        parts.join("\n\n")
    }
}
