//! Bitmap fonts.

use nut_draw::internal::Quad;
use nut_draw::{Align, BmFont, Font, FontError, FontGrid, Pixels, TextStyle};
use nut_math::{Color, Rect, Rng, vec2};

use super::support::Screen;

const TEXT: &str = r#"info face="Tiny Font" size=-4 bold=0 charset="" unicode=1 padding=0,0,0,0
common lineHeight=6 base=4 scaleW=12 scaleH=4 pages=2 packed=0
page id=0 file="tiny 0.png"
page id=1 file="a&b.png"
chars count=4
char id=-1   x=8  y=0  width=3  height=4  xoffset=0  yoffset=0  xadvance=4  page=0  chnl=15
char id=32   x=0  y=0  width=0  height=0  xoffset=0  yoffset=0  xadvance=2  page=0  chnl=15
char id=72   x=0  y=0  width=3  height=3  xoffset=0  yoffset=1  xadvance=5  page=0  chnl=15
char id=1046 x=5  y=0  width=1  height=3  xoffset=1  yoffset=2  xadvance=3  page=1  chnl=15
kernings count=1
kerning first=72 second=1046 amount=-1
"#;

const XML: &str = r#"<?xml version="1.0"?>
<!-- <char id="72"/> -->
<font><info face="Tiny Font" size="4"/><common lineHeight="6" base='4'/>
  <pages><page id="0" file="tiny 0.png" /><page id="1" file="a&amp;b.png"></page></pages>
  <chars>
    <char letter=""" id="32" x="0" y="0" width="0" height="0" xoffset="0" yoffset="0" xadvance="2"/>
    <char letter=">" id="72" x="0" y="0" width="3" height="3"
          xoffset = "0" yoffset="1" xadvance="5.0"/>
    <char letter="<" id="1046" x="5" y="0" width="1" height="3" xoffset="1" yoffset="2" xadvance="3" page="1"/>
  </chars>
  <kernings><kerning first="72" second="1046" amount="-1"/></kernings>
</font>"#;

/// An H, an I and a comma, in cells of 4x4.
fn sheet(ink: Color, paper: Color) -> Pixels {
    let rows = ["#.#..#......", "###..#......", "#.#..#...#..", ".........#.."];
    Pixels::from_fn(12, 4, |x, y| {
        if rows[y as usize].as_bytes()[x as usize] == b'#' { ink } else { paper }
    })
}

fn clear_sheet() -> Pixels {
    sheet(Color::WHITE, Color::TRANSPARENT)
}

fn style(font: Font) -> TextStyle {
    TextStyle::new().with_font(font).with_size(4.0)
}

fn grid(image: Pixels, grid: FontGrid) -> Result<(Screen, TextStyle), FontError> {
    let mut screen = Screen::default();
    let font = screen.resources.add_grid_font("grid", image, &grid)?;
    Ok((screen, style(font)))
}

fn fixed() -> FontGrid {
    FontGrid::new(4, 4, "HI,")
}

fn fnt(file: impl AsRef<[u8]>, page: Pixels) -> Result<(Screen, TextStyle), FontError> {
    let (mut screen, file) = (Screen::default(), BmFont::parse("tiny.fnt", file.as_ref())?);
    let pages = file.page_files().map(|_| page.clone()).collect();
    let font = screen.resources.add_bitmap_font("tiny.fnt", file, pages)?;
    Ok((screen, style(font)))
}

/// The first rows of a text, with `#` for white and `o` for any other ink.
fn rows(
    (mut screen, style): (Screen, TextStyle),
    text: &str,
    [width, height]: [u8; 2],
) -> Vec<String> {
    let picture = screen.picture(text, style, 1.0);
    let mark = |x: u8, y: u8| match picture.at(vec2(x.into(), y.into())) {
        [.., 0.0] => '.',
        [1.0, 1.0, 1.0, 1.0] => '#',
        _ => 'o',
    };
    (0..height).map(|y| (0..width).map(|x| mark(x, y)).collect()).collect()
}

#[test]
fn a_grid_has_fixed_or_trimmed_widths() {
    let drawn = |layout| rows(grid(clear_sheet(), layout).unwrap(), "IH, I", [18, 4]);
    let [whole, trimmed] = [fixed(), fixed().trimmed()].map(drawn);
    assert_eq!(
        whole,
        [".#..#.#..........#", ".#..###..........#", ".#..#.#..#.......#", ".........#........"]
    );
    assert_eq!(
        trimmed,
        ["#.#.#.....#.......", "#.###.....#.......", "#.#.#.#...#.......", "......#..........."]
    );
    let (screen, style) = grid(clear_sheet(), fixed().with_spacing(-1)).unwrap();
    assert_eq!(screen.measure("HI H", style), Rect::new(0.0, 0.0, 12.0, 4.0));
}

#[test]
fn a_grid_may_have_gutters_short_rows_and_no_transparency() {
    let plain = sheet(Color::BLACK, Color::hex(0xff00ff));
    let spaced = Pixels::from_fn(11, 11, |x, y| {
        let cell = if y < 6 { 0 } else { 4 };
        let is_gutter = x % 5 == 0 || y % 5 == 0;
        Color::from_bytes(if is_gutter {
            plain.pixel(3, 3)
        } else {
            plain.pixel(x % 5 - 1 + cell, y % 5 - 1)
        })
    });
    let font = grid(spaced, FontGrid::new(4, 4, "H\r\n I").with_gutters(1, 1)).unwrap();
    assert_eq!(rows(font, "HI", [8, 2]), ["#.#..#..", "###..#.."]);
}

#[test]
fn pixel_art_is_enlarged_by_whole_numbers_and_lies_on_whole_units() {
    let (mut screen, style) = grid(clear_sheet(), fixed().trimmed()).unwrap();
    assert_eq!(screen.resources.fonts.own_size(style.font), Some(4.0));
    let quads = screen.paint("HI", style.with_size(15.0).centered(), 1.0);
    let places = Vec::from_iter(quads.iter().map(Quad::bounds));
    assert_eq!(places, [Rect::new(-9.0, -6.0, 9.0, 9.0), Rect::new(3.0, -6.0, 3.0, 9.0)]);
    assert!(quads.iter().all(|quad| quad.flags & Quad::NEAREST != 0));
}

#[test]
fn a_font_with_smoothed_edges_takes_any_size() {
    let smooth = Pixels::from_fn(12, 4, |x, _| Color::WHITE.with_alpha(x as f32 / 12.0));
    let (mut screen, style) = fnt(TEXT, smooth).unwrap();
    let quad = screen.paint("H", style.with_size(6.0), 1.0)[0];
    assert_eq!((quad.bounds().width(), quad.flags & Quad::NEAREST), (4.5, 0));
}

#[test]
fn it_wraps_aligns_and_falls_back_like_any_font() {
    let (mut screen, style) = grid(clear_sheet(), fixed()).unwrap();
    let wrapped = style.with_wrap(13.0).with_align(Align::Right);
    assert_eq!(screen.measure("HIH HI", wrapped), Rect::new(-12.0, 0.0, 12.0, 8.0));
    screen.assert_same(("HIH HI", wrapped), ("hih\nhi", wrapped));
    let built_in = screen.measure("Ж", style.with_font(Font::DEFAULT)).width();
    assert!((screen.measure("HЖ", style).width() - 4.0 - built_in).abs() < 1e-4);
    assert_eq!(screen.paint("HЖ\u{10fffd}\u{301}", style, 8.0).len(), 4);

    let other = screen.resources.add_grid_font("other", clear_sheet(), &FontGrid::new(4, 4, "Z"));
    screen.resources.fonts.set_fallbacks([other.unwrap()]);
    assert_eq!(rows((screen, style), "IZ", [8, 1]), [".#..#.#."]);
}

#[test]
fn an_outline_is_whole_texels_wide_with_square_corners() {
    let (screen, style) = grid(clear_sheet(), fixed()).unwrap();
    let outlined = (screen, style.with_outline(0.8, Color::RED));
    assert_eq!(rows(outlined, ",", [4, 6]), ["....", "ooo.", "o#o.", "o#o.", "ooo.", "...."]);
}

#[test]
fn a_bmfont_file_reads_alike_in_every_form() {
    let utf16 = Vec::from_iter(format!("\u{feff}{XML}").encode_utf16().flat_map(u16::to_le_bytes));
    let latin1 = [b"info face=\"Caf\xe9\"\n", TEXT.as_bytes()].concat();
    let windows = format!("\u{feff}{}", TEXT.replace('\n', " \r\n\r\n").replace("  ", "\t"));
    let texts =
        [TEXT, XML, &windows, &TEXT.replace('\n', "\r")].map(|text| text.as_bytes().to_vec());
    for file in texts.into_iter().chain([utf16, latin1]) {
        let parsed = BmFont::parse("tiny.fnt", &file).unwrap();
        assert_eq!(Vec::from_iter(parsed.page_files()), ["tiny 0.png", "a&b.png"]);
        let font = fnt(&file, clear_sheet()).unwrap();
        assert_eq!(font.0.measure("HЖ H\n", font.1), Rect::new(0.0, 0.0, 14.0, 12.0));
        let expected =
            ["............", "#.#......#.#", "###..#...###", "#.#..#...#.#", ".....#......"];
        assert_eq!(rows(font, "HЖ H", [12, 5]), expected);
    }
}

#[test]
fn pages_of_eight_bits_and_packed_channels_are_read_as_coverage() {
    let expected = ["...", "#.#", "###"];
    assert_eq!(rows(fnt(TEXT, sheet(Color::WHITE, Color::BLACK)).unwrap(), "H", [3, 3]), expected);
    let packed = TEXT.replace("packed=0", "packed=1").replace("chnl=15", "chnl=4");
    assert_eq!(rows(fnt(packed, sheet(Color::RED, Color::BLUE)).unwrap(), "H", [3, 3]), expected);
}

#[test]
fn the_ansi_character_set_is_translated() {
    let ansi = TEXT.replace(r#""" unicode=1"#, r#""ANSI" unicode=0"#).replace("1046", "128");
    let (screen, style) = fnt(ansi, clear_sheet()).unwrap();
    assert_eq!(screen.measure("H€", style).width(), 7.0);
}

#[test]
fn a_bad_font_is_refused_with_its_name_and_the_cause() {
    let edited = |from, to| TEXT.replace(from, to);
    let page = |id: u32| format!("page id={id} file=a.png\n");
    let letter =
        |id: u32| format!("char id={id} x=0 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=1\n");
    let files = [
        (String::new(), "empty"),
        ("BMF\u{3}".into(), "binary"),
        ("Dear diary".into(), "not a BMFont file"),
        (" ".repeat((64 << 20) + 1), "limit of 64 MiB"),
        ((0..257).fold(TEXT.into(), |file, id| file + &page(id)), "more than 256 pages"),
        ((0x10000..0x20000).fold(TEXT.into(), |file, id| file + &letter(id)), "limit is 65534"),
        (edited("xadvance=5", "xadvance=wide"), r#"line 8: xadvance is "wide""#),
        (edited("width=1 ", ""), "line 9: `char` has no width"),
        (edited("x=5 ", "x=-5 "), "line 9: x is -5"),
        (edited("page=1", "page=7"), "line 9: no `page` record has the id 7"),
        (edited("x=5 ", "x=12 "), "'Ж' reaches to (13, 3), outside its image of 12x4"),
        (edited("chars", "distanceField"), "distance fields"),
        (edited(r#""" unicode=1"#, "RUSSIAN unicode=0"), "export it as Unicode"),
    ];
    for (file, cause) in files {
        let error = fnt(file, clear_sheet()).err().expect(cause).to_string();
        assert!(error.contains("tiny.fnt") && error.contains(cause), "{error}");
    }
    let wide = Pixels::filled(1100, 4, Color::WHITE);
    let error = fnt(edited("width=1 ", "width=1025 "), wide).err().unwrap().to_string();
    assert!(error.contains("over 1024 pixels"), "{error}");
    let grids = [
        (4, "ABCD", "'D' is past the 3x1 cells of 4x4"),
        (0, "A", "no room"),
        (5, "A", "no room"),
        (4, "", "no characters"),
    ];
    for (side, characters, cause) in grids {
        let error = grid(clear_sheet(), FontGrid::new(side, side, characters)).err().expect(cause);
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_damaged_bmfont_file_is_refused_or_drawn() {
    let (mut rng, mut drawn) = (Rng::new(1), 0);
    for round in 0..120 {
        let mut file = [TEXT, XML][round % 2].as_bytes().to_vec();
        for _ in 0..2 {
            let at = rng.range(0..file.len());
            file[at] = *rng.pick(b"09-\"'<>&= \n\xff").unwrap();
        }
        file.truncate(rng.range(0..file.len() * 4));
        if let Ok((mut screen, style)) = fnt(file, clear_sheet()) {
            drawn += screen.paint("H Ж", style, 1.0).len();
        }
    }
    assert!(drawn > 40, "{drawn}");
}
