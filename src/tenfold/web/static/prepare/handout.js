// An impromptu handout's picture is uploaded as soon as it is chosen, and the form carries its id.

import { request } from "../js/api.js";
import { toast } from "../js/notice.js";

document.addEventListener("change", async ({ target }) => {
  if (target.id !== "handout-file") return;
  const { picture, show } = target.form.elements;
  picture.value = "";
  if (!target.files.length) return;
  show.disabled = true;
  try {
    picture.value = (await request("POST", `/api/tables/${document.body.dataset.table}/pictures`, target.files[0])).id;
  } catch (error) {
    target.value = "";
    toast(error.message);
  }
  show.disabled = false;
});
