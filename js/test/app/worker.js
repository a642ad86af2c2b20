import { load } from "tilebase/full";

const loading = load();
self.onmessage = async ({ data }) => self.postMessage((await loading).solve(data));
