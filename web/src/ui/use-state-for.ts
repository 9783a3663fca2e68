import { useState } from 'preact/hooks';

/** State that belongs to `subject`: under any other it reads as not set. */
export function useStateFor<T>(subject: unknown): [T | undefined, (value: T | undefined) => void] {
  const [state, setState] = useState<{ subject: unknown; value: T | undefined }>();
  return [
    state && state.subject === subject ? state.value : undefined,
    (value) => setState({ subject, value }),
  ];
}
