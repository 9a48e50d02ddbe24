//! Telling a file system that lacks a feature, as network and FUSE ones often do, from one that fails.

use std::io::{Error, ErrorKind};

pub fn is_unsupported(error: &Error) -> bool {
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
        || error.raw_os_error().is_some_and(is_code_without_a_kind)
}

#[cfg(unix)]
fn is_code_without_a_kind(code: i32) -> bool {
    use rustix::io::Errno;
    // Our descriptors are open, so BADF too means that the call is not for this kind of file.
    [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOLCK, Errno::NOTTY, Errno::BADF]
        .contains(&Errno::from_raw_os_error(code))
}

#[cfg(not(unix))]
fn is_code_without_a_kind(code: i32) -> bool {
    const ERROR_INVALID_FUNCTION: i32 = 1;
    const ERROR_NOT_SUPPORTED: i32 = 50;
    [ERROR_INVALID_FUNCTION, ERROR_NOT_SUPPORTED].contains(&code)
}
