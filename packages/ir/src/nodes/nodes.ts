/**
 * The kernel IR: typed values in static single assignment, mutable variables, and structured control flow.
 * A value is visible after its definition, in the same statement list and those nested in it.
 * Constants and parameters stand in no list.
 */
import type { approximateUnary } from "../source/builtins.ts";
import type { SourceRange } from "../source/diagnostic.ts";
import type { Accumulation, ArithmeticOperator, FastMath, LoopHint } from "../source/syntax.ts";
import type { ElementType, Scalar, ScalarType } from "./types.ts";

/**
 * Operations that every emitter prints. None may trap, whatever the operands. All work lane by lane, and
 * operands have the result's type and lanes unless it says otherwise here.
 *
 * - `add sub mul neg`: integers wrap; floats round once to nearest and are never contracted.
 * - `div rem`: `div` of floats is IEEE. On `i32` and `u32` both truncate, and a zero divisor or an overflow gives any value.
 * - `mulHigh`: the upper half of the 64-bit product of two `i32` or two `u32`.
 * - `min max`: as `Math.min`: a NaN wins, and -0 is below 0. `abs`.
 * - `sqrt floor ceil trunc nearest copySign`: floats only; `nearest` breaks ties to even.
 * - `mulAdd`: `a * b + c`, fused where that is fast. `fma`: always fused; only on targets that declare it.
 * - `and or xor not`: booleans and integers.
 * - `shl shr`: the count has the operand's type and is below its width; `shr` extends the sign unless on `u32`. `clz`: 32-bit.
 * - `eq ne lt le`: give `bool`; `eq` and `ne` also compare booleans; only `ne` is true of a NaN.
 * - `select`: condition, then the two choices. A condition with one lane chooses whole vectors.
 * - `convert`: between any two number types. Integers wrap; floats round to nearest; a float is
 *   truncated to an integer, and gives any value when out of range.
 * - `bitcast`: between `f32` and `i32`, and `f64` and `i64`.
 */
export type BasicOp =
  | "add"
  | "sub"
  | "mul"
  | "neg"
  | "div"
  | "rem"
  | "mulHigh"
  | "min"
  | "max"
  | "abs"
  | "sqrt"
  | "floor"
  | "ceil"
  | "trunc"
  | "nearest"
  | "copySign"
  | "mulAdd"
  | "fma"
  | "and"
  | "or"
  | "xor"
  | "not"
  | "shl"
  | "shr"
  | "clz"
  | "eq"
  | "ne"
  | "lt"
  | "le"
  | "select"
  | "convert"
  | "bitcast";

/**
 * Operations across lanes.
 *
 * - `splat`: one scalar in every lane. `iota`: no operands; the `i32` lane numbers.
 * - `extract`: vector, lane; `insert`: vector, lane, scalar. The lane is a scalar `i32`, not always constant.
 * - `pickLanes`: two vectors of numbers, and for each lane a constant `i32`: its source among the lanes of both.
 * - `any`: whether a lane of a `bool` vector is true.
 */
export type LaneOp = "splat" | "iota" | "extract" | "insert" | "pickLanes" | "any" | ShortOp;

/**
 * A CPU keeps 16 bits of each lane of a vector whose words would not fit its register. Such short vectors are made only
 * where that changes nothing.
 *
 * - `widen`: a short vector, and a constant that says which run of its lanes to give whole.
 * - `dotPairs`: the products of two short `i32` vectors, added in neighbouring pairs.
 * - `mulHighShort`: the product of two short `u32` vectors, shifted right by 16.
 */
export type ShortOp = "widen" | "dotPairs" | "mulHighShort";

/**
 * Operations on floats with JavaScript's meaning, which `legalize` expands. `toInt32` is `x | 0` and
 * `toClampedByte` what `Uint8ClampedArray` stores; both give `i32`. `fmod` is `%`.
 * The rest are `Math`'s and the library's intrinsics.
 */
export type LibraryOp =
  | "toInt32"
  | "toClampedByte"
  | "fmod"
  | "round"
  | "sign"
  | "pow"
  | "atan2"
  | "hypot"
  | "productError"
  | "powerOfTwo"
  | "exponentOf"
  | "mantissaOf"
  | (typeof approximateUnary)[number];

/**
 * Operations on `f64` that tell the analyses about indices, and that narrowing removes.
 *
 * - `inRange`: whether the first operand is an integer from 0 to below the second.
 * - `rowElement`: the sum of a row's start and an index within the row. The third operand says which row.
 */
export type IndexOp = "inRange" | "rowElement";

/**
 * Operations that only `splitLongs` makes. `joinWords` gives the `i64` of a low and a high `u32`, and `lowWord` and
 * `highWord` take one apart.
 */
export type WordOp = "joinWords" | "lowWord" | "highWord";

export type PureOp = BasicOp | LaneOp | LibraryOp | IndexOp | WordOp;

export interface Typed {
  readonly type: ScalarType;
  /** 1 for a scalar. All vectors of one function have the same number of lanes, but for short ones. */
  readonly lanes: number;
}

/** Mutable storage for one value. It is set before it is read, on every path that matters. */
export interface Variable extends Typed {
  /** For people only: emitters never print a name. */
  readonly name: string;
}

export interface ArrayDecl {
  readonly name: string;
  readonly element: ElementType;
  /** The length of a local array, which lives from its `declare` to the end of that list. Other arrays are arguments. */
  readonly localLength?: number;
  /** The length of one of a kernel's `groupArrays`; with `launch`, each launch gives it. */
  readonly groupLength?: number | "launch";
  /** A `reduction` clause names it, so floats must fold into it in an order that repeats from run to run. */
  readonly reduced?: boolean;
  /** The code was made for the kind of its elements, which packing checks only where they are read. */
  readonly assumesKind?: boolean;
  /** What a small table holds in every launch of this code. */
  readonly contents?: readonly number[];
}

interface NodeBase {
  readonly args: readonly Value[];
}

/** With several lanes, the same value in each. */
export interface Constant extends NodeBase, Typed {
  readonly op: "const";
  readonly value: Scalar;
}

/** A function's argument, or a loop's index. */
export interface Parameter extends NodeBase, Typed {
  readonly op: "param";
  readonly name: string;
}

export interface Operation extends NodeBase, Typed {
  readonly op: PureOp;
}

/**
 * Before narrowing, the read and the write of an `accumulate` statement carry its operator, and the write has
 * the value that was folded in as its last operand.
 */
interface Accumulating {
  readonly accumulates?: Accumulation;
}

export interface Get extends NodeBase, Typed, Accumulating {
  readonly op: "get";
  readonly variable: Variable;
}

/**
 * Indices count elements, are in range, and after narrowing are `i32` or `i64`. A vector access takes either
 * a vector of `i32` indices, or the scalar index of lane 0 with lanes `stride` elements apart (1 by default).
 * It may have a `bool` vector as its last operand; memory is then not touched for false lanes, which load any value.
 */
interface Access {
  readonly array: ArrayDecl;
  readonly stride?: number;
  /**
   * For an unmasked vector of bytes: each lane has up to 4 in a row, its own lowest. A load gives anything above them.
   * A store leaves no gaps: its stride is its span.
   */
  readonly span?: number;
}

/** Operands: index, mask. */
export interface Load extends NodeBase, Typed, Access, Accumulating {
  readonly op: "load";
}

/** Operands: index, value, mask. Where lanes collide, the highest wins. */
export interface Store extends NodeBase, Access, Accumulating {
  readonly op: "store";
  /** A whole vector, aligned to its size, that need not pass through the cache. */
  readonly streaming?: boolean;
}

export type UpdateOperator = ArithmeticOperator | Exclude<Accumulation, "&&" | "||"> | "=" | "read";

/**
 * Applies a JavaScript operator to an element that other iterations may share, as one indivisible step,
 * and gives the old element. Operands: index and value. The value is an `f64`, or has the element's value type when
 * the operator is `=`, or is `+ * & | ^ min max` and can be done in that type. `legalize` expands it to `atomic`.
 */
export interface Update extends NodeBase, Typed {
  readonly op: "update";
  readonly array: ArrayDecl;
  readonly operator: UpdateOperator;
  /** The element is the operator's right operand. */
  readonly reversed?: boolean;
}

/**
 * A scalar atomic access with relaxed order, which gives the old element. `load` takes an index; `compareExchange`
 * an index, the expected and the new element, which it compares by their bits; the rest an index and a value.
 * `add and or xor` are for integer elements. `min` and `max` of 32-bit integers and `add` of floats appear only where
 * a device has asked for them through `useNativeAtomics`.
 */
export interface Atomic extends NodeBase, Typed {
  readonly op: "atomic";
  readonly array: ArrayDecl;
  readonly operator: "load" | "exchange" | "compareExchange" | "add" | "and" | "or" | "xor" | "min" | "max";
}

/** A pure function of scalars. Its value is that of `result` when the body ends. */
export interface Subroutine {
  readonly name: string;
  readonly params: readonly Parameter[];
  readonly body: readonly Statement[];
  readonly result: Variable;
}

export interface Call extends NodeBase, Typed {
  readonly op: "call";
  readonly callee: Subroutine;
}

/** Where a thread is in its launch, as an `i32`. `thread` counts within the group. Axis 0 is x. */
export interface Position extends NodeBase, Typed {
  readonly op: "position";
  readonly of: "thread" | "group" | "groupSize" | "groupCount";
  readonly axis: 0 | 1 | 2;
}

/**
 * The first operand as another lane of the subgroup has it. The second, an `i32`, is that lane's `index`, or is
 * combined with this lane's by `xor`. Every lane must get here. A subgroup is a run of consecutive threads.
 */
export interface Shuffle extends NodeBase, Typed {
  readonly op: "shuffle";
  readonly by: "xor" | "index";
  /** What it does in place of that. `compileKernel` expands these, so no plugin sees one. */
  readonly collective?: Collective;
}

/** An operation of a whole team on the first operand. Without a `fold`, the second operand names a member. */
export interface Collective {
  readonly scope: "subgroup" | "group";
  readonly does: "reduce" | "inclusiveScan" | "exclusiveScan" | "broadcast" | "shuffle";
  readonly fold?: ReductionOp;
  readonly source?: SourceRange;
}

/**
 * Waits for all threads of the scope, which must all get here. Afterwards each sees what the others wrote to `arrays`.
 * `grid` needs a cooperative launch. `subgroup` appears only on devices that offer shuffles.
 */
export interface Barrier extends NodeBase {
  readonly op: "barrier";
  readonly scope: "subgroup" | "group" | "grid";
  readonly arrays: readonly ArrayDecl[];
  readonly source?: SourceRange;
}

export type Instruction = Operation | Get | Load | Update | Atomic | Call | Position | Shuffle;
export type Value = Constant | Parameter | Instruction;

export interface SetVariable extends NodeBase, Accumulating {
  readonly op: "set";
  readonly variable: Variable;
}

/** Starts the life of a local array, with any contents. Until narrowing fixes `localLength`, the operand is the length. */
export interface Declare extends NodeBase {
  readonly op: "declare";
  readonly source?: SourceRange;
  readonly array: ArrayDecl;
}

/** Operand: a scalar condition. */
export interface If extends NodeBase {
  readonly op: "if";
  readonly whenTrue: readonly Statement[];
  readonly whenFalse: readonly Statement[];
}

/** Names a block by identity. */
export interface Label {
  readonly name: string;
}

export interface Block extends NodeBase {
  readonly op: "block";
  readonly label: Label;
  /**
   * Vector lanes run it one after another, as iterations may meet in here. No `break` leads further out.
   * With `seldom` it takes little of its loop's time.
   */
  readonly laneByLane?: boolean | "seldom";
  readonly body: readonly Statement[];
}

/** Goes to the end of an enclosing block. */
export interface Break extends NodeBase {
  readonly op: "break";
  readonly label: Label;
}

/** Repeats its body until a `break` leaves it. */
export interface Loop extends NodeBase {
  readonly op: "loop";
  readonly body: readonly Statement[];
}

export type ReductionOp = "add" | "mul" | "min" | "max" | "and" | "or" | "xor";

/** A variable that a loop only folds values into, so that parts of the loop may fold into copies of their own. */
export interface Reduction {
  readonly variable: Variable;
  readonly op: ReductionOp;
}

export interface Schedule {
  readonly hint?: LoopHint;
  readonly source?: SourceRange;
  /** Present when iterations may run in any order or at once, given private copies of these variables. */
  readonly independent?: readonly Reduction[];
  /** On a loop to be spread over threads, until it is outlined: the program's estimate of its work. */
  readonly work?: Parameter;
  /** Until narrowing: arrays that only the last iteration writes, and none reads. */
  readonly writtenLast?: readonly ArrayDecl[];
  /** The rough trip count, for tuning only. */
  readonly trips?: number;
  /** A bound on the trip count that the guards vouch for. */
  readonly mostTrips?: number;
  /** On an inner loop of a kernel's grid, whose counts are parameters: the count, where it is the same in every launch. */
  readonly fixedTrips?: number;
  /** The guards vouch that it has at least one iteration. */
  readonly runs?: boolean;
  /** For tuning only: the `min` and `max` in its bounds mostly give their fixed operands, as for the taps of a filter. */
  readonly saturated?: boolean;
  /** For tuning only, on a loop to be spread over threads: its data are too large for the cache. */
  readonly uncached?: boolean;
  /** For tuning only: it is seldom reached, as the nested `if`s before it mostly hold and lead past it. */
  readonly rare?: boolean;
}

/**
 * `for (index = start; index test end; index += step)`, with the scalar operands start, end and step.
 * After narrowing the index is an `i32` or `i64` that does not overflow, `test` is `<`, and the step is a positive
 * constant; narrowing itself leaves start 0 and step 1. `lowerGrid` makes steps that are positive but not constant.
 */
export interface For extends NodeBase {
  readonly op: "for";
  readonly index: Parameter;
  readonly test: "<" | "<=" | ">" | ">=" | "!==";
  readonly body: readonly Statement[];
  readonly schedule: Schedule;
}

/** Text, or how to show the next operand. `inspected` is as `console.log` shows a number, which keeps -0. */
export type FormatPart = string | { readonly show: "number" | "inspected" | "boolean" };

export type FaultSite =
  // Operands: index, length.
  | { readonly kind: "outOfBounds"; readonly source: SourceRange; readonly array: string }
  | {
      readonly kind: "thrown";
      readonly source: SourceRange;
      readonly errorName: string;
      readonly format: readonly FormatPart[];
    };

/** Ends the kernel with an error. Operands are `f64`. */
export interface Fault extends NodeBase {
  readonly op: "fault";
  readonly site: FaultSite;
}

/** Writes one line. Operands are `f64`. */
export interface Print extends NodeBase {
  readonly op: "print";
  readonly format: readonly FormatPart[];
}

/** In a host program: runs a kernel, and sets `results`. Operands: the work estimate, then the kernel's parameters. */
export interface Launch extends NodeBase {
  readonly op: "launch";
  readonly kernel: Kernel;
  readonly results: readonly Variable[];
}

export type Statement =
  | Instruction
  | Store
  | SetVariable
  | Declare
  | If
  | Block
  | Break
  | Loop
  | For
  | Fault
  | Print
  | Barrier
  | Launch;

export type Node = Statement | Constant | Parameter;

/** One launch's code. Run in order from top to bottom, it gives the right answer. */
export interface Kernel {
  /** For people only. */
  readonly name: string;
  readonly params: readonly Parameter[];
  /** Array arguments. They do not overlap unless `aliased` is set. */
  readonly arrays: readonly ArrayDecl[];
  readonly aliased: boolean;
  readonly body: readonly Statement[];
  /**
   * For each loop of the nest that may be spread over threads, outermost first, the parameter that holds its
   * trip count. Empty for a serial kernel. Each such loop is the last statement of the list around it, and what
   * precedes it there may be repeated by every thread; `gridLoops` finds them.
   */
  readonly grid: readonly Parameter[];
  /** What the launch gives back. With a grid these are the outer loop's reductions, which start at their identity. */
  readonly results: readonly Variable[];
  readonly fastmath?: FastMath;
  /** In a kernel that every thread of a launch runs: the arrays that each group shares, at first with any contents. */
  readonly groupArrays?: readonly ArrayDecl[];
}

/** A whole construct. After outlining, the body is scalar host code that launches kernels. */
export interface Program {
  readonly name: string;
  readonly params: readonly Parameter[];
  readonly arrays: readonly ArrayDecl[];
  readonly aliased: boolean;
  readonly body: readonly Statement[];
  readonly results: readonly Variable[];
  readonly fastmath?: FastMath;
}
