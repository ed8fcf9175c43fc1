/**
 * The library's syntax trees in a fifth of their JSON, since browsers download them. A tree is its nodes in prefix order:
 * each is the number of a template, and then what fills that template's holes.
 */
export type Packed = readonly (number | string)[];

const [nodeHole, valueHole] = ["@node", "@value"];
const holes = /"@(node|value)"/g;
/** These have few values, so they stay in the templates. */
const fixedKeys = /^(at|line|kind|operator|index)$/;

/** Adds to `templates` those that it lacks. */
export function pack(node: object, templates: string[]): Packed {
  const fillings: (number | string)[] = [];
  const template = JSON.stringify(node, (key, value: unknown) => {
    if (value === node || Array.isArray(value) || value === null || value === "" || fixedKeys.test(key)) return value;
    if (typeof value === "object") fillings.push(...pack(value, templates));
    else if (typeof value === "number" || typeof value === "string") fillings.push(value);
    else return value;
    return typeof value === "object" ? nodeHole : valueHole;
  });
  if (!templates.includes(template)) templates.push(template);
  return [templates.indexOf(template), ...fillings];
}

/** Gives the tree as JSON. */
export function unpack(packed: Packed, templates: readonly string[]): string {
  let next = 0;
  const node = (): string =>
    templates[Number(packed[next++])].replace(holes, (_, hole) =>
      hole === "node" ? node() : JSON.stringify(packed[next++]),
    );
  return node();
}
