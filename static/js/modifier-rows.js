// Adds a row to an entry's modifiers. The admin loads this too, so it is a plain script.
document.addEventListener("click", (event) => {
  const list = event.target.closest("[data-add-modifier]")?.closest(".modifiers");
  if (!list) return;
  const number = list.querySelectorAll(".modifier").length;
  const blank = list.querySelector("template");
  blank.insertAdjacentHTML("beforebegin", blank.innerHTML.replaceAll("NUMBER", number));
  blank.previousElementSibling.querySelector("select").focus();
  event.target.hidden = number + 1 >= list.dataset.most;
});
