//! Storage that loses nothing when it is full.

use std::collections::BTreeMap;

use super::storage::Storage;

/// A text under its name, as it was last read or written.
#[derive(Clone, Debug)]
pub(crate) struct Stored {
    pub name: String,
    pub text: String,
}

struct Unwritten {
    text: String,
    replaces: Option<Stored>,
}

/// Holds the texts that the storage refuses, reads as if they were stored, and tries them again
/// with each later change.
pub(crate) struct Buffered<S> {
    storage: S,
    unwritten: BTreeMap<String, Unwritten>,
    /// Why the last of them was refused.
    cause: String,
}

impl<S: Storage> Buffered<S> {
    pub fn new(storage: S) -> Buffered<S> {
        Buffered { storage, unwritten: BTreeMap::new(), cause: String::new() }
    }

    /// The names that are only held in memory, and why.
    pub fn refused(&self) -> (impl Iterator<Item = &str>, &str) {
        (self.unwritten.keys().map(String::as_str), &self.cause)
    }

    /// Whether a text is still as it was. If not, its game has been played on elsewhere.
    pub fn holds(&self, stored: &Stored) -> bool {
        self.read(&stored.name).is_ok_and(|text| text.as_ref() == Some(&stored.text))
    }

    /// Stores a text, and then drops the one that it `replaces`, unless that has changed.
    pub fn put(&mut self, name: &str, text: String, replaces: Option<Stored>) {
        let replaces = match replaces.as_ref().and_then(|old| self.unwritten.remove(&old.name)) {
            Some(never_written) => never_written.replaces,
            None => replaces,
        };
        self.unwritten.insert(name.to_owned(), Unwritten { text, replaces });
        self.write_out();
    }

    fn write_out(&mut self) {
        for (name, entry) in std::mem::take(&mut self.unwritten) {
            if let Err(cause) = self.write_one(&name, &entry) {
                self.unwritten.insert(name, entry);
                self.cause = cause;
            }
        }
    }

    fn write_one(&mut self, name: &str, entry: &Unwritten) -> Result<(), String> {
        let old = entry.replaces.as_ref().filter(|old| old.name != name && self.holds(old));
        let written = self.storage.write(name, &entry.text);
        let Some(old) = old else { return written };
        if written.is_ok() {
            // One that stays does no harm: it is older, so it is not resumed.
            let _ = self.storage.remove(&old.name);
            return Ok(());
        }
        // Two copies don't fit. Writing over the old one shows that one does, before any is dropped.
        self.storage.write(&old.name, &entry.text)?;
        self.storage.remove(&old.name)?;
        self.storage.write(name, &entry.text)
    }
}

impl<S: Storage> Storage for Buffered<S> {
    fn list(&self) -> Result<Vec<String>, String> {
        let mut names = match self.storage.list() {
            Err(_) if !self.unwritten.is_empty() => Vec::new(),
            listed => listed?,
        };
        let outdated = || self.unwritten.values().filter_map(|entry| entry.replaces.as_ref());
        names.retain(|name| outdated().all(|old| old.name != *name));
        names.extend(self.unwritten.keys().cloned());
        Ok(names)
    }

    fn read(&self, name: &str) -> Result<Option<String>, String> {
        match self.unwritten.get(name) {
            Some(entry) => Ok(Some(entry.text.clone())),
            None => self.storage.read(name),
        }
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), String> {
        self.put(name, text.to_owned(), None);
        Ok(())
    }

    fn remove(&mut self, name: &str) -> Result<(), String> {
        match self.unwritten.remove(name) {
            Some(Unwritten { replaces: Some(old), .. }) if self.holds(&old) => {
                self.storage.remove(&old.name)?;
            }
            Some(_) => {}
            None => self.storage.remove(name)?,
        }
        self.write_out();
        Ok(())
    }

    fn describe(&self, name: &str) -> String {
        self.storage.describe(name)
    }
}
