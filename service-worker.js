// The service worker's entry. It stands beside the page, since a worker serves only its own folder and those below.
importScripts("pkg/offline.js", "www/play/offline/worker.js");
