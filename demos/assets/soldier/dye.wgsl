// Dyes a member in the colour of its first three floats: wherever the mask is green, and by its
// fourth float everywhere else.
fn fragment(in: Fragment) -> vec4f {
    let color: vec4f = sample(in.uv);
    let dyed: vec3f = vec3f(in.data[0], in.data[1], in.data[2]) * max(color.r, max(color.g, color.b));
    let share: f32 = max(sample_image(in.uv).g, in.data[3]);
    return vec4f(mix(color.rgb, dyed, share), color.a);
}
