// Requests to the JSON API. The browser's cookie says who is asking.

const RETRY_WAITS = [300, 700, 1500, 3000, 5000];
const UNREACHABLE = "The server cannot be reached. Check the table before you try again.";

export class Refusal extends Error {
  constructor(message, status = 0, problem = {}) {
    super(message);
    this.status = status;
    this.problem = problem;
  }
}

// Over plain HTTP a browser withholds crypto.randomUUID.
function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Resolves to the answer's JSON, or null if it has none. `body` is plain data or a file. */
export async function request(method, url, body, extraHeaders = {}) {
  const headers = { "Idempotency-Key": newKey(), Prefer: "return=minimal", ...extraHeaders };
  if (body !== undefined && !(body instanceof Blob)) {
    headers["Content-Type"] = "application/json";
    body = JSON.stringify(body);
  }
  // Only a move is sent again: its key makes it count once, however often it arrives.
  const waits = /\/(commands|lines)$/.test(url) ? [...RETRY_WAITS] : [];
  for (;;) {
    try {
      const signal = waits.length ? AbortSignal.timeout(8000) : undefined;
      return await read(await fetch(url, { method, headers, body, signal }));
    } catch (error) {
      if (error instanceof Refusal) throw error;
      if (!waits.length) throw new Refusal(UNREACHABLE);
      await new Promise((resume) => setTimeout(resume, waits.shift()));
    }
  }
}

async function read(response) {
  const isJson = response.headers.get("Content-Type")?.includes("json");
  const text = await response.text();
  const answer = isJson && text ? JSON.parse(text) : null;
  if (response.ok) return answer;
  const { status } = response;
  // A proxy may answer in JSON too, but not with a refusal's code and message.
  if (!(answer?.code && answer.message) && isFromProxy(status)) {
    throw new Error("A proxy has no server.");
  }
  throw new Refusal(answer?.message ?? `The server answered ${status}.`, status, answer ?? {});
}

// 520 to 530 are what Cloudflare and its tunnels say in place of 502 to 504.
const isFromProxy = (status) => (status >= 502 && status <= 504) || (status >= 520 && status <= 530);

/** A piece of HTML that the server draws on request. */
export async function fragment(url, headers) {
  const response = await fetch(url, { headers }).catch(() => {
    throw new Refusal("The server cannot be reached. Try again in a moment.");
  });
  const html = await response.text();
  if (response.ok) return html;
  const page = new DOMParser().parseFromString(html, "text/html");
  const message = page.getElementById("message")?.textContent;
  throw new Refusal(message ?? `The server answered ${response.status}.`, response.status);
}
