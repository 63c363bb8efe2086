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

    /// The same for a closure, which must be marked `#[inline(always)]`. One that is given to `run` is
    /// called through a shim, which is not inlined and so gets none of the instructions.
    #[inline(always)]
    pub(crate) fn call<T>(self, kernel: impl FnOnce() -> T) -> T {
        self.run(kernel)
    }
}
