import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { settings } from '../state/settings.ts';
import { remInPixels } from './rem.ts';

/** Browsers cap an element's size, so a longer list scrolls faster than its scroll bar. */
const longestTrack = 8_000_000;

interface Props {
  label: string;
  count: number;
  /** Along the list, in rem. */
  itemSize: number;
  horizontal?: boolean;
  /** An item to scroll to when it changes. */
  reveal?: number | undefined;
  item: (index: number) => ComponentChildren;
}

/** Draws only the items in view, however many there are. */
export function VirtualList({ label, count, itemSize, horizontal = false, reveal, item }: Props) {
  const box = useRef<HTMLElement>(null);
  const [view, setView] = useState({ scrolled: 0, size: 0, rem: 16 });
  const scrollSide = horizontal ? 'scrollLeft' : 'scrollTop';
  const measure = () => {
    if (!box.current) return;
    const size = horizontal ? box.current.clientWidth : box.current.clientHeight;
    setView({ scrolled: box.current[scrollSide], size, rem: remInPixels() });
  };
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, [settings.value.largeType]);

  const size = itemSize * view.rem;
  const track = Math.min(longestTrack, count * size);
  const speed = track < longestTrack ? 1 : (count * size - view.size) / (track - view.size);
  useLayoutEffect(() => {
    if (box.current && reveal !== undefined)
      box.current[scrollSide] = ((reveal - 2) * size) / speed;
  }, [reveal]);

  const offset = view.scrolled * speed;
  const first = Math.max(0, Math.floor(offset / size) - 1);
  const shown = Math.max(0, Math.min(count - first, Math.ceil(view.size / size) + 4));
  const [start, length] = horizontal ? ['left', 'width'] : ['top', 'height'];
  return (
    <section
      ref={box}
      class={`virtual ${horizontal ? 'across' : 'down'}`}
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
      tabIndex={0}
      onScroll={measure}
    >
      <div style={{ [length]: `${track}px` }}>
        {Array.from({ length: shown }, (_, order) => first + order).map((index) => (
          <div
            key={index}
            style={{ [start]: `${index * size - offset + view.scrolled}px`, [length]: `${size}px` }}
          >
            {item(index)}
          </div>
        ))}
      </div>
    </section>
  );
}
