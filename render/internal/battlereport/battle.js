// Shows one turn at a time. Without this script the page shows them all.
const turns = [...document.querySelectorAll(".turn")];
const tabs = document.querySelectorAll(".strip a");
const [stepper, back, next] = ["stepper", "back", "next"].map((id) => document.getElementById(id));
let shown = 0;

function show(index) {
  shown = Math.max(0, Math.min(turns.length - 1, index));
  turns.forEach((turn, i) => {
    turn.classList.toggle("shown", i === shown);
    tabs[i].toggleAttribute("aria-current", i === shown);
  });
  const strip = tabs[shown].parentElement;
  strip.scrollLeft = tabs[shown].offsetLeft - strip.offsetLeft - strip.clientWidth / 2;
  back.disabled = shown === 0;
  next.disabled = shown === turns.length - 1;
}

// step shows a turn, and keeps it in the address for a reload or a bookmark.
function step(index) {
  show(index);
  history.replaceState(null, "", "#" + turns[shown].id);
  mark(null);
}

function mark(action) {
  for (const line of document.querySelectorAll("[data-action]")) line.classList.toggle("linked", line.dataset.action === action);
}

// follow opens the turn that the address names, or the one that holds its moment.
function follow() {
  const target = document.getElementById(location.hash.slice(1));
  show(turns.indexOf(target?.closest(".turn")));
  mark(target?.dataset.action);
  if (!target) return;
  stepper.scrollIntoView();
  if (target.dataset.action) target.scrollIntoView({ block: "nearest" });
}

back.onclick = () => step(shown - 1);
next.onclick = () => step(shown + 1);
tabs.forEach((tab, i) => {
  tab.onclick = (event) => {
    event.preventDefault();
    step(i);
  };
});
document.onkeydown = (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (by && !event.altKey) step(shown + by);
};
onhashchange = follow;
stepper.hidden = false;
document.body.classList.add("stepping");
follow();
