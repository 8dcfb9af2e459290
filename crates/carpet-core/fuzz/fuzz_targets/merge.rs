#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| carpet_core::fuzz::merge(bytes));
