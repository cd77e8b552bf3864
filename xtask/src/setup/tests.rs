use super::Consent::{Given, NotAsked, Refused};
use super::*;

/// A machine that is only a list of files.
#[derive(Default)]
struct Fake {
    os_release: &'static str,
    files: Vec<String>,
    root: bool,
    answer: Option<bool>,
    /// Commands that contain this word fail.
    failing: &'static str,
    said: String,
    ran: Vec<String>,
}

impl Fake {
    fn debian(files: &[&str]) -> Self {
        let multiarch = format!("/usr/lib/{}-linux-gnu", std::env::consts::ARCH);
        let files = files.iter().map(|file| file.replace("$LIB", &multiarch)).collect();
        Self { os_release: "NAME=\"Debian GNU/Linux\"\nID=debian\n", files, ..Self::default() }
    }

    fn with_sudo() -> Self {
        Self::debian(&["/usr/bin/sudo"])
    }
}

impl System for Fake {
    fn list(&self, folder: &str) -> Vec<String> {
        let below = self.files.iter().filter_map(|file| file.strip_prefix(folder));
        below.filter_map(|path| path.strip_prefix('/')?.split('/').next()).map(Into::into).collect()
    }

    fn variable(&self, name: &str) -> Option<String> {
        (name == "PATH").then(|| "/usr/local/bin:/usr/bin".into())
    }

    fn os_release(&self) -> String {
        self.os_release.into()
    }

    fn is_root(&self) -> bool {
        self.root
    }

    fn say(&mut self, message: &str) {
        self.said += message;
    }

    fn confirm(&mut self, question: &str) -> Option<bool> {
        self.say(question);
        self.answer
    }

    fn run(&mut self, words: &[&str]) -> Result {
        self.ran.push(words.join(" "));
        if words.contains(&self.failing) { Err("it failed".into()) } else { Ok(()) }
    }
}

const INSTALL_XVFB: &str = "apt-get install -y --no-install-recommends xvfb";

#[test]
fn a_complete_system_is_left_alone() {
    let mut system = Fake::debian(&[
        "/usr/bin/c++",
        "/usr/bin/pkg-config",
        "$LIB/pkgconfig/alsa.pc",
        "$LIB/pkgconfig/libudev.pc",
        "$LIB/libvulkan.so.1",
        "/usr/share/vulkan/icd.d/lvp_icd.x86_64.json",
        "$LIB/libEGL.so.1",
        "$LIB/libEGL_mesa.so.0",
        "$LIB/dri/swrast_dri.so",
        "$LIB/libX11-xcb.so.1",
        "$LIB/libXcursor.so.1",
        "$LIB/libXi.so.6",
        "$LIB/libxkbcommon-x11.so.0",
        "/usr/bin/Xvfb",
        "/usr/local/bin/xdotool",
        "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc",
    ]);
    assert_eq!(ensure_on(&mut system, &needs::TESTS.concat(), Given), Ok(()));
    assert_eq!((system.said.as_str(), system.ran.len()), ("", 0));

    // Each of those files is needed.
    for index in 0..system.files.len() {
        let file = system.files.remove(index);
        assert_eq!(missing(&system, &needs::TESTS.concat()).len(), 1, "without {file}");
        system.files.insert(index, file);
    }
}

#[test]
fn root_installs_only_what_is_missing_without_asking() {
    let mut system = Fake { root: true, ..Fake::debian(&["/usr/bin/node", "/usr/bin/npm"]) };
    assert_eq!(ensure_on(&mut system, &[needs::NODE, needs::XVFB].concat(), NotAsked), Ok(()));
    assert_eq!(system.ran, ["apt-get update", INSTALL_XVFB]);
    assert!(system.said.contains("Still cannot find Xvfb"));
}

#[test]
fn yes_on_the_command_line_or_at_the_prompt_installs_through_sudo() {
    for (consent, answer) in [(Given, None), (NotAsked, Some(true))] {
        let mut system = Fake { answer, ..Fake::with_sudo() };
        assert_eq!(ensure_on(&mut system, needs::XVFB, consent), Ok(()));
        assert_eq!(system.ran, ["sudo apt-get update".into(), format!("sudo {INSTALL_XVFB}")]);
    }
}

#[test]
fn the_prompt_shows_the_command_and_no_installs_nothing() {
    let mut system = Fake { answer: Some(false), ..Fake::with_sudo() };
    assert_eq!(ensure_on(&mut system, needs::XVFB, NotAsked), Ok(()));
    assert!(system.said.contains(INSTALL_XVFB) && system.ran.is_empty());
}

#[test]
fn without_a_terminal_or_without_sudo_the_exact_command_is_printed() {
    for (mut system, consent, command) in [
        (Fake::with_sudo(), NotAsked, format!("sudo apt-get update; sudo {INSTALL_XVFB}")),
        (Fake::debian(&[]), Given, format!("as root:\n\n    apt-get update; {INSTALL_XVFB}")),
    ] {
        let error = ensure_on(&mut system, needs::XVFB, consent).unwrap_err();
        assert!(error.contains(&command) && system.ran.is_empty(), "{error}");
    }
}

#[test]
fn a_failed_install_prints_the_command_and_a_failed_refresh_is_survived() {
    let attempt =
        |failing| ensure_on(&mut Fake { failing, ..Fake::with_sudo() }, needs::XVFB, Given);
    assert!(attempt("install").unwrap_err().contains(INSTALL_XVFB));
    assert_eq!(attempt("update"), Ok(()));
}

#[test]
fn no_setup_installs_nothing_even_for_root() {
    let mut system = Fake { root: true, ..Fake::debian(&[]) };
    assert_eq!(Consent::from_args(&mut Args::new(["--yes", "--no-setup"])), Refused);
    assert_eq!(ensure_on(&mut system, needs::XVFB, Refused), Ok(()));
    assert!(system.ran.is_empty());
}

#[test]
fn each_distribution_gets_its_own_command() {
    for (os_release, command) in [
        ("ID=linuxmint\nID_LIKE=\"ubuntu debian\"", INSTALL_XVFB),
        ("ID=fedora", "dnf install -y xorg-x11-server-Xvfb"),
        ("ID=manjaro\nID_LIKE=arch", "pacman -S --needed --noconfirm xorg-server-xvfb"),
    ] {
        let mut system = Fake { os_release, root: true, ..Fake::default() };
        assert_eq!(ensure_on(&mut system, needs::XVFB, NotAsked), Ok(()));
        assert_eq!(system.ran.last().unwrap(), command);
    }
}

#[test]
fn an_unknown_distribution_is_told_what_is_missing_and_carries_on() {
    let mut system = Fake { os_release: "ID=nixos", root: true, ..Fake::default() };
    assert_eq!(ensure_on(&mut system, needs::XVFB, Given), Ok(()));
    assert!(system.said.contains("lacks Xvfb") && system.ran.is_empty());
}

#[test]
fn any_working_driver_is_enough_for_a_demo() {
    for files in [
        &["$LIB/libvulkan.so.1", "/etc/vulkan/icd.d/nvidia_icd.json"][..],
        &["/usr/lib64/libEGL.so.1", "/usr/lib64/libEGL_nvidia.so.0"],
        &["/usr/lib/libEGL.so.1", "/usr/lib/libEGL_mesa.so.0", "/usr/lib/libgallium-25.0.7.so"],
    ] {
        assert_eq!(missing(&Fake::debian(files), needs::ANY_ADAPTER), [], "{files:?}");
    }
}

#[test]
fn loaders_without_a_driver_are_not() {
    let system =
        Fake::debian(&["$LIB/libvulkan.so.1", "$LIB/libEGL.so.1", "$LIB/libEGL_mesa.so.0"]);
    assert_eq!(missing(&system, needs::ANY_ADAPTER), needs::ANY_ADAPTER);
}
