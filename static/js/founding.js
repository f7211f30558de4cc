// Brings the founding's next question into view, for someone who had scrolled down the last one's cards.
const presentQuestion = () => document.querySelector('#founding [id^="asking-"]')?.id;
let asked = presentQuestion();

document.addEventListener("pw:drawn", () => {
  if (asked === presentQuestion()) return;
  asked = presentQuestion();
  const scene = document.getElementById("founding");
  const isTyping = document.activeElement.matches("textarea, input:not([type='radio'])");
  if (scene && !isTyping && scene.getBoundingClientRect().top < 0) scene.scrollIntoView();
});
