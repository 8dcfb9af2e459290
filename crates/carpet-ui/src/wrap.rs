//! Breaks text into lines, in whatever unit a front end measures.

/// The lines of `text`, none wider than `width` unless it is a single character. A no-break space
/// joins its words, and a line break takes the place of a dot that parts two phrases.
pub fn wrap(text: &str, width: f32, measure: impl Fn(&str) -> f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for paragraph in text.split('\n') {
        let mut line = String::new();
        for word in paragraph.split(' ') {
            let longer = if line.is_empty() {
                word.to_owned()
            } else {
                format!("{line} {word}")
            };
            if measure(&longer) <= width {
                line = longer;
                continue;
            }
            if !line.is_empty() {
                lines.push(std::mem::take(&mut line));
            }
            for letter in word.chars() {
                if !line.is_empty() && measure(&format!("{line}{letter}")) > width {
                    lines.push(std::mem::take(&mut line));
                }
                line.push(letter);
            }
        }
        lines.push(line);
    }
    lines
        .iter()
        .map(|line| line.trim_end_matches(" ·").trim_start_matches("· "))
        .map(|line| line.replace('\u{a0}', " "))
        .collect()
}

/// `text`, cut short with an ellipsis if it is wider than `width`.
pub fn shorten(text: &str, width: f32, measure: impl Fn(&str) -> f32) -> String {
    if measure(text) <= width {
        return text.to_owned();
    }
    let starts = text
        .char_indices()
        .map(|(end, _)| format!("{}…", text[..end].trim_end()));
    starts
        .take_while(|start| measure(start) <= width)
        .last()
        .unwrap_or_default()
}

/// Puts things of these widths into rows, and gives each its row and its distance from the row's
/// start.
pub fn flow(widths: impl IntoIterator<Item = f32>, gap: f32, width: f32) -> Vec<(usize, f32)> {
    let mut places: Vec<(usize, f32)> = Vec::new();
    let mut row = 0;
    let mut used = 0.0;
    for own in widths {
        if used > 0.0 && used + own > width {
            row += 1;
            used = 0.0;
        }
        places.push((row, used));
        used += own + gap;
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;

    fn letters(text: &str) -> f32 {
        text.chars().count() as f32
    }

    #[test]
    fn lines_break_between_words_and_inside_only_those_too_long() {
        assert_eq!(
            wrap("раз два\u{a0}три четырнадцать\nx", 8.0, letters),
            ["раз", "два три", "четырнад", "цать", "x"]
        );
        assert_eq!(wrap("ab", 0.0, letters), ["a", "b"]);
    }

    #[test]
    fn no_line_ends_or_begins_with_a_parting_dot() {
        let lines = |width| wrap("hard:12 · easy", width, letters);
        assert_eq!(lines(14.0), ["hard:12 · easy"]);
        assert_eq!(lines(9.0), ["hard:12", "easy"]);
        assert_eq!(lines(8.0), ["hard:12", "easy"]);
    }

    #[test]
    fn a_shortened_text_fits() {
        assert_eq!(shorten("один два", 6.0, letters), "один…");
        assert_eq!(shorten("один", 4.0, letters), "один");
        assert_eq!(shorten("один", 0.0, letters), "");
    }
}
