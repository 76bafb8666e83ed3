// Staying connected, and showing it when we aren't.

// The server speaks at least every ten seconds, so this much silence means that the line is dead.
const SILENCE = 25000;
const banner = document.getElementById("offline");

export function stayConnected(path, onUpdate) {
  const url = new URL(path, document.baseURI);
  url.protocol = url.protocol.replace("http", "ws");
  let socket, timer;
  let failures = 0;

  function connectIn(ms) {
    clearTimeout(timer);
    timer = setTimeout(connect, ms);
  }

  function connect() {
    if (socket) {
      socket.onclose = socket.onmessage = null;
      socket.close();
    }
    socket = new WebSocket(url);
    clearTimeout(timer);
    timer = setTimeout(lost, 5000);
    socket.onmessage = ({ data }) => {
      const update = JSON.parse(data);
      if (update.detail) return;
      failures = 0;
      banner.hidden = true;
      clearTimeout(timer);
      timer = setTimeout(lost, SILENCE);
      onUpdate(update);
    };
    // These codes mean that we are no longer welcome. The page will say why.
    socket.onclose = ({ code }) => ([4401, 4404].includes(code) ? location.reload() : lost());
  }

  function lost() {
    banner.hidden = false;
    connectIn(Math.min(250 * 2 ** failures++, 3000));
  }

  // A phone that wakes may hold a socket that died while it slept.
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  addEventListener("online", connect);
  addEventListener("offline", lost);
  connect();
}
