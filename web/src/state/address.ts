/** Browsers limit how often a page may rewrite its address, so after a burst the writes are spaced out. */
const burst = 15;
const spacingMs = 400;

let allowance = burst;
let refill: ReturnType<typeof setInterval> | undefined;
let waiting: string | undefined;

function regain() {
  if (++allowance === burst) {
    clearInterval(refill);
    refill = undefined;
  }
  flush();
}

function flush() {
  if (waiting !== undefined && waiting !== location.hash) {
    history.replaceState(null, '', waiting);
    allowance--;
    refill ??= setInterval(regain, spacingMs);
  }
  waiting = undefined;
}

export function replaceAddress(hash: string): void {
  waiting = hash;
  if (allowance > 0) flush();
}

export function pushAddress(hash: string): void {
  flush();
  if (hash !== location.hash) history.pushState(null, '', hash);
}

/** Back, Forward, or a link pasted into the address bar. */
export function onAddressChange(follow: () => void): void {
  addEventListener('popstate', () => {
    waiting = undefined;
    follow();
  });
}
