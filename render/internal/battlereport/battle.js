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
  back.disabled = shown === 0;
  next.disabled = shown === turns.length - 1;
}

const indexOf = (hash) => turns.findIndex((turn) => "#" + turn.id === hash);

back.onclick = () => show(shown - 1);
next.onclick = () => show(shown + 1);
for (const link of document.querySelectorAll('a[href^="#turn-"]')) {
  link.onclick = (event) => {
    event.preventDefault();
    show(indexOf(link.hash));
    if (!stepper.contains(link)) stepper.scrollIntoView();
  };
}
document.onkeydown = (event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (step && !event.altKey) show(shown + step);
};
onhashchange = () => show(indexOf(location.hash));
stepper.hidden = false;
document.body.classList.add("stepping");
show(indexOf(location.hash));
