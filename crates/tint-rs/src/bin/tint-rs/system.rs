//! What only Unix has: paths to open descriptors, and signals that can wait.

#[cfg(not(unix))]
pub use other::*;
#[cfg(unix)]
pub use unix::*;

#[cfg(unix)]
mod unix {
    use std::fs::{File, Metadata};
    use std::io;
    use std::os::fd::AsFd;
    use std::os::unix::fs::MetadataExt;
    use std::path::Path;
    use std::sync::LazyLock;

    use nix::sys::signal::{SigSet, SigmaskHow};

    /// A device and an inode.
    type Identity = (u64, u64);

    pub fn is_standard_output(file: &Metadata) -> bool {
        static OPEN: LazyLock<Option<Identity>> = LazyLock::new(|| identity_of(io::stdout()));
        *OPEN == Some(identity(file))
    }

    pub fn is_standard_error(file: &Metadata) -> bool {
        static OPEN: LazyLock<Option<Identity>> = LazyLock::new(|| identity_of(io::stderr()));
        *OPEN == Some(identity(file))
    }

    fn identity_of(stream: impl AsFd) -> Option<Identity> {
        let file = File::from(stream.as_fd().try_clone_to_owned().ok()?);
        Some(identity(&file.metadata().ok()?))
    }

    fn identity(file: &Metadata) -> Identity {
        (file.dev(), file.ino())
    }

    /// Whether the files in the canonical `folder` are this process's descriptors.
    pub fn holds_descriptors(folder: &Path) -> bool {
        folder.ends_with("fd") && Path::new("/dev/fd").canonicalize().is_ok_and(|it| it == folder)
    }

    /// While this lives, an interrupt waits. The process must have no other thread to take it.
    pub struct Uninterrupted {
        blocked_before: SigSet,
    }

    impl Uninterrupted {
        pub fn begin() -> io::Result<Uninterrupted> {
            let blocked_before = SigSet::all().thread_swap_mask(SigmaskHow::SIG_BLOCK)?;
            Ok(Uninterrupted { blocked_before })
        }
    }

    impl Drop for Uninterrupted {
        fn drop(&mut self) {
            _ = self.blocked_before.thread_set_mask();
        }
    }
}

#[cfg(not(unix))]
mod other {
    use std::fs::Metadata;
    use std::io;
    use std::path::Path;

    pub fn is_standard_output(_: &Metadata) -> bool {
        false
    }

    pub fn is_standard_error(_: &Metadata) -> bool {
        false
    }

    pub fn holds_descriptors(_: &Path) -> bool {
        false
    }

    pub struct Uninterrupted;

    impl Uninterrupted {
        pub fn begin() -> io::Result<Uninterrupted> {
            Ok(Uninterrupted)
        }
    }
}
