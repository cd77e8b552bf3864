// Places a sprite that wears a material.

// Mirrors the renderer's `Extras`.
struct Extras {
    @location(4) margins_and_rim: vec3u,
    @location(5) wearer: vec4f,
    @location(6) normals: vec4u,
    @location(7) light0: vec4f,
    @location(8) light1: vec4f,
    @location(9) light2: vec4f,
    @location(10) light3: vec4f,
}

fn place_worn(quad: Quad, extras: Extras, vertex: u32) -> NutWorn {
    let picture = place_picture(quad, vertex);
    let sides = mat2x2f(quad.top.zw - quad.top.xy, quad.bottom_left - quad.top.xy);
    var out: NutWorn;
    out.pixel = picture.position;
    out.texel_and_point = vec4f(picture.texel, quad.top.xy + sides * vec2f(corner_of(vertex)));
    out.style = quad.style;
    out.margins_and_rim = extras.margins_and_rim;
    out.wearer = extras.wearer;
    out.normals = extras.normals; // when normal_map
    out.axes = vec4f(normalize(sides[0]), normalize(sides[1])); // when normal_map
    out.light0 = extras.light0; // when lights
    out.light1 = extras.light1; // when lights
    out.light2 = extras.light2; // when lights
    out.light3 = extras.light3; // when lights
    return out;
}

@vertex
fn worn_vertex(
    quad: Quad,
    extras: Extras,
    @location(3) origin: vec2f,
    @builtin(vertex_index) vertex: u32,
) -> NutWorn {
    return place_worn(moved(quad, origin), extras, vertex);
}

@vertex
fn standing_worn_vertex(
    quad: Quad,
    extras: Extras,
    @location(3) depths: vec2f,
    @builtin(vertex_index) vertex: u32,
) -> NutWorn {
    var out = place_worn(quad, extras, vertex);
    out.pixel = at_depth(out.pixel, depths);
    return out;
}
