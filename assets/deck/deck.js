const slides = [...document.querySelectorAll("section")];
const modes = document.body.classList;
let current = 0;

function show(place) {
  current = Math.max(0, Math.min(slides.length - 1, place));
  slides.forEach((slide, index) => slide.classList.toggle("open", index === current));
  modes.toggle("at-start", current === 0);
  history.replaceState(null, "", "#" + (current + 1));
}

const showLinked = () => show((parseInt(location.hash.slice(1), 10) || 1) - 1);
const next = () => show(current + 1);
const previous = () => show(current - 1);
const keys = {
  arrowright: next, arrowdown: next, pagedown: next, " ": next, enter: next,
  arrowleft: previous, arrowup: previous, pageup: previous, backspace: previous,
  home: () => show(0),
  end: () => show(slides.length),
  n: () => modes.toggle("with-notes"),
  f: () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()),
};

addEventListener("keydown", (event) => {
  const act = keys[event.key.toLowerCase()];
  if (act && !event.ctrlKey && !event.altKey && !event.metaKey) {
    event.preventDefault();
    act();
  }
});
addEventListener("click", () => getSelection().isCollapsed && next());
addEventListener("hashchange", showLinked);
modes.add("stepping");
showLinked();
