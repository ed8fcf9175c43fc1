import type { Node, Span } from "oxc-parser";
import type { AwaitedResults } from "../coherence/awaited.ts";
import { statementsOf, walk } from "../syntax/tree.ts";
import type { Unit } from "../unit.ts";
import { Editor, Layer } from "./editor.ts";
import { IndexChecks } from "./index-checks.ts";
import { Support } from "./support.ts";

const endsInSemicolon =
  /^((Expression|Return|Throw|Break|Continue|DoWhile|Debugger)Statement|(Variable|Import|ExportAll|TSTypeAlias|TSImportEquals)Declaration|TSDeclareFunction|TSExportAssignment|PropertyDefinition|AccessorProperty)$/;

function takesSemicolon(node: Node): boolean {
  const { parent } = node;
  if (node.type === "ExportNamedDeclaration") return !node.declaration;
  if (node.type === "ExportDefaultDeclaration") return !/Declaration$|DeclareFunction/.test(node.declaration.type);
  const isInHeader = parent?.type.startsWith("For") && "body" in parent && parent.body !== node;
  return endsInSemicolon.test(node.type) && !isInHeader;
}

/** The lowered file in the making. */
export class Output {
  readonly unit: Unit;
  readonly editor: Editor;
  readonly support: Support;
  readonly awaited: AwaitedResults;
  readonly checks = new IndexChecks(this);

  constructor(unit: Unit, awaited: AwaitedResults) {
    this.awaited = awaited;
    this.unit = unit;
    this.editor = new Editor(unit.file.text);
    this.support = new Support(unit.file);
  }

  /** The inside of a program, block or class body, past what must stay first: a shebang and "use strict". */
  contentOf(node: Node): Span {
    const { text } = this.unit.file;
    const last = statementsOf(node)?.findLast(
      (each) => each.type === "ExpressionStatement" && typeof each.directive === "string",
    );
    if (node.type === "Program")
      return { start: last?.end ?? /^(#!.*\r?\n?)?/.exec(text)?.[0].length ?? 0, end: text.length };
    return { start: last?.end ?? this.editor.find("{", node.start) + 1, end: node.end - 1 };
  }

  finish(runtime: string): ReturnType<Editor["apply"]> {
    const { program, file } = this.unit;
    // With every semicolon written out, no edit can join two statements.
    walk(program, (node) => {
      if (takesSemicolon(node) && file.text[node.end - 1] !== ";") this.editor.wrap(node, Layer.semicolon, "", ";");
    });
    for (const { comments } of this.unit.directives.all) this.editor.erase(comments);
    this.editor.wrap(this.contentOf(program), Layer.scope, this.support.header(runtime));
    return this.editor.apply().append(this.support.footer());
  }
}
