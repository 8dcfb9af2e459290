//! Passes messages between miniquad and the compositor.
//!
//! miniquad does not give its connection out. It can sleep, but then no timer or thread can wake
//! it; it cannot change the title; and it forgets the window's size. So it is connected to this
//! relay, which sees when there is news, and can add to what is said.

use std::io::{self, IoSlice, IoSliceMut, Write};
use std::mem::MaybeUninit;
use std::net::Shutdown;
use std::os::fd::{AsFd, BorrowedFd, IntoRawFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{env, thread};

use rustix::io::retry_on_intr;
use rustix::net::{
    RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer,
    SendAncillaryMessage, SendFlags, recvmsg, sendmsg,
};

use super::toplevel::Toplevel;
use super::wire::{self, Message};

/// The most bytes and file descriptors that libwayland sends at once.
const MOST_BYTES: usize = 4096;
const MOST_FILES: usize = 28;
const FILES_SPACE: usize = rustix::cmsg_space!(ScmRights(MOST_FILES));

pub struct Relay {
    compositor: End,
    miniquad: End,
    toplevel: Mutex<Toplevel>,
}

impl Relay {
    /// Connects to the compositor, and leaves a socket where libwayland looks for one. `on_news` is
    /// called after miniquad has been sent something that may need a frame.
    ///
    /// It must be called before the program has a second thread.
    pub fn start(on_news: impl Fn() + Send + 'static) -> io::Result<Arc<Relay>> {
        let runtime = PathBuf::from(env::var_os("XDG_RUNTIME_DIR").unwrap_or_default());
        let name = env::var_os("WAYLAND_DISPLAY").ok_or(io::ErrorKind::NotFound)?;
        let compositor = UnixStream::connect(runtime.join(name))?;
        let (miniquad, for_libwayland) = UnixStream::pair()?;
        #[allow(unsafe_code, reason = "libwayland takes a socket in no other way")]
        // SAFETY: there is no other thread yet that could be reading the environment.
        unsafe {
            env::set_var("WAYLAND_SOCKET", for_libwayland.into_raw_fd().to_string());
        }

        let relay = Arc::new(Relay {
            compositor: End::new(compositor),
            miniquad: End::new(miniquad),
            toplevel: Mutex::default(),
        });
        let (for_requests, for_events) = (Arc::clone(&relay), Arc::clone(&relay));
        thread::Builder::new().spawn(move || for_requests.pass_requests())?;
        thread::Builder::new().spawn(move || {
            let _ = for_events.pass_events(&on_news);
            // miniquad must learn that the compositor has gone.
            let _ = for_events.miniquad.socket.shutdown(Shutdown::Both);
            on_news();
        })?;
        Ok(relay)
    }

    pub fn toplevel(&self) -> MutexGuard<'_, Toplevel> {
        self.toplevel.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Sends the compositor a request of our own.
    pub fn request(&self, request: Option<Message>) {
        let _ = self.compositor.send(request.as_slice(), &[]);
    }

    fn pass_requests(&self) -> io::Result<()> {
        let mut unread = Vec::new();
        loop {
            let (requests, files) = self.miniquad.receive(&mut unread)?;
            for request in &requests {
                self.toplevel().watch_request(request);
            }
            self.compositor.send(&requests, &files)?;
        }
    }

    fn pass_events(&self, on_news: impl Fn()) -> io::Result<()> {
        let mut unread = Vec::new();
        loop {
            let (mut events, files) = self.compositor.receive(&mut unread)?;
            for event in &mut events {
                self.toplevel().mend_event(event);
            }
            self.miniquad.send(&events, &files)?;
            if !wire::are_receipts(&events) {
                on_news();
            }
        }
    }
}

/// One of the relay's two sockets.
struct End {
    socket: UnixStream,
    /// Keeps the messages of two threads from being mixed.
    sending: Mutex<()>,
}

impl End {
    fn new(socket: UnixStream) -> End {
        End {
            socket,
            sending: Mutex::new(()),
        }
    }

    /// Waits for at least one whole message. The start of another stays in `unread`.
    fn receive(&self, unread: &mut Vec<u8>) -> io::Result<(Vec<Message>, Vec<OwnedFd>)> {
        let mut files = Vec::new();
        loop {
            let mut bytes = [0; MOST_BYTES];
            let mut space = [MaybeUninit::uninit(); FILES_SPACE];
            let mut extras = RecvAncillaryBuffer::new(&mut space);
            let received = retry_on_intr(|| {
                let parts = &mut [IoSliceMut::new(&mut bytes)];
                recvmsg(&self.socket, parts, &mut extras, RecvFlags::CMSG_CLOEXEC)
            })?;
            if received.bytes == 0 {
                return Err(io::ErrorKind::UnexpectedEof.into());
            }
            for extra in extras.drain() {
                if let RecvAncillaryMessage::ScmRights(more) = extra {
                    files.extend(more);
                }
            }
            unread.extend(&bytes[..received.bytes]);
            let messages = Message::take_all(unread);
            if !messages.is_empty() {
                return Ok((messages, files));
            }
        }
    }

    fn send(&self, messages: &[Message], files: &[OwnedFd]) -> io::Result<()> {
        let bytes: Vec<u8> = messages.iter().flat_map(Message::bytes).collect();
        let files: Vec<BorrowedFd<'_>> = files.iter().map(AsFd::as_fd).collect();
        let mut space = [MaybeUninit::uninit(); FILES_SPACE];
        let mut extras = SendAncillaryBuffer::new(&mut space);
        if !files.is_empty() && !extras.push(SendAncillaryMessage::ScmRights(&files)) {
            return Err(io::ErrorKind::InvalidData.into());
        }
        let _turn = self.sending.lock();
        let parts = [IoSlice::new(&bytes)];
        let sent =
            retry_on_intr(|| sendmsg(&self.socket, &parts, &mut extras, SendFlags::NOSIGNAL));
        (&self.socket).write_all(&bytes[sent?..])
    }
}
