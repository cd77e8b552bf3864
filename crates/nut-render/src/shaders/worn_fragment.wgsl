// Shades a sprite that wears a material. It follows a custom shader, or one that changes nothing.

// What the packer gives a frame that has no normal map, premultiplied.
const NUT_NO_NORMAL: vec4f = vec4f(127.0, 127.0, 254.0, 254.0) / 255.0;
const NUT_EDGE_RAYS: i32 = 16;
const NUT_EDGE_HALVINGS: i32 = 6;

@fragment
fn nut_worn_fragment(in: NutWorn) -> @location(0) vec4f {
    let texels = nut_sides(in.style.xy);
    let is_nearest = vec4f(f32((in.style.w >> 16u) & NUT_NEAREST));
    nut_picture = NutPicture(texels, nut_sides(in.margins_and_rim.xy), is_nearest);
    let uv = in.texel_and_point.xy / (texels.zw - texels.xy);
    let own = nut_own_color(uv, in.pixel.xy);
    if own.a <= 0.0 {
        return vec4f();
    }

    var surface: NutSurface;
    surface.base = vec4f(nut_to_linear(own.rgb), saturate(own.a));
    surface.roughness = 1.0;
    surface.position = vec3f((in.texel_and_point.zw - in.wearer.xy) * vec2f(1.0, -1.0), 0.0);
    surface.to_eye = vec3f(0.0, 0.0, 1.0);
    surface.distance = in.wearer.w;
    surface.uv = uv;
    surface.uv = (in.texel_and_point.zw - nut_material.area.xy) * nut_material.area.zw; // when area
    surface.time = in.wearer.z;
    surface.rim = nut_unpack_bytes(in.margins_and_rim.z);
    surface.lights = array(in.light0, in.light1, in.light2, in.light3); // when lights

    // Its last part says whether there is one.
    var normal = vec4f(surface.to_eye, 0.0);
    let map = NutPicture(nut_sides(in.normals.xy), nut_sides(in.normals.zw), is_nearest); // when normal_map
    normal = nut_mapped_normal(nut_map(nut_normal_map_page, map, uv, false), in.axes); // when normal_map
    surface.normal = normal.xyz;
    var edge = 1.0 - saturate(normal.z);
    if normal.w == 0.0 { edge = nut_edge_nearness(uv); } // when rim

    let shaded = nut_shade_with_edge(surface, edge);
    return nut_blendable(vec4f(nut_to_srgb(saturate(shaded.rgb)), shaded.a), in.style);
}

// Green is up in the picture. The axes turn and mirror that with the sprite.
fn nut_mapped_normal(texel: vec4f, axes: vec4f) -> vec4f {
    let own = texel.rgb / max(texel.a, 1e-6) * 2.0 - 1.0;
    let across = axes.xy * own.x - axes.zw * own.y;
    let normal = vec3f(across.x, -across.y, own.z);
    let is_blank = texel.a <= 0.0 || all(abs(texel - NUT_NO_NORMAL) < vec4f(1e-4));
    return select(vec4f(normal / max(length(normal), 1e-6), 1.0), vec4f(0.0, 0.0, 1.0, 0.0), is_blank);
}

// From 1 at the edge of the picture's alpha to 0 at the rim's width inside it. Each ray that is
// outside at the least distance so far is halved down to where it leaves.
fn nut_edge_nearness(uv: vec2f) -> f32 {
    let threshold = nut_alpha(uv) * 0.5;
    let reach = nut_material.rim_width / nut_size(nut_picture);
    var nearest = 1.0;
    for (var ray = 0; ray < NUT_EDGE_RAYS; ray++) {
        let angle = (f32(ray) / f32(NUT_EDGE_RAYS) - 0.5) * 6.283185307;
        let way = vec2f(cos(angle), sin(angle)) * reach;
        if nut_alpha(uv + way * nearest) < threshold {
            var inside = 0.0;
            for (var halving = 0; halving < NUT_EDGE_HALVINGS; halving++) {
                let middle = (inside + nearest) * 0.5;
                if nut_alpha(uv + way * middle) < threshold {
                    nearest = middle;
                } else {
                    inside = middle;
                }
            }
        }
    }
    return 1.0 - nearest;
}

// All around the picture is transparent.
fn nut_alpha(uv: vec2f) -> f32 {
    return sample(uv).a * f32(all(saturate(uv) == uv));
}
