// The open editors of plans. They are kept outside the page, so that no refresh and no change of page loses their text.
import { type Action, changedFields, type Values } from "../actions/action.ts";
import { createStore } from "../lib/store.ts";

export interface Draft {
  goalId: string;
  /** An item's id, or the name of a part of the plan. */
  part: string;
  /** The action as it was when the editor opened, so that its fields do not move under the owner's hands. */
  action: Action;
  /** What that part of the plan held then. */
  base: string;
  values: Values;
}

const drafts = createStore<Draft[]>([]);

export const isUnsaved = ({ action, values }: Draft): boolean => changedFields(action, values).length > 0;

export const useDrafts = (goalId: string): Draft[] => drafts.useValue().filter((draft) => draft.goalId === goalId);

// A plan may have a thousand items, and a keystroke must render only the one that is being edited.
export const useDraft = (goalId: string, part: string): Draft | undefined =>
  drafts.usePart((all) => all.find((draft) => draft.goalId === goalId && draft.part === part));

export const useHasUnsaved = (goalId: string): boolean =>
  drafts.usePart((all) => all.some((draft) => draft.goalId === goalId && isUnsaved(draft)));

export function closeDraft({ goalId, part }: Draft): void {
  drafts.update((all) => all.filter((other) => other.goalId !== goalId || other.part !== part));
}

export function keepDraft(draft: Draft): void {
  drafts.update((all) => [...all.filter(({ goalId, part }) => goalId !== draft.goalId || part !== draft.part), draft]);
}

addEventListener("beforeunload", (event) => {
  if (drafts.get().some(isUnsaved)) event.preventDefault();
});
