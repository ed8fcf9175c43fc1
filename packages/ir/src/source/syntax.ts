/**
 * The untyped kernel: what the lowering writes and the specializer reads. It is plain JSON with
 * JavaScript's meaning. Types are erased, and every name is an index into `FunctionSource.variables`.
 */

/** Start and end offsets into `Origin.text`. */
export type Span = readonly [start: number, end: number];

/** Whole source lines, kept for messages and code frames. */
export interface Origin {
  readonly file: string;
  /** The line, counted from 1, on which `text` starts. */
  readonly line: number;
  readonly text: string;
  readonly checks?: readonly SourceCheck[];
}

/**
 * A subscript or a `throw`, with the number in its file of the check that lowered code has there. A subscript without
 * a number has no check, and depends on nothing but the construct's counters, scalars and whole arrays.
 */
export type SourceCheck = readonly [start: number, end: number, number?: number | undefined];

/** A compute construct, or a function that a kernel may call. */
export interface FunctionSource {
  readonly name: string;
  readonly origin: Origin;
  /** Captures first, in the order of the capture list; then every local, those of nested functions too. */
  readonly variables: readonly SourceVariable[];
  readonly captureCount: number;
  /** The variable that `this` is bound to in a method. A construct or an arrow captures `this` instead. */
  readonly receiver?: number;
  readonly params: readonly Pattern[];
  readonly body: readonly SourceStatement[];
  readonly fastmath?: FastMath;
  /** It stands for a class, and returns the fields of a new instance as a record. */
  readonly constructs?: true;
}

/** `on` allows contraction, reassociation and reciprocals; `f32` adds single precision for fractions. */
export type FastMath = "on" | "f32";

export interface SourceVariable {
  readonly name: string;
  /** Assigned here other than by its declaration, or declared with `var` or without a value. */
  readonly reassigned?: boolean;
  /** A capture that the construct assigns and the host may read afterwards. Launches return these, in order. */
  readonly returned?: boolean;
  /** A capture through which a `reduction` clause names an array. */
  readonly reduced?: boolean;
  /** A capture that is a constant expression, an enum or a literal table, so code may be built around its value. */
  readonly constant?: boolean;
  /** For a capture: a number that is the same wherever the file captures this binding. */
  readonly binding?: number;
}

interface Located {
  readonly at: Span;
}

export type ArithmeticOperator = "+" | "-" | "*" | "/" | "%" | "**" | "&" | "|" | "^" | "<<" | ">>" | ">>>";
export type ComparisonOperator = "<" | "<=" | ">" | ">=" | "==" | "!=" | "===" | "!==";
export type LogicalOperator = "&&" | "||" | "??";

export interface Spread extends Located {
  readonly kind: "spread";
  readonly value: Expression;
}

/** Something that can be assigned. `optional` marks `?.` and every later link of its chain. */
export type Place = Located &
  (
    | { readonly kind: "variable"; readonly index: number }
    | { readonly kind: "field"; readonly object: Expression; readonly name: string; readonly optional?: boolean }
    | { readonly kind: "element"; readonly object: Expression; readonly index: Expression; readonly optional?: boolean }
  );

export type Expression =
  | Place
  | (Located &
      (
        | { readonly kind: "literal"; readonly value: number | boolean | string | null }
        // An unshadowed global by its dotted name: `undefined`, `NaN`, `Math.PI`, `Math.sqrt`, `Float64Array`.
        | { readonly kind: "builtin"; readonly name: string }
        | { readonly kind: "unary"; readonly operator: "+" | "-" | "!" | "~" | "typeof"; readonly value: Expression }
        | {
            readonly kind: "binary";
            readonly operator: ArithmeticOperator | ComparisonOperator;
            readonly left: Expression;
            readonly right: Expression;
          }
        | {
            readonly kind: "logical";
            readonly operator: LogicalOperator;
            readonly left: Expression;
            readonly right: Expression;
          }
        | {
            readonly kind: "conditional";
            readonly test: Expression;
            readonly whenTrue: Expression;
            readonly whenFalse: Expression;
          }
        | { readonly kind: "sequence"; readonly values: readonly Expression[] }
        | { readonly kind: "assign"; readonly target: Pattern; readonly value: Expression }
        | {
            readonly kind: "compound";
            readonly operator: ArithmeticOperator | LogicalOperator;
            readonly target: Place;
            readonly value: Expression;
          }
        | { readonly kind: "step"; readonly by: 1 | -1; readonly prefix: boolean; readonly target: Place }
        | {
            readonly kind: "call";
            readonly callee: Expression;
            readonly args: readonly (Expression | Spread)[];
            /** What `this` is in the call, if the callee is an inherited method. */
            readonly receiver?: Expression;
            /** It is a `new` of a class. */
            readonly constructs?: true;
          }
        // `new Array(n)` or a typed array's constructor.
        | { readonly kind: "new"; readonly name: string; readonly args: readonly Expression[] }
        | { readonly kind: "array"; readonly items: readonly (Expression | Spread)[] }
        | { readonly kind: "record"; readonly fields: readonly (readonly [name: string, Expression] | Spread)[] }
        // An arrow or a `this`-free function written inside the kernel; it shares the variable table.
        | { readonly kind: "function"; readonly params: readonly Pattern[]; readonly body: readonly SourceStatement[] }
      ));

export type Pattern =
  | Place
  | (Located &
      (
        | { readonly kind: "arrayPattern"; readonly items: readonly (Pattern | null)[] }
        | {
            readonly kind: "recordPattern";
            readonly fields: readonly (readonly [name: string, Pattern])[];
            readonly rest?: Pattern;
          }
        // The last of a function's parameters or of an array pattern's items.
        | { readonly kind: "rest"; readonly target: Pattern }
        | { readonly kind: "default"; readonly target: Pattern; readonly fallback: Expression }
      ));

/**
 * Ways to fold a value `v` into a target `t` whose order hardly matters.
 *
 * - `+ * & | ^`: `t = t op v`. `-` is `t = t - v`.
 * - `min`, `max`: `t = Math.min(t, v)`.
 * - `+|0`, `+>>>0`: `t = (t + v) | 0` and `t = (t + v) >>> 0`.
 * - `&&`, `||`: `t = t && v`, which evaluates `v` only when it has to.
 * - `if<` and its kin: `t = v < t ? v : t`. `unless<` and its kin: `t = v < t ? t : v`.
 */
export type Accumulation =
  | "+"
  | "-"
  | "*"
  | "&"
  | "|"
  | "^"
  | "min"
  | "max"
  | "+|0"
  | "+>>>0"
  | "&&"
  | "||"
  | `${"if" | "unless"}${"<" | "<=" | ">" | ">="}`;

/**
 * What a loop's directive says. A loop with no hint runs in order as far as anyone can tell.
 *
 * - `parallel`: run it on many threads if the iterations are shown not to collide.
 * - `independent`: the user's word that they do not.
 * - `auto`: like `parallel`, but running in order is no news.
 * - `seq`: keep it in order.
 */
export type LoopHint = "parallel" | "independent" | "auto" | "seq";

/** Text that is printed as it is, or a value to print. */
export type TextPart = string | Expression;

interface LoopBase {
  /** The number that `break` and `continue` name, unique in the function. */
  readonly label: number;
  readonly body: readonly SourceStatement[];
}

export type SourceStatement = Located &
  (
    | { readonly kind: "declare"; readonly target: Pattern; readonly value?: Expression }
    | { readonly kind: "evaluate"; readonly value: Expression }
    // `value` does not assign anything, and does not mention a variable `target`.
    | {
        readonly kind: "accumulate";
        readonly operator: Accumulation;
        readonly target: Place;
        readonly value: Expression;
      }
    | {
        readonly kind: "atomic";
        /** `=` writes `value`. Without an operator the target is only read. */
        readonly operator?: ArithmeticOperator | "min" | "max" | "=";
        /** The statement was `t = value op t`. */
        readonly reversed?: boolean;
        readonly target: Place;
        readonly value?: Expression;
        /** `result` is the operator's result; `after` is that result as the target stored it. */
        readonly capture?: { readonly into: Pattern; readonly take: "before" | "result" | "after" };
      }
    | {
        readonly kind: "if";
        readonly test: Expression;
        readonly whenTrue: readonly SourceStatement[];
        readonly whenFalse: readonly SourceStatement[];
      }
    // `for` and `while`. The initializer is the statements before it.
    | (LoopBase & {
        readonly kind: "for";
        readonly test?: Expression;
        readonly update?: Expression;
        readonly hint?: LoopHint;
      })
    | (LoopBase & { readonly kind: "doWhile"; readonly test: Expression })
    | (LoopBase & {
        readonly kind: "forOf";
        readonly target: Pattern;
        /** False when the target is an existing variable. */
        readonly declares: boolean;
        readonly values: Expression;
        /** The loop is over `values.keys()` or `values.entries()`. */
        readonly yields?: "keys" | "entries";
        readonly hint?: LoopHint;
      })
    | {
        readonly kind: "switch";
        readonly label: number;
        readonly value: Expression;
        /** The default case has no test. Cases fall through. */
        readonly cases: readonly { readonly test?: Expression; readonly body: readonly SourceStatement[] }[];
      }
    // A labelled statement that is not a loop. Other blocks are spliced into their parent.
    | (LoopBase & { readonly kind: "labelled" })
    | { readonly kind: "break" | "continue"; readonly label: number }
    | { readonly kind: "return"; readonly value?: Expression }
    // `errorName` is a built-in error class.
    | { readonly kind: "throw"; readonly errorName: string; readonly message: readonly TextPart[] }
    // `console.log`. An argument is a value, or the parts of a string.
    | { readonly kind: "print"; readonly args: readonly (Expression | { readonly parts: readonly TextPart[] })[] }
  );
