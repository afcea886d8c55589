// A file dropped anywhere on the page goes to the form; otherwise the browser would leave the page to open it.
const chooser = document.querySelector(".submission [type=file]");
for (const type of chooser ? ["dragover", "drop"] : []) {
  document.addEventListener(type, (event) => {
    if (event.dataTransfer.types.includes("Files")) {
      event.preventDefault();
      if (type === "drop") chooser.files = event.dataTransfer.files;
    }
  });
}
