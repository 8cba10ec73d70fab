//! Kernels run as on a device, and what Metal leaves undefined stops them.

use anyhow::Result;
use tint_metal::{Dispatch, LATEST, Rig};

use crate::HEADER;

/// The first four words of `out` after one threadgroup of 64 has run `body`.
fn run(body: &str) -> Result<Vec<i32>> {
    let source = format!(
        "{HEADER}kernel void f(device int* out [[buffer(0)]],
            threadgroup int* shared [[threadgroup(0)]], uint i [[thread_index_in_threadgroup]]) {{
            {body}
        }}"
    );
    let mut dispatch = Dispatch {
        groups: [1; 3],
        threads: [8, 4, 2],
        buffers: [(0, vec![0; 16])].into(),
        threadgroup_memory: [(0, 256)].into(),
        fails_spuriously: false,
    };
    Rig::new()?.run(&source, LATEST, "f", &mut dispatch)?;
    Ok(dispatch.buffers[&0].as_chunks().0.iter().copied().map(i32::from_le_bytes).collect())
}

#[test]
fn a_barrier_waits_for_every_thread() {
    let body = "shared[i] = i; $ if (i < 4) out[i] = shared[63 - i];";
    let barrier = "threadgroup_barrier(mem_flags::mem_threadgroup);";
    assert_eq!(run(&body.replace('$', barrier)).unwrap(), [63, 62, 61, 60]);
    assert_eq!(run(&body.replace('$', "")).unwrap(), [0xABAB_ABAB_u32 as i32; 4]);
}

#[test]
fn a_simd_group_sums_its_active_threads() {
    let body = "int odd = 0;
        if (i % 2 == 1) odd = simd_sum(1);
        int all = simd_sum(int(i));
        if (i % 32 == 1) { out[i / 32] = odd; out[2 + i / 32] = all; }";
    assert_eq!(run(body).unwrap(), [16, 16, 496, 1520]);
}

#[test]
fn a_store_of_three_components_writes_four() {
    assert_ne!(run("*(device int3*)out = int3(1, 2, 3);").unwrap(), [1, 2, 3, 0]);
    assert_eq!(run("*(device packed_int3*)out = int3(1, 2, 3);").unwrap(), [1, 2, 3, 0]);
}

#[test]
fn undefined_behaviour_stops_a_run() {
    for (body, complaint) in [
        ("out[i] = 1;", "heap-buffer-overflow"),
        ("shared[i + 1] = 1;", "heap-buffer-overflow"),
        ("int a[4] = {}; out[0] = a[i];", "out of bounds"),
        ("out[0] = int4(0)[i];", "no such component"),
        ("out[0] = 2147483647 + int(i);", "signed integer overflow"),
        ("out[0] = abs(int2(-2147483647 - 1)).x;", "negation"),
        ("out[0] = 1 / i;", "division by zero"),
        ("out[0] = (int2(-1) % 2).x;", "negative operand"),
        ("out[0] = int(1e20f * i);", "outside the range"),
        ("out[0] = clamp(0, 2, 1);", "minval above maxval"),
        ("out[0] = extract_bits(1, 30, 3);", "past the end"),
        ("*(device int*)((device char*)out + 1) = 0;", "misaligned"),
        ("if (i < 9) threadgroup_barrier(mem_flags::mem_none);", "not every thread"),
    ] {
        let error = format!("{:#}", run(body).expect_err(body));
        assert!(error.contains(complaint), "{body}: {error}");
    }
}
