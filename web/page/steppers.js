// The − and + beside a slider, whose notches may be too close for a finger.

export function setUpSteppers() {
  for (const button of document.querySelectorAll("[data-nudge]")) {
    const slider = button.parentElement?.querySelector("input");
    button.addEventListener("click", () => {
      if (!slider) return;
      const before = slider.valueAsNumber;
      slider.valueAsNumber += Number(button.getAttribute("data-nudge"));
      if (slider.valueAsNumber === before) return;
      for (const type of ["input", "change"]) {
        slider.dispatchEvent(new Event(type, { bubbles: true }));
      }
    });
  }
}
