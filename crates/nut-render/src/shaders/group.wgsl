// What the meshes and the shadows of a depth group share. A game's shader may be part of the same
// module, so every name starts with `nut`.

// Mirrors the renderer's `GroupView`.
struct NutGroup {
    to_clip: mat4x4f,
    // Where the eye is, or with a w of 0 the direction to it.
    eye: vec4f,
    distance_plane: vec4f,
    tint: vec4f,
    flash: vec4f,
    shadow_axis: vec3f,
    time: f32,
    values: array<vec4f, 2>,
    image: NutPicture,
}

@group(0) @binding(0) var<uniform> nut_group: NutGroup;
@group(2) @binding(0) var nut_image_page: texture_2d<f32>;
@group(2) @binding(1) var nut_bilinear: sampler;
