// Sends moves to the server, and retries when the network fails.

import { Refusal, inWords, newKey, pause, request } from "./request.js";
import { toast } from "./toast.js";

const sending = new Set();
let lastSent = -Infinity;

export const movedLately = () => performance.now() - lastSent < 3000;

// Makes a request again, for a while, until the server has answered it.
export async function patiently(ask) {
  for (let tries = 1; ; tries++) {
    try {
      return await ask();
    } catch (error) {
      if (error instanceof Refusal || tries === 20) throw error;
      await pause(1000);
    }
  }
}

// A move that gets no answer is sent again under the same key, so it happens once at most.
// Until it is answered, asking for the very same move again does nothing.
export async function sendMove(offer, args = {}, how = {}) {
  const body = { offer, args, ...how, key: newKey() };
  const what = JSON.stringify([offer, args]);
  if (sending.has(what)) return false;
  sending.add(what);
  lastSent = performance.now();
  try {
    await patiently(() => request(`t/${document.body.dataset.table}/move`, body));
    return true;
  } catch (error) {
    toast(inWords(error));
    return false;
  } finally {
    sending.delete(what);
  }
}
