use std::arch::aarch64::{int16x8_t, int32x4_t};

use pulp::aarch64::Neon;
use pulp::cast;

use crate::network::{HIDDEN, Row, SUM_ONE, WIDTH};

#[inline(always)]
pub(super) fn dots(simd: Neon, sums: [&Row; 2], weights: &[[Row; 2]; HIDDEN]) -> [i32; HIDDEN] {
    const VECTORS: usize = WIDTH / 8;
    let (neon, zero, one) = (simd.neon, cast([0i16; 8]), cast([SUM_ONE as i16; 8]));
    let mut active: [[int16x8_t; VECTORS]; 2] = [cast(sums[0].0), cast(sums[1].0)];
    for vector in active.as_flattened_mut() {
        *vector = neon.vminq_s16(neon.vmaxq_s16(*vector, zero), one);
    }
    let mut dots = [[0; 4]; HIDDEN / 4];
    for (four, units) in dots.iter_mut().zip(weights.as_chunks::<4>().0) {
        let mut totals: [int32x4_t; 4] = cast([0i32; 16]);
        for (total, rows) in totals.iter_mut().zip(units) {
            for (active, row) in active.iter().zip(rows) {
                let row: [int16x8_t; VECTORS] = cast(row.0);
                for (&active, weights) in active.iter().zip(row) {
                    let [first, second] = [active, weights].map(|it| neon.vget_low_s16(it));
                    *total = neon.vmlal_s16(*total, first, second);
                    *total = neon.vmlal_high_s16(*total, active, weights);
                }
            }
        }
        let first = neon.vpaddq_s32(totals[0], totals[1]);
        *four = cast(neon.vpaddq_s32(first, neon.vpaddq_s32(totals[2], totals[3])));
    }
    cast(dots)
}
