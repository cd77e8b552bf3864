// What comes before a custom shader, on sprites and on meshes alike. All that is not meant for it
// starts with `nut` or `Nut`.

struct Fragment {
    // From 0 at the top left of the picture to 1 at its bottom right, wherever it lies in an atlas.
    uv: vec2f,
    // The picture's width and height in texels.
    size: vec2f,
    // The place on the target, in pixels from its top-left corner.
    pixel: vec2f,
    // Seconds on the stage's clock.
    time: f32,
    values: array<f32, 8>,
    // These three are for members of a crowd: the floats of its visual type's layout, and the
    // surface in the crowd's 3D space. A sprite has zeros, and a normal towards the viewer.
    data: array<f32, 16>,
    position: vec3f,
    normal: vec3f,
}

// Both rectangles are left, top, right and bottom.
struct NutPicture {
    texels: vec4f,
    margins: vec4f,
    is_nearest: vec4f,
}

fn nut_size(picture: NutPicture) -> vec2f {
    return picture.texels.zw - picture.texels.xy + picture.margins.xy + picture.margins.zw;
}

fn nut_sample(page: texture_2d<f32>, picture: NutPicture, uv: vec2f) -> vec4f {
    let size = nut_size(picture);
    let texel = clamp(uv * size, vec2f(0.5), size - 0.5) - picture.margins.xy;
    let wanted = select(texel, floor(texel) + 0.5, picture.is_nearest.x != 0.0);
    let inside = clamp(wanted, vec2f(0.5), picture.texels.zw - picture.texels.xy - 0.5);
    let place = (picture.texels.xy + inside) / vec2f(textureDimensions(page));
    let color = textureSampleLevel(page, nut_bilinear, place, 0.0);
    // The trimmed margins are transparent.
    let fade = saturate(1.0 - abs(wanted - inside));
    let alpha = color.a * fade.x * fade.y;
    return select(vec4f(), vec4f(color.rgb / max(color.a, 1e-6), alpha), alpha > 0.0);
}

fn nut_unpack_bytes(word: u32) -> vec4f {
    return vec4f((vec4u(word) >> vec4u(0u, 8u, 16u, 24u)) & vec4u(0xffu)) / 255.0;
}
