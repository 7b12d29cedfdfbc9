//! The processes that were started together: one as a rule, or the ranks of an MPI job.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use benares::Cluster;

use crate::failure::Failure;

pub struct Processes {
    /// `None` for a process on its own.
    others: Option<Arc<dyn Cluster>>,
    /// How many ranks share this machine's memory.
    pub on_this_machine: u64,
    sent_bytes: AtomicU64,
}

impl Processes {
    pub fn alone() -> Arc<Processes> {
        Arc::new(Processes { others: None, on_this_machine: 1, sent_bytes: AtomicU64::new(0) })
    }

    #[cfg(feature = "mpi")]
    pub fn of(others: Arc<dyn Cluster>, on_this_machine: u64) -> Arc<Processes> {
        Arc::new(Processes { others: Some(others), on_this_machine, sent_bytes: AtomicU64::new(0) })
    }

    /// Only the leader prints.
    pub fn is_leader(&self) -> bool {
        self.rank() == 0
    }

    /// The bytes that this rank has sent to the others so far.
    pub fn sent_bytes(&self) -> u64 {
        self.sent_bytes.load(Relaxed)
    }

    /// Every rank's words. Like all the methods below, every rank must call it at the same point.
    pub fn gather(&self, words: Vec<u64>) -> Vec<Vec<u64>> {
        self.exchange(vec![words; self.ranks()])
    }

    /// Whether each flag is set on any rank.
    pub fn any<const N: usize>(&self, flags: [bool; N]) -> [bool; N] {
        let all = self.gather(flags.map(u64::from).into());
        std::array::from_fn(|flag| all.iter().any(|flags| flags[flag] == 1))
    }

    /// If any rank failed, they all fail in the same way, and so none is left waiting.
    pub fn agree<T>(&self, outcome: Result<T, Failure>) -> Result<T, Failure> {
        let ours = serde_json::to_vec(&outcome.as_ref().err()).unwrap_or_default();
        let failure = |words: &Vec<u64>| {
            let bytes: Vec<u8> = words.iter().map(|&word| word as u8).collect();
            serde_json::from_slice::<Option<Failure>>(&bytes).ok().flatten()
        };
        let all = self.gather(ours.into_iter().map(u64::from).collect());
        all.iter().find_map(failure).map_or(outcome, Err)
    }
}

impl Cluster for Processes {
    fn rank(&self) -> usize {
        self.others.as_ref().map_or(0, |others| others.rank())
    }

    fn ranks(&self) -> usize {
        self.others.as_ref().map_or(1, |others| others.ranks())
    }

    fn exchange(&self, parcels: Vec<Vec<u64>>) -> Vec<Vec<u64>> {
        let Some(others) = &self.others else { return parcels };
        let words = parcels.iter().map(Vec::len).sum::<usize>() - parcels[self.rank()].len();
        self.sent_bytes.fetch_add(8 * words as u64, Relaxed);
        others.exchange(parcels)
    }
}
