/**
 * The library's syntax trees in a fifth of their JSON, since browsers download them. A tree is its nodes in prefix order:
 * each is the number of a template, and then what fills that template's holes. A list is its length, then its nodes.
 */
export type Packed = readonly (number | string)[];

const holes = /"@(node|list|value)"/g;
/** These have few values, so they stay in the templates. */
const fixedKeys = /^(at|line|kind|operator)$/;

/** Adds to `templates` those that it lacks. */
export function pack(node: object, templates: string[]): Packed {
  const fillings: (number | string)[] = [];
  const filled = (hole: string, ...filling: Packed): string => {
    fillings.push(...filling);
    return hole;
  };
  const template = JSON.stringify(node, (key, value: unknown) => {
    if (value === node || value === null || value === "" || fixedKeys.test(key)) return value;
    if (Array.isArray(value))
      return filled("@list", value.length, ...value.flatMap((each: object) => pack(each, templates)));
    if (typeof value === "object") return filled("@node", ...pack(value, templates));
    return typeof value === "number" || typeof value === "string" ? filled("@value", value) : value;
  });
  if (!templates.includes(template)) templates.push(template);
  return [templates.indexOf(template), ...fillings];
}

/** Gives the tree as JSON. */
export function unpack(packed: Packed, templates: readonly string[]): string {
  let next = 0;
  const node = (): string =>
    templates[Number(packed[next++])].replace(holes, (_, hole) => {
      if (hole === "node") return node();
      const value = packed[next++];
      return hole === "list" ? `[${Array.from({ length: Number(value) }, node).join()}]` : JSON.stringify(value);
    });
  return node();
}
