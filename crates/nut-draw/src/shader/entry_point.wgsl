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
    let texels = vec4f((style.xxyy >> vec4u(0u, 16u, 0u, 16u)) & vec4u(0xffffu));
    let tint = vec4f((style.zzzz >> vec4u(0u, 8u, 16u, 24u)) & vec4u(0xffu)) / 255.0;
    let flags = style.w >> 16u;
    nut_picture = NutPicture(texels, nut_uniforms.margins, vec4f(f32(flags & NUT_NEAREST)));

    let a = nut_uniforms.values[0];
    let b = nut_uniforms.values[1];
    let values = array(a.x, a.y, a.z, a.w, b.x, b.y, b.z, b.w);
    let uv = texel / (texels.zw - texels.xy);
    let in = Fragment(
        uv, nut_size(nut_picture), position.xy, nut_uniforms.time.x, values,
        array<f32, 16>(), vec3f(), vec3f(0.0, 0.0, 1.0),
    );
    let own: vec4f = fragment(in);

    let color = select(own.rgb, vec3f(1.0), (flags & NUT_FLASH) != 0u) * tint.rgb;
    let alpha = saturate(own.a) * tint.a;
    return vec4f(max(color, vec3f()) * alpha, select(alpha, 0.0, (flags & NUT_ADD) != 0u));
}
