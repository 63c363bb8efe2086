//! Lists that are plain: they hold no escape, list or object. Masks go through them a block at a time, so
//! that no item waits for the end of the one before it.

use crate::corpus::blocks::{BLOCK, after, block_mask};
use crate::sketch::Instructions;
use crate::sketch::lanes::take_lowest;

/// A copy of a fixed length needs no branch, so a short item is copied with what follows it.
const SHORT: usize = 16;

/// The length of the list at the start, if it is well-formed, and is written as programs write sets: plain
/// strings and whole numbers, with a comma and at most one space between them.
pub fn usual_length(list: &[u8]) -> Option<usize> {
    Instructions::best().call(
        #[inline(always)]
        || check_items(&list[1..]).map(|length| length + 1),
    )
}

/// The masks of a block whose last bits bear on the next block.
#[derive(Default)]
struct Marks {
    closers: u64,
    digits: u64,
    commas: u64,
    spaces: u64,
    lone_zeros: u64,
}

/// In such a list it takes only the byte before to tell whether a byte may stand where it does.
#[inline(always)]
fn check_items(items: &[u8]) -> Option<usize> {
    let mut in_string = 0;
    // The opening bracket counts as a space.
    let mut before = Marks { spaces: 1 << 63, ..Marks::default() };
    for first in (0..items.len()).step_by(BLOCK) {
        let block = &items[first..];
        let quotes = block_mask(block, |byte| byte == b'"');
        let strings = between_pairs(quotes) ^ in_string;
        in_string = (strings >> 63).wrapping_neg();
        let [closers, digits, commas, spaces, zeros, brackets] = [
            quotes,
            block_mask(block, |byte| byte.is_ascii_digit()),
            block_mask(block, |byte| byte == b','),
            block_mask(block, |byte| byte == b' '),
            block_mask(block, |byte| byte == b'0'),
            block_mask(block, |byte| byte == b']'),
        ]
        .map(|mask| mask & !strings);
        let after_item = after(closers, before.closers) | after(digits, before.digits);
        let after_gap = after(commas, before.commas) | after(spaces, before.spaces);
        let lone_zeros = zeros & after_gap;
        let allowed = (strings & !quotes & !block_mask(block, |byte| byte == b'\\' || byte < b' '))
            | closers
            | (strings & quotes | digits) & after_gap
            | digits & after(digits, before.digits) & !after(lone_zeros, before.lone_zeros)
            | (commas | brackets) & after_item
            | spaces & after(commas, before.commas);
        let (fault, end) = (allowed.trailing_ones(), brackets.trailing_zeros());
        if end < fault {
            return Some(first + end as usize + 1);
        } else if fault < u64::BITS {
            return None;
        }
        before = Marks { closers, digits, commas, spaces, lone_zeros };
    }
    None
}

/// The items of a well-formed list as they are written, one a line.
pub fn items_as_lines<'a>(list: &str, scratch: &'a mut Vec<u8>) -> &'a str {
    let items = &list.as_bytes()[1..];
    scratch.resize(scratch.len().max(items.len() + SHORT), 0);
    let length = Instructions::best().call(
        #[inline(always)]
        || copy_items(items, scratch),
    );
    simdutf8::basic::from_utf8(&scratch[..length.saturating_sub(1)]).expect("text that was cut at ASCII")
}

/// Copies each item with a line end, and gives the length of all. The closing bracket ends the last.
#[inline(always)]
fn copy_items(items: &[u8], lines: &mut [u8]) -> usize {
    let mut length = 0;
    // Whether the block before ended within a string, as a mask; and where the item began that it left open.
    let (mut in_string, mut open) = (0, None);
    for first in (0..items.len()).step_by(BLOCK) {
        let block = &items[first..];
        let strings = between_pairs(block_mask(block, |byte| byte == b'"')) ^ in_string;
        in_string = (strings >> 63).wrapping_neg();
        let within = strings | block_mask(block, |byte| byte > b' ' && byte != b',' && byte != b']');
        let follows = within << 1 | u64::from(open.is_some());
        let (mut starts, mut ends) = (within & !follows, !within & follows);
        while ends != 0 {
            let start = open.take().unwrap_or_else(|| first + take_lowest(&mut starts));
            let size = first + take_lowest(&mut ends) - start;
            match items[start..].first_chunk::<SHORT>() {
                Some(short) if size <= SHORT => lines[length..][..SHORT].copy_from_slice(short),
                _ => lines[length..][..size].copy_from_slice(&items[start..][..size]),
            }
            lines[length + size] = b'\n';
            length += size + 1;
        }
        if starts != 0 {
            open = Some(first + take_lowest(&mut starts));
        }
    }
    length
}

/// Each bit becomes the parity of those up to it, which marks from every odd quote to before the next.
#[inline(always)]
fn between_pairs(quotes: u64) -> u64 {
    [1, 2, 4, 8, 16, 32].into_iter().fold(quotes, |mask, shift| mask ^ mask << shift)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sketch::random::mix;

    #[test]
    fn a_usual_list_is_taken_and_no_broken_one() {
        let pieces = ["0", "7", "\"", ",", " ", "]", "[", "\\", "\n", "x", ""];
        let mut taken = 0;
        for trial in 0..30_000 {
            let pick = |step: u64, among: usize| mix(100 * trial + step) as usize % among;
            let item = |step| ["0", "10", "907", "\"\"", "\"a, ]0\""][pick(step, 5)];
            let items: Vec<&str> = (0..=trial % 50).map(item).collect();
            let mut list = format!("[{}]", items.join([",", ", "][pick(90, 2)]));
            assert_eq!(usual_length(format!("{list}, [\\").as_bytes()), Some(list.len()), "{list}");

            let at = 1 + pick(91, list.len() - 1);
            list.replace_range(at..at + pick(92, 2), pieces[pick(93, pieces.len())]);
            if let Some(length) = usual_length(list.as_bytes()) {
                assert!(serde_json::from_str::<serde_json::Value>(&list[..length]).is_ok(), "{list}");
                assert!(!list[..length].contains(['\\', '\n']), "{list}");
                taken += 1;
            }
        }
        assert!((3000..27_000).contains(&taken), "{taken}");
    }

    #[test]
    fn items_of_any_kind_and_length_come_out_as_written() {
        let long = format!("\"{}\"", "é, ] ".repeat(30));
        let kinds =
            ["7", "-1.5e+3", "null", "true", "\"\"", "\"a, b]\"", "\" 中 \"", "12345678901234567", &long];
        let mut scratch = Vec::new();
        for trial in 0..2000 {
            let pick = |step: u64, among: usize| mix(100 * trial + step) as usize % among;
            let items: Vec<&str> = (0..trial % 40).map(|step| kinds[pick(step, kinds.len())]).collect();
            let [before, after] = [98, 99].map(|step| ["", " ", "\r\n\t"][pick(step, 3)]);
            let list = format!("[{after}{}{before}]", items.join(&format!("{before},{after}")));
            assert_eq!(items_as_lines(&list, &mut scratch), items.join("\n"), "{list}");
        }
    }
}
