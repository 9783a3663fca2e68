/** Starts with the time at which it was made, so ids sort by age, and differs between tabs. */
export const newId = () => `${Date.now()}-${Math.random().toString(36).slice(2, 8)}`;
