// Keeps one whole release, so that the site starts without a network and never mixes two builds.
// The build fills in the release's name and files.
const RELEASE = "RELEASE_NAME";
const FILES = ["RELEASE_FILES"];
const PAGE = "/index.html";
const SERVER_PATHS = /^\/(api\/|healthz|metrics)/;
const LONGEST_DOWNLOAD_MS = 90_000;
// The page registers this script with its language.
const LANGUAGES = ["en", new URL(location).searchParams.get("language")];

function isWanted(path) {
  const language = /^\/locales-[^/]+\/([^/]+)\//.exec(path)?.[1];
  return !language || LANGUAGES.includes(language);
}

async function download(path) {
  const response = await fetch(path, { signal: AbortSignal.timeout?.(LONGEST_DOWNLOAD_MS) });
  // Every other file that differs between builds has its content in its name.
  const belongs = path !== PAGE || (await response.clone().text()).includes(RELEASE);
  if (!response.ok || !belongs) throw new Error(`${path} is not of ${RELEASE}`);
  return [path, new Response(await response.blob(), { headers: response.headers })];
}

async function install() {
  const files = await Promise.all(FILES.filter(isWanted).map(download));
  const cache = await caches.open(RELEASE);
  await Promise.all(files.map(([path, response]) => cache.put(path, response)));
  await self.skipWaiting();
}

async function activate() {
  // The release before this one stays, for pages that are still open on it.
  const older = (await caches.keys()).filter((name) => name !== RELEASE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request, path) {
  const wanted = request.mode === "navigate" && !FILES.includes(path) ? PAGE : path;
  const kept = await caches.match(wanted, {
    cacheName: FILES.includes(wanted) ? RELEASE : undefined,
    ignoreVary: true,
  });
  return kept ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method === "GET" && origin === location.origin && !SERVER_PATHS.test(pathname)) {
    event.respondWith(answer(event.request, pathname));
  }
});
