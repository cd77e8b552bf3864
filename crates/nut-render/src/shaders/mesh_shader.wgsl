// What a game's shader may use on a mesh, and what calls it. Its colours are sRGB, as on a sprite.

var<private> nut_color: vec3f;
// Taken before the game's code can branch.
var<private> nut_gradients: vec4f;

fn sample(uv: vec2f) -> vec4f {
    let slopes = nut_gradients;
    let texel = textureSampleGrad(nut_base_texture, nut_base_sampler, uv, slopes.xy, slopes.zw);
    return nut_mesh_srgb(vec4f(texel.rgb * nut_color, 1.0));
}

fn sample_image(uv: vec2f) -> vec4f {
    return nut_sample(nut_image_page, nut_group.image, uv);
}

fn nut_custom_base(in: NutVarying, surface: NutSurface) -> vec4f {
    nut_color = in.color.rgb;
    nut_gradients = vec4f(dpdx(surface.uv), dpdy(surface.uv));
    let a = nut_group.values[0];
    let b = nut_group.values[1];
    let own: vec4f = fragment(Fragment(
        surface.uv, vec2f(textureDimensions(nut_base_texture)), in.pixel.xy, surface.time,
        array(a.x, a.y, a.z, a.w, b.x, b.y, b.z, b.w),
        nut_floats(in.data0, in.data1, in.data2, in.data3), surface.position, surface.normal,
    ));
    return nut_mesh_linear(vec4f(own.rgb, saturate(own.a)));
}
