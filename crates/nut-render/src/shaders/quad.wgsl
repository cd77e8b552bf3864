// What pictures and shapes share. `Quad` and its flags mirror those of nut-draw.

const NEAREST: u32 = 1u << 0u;
const ALIGN_TO_PIXELS: u32 = 1u << 1u;
const TRIMMED_LEFT_TOP: vec2u = vec2u(1u << 2u, 1u << 3u);
const TRIMMED_RIGHT_BOTTOM: vec2u = vec2u(1u << 4u, 1u << 5u);
const ARC: u32 = 1u << 6u;
const SEGMENT: u32 = 1u << 7u;
const TRIANGLE: u32 = 1u << 8u;
const FRINGE: u32 = 1u << 9u;
const ADD: u32 = 1u << 10u;
const FLASH: u32 = 1u << 11u;
// The texture ids from here up are those of shapes.
const FIRST_SHAPE: u32 = 0xc000u;

struct Quad {
    // The top-left and the top-right corner.
    @location(0) top: vec4f,
    @location(1) bottom_left: vec2f,
    @location(2) style: vec4u,
}

// A draw list keeps each quad's origin apart, so that a move changes few bytes.
fn moved(quad: Quad, origin: vec2f) -> Quad {
    return Quad(quad.top + origin.xyxy, quad.bottom_left + origin, quad.style);
}

// The rest of a quad. It reaches the fragment shader still packed, because a software rasteriser
// pays more for each value that is passed on than for unpacking.
struct Style {
    params: vec4f,
    // With premultiplied alpha.
    color: vec4f,
    is_shape: bool,
    flags: u32,
}

fn unpack_style(words: vec4u) -> Style {
    let params = (words.xxyy >> vec4u(0u, 16u, 0u, 16u)) & vec4u(0xffffu);
    let bytes = (words.zzzz >> vec4u(0u, 8u, 16u, 24u)) & vec4u(0xffu);
    let color = vec4f(vec4i(bytes)) * (1.0 / 255.0);
    let is_shape = (words.w & 0xffffu) >= FIRST_SHAPE;
    let flags = words.w >> 16u;
    // A premultiplied colour that covers nothing is added to what lies behind it.
    let premultiplied = vec4f(color.rgb * color.a, select(color.a, 0.0, (flags & ADD) != 0u));
    return Style(vec4f(vec4i(params)), premultiplied, is_shape, flags);
}

struct View {
    // The x axis and the y axis.
    axes: vec4f,
    translation: vec2f,
    target_size: vec2f,
    time: vec4f,
    // The ids of a palette's textures, where a custom shader has its values.
    palette: array<vec4u, 2>,
}

@group(0) @binding(0) var<uniform> view: View;

fn vector_to_pixels(vector: vec2f) -> vec2f {
    return view.axes.xy * vector.x + view.axes.zw * vector.y;
}

fn point_to_pixels(point: vec2f) -> vec2f {
    return vector_to_pixels(point) + view.translation;
}

fn pixels_to_clip(pixel: vec2f) -> vec4f {
    return vec4f(pixel * (vec2f(2.0, -2.0) / view.target_size) + vec2f(-1.0, 1.0), 0.0, 1.0);
}

// The top side and the left side, in pixels.
fn sides_of(quad: Quad) -> mat2x2f {
    let top = vector_to_pixels(quad.top.zw - quad.top.xy);
    return mat2x2f(top, vector_to_pixels(quad.bottom_left - quad.top.xy));
}

// Whether a vertex of the strip is on the right, and whether it is at the bottom.
fn corner_of(vertex: u32) -> vec2<bool> {
    return has(vertex, vec2u(1u, 2u));
}

// Coordinates are picked, not computed, wherever they can be, so that neighbours agree on them.
fn corner_in_pixels(quad: Quad, corner: vec2<bool>) -> vec2f {
    let a = quad.top.xy;
    let b = quad.top.zw;
    let c = quad.bottom_left;
    let d = select(select(b + (c - a), c, b == a), b, c == a);
    return point_to_pixels(select(select(a, b, corner.x), select(c, d, corner.x), corner.y));
}

fn has(flags: u32, wanted: vec2u) -> vec2<bool> {
    return (vec2u(flags) & wanted) != vec2u(0u);
}
