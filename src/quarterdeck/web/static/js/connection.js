// Keeps the page connected by WebSocket, or else by polling, and shows a banner while offline.

import { Refusal, pause, request } from "./request.js";

// The server sends a message at least every ten seconds, so this much silence means a dead socket.
const SILENCE = 25000;
// These HTTP statuses mean that this device was signed out, or that the table has gone.
const TURNED_AWAY = [401, 404];
const banner = document.getElementById("offline");

// Returns a decoder for one connection's updates, which region_diff.py explains.
function diffDecoder() {
  const had = {};
  return (regions) =>
    Object.entries(regions).map(([id, diff]) => {
      const before = had[id] ?? [];
      const kept = new Set(diff.filter(Number.isInteger).map((place) => before[place]));
      const gone = before.filter((chunk) => !kept.has(chunk)).join("\n").split("\n");
      const inFull = (lines) => lines.map((line) => (Number.isInteger(line) ? gone[line] : line)).join("\n");
      had[id] = diff.map((chunk) => (Number.isInteger(chunk) ? before[chunk] : inFull(chunk)));
      return [id, had[id].join("")];
    });
}

export function stayConnected(table, query, onUpdate, onTurnedAway) {
  const url = new URL(`${table}/live?${query}`, document.baseURI);
  url.protocol = url.protocol.replace("http", "ws");
  let socket, timer;
  let failures = 0;
  // An object that identifies the one polling loop that may run, or null while the socket works.
  let polling = null;

  function heard(update, decode) {
    banner.toggleAttribute("hidden", true);
    if (update.regions) onUpdate({ ...update, regions: new Map(decode(update.regions)) });
  }

  function after(ms, then) {
    clearTimeout(timer);
    timer = setTimeout(then, ms);
  }

  function connect() {
    if (socket) {
      socket.onclose = socket.onmessage = null;
      socket.close();
    }
    socket = new WebSocket(url);
    const decode = diffDecoder();
    after(5000, lost);
    socket.onmessage = ({ data }) => {
      const update = JSON.parse(data);
      if (update.detail) return;
      [failures, polling] = [0, null];
      after(SILENCE, lost);
      heard(update, decode);
    };
    socket.onclose = ({ code }) => (TURNED_AWAY.includes(code - 4000) ? onTurnedAway() : lost());
  }

  function lost() {
    if (!polling) poll((polling = {}));
    after(Math.min(250 * 2 ** failures++, 60000), connect);
  }

  async function poll(mine) {
    for (let have = ""; polling === mine; ) {
      try {
        const update = await request(`${table}/poll?${query}&have=${have}`);
        if (polling === mine) heard(update, diffDecoder());
        have = update.have;
      } catch (error) {
        if (error instanceof Refusal && TURNED_AWAY.includes(error.status)) return onTurnedAway();
        if (polling === mine) banner.hidden = false;
        have = "";
        await pause(1000);
      }
    }
  }

  // A phone that wakes may hold a socket that died while it slept.
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  addEventListener("online", connect);
  addEventListener("offline", lost);
  connect();
}
