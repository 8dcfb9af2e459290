//! Starting under a limit on memory, such as that of `ulimit -v`.

/// Has all threads share one heap, if the program's addresses are limited.
///
/// glibc reserves 64 MB of addresses for each thread's own heap. That can leave none for another
/// thread's next allocation, which aborts the program. Without a limit, separate heaps are faster.
#[allow(unsafe_code, reason = "only the C library can set up its allocator")]
pub(super) fn share_one_heap_if_limited() {
    let mut limit = libc::rlimit {
        rlim_cur: libc::RLIM_INFINITY,
        rlim_max: libc::RLIM_INFINITY,
    };
    // SAFETY: the pointer is to a live `rlimit`, and no other thread has started yet.
    unsafe {
        libc::getrlimit(libc::RLIMIT_AS, &raw mut limit);
        if limit.rlim_cur != libc::RLIM_INFINITY {
            libc::mallopt(libc::M_ARENA_MAX, 1);
        }
    }
}
