// The members of a crowd. A line that ends in `// when NAME` is only in the variants that have NAME,
// so that the others pass on no more than they need.

@group(1) @binding(2) var nut_base_texture: texture_2d<f32>;
@group(1) @binding(3) var nut_base_sampler: sampler;
@group(1) @binding(4) var nut_emission_texture: texture_2d<f32>;
@group(1) @binding(5) var nut_emission_sampler: sampler;

struct NutVertex {
    @builtin(vertex_index) index: u32,
    // The position, the normal and the texture coordinates, end to end.
    @location(0) head: vec4f,
    @location(1) tail: vec4f,
    @location(2) color: vec4f,
    @location(3) influences: vec4u,
}

// `Instance`, its time, its floats and its lights.
struct NutInstance {
    @location(4) position_and_scale: vec4f,
    @location(5) facing_and_colors: vec4u,
    @location(6) time: f32, // when times
    @location(7) data0: vec4f,
    @location(8) data1: vec4f,
    @location(9) data2: vec4f,
    @location(10) data3: vec4f,
    @location(11) light0: vec4f, // when lights
    @location(12) light1: vec4f, // when lights
    @location(13) light2: vec4f, // when lights
    @location(14) light3: vec4f, // when lights
}

struct NutVarying {
    // An overlay must land on exactly the depths of what it covers.
    @builtin(position) @invariant pixel: vec4f,
    // From the instance's origin.
    @location(0) position_and_u: vec4f,
    @location(1) normal_and_v: vec4f,
    @location(2) color: vec4f,
    // The tint, the rim, and whether the instance is mirrored.
    @location(3) @interpolate(flat, either) style: vec3u,
    @location(12) @interpolate(flat, either) origin_and_time: vec4f,
    @location(4) @interpolate(flat, either) data0: vec4f, // when shader
    @location(5) @interpolate(flat, either) data1: vec4f, // when shader
    @location(6) @interpolate(flat, either) data2: vec4f, // when shader
    @location(7) @interpolate(flat, either) data3: vec4f, // when shader
    @location(8) @interpolate(flat, either) light0: vec4f, // when lights
    @location(9) @interpolate(flat, either) light1: vec4f, // when lights
    @location(10) @interpolate(flat, either) light2: vec4f, // when lights
    @location(11) @interpolate(flat, either) light3: vec4f, // when lights
}

fn nut_floats(a: vec4f, b: vec4f, c: vec4f, d: vec4f) -> array<f32, 16> {
    return array(a.x, a.y, a.z, a.w, b.x, b.y, b.z, b.w, c.x, c.y, c.z, c.w, d.x, d.y, d.z, d.w);
}

// Zeroes what an attribute holds past the instance's last float.
fn nut_own(floats: vec4f, first: u32) -> vec4f {
    return select(vec4f(), floats, vec4u(0u, 1u, 2u, 3u) + first < vec4u(NUT_FLOATS));
}

fn nut_direction(vector: vec3f) -> vec3f {
    return select(vec3f(0.0, 0.0, 1.0), normalize(vector), dot(vector, vector) > 1e-30);
}

@vertex
fn nut_vertex(vertex: NutVertex, instance: NutInstance) -> NutVarying {
    let data = nut_floats(instance.data0, instance.data1, instance.data2, instance.data3);
    var at = vec3f(data[NUT_FRAME_OFFSET], 0.0, 1.0);
    at = vec3f(at.x, data[NUT_FRAME_OFFSET + 1], data[NUT_FRAME_OFFSET + 2]); // when blends
    let frames = nut_frames(at.x, at.y, at.z);
    let pose = nut_stored_pose(frames, vertex.index); // when vertices
    let rest = NutPose(vertex.head.xyz, vec3f(vertex.head.w, vertex.tail.xy)); // when bones
    let pose = nut_skinned_pose(frames, rest, vertex.influences); // when bones

    let scale = instance.position_and_scale.w;
    let facing = bitcast<vec2f>(instance.facing_and_colors.xy);
    let colors = instance.facing_and_colors.zw;
    let ahead = vec3f(facing.x, 0.0, facing.y);
    let turn = mat3x3f(vec3f(ahead.z, 0.0, -ahead.x) * sign(scale), vec3f(0.0, 1.0, 0.0), ahead);
    // What cannot be seen must not hide others.
    let size = select(abs(scale), 0.0, colors.x < 0x1000000u);
    let origin = instance.position_and_scale.xyz;
    let position = turn * pose.position * size;

    var out: NutVarying;
    out.pixel = nut_group.to_clip * vec4f(origin + position, 1.0);
    out.origin_and_time = vec4f(origin, nut_group.time);
    out.origin_and_time.w = instance.time; // when times
    out.position_and_u = vec4f(position, vertex.tail.z);
    out.normal_and_v = vec4f(turn * nut_direction(pose.normal), vertex.tail.w);
    out.color = vertex.color * nut_part.base_color;
    out.style = vec3u(colors, u32(scale < 0.0));
    out.data0 = nut_own(instance.data0, 0u); // when shader
    out.data1 = nut_own(instance.data1, 4u); // when shader
    out.data2 = nut_own(instance.data2, 8u); // when shader
    out.data3 = nut_own(instance.data3, 12u); // when shader
    out.light0 = instance.light0; // when lights
    out.light1 = instance.light1; // when lights
    out.light2 = instance.light2; // when lights
    out.light3 = instance.light3; // when lights
    return out;
}

@fragment
fn nut_fragment(in: NutVarying, @builtin(front_facing) winds_left: bool) -> @location(0) vec4f {
    let uv = vec2f(in.position_and_u.w, in.normal_and_v.w);
    let is_front = winds_left != (in.style.z != 0u);

    var surface: NutSurface;
    surface.position = in.position_and_u.xyz;
    surface.normal = nut_direction(in.normal_and_v.xyz);
    surface.normal *= select(-1.0, 1.0, is_front); // when both_sides
    let in_group = in.origin_and_time.xyz + surface.position;
    surface.to_eye = normalize(nut_group.eye.xyz - in_group * nut_group.eye.w);
    surface.distance = dot(nut_group.distance_plane, vec4f(in_group, 1.0));
    surface.uv = uv;
    surface.time = in.origin_and_time.w;
    surface.metallic = nut_part.metallic;
    surface.roughness = nut_part.roughness;
    surface.emission = nut_part.emission;
    surface.emission *= textureSample(nut_emission_texture, nut_emission_sampler, uv).rgb; // when emission_texture
    surface.rim = nut_unpack_bytes(in.style.y);
    surface.lights = array(in.light0, in.light1, in.light2, in.light3); // when lights

    var base = in.color;
    base *= textureSample(nut_base_texture, nut_base_sampler, uv); // when base_texture
    let coverage = base.a;
    surface.base = vec4f(base.rgb, 1.0);
    surface.base = nut_custom_base(in, surface); // when shader
    surface.base *= nut_mesh_linear(nut_unpack_bytes(in.style.x));

    let shaded = nut_mesh_srgb(saturate(nut_shade(surface)));
    let color = mix(shaded.rgb * nut_group.tint.rgb, nut_group.flash.rgb, nut_group.flash.a);
    let alpha = shaded.a * nut_group.tint.a;
    if coverage < nut_part.alpha_cutoff { discard; } // when cutout
    if !is_front { discard; } // when own_culling
    if alpha <= 0.0 { discard; } // when shader
    return vec4f(color * alpha, alpha);
}

fn nut_mesh_linear(color: vec4f) -> vec4f {
    return vec4f(nut_to_linear(color.rgb), color.a);
}

fn nut_mesh_srgb(color: vec4f) -> vec4f {
    return vec4f(nut_to_srgb(color.rgb), color.a);
}
