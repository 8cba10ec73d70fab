import { exercise } from "./exercise.js";

exercise().then((outcome) => postMessage(outcome), reportError);
