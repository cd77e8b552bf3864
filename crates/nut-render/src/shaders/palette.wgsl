// For runs whose pictures come from up to eight textures. `page` is the first.

@group(1) @binding(2) var page1: texture_2d<f32>;
@group(1) @binding(3) var page2: texture_2d<f32>;
@group(1) @binding(4) var page3: texture_2d<f32>;
@group(1) @binding(5) var page4: texture_2d<f32>;
@group(1) @binding(6) var page5: texture_2d<f32>;
@group(1) @binding(7) var page6: texture_2d<f32>;
@group(1) @binding(8) var page7: texture_2d<f32>;

// A picture has no use for `gradients`, so the first holds the place of its texture.
fn place_on_palette(quad: Quad, vertex: u32) -> Mixed {
    var mixed = place_mixed(quad, vertex);
    let id = vec4u(quad.style.w & 0xffffu);
    if id.x < FIRST_SHAPE {
        let places = select(vec4f(), vec4f(0.0, 1.0, 2.0, 3.0), id == view.palette[0])
            + select(vec4f(), vec4f(4.0, 5.0, 6.0, 7.0), id == view.palette[1]);
        mixed.gradients.x = dot(places, vec4f(1.0));
    }
    return mixed;
}

@vertex
fn palette_vertex(
    quad: Quad,
    @location(3) origin: vec2f,
    @builtin(vertex_index) vertex: u32,
) -> Mixed {
    return place_on_palette(moved(quad, origin), vertex);
}

@vertex
fn standing_palette_vertex(
    quad: Quad,
    @location(3) depths: vec2f,
    @builtin(vertex_index) vertex: u32,
) -> Mixed {
    var mixed = place_on_palette(quad, vertex);
    mixed.position = at_depth(mixed.position, depths);
    return mixed;
}

fn sample_palette(place: i32, at: vec2f) -> vec4f {
    var color: vec4f;
    switch place {
        case 1 { color = textureSampleLevel(page1, bilinear, at / vec2f(textureDimensions(page1)), 0.0); }
        case 2 { color = textureSampleLevel(page2, bilinear, at / vec2f(textureDimensions(page2)), 0.0); }
        case 3 { color = textureSampleLevel(page3, bilinear, at / vec2f(textureDimensions(page3)), 0.0); }
        case 4 { color = textureSampleLevel(page4, bilinear, at / vec2f(textureDimensions(page4)), 0.0); }
        case 5 { color = textureSampleLevel(page5, bilinear, at / vec2f(textureDimensions(page5)), 0.0); }
        case 6 { color = textureSampleLevel(page6, bilinear, at / vec2f(textureDimensions(page6)), 0.0); }
        case 7 { color = textureSampleLevel(page7, bilinear, at / vec2f(textureDimensions(page7)), 0.0); }
        default { color = textureSampleLevel(page, bilinear, at / vec2f(textureDimensions(page)), 0.0); }
    }
    return color;
}

@fragment
fn palette_fragment(in: Mixed) -> @location(0) vec4f {
    let style = unpack_style(in.style);
    if !style.is_shape {
        let tap = tap_of(in.at, style);
        return tapped_color(sample_palette(i32(in.gradients.x), tap.at), tap, style);
    }
    return style.color * shape_coverage(Spot(in.at, in.gradients.xy, in.gradients.zw), style);
}
