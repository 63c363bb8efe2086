//! How much memory the system has for us. Linux refuses no allocation beyond that, and kills the
//! process without a word when the memory is used, so the budget has to keep within it.

use std::fs::read_to_string;
use std::path::Path;
use std::sync::LazyLock;

/// Half of what the machine or the container has, as the process takes more than its budget.
pub fn safe_budget() -> Option<u64> {
    static LIMIT: LazyLock<Option<u64>> = LazyLock::new(|| limit(Path::new("/")));
    Some((*LIMIT)? / 2)
}

fn limit(root: &Path) -> Option<u64> {
    machine(root).into_iter().chain(control_groups(root)).min()
}

fn machine(root: &Path) -> Option<u64> {
    let figures = read_to_string(root.join("proc/meminfo")).ok()?;
    let kibibytes = |name: &str| {
        let figure = figures.lines().find_map(|line| line.strip_prefix(name))?;
        figure.split_whitespace().next()?.parse::<u64>().ok()
    };
    Some((kibibytes("MemTotal:")? + kibibytes("SwapTotal:").unwrap_or(0)) * 1024)
}

/// The limits of the process's control group and of those above it, in either version.
fn control_groups(root: &Path) -> Vec<u64> {
    let mut limits = Vec::new();
    for line in read_to_string(root.join("proc/self/cgroup")).unwrap_or_default().lines() {
        let (mount, file, group) = match line.splitn(3, ':').collect::<Vec<_>>()[..] {
            [_, "", group] => ("sys/fs/cgroup", "memory.max", group),
            [_, "memory", group] => ("sys/fs/cgroup/memory", "memory.limit_in_bytes", group),
            _ => continue,
        };
        for group in Path::new(group.trim_start_matches('/')).ancestors() {
            let limit = read_to_string(root.join(mount).join(group).join(file)).unwrap_or_default();
            limits.extend(limit.trim().parse::<u64>());
        }
    }
    limits
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limit_is_the_least_of_the_machine_and_each_control_group() {
        let root = tempfile::tempdir().unwrap();
        assert_eq!(limit(root.path()), None);
        for (name, content, expected) in [
            ("proc/meminfo", "MemTotal:  8 kB\nMemFree: 1 kB\nSwapTotal: 2 kB\n", 10_240),
            ("proc/self/cgroup", "4:memory:/old\n0::/pod/box\n", 10_240),
            ("sys/fs/cgroup/pod/box/memory.max", "max\n", 10_240),
            ("sys/fs/cgroup/pod/memory.max", "9000\n", 9000),
            ("sys/fs/cgroup/memory/memory.limit_in_bytes", "8000\n", 8000),
        ] {
            let path = root.path().join(name);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, content).unwrap();
            assert_eq!(limit(root.path()), Some(expected), "{name}");
        }
    }
}
