//! Vector instructions, chosen at run time. Every processor gets the same numbers.
//!
//! The dot products are written for each kind, since the compiler's own take four times as long.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(target_arch = "aarch64")]
mod neon;

use super::row::{HIDDEN, Row, SUM_ONE};

/// Runs `work` with the widest instructions that this processor has. Only what is inlined into it
/// gains.
#[inline(always)]
pub(crate) fn vectorised<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if let Some(simd) = avx512::Vnni::try_new() {
        return simd.vectorize(work);
    } else if let Some(simd) = pulp::x86::V3::try_new() {
        return simd.vectorize(work);
    }
    work()
}

/// Adds what one block feeds each hidden unit to `totals`.
#[inline(always)]
pub(super) fn add_dots(totals: &mut [i32; HIDDEN], sums: [&Row; 2], weights: &[[Row; 2]; HIDDEN]) {
    let dots = dots(sums, weights);
    *totals = std::array::from_fn(|unit| totals[unit].wrapping_add(dots[unit]));
}

/// Each hidden unit's weights times the two sums, once those are clipped to between 0 and 1.
#[inline(always)]
pub(super) fn dots(sums: [&Row; 2], weights: &[[Row; 2]; HIDDEN]) -> [i32; HIDDEN] {
    #[cfg(target_arch = "x86_64")]
    if let Some(simd) = avx512::Vnni::try_new() {
        return simd.vectorize(once(
            #[inline(always)]
            || avx512::dots(simd, sums, weights),
        ));
    } else if let Some(simd) = pulp::x86::V3::try_new() {
        return simd.vectorize(once(
            #[inline(always)]
            || avx2::dots(simd, sums, weights),
        ));
    }
    #[cfg(target_arch = "aarch64")]
    if let Some(simd) = pulp::aarch64::Neon::try_new() {
        return neon::dots(simd, sums, weights);
    }
    portable_dots(sums, weights)
}

/// Makes a closure `FnOnce` alone. Any other is called through a shim that may not be inlined, and
/// then each vector instruction in it is a call.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn once<T, F: FnOnce() -> T>(work: F) -> F {
    work
}

#[inline(never)]
pub(super) fn portable_dots(sums: [&Row; 2], weights: &[[Row; 2]; HIDDEN]) -> [i32; HIDDEN] {
    let active = sums.map(|sum| sum.0.map(|lane| lane.clamp(0, SUM_ONE as i16)));
    weights.each_ref().map(|rows| {
        let dot = |view: usize| -> i32 {
            active[view].iter().zip(&rows[view].0).map(|(&a, &b)| i32::from(a) * i32::from(b)).sum()
        };
        dot(0) + dot(1)
    })
}
