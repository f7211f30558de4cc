// A gauge is a track, a counter, a clock or a row of chips. It can be drawn at a value before the server agrees.
// Its element has data-gauge, and data-value for what the server last said.

function paintPips(gauge, value) {
  gauge.querySelectorAll(".pips button").forEach((button, index) => {
    const pip = index + 1;
    button.setAttribute("aria-pressed", pip <= value);
    // A tap marks up to its pip, or clears it if it is the last one marked.
    button.value = pip === value ? -1 : pip - value;
  });
}

function paintPie(gauge, value) {
  const [empty, filled] = gauge.querySelectorAll("svg.pie path");
  if (!filled) return;
  const wedges = (filled.getAttribute("d") + empty.getAttribute("d")).match(/M[^Z]*Z/g);
  filled.setAttribute("d", wedges.slice(0, value).join(""));
  empty.setAttribute("d", wedges.slice(value).join(""));
}

export function paint(gauge, shown) {
  gauge.dataset.shown = shown;
  if (gauge.dataset.gauge === "choice") {
    for (const button of gauge.querySelectorAll("button")) button.setAttribute("aria-pressed", button.value === shown);
    return;
  }
  const value = Number(shown);
  const sign = value < 0 ? "−" : gauge.dataset.gauge === "signed" && value > 0 ? "+" : "";
  for (const count of gauge.querySelectorAll("[data-count]")) {
    count.textContent = count.textContent.replace(/[-−+]?\d+/, sign + Math.abs(value));
  }
  paintPips(gauge, value);
  paintPie(gauge, value);
}

export const currentValue = (gauge) => gauge.dataset.shown ?? gauge.dataset.value;

/** What the gauge should show once this button has been tapped. */
export function valueAfter(gauge, button) {
  if (gauge.dataset.gauge === "choice") return button.value;
  const moved = Number(currentValue(gauge)) + Number(button.value);
  const [least, most] = [gauge.dataset.min || 0, gauge.dataset.max || Infinity].map(Number);
  // One that is over a cap which has fallen can still come down step by step.
  return String(Math.max(least, button.value > 0 ? Math.min(most, moved) : moved));
}

export function rollBack(gauge) {
  paint(gauge, gauge.dataset.value);
  gauge.animate([{ background: "var(--rose-wash)" }, { background: "transparent" }], 1500);
}
