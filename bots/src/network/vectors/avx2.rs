use std::arch::x86_64::__m256i;

use pulp::cast;
use pulp::x86::V3;

use crate::network::{HIDDEN, Row, SUM_ONE, WIDTH};

#[inline(always)]
pub(super) fn dots(simd: V3, sums: [&Row; 2], weights: &[[Row; 2]; HIDDEN]) -> [i32; HIDDEN] {
    const VECTORS: usize = WIDTH / 16;
    let (avx2, zero, one) = (simd.avx2, cast([0i16; 16]), cast([SUM_ONE as i16; 16]));
    let mut active: [[__m256i; VECTORS]; 2] = [cast(sums[0].0), cast(sums[1].0)];
    for vector in active.as_flattened_mut() {
        *vector = avx2._mm256_min_epi16(avx2._mm256_max_epi16(*vector, zero), one);
    }
    let mut dots = [[0; 4]; HIDDEN / 4];
    for (four, units) in dots.iter_mut().zip(weights.as_chunks::<4>().0) {
        let mut totals = [zero; 4];
        for (total, rows) in totals.iter_mut().zip(units) {
            for (active, row) in active.iter().zip(rows) {
                let row: [__m256i; VECTORS] = cast(row.0);
                for index in 0..VECTORS {
                    let products = avx2._mm256_madd_epi16(active[index], row[index]);
                    *total = avx2._mm256_add_epi32(*total, products);
                }
            }
        }
        let first = avx2._mm256_hadd_epi32(totals[0], totals[1]);
        let second = avx2._mm256_hadd_epi32(totals[2], totals[3]);
        let [low, high] = cast(avx2._mm256_hadd_epi32(first, second));
        *four = cast(simd.sse2._mm_add_epi32(low, high));
    }
    cast(dots)
}
