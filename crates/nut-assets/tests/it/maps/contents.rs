use std::f32::consts::FRAC_PI_2;

use nut_draw::{Blend, Pixels};
use nut_math::{Color, Rect, Vec2, vec2};
use nut_scene::{LayerContent, ObjectShape, Property, Solidity, Tile, TileSheet, Tileset};

use super::{TILESET, cells, csv, load, shelf, tmx};
use crate::support::write;

#[test]
fn files_are_found_from_the_file_that_names_them_and_a_mount_can_replace_one() {
    let mut shelf = shelf();
    let door = "<tile id='1' class='door'><properties>
        <property name='sound' type='file' value='../sounds/creak.wav'/></properties></tile></";
    write(
        &shelf.path("mod/sets/set.tsx"),
        TILESET.replace("tiles.", "../tiles.").replace("</", door),
    );
    write(&shelf.path("sets/set.tsx"), "hidden by the mod");
    let body = r"<tileset firstgid='1' source='..\sets\set.tsx'></tileset><group name='After'/>";
    write(&shelf.path("maps/a.tmx"), tmx("", body));
    shelf.assets.mount(shelf.path("mod"));

    let map = shelf.assets.map("maps/a.tmx").unwrap();
    let door = map.tileset.find("door").unwrap();
    assert_eq!(map.tileset.properties(door).text("sound"), Some("sounds/creak.wav"));
    assert_eq!(
        map.tileset.image(door),
        Some(shelf.assets.image("tiles.png").unwrap().crop(8, 0, 8, 8))
    );
    assert!(map.layer("After").is_some());
}

#[test]
fn margins_spacing_collections_and_animations_become_one_tileset() {
    let mut shelf = shelf();
    let image = shelf.assets.image("tiles.png").unwrap();
    let body = r#"<tileset firstgid="1" name="gaps" tilewidth="6" tileheight="6" margin="1" spacing="2">
          <tileoffset x="1" y="-2"/><image source="tiles.png"/>
        </tileset>
        <tileset firstgid="50" name="props" tilewidth="32" tileheight="16" tilerendersize="grid" fillmode="preserve-aspect-fit">
          <tile id="0"><image source="tiles.png" width="5" height="5"/></tile>
          <tile id="4" x="2" y="3" width="4" height="8"><image source="tiles.png" width="32" height="16"/>
            <animation><frame tileid="0" duration="250"/><frame tileid="4" duration="50"/></animation>
          </tile>
        </tileset>
        <layer name="Ground" width="2" height="2"><data encoding="csv">6,0,0,54</data></layer>"#;
    let map = load(shelf, tmx("", body)).unwrap();
    let expected = Tileset::new()
        .with_sheet(0, TileSheet::new(image, 6, 6).with_gaps(1, 2).with_offset((1.0, -2.0)))
        .with_sheet(
            8,
            TileSheet::single(image).with_drawn_size((8.0, 4.0)).with_offset((0.0, -2.0)),
        )
        .with_sheet(12, TileSheet::single(image.crop(2, 3, 4, 8)).with_offset((2.0, 0.0)))
        .with_animation(12, [(8, 0.25), (12, 0.05)]);
    assert_eq!(map.tileset, expected);
    assert_eq!(map.tileset.image(Tile::new(5)), Some(image.crop(9, 9, 6, 6)));
    assert_eq!(cells(&map), [((0, 0), Tile::new(5)), ((1, 1), Tile::new(12))]);
    assert_eq!([4, 3, 5].map(|id| map.tile("props", id)), [Some(Tile::new(12)), None, None]);
    assert_eq!(map.tile("gaps", 8), None);
}

#[test]
fn tiles_keep_their_pictures_when_the_image_is_made_wider() {
    let mut shelf = shelf();
    Pixels::filled(64, 16, Color::RED).save_png(shelf.path("tiles.png")).unwrap();
    let image = shelf.assets.image("tiles.png").unwrap();
    let map = load(shelf, csv("5,0,0,0")).unwrap();
    assert_eq!(map.tileset.image(Tile::new(4)), Some(image.crop(0, 8, 8, 8)));
}

#[test]
fn layers_take_the_offset_parallax_and_solidity_of_their_groups() {
    let body = r##"<group name="Group" offsetx="3" parallaxx="0.5" opacity="0.5" visible="0">
          <properties><property name="solid" value="true"/></properties>
          <imagelayer name="Sky" offsetx="1" offsety="2" parallaxx="0.5" repeatx="1" tintcolor="#80ff0000" mode="add">
            <image source="tiles.png"/>
          </imagelayer>
          <objectgroup name="Walls" parallaxx="2"><object name="wall" x="10" y="20"/></objectgroup>
        </group>
        <imagelayer name="Blank"><image source=""/></imagelayer>"##;
    let attributes = "backgroundcolor='#102030' parallaxoriginx='7' class='cave'";
    let map = load(shelf(), tmx(attributes, body)).unwrap();
    assert_eq!((map.background, map.parallax_origin.x), (Some(Color::hex(0x102030)), 7.0));
    let [group, sky, walls, blank] = &map.layers[..] else { panic!("{map:?}") };
    assert_eq!((group.opacity, group.is_visible, &*map.class), (0.5, false, "cave"));
    assert_eq!((sky.group, sky.offset, sky.parallax), (Some(0), vec2(4.0, 2.0), vec2(0.25, 1.0)));
    assert_eq!((sky.tint.to_bytes(), sky.blend), ([255, 0, 0, 128], Some(Blend::Add)));
    assert!(matches!(sky.content, LayerContent::Image { repeats: [true, false], .. }));
    let solidities = [sky, walls, blank].map(|layer| layer.solidity);
    assert_eq!(solidities, [Some(Solidity::Open), Some(Solidity::Solid), None]);
    assert_eq!(map.object("wall").unwrap().position, vec2(13.0, 20.0));
}

#[test]
fn objects_have_their_class_shape_and_place() {
    let body = r#"<objectgroup>
          <object id="1" class="spawn" x="1" y="2"><point/></object>
          <object id="2" type="zone" x="10" y="10" width="8" height="4" rotation="90"/>
          <object id="3" x="0" y="0" width="8" height="4"><ellipse/></object>
          <object id="4" x="0" y="0" width="4" height="12"><capsule/></object>
          <object id="5" x="5" y="5"><polygon points="0,0 4,-2 4,3"/></object>
          <object id="6" x="5" y="5"><polyline points="0,0 9,0"/></object>
          <object id="7" width="40" height="9"><text wrap="1" pixelsize="9">Fish &amp; chips</text></object>
        </objectgroup>"#;
    let mut map = load(shelf(), tmx("", body)).unwrap();
    let objects: Vec<_> = map.objects().cloned().collect();
    let [point, zone, ellipse, capsule, polygon, line, text] = &objects[..] else { panic!() };
    assert_eq!((&*point.class, &point.shape), ("spawn", &ObjectShape::Point));
    assert!(zone.rotation == FRAC_PI_2 && zone.center().distance(vec2(8.0, 14.0)) < 1e-4);
    let is_on_ellipse = |it: &Vec2| ((it / vec2(4.0, 2.0) - 1.0).length() - 1.0).abs() < 1e-4;
    assert!(ellipse.points().iter().all(is_on_ellipse));
    let to_spine = |it: &Vec2| it.distance(vec2(2.0, it.y.clamp(2.0, 10.0)));
    assert!(capsule.points().iter().all(|it| (to_spine(it) - 2.0).abs() < 1e-4));
    assert_eq!(polygon.bounds(), Rect::new(5.0, 3.0, 4.0, 5.0));
    assert_eq!(line.points(), [vec2(5.0, 5.0), vec2(14.0, 5.0)]);
    let ObjectShape::Text(label) = &text.shape else { panic!("{text:?}") };
    assert_eq!((label.text(), label.style.wrap), ("Fish & chips", Some(40.0)));

    assert_eq!(map.take_objects("zone"), std::slice::from_ref(zone));
    assert_eq!((map.object_with_id(2), map.objects().count()), (None, 6));
}

#[test]
fn an_object_inherits_from_its_template_and_then_from_its_tile() {
    let shelf = shelf();
    let ints = |all: &[(&str, i32)]| -> String {
        let int = |(name, value): &(_, _)| {
            format!("<property name='{name}' type='int' value='{value}'/>")
        };
        format!("<properties>{}</properties>", all.iter().map(int).collect::<String>())
    };
    let tile =
        format!("<tile id='2' type='coin'>{}</tile></", ints(&[("a", 1), ("b", 1), ("c", 1)]));
    let tileset =
        TILESET.replace("</", &tile).replace("columns", "objectalignment='center' columns");
    write(&shelf.path("set.tsx"), tileset);
    let object = format!("<object gid='2147483651'>{}</object>", ints(&[("b", 2), ("c", 2)]));
    let template =
        format!("<template><tileset firstgid='1' source='../set.tsx'/>{object}</template>");
    write(&shelf.path("things/coin.tx"), template);
    let body = format!(
        "<objectgroup><object template='things/coin.tx' x='20' y='30'>{}</object>
        <object template='things/coin.tx' class='gem' width='16' height='4'/></objectgroup>",
        ints(&[("c", 3)])
    );
    let map = load(shelf, tmx("", &body)).unwrap();
    let [coin, gem] = map.layers[0].objects() else { panic!("{map:?}") };
    assert_eq!(["a", "b", "c"].map(|name| coin.properties.int(name).unwrap()), [1, 2, 3]);
    assert_eq!(coin.shape, ObjectShape::Tile(Tile::new(2).with_flips(true, false, false)));
    assert_eq!((&*coin.class, coin.bounds()), ("coin", Rect::new(16.0, 26.0, 8.0, 8.0)));
    assert_eq!((&*gem.class, gem.bounds()), ("gem", Rect::new(-8.0, -2.0, 16.0, 4.0)));
}

#[test]
fn properties_of_every_type_are_read() {
    let body = "<properties>
          <property name='bool' type='bool' value='true'/>
          <property name='int' type='int' value='-3'/>
          <property name='float' type='float' value='0.5'/>
          <property name='untyped' value='12'/>
          <property name='lines'>one\r\n&lt;two&gt;</property>
          <property name='color' type='color' value='#ff102030'/>
          <property name='unset' type='color' value=''/>
          <property name='object' type='object' value='4'/>
          <property name='list' type='list'><item type='int' value='1'/></property>
          <property name='class' type='class'><properties><property name='in' value='x'/></properties></property>
        </properties>";
    let all = load(shelf(), tmx("", body)).unwrap().properties;
    assert_eq!(
        (all.bool("bool"), all.int("int"), all.object("object")),
        (Some(true), Some(-3), Some(4))
    );
    let floats = ["float", "int", "untyped", "bool"].map(|name| all.float(name));
    assert_eq!(floats, [Some(0.5), Some(-3.0), Some(12.0), None]);
    assert_eq!(all.text("lines"), Some("one\n<two>"));
    assert_eq!((all.color("color"), all.get("unset")), (Some(Color::hex(0x102030)), None));
    assert_eq!(all.get("list"), Some(&Property::List(vec![Property::Int(1)])));
    assert!(matches!(all.get("class"), Some(Property::Class(it)) if it.text("in") == Some("x")));
}
