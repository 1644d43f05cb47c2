import { type RefObject, useEffect, useState } from "react";

const HOLD_MS = 2000;

export function useHasComeNear(element: RefObject<HTMLElement | null>): boolean {
  const [isNear, setNear] = useState(false);
  useEffect(() => {
    if (isNear || !element.current) return;
    const observer = new IntersectionObserver((seen) => setNear(seen.some((each) => each.isIntersecting)), {
      rootMargin: "800px",
    });
    observer.observe(element.current);
    return () => observer.disconnect();
  }, [element, isNear]);
  return isNear;
}

/** Keeps the element at the top while the files above it load and grow, unless the owner moves on. Returns its end. */
export function scrollAndHold(element: HTMLElement): () => void {
  const observer = new ResizeObserver(() => element.scrollIntoView());
  observer.observe(document.body);
  const listening = new AbortController();
  function release(): void {
    observer.disconnect();
    listening.abort();
  }
  for (const type of ["wheel", "pointerdown", "keydown"]) addEventListener(type, release, { signal: listening.signal });
  setTimeout(release, HOLD_MS);
  return release;
}

/** Unlike `scrollIntoView`, this leaves the window where it is. */
export function scrollWithin(box: Element, element: Element): void {
  const offset = element.getBoundingClientRect().top - box.getBoundingClientRect().top;
  if (offset < 0 || offset > box.clientHeight - element.clientHeight) box.scrollBy(0, offset - box.clientHeight / 2);
}
