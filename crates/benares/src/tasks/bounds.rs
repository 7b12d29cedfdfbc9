//! What is known of distances without a search, so that a hopeless request is refused at once.

use dashu_int::ops::BitTest;

use super::random::positions;
use crate::count::Count;
use crate::formula::frame_stewart_lengths;
use crate::model::Rules;

/// Whether it is sure that no two positions are this far apart.
pub(super) fn is_too_far(rules: &Rules, disks: u32, distance: &Count) -> bool {
    if rules.is_classic() {
        return distance.0.bit_len() > disks as usize;
    }
    let beyond = |most: u64| most < u64::MAX && distance.to_u64().is_none_or(|it| it > most);
    rules.is_classic_on_any_pegs() && beyond(longest_distance(rules.pegs(), disks))
        || u128::try_from(&distance.0).is_ok_and(|distance| distance >= positions(rules, disks))
}

/// No two positions are farther apart than this, if plain disks may go between any pegs.
fn longest_distance(pegs: usize, disks: u32) -> u64 {
    if (disks as usize) < pegs {
        // Give each disk a peg of its own, rearrange them by way of a free peg, and stack them.
        return 4 * u64::from(disks);
    }
    // Gather the smaller disks into a tower one by one, move the largest, and scatter them.
    let towers = frame_stewart_lengths(pegs, disks - 2);
    let gathering =
        towers.into_iter().fold(0u64, |sum, it| sum.saturating_add(it).saturating_add(1));
    gathering.saturating_mul(2).saturating_add(1)
}
