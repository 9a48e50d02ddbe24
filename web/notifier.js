// A service worker with one job: a tap on a notification brings up its game.

addEventListener("notificationclick", (/** @type {any} */ event) => {
  const { clients } = /** @type {any} */ (self);
  const url = event.notification.data;
  const show = (/** @type {any[]} */ pages) => {
    const page = pages.find((it) => it.url === url) ?? pages[0];
    page?.postMessage(url);
    return page ? page.focus() : clients.openWindow(url);
  };
  event.notification.close();
  event.waitUntil(clients.matchAll({ type: "window", includeUncontrolled: true }).then(show));
});
