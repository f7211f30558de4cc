// The button is hidden until it can work; the browser's own Print needs no script.
const button = document.getElementById("print");
button.hidden = false;
button.addEventListener("click", () => window.print());
