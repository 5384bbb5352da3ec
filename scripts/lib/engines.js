// Sets up and finds what the `engines` suite runs: Firefox, WebKit, a display for them, and a validator of shaders.
import { join } from "node:path";
import { which } from "./shell.js";
import { fromApt, fromCargo, fromCondaInto, provide, TOOLCHAIN } from "./toolchain.js";

/** Neither browser has WebGL without a display and a driver for it. Mesa's draws in software. */
const DISPLAY_PACKAGES = ["xvfb", "xauth", "libgl1-mesa-dri", "libgl1", "libegl1", "libgles2"];
const CONDA_ENV = join(TOOLCHAIN, "engines");
const isLinux = process.platform === "linux";

/** @param {string} program */
const find = (program) => [program, join(CONDA_ENV, "bin", program)].map(which).find(Boolean);
/** @param {string[]} packages */
const fromDebian = (...packages) => fromApt("--no-install-recommends", ...packages);
const hasDisplay = () => !isLinux || Boolean(process.env.DISPLAY || which("xvfb-run"));

export const findFirefox = () =>
  ["firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"].map(which).find(Boolean);
export const findGeckodriver = () => find("geckodriver");
export const findWebKitDriver = () => which("WebKitWebDriver");
export const findGlslang = () => find("glslangValidator") ?? find("glslang");

/**
 * The command, on a display of its own where there can be one.
 * @param {string[]} command
 */
export function withDisplay(command) {
  const canHaveOwn = which("xvfb-run") && which("xauth");
  return canHaveOwn ? ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x900x24", ...command] : command;
}

export async function needFirefox() {
  await provide({
    name: "Firefox and a display",
    serves: () => Boolean(findFirefox()) && hasDisplay(),
    installers: [() => fromDebian("firefox-esr", "libpci3", ...DISPLAY_PACKAGES)],
    advice: "Install them (on Debian, `sudo apt-get install firefox-esr xvfb libgl1-mesa-dri`).",
  });
  await provide({
    name: "geckodriver",
    serves: () => Boolean(findGeckodriver()),
    installers: [() => fromCondaInto(CONDA_ENV, ["geckodriver"]), () => fromCargo("geckodriver")],
    advice: "Install it with `cargo install geckodriver`, or install micromamba.",
  });
}

/** WebKitGTK is for Linux alone. Elsewhere its tests count as skipped. */
export async function needWebKit() {
  if (!isLinux) return;
  await provide({
    name: "WebKitGTK's driver and a display",
    serves: () => Boolean(findWebKitDriver()) && hasDisplay(),
    installers: [() => fromDebian("webkit2gtk-driver", ...DISPLAY_PACKAGES)],
    advice: "Install them (on Debian, `sudo apt-get install webkit2gtk-driver xvfb libgl1-mesa-dri`).",
  });
}

export function needGlslang() {
  return provide({
    name: "glslang",
    serves: () => Boolean(findGlslang()),
    installers: [() => fromDebian("glslang-tools"), () => fromCondaInto(CONDA_ENV, ["glslang"])],
    advice: "Install it (on Debian, `sudo apt-get install glslang-tools`), or micromamba.",
  });
}
