/** The page's type size in pixels, which the large-type setting raises. */
export const remInPixels = () =>
  Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
