// Talks to the service. Numbers stay strings throughout, since JavaScript would round 18 digits.

/** An error reply, with the service's problem details. */
export class Refusal extends Error {
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

/** A route's URL, without the parameters that are empty. */
export function routeUrl(route, parameters = {}) {
  const url = new URL(route, document.baseURI);
  const query = new URLSearchParams(Object.entries(parameters).filter(([, value]) => value !== ""));
  url.search = query.toString().replaceAll("%2C", ",").replaceAll("%3A", ":");
  return url.href;
}

export async function send(url, options) {
  const response = await fetch(url, options);
  if (response.ok) {
    return response;
  }
  if (response.headers.get("Content-Type")?.startsWith("application/problem+json")) {
    throw new Refusal(await response.json());
  }
  throw new Error(`The server answered ${response.status}.`);
}

export async function fetchPicture(url, signal) {
  const text = await (await send(url, { signal })).text();
  return new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
}
