//! The large files that a build for WebAssembly leaves out, so that its first card need not wait for
//! them: the coach's weights, such as `hard.bin`, and a front end's languages.

use std::sync::OnceLock;

static FETCH: OnceLock<fn(&str) -> Vec<u8>> = OnceLock::new();

/// Says where the parts come from. It must be called before a table is opened.
pub fn fetch_with(fetch: fn(&str) -> Vec<u8>) {
    FETCH.get_or_init(|| fetch);
}

/// The part of this name.
pub fn fetch(name: &str) -> Vec<u8> {
    FETCH.get().map_or(Vec::new(), |fetch| fetch(name))
}
