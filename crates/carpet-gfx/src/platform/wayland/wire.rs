//! The few messages of the Wayland protocol that the relay knows, as they are on the wire.

/// The bytes of a word. A message is a whole number of words.
const WORD: usize = size_of::<u32>();
const HEADER_WORDS: usize = 2;

const DISPLAY: u32 = 1;
/// Events of `wl_display` and of `wl_buffer`.
const DELETE_ID: u16 = 1;
const RELEASE: u16 = 0;

/// A request or an event.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub object: u32,
    pub opcode: u16,
    pub arguments: Vec<u32>,
}

impl Message {
    /// Takes the whole messages from the start of `bytes`.
    pub fn take_all(bytes: &mut Vec<u8>) -> Vec<Message> {
        let words = words_of(bytes);
        let mut rest = &words[..];
        let mut messages = Vec::new();
        while let [object, size_and_opcode, ..] = *rest
            && let length = ((size_and_opcode >> u16::BITS) as usize / WORD).max(HEADER_WORDS)
            && let Some((whole, after)) = rest.split_at_checked(length)
        {
            messages.push(Message {
                object,
                opcode: size_and_opcode as u16,
                arguments: whole[HEADER_WORDS..].to_vec(),
            });
            rest = after;
        }
        bytes.drain(..(words.len() - rest.len()) * WORD);
        messages
    }

    pub fn bytes(&self) -> Vec<u8> {
        let size = ((HEADER_WORDS + self.arguments.len()) * WORD) as u32;
        let header = [self.object, size << u16::BITS | u32::from(self.opcode)];
        let words = header.iter().chain(&self.arguments);
        words.flat_map(|word| word.to_ne_bytes()).collect()
    }

    /// The object that this event says is gone.
    fn deleted(&self) -> Option<u32> {
        match (self.object, self.opcode, &self.arguments[..]) {
            (DISPLAY, DELETE_ID, &[object]) => Some(object),
            _ => None,
        }
    }
}

fn words_of(bytes: &[u8]) -> Vec<u32> {
    let (words, _) = bytes.as_chunks::<WORD>();
    words.iter().copied().map(u32::from_ne_bytes).collect()
}

/// A text as an argument: its length, and then its bytes with a zero after them.
pub fn text(text: &str) -> Vec<u32> {
    let length = text.len() + 1;
    let mut bytes = text.as_bytes().to_vec();
    bytes.resize(length.next_multiple_of(WORD), 0);
    [vec![length as u32], words_of(&bytes)].concat()
}

/// Whether these events only acknowledge a frame: its buffer is released, and its callbacks are
/// called and deleted. If that woke the window, each frame would cause another.
pub fn are_receipts(events: &[Message]) -> bool {
    let deleted: Vec<u32> = events.iter().filter_map(Message::deleted).collect();
    events.iter().all(|event| {
        let is_release = event.opcode == RELEASE && event.arguments.is_empty();
        is_release || event.deleted().is_some() || deleted.contains(&event.object)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn message(object: u32, opcode: u16, arguments: &[u32]) -> Message {
        Message {
            object,
            opcode,
            arguments: arguments.to_vec(),
        }
    }

    #[test]
    fn messages_come_out_whole_wherever_the_stream_is_cut() {
        let sent = [message(9, 2, &text("Ковёр")), message(20, 0, &[])];
        let stream: Vec<u8> = sent.iter().flat_map(Message::bytes).collect();
        for cut in 0..=stream.len() {
            let mut unread = stream[..cut].to_vec();
            let mut taken = Message::take_all(&mut unread);
            unread.extend(&stream[cut..]);
            taken.extend(Message::take_all(&mut unread));
            assert_eq!((&taken[..], unread.len()), (&sent[..], 0));
        }
    }

    #[test]
    fn a_frames_receipts_are_no_news_but_anything_beside_them_is() {
        let receipts = [
            message(20, RELEASE, &[]),
            message(21, 0, &[777]),
            message(DISPLAY, DELETE_ID, &[21]),
        ];
        assert!(are_receipts(&receipts));
        let ping = message(7, 0, &[778]);
        let close = message(9, 1, &[]);
        let key = message(5, 3, &[779, 1000, 30, 1]);
        for news in [ping, close, key] {
            assert!(!are_receipts(&[&receipts[..], &[news]].concat()));
        }
    }
}
