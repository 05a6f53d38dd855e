// Posts a student's input and output, and lays out the verdict.
import { fetchPicture, Refusal, routeUrl, send } from "./api.js";
import { element } from "./dom.js";

export function checkRequest({ problem, input, output }) {
  const url = routeUrl(`judge/${problem}/check`);
  const body = new FormData();
  body.set("input", input);
  body.set("output", output);
  return {
    curl: `curl -F input=@tests.in -F output=@mine.out '${url}'`,
    load: async (signal) => report(problem, await (await send(url, { method: "POST", body, signal })).json(), signal),
  };
}

async function report(problem, { cases, wrong, firstWrong, likelyCause }, signal) {
  if (!firstWrong) {
    return element("div", {}, element("h2", {}, "Accepted"), element("p", {}, `Right answers: ${cases} of ${cases}.`));
  }
  const facts = [
    ["First wrong case", firstWrong.line ? `${firstWrong.case}, on line ${firstWrong.line}` : "after the last"],
    ["Input", firstWrong.input ?? "none"],
    ["Expected", firstWrong.expected ?? "no more output"],
    ["You printed", firstWrong.actual ?? "nothing"],
  ];
  return element("div", {},
    element("h2", {}, `Wrong answer on ${wrong} of ${cases}`),
    element("dl", {}, ...facts.flatMap(([name, value]) => [element("dt", {}, name), element("dd", {}, value)])),
    element("p", { className: "cause" }, likelyCause
      ? `Likely cause: ${likelyCause.explanation}`
      : "No known mistake gives exactly this output."),
    firstWrong.input ? await solution(problem, firstWrong.input.split(" "), signal) : "");
}

/** The verdict stands even if there is no room to draw its case. */
async function solution(problem, values, signal) {
  const ends = problem === "knights-meet" ? { knights: values.join(",") } : { from: values[0], to: values[1] };
  try {
    return await fetchPicture(routeUrl(problem, { ...ends, format: "svg" }), signal);
  } catch (error) {
    if (error instanceof Refusal) {
      return element("p", { className: "error" }, `Its solution cannot be drawn. ${error.message}`);
    }
    throw error;
  }
}
