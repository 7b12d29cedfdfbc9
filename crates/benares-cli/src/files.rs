//! Opens and writes users' files, so that none is lost.
//!
//! Every file that the command reads with [`open`] or writes with [`replace`] is remembered, and
//! `replace` refuses to write over any of them, under whatever name. A file is replaced in one step,
//! so a reader sees the old content or the new, never a part.

use std::collections::BTreeMap;
use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use atomic_write_file::AtomicWriteFile;

use crate::failure::Failure;

/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

static USED: Mutex<BTreeMap<FileId, Use>> = Mutex::new(BTreeMap::new());

#[derive(Clone, Copy)]
enum Use {
    Input,
    Output,
}

fn used() -> MutexGuard<'static, BTreeMap<FileId, Use>> {
    USED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Starts a new command, in a process that may have run one before.
pub fn forget() {
    used().clear();
}

/// Opens a file for reading, and keeps this command from writing over it.
pub fn open(path: impl AsRef<Path>) -> io::Result<File> {
    let file = File::open(&path)?;
    used().extend(FileId::of(path.as_ref()).map(|id| (id, Use::Input)));
    Ok(file)
}

/// Standard input, which may be a file too.
pub fn open_stdin() -> io::Stdin {
    used().extend(Stream::In.id().map(|id| (id, Use::Input)));
    io::stdin()
}

/// The length of a file that standard output is adding to. Reading past that might never end.
pub fn length_if_growing(path: &Path) -> Option<u64> {
    let metadata = path.metadata().ok().filter(Metadata::is_file)?;
    (FileId::inode(&metadata)? == Stream::Out.id()?).then_some(metadata.len())
}

/// Fails as [`replace`] would for each of these files in turn, but writes nothing. Call it before
/// long work, and before writing the first of several files.
pub fn check(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<(), Failure> {
    let mut used = used().clone();
    paths.into_iter().try_for_each(|path| {
        let path = path.as_ref();
        let target = Target::of(path).map_err(|error| unwritable(path, error))?;
        let Target::Replaced(file) = target else { return Ok(()) };
        let cause = match FileId::of(&file).and_then(|id| used.insert(id, Use::Output)) {
            Some(Use::Input) => "this command reads that file, and would destroy it",
            Some(Use::Output) => "this command writes something else to the same file",
            None => {
                let trial = AtomicWriteFile::open(file).and_then(AtomicWriteFile::discard);
                return trial.map_err(|error| unwritable(path, error));
            }
        };
        Err(unwritable(path, cause).help("choose another name for the output"))
    })
}

/// Replaces the file at `path` with what `write` writes. A failure leaves it as it was.
pub fn replace(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Failure> {
    check([path])?;
    try_replace(path, write).map_err(|error| unwritable(path, error))
}

/// [`replace`] for the program's own saves and checkpoints, which it reads and then writes again.
pub fn try_replace(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let fill = |file: &File| {
        let mut out = BufWriter::with_capacity(1 << 20, file);
        write(&mut out)?;
        out.flush()
    };
    match Target::of(path)? {
        Target::Stream(stream) => fill(&stream),
        Target::Appended => fill(&File::options().append(true).open(path)?),
        Target::Replaced(path) => {
            let file = AtomicWriteFile::open(&path)?;
            fill(file.as_file())?;
            file.commit()?;
            used().extend(FileId::of(&path).map(|id| (id, Use::Output)));
            Ok(())
        }
    }
}

pub fn unwritable(path: &Path, cause: impl std::fmt::Display) -> Failure {
    Failure::bad_input(format_args!("cannot write '{}': {cause}", path.display()))
}

/// What writing to a path comes to.
enum Target {
    /// It is where standard output or standard error goes, so the text joins theirs.
    Stream(File),
    /// A device, a pipe, or a file that the shell has opened for us, such as `/dev/fd/3`.
    Appended,
    /// An ordinary file, which need not exist. Links have been followed, so that they stay links.
    Replaced(PathBuf),
}

impl Target {
    fn of(path: &Path) -> io::Result<Target> {
        let existing = match path.metadata() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            metadata => Some(metadata?),
        };
        if let Some(existing) = &existing {
            let is_here = |stream: &Stream| stream.id() == FileId::inode(existing);
            let stream = [Stream::Out, Stream::Error].into_iter().find(is_here);
            match stream.and_then(Stream::file) {
                _ if existing.is_dir() => return Err(io::Error::other("it is a folder")),
                Some(stream) => return Ok(Target::Stream(stream)),
                None if !existing.is_file() => return Ok(Target::Appended),
                None => {}
            }
        }
        let (descriptors, mut path) = (Path::new("/dev/fd").canonicalize().ok(), path.to_owned());
        for _ in 0..MOST_LINKS {
            if descriptors.is_some() && folder_of(&path).canonicalize().ok() == descriptors {
                return Ok(Target::Appended);
            }
            let Ok(next) = fs::read_link(&path) else { break };
            path = folder_of(&path).join(next);
        }
        match existing {
            // The system itself would let anyone replace it who may write to its folder.
            Some(it) if it.permissions().readonly() => {
                return Err(io::Error::other("it is read-only"));
            }
            Some(_) => drop(File::options().write(true).open(&path)?),
            None => {}
        }
        Ok(Target::Replaced(path))
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Is the same for all the names of one file.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum FileId {
    #[cfg(unix)]
    Inode(u64, u64),
    /// For a file that is still to be made, and on systems that don't tell inodes.
    Path(PathBuf),
}

impl FileId {
    fn of(path: &Path) -> Option<FileId> {
        let unmade = || Some(folder_of(path).canonicalize().ok()?.join(path.file_name()?));
        let inode = path.metadata().ok().as_ref().and_then(FileId::inode);
        inode.or_else(|| path.canonicalize().ok().or_else(unmade).map(FileId::Path))
    }

    #[cfg(unix)]
    fn inode(metadata: &Metadata) -> Option<FileId> {
        use std::os::unix::fs::MetadataExt;
        Some(FileId::Inode(metadata.dev(), metadata.ino()))
    }

    #[cfg(not(unix))]
    fn inode(_: &Metadata) -> Option<FileId> {
        None
    }
}

#[derive(Clone, Copy)]
enum Stream {
    In,
    Out,
    Error,
}

impl Stream {
    fn id(self) -> Option<FileId> {
        FileId::inode(&self.file()?.metadata().ok()?)
    }

    #[cfg(unix)]
    fn file(self) -> Option<File> {
        use std::os::fd::AsFd;
        let copy = match self {
            Stream::In => io::stdin().as_fd().try_clone_to_owned(),
            Stream::Out => io::stdout().as_fd().try_clone_to_owned(),
            Stream::Error => io::stderr().as_fd().try_clone_to_owned(),
        };
        copy.ok().map(File::from)
    }

    #[cfg(not(unix))]
    fn file(self) -> Option<File> {
        None
    }
}
