const TAPS = array(0.25, 0.5, 0.25);

fn fragment(in: Fragment) -> vec4f {
    var sum = vec4f(0.0);
    for (var tap = 0; tap < 3; tap++) {
        /* é */ sum += sample(in.uv + vec2f(f32(tap - 1) / 64.0, 0.0)) * TAPS[tap];
    }
    return sum * in.values[0];
}
