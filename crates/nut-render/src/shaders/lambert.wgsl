// Shades a surface. Colours are linear, with straight alpha.

struct NutSurface {
    base: vec4f,
    metallic: f32,
    roughness: f32,
    emission: vec3f,
    position: vec3f,
    normal: vec3f,
    to_eye: vec3f,
    distance: f32,
    uv: vec2f,
    time: f32,
    rim: vec4f,
    lights: array<vec4f, 4>,
}

fn nut_shade(surface: NutSurface) -> vec4f {
    let light = 0.3 + 0.7 * saturate(dot(surface.normal, normalize(vec3f(-0.4, 0.7, 0.6))));
    let rim = surface.rim.rgb * surface.rim.a * pow(1.0 - saturate(dot(surface.normal, surface.to_eye)), 2.0);
    return vec4f(surface.base.rgb * light + surface.emission + rim, surface.base.a);
}
