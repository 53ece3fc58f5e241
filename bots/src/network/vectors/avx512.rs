use std::arch::x86_64::__m512i;

use pulp::cast;

use crate::network::{HIDDEN, Row, SUM_ONE, WIDTH};

pulp::simd_type! {
    /// AVX-512 with VNNI. The first processors with AVX-512 lack VNNI, and slow down for wide vectors.
    pub(super) struct Vnni {
        avx512f: "avx512f",
        avx512bw: "avx512bw",
        avx512vl: "avx512vl",
        avx512vnni: "avx512vnni",
        bmi1: "bmi1",
        bmi2: "bmi2",
        lzcnt: "lzcnt",
        popcnt: "popcnt",
    }
}

#[inline(always)]
pub(super) fn dots(simd: Vnni, sums: [&Row; 2], weights: &[[Row; 2]; HIDDEN]) -> [i32; HIDDEN] {
    const VECTORS: usize = WIDTH / 32;
    let (f, bw) = (simd.avx512f, simd.avx512bw);
    let (zero, one) = (cast([0i16; 32]), cast([SUM_ONE as i16; 32]));
    let mut active: [[__m512i; VECTORS]; 2] = [cast(sums[0].0), cast(sums[1].0)];
    for vector in active.as_flattened_mut() {
        *vector = bw._mm512_min_epi16(bw._mm512_max_epi16(*vector, zero), one);
    }
    let mut totals = [zero; HIDDEN];
    for (total, rows) in totals.iter_mut().zip(weights) {
        for (active, row) in active.iter().zip(rows) {
            let row: [__m512i; VECTORS] = cast(row.0);
            for index in 0..VECTORS {
                // The compiler makes one `vpdpwssd` of these where it reckons that faster.
                let products = bw._mm512_madd_epi16(active[index], row[index]);
                *total = f._mm512_add_epi32(*total, products);
            }
        }
    }
    // Each round adds neighbouring lanes of two vectors into one, until each unit has one lane.
    let even: [i32; 16] = std::array::from_fn(|lane| 2 * lane as i32);
    let (even, odd) = (cast(even), cast(even.map(|lane| lane + 1)));
    for count in [8, 4, 2, 1] {
        for index in 0..count {
            let (first, second) = (totals[2 * index], totals[2 * index + 1]);
            totals[index] = f._mm512_add_epi32(
                f._mm512_permutex2var_epi32(first, even, second),
                f._mm512_permutex2var_epi32(first, odd, second),
            );
        }
    }
    cast(totals[0])
}
