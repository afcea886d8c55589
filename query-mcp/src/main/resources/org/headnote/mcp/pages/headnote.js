// Browsers lend the clipboard only to secure pages, so elsewhere the buttons stay hidden.
for (const button of navigator.clipboard ? document.querySelectorAll("button[data-copy]") : []) {
  button.hidden = false;
  button.addEventListener("click", () =>
    navigator.clipboard.writeText(button.dataset.copy).then(
      () => (button.textContent = "Copied"),
      () => (button.textContent = "Could not copy"),
    ),
  );
}
