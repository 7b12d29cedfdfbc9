//! How much memory a search can have without the kernel ending it.

use sysinfo::{MemoryRefreshKind, ProcessRefreshKind, ProcessesToUpdate, RefreshKind, System};

/// What the program needs beside the search's own data.
const OVERHEAD: u64 = 16 << 20;

/// The budget for `--memory`: what was asked for as far as it is free, or else most of what is.
pub fn budget(asked: Option<u64>) -> Option<u64> {
    budget_among(1, asked)
}

/// The budget for each of several threads of this process.
pub fn budget_among(threads: u64, asked: Option<u64>) -> Option<u64> {
    let rooms = [system_room(), address_room()];
    most_of(rooms.map(|room| Some(room? / threads)), asked)
}

/// The budget for each of several processes. They share the machine, but `ulimit` holds for each.
pub fn budget_among_processes(processes: u64, asked: Option<u64>) -> Option<u64> {
    most_of(rooms_of_each(processes, system_room(), address_room()), asked)
}

fn rooms_of_each(processes: u64, system: Option<u64>, address: Option<u64>) -> [Option<u64>; 2] {
    [system.map(|room| room / processes), address]
}

fn most_of(rooms: [Option<u64>; 2], asked: Option<u64>) -> Option<u64> {
    let Some(free) = rooms.into_iter().flatten().min() else { return asked };
    let free = free.saturating_sub(OVERHEAD);
    Some(asked.map_or(free / 5 * 4, |asked| asked.min(free / 20 * 19)))
}

fn system_room() -> Option<u64> {
    let ram = MemoryRefreshKind::nothing().with_ram();
    let mut system = System::new_with_specifics(RefreshKind::nothing().with_memory(ram)).ok()?;
    // Not `available_memory`, which on macOS includes the pages that other programs are using.
    let unused = system.total_memory().saturating_sub(system.used_memory());
    let machine = Some(unused).filter(|&bytes| bytes > 0);
    [machine, container_room(&mut system)].into_iter().flatten().min()
}

/// The room in this process's control group, such as a container's or a batch job's. Cached files
/// don't count, since the kernel drops them first.
fn container_room(system: &mut System) -> Option<u64> {
    let us = sysinfo::get_current_pid().ok()?;
    let nothing_more = ProcessRefreshKind::nothing().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[us]), false, nothing_more);
    let limits = system.process(us)?.cgroup_limits()?;
    Some(limits.total_memory.saturating_sub(limits.rss))
}

/// Under `ulimit -v` half is kept back, since the allocator reserves addresses that it never uses.
#[cfg(target_os = "linux")]
fn address_room() -> Option<u64> {
    use rustix::process::{Resource, getrlimit};

    let limits = [Resource::As, Resource::Data].map(|resource| getrlimit(resource).current);
    limits.into_iter().flatten().min().map(|limit| limit / 2)
}

#[cfg(not(target_os = "linux"))]
fn address_room() -> Option<u64> {
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_share_the_machine_but_each_has_its_own_ulimit() {
        let budget = |ranks, system: u64, address: u64| {
            most_of(rooms_of_each(ranks, Some(system << 30), Some(address << 30)), None)
        };
        assert_eq!(budget(4, 64, 2), budget(1, 64, 2));
        assert_eq!(budget(4, 64, 100), budget(1, 16, 100));
    }
}
