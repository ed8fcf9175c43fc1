/** Finds the subscripts of a construct that its launch guards can nearly always vouch for. */
import type * as Ast from "oxc-parser";
import type { Node } from "oxc-parser";
import { type Binding, bindingOf, isWrittenIn } from "../syntax/scopes.ts";
import { ancestors, bare, children, contains, fieldName, isJump, memoized, some } from "../syntax/tree.ts";

const branching = /^(If|Switch|While|DoWhile)Statement$|^(Conditional|Logical)Expression$|Function/;

/**
 * Gives the test for a regular subscript: one that each iteration reaches, whose array is the same throughout, and
 * whose index is made of sums and products of loop counters and constants.
 */
export function regularIn(statement: Node): (subscript: Ast.MemberExpression) => boolean {
  const jumps = some(statement, isJump);
  const isRegularVariable = memoized(true, (binding: Binding): boolean => {
    const { parent } = binding.identifier;
    if (!contains(statement, binding.identifier)) return !isWrittenIn(binding, statement);
    if (parent?.type !== "VariableDeclarator" || !parent.init) return false;
    if (binding.kind === "const") return isRegular(parent.init);
    const loop = parent.parent?.parent;
    if (loop?.type !== "ForStatement" || !loop.test || !loop.update || isWrittenIn(binding, loop.body)) return false;
    return [parent.init, ...children(loop.test), ...children(loop.update)].every(isRegular);
  });

  function isRegular(node: Node): boolean {
    const at = bare(node);
    if (at.type === "MemberExpression") return fieldName(at) !== undefined && isRegular(at.object);
    if (at.type === "BinaryExpression") return /^[-+*]$/.test(at.operator) && children(at).every(isRegular);
    const binding = bindingOf(at);
    return binding ? isRegularVariable(binding) : at.type === "Literal" || at.type === "ThisExpression";
  }

  return (subscript) =>
    !jumps &&
    children(subscript).every(isRegular) &&
    !ancestors(subscript).some((at) => contains(statement, at) && branching.test(at.type));
}
