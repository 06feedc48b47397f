//===- MaskAnalysisTest.cpp - Tests for MaskAnalysis ----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Analysis/MaskAnalysis.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/SimplifyQuery.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/ValueSymbolTable.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Support/SourceMgr.h"
#include "gtest/gtest.h"

using namespace llvm;

namespace {

class MaskAnalysisTest : public testing::Test {
protected:
  /// Queries are made at the end of the last block of the function.
  void parse(StringRef Assembly) {
    Q.reset();
    AC.reset();
    SMDiagnostic Error;
    M = parseAssemblyString(Assembly, Error, Context);
    if (!M || verifyModule(*M, &errs()))
      report_fatal_error(Twine("Bad assembly: ") + Error.getMessage());
    F = M->getFunction("f");
    DT.recalculate(*F);
    AC.emplace(*F);
    Q.emplace(M->getDataLayout(), &DT, &*AC, F->back().getTerminator());
  }

  Value *get(StringRef Name) {
    if (Value *V = F->getValueSymbolTable()->lookup(Name))
      return V;
    report_fatal_error(Twine("No value named ") + Name);
  }

  /// One of "10u?" for each lane, from lane 0.
  std::string lanes(StringRef Name) {
    KnownLanes Known = computeKnownLanes(get(Name), *Q);
    std::string Text;
    for (unsigned I = 0; I != Known.On.getBitWidth(); ++I) {
      EXPECT_LE(Known.On[I] + Known.Off[I] + Known.Undef[I], 1);
      Text += "?10u"[Known.On[I] + 2 * Known.Off[I] + 3 * Known.Undef[I]];
    }
    return Text;
  }

  bool covers(StringRef Outer, StringRef Inner) {
    return maskCovers(get(Outer), get(Inner), *Q);
  }
  bool disjoint(StringRef A, StringRef B) {
    return masksAreDisjoint(get(A), get(B), *Q);
  }

  LLVMContext Context;
  std::unique_ptr<Module> M;
  Function *F = nullptr;
  DominatorTree DT;
  std::optional<AssumptionCache> AC;
  std::optional<SimplifyQuery> Q;
};

TEST_F(MaskAnalysisTest, LanesOfLogicAndShuffles) {
  parse(R"(
    define void @f(<4 x i1> %a, i1 %c) {
      %and = and <4 x i1> %a, <i1 0, i1 1, i1 0, i1 undef>
      %or = or <4 x i1> %a, <i1 1, i1 1, i1 0, i1 undef>
      %not = xor <4 x i1> %or, splat (i1 true)
      %either = select i1 %c, <4 x i1> %and, <4 x i1> %not
      %mix = shufflevector <4 x i1> %and, <4 x i1> %or,
                           <4 x i32> <i32 4, i32 2, i32 1, i32 poison>
      %undef = insertelement <4 x i1> %or, i1 undef, i64 1
      %frozen = freeze <4 x i1> %undef
      ret void
    })");
  EXPECT_EQ(lanes("a"), "????");
  EXPECT_EQ(lanes("and"), "0?0?");
  EXPECT_EQ(lanes("or"), "11??");
  EXPECT_EQ(lanes("not"), "00??");
  EXPECT_EQ(lanes("either"), "0???");
  EXPECT_EQ(lanes("mix"), "10??");
  EXPECT_EQ(lanes("undef"), "1u??");
  EXPECT_EQ(lanes("frozen"), "????");
}

TEST_F(MaskAnalysisTest, LanesOfAnIntegerFollowTheByteOrder) {
  std::string Function = R"(
    define void @f(i4 %x) {
      %low = and i4 %x, 7
      %odd = or i4 %low, 1
      %m = bitcast i4 %odd to <4 x i1>
      ret void
    })";
  parse(Function);
  EXPECT_EQ(lanes("m"), "1??0");
  parse("target datalayout = \"E\"" + Function);
  EXPECT_EQ(lanes("m"), "0??1");
}

// Every pair of a set of formulas over three masks, against its truth table.
TEST_F(MaskAnalysisTest, RelationsAgreeWithTruthTables) {
  SmallVector<uint8_t> Tables = {0xaa, 0xcc, 0xf0};
  std::string Text =
      "define void @f(<2 x i1> %m0, <2 x i1> %m1, <2 x i1> %m2) {\n";
  auto Name = [](unsigned I) { return "m" + std::to_string(I); };
  auto Add = [&](uint8_t Table, const std::string &Operation) {
    Text += "%" + Name(Tables.size()) + " = " + Operation + "\n";
    Tables.push_back(Table);
  };
  auto Negate = [&](unsigned I) {
    Add(~Tables[I], "xor <2 x i1> %" + Name(I) + ", splat (i1 true)");
  };
  for (unsigned I = 0; I != 3; ++I)
    Negate(I);
  for (unsigned I = 0; I != 12; ++I)
    for (unsigned J = 0; J != std::min(I, 6U); ++J) {
      std::string Operands = " <2 x i1> %" + Name(I) + ", %" + Name(J);
      Add(Tables[I] & Tables[J], "and" + Operands);
      Add(Tables[I] | Tables[J], "or" + Operands);
      Negate(Tables.size() - 1 - J % 2);
    }
  parse(Text + "ret void }");

  unsigned NumTrue = 0, NumFound = 0;
  for (auto [I, A] : enumerate(Tables))
    for (auto [J, B] : enumerate(Tables)) {
      Value *X = get(Name(I)), *Y = get(Name(J));
      for (auto [Found, Truth] :
           {std::pair(maskCovers(X, Y, *Q), (B & ~A) == 0),
            std::pair(masksAreDisjoint(X, Y, *Q), (A & B) == 0),
            std::pair(masksCoverAllLanes(X, Y, *Q), (A | B) == 0xff)}) {
        ASSERT_LE(Found, Truth) << Name(I) << " and " << Name(J);
        NumTrue += Truth;
        NumFound += Found;
      }
    }
  // Tautologies, such as "a | ~a", are InstSimplify's.
  EXPECT_GT(NumFound, NumTrue / 3);
}

TEST_F(MaskAnalysisTest, RelationsBetweenComparisons) {
  parse(R"(
    define void @f(<4 x i32> %x, <4 x i32> %y, <4 x float> %u, <4 x float> %v) {
      %slt = icmp slt <4 x i32> %x, %y
      %sge = icmp sle <4 x i32> %y, %x
      %sle = icmp sle <4 x i32> %x, %y
      %ule = icmp ule <4 x i32> %x, %y
      %olt = fcmp olt <4 x float> %u, %v
      %oge = fcmp ole <4 x float> %v, %u
      %uge = fcmp uge <4 x float> %u, %v
      ret void
    })");
  EXPECT_TRUE(covers("sle", "slt"));
  EXPECT_FALSE(covers("slt", "sle"));
  EXPECT_FALSE(covers("ule", "slt"));
  EXPECT_TRUE(masksAreInverse(get("slt"), get("sge"), *Q));
  EXPECT_TRUE(masksAreInverse(get("olt"), get("uge"), *Q));
  // Both are off for a NaN.
  EXPECT_TRUE(disjoint("olt", "oge"));
  EXPECT_FALSE(masksCoverAllLanes(get("olt"), get("oge"), *Q));
}

TEST_F(MaskAnalysisTest, AnUndefLaneIsNotEqualToItself) {
  parse(R"(
    define void @f(<2 x i1> %a, <4 x i1> %wide) {
      %m = and <2 x i1> %a, <i1 1, i1 undef>
      ret void
    })");
  Value *Undef = cast<User>(get("m"))->getOperand(1);
  EXPECT_FALSE(masksAreEqual(Undef, Undef, *Q));
  EXPECT_TRUE(masksAreEqual(get("a"), get("a"), *Q));
  EXPECT_FALSE(covers("wide", "a"));
}

TEST_F(MaskAnalysisTest, RangesOfLanes) {
  parse(R"(
    define void @f(i32 %n, <4 x i32> %x) {
      %c = icmp sgt i32 %n, 1
      br i1 %c, label %then, label %else
    else:
      ret void
    then:
      %k = call i32 @llvm.smin.i32(i32 %n, i32 3)
      %k0 = insertelement <4 x i32> poison, i32 %k, i64 0
      %ks = shufflevector <4 x i32> %k0, <4 x i32> poison, <4 x i32> splat (i32 0)
      %m = icmp slt <4 x i32> <i32 0, i32 1, i32 2, i32 3>, %ks
      %low = icmp slt <4 x i32> %x, <i32 0, i32 1, i32 2, i32 3>
      %high = icmp slt <4 x i32> %x, <i32 0, i32 5, i32 5, i32 5>
      ret void
    })");
  EXPECT_EQ(lanes("m"), "11?0");
  EXPECT_TRUE(covers("high", "low"));
  EXPECT_FALSE(covers("low", "high"));
  // The branch says nothing of its own block.
  Q->CxtI = F->front().getTerminator();
  EXPECT_EQ(lanes("m"), "???0");
}

TEST_F(MaskAnalysisTest, LaneMasks) {
  parse(R"(
    define void @f(i8 %i, i8 %n) {
      %end = add nuw i8 %i, 4
      %wraps = add i8 %i, 4
      %all = call <4 x i1> @llvm.get.active.lane.mask(i8 %i, i8 %end)
      %any = call <4 x i1> @llvm.get.active.lane.mask(i8 %i, i8 %wraps)
      %last = call <4 x i1> @llvm.get.active.lane.mask(i8 254, i8 255)
      %this = call <4 x i1> @llvm.get.active.lane.mask(i8 %i, i8 %n)
      %next = call <4 x i1> @llvm.get.active.lane.mask(i8 %end, i8 %n)
      %other = call <4 x i1> @llvm.get.active.lane.mask(i8 %wraps, i8 %n)
      ret void
    })");
  EXPECT_EQ(lanes("all"), "1111");
  EXPECT_EQ(lanes("any"), "????");
  EXPECT_EQ(lanes("last"), "1000");
  EXPECT_TRUE(covers("this", "next"));
  EXPECT_FALSE(covers("next", "this"));
  EXPECT_FALSE(covers("this", "other"));
}

TEST_F(MaskAnalysisTest, ScalableLaneMasks) {
  auto Parse = [&](std::string Range) {
    parse("define void @f() " + Range + R"( {
      %m = call <vscale x 2 x i1> @llvm.get.active.lane.mask(i64 0, i64 8)
      ret void
    })");
  };
  Parse("vscale_range(1, 4)");
  EXPECT_EQ(lanes("m"), "11");
  Parse("vscale_range(1, 8)");
  EXPECT_EQ(lanes("m"), "1?");
}

TEST_F(MaskAnalysisTest, SVEPredicates) {
  parse(R"(
    %b = type <vscale x 16 x i1>
    %s = type <vscale x 4 x i1>
    %d = type <vscale x 2 x i1>
    define void @f(%b %pg, %b %p, %s %words) {
      %all = call %s @llvm.aarch64.sve.ptrue.nxv4i1(i32 31)
      %four = call %s @llvm.aarch64.sve.ptrue.nxv4i1(i32 4)
      %signed = call %s @llvm.aarch64.sve.whilelt.nxv4i1.i32(i32 -1, i32 1)
      %unsigned = call %s @llvm.aarch64.sve.whilelo.nxv4i1.i32(i32 -1, i32 1)
      %not = call %b @llvm.aarch64.sve.eor.z.nxv16i1(%b %pg, %b %p, %b %pg)
      %wide = call %b @llvm.aarch64.sve.convert.to.svbool.nxv4i1(%s %words)
      %back = call %s @llvm.aarch64.sve.convert.from.svbool.nxv4i1(%b %wide)
      %half = call %d @llvm.aarch64.sve.convert.from.svbool.nxv2i1(%b %wide)
      %gaps = call %b @llvm.aarch64.sve.convert.to.svbool.nxv2i1(%d %half)
      %even = call %s @llvm.aarch64.sve.convert.from.svbool.nxv4i1(%b %gaps)
      ret void
    })");
  EXPECT_EQ(lanes("all"), "1111");
  EXPECT_EQ(lanes("four"), "????");
  EXPECT_EQ(lanes("signed"), "1100");
  EXPECT_EQ(lanes("unsigned"), "0000");
  EXPECT_TRUE(covers("pg", "not"));
  EXPECT_TRUE(disjoint("p", "not"));
  EXPECT_FALSE(masksCoverAllLanes(get("p"), get("not"), *Q));
  EXPECT_TRUE(covers("back", "words"));
  EXPECT_FALSE(covers("even", "words"));
}

TEST_F(MaskAnalysisTest, Union) {
  parse(R"(
    define void @f(<4 x i1> %g, <4 x i1> %c, <4 x i1> %d) {
      %notc = xor <4 x i1> %c, splat (i1 true)
      %then = and <4 x i1> %g, %c
      %else = and <4 x i1> %g, %notc
      %part = and <4 x i1> %g, %d
      ret void
    })");
  EXPECT_EQ(findMaskUnion(get("then"), get("else"), *Q), get("g"));
  EXPECT_EQ(findMaskUnion(get("then"), get("c"), *Q), get("c"));
  EXPECT_EQ(findMaskUnion(get("c"), get("notc"), *Q),
            Constant::getAllOnesValue(get("c")->getType()));
  EXPECT_EQ(findMaskUnion(get("then"), get("part"), *Q), nullptr);
}

TEST_F(MaskAnalysisTest, Prefix) {
  parse(R"(
    define void @f(i8 %i, i8 %n, <4 x i1> %a) {
      %tail = call <4 x i1> @llvm.get.active.lane.mask(i8 %i, i8 %n)
      %first = and <4 x i1> %a, <i1 1, i1 0, i1 0, i1 0>
      %two = and <4 x i1> %a, <i1 1, i1 1, i1 0, i1 0>
      ret void
    })");
  EXPECT_TRUE(isPrefixMask(get("tail"), *Q));
  EXPECT_TRUE(isPrefixMask(get("first"), *Q));
  EXPECT_FALSE(isPrefixMask(get("two"), *Q));
}

} // namespace
