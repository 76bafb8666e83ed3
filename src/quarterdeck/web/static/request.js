// Talking to the server. A refusal becomes an error that carries the server's own sentence.

export class Refusal extends Error {}

export async function request(url, body) {
  const posting = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: body instanceof Blob ? body : JSON.stringify(body),
  };
  const reply = await fetch(url, { ...(body && posting), signal: AbortSignal.timeout?.(30000) });
  const json = reply.headers.get("Content-Type")?.includes("json");
  const content = await (json ? reply.json() : reply.text());
  if (reply.ok) return content;
  throw json ? Object.assign(new Refusal(content.detail), { status: reply.status }) : new Error(reply.statusText);
}

export const inWords = (error) =>
  error instanceof Refusal ? error.message : "The table can't be reached just now.";

export const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

// Phones on plain HTTP have no crypto.randomUUID.
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
