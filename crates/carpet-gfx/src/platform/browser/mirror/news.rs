//! What the page's live region says.

use std::mem;

use carpet_ui::frame::{Frame, Line, Row, Tone};

#[derive(Default)]
pub struct News {
    /// What the game has told since the last frame.
    pub told: Vec<String>,
    /// The messages of the last frame.
    shown: Vec<String>,
}

impl News {
    /// What has been told, and then the sentences of a frame's new messages that it leaves out.
    pub fn take(&mut self, frame: &Frame) -> String {
        let shown_before = mem::replace(&mut self.shown, messages(frame));
        let mut news = mem::take(&mut self.told).join("\n");
        let fresh = (self.shown.iter()).filter(|text| !shown_before.contains(text));
        for sentence in fresh.flat_map(|text| text.split_inclusive(". ")) {
            if !news.contains(sentence.trim_end_matches(['.', ' '])) {
                news = format!("{news}\n{}", sentence.trim());
            }
        }
        frame.style.words.spelled_out(news.trim())
    }
}

/// The notice, the outlook, and a page's answers and complaints.
fn messages(frame: &Frame) -> Vec<String> {
    let (panel, notice) = (&frame.panel, &frame.panel.notice);
    let rows = frame.page.iter().flat_map(|page| &page.rows);
    let complaints = rows.filter_map(|row| match row {
        Row::Text(line) if line.tone == Tone::Bad => Some(line),
        _ => None,
    });
    let lines = notice.title.iter().chain(&notice.paragraphs);
    let answers = frame.page.iter().flat_map(|page| &page.said);
    let lines = lines.chain(&panel.outlook).chain(answers).chain(complaints);
    lines.map(|line: &Line| line.text.clone()).collect()
}
