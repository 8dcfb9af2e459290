//! Where the program's printed words go. Windows gives a program with a window no console.

use std::io::{self, Read};
use std::os::windows::io::{AsRawHandle, OwnedHandle, RawHandle};
use std::ptr;
use std::sync::Mutex;
use std::thread::{self, JoinHandle};

use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, STD_ERROR_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MB_OK, MessageBoxW};

use super::wide;

/// What gathers the printed words, if they have nowhere else to go.
static GATHERED: Mutex<Option<Gathered>> = Mutex::new(None);

struct Gathered {
    writer: OwnedHandle,
    reader: JoinHandle<Vec<u8>>,
}

/// Sends what is printed to the console that started the program, unless it goes to a file. With
/// neither, it is gathered for [`show`].
pub fn connect() {
    // SAFETY: the call takes no pointer.
    let attach = || unsafe { AttachConsole(ATTACH_PARENT_PROCESS) != 0 };
    if io::stderr().as_raw_handle().is_null()
        && !attach()
        && let Ok(mut gathered) = GATHERED.lock()
    {
        *gathered = gather().ok();
    }
}

fn gather() -> io::Result<Gathered> {
    let (mut pipe, writer) = io::pipe()?;
    let reader = thread::Builder::new().spawn(move || {
        let mut bytes = Vec::new();
        let _ = pipe.read_to_end(&mut bytes);
        bytes
    })?;
    let writer = OwnedHandle::from(writer);
    print_to(writer.as_raw_handle());
    Ok(Gathered { writer, reader })
}

/// Makes `handle` the standard error, and the standard output unless that has a file.
fn print_to(handle: RawHandle) {
    let has_own_output = io::stdout().as_raw_handle() != io::stderr().as_raw_handle();
    // SAFETY: the handle is null, or stays open until it is replaced.
    unsafe {
        if !has_own_output {
            SetStdHandle(STD_OUTPUT_HANDLE, handle);
        }
        SetStdHandle(STD_ERROR_HANDLE, handle);
    }
}

/// Shows what has been gathered in a message box, as the program ends.
pub fn show(has_failed: bool) {
    let Some(Gathered { writer, reader }) = GATHERED.lock().ok().and_then(|mut all| all.take())
    else {
        return;
    };
    print_to(ptr::null_mut());
    drop(writer);
    let bytes = reader.join().unwrap_or_default();
    if bytes.is_empty() {
        return;
    }
    let text = wide(String::from_utf8_lossy(&bytes).trim_end());
    let title = wide(env!("CARGO_PKG_NAME"));
    let icon = if has_failed { MB_ICONERROR } else { MB_OK };
    // SAFETY: both texts end with a zero, and outlive the call.
    unsafe { MessageBoxW(ptr::null_mut(), text.as_ptr(), title.as_ptr(), icon) };
}
