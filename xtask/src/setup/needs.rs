//! What the workspace needs of a Linux system. A new need is a new row here.

use super::probe::Probe::{self, All, Any, Font, Library, Program, Variable, VulkanDriver};

/// Something that has to be installed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Need {
    pub(super) name: &'static str,
    pub(super) probe: Probe,
    /// What provides it on Debian, on Fedora and on Arch, with spaces between several packages.
    pub(super) packages: [&'static str; 3],
}

/// Everything that the full test suite uses.
pub const TESTS: &[&[Need]] = &[BUILD, SOFTWARE_ADAPTERS, X11, XVFB, XDOTOOL, FONTS];

/// What it takes to build a game, to play it on a display without a screen, and to unpack archives.
pub const OUTSIDE: &[&[Need]] = &[BUILD, ANY_ADAPTER, X11, XVFB, XDOTOOL, GIT_AND_TAR];

const GIT_AND_TAR: &[Need] = &[program("git", ["git"; 3]), program("tar", ["tar"; 3])];

/// What sound and gamepads are compiled against, and the mesh simplifier with.
pub const BUILD: &[Need] = &[
    program("c++", ["g++", "gcc-c++", "gcc"]),
    program("pkg-config", ["pkg-config", "pkgconf-pkg-config", "pkgconf"]),
    Need {
        name: "ALSA's development files",
        probe: Library("pkgconfig/alsa.pc"),
        packages: ["libasound2-dev", "alsa-lib-devel", "alsa-lib"],
    },
    Need {
        name: "udev's development files",
        probe: Library("pkgconfig/libudev.pc"),
        packages: ["libudev-dev", "systemd-devel", "systemd-libs"],
    },
];

/// Any way to draw. Mesa is installed only where there is no driver at all.
pub const ANY_ADAPTER: &[Need] = &[Need {
    name: "a graphics driver",
    probe: Any(&[
        All(&[VULKAN_LOADER, Any(&[VulkanDriver(""), CHOSEN_VULKAN_DRIVER])]),
        All(&[EGL_LOADER, Any(&[Library("libEGL_nvidia.so"), Library("libmali.so"), MESA_EGL])]),
    ]),
    packages: SOFTWARE_VULKAN.packages,
}];

/// Rendering tests assert pixels on both, whatever else the machine has.
const SOFTWARE_ADAPTERS: &[Need] = &[SOFTWARE_VULKAN, SOFTWARE_GL];

const SOFTWARE_VULKAN: Need = Need {
    name: "software Vulkan",
    probe: All(&[VULKAN_LOADER, VulkanDriver("lvp_icd")]),
    packages: [
        "libvulkan1 mesa-vulkan-drivers",
        "vulkan-loader mesa-vulkan-drivers",
        "vulkan-icd-loader vulkan-swrast",
    ],
};

const SOFTWARE_GL: Need = Need {
    name: "software GL",
    probe: All(&[EGL_LOADER, MESA_EGL]),
    packages: [
        "libegl1 libegl-mesa0 libgl1-mesa-dri",
        "libglvnd-egl mesa-libEGL mesa-dri-drivers",
        "libglvnd mesa",
    ],
};

const VULKAN_LOADER: Probe = Library("libvulkan.so.1");
const CHOSEN_VULKAN_DRIVER: Probe =
    Any(&[Variable("VK_DRIVER_FILES"), Variable("VK_ICD_FILENAMES")]);
const EGL_LOADER: Probe = Library("libEGL.so.1");
/// Mesa's EGL is often installed without its drivers, which newer versions keep in libgallium.
const MESA_EGL: Probe = All(&[
    Library("libEGL_mesa.so.0"),
    Any(&[Library("dri/swrast_dri.so"), Library("libgallium")]),
]);

/// What winit loads at run time to open a window on X11. The rest comes with these.
pub const X11: &[Need] = &[
    library("libX11-xcb.so.1", ["libx11-xcb1", "libX11-xcb", "libx11"]),
    library("libXcursor.so.1", ["libxcursor1", "libXcursor", "libxcursor"]),
    library("libXi.so.6", ["libxi6", "libXi", "libxi"]),
    library(
        "libxkbcommon-x11.so.0",
        ["libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"],
    ),
];

/// What winit loads at run time to open a window on Wayland.
pub const WAYLAND: &[Need] = &[
    library("libwayland-client.so.0", ["libwayland-client0", "libwayland-client", "wayland"]),
    library("libxkbcommon.so.0", ["libxkbcommon0", "libxkbcommon", "libxkbcommon"]),
];

/// A display without a screen.
pub const XVFB: &[Need] = &[program("Xvfb", ["xvfb", "xorg-x11-server-Xvfb", "xorg-server-xvfb"])];

const XDOTOOL: &[Need] = &[program("xdotool", ["xdotool"; 3])];

/// The fonts that the tests of text read.
pub const FONTS: &[Need] = &[Need {
    name: "a font with Chinese glyphs",
    probe: Font("wqy-microhei.ttc"),
    packages: ["fonts-wqy-microhei", "wqy-microhei-fonts", "wqy-microhei"],
}];

/// For the tests in a browser.
pub const CHROMIUM: &[Need] = &[Need {
    name: "Chromium",
    probe: Any(&[
        Variable("NUT_CHROMIUM"),
        Program("chromium"),
        Program("chromium-browser"),
        Program("google-chrome"),
    ]),
    packages: ["chromium"; 3],
}];

/// For the benchmarks' peers that are npm packages.
pub const NODE: &[Need] = &[program("node", ["nodejs"; 3]), program("npm", ["npm"; 3])];

const fn library(name: &'static str, packages: [&'static str; 3]) -> Need {
    Need { name, probe: Library(name), packages }
}

const fn program(name: &'static str, packages: [&'static str; 3]) -> Need {
    Need { name, probe: Program(name), packages }
}
