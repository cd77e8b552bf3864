// Blob shadows.

struct NutShadow {
    @builtin(position) position: vec4f,
    // From the centre, in radii.
    @location(0) offset: vec2f,
    // With premultiplied alpha.
    @location(1) @interpolate(flat, either) color: vec4f,
}

@vertex
fn nut_vertex(
    @location(0) disc: vec4f,
    @location(1) straight: vec4f,
    @builtin(vertex_index) vertex: u32,
) -> NutShadow {
    let offset = vec2f(vec2u(vertex & 1u, vertex >> 1u)) * 2.0 - 1.0;
    let point = disc.xyz + (vec3f(offset.x, 0.0, 0.0) + nut_group.shadow_axis * offset.y) * disc.w;
    let color = straight * nut_group.tint;
    let position = nut_group.to_clip * vec4f(point, 1.0);
    return NutShadow(position, offset, vec4f(color.rgb * color.a, color.a));
}

@fragment
fn nut_fragment(in: NutShadow) -> @location(0) vec4f {
    return in.color * (1.0 - smoothstep(0.4, 1.0, length(in.offset)));
}
