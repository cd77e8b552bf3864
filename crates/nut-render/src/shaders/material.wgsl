// Shades a surface of a mesh or a sprite. Colours are linear, with straight alpha.
// Before this come the functions that read the maps, which the variant decides on.

struct NutSurface {
    base: vec4f,
    metallic: f32,
    roughness: f32,
    emission: vec3f,
    // From the wearer's origin, with x right, y up and z to the viewer.
    position: vec3f,
    normal: vec3f,
    to_eye: vec3f,
    // In the fog.
    distance: f32,
    uv: vec2f,
    time: f32,
    // The wearer's, in sRGB.
    rim: vec4f,
    // For each of the wearer's, the plane that gives its distance, and its colour and falloff.
    lights: array<vec4f, 4>,
}

// Mirrors the renderer's `Block`.
struct NutMaterial {
    color: vec4f,
    to_light: vec3f,
    // Below 0, this and the roughness are the surface's own.
    metallic: f32,
    light: vec3f,
    roughness: f32,
    ambient: vec3f,
    rim_width: f32,
    emission: vec3f,
    emission_multiplier: f32,
    // Its columns give red, green and blue.
    grade: mat3x4f,
    rim: vec3f,
    rim_power: f32,
    subsurface: vec3f,
    subsurface_power: f32,
    flow: vec4f,
    fog: vec4f,
    fog_start: f32,
    fog_slope: f32,
    flow_velocity: vec2f,
    repeats: array<vec4f, 2>,
    // The corner, and the inverse of the size.
    area: vec4f,
    maps: array<NutPicture, 10>,
}

@group(3) @binding(0) var<uniform> nut_material: NutMaterial;

const NUT_MIN_ROUGHNESS: f32 = 0.05;

fn nut_shade(given: NutSurface) -> vec4f {
    return nut_shade_with_edge(given, 1.0 - saturate(dot(given.normal, given.to_eye)));
}

fn nut_shade_with_edge(given: NutSurface, edge: f32) -> vec4f {
    var surface = given;
    surface.base *= nut_material.color;
    surface.base *= vec4f(nut_terrain(surface.uv), 1.0); // when terrain
    surface.metallic = select(nut_material.metallic, given.metallic, nut_material.metallic < 0.0);
    surface.roughness = select(nut_material.roughness, given.roughness, nut_material.roughness < 0.0);

    var color = vec3f();
    color = surface.base.rgb; // when unlit
    color = surface.base.rgb * nut_material.ambient; // when lit
    color += nut_reflected(surface, nut_material.to_light) * nut_material.light; // when lit

    var emission = surface.emission;
    emission = vec3f(); // when clear
    emission += nut_material.emission * nut_glow(nut_emission_map(surface.uv)); // when emission
    emission *= nut_material.emission_multiplier; // when emission
    color += emission;
    color = max(vec4f(color, 1.0) * nut_material.grade, vec3f()); // when grade
    color += nut_rim(surface.rim, edge); // when rim
    color += nut_object_light(surface, surface.lights[0], surface.lights[1]); // when lights
    color += nut_object_light(surface, surface.lights[2], surface.lights[3]); // when lights
    color += nut_subsurface(surface); // when subsurface
    color += nut_flow(surface); // when flow
    color = mix(color, nut_material.fog.rgb, nut_fog(surface.distance)); // when fog

    var shaded = vec4f(color, surface.base.a);
    shaded = nut_see_through(shaded); // when clear
    return shaded;
}

// The share of a light that reaches the eye: Lambert, and GGX with Smith's and Schlick's terms.
fn nut_reflected(surface: NutSurface, to_light: vec3f) -> vec3f {
    let halfway = (to_light + surface.to_eye) / max(length(to_light + surface.to_eye), 1e-6);
    let nl = saturate(dot(surface.normal, to_light));
    let nv = saturate(dot(surface.normal, surface.to_eye));
    let nh = saturate(dot(surface.normal, halfway));
    let roughness = clamp(surface.roughness, NUT_MIN_ROUGHNESS, 1.0);
    let a2 = roughness * roughness * roughness * roughness;

    let spread = nh * nh * (a2 - 1.0) + 1.0;
    let hidden = nl * sqrt(mix(nv * nv, 1.0, a2)) + nv * sqrt(mix(nl * nl, 1.0, a2));
    let head_on = mix(vec3f(0.04), surface.base.rgb, surface.metallic);
    let grazing = nut_power(vec3f(1.0 - dot(surface.to_eye, halfway)), 5.0);
    let gloss = mix(head_on, vec3f(1.0), grazing) * (0.5 * a2 / max(spread * spread * hidden, 1e-20));
    return (surface.base.rgb * (1.0 - surface.metallic) + gloss) * nl;
}

fn nut_terrain(uv: vec2f) -> vec3f {
    let mask = nut_terrain_mask(uv);
    let repeats = nut_material.repeats;
    // The colours times their weights, and the weights.
    var sum = vec4f();
    sum += nut_detail(nut_red_detail(uv * repeats[0].xy)) * mask.r; // when red_detail
    sum += nut_detail(nut_green_detail(uv * repeats[0].zw)) * mask.g; // when green_detail
    sum += nut_detail(nut_blue_detail(uv * repeats[1].xy)) * mask.b; // when blue_detail
    sum += nut_detail(nut_alpha_detail(uv * repeats[1].zw)) * mask.a; // when alpha_detail
    return sum.rgb / max(sum.a, 1.0) + max(1.0 - sum.a, 0.0);
}

fn nut_detail(texel: vec4f) -> vec4f {
    return vec4f(nut_glow(texel), texel.a);
}

fn nut_rim(own: vec4f, edge: f32) -> vec3f {
    let color = nut_material.rim + nut_to_linear(own.rgb) * own.a;
    return color * nut_power(vec3f(edge), nut_material.rim_power);
}

fn nut_object_light(surface: NutSurface, plane: vec4f, light: vec4f) -> vec3f {
    let d = dot(plane, vec4f(surface.position, 1.0));
    let strength = saturate((light.w + 1.0) / (d * d + 0.01) - light.w);
    return nut_reflected(surface, plane.xyz / max(length(plane.xyz), 1e-20)) * light.rgb * strength;
}

fn nut_subsurface(surface: NutSurface) -> vec3f {
    let ramp = nut_ramp(vec2f(dot(surface.normal, nut_material.to_light) * 0.5 + 0.5, 0.5));
    let color = nut_material.subsurface * nut_material.light * nut_subsurface_mask(surface.uv).r;
    return nut_power(nut_glow(ramp), nut_material.subsurface_power) * color;
}

fn nut_flow(surface: NutSurface) -> vec3f {
    let texel = nut_flow_texture(surface.uv + fract(nut_material.flow_velocity * surface.time));
    return nut_glow(texel) * nut_material.flow.rgb * nut_flow_mask(surface.uv).r;
}

fn nut_fog(distance: f32) -> f32 {
    return saturate((distance - nut_material.fog_start) * nut_material.fog_slope) * nut_material.fog.a;
}

// Looks the same over black, and covers no more than it must.
fn nut_see_through(color: vec4f) -> vec4f {
    let shown = nut_to_srgb(saturate(color.rgb));
    let cover = max(shown.r, max(shown.g, shown.b));
    return vec4f(nut_to_linear(shown / max(cover, 1e-6)), color.a * cover);
}

// `pow` has no value at 0.
fn nut_power(base: vec3f, power: f32) -> vec3f {
    return select(vec3f(), pow(max(base, vec3f(1e-20)), vec3f(power)), base > vec3f());
}

// The light of a premultiplied sRGB texel.
fn nut_glow(texel: vec4f) -> vec3f {
    return nut_to_linear(texel.rgb / max(texel.a, 1e-6)) * texel.a;
}

fn nut_to_linear(color: vec3f) -> vec3f {
    let curve = pow((max(color, vec3f()) + 0.055) / 1.055, vec3f(2.4));
    return select(curve, color / 12.92, color <= vec3f(0.04045));
}

fn nut_to_srgb(color: vec3f) -> vec3f {
    let curve = 1.055 * pow(max(color, vec3f(1e-6)), vec3f(1.0 / 2.4)) - 0.055;
    return select(curve, color * 12.92, color <= vec3f(0.0031308));
}

// A map may lie anywhere in an atlas, where no sampler could repeat it, so this mixes the four
// texels itself.
fn nut_map(page: texture_2d<f32>, map: NutPicture, uv: vec2f, repeats: bool) -> vec4f {
    let size = nut_size(map);
    let at = select(uv, fract(uv), repeats) * size - 0.5;
    let first = floor(at);
    let share = select(at - first, step(vec2f(0.5), at - first), map.is_nearest.x != 0.0);
    let both = vec4f(first, first + 1.0);
    let wrapped = both - size.xyxy * floor((both + 0.5) / size.xyxy);
    let ends = select(clamp(both, vec4f(), size.xyxy - 1.0), wrapped, repeats);
    let top = mix(nut_texel(page, map, ends.xy), nut_texel(page, map, ends.zy), share.x);
    let bottom = mix(nut_texel(page, map, ends.xw), nut_texel(page, map, ends.zw), share.x);
    return mix(top, bottom, share.y);
}

fn nut_texel(page: texture_2d<f32>, map: NutPicture, texel: vec2f) -> vec4f {
    let place = texel - map.margins.xy + map.texels.xy;
    let kept = clamp(place, map.texels.xy, map.texels.zw - 1.0);
    // The trimmed margins are transparent.
    return textureLoad(page, vec2i(kept), 0) * f32(all(kept == place));
}
