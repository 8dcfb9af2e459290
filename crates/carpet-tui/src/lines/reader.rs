//! Standard input as lines, with a limit on each.

use std::io::{self, BufRead, Read};

use carpet_core::input::{MAX_INPUT, decode, lines};

/// How many times the limit is skipped of one line before it is taken to have no end.
const MOST_CHUNKS_SKIPPED: usize = 64;

#[derive(Debug, PartialEq, Eq)]
pub enum Line {
    Text(String),
    TooLong,
    /// A line that seems to have no end, so nothing more can be read.
    Endless,
}

fn chunk(input: &mut impl BufRead) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input
        .take(MAX_INPUT as u64 + 1)
        .read_until(b'\n', &mut bytes)?;
    Ok(bytes)
}

fn is_cut(bytes: &[u8]) -> bool {
    bytes.len() > MAX_INPUT && !bytes.ends_with(b"\n")
}

/// Hands each line to `give`, until that says no or the input ends.
pub fn read(mut input: impl BufRead, mut give: impl FnMut(Line) -> bool) -> io::Result<()> {
    // UTF-16 comes only from a saved script, and cannot be cut at bytes, so it is read whole.
    if matches!(input.fill_buf()?, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]) {
        let mut bytes = Vec::new();
        input.take(MAX_INPUT as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > MAX_INPUT {
            give(Line::Endless);
        } else {
            lines(&decode(&bytes)).all(|line| give(Line::Text(line.to_owned())));
        }
        return Ok(());
    }
    loop {
        let mut bytes = chunk(&mut input)?;
        if !is_cut(&bytes) {
            if bytes.is_empty()
                || !lines(&decode(&bytes)).all(|line| give(Line::Text(line.to_owned())))
            {
                return Ok(());
            }
            continue;
        }
        give(Line::TooLong);
        for _ in 0..MOST_CHUNKS_SKIPPED {
            if is_cut(&bytes) {
                bytes = chunk(&mut input)?;
            }
        }
        if is_cut(&bytes) {
            give(Line::Endless);
            return Ok(());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn all(input: impl Read) -> Vec<Line> {
        let mut found = Vec::new();
        read(io::BufReader::new(input), |line| {
            found.push(line);
            true
        })
        .unwrap();
        found
    }

    #[test]
    fn a_long_line_costs_only_itself_and_an_endless_one_ends_the_input() {
        let long = io::repeat(b'x').take(3 << 20).chain(&b"\nAS\r\n"[..]);
        assert_eq!(all(long), [Line::TooLong, Line::Text("AS".to_owned())]);
        assert_eq!(all(io::repeat(0)), [Line::TooLong, Line::Endless]);
    }

    #[test]
    fn a_script_saved_as_utf_16_is_read_by_its_mark() {
        for first in ["AS", "ТП", "9♠"] {
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                let script = format!("\u{feff}{first}\r\nundo");
                let bytes: Vec<u8> = script.encode_utf16().flat_map(order).collect();
                let expected = [first, "undo"].map(|line| Line::Text(line.to_owned()));
                assert_eq!(all(&bytes[..]), expected);
            }
        }
    }
}
