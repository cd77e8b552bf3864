// What comes after a custom shader. It reads what the renderer's `picture_vertex` passes on.

const NUT_NEAREST: u32 = 1u << 0u;
const NUT_ADD: u32 = 1u << 10u;
const NUT_FLASH: u32 = 1u << 11u;

@fragment
fn nut_fragment(
    @builtin(position) position: vec4f,
    @location(0) texel: vec2f,
    @location(1) @interpolate(flat, either) style: vec4u,
) -> @location(0) vec4f {
    let texels = nut_sides(style.xy);
    let is_nearest = vec4f(f32((style.w >> 16u) & NUT_NEAREST));
    nut_picture = NutPicture(texels, nut_uniforms.margins, is_nearest);
    return nut_blendable(nut_own_color(texel / (texels.zw - texels.xy), position.xy), style);
}

fn nut_sides(pairs: vec2u) -> vec4f {
    return vec4f((pairs.xxyy >> vec4u(0u, 16u, 0u, 16u)) & vec4u(0xffffu));
}

fn nut_own_color(uv: vec2f, pixel: vec2f) -> vec4f {
    let a = nut_uniforms.values[0];
    let b = nut_uniforms.values[1];
    let values = array(a.x, a.y, a.z, a.w, b.x, b.y, b.z, b.w);
    let in = Fragment(
        uv, nut_size(nut_picture), pixel, nut_uniforms.time.x, values,
        array<f32, 16>(), vec3f(), vec3f(0.0, 0.0, 1.0),
    );
    let own: vec4f = fragment(in);
    return own;
}

// Gives a colour the quad's tint and flags, and premultiplies it.
fn nut_blendable(own: vec4f, style: vec4u) -> vec4f {
    let tint = nut_unpack_bytes(style.z);
    let flags = style.w >> 16u;
    let color = select(own.rgb, vec3f(1.0), (flags & NUT_FLASH) != 0u) * tint.rgb;
    let alpha = saturate(own.a) * tint.a;
    return vec4f(max(color, vec3f()) * alpha, select(alpha, 0.0, (flags & NUT_ADD) != 0u));
}
