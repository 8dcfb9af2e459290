//! macOS.

use carpet_ui::input::{Input, Preferences};
use macroquad::miniquad::window;
use objc2_app_kit::{NSApplication, NSWindowStyleMask, NSWorkspace};
use objc2_foundation::{MainThreadMarker, NSString};

use super::Event;
use super::desktop::WindowSystem;

pub struct MacOs;

/// Whether the keys go to the game's window.
fn has_focus() -> bool {
    let application = MainThreadMarker::new().map(NSApplication::sharedApplication);
    application.is_some_and(|application| application.keyWindow().is_some())
}

impl WindowSystem for MacOs {
    /// A touchpad scrolls in points, and three lines of text take about so many.
    fn wheel_notch(&self) -> f32 {
        60.0
    }

    /// miniquad reports a window that is moved as it does one that has lost the focus.
    fn mend_events(&mut self, events: &mut Vec<Event>) {
        events.retain(|event| *event != Event::Other(Input::Focus(false)) || !has_focus());
    }

    fn preferences(&self) -> Preferences {
        let workspace = NSWorkspace::sharedWorkspace();
        Preferences {
            reduced_motion: workspace.accessibilityDisplayShouldReduceMotion(),
            high_contrast: workspace.accessibilityDisplayShouldIncreaseContrast(),
        }
    }

    fn set_title(&mut self, title: &str) {
        let application = MainThreadMarker::new().map(NSApplication::sharedApplication);
        if let Some(window) = application.and_then(|application| application.mainWindow()) {
            window.setTitle(&NSString::from_str(title));
        }
    }

    /// The window is asked, since its green button changes this without a word to the game.
    fn is_full_screen(&self) -> bool {
        let Some(application) = MainThreadMarker::new().map(NSApplication::sharedApplication)
        else {
            return false;
        };
        // There is no main window while another program is in front.
        let windows = application.windows().to_vec();
        (windows.iter()).any(|window| window.styleMask().contains(NSWindowStyleMask::FullScreen))
    }

    fn set_full_screen(&mut self, is_on: bool) {
        window::set_fullscreen(is_on);
    }
}
