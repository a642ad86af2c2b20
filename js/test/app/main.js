import { load } from "tilebase";

const tilebase = await load();
const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
worker.onmessage = ({ data }) => {
  document.body.textContent = `${tilebase.solve("sample")} ${data}`;
};
worker.postMessage("1 2 3 4/5 6 7 8/9 10 x 11/13 14 15 12");
