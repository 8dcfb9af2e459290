//! The desktop on other systems, where there always is one and macroquad does the asking.

use std::time::Instant;

use macroquad::miniquad::conf::LinuxBackend;

use crate::art::Size;

pub struct Display;

impl Display {
    pub fn find() -> Option<Display> {
        Some(Display)
    }

    pub(super) fn backend(&self) -> LinuxBackend {
        LinuxBackend::default()
    }

    pub(super) fn scale(&self) -> f32 {
        1.0
    }

    pub(super) fn screen(&self) -> Option<Size> {
        None
    }

    pub(super) fn adopt_window(&mut self) -> Option<()> {
        None
    }

    pub(super) fn set_title(&self, _: &str) -> Option<()> {
        None
    }

    pub(super) fn set_full_screen(&self, _: bool) -> Option<()> {
        None
    }

    pub(super) fn has_lost_pointer(&self, _: Size) -> Option<bool> {
        None
    }

    pub(super) fn bell(&self) -> impl Fn() + Send + 'static {
        || ()
    }

    pub(super) fn rest(&self, _: Option<Instant>) {
        super::doze();
    }
}
