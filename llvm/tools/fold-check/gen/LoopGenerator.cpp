//===- LoopGenerator.cpp - Random loops -----------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "gen/LoopGenerator.h"
#include "support/Text.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::foldcheck;

namespace {

/// All the integers of a function have one type, so a value is just its name.
using Name = std::string;

class LoopGenerator {
public:
  LoopGenerator(Random &R, unsigned IndexWidth)
      : R(R), IndexWidth(IndexWidth) {}

  std::string generate();

private:
  /// A step of a linear expression, which several users may repeat.
  struct Link {
    StringRef Opcode;
    Name Operand;
    bool Swapped;
  };

  struct Range {
    Name Lower, Upper, Step;
  };

  Name newName(StringRef Stem = "v") {
    return formatv("%{0}{1}", Stem, NextName++).str();
  }
  void emit(const Formatted &Line);
  Name define(const Formatted &Line);
  void open(const Formatted &Line);
  void close(StringRef Suffix = "");
  Name argument(StringRef Ty);
  Name constant(int64_t Value);
  Name binary(StringRef Opcode, const Name &A, const Name &B);
  Name condition(const Name &Tested);
  Name cast(const Name &Value, StringRef To, unsigned ToWidth);

  int64_t number();
  Name unknown();
  Name bounded();
  Name invariant();
  Range range();
  Link link();
  Name apply(const Link &L, const Name &Value);
  Name affine(const Name &Value);
  void access(const Name &Value);
  void observe(const Name &Value);
  Name body(const Name &Variable, unsigned Depth);
  void forLoop(unsigned Depth);
  void parallelLoop(unsigned Depth);
  void loop(unsigned Depth);

  Random &R;
  unsigned IndexWidth, Width = 0;
  std::string Type;
  bool IsIndex = false;
  /// The chance that a number is near a limit, and that a user is an access.
  unsigned Extremes = 0, Accesses = 0;

  std::vector<std::string> Arguments;
  std::vector<Name> Unknowns;
  unsigned MaxUnknowns = 0;
  /// The induction variables of the enclosing loops.
  std::vector<Name> Variables;
  Name MemRef;
  std::string MemRefType;
  unsigned Rank = 0;
  bool InParallel = false;

  std::string Constants, Body;
  unsigned NextName = 0, Indent = 2;
};

} // namespace

void LoopGenerator::emit(const Formatted &Line) {
  Body.append(Indent, ' ') += Line.Text + "\n";
}

Name LoopGenerator::define(const Formatted &Line) {
  Name Result = newName();
  emit({"{0} = {1}", Result, Line.Text});
  return Result;
}

void LoopGenerator::open(const Formatted &Line) {
  emit({"{0} {{", Line.Text});
  Indent += 2;
}

void LoopGenerator::close(StringRef Suffix) {
  Indent -= 2;
  emit({"}{0}", Suffix});
}

Name LoopGenerator::argument(StringRef Ty) {
  Name Result = newName("a");
  Arguments.push_back(formatv("{0}: {1}", Result, Ty).str());
  return Result;
}

Name LoopGenerator::constant(int64_t Value) {
  Value = SignExtend64(Value, Width);
  if (R.percent(10))
    return IsIndex && R.percent(50)
               ? define({"index.constant {0}", Value})
               : define({"arith.constant {0} : {1}", Value, Type});
  Name Result = newName("c");
  Constants +=
      formatv("  {0} = arith.constant {1} : {2}\n", Result, Value, Type).str();
  return Result;
}

/// \p Opcode is that of the arith dialect, less its final 'i'.
Name LoopGenerator::binary(StringRef Opcode, const Name &A, const Name &B) {
  if (IsIndex && R.percent(20))
    return define({"index.{0} {1}, {2}", Opcode, A, B});
  bool Flagged =
      is_contained({"add", "sub", "mul", "shl"}, Opcode) && R.percent(15);
  return define({"arith.{0}i {1}, {2}{3} : {4}", Opcode, A, B,
                 Flagged ? formatv(" overflow<{0}>",
                                   R.pick({"nsw", "nsw", "nuw", "nsw, nuw"}))
                               .str()
                         : "",
                 Type});
}

Name LoopGenerator::condition(const Name &Tested) {
  return define({"arith.cmpi {0}, {1}, {2} : {3}",
                 R.pick({"slt", "sgt", "ult", "ne", "sle"}), Tested,
                 R.percent(60) ? constant(R.between(0, 12)) : unknown(), Type});
}

Name LoopGenerator::cast(const Name &Value, StringRef To, unsigned ToWidth) {
  if (To == Type)
    return Value;
  return define({"arith.{0} {1} : {2} to {3}",
                 IsIndex || To == "index"
                     ? R.pick({"index_cast", "index_cast", "index_castui"})
                 : ToWidth < Width ? "trunci"
                                   : "extsi",
                 Value, Type, To});
}

int64_t LoopGenerator::number() {
  if (R.percent(Extremes))
    return SignExtend64(R.boundary(Width), Width);
  return R.percent(75) ? R.between(0, 9) : R.between(-20, 100);
}

Name LoopGenerator::unknown() {
  if (Unknowns.size() < MaxUnknowns && (Unknowns.empty() || R.percent(80)))
    return Unknowns.emplace_back(argument(Type));
  return Unknowns.empty() ? constant(number()) : R.pickFrom(Unknowns);
}

/// A run-time value in a range that an analysis can find.
Name LoopGenerator::bounded() {
  Name Value = unknown();
  switch (R.below(8)) {
  case 0:
    return binary(R.pick({"remu", "rems", "minu"}), Value,
                  constant(R.between(2, 20)));
  case 1:
    return binary(R.pick({"shru", "shrs"}), Value,
                  constant(R.pick({1u, 2u, Width - 3})));
  case 2: {
    int64_t Low = number();
    Value = binary("maxs", Value, constant(Low));
    return binary("mins", Value, constant(uint64_t(Low) + R.between(0, 12)));
  }
  case 3:
    if (IsIndex && R.percent(50))
      return define({"affine.{0} affine_map<(d0) -> (d0, {1})>({2})",
                     R.pick({"min", "min", "max"}), R.between(0, 12), Value});
    return binary(R.pick({"mins", "maxs"}), Value, constant(number()));
  case 4:
    if (Width > 8 && MaxUnknowns > 1)
      return define({"arith.{0} {1} : i8 to {2}",
                     IsIndex ? R.pick({"index_cast", "index_castui"})
                             : R.pick({"extsi", "extui"}),
                     argument("i8"), Type});
    [[fallthrough]];
  default:
    Value = binary("and", Value, constant(R.pick({3, 7, 15})));
    return R.percent(35) ? binary("add", Value, constant(number())) : Value;
  }
}

/// A value that does not change in the innermost loop.
Name LoopGenerator::invariant() {
  unsigned Kind = R.below(100);
  if (Kind < 40)
    return constant(number());
  if (Kind < 60)
    return bounded();
  if (Kind < 72 && Variables.size() > 1)
    return Variables[R.below(Variables.size() - 1)];
  if (Kind < 90)
    return unknown();
  Name First = R.percent(50) ? unknown() : constant(number());
  StringRef Opcode =
      R.pick({"mul", "mul", "add", "divu", "divs", "remu", "ceildivs"});
  return binary(Opcode, First,
                R.percent(50) ? unknown() : constant(R.between(1, 5)));
}

LoopGenerator::Range LoopGenerator::range() {
  int64_t Step = R.pick({1, 1, 1, 1, 2, 3, 4, 10});
  if (R.percent(Extremes / 2))
    Step = std::max<int64_t>(1, R.boundary(Width) & lowBits(Width - 1));
  int64_t Lower = R.percent(45) ? 0 : number();
  Range Result;
  unsigned Kind = R.below(100);
  Result.Lower = Kind < 65                         ? constant(Lower)
                 : Kind < 75 && !Variables.empty() ? R.pickRecent(Variables)
                 : Kind < 88                       ? bounded()
                                                   : unknown();
  if (R.percent(Kind < 65 ? 45 : 10)) {
    // Mostly keep the last increment from wrapping.
    uint64_t Trips = R.between(0, 6), Room = maxIntN(Width) - uint64_t(Lower);
    Trips = std::min(Trips, Room / Step);
    Result.Upper =
        constant(Lower + Trips * Step - (R.percent(50) ? R.next() % Step : 0));
  } else if (R.percent(25)) {
    Result.Upper =
        binary("add", Result.Lower,
               R.percent(50) ? constant(R.between(1, 9)) : bounded());
  } else if (IsIndex && Rank && R.percent(15)) {
    Result.Upper =
        define({"memref.dim {0}, {1} : {2}", MemRef, constant(0), MemRefType});
  } else {
    Result.Upper = R.percent(50) ? bounded() : unknown();
  }
  // A step that folds to a constant must be positive for the verifier.
  Result.Step = R.percent(85) || !MaxUnknowns ? constant(Step)
                : R.percent(50)               ? unknown()
                                : binary("maxs", bounded(), constant(1));
  return Result;
}

LoopGenerator::Link LoopGenerator::link() {
  unsigned Kind = R.below(100);
  if (Kind < 50)
    return {R.pick({"add", "add", "add", "sub"}), invariant(), R.percent(30)};
  if (Kind < 60)
    return {"shl",
            R.percent(85)
                ? constant(R.pick({0u, 1u, 2u, 2u, 3u, Width - 2, Width - 1}))
                : bounded(),
            R.percent(3)};
  if (Kind < 86)
    return {"mul",
            constant(R.percent(Extremes / 2)
                         ? number()
                         : R.pick({2, 2, 3, 3, 4, 4, 5, 16, 1, 0, -1, -2, -3})),
            R.percent(30)};
  if (Kind < 94)
    return {"mul", invariant(), R.percent(30)};
  if (Kind < 97)
    return {R.pick({"mul", "add", "sub"}), Variables.back(), R.percent(30)};
  return {R.pick({"mins", "xor", "shrs"}), constant(R.between(1, 5)), false};
}

Name LoopGenerator::affine(const Name &Value) {
  bool AsSymbol = R.percent(30);
  const char *X = AsSymbol ? "s1" : "d0";
  // The parser cannot read the smallest number, nor combine large ones.
  auto Number = [&] { return std::max(number(), -maxIntN(Width)); };
  std::string Expression;
  switch (R.below(8)) {
  case 0:
    Expression = formatv("{0} * s0", X).str();
    break;
  case 1:
    Expression =
        Formatted{"{0} - {1} * {2}", Number(), X, R.between(1, 4)}.Text;
    break;
  case 2:
    Expression = Formatted{"({0} + s0) {1} {2}", X,
                           R.pick({"*", "*", "floordiv", "mod", "ceildiv"}),
                           R.between(2, 4)}
                     .Text;
    break;
  case 3:
    Expression =
        Formatted{"{0} * {1} + {2}", X, R.percent(50) ? Number() : 3, Number()}
            .Text;
    break;
  default:
    Expression = Formatted{"{0} * {1} + s0 * {2}", X, R.pick({1, 1, 1, 2, 4}),
                           R.pick({1, 1, 4, -1})}
                     .Text;
  }
  Name Symbol = invariant();
  return AsSymbol
             ? define(
                   {"affine.apply affine_map<()[s0, s1] -> ({0})>()[{1}, {2}]",
                    Expression, Symbol, Value})
             : define({"affine.apply affine_map<(d0)[s0] -> ({0})>({1})[{2}]",
                       Expression, Value, Symbol});
}

Name LoopGenerator::apply(const Link &L, const Name &Value) {
  return L.Swapped ? binary(L.Opcode, L.Operand, Value)
                   : binary(L.Opcode, Value, L.Operand);
}

void LoopGenerator::access(const Name &Value) {
  Name Indices = cast(Value, "index", IndexWidth);
  if (Rank == 2) {
    Name Other = cast(Variables.size() > 1 ? Variables.front() : constant(1),
                      "index", IndexWidth);
    Indices = R.percent(50) ? formatv("{0}, {1}", Other, Indices).str()
                            : formatv("{0}, {1}", Indices, Other).str();
  }
  Name Loaded =
      define({"memref.load {0}[{1}] : {2}", MemRef, Indices, MemRefType});
  if (R.percent(50))
    emit({"vector.print {0} : f32", Loaded});
  else
    emit({"memref.store {0}, {1}[{2}] : {3}",
          define({"arith.negf {0} : f32", Loaded}), MemRef, Indices,
          MemRefType});
}

void LoopGenerator::observe(const Name &Value) {
  if (R.percent(Accesses))
    access(Value);
  else if (R.percent(10))
    emit({"func.call @effect({0}) : (i64) -> ()", cast(Value, "i64", 64)});
  else
    emit({"vector.print {0} : {1}", Value, Type});
}

/// Writes the users of \p Variable, and returns a value that depends on it.
Name LoopGenerator::body(const Name &Variable, unsigned Depth) {
  Variables.push_back(Variable);
  auto MaybeLeave = [&] {
    if (!R.percent(Accesses ? 8 : 1))
      return;
    if (R.percent(60))
      emit({"func.call @effect({0}) : (i64) -> ()",
            cast(constant(0), "i64", 64)});
    else
      emit({"cf.assert {0}, \"stop\"", condition(unknown())});
  };
  std::vector<Link> Chain;
  bool StartsAffine = IsIndex && R.percent(25);
  Name Start = StartsAffine ? affine(Variable) : Variable;
  for (unsigned Links = R.pick({1, 1, 1, 2, 2, 3}) - StartsAffine; Links--;)
    Chain.push_back(link());
  auto Evaluate = [&](bool Vary) {
    Name Value = Start;
    size_t Changed = Vary ? R.below(Chain.size() + 1) : ~size_t(0);
    for (size_t I = 0; I != Chain.size(); ++I)
      if (I != Changed || R.percent(75))
        Value = apply(I == Changed ? link() : Chain[I], Value);
    return Changed == Chain.size() ? apply(link(), Value) : Value;
  };

  MaybeLeave();
  Name Shared = Evaluate(false);
  for (unsigned User = 0, Users = R.pick({1, 1, 1, 2, 2, 3}); User != Users;
       ++User) {
    auto Use = [&] {
      observe(R.percent(User ? 25 : 70) ? Shared
                                        : Evaluate(User && R.percent(50)));
    };
    if (!R.percent(14)) {
      Use();
      continue;
    }
    open({"scf.if {0}", condition(R.percent(50) ? Shared : unknown())});
    Use();
    if (R.percent(50)) {
      close(" else {");
      Indent += 2;
      Use();
    }
    close();
  }
  if (Depth) {
    Variables.back() = R.percent(60) ? Shared : Variable;
    loop(Depth - 1);
  }
  MaybeLeave();
  Variables.pop_back();
  return Shared;
}

void LoopGenerator::forLoop(unsigned Depth) {
  Range Bounds = range();
  Name Variable = newName("i");
  std::string Header = formatv("scf.for {0} = {1} to {2} step {3}", Variable,
                               Bounds.Lower, Bounds.Upper, Bounds.Step);
  std::string Suffix = IsIndex ? "" : " : " + Type;
  if (R.percent(75)) {
    open({"{0}{1}", Header, Suffix});
    body(Variable, Depth);
    return close();
  }
  Name Result = newName(), Carried = newName("carried");
  open({"{0} = {1} iter_args({2} = {3}) -> ({4}){5}", Result, Header, Carried,
        constant(number()), Type, Suffix});
  // A carried value looks like an invariant one, until the next iteration.
  if (R.percent(30))
    observe(binary("add", Variable, Carried));
  Name Value = body(Variable, Depth);
  emit({"scf.yield {0} : {1}",
        R.percent(25)
            ? Value
            : binary("add", Carried, R.percent(70) ? Value : constant(1)),
        Type});
  close();
  if (R.percent(50) && Variables.empty()) {
    // An analysis of ranges must not be misled about a loop's result.
    Unknowns.assign(1, Result);
    MaxUnknowns = 1;
    return forLoop(0);
  }
  emit({"vector.print {0} : {1}", Result, Type});
}

void LoopGenerator::parallelLoop(unsigned Depth) {
  bool IsForall = R.percent(45),
       Mapped = IsForall && !InParallel && R.percent(25);
  std::vector<Name> Names, Lowers, Uppers, Steps;
  for (unsigned Rank = R.pick({1, 1, 2}); Rank--;) {
    Range Bounds = range();
    if (IsForall && (Mapped || R.percent(40)))
      Bounds = {"0",
                R.percent(50) ? std::to_string(R.between(0, 6)) : Bounds.Upper,
                "1"};
    Names.push_back(newName("i"));
    Lowers.push_back(Bounds.Lower);
    Uppers.push_back(Bounds.Upper);
    Steps.push_back(Bounds.Step);
  }
  bool Reduces = !IsForall && R.percent(35);
  Name Result = newName();
  open({"{0}scf.{1} ({2}) = ({3}) to ({4}) step ({5}){6}",
        Reduces ? Result + " = " : "", IsForall ? "forall" : "parallel",
        join(Names, ", "), join(Lowers, ", "), join(Uppers, ", "),
        join(Steps, ", "),
        Reduces ? formatv(" init ({0}) -> index", constant(0)).str() : ""});
  bool WasInParallel = std::exchange(InParallel, true);
  if (Names.size() == 2) {
    if (R.percent(70))
      body(Names[0], 0);
    Variables.push_back(Names[0]);
  }
  Name Value = body(Names.back(), Names.size() == 2 ? 0 : Depth);
  if (Names.size() == 2)
    Variables.pop_back();
  InParallel = WasInParallel;
  if (Reduces) {
    Name Left = newName(), Right = newName();
    open({"scf.reduce({0} : index)", Value});
    emit({"^bb0({0}: index, {1}: index):", Left, Right});
    emit({"scf.reduce.return {0} : index",
          define({"arith.addi {0}, {1} : index", Left, Right})});
    close();
  }
  close(!Mapped             ? ""
        : Names.size() == 1 ? " {mapping = [#gpu.thread<x>]}"
                            : " {mapping = [#gpu.thread<y>, #gpu.thread<x>]}");
  if (Reduces)
    emit({"vector.print {0} : index", Result});
}

void LoopGenerator::loop(unsigned Depth) {
  IsIndex &&R.percent(25) ? parallelLoop(Depth) : forLoop(Depth);
}

std::string LoopGenerator::generate() {
  IsIndex = R.percent(IndexWidth == 64 ? 50 : 90);
  Width = IsIndex ? IndexWidth : R.pick({8, 8, 8, 8, 8, 6, 16, 32, 32, 64});
  Type = IsIndex ? "index" : formatv("i{0}", Width).str();
  Extremes = R.pick({0, 10, 25, 50});
  // Two arguments of eight bits take 65,536 runs, so they are rare.
  MaxUnknowns = Width == 8  ? (R.percent(6) ? 2 : R.percent(85))
                : Width < 8 ? 2
                            : R.pick({1, 2, 3, 4});
  if (R.percent(IsIndex ? 60 : Width > 8 ? 20 : 5)) {
    Accesses = R.pick({50, 90, 100});
    StringRef Layout =
        R.pick({"?xf32", "?xf32", "?xf32", "?xf32", "?xf32", "200xf32",
                "?x?xf32", "?xf32, strided<[2], offset: ?>",
                "?xf32, strided<[?]>", "?xf32, affine_map<(d0) -> (0)>"});
    Rank = Layout.count('x');
    MemRefType = formatv("memref<{0}>", Layout).str();
    MemRef = argument(MemRefType);
  }
  loop(Width == 8 && MaxUnknowns == 2 ? 0 : R.pick({0, 0, 0, 0, 1, 1, 1, 2}));
  return formatv("func.func @f({0}) {{\n{1}{2}  return\n}\n",
                 join(Arguments, ", "), Constants, Body)
      .str();
}

std::string foldcheck::generateLoops(Random &R, unsigned IndexWidth) {
  return LoopGenerator(R, IndexWidth).generate();
}
