import { useLayoutEffect, useRef } from "preact/hooks";

/** A page's heading. It names the tab, and takes the focus so that the keyboard starts here. */
export function Title({ children }: { children: string }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    document.title = children;
  }, [children]);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {children}
    </h1>
  );
}
