// Has the first files come down beside the code that will ask for them. It runs before the page is first laid out.

/** What every game starts with, by the very addresses that the shell asks for. */
const FIRST_FILES = [
  "pkg/runemason_bg.wasm",
  "pkg/content/first.json",
  "www/assets/overlays/overlays.json",
  "www/assets/effects/overlays.json",
  "www/assets/previews/overlays-0.webp?no-inline",
  "www/assets/previews/effects-0.webp?no-inline",
  "www/assets/previews/effects-1.webp?no-inline",
];

/** @param {Partial<HTMLLinkElement>} link */
function addLink(link) {
  document.head.append(Object.assign(document.createElement("link"), link));
}

if (location.protocol !== "file:") {
  addLink({ rel: "modulepreload", href: "pkg/page/main.js" });
  // WebKit does not give `fetch` a preloaded file, and would download each twice.
  if (!navigator.vendor.startsWith("Apple")) {
    for (const href of FIRST_FILES) addLink({ rel: "preload", as: "fetch", crossOrigin: "anonymous", href });
  }
}
