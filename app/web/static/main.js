// Wires the form, the preview and the game together.

import { buildForm, reconcile, values } from "./form.js";
import { choose, moreBoards, refresh, showPage } from "./make.js";
import { startGame } from "./play.js";
import { byId, showProblem } from "./shared.js";

const TYPING_MS = 300;
let typing;

function showSheets() {
  byId("play").hidden = true;
  return refresh();
}

byId("form").onsubmit = (event) => event.preventDefault();
byId("form").oninput = ({ target }) => {
  reconcile(target.name);
  clearTimeout(typing);
  typing = setTimeout(showSheets, target.type === "text" ? TYPING_MS : 0);
};
byId("page-number").onchange = ({ target }) => showPage(Number(target.value));
byId("previous").onclick = () => showPage(Number(byId("page-number").value) - 1);
byId("next").onclick = () => showPage(Number(byId("page-number").value) + 1);
byId("more-boards").onclick = moreBoards;
byId("new-art").onclick = () => choose("");
byId("try").onclick = () => {
  byId("make").hidden = true;
  byId("play").hidden = false;
  startGame(values("board"));
};
byId("leave").onclick = () => showSheets().then(() => byId("try").focus());

buildForm().then(refresh, showProblem);
