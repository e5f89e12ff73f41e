// What play_data.py put in the page.

export function unpacked(block) {
  return JSON.parse(atob(block.textContent));
}

export const SHARED = unpacked(document.getElementById("shared"));
