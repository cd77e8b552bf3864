use nut_math::Rng;

use super::{TILESET, csv, ground, load, shelf, tmx};
use crate::support::{assert_mentions, write};

#[test]
fn an_orientation_that_is_not_supported_is_named() {
    for orientation in ["isometric", "staggered", "hexagonal", "oblique", "spherical"] {
        let error = load(shelf(), csv("1,1,1,1").replace("orthogonal", orientation)).unwrap_err();
        assert_mentions(&error, &["level.tmx", orientation, "not supported"]);
    }
}

#[test]
fn a_damaged_map_is_refused_with_its_name_and_the_cause() {
    let good = csv("1,1,1,1");
    let deep = "<group>".repeat(10_000) + &"</group>".repeat(10_000);
    for (file, cause) in [
        (String::new(), "empty"),
        (r#"{"orientation": "orthogonal"}"#.into(), "JSON"),
        ("version https://git-lfs".into(), "git lfs pull"),
        ("a level".into(), "not XML"),
        (TILESET.into(), "<map>"),
        (good.replace("</map>", ""), "ends too early"),
        (good.replace("</layer>", "</group>"), "line 6: the XML is damaged"),
        (csv("1,1,one,1"), r#"layer "Ground": "one" is not the number of a tile"#),
        (csv("1,1,9,1"), r#"layer "Ground": cell (0, 1): the tileset "terrain" has no tile 8"#),
        (good.replace("tiles.png", "gone.png"), r#"cannot find "gone.png""#),
        (good.replacen(r#"tilewidth="8""#, r#"tilewidth="0""#, 1), "at least 1"),
        (good.replace("name=\"Ground\"", "offsetx='NaN'"), r#"offsetx of <layer> is "NaN""#),
        (good.replace("name=\"Ground\"", "offsety='2e7'"), r#"offsety of <layer> is "2e7""#),
        (good.replace(r#"Ground" width="2"#, r#"Ground" width="9000000"#), "limit of 16777216"),
        (tmx("", &ground("encoding='base64' compression='lzma'", "")), "lzma"),
        (tmx("", &ground("encoding='base64' compression='zlib'", "AAAA")), "cannot be unpacked"),
        (tmx("", &ground("encoding='base64'", "A?")), "base64"),
        (tmx("infinite='1'", &ground("encoding='csv'", "1,1,1,1")), "in no chunk"),
        (tmx("", "<imagelayer><image format='png'/></imagelayer>"), "stored inside"),
        (tmx("", "<tileset firstgid='1' source='gone.tsx'/>"), r#"cannot find "gone.tsx""#),
        (tmx("", &deep), "nested more than 64"),
    ] {
        assert_mentions(&load(shelf(), file).unwrap_err(), &["level.tmx", cause]);
    }
}

#[test]
fn a_mistake_in_a_tileset_or_a_template_names_that_file() {
    let bad_property = "<properties><property name='a' type='int' value='x'/></properties></";
    let body = "<tileset firstgid='1' source='set.tsx'/>
        <objectgroup><object template='good.tx'/><object template='thing.tx'/></objectgroup>";
    for (name, text, cause) in [
        ("set.tsx", TILESET.replace("</", bad_property), "Invalid property value"),
        ("set.tsx", TILESET.replace("</tileset>", ""), "ends too early"),
        ("thing.tx", "<template/>".into(), "no object"),
        ("thing.tx", "<template><object template='thing.tx'/></template>".into(), "itself"),
    ] {
        let shelf = shelf();
        write(&shelf.path("set.tsx"), TILESET);
        write(&shelf.path("good.tx"), "<template><object/></template>");
        write(&shelf.path(name), text);
        assert_mentions(&load(shelf, tmx("", body)).unwrap_err(), &[name, cause]);
    }
}

#[test]
fn no_odd_number_and_no_missing_piece_makes_the_loader_panic() {
    let rest = r#"<tileset firstgid="9" tilewidth="1" tileheight="1" margin="1" spacing="1">
        <tile id="2" x="1" width="4"><image source="tiles.png" width="32" height="16"/>
        <animation><frame tileid="2" duration="10"/></animation></tile></tileset>
        <objectgroup><object id="1" gid="11" x="1" y="2" width="3" height="4"/></objectgroup>"#;
    let good = tmx("", &(ground("encoding='csv'", "1,2,3,4") + rest));
    let digits: Vec<_> = good.match_indices(char::is_numeric).map(|(at, _)| at).collect();
    let (mut shelf, mut rng, mut loaded) = (shelf(), Rng::new(3), 0);
    for round in 0..600 {
        let (mut file, at) = (good.clone(), digits[round % digits.len()]);
        let odd = ["0", "-1", "", "9999999", "4294967295", "536870910", "1e30", "0.5"];
        file.replace_range(at..=at, odd[rng.range(0..odd.len())]);
        if round % 3 == 0 {
            let start = rng.range(0..file.len() - 20);
            file.replace_range(start..start + rng.range(1..20), "");
        }
        let name = format!("{round}.tmx");
        write(&shelf.path(&name), file);
        match shelf.assets.map(&name) {
            Ok(_) => loaded += 1,
            Err(error) => assert_mentions(&error, &[&name]),
        }
    }
    assert!(loaded > 20, "{loaded}");
}
