// Decodes an animation texture, as nut-model does on the CPU.

// Mirrors the renderer's `PartUniforms`.
struct NutPart {
    origin: vec4f,
    step: vec4f,
    base_color: vec4f,
    emission: vec3f,
    alpha_cutoff: f32,
    metallic: f32,
    roughness: f32,
    last_frame: f32,
    texels_per_frame: u32,
}

@group(1) @binding(0) var<uniform> nut_part: NutPart;
@group(1) @binding(1) var nut_animation: texture_2d<u32>;

// The first texels of the frames on both sides of A and of B, and the share of each frame.
struct NutFrames {
    starts: vec4u,
    shares: vec4f,
}

// In the model's space. The normal may have any length.
struct NutPose {
    position: vec3f,
    normal: vec3f,
}

// Rounding up, a whole frame is its own neighbour, so the row after a clip is never read.
fn nut_frames(a: f32, b: f32, weight: f32) -> NutFrames {
    let at = clamp(vec2f(a, b), vec2f(), vec2f(nut_part.last_frame));
    let starts = vec4u(vec4f(floor(at), ceil(at)).xzyw) * nut_part.texels_per_frame;
    let shares = vec4f(1.0 - fract(at), fract(at)).xzyw * vec2f(weight, 1.0 - weight).xxyy;
    return NutFrames(starts, shares);
}

fn nut_frame_texel(index: u32) -> vec4u {
    return textureLoad(nut_animation, vec2u(index % NUT_WIDTH, index / NUT_WIDTH), 0);
}

// From an octahedron whose lower half is folded outwards.
fn nut_unpack_normal(bits: u32) -> vec3f {
    let folded = vec2f(vec2u(bits & 255u, bits >> 8u)) / 127.0 - 1.0;
    let z = 1.0 - abs(folded.x) - abs(folded.y);
    let under = (1.0 - abs(folded.yx)) * select(vec2f(-1.0), vec2f(1.0), folded >= vec2f());
    return normalize(vec3f(select(folded, under, z < 0.0), z));
}

fn nut_stored_pose(frames: NutFrames, vertex: u32) -> NutPose {
    var sum = NutPose();
    for (var frame = 0; frame < NUT_FRAMES; frame++) {
        let share = frames.shares[frame];
        if share != 0.0 {
            let texel = nut_frame_texel(frames.starts[frame] + vertex);
            sum.position += vec3f(texel.xyz) * share;
            sum.normal += nut_unpack_normal(texel.w) * share;
        }
    }
    return NutPose(nut_part.origin.xyz + nut_part.step.xyz * sum.position, sum.normal);
}

// `influences` holds four bones and then their weights, 16 bits each.
fn nut_skinned_pose(frames: NutFrames, rest: NutPose, influences: vec4u) -> NutPose {
    let halves = vec4u(0u, 16u, 0u, 16u);
    let bones = (influences.xxyy >> halves) & vec4u(0xffffu);
    let weights = vec4f((influences.zzww >> halves) & vec4u(0xffffu)) / 65535.0;
    // The shares add up to 1, so the texels can be summed before they are decoded.
    var sum = mat3x4f();
    for (var slot = 0; slot < 4; slot++) {
        for (var frame = 0; frame < NUT_FRAMES; frame++) {
            let share = weights[slot] * frames.shares[frame];
            if share != 0.0 {
                let first = frames.starts[frame] + bones[slot] * 3u;
                sum[0] += vec4f(nut_frame_texel(first)) * share;
                sum[1] += vec4f(nut_frame_texel(first + 1u)) * share;
                sum[2] += vec4f(nut_frame_texel(first + 2u)) * share;
            }
        }
    }
    let x = nut_part.origin + nut_part.step * sum[0];
    let y = nut_part.origin + nut_part.step * sum[1];
    let z = nut_part.origin + nut_part.step * sum[2];
    // The cofactor matrix keeps normals upright on a surface that is squashed.
    let cofactors = mat3x3f(cross(y.xyz, z.xyz), cross(z.xyz, x.xyz), cross(x.xyz, y.xyz));
    return NutPose(vec4f(rest.position, 1.0) * mat3x4f(x, y, z), rest.normal * cofactors);
}
