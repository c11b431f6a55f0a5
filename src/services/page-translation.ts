// A browser's page translation replaces text nodes with <font> elements, merges them, or moves elements.
// React still refers to the original nodes. So before React changes an element, its original children are restored,
// and the browser then translates them again.
import { i18n } from '@lingui/core';

const EDGE_ATTRIBUTE = '_msttexthash';

/** The children of each translated element, as React left them. */
const originalChildren = new WeakMap<Node, Node[]>();
/** The inverse of `originalChildren`. */
const originalParents = new WeakMap<Node, Node>();
const originalTexts = new WeakMap<Node, string>();

/** The app renders no <font> of its own. */
const isFont = (node: unknown) => node instanceof Node && node.nodeName === 'FONT';

/** Edge and Firefox add no <font>. Edge marks what it translates, and Firefox changes the document's language. */
const isTranslationRecord = ({ attributeName, addedNodes }: MutationRecord) =>
  attributeName === EDGE_ATTRIBUTE ||
  (attributeName === 'lang' && document.documentElement.lang !== i18n.locale) ||
  Array.from(addedNodes).some(isFont);

/** Returns the children that `parent` had before `records`. */
function rewindChildren(parent: Node, records: MutationRecord[]) {
  let children: Node[] = Array.from(parent.childNodes);
  for (const { target, addedNodes, removedNodes, previousSibling } of records.toReversed()) {
    if (target !== parent) continue;
    const addedSet = new Set(Array.from(addedNodes));
    children = children.filter((child) => !addedSet.has(child));
    children.splice(previousSibling ? children.indexOf(previousSibling) + 1 : 0, 0, ...Array.from(removedNodes));
  }
  return children;
}

/** Saves the state that preceded the translator's `records`. */
function saveOriginals(records: MutationRecord[]) {
  for (const { type, target, oldValue } of records) {
    if (type === 'attributes') continue;
    if (type === 'characterData' && !originalTexts.has(target)) originalTexts.set(target, oldValue!);
    const parent = type === 'characterData' ? target.parentNode : target;
    if (!parent || originalChildren.has(parent) || isFont(parent)) continue;
    const children = rewindChildren(parent, records);
    originalChildren.set(parent, children);
    for (const child of children) originalParents.set(child, parent);
  }
}

/** Uses no method that `interceptMutations` wraps. */
function restoreChildren(parent: Node) {
  const children = originalChildren.get(parent);
  if (!children) return;
  originalChildren.delete(parent);
  for (const child of Array.from(parent.childNodes)) if (!children.includes(child)) child.remove();
  children.forEach((child, index) => {
    if (originalTexts.has(child)) (child as Text).data = originalTexts.get(child)!;
    originalTexts.delete(child);
    originalParents.delete(child);
    // A child at its own index is not moved, because it would lose the focus.
    const currentChild = parent.childNodes[index];
    if (!currentChild) (parent as Element).append(child);
    else if (currentChild !== child) currentChild.before(child);
  });
}

/** Restores whatever would make a change to `target` fail or stay invisible. */
function restoreTarget(target: Node) {
  restoreChildren(target);
  for (let node: Node | null = target; node; node = node.parentNode) {
    const parent = originalParents.get(node);
    if (parent && (node instanceof Text || node.parentNode !== parent)) restoreChildren(parent);
  }
  originalTexts.delete(target);
}

/** Wraps the DOM operations that React uses, so that `observer` is left with only the translator's records. */
function interceptMutations(observer: MutationObserver) {
  /** The node before which the last call inserted a <font>. Removing it completes a replacement. */
  let replacedNode: unknown;

  const wrapOperation = (operation: (this: Node, ...parameters: unknown[]) => unknown) =>
    function (this: Node, ...parameters: unknown[]) {
      // A translator that shares the page's JavaScript realm also calls these wrappers.
      const [child, nextChild] = parameters;
      const isTranslator = isFont(this) || isFont(child) || (child instanceof Node && child === replacedNode);
      replacedNode = isFont(child) ? nextChild : undefined;
      if (isTranslator) return operation.apply(this, parameters);

      saveOriginals(observer.takeRecords());
      try {
        restoreTarget(this);
        return operation.apply(this, parameters);
      } finally {
        observer.takeRecords();
      }
    };

  for (const name of ['appendChild', 'insertBefore', 'removeChild', 'nodeValue', 'textContent']) {
    const descriptor = Object.getOwnPropertyDescriptor(Node.prototype, name)!;
    const key = 'value' in descriptor ? 'value' : 'set';
    Object.defineProperty(Node.prototype, name, { [key]: wrapOperation(Reflect.get(descriptor, key)) });
  }
}

/** Keeps React's updates below `root` working under page translation. Wraps nothing until a translation starts. */
export function installTranslationSupport(root: Element) {
  let isActive = false;
  const observer = new MutationObserver((records) => {
    if (!isActive) {
      if (!records.some(isTranslationRecord)) return;
      isActive = true;
      interceptMutations(observer);
    }
    saveOriginals(records);
  });
  observer.observe(root, {
    subtree: true,
    childList: true,
    characterDataOldValue: true,
    attributeFilter: [EDGE_ATTRIBUTE],
  });
  observer.observe(document.documentElement, { attributeFilter: ['lang'] });
}
