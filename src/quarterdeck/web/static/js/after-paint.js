// Puts off work that nobody can see until the next frame has been painted.

// A tab that is hidden just before its frame never paints it, so nothing waits longer than this.
const LONGEST = 250;
// Safari has no idle callbacks.
const whenIdle = window.requestIdleCallback ?? setTimeout;
const waiting = new Set();
let frame, timer;

// Functions run in the order that they were given. One that is already waiting runs only once.
export function afterPaint(work) {
  if (document.hidden) {
    catchUp();
    return work();
  }
  if (!waiting.size) {
    timer = setTimeout(catchUp, LONGEST);
    frame = requestAnimationFrame(() => whenIdle(catchUp));
  }
  waiting.add(work);
}

function catchUp() {
  clearTimeout(timer);
  cancelAnimationFrame(frame);
  const due = [...waiting];
  waiting.clear();
  for (const work of due) work();
}
