// Starts the page, or says why it cannot. It is a classic script, since no module runs from a file: URL.

/** @param {string} message */
function showFailure(message) {
  document.getElementById("progress")?.remove();
  document.getElementById("splash")?.removeAttribute("hidden");
  document.getElementById("status")?.replaceChildren(message);
}

async function boot() {
  try {
    if (navigator.serviceWorker?.controller) await (await import("./offline/registration.js")).takeUpNewRelease();
  } catch {
    // A sandboxed frame may not even ask. The release that is here still plays.
  }
  // With `?sources`, an edit shows with no build.
  const usesSources = new URLSearchParams(location.search).has("sources");
  if (usesSources) document.getElementById("styles")?.setAttribute("href", "www/play/style/page.css");
  const entry = usesSources ? "./main.js" : "../../pkg/page/main.js";
  await (await import(entry)).start();
}

if (location.protocol === "file:") {
  showFailure(
    navigator.language.startsWith("zh")
      ? "浏览器无法直接从文件运行本游戏。请在游戏文件夹中运行“npm start”，再打开它显示的地址。"
      : "Browsers do not run this game from a file. Run “npm start” in its folder, and open the address shown.",
  );
} else {
  boot().catch((error) => showFailure(error.message));
}
