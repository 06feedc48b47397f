//===- CLoopGenerator.cpp - Random loops in C -----------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "gen/CLoopGenerator.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace llvm::foldcheck;

namespace {

class CLoopGenerator {
public:
  CLoopGenerator(Random &R, bool HasFloats) : R(R), HasFloats(HasFloats) {}

  CFunction generate();

private:
  enum Pattern { Unit, Shifted, Strided, Reversed, Indirect, Invariant };

  struct Array {
    StringRef Name;
    CType Ty;
    /// How most of its accesses are indexed.
    Pattern Usual;
    int Stride;
  };

  struct Variable {
    std::string Name;
    CType Ty;
  };

  CType type();
  CType integerType(std::initializer_list<unsigned> Widths);
  void declareArrays();
  std::string local(StringRef Stem, CType Ty, StringRef Initial);
  std::string result(StringRef Stem, CType Ty, StringRef Initial);

  Code index(const Array &A);
  Code element(const Array &A);
  Code eitherElement(const Array &A, ArrayRef<Array> Others);
  Code convert(Code Value, CType From, CType To);
  Code constant(CType Ty);
  Code leaf(CType Ty);
  Code arithmetic(CType Ty, Code A, StringRef Operator, Code B);
  Code value(CType Ty, unsigned Depth);
  Code comparison();
  Code condition(unsigned Depth = 1);

  Code updateField(const Array &A);
  Code store();
  Code floatSum(CType Ty);
  Code floatExtreme(CType Ty);
  Code reduction();
  Code branches(unsigned Depth);
  Code statement(unsigned Depth);
  Code block(unsigned Depth);
  std::string header();
  std::string pragma();

  Random &R;
  bool HasFloats;
  CFunction F;
  CType Main = CTypes[0];
  /// The chances of another type than Main, of an index other than i, and that
  /// a simple statement is a reduction.
  unsigned Mixed = 0, Irregular = 0, Reductions = 0;
  std::vector<Array> Outputs, Inputs;
  std::vector<Variable> Temporaries;
  std::vector<Code> Conditions;
  /// The stores of the results, after the loop.
  Code Epilogue;
  /// Whether i stays below n, and whether i - 1 is negative at the start.
  bool BelowN = true, SignedIndex = true;
  /// Whether the order of some floating-point operations matters.
  bool Ordered = false;
  bool InPointerChoice = false;
};

} // namespace

CType CLoopGenerator::type() {
  if (!R.percent(Mixed))
    return Main;
  return R.pickFrom(ArrayRef(CTypes).drop_back(HasFloats ? 0 : 2));
}

CType CLoopGenerator::integerType(std::initializer_list<unsigned> Widths) {
  unsigned Bits = R.pick(Widths);
  return CType::integer(Bits, R.percent(65));
}

void CLoopGenerator::declareArrays() {
  unsigned Restricted = R.pick({0, 50, 100, 100, 100});
  auto Declare = [&](StringRef Name, CType Ty, bool IsConst) {
    F.Arrays.push_back(
        {Name.str(),
         formatv("{0}{1} *{2}{3}", IsConst ? "const " : "", Ty.Name,
                 R.percent(Restricted) ? "__restrict " : "", Name)});
    Pattern Usual = R.percent(Irregular)
                        ? R.pick({Shifted, Strided, Strided, Strided, Reversed,
                                  Indirect, Indirect})
                        : Unit;
    return Array{Name, Ty, Usual, R.pick({2, 2, 3, 4})};
  };
  for (StringRef Name : {"a", "b", "c"})
    if (Outputs.empty() || R.percent(50))
      Outputs.push_back(Declare(Name, type(), /*IsConst=*/false));
  for (StringRef Name : {"x", "y", "z"})
    Inputs.push_back(Declare(Name, type(), /*IsConst=*/true));
  F.Arrays.push_back({"r", "int64_t *r"});
  F.Arrays.push_back({"q", "double *q"});
}

std::string CLoopGenerator::local(StringRef Stem, CType Ty, StringRef Initial) {
  std::string Name = formatv("{0}{1}", Stem, F.Locals.size());
  F.Locals.push_back(
      {Name, formatv("{0} {1} = {2};\n", Ty.Name, Name, Initial)});
  return Name;
}

/// A local variable whose last value is stored.
std::string CLoopGenerator::result(StringRef Stem, CType Ty,
                                   StringRef Initial) {
  int Slot = F.Locals.size() % 64;
  std::string Name = local(Stem, Ty, Initial);
  Epilogue.append(Code::shrinkable(
      "result", "", {Ty.isFloat() ? "q[" : "r[", Slot, "] = ", Name, ";\n"}));
  return Name;
}

Code CLoopGenerator::index(const Array &A) {
  // A division cannot leave a conditional block, although it is invariant.
  StringRef I = R.percent(2) ? "(i + (k & 7) / (n + 1ul))" : "i";
  auto Make = [&](Pattern P) -> Code {
    switch (P) {
    case Unit:
      return I;
    case Shifted:
      if (R.percent(25))
        return "i + k";
      return {SignedIndex && R.percent(40) ? "i - " : "i + ",
              R.pick({1, 1, 2, 4, 8})};
    case Strided:
      return {A.Stride, " * ", I, " + ", int(R.below(A.Stride))};
    case Reversed:
      return BelowN ? "n - 1 - i" : "i";
    case Indirect: {
      Array Indices = R.pickFrom(Inputs);
      CType Int = Indices.Ty.isFloat() ? CType::integer(32, true) : Indices.Ty;
      return {convert({Indices.Name, "[i]"}, Indices.Ty, Int), " & 63"};
    }
    case Invariant:
      Ordered |= A.Ty.isFloat();
      return R.pick({"0", "k"});
    }
    llvm_unreachable("unknown pattern");
  };
  return Code::shrinkable(
      "index", "i",
      Make(R.percent(94) ? A.Usual : R.pick({Unit, Shifted, Invariant})));
}

Code CLoopGenerator::element(const Array &A) {
  return {A.Name, "[", index(A), "]"};
}

/// An element of \p A, or by some condition of one of \p Others.
Code CLoopGenerator::eitherElement(const Array &A, ArrayRef<Array> Others) {
  Array B = R.pickFrom(Others);
  if (InPointerChoice || !(B.Ty == A.Ty))
    return element(A);
  InPointerChoice = true;
  Code Choice = B.Name != A.Name && R.percent(60)
                    ? Code{"(",    condition(0), " ? ",    A.Name, " : ",
                           B.Name, ")[",         index(A), "]"}
                    : Code{"*(",   condition(0), " ? &", element(A),
                           " : &", element(B),   ")"};
  InPointerChoice = false;
  return Code::shrinkable("element", A.Name.str() + "[i]", Choice);
}

Code CLoopGenerator::convert(Code Value, CType From, CType To) {
  if (From == To)
    return Value;
  if (From.isFloat() && !To.isFloat())
    return {"(", To.Name, ")TRUNC(", Value, ")"};
  return {"(", To.Name, ")", Value};
}

/// What follows a whole number to make it a constant of about the type \p Ty.
static StringRef suffix(CType Ty) {
  if (Ty.isFloat())
    return Ty.Bits == 32 ? ".0f" : ".0";
  return Ty.Kind == CType::Unsigned && Ty.Bits >= 32 ? "u" : "";
}

Code CLoopGenerator::constant(CType Ty) {
  return {R.pick({0, 0, 1, 2, 3, 7, 100}), suffix(Ty)};
}

Code CLoopGenerator::leaf(CType Ty) {
  unsigned Choice = R.below(100);
  if (Choice < 10)
    return constant(Ty);
  if (Choice < 18)
    return {"(", Ty.Name, ")", R.pick({"i", "k"})};
  if (Choice < 36 && !Temporaries.empty()) {
    Variable T = R.pickFrom(Temporaries);
    return convert(T.Name, T.Ty, Ty);
  }
  Array A = R.pickFrom(R.percent(18) ? Outputs : Inputs);
  return convert(R.percent(10) ? eitherElement(A, Inputs) : element(A), A.Ty,
                 Ty);
}

/// An operation that wraps around instead of overflowing.
Code CLoopGenerator::arithmetic(CType Ty, Code A, StringRef Operator, Code B) {
  if (Ty.isFloat() || (Ty.Kind == CType::Unsigned && Ty.Bits >= 32))
    return {"(", A, " ", Operator, " ", B, ")"};
  bool MayOverflow =
      Ty.Bits >= 32 ? is_contained({"+", "-", "*"}, Operator) : Operator == "*";
  StringRef Cast = !MayOverflow    ? ""
                   : Ty.Bits == 64 ? "(uint64_t)"
                                   : "(uint32_t)";
  return {"(", Ty.Name, ")(", Cast, A, " ", Operator, " ", B, ")"};
}

Code CLoopGenerator::value(CType Ty, unsigned Depth) {
  auto Operand = [&] { return value(Ty, R.below(Depth)); };
  auto Make = [&]() -> Code {
    if (!Depth)
      return leaf(Ty);
    switch (R.below(12)) {
    case 0:
    case 1:
      return {"(", condition(0), " ? ", Operand(), " : ", Operand(), ")"};
    case 2:
      return {R.pick({"MIN(", "MAX("}), Operand(), ", ", Operand(), ")"};
    case 3:
      if (!Ty.isFloat() && R.percent(70))
        return {"(", Operand(), " >> ", R.between(1, 7), ")"};
      return {"DIV(", Operand(), ", ", Operand(), ")"};
    default:
      Code A = Operand();
      StringRef Operator = Ty.isFloat() || R.percent(70)
                               ? R.pick({"+", "+", "-", "*"})
                               : R.pick({"&", "|", "^"});
      return arithmetic(Ty, A, Operator, Operand());
    }
  };
  return Code::shrinkable(Ty.Name, "1" + suffix(Ty).str(), Make());
}

Code CLoopGenerator::comparison() {
  if (R.percent(12))
    return R.pick({"i < k", "i >= k", "i + k < n", "(i & 1)", "i % 3 == 0",
                   "i != k", "k > 8"});
  Array A = R.pickFrom(R.percent(12) ? Outputs : Inputs);
  Code Tested =
      Code::shrinkable(A.Ty.Name, "1" + suffix(A.Ty).str(), element(A));
  if (!A.Ty.isFloat() && R.percent(15))
    return {"(", Tested, " & ", R.pick({1, 2, 8}), ")"};
  return {Tested, R.pick({" > ", " > ", " < ", " != ", " == ", " >= "}),
          R.percent(60) ? constant(A.Ty) : value(A.Ty, 0)};
}

Code CLoopGenerator::condition(unsigned Depth) {
  if (!Conditions.empty() && R.percent(15))
    return Code::shrinkable("condition", "1",
                            {R.pick({"(", "!("}), R.pickFrom(Conditions), ")"});
  Code C = Code::shrinkable("condition", "1",
                            Depth && R.percent(25)
                                ? Code{"((", condition(Depth - 1),
                                       R.pick({") && (", ") || (", ") & ("}),
                                       condition(Depth - 1), "))"}
                                : comparison());
  Conditions.push_back(C);
  return C;
}

/// Set a field of a record from another of its own, or of the record before.
Code CLoopGenerator::updateField(const Array &A) {
  StringRef Record = R.pick({"i", "i", "(i + (k & 7))"});
  auto Field = [&](int First) {
    return Code{A.Name,
                "[",
                A.Stride,
                " * ",
                Record,
                " + ",
                int(R.between(First, A.Stride - 1)),
                "]"};
  };
  Code From = Field(SignedIndex && R.percent(25) ? -A.Stride : 0);
  Code Value = arithmetic(A.Ty, From, "+", value(A.Ty, 0));
  return {Field(0), " = ", Value, ";\n"};
}

Code CLoopGenerator::store() {
  Array A = R.pickRecent(Outputs);
  if (R.percent(A.Usual == Strided ? 30 : 4))
    return updateField(A);
  if (A.Usual == Strided && R.percent(60)) {
    // Some members of a group, which may leave gaps.
    Code Group;
    for (int Member = 0; Member != A.Stride; ++Member)
      if (R.percent(65))
        Group.append(Code::statement({A.Name, "[", A.Stride, " * i + ", Member,
                                      "] = ", value(A.Ty, R.below(2)), ";\n"}));
    return Group;
  }
  Code Place = R.percent(12) ? eitherElement(A, Outputs) : element(A);
  Code Value = value(A.Ty, R.below(3));
  if (R.percent(25))
    Value = arithmetic(A.Ty, Place, "+", Value);
  return {Place, " = ", Value, ";\n"};
}

Code CLoopGenerator::floatSum(CType Ty) {
  // Sums and products of these are exact, however they are grouped or fused.
  auto Exact = [&] {
    return Code{"(", Ty.Name, ")", value(CType::integer(8, true), 0)};
  };
  if (R.percent(20))
    return {"{\n#pragma clang fp reassociate(on)\n", result("s", Ty, "0"),
            " += ", Exact(), ";\n}\n"};
  Ordered = true;
  std::string Sum = result("s", Ty, R.pick({"0", "-0.0", "-0.0", "k", "1e9"}));
  if (R.percent(25))
    return {"{\n#pragma clang fp contract(on)\n",
            Sum,
            " += ",
            Exact(),
            " * ",
            Exact(),
            ";\n}\n"};
  auto Update = [&] {
    return Code::statement({Sum,
                            R.pick({" += ", " += ", " += ", " += ", " -= "}),
                            value(Ty, R.below(2)), ";\n"});
  };
  if (R.percent(25))
    return {"if (",
            condition(),
            ") {\n",
            Update(),
            R.pick({"} else {\n", "}\n{\n"}),
            Update(),
            "}\n"};
  return Update();
}

Code CLoopGenerator::floatExtreme(CType Ty) {
  std::string Best =
      result("m", Ty,
             R.pick({"0", "-0.0", "1", "-1", "k - 8", "__builtin_inf()",
                     "-__builtin_inf()", "__builtin_nan(\"\")"}));
  std::string Name = local("t", Ty, "0");
  Code Value = value(Ty, R.below(2));
  // Zeros of both signs tie.
  if (R.percent(35))
    Value = arithmetic(Ty, Value, "*", Code{"0", suffix(Ty)});
  Code Wins{Name, R.pick({" > ", " > ", " < ", " < ", " >= ", " <= "}), Best};
  if (R.percent(20))
    Wins = R.percent(50) ? Code{"(", condition(0), ") && ", Wins}
                         : Code{Wins, " && (", condition(0), ")"};
  return {Name, " = ", Value, ";\nif (", Wins, ")\n", Best, " = ", Name, ";\n"};
}

Code CLoopGenerator::reduction() {
  CType Ty = type();
  unsigned Choice = R.below(100);
  if (Choice < 25) {
    // The last index that meets a condition, or something near it.
    CType Index = integerType({32, 32, 32, 64, 64, 16, 8});
    return {"if (",
            condition(),
            ") {\n",
            result("last", Index, R.pick({"-1", "-1", "0", "k", "n"})),
            " = ",
            R.percent(75) ? "i"
                          : R.pick({"i + 1", "n - i", "2 * i", "i - k",
                                    "i + 2147483600u"}),
            ";\n}\n"};
  }
  if (Choice < 38)
    return {result("s", Ty, "0"), " = ",
            R.percent(35) ? Code(3) : value(Ty, R.below(3)), ";\n"};
  if (Ty.isFloat() && Choice < 92)
    return Choice < 72 ? floatSum(Ty) : floatExtreme(Ty);
  std::string Name = result("s", Ty, R.pick({"0", "0", "1", "k"}));
  Code Operand = value(Ty, R.below(2));
  if (Choice >= 80)
    return {Name, R.pick({" = MIN(", " = MAX("}), Name, ", ", Operand, ");\n"};
  return {Name, " = ",
          arithmetic(Ty, Name, R.pick({"+", "+", "+", "-", "*", "^", "|", "&"}),
                     Operand),
          ";\n"};
}

Code CLoopGenerator::branches(unsigned Depth) {
  if (R.percent(6)) {
    Code Switch{"switch (", value(CType::integer(8, false), 0), " & 3) {\n"};
    for (StringRef Label : {"case 0", "case 2", "default"})
      Switch.append(
          {Label, ": {\n", block(0), R.percent(80) ? "break;\n" : "", "}\n"});
    return {Switch, "}\n"};
  }
  Code Chain{"if (", condition(), ") {\n", block(Depth)};
  while (R.percent(22))
    Chain.append(Code::shrinkable(
        "branch", "", {"} else if (", condition(), ") {\n", block(0)}));
  if (R.percent(35))
    Chain.append(Code::shrinkable("branch", "", {"} else {\n", block(Depth)}));
  return {Chain, "}\n"};
}

Code CLoopGenerator::statement(unsigned Depth) {
  auto Make = [&]() -> Code {
    if (Depth && R.percent(Depth > 1 ? 65 : 30))
      return branches(Depth - 1);
    if (Depth && R.percent(8))
      return {"if (", condition(), ") {\n",
              R.percent(85) ? "continue" : "break", ";\n}\n"};
    return R.percent(Reductions) ? reduction() : store();
  };
  return Code::statement(Make());
}

Code CLoopGenerator::block(unsigned Depth) {
  Code Statements;
  do
    Statements.append(statement(Depth));
  while (R.percent(Depth > 1 ? 35 : 20));
  return Code::statement(Statements);
}

std::string CLoopGenerator::header() {
  switch (R.below(16)) {
  case 0:
  case 1:
  case 2:
  case 3:
    return "int i = 0; i < (int)n; ++i";
  case 4:
    SignedIndex = false;
    return "unsigned i = 0; i < (unsigned)n; ++i";
  case 5:
    return R.pick(
        {"long i = n - 1; i >= 0; --i", "int i = n - 1; i >= 0; --i"});
  case 6:
    return R.pick({"long i = k; i < n; ++i", "int i = 1; i < n - 1; ++i",
                   "long i = 0; i < n; i += 2"});
  case 7:
    return formatv("long i = 0; i < (n & {0}); ++i",
                   R.pick({7, 15, 63, -4, -16}));
  case 8:
    BelowN = false;
    if (R.percent(50))
      return "long i = 0; i <= n; ++i";
    return formatv("int i = 0; i < {0}; ++i", R.between(3, 15));
  default:
    return "long i = 0; i < n; ++i";
  }
}

/// A request to vectorize also permits reordering, so not every loop gets one.
std::string CLoopGenerator::pragma() {
  if (Ordered || !R.percent(25))
    return "";
  return formatv("#pragma clang loop {0}\n",
                 R.pick({"vectorize(enable)", "vectorize_width(4)",
                         "vectorize_width(8) interleave_count(2)",
                         "vectorize_width(16) interleave_count(1)",
                         "vectorize_predicate(enable)"}));
}

CFunction CLoopGenerator::generate() {
  Main = R.percent(35) ? integerType({32})
         : HasFloats && R.percent(35)
             ? R.pickFrom(ArrayRef(CTypes).take_back(2))
             : integerType({8, 16, 64});
  Mixed = R.pick({0, 0, 20, 60});
  Irregular = R.pick({0, 0, 15, 40});
  Reductions = R.pick({0, 0, 0, 30, 100});
  declareArrays();
  std::string Header = header();

  Code Body;
  while (R.percent(30)) {
    CType Ty = type();
    Variable T{local("t", Ty, "0"), Ty};
    Code Value = value(Ty, R.below(2));
    // The value of the iteration before.
    if (R.percent(20)) {
      Temporaries.push_back({local("t", Ty, "1"), Ty});
      Body.append(
          Code::statement({Temporaries.back().Name, " = ", T.Name, ";\n"}));
      Ordered |= Ty.isFloat();
    }
    Body.append(Code::statement({T.Name, " = ", Value, ";\n"}));
    Temporaries.push_back(T);
  }
  Body.append(block(2));

  Code Loop = Code::shrinkable("loop", "",
                               {Code::shrinkable("pragma", "", pragma()),
                                "for (", Header, ") {\n", Body, "}\n"});
  if (R.percent(6))
    Loop = Code::shrinkable(
        "loop", "", {"for (long j = 0; j < (k & 3); ++j) {\n", Loop, "}\n"});
  F.Body = {Loop, Epilogue};
  return F;
}

CFunction foldcheck::generateCLoop(Random &R, bool HasFloats) {
  return CLoopGenerator(R, HasFloats).generate();
}

ArrayRef<Declaration> foldcheck::getCLoopPrelude() {
  static const Declaration Macros[] = {
      {"MIN", "#define MIN(a, b) ((a) < (b) ? (a) : (b))\n"},
      {"MAX", "#define MAX(a, b) ((a) > (b) ? (a) : (b))\n"},
      {"DIV", "#define DIV(a, b) ((b) > 0 ? (a) / (b) : (a))\n"},
      {"TRUNC", "#define TRUNC(a) ((a) > -100 && (a) < 100 ? (int)(a) : 0)\n"}};
  return Macros;
}
