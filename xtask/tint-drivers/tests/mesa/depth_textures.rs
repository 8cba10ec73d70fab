//! Depth textures, with and without comparison. A comparison passes if the reference is less.

use anyhow::Result;
use tint_drivers::{Format, Shape};
use tint_rs::glsl::Version;

use crate::support::{ALL, BEYOND_WEBGL};
use crate::textures::Subject;

const FLAT: Subject = Subject {
    ty: "texture_depth_2d",
    shape: Shape::D2,
    format: Format::Depth32Float,
    size: [8, 4, 1],
    levels: 3,
};

#[test]
fn one_texture_read_and_compared() -> Result<()> {
    FLAT.check_at(
        ALL,
        "vec3(textureDimensions(t, one), textureNumLevels(t)) => 4 2 3
        1e4 * textureLoad(t, vec2(2, 1), 0) => ~13
        1e4 * textureSample(t, nearest, vec2(0.3, 0.6)) => ~23
        1e4 * textureSample(t, nearest, vec2(0.3, 0.6), vec2(2, -1)) => ~15
        1e4 * textureSampleLevel(t, nearest, vec2(0.3, 0.6), one) - 1000 => ~12
        1e4 * textureSampleLevel(t, nearest, vec2(0.3, 0.6), 1u, vec2(1, -1)) - 1000 => ~3
        1e4 * textureGather(t, nearest, vec2(0.25, 0.5)) => ~22 ~23 ~13 ~12
        1e4 * textureGather(t, nearest, vec2(0.25, 0.5), vec2(1, 0)) => ~23 ~24 ~14 ~13
        textureSampleCompare(t, less, vec2(0.3, 0.6), 22.5e-4) => 1.0
        textureSampleCompare(t, less, vec2(0.3, 0.6), 23.5e-4) => 0.0
        textureSampleCompare(t, less, vec2(0.3, 0.6), 23.5e-4, vec2(1, 0)) => 1.0
        textureSampleCompare(t, less_linear, vec2(0.25, 0.5), 12.5e-4) => ~0.75
        // A pixel spans two texels, so only the implicit level is 1.
        textureSampleCompare(t, less, p.xy / vec2(4, 2), 0.05) => 1.0
        textureSampleCompareLevel(t, less, p.xy / vec2(4, 2), 0.05) => 0.0
        textureSampleCompareLevel(t, less, vec2(0.3, 0.6), 30e-4, vec2(0, 1)) => 1.0",
    )?;
    FLAT.check_at(
        BEYOND_WEBGL,
        "textureGatherCompare(t, less, vec2(0.25, 0.5), 12.5e-4) => 1.0 1.0 1.0 0.0
        textureGatherCompare(t, less_linear, vec2(0.25, 0.5), 23.5e-4, vec2(1, 0)) => 0.0 1.0 0.0 0.0",
    )
}

#[test]
fn only_compared_and_queried() -> Result<()> {
    FLAT.check_at(
        ALL,
        "textureSampleCompareLevel(t, less, vec2(0.3, 0.6), 22.5e-4) => 1.0
        vec3(textureDimensions(t), textureNumLevels(t)) => 8 4 3",
    )
}

#[test]
fn layers() -> Result<()> {
    const LAYERED: Subject =
        Subject { ty: "texture_depth_2d_array", shape: Shape::D2Array, size: [8, 4, 3], ..FLAT };
    const TABLE: &str = "vec3(textureDimensions(t), textureNumLayers(t)) => 8 4 3
        1e4 * textureLoad(t, vec2(2, 1), 2, 0) => ~213
        1e4 * textureSample(t, nearest, vec2(0.3, 0.6), one) => ~123
        1e4 * textureSampleLevel(t, nearest, vec2(0.3, 0.6), 2u, one) - 1000 => ~212
        1e4 * textureGather(t, nearest, vec2(0.25, 0.5), one) => ~122 ~123 ~113 ~112
        textureSampleCompare(t, less, vec2(0.3, 0.6), one, 122.5e-4) => 1.0
        textureSampleCompare(t, less, vec2(0.3, 0.6), one, 123.5e-4) => 0.0
        textureSampleCompare(t, less, vec2(0.3, 0.6), one, 123.5e-4, vec2(1, 0)) => 1.0
        textureSampleCompare(t, less, p.xy / vec2(4, 2), 1, 0.05, vec2(1, 0)) => 1.0
        textureSampleCompareLevel(t, less, p.xy / vec2(4, 2), 1, 0.05) => 0.0
        textureSampleCompareLevel(t, less, vec2(0.3, 0.6), 2, 222.5e-4) => 1.0
        textureSampleCompareLevel(t, less, vec2(0.3, 0.6), 2, 222.5e-4, vec2(-1, 0)) => 0.0
        textureSampleCompareLevel(t, less_linear, vec2(0.25, 0.5), 1, 112.5e-4) => ~0.75";
    const GATHERS: &str =
        "textureGatherCompare(t, less, vec2(0.25, 0.5), one, 112.5e-4) => 1.0 1.0 1.0 0.0
        textureGatherCompare(t, less, vec2(0.25, 0.5), 1, 123.5e-4, vec2(1, 0)) => 0.0 1.0 0.0 0.0";
    LAYERED.check_at(BEYOND_WEBGL, TABLE)?;
    LAYERED.check_at(BEYOND_WEBGL, GATHERS)?;
    LAYERED.check_bare(ALL, TABLE)
}

#[test]
fn cubes() -> Result<()> {
    const CUBE: Subject =
        Subject { ty: "texture_depth_cube", shape: Shape::Cube, size: [4, 4, 6], ..FLAT };
    CUBE.check_bare(
        ALL,
        "textureDimensions(t, 1) => 2 2
        1e4 * textureSample(t, nearest, vec3(0.75, 0.25, 1)) => ~414
        1e4 * textureSampleLevel(t, nearest, vec3(0.75, 0.25, 1), one) - 1000 => ~402
        textureSampleCompare(t, less, vec3(0.75, 0.25, 1), 413.5e-4) => 1.0
        textureSampleCompareLevel(t, less, vec3(0.75, 0.25, 1), 413.5e-4) => 1.0
        textureSampleCompareLevel(t, less, vec3(0.75, 0.25, 1), 414.5e-4) => 0.0",
    )?;
    CUBE.check_at(
        BEYOND_WEBGL,
        "1e4 * textureGather(t, nearest, vec3(1, 0, 0)) => ~22 ~23 ~13 ~12
        textureSampleCompareLevel(t, less, vec3(0.75, 0.25, 1), 414.5e-4) => 0.0
        textureGatherCompare(t, less, vec3(1, 0, 0), 12.5e-4) => 1.0 1.0 1.0 0.0",
    )
}

#[test]
fn cube_arrays() -> Result<()> {
    const CUBES: Subject = Subject {
        ty: "texture_depth_cube_array",
        shape: Shape::CubeArray,
        size: [4, 4, 12],
        ..FLAT
    };
    CUBES.check_at(
        BEYOND_WEBGL,
        "vec3(textureDimensions(t), textureNumLayers(t)) => 4 4 2
        1e4 * textureSample(t, nearest, vec3(1, 0.75, 0.25), one) - 600 => ~2
        textureSampleCompare(t, less, vec3(1, 0.75, 0.25), one, 601.5e-4) => 1.0
        textureGatherCompare(t, less, vec3(1, 0, 0), one, 612.5e-4) => 1.0 1.0 1.0 0.0",
    )?;
    CUBES.check_at(
        &[Version::Es320, Version::Gl410],
        "textureSampleCompareLevel(t, less, vec3(1, 0.75, 0.25), one, 601.5e-4) => 1.0
        textureSampleCompareLevel(t, less, vec3(1, 0.75, 0.25), one, 602.5e-4) => 0.0",
    )
}
