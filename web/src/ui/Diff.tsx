import { lazy, Suspense } from "react";
import { Loading } from "./Loaded.tsx";

const Patch = lazy(() => import("../diff/Patch.tsx"));

/** The libraries that draw a diff are loaded when one is first shown. */
export function Diff({ patch }: { patch: string }) {
  return (
    <Suspense fallback={<Loading />}>
      <Patch patch={patch} />
    </Suspense>
  );
}
