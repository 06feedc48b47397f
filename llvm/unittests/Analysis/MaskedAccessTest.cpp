//===- MaskedAccessTest.cpp - Tests for MaskedAccess ----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "llvm/Analysis/MaskedAccess.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "gtest/gtest.h"

using namespace llvm;

namespace {

// The accesses come from IRBuilder, which knows the positions of the operands.
class MaskedAccessTest : public testing::Test {
protected:
  MaskedAccessTest() {
    B.SetInsertPoint(BasicBlock::Create(Context, "", F));
    Ptr = F->getArg(0);
    Ptrs = F->getArg(1);
    Mask = F->getArg(2);
    Data = F->getArg(3);
  }

  void expectOperands(CallInst *Call, bool IsWrite, Value *Pointer,
                      Align Alignment) {
    auto *Access = dyn_cast<MaskedAccess>(Call);
    ASSERT_TRUE(Access);
    EXPECT_EQ(Access->isWrite(), IsWrite);
    EXPECT_EQ(Access->getPointer(), Pointer);
    EXPECT_EQ(Access->getMask(), Mask);
    EXPECT_EQ(Access->getData(), Data);
    EXPECT_EQ(Access->getVectorType(), Ty);
    EXPECT_EQ(Access->getAlign(), Alignment);
  }

  LLVMContext Context;
  Module M{"", Context};
  IRBuilder<> B{Context};
  Type *Ty = FixedVectorType::get(B.getInt32Ty(), 4);
  Function *F = Function::Create(
      FunctionType::get(B.getVoidTy(),
                        {B.getPtrTy(), Ty->getWithNewType(B.getPtrTy()),
                         Ty->getWithNewBitWidth(1), Ty},
                        /*isVarArg=*/false),
      Function::ExternalLinkage, "f", M);
  Value *Ptr, *Ptrs, *Mask, *Data;
};

TEST_F(MaskedAccessTest, Operands) {
  Align A(8);
  expectOperands(B.CreateMaskedLoad(Ty, Ptr, A, Mask, Data), false, Ptr, A);
  expectOperands(B.CreateMaskedStore(Data, Ptr, A, Mask), true, Ptr, A);
  expectOperands(B.CreateMaskedGather(Ty, Ptrs, A, Mask, Data), false, Ptrs, A);
  expectOperands(B.CreateMaskedScatter(Data, Ptrs, A, Mask), true, Ptrs, A);

  CallInst *Expand = B.CreateMaskedExpandLoad(Ty, Ptr, Mask, Data);
  expectOperands(Expand, false, Ptr, Align(1));
  CallInst *Compress = B.CreateMaskedCompressStore(Data, Ptr, Mask);
  Compress->addParamAttr(1, Attribute::getWithAlignment(Context, A));
  expectOperands(Compress, true, Ptr, A);

  EXPECT_FALSE(isa<MaskedAccess>(B.CreateAndReduce(Mask)));
}

TEST_F(MaskedAccessTest, HeedsEverySanitizerThatStopsAPlainLoad) {
  auto *Masked =
      cast<MaskedAccess>(B.CreateMaskedLoad(Ty, Ptr, Align(4), Mask, Data));
  LoadInst *Plain = B.CreateLoad(Ty, Ptr);
  for (unsigned I = Attribute::FirstEnumAttr; I <= Attribute::LastEnumAttr;
       ++I) {
    auto Kind = static_cast<Attribute::AttrKind>(I);
    F->setAttributes(AttributeList().addFnAttribute(Context, Kind));
    EXPECT_EQ(mustNotReadInactiveLanes(*Masked),
              mustSuppressSpeculation(*Plain) ||
                  Kind == Attribute::SanitizeMemTag)
        << Attribute::getNameFromAttrKind(Kind).str();
  }
}

} // namespace
