// Sprites and glyphs.

@group(1) @binding(0) var page: texture_2d<f32>;
@group(1) @binding(1) var bilinear: sampler;

struct Picture {
    @builtin(position) position: vec4f,
    // In texels from the picture's own corner, which keeps more precision than from the page's.
    @location(0) texel: vec2f,
    @location(1) @interpolate(flat, either) style: vec4u,
}

fn place_picture(quad: Quad, vertex: u32) -> Picture {
    let style = unpack_style(quad.style);
    let flags = style.flags;
    let corner = corner_of(vertex);
    var pixel = corner_in_pixels(quad, corner);

    let sides = sides_of(quad);
    let is_upright = abs(sides[0].y) + abs(sides[1].x) < 0.01;
    if (flags & ALIGN_TO_PIXELS) != 0u && is_upright {
        // A little over a half, so that a line of glyphs at half a pixel all round the same way.
        let first = point_to_pixels(quad.top.xy);
        pixel += floor(first + 0.504) - first;
    }
    if (flags & NEAREST) != 0u {
        // Where a pixel's centre falls exactly between two texels, rounding errors would choose,
        // and some texels would come out wider than others. Odd 256ths of a pixel never tie.
        pixel = (floor(pixel * 128.0 + 0.5) - 0.5) / 128.0;
    }

    let size = style.params.zw - style.params.xy;
    let trimmed = has(flags, select(TRIMMED_LEFT_TOP, TRIMMED_RIGHT_BOTTOM, corner));
    let reach = select(vec2f(0.0), vec2f(0.5), trimmed);
    let texel = select(-reach, size + reach, corner);
    return Picture(pixels_to_clip(pixel), texel, quad.style);
}

// Where a pixel samples its page, in texels, and how much of that shows.
struct Tap {
    at: vec2f,
    fade: f32,
}

fn tap_of(texel: vec2f, style: Style) -> Tap {
    let flags = style.flags;
    let wanted = select(texel, floor(texel) + 0.5, (flags & NEAREST) != 0u);
    // Half a texel inside, the filter never reaches a neighbour on the page.
    let inside = clamp(wanted, vec2f(0.5), style.params.zw - style.params.xy - 0.5);

    // Past a trimmed side, the filter would have mixed in a transparent texel.
    let beyond = wanted - inside;
    let trimmed = has(flags, select(TRIMMED_LEFT_TOP, TRIMMED_RIGHT_BOTTOM, beyond > vec2f(0.0)));
    let fade = select(vec2f(1.0), 1.0 - abs(beyond), trimmed);
    return Tap(style.params.xy + inside, fade.x * fade.y);
}

fn tapped_color(color: vec4f, tap: Tap, style: Style) -> vec4f {
    return select(color, color.aaaa, (style.flags & FLASH) != 0u) * style.color * tap.fade;
}

fn picture_color(texel: vec2f, style: Style) -> vec4f {
    let tap = tap_of(texel, style);
    let uv = tap.at / vec2f(textureDimensions(page));
    return tapped_color(textureSampleLevel(page, bilinear, uv, 0.0), tap, style);
}
