// Compiles only if a TypeScript client gets each solver's reply as its record, whatever other formats the route has.
import type { components, paths } from "openapi";

type Solver = "/prime-path" | "/knight-path" | "/knights-meet" | "/knight-tour" | "/catch-cow";
type Content<Route extends Solver> = paths[Route]["get"]["responses"][200]["content"];
type Reply<Route extends Solver> = Content<Route>[keyof Content<Route>];
type Schemas = components["schemas"];

export const ladder = (reply: Reply<"/prime-path">): Schemas["PrimePathReply"] => reply;
export const path = (reply: Reply<"/knight-path">): Schemas["KnightPathReply"] => reply;
export const meeting = (reply: Reply<"/knights-meet">): Schemas["MeetingReply"] => reply;
export const tour = (reply: Reply<"/knight-tour">): Schemas["TourReply"] => reply;
export const cow = (reply: Reply<"/catch-cow">): Schemas["CowReply"] => reply;
