// Chooses this device's time zone in a form that needs one and has none yet.
function guess() {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  for (const select of document.querySelectorAll("select[data-zone][required]")) {
    if (!select.value && [...select.options].some((option) => option.value === zone)) select.value = zone;
  }
}

guess();
document.addEventListener("pw:drawn", guess);
