//! The choice of vector instructions, made when the program runs.

use pulp::{Arch, WithSimd};

/// A set of vector instructions that this processor has. All of them give the same results.
#[derive(Clone, Copy, Debug)]
pub struct Instructions(Arch);

impl Instructions {
    /// The widest instructions on this processor.
    pub fn best() -> Self {
        Self(Arch::new())
    }

    /// Every set that this processor can run, by name, for tests and benchmarks.
    pub fn available() -> Vec<(&'static str, Self)> {
        #[cfg(target_arch = "x86_64")]
        let vectors = [
            pulp::x86::V3::try_new().map(|simd| ("avx2", Self(Arch::V3(simd)))),
            pulp::x86::V4::try_new().map(|simd| ("avx512", Self(Arch::V4(simd)))),
        ];
        #[cfg(not(target_arch = "x86_64"))]
        let vectors = [Some(("native", Self::best()))];
        std::iter::once(("baseline", Self(Arch::Scalar))).chain(vectors.into_iter().flatten()).collect()
    }

    /// Runs `kernel`, and all that is inlined into it, compiled for these instructions.
    #[inline(always)]
    pub(crate) fn run<K: WithSimd>(self, kernel: K) -> K::Output {
        self.0.dispatch(kernel)
    }
}

/// Bit i of the result says whether item i passes. Shifting each answer into place would keep the
/// tests off the vectors, so they go into bytes, and one multiplication packs each eight of those.
#[inline(always)]
pub(crate) fn mask_of<T: Copy>(items: &[T; 64], passes: impl Fn(T) -> bool) -> u64 {
    let mut answers = [0u8; 64];
    for (answer, &item) in answers.iter_mut().zip(items) {
        *answer = passes(item).into();
    }
    let pack = |&eight: &[u8; 8]| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    answers.as_chunks().0.iter().rev().fold(0, |mask, eight| mask << 8 | pack(eight))
}

/// Asks for the cache line of `items[index]`, ahead of its use.
#[inline(always)]
pub(crate) fn prefetch<T>(items: &[T], index: usize) {
    #[cfg(target_arch = "x86_64")]
    if let Some(sse) = pulp::core_arch::x86::Sse::try_new() {
        sse._mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(items.as_ptr().wrapping_add(index).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = (items, index);
}
