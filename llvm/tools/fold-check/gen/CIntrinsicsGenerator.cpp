//===- CIntrinsicsGenerator.cpp - Random C with intrinsics ----------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "gen/CIntrinsicsGenerator.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace llvm::foldcheck;

void CIntrinsicsGenerator::declare() {
  unsigned Restricted = R.pick({0, 50, 100});
  for (StringRef Name : {"a", "b", "c", "x", "y"})
    F.Arrays.push_back(
        {Name.str(),
         formatv("{0}{1} *{2}{3}", Name >= "x" ? "const " : "", Element.Name,
                 R.percent(Restricted) ? "__restrict " : "", Name)});
  F.Locals.push_back(
      {"len", formatv("long len = k & {0};\n", VectorBytes - 1)});
  // SVE's vectors may have 256 bytes, for all that the compiler knows.
  BufferBytes = isSized() || R.percent(30) ? VectorBytes : 256;
  for (auto [Name, Bytes] : {std::pair("s", BufferBytes), std::pair("t", 512)})
    F.Locals.push_back({Name, formatv("{0} {1}[{2}] = {{0};\n", Element.Name,
                                      Name, Bytes * 8 / Element.Bits)});

  Initial = {{"v", plainLoad("x").str()},
             {"w", splat("k + 1")},
             {"m", R.percent(50) ? firstLanes("len")
                                 : compare(plainLoad("y"), splat("0")).str()},
             {"p", R.percent(50) ? firstLanes("n")
                                 : compare(plainLoad("x"), splat("k")).str()}};
  HasVariables = isSized() || !Options.Coroutines;
  if (HasVariables)
    for (const auto &[Name, Value] : Initial)
      F.Locals.push_back({Name, formatv("{0} {1} = {2};\n",
                                        Name >= "v" ? vectorType() : maskType(),
                                        Name, Value)});
}

/// A variable, or its first value where there can be no variable.
Code CIntrinsicsGenerator::variable(StringRef Name) {
  if (HasVariables)
    return Name;
  return find_if(Initial, [&](const Declaration &D) { return D.Name == Name; })
      ->Text;
}

Code CIntrinsicsGenerator::vector(unsigned Depth) {
  auto Make = [&]() -> Code {
    if (!Depth)
      return R.percent(80) ? variable(R.pick({"v", "v", "w"}))
                           : splat(R.pick({"0", "0", "-1", "7"}));
    if (R.percent(40))
      return vectorOperation(Depth - 1);
    Place P = place();
    if (R.percent(Specials))
      return specialLoad(P, Depth - 1);
    return R.percent(75) ? maskedLoad(P) : plainLoad(P.Address);
  };
  return Code::shrinkable("vector", splat("1"), Make());
}

Code CIntrinsicsGenerator::mask(unsigned Depth) {
  auto Make = [&]() -> Code {
    unsigned Choice = R.below(100);
    if (Choice < 15 && !Masks.empty())
      return R.pickFrom(Masks);
    if (Choice < 35)
      return Masks.emplace_back(constantMask());
    if (Choice < 75 || !Depth)
      return variable(R.pick({"m", "m", "p"}));
    if (Choice < 93)
      return maskOperation(Depth - 1);
    return compare(variable("v"), vector(0));
  };
  return Code::shrinkable("mask", variable("m").str(), Make());
}

Code CIntrinsicsGenerator::arrayAddress() {
  StringRef Name = R.pick({"a", "a", "a", "b", "c"});
  if (R.percent(60))
    return Name;
  int Lanes = VectorBytes * 8 / Element.Bits;
  Code Offset = R.pick<Code>({1, 2, Lanes / 2, Lanes, "k", InLoop ? "i" : "n"});
  return Code::shrinkable("address", Name, {"(", Name, " + ", Offset, ")"});
}

CIntrinsicsGenerator::Place CIntrinsicsGenerator::place() {
  Place P{mask(1), "s", false};
  if (!Places.empty() && R.percent(45)) {
    Place Earlier = R.pickRecent(Places);
    P = {R.percent(55) ? Earlier.Mask : P.Mask, Earlier.Address,
         Earlier.IsRoomy};
  } else if (!R.percent(Buffers)) {
    P = {P.Mask, arrayAddress(), true};
  } else if (R.percent(35)) {
    P = {P.Mask, R.pick({"t", "t", "(t + 1)", "(t + 4)", "(t + k)"}), true};
  }
  if (!mentions(P.Address.str(), "i"))
    Places.push_back(P);
  return P;
}

Code CIntrinsicsGenerator::length() {
  return R.pick<Code>({"len", "len", VectorBytes, VectorBytes, VectorBytes / 2,
                       R.between(1, VectorBytes)});
}

Code CIntrinsicsGenerator::store(const Place &P) {
  Code Value = vector(R.pick({0, 0, 1, 1, 2}));
  return Code::statement({R.percent(Specials) ? specialStore(P, Value)
                          : R.percent(85)     ? maskedStore(P, Value)
                                              : plainStore(P.Address, Value),
                          ";\n"});
}

Code CIntrinsicsGenerator::newLength(StringRef Index) {
  return Code::statement({"len = y[", Index, "] & ", VectorBytes - 1, ";\n"});
}

/// Changes a variable, by the inputs at \p Index or by the other variables.
Code CIntrinsicsGenerator::assignment(StringRef Index) {
  unsigned Choice = HasVariables ? R.below(100) : 0;
  if (Choice < 30)
    return newLength(Index);
  if (Choice < 55)
    return Code::statement(
        {"m = ", compare(plainLoad({"(y + ", Index, ")"}), splat("0")), ";\n"});
  if (Choice < 70)
    return Code::statement({R.pick({"m = ", "p = "}), maskOperation(0), ";\n"});
  return Code::statement({R.pick({"v = ", "w = "}), vector(2), ";\n"});
}

Code CIntrinsicsGenerator::memoryCall() {
  switch (R.below(6)) {
  case 0:
  case 1:
    return {"__builtin_memset(",
            place().Address,
            ", ",
            R.pick({"0", "0", "1", "k"}),
            ", ",
            length(),
            ");\n"};
  case 2:
    return {"__builtin_memcpy(s, ", arrayAddress(), ", ", length(), ");\n"};
  case 3:
    return {"__builtin_memmove(",
            place().Address,
            ", ",
            place().Address,
            ", ",
            length(),
            ");\n"};
  case 4:
    return {place().Address,
            "[",
            R.between(0, 1),
            "] = ",
            R.pick<Code>({"k", {place().Address, "[1]"}}),
            ";\n"};
  default:
    return {R.pick({"scramble(", "observe(b, "}), place().Address, ");\n"};
  }
}

Code CIntrinsicsGenerator::loop(Code Body) {
  if (R.percent(50))
    return {"{\nlong i = 0;\ndo {\n", Code::shrinkable("body", "", Body),
            "} while (++i < (n & 31));\n}\n"};
  return {"for (long i = 0; i < ", R.pick({"(n & 31)", "(n & 7)", "2"}),
          "; ++i) {\n", Code::shrinkable("body", "", Body), "}\n"};
}

/// Writes one place twice, with operands that look the same and may not be.
Code CIntrinsicsGenerator::overwrite() {
  Place P = place();
  Code Length = R.percent(70) ? "len" : length();
  bool Fills = R.percent(35);
  auto Write = [&](int Byte) {
    return Fills ? Code::statement({"__builtin_memset(", P.Address, ", ", Byte,
                                    ", ", Length, ");\n"})
                 : store(P);
  };
  Code First = Write(1);
  if (R.percent(60))
    First = loop(
        {Fills ? newLength("i") : assignment("i"), assignment("i"), First});
  return {First, R.percent(35) ? statement(0) : Code(), Write(2)};
}

/// Keeps some lanes in a buffer that is otherwise uninitialised.
Code CIntrinsicsGenerator::parkInBuffer() {
  Place P{R.percent(70) ? firstLanes(R.pick({"k", "n", "3"})) : constantMask(),
          "u", false};
  bool Whole = R.percent(35);
  return {"{\n",
          Element.Name,
          " u[",
          int(BufferBytes * 8 / Element.Bits),
          "];\n",
          Whole ? plainStore("u", vector(1)) : maskedStore(P, vector(1)),
          ";\n",
          Options.Coroutines ? Code::statement("co_await Pause{};\n")
                             : statement(0),
          maskedStore({mask(0), arrayAddress(), true},
                      Whole ? plainLoad("u") : maskedLoad(P)),
          ";\n}\n"};
}

/// Stores under two masks, under a combination of them and under a constant.
Code CIntrinsicsGenerator::relatedMasks() {
  Code M = variable("m"), P = variable("p"), Stores;
  for (const Code &Mask : {M, P, logic(M, P), constantMask()}) {
    Place To = place();
    Stores.append(store({Mask, To.Address, To.IsRoomy}));
  }
  return Stores;
}

Code CIntrinsicsGenerator::statement(unsigned Depth) {
  auto Make = [&]() -> Code {
    if (Options.Coroutines && R.percent(15))
      return "co_await Pause{};\n";
    unsigned Choice = R.below(Depth ? 106 : 72);
    if (Choice >= 100)
      return relatedMasks();
    if (Choice < 44)
      return store(place());
    if (Choice < 56)
      return assignment(InLoop ? "i" : "k");
    if (Choice < 72)
      return memoryCall();
    if (Choice < 80)
      return {"if (",
              R.pick({"k & 1", "n > 20", "x[0] > 0", "len"}),
              ") {\n",
              block(Depth - 1, 2),
              R.percent(40) ? Code{"} else {\n", block(0, 2)} : Code(),
              "}\n"};
    if (Choice < 88)
      return overwrite();
    if (Choice < 93 || InLoop)
      return parkInBuffer();
    InLoop = true;
    Code Body = block(Depth - 1, 3);
    InLoop = false;
    return loop(Body);
  };
  return Code::statement(Make());
}

Code CIntrinsicsGenerator::block(unsigned Depth, unsigned Count) {
  Code Statements;
  for (unsigned I = R.between(1, Count); I--;)
    Statements.append(statement(Depth));
  return Statements;
}

CFunction CIntrinsicsGenerator::generate() {
  Buffers = R.pick({0, 30, 70});
  Specials = R.pick({0, 20, 60});
  declare();
  F.Body = block(2, 7);

  // What the buffers and variables hold at the end is a result.
  std::string Text = F.Body.str();
  if (mentions(Text, "s"))
    F.Body.append(Code::statement(
        R.percent(50) ? Code{"__builtin_memcpy(c, s, ", VectorBytes, ");\n"}
                      : Code{plainStore("c", plainLoad("s")), ";\n"}));
  if (mentions(Text, "t"))
    F.Body.append(
        Code::statement({"__builtin_memcpy(b, t, ", 2 * VectorBytes, ");\n"}));
  if (StringRef(Text).contains("v = ") || StringRef(Text).contains("w = "))
    F.Body.append(Code::statement(
        {plainStore("(c + 32)", variable(R.pick({"v", "w"}))), ";\n"}));
  if (Options.Coroutines) {
    F.Opening = "finish([&]() -> Task {\n";
    F.Closing = "co_return;\n}());\n";
  }
  return F;
}

ArrayRef<Declaration> foldcheck::getCIntrinsicsPrelude() {
  static const Declaration Helpers[] = {
      {"scramble", "__attribute__((noinline)) static void scramble(void *p) {\n"
                   "  ((unsigned char *)p)[5] += 3;\n}\n"},
      {"observe",
       "__attribute__((noinline)) static void observe(void *to, void *p) {\n"
       "  *(char *)to ^= ((char *)p)[2];\n}\n"},
      {"Task", R"(extern "C++" {
namespace std {
template <class R, class...> struct coroutine_traits {
  using promise_type = typename R::promise_type;
};
template <class = void> struct coroutine_handle {
  void *frame;
  static coroutine_handle from_address(void *a) noexcept { return {a}; }
  operator coroutine_handle<>() const noexcept { return {frame}; }
};
}
namespace {
struct Pause {
  bool await_ready() noexcept { return false; }
  void await_suspend(std::coroutine_handle<>) noexcept {}
  void await_resume() noexcept {}
};
alignas(64) char frame[1 << 16];
struct Task {
  struct promise_type {
    static void *operator new(unsigned long) { return frame; }
    static void operator delete(void *) {}
    Task get_return_object() { return {__builtin_coro_promise(this, alignof(promise_type), true)}; }
    Pause initial_suspend() noexcept { return {}; }
    Pause final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() {}
  };
  void *handle;
};
__attribute__((noinline)) void finish(Task t) {
  while (!__builtin_coro_done(t.handle))
    __builtin_coro_resume(t.handle);
}
}
}
)"}};
  return Helpers;
}
