// What else comes before a custom shader on a sprite.

// The picture's colour, with straight alpha. Outside 0 to 1, its edge goes on.
fn sample(uv: vec2f) -> vec4f {
    return nut_sample(nut_page, nut_picture, uv);
}

// The same for the second image, which is transparent if there is none.
fn sample_image(uv: vec2f) -> vec4f {
    return nut_sample(nut_image_page, nut_uniforms.image, uv);
}

// Mirrors the renderer's `View`.
struct NutUniforms {
    view: array<vec4f, 2>,
    time: vec4f,
    values: array<vec4f, 2>,
    margins: vec4f,
    image: NutPicture,
}

@group(0) @binding(0) var<uniform> nut_uniforms: NutUniforms;
@group(1) @binding(0) var nut_page: texture_2d<f32>;
@group(1) @binding(1) var nut_bilinear: sampler;
@group(2) @binding(0) var nut_image_page: texture_2d<f32>;

var<private> nut_picture: NutPicture;
