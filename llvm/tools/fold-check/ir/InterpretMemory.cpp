//===- InterpretMemory.cpp - Addresses and accesses -----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "ir/Interpreter.h"
#include "llvm/IR/GetElementPtrTypeIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace llvm::foldcheck;

static constexpr unsigned MaxObjects = 200;

MemoryObject *Interpreter::objectOf(const Lane &Pointer) {
  if (Pointer.Object)
    return &State.Objects[Pointer.Object - 1];
  // Where lane 0 is off, the pointer itself may lie outside the object.
  for (auto [Index, Object] : enumerate(State.Objects))
    if (AbsoluteDifference(Pointer.Bits, MemoryObject::centre(Index)) <=
        MemoryObject::Reach)
      return &Object;
  return nullptr;
}

/// The \p Size bytes at \p Offset from \p Pointer, or none if the run stops.
MutableArrayRef<Cell> Interpreter::cells(const Lane &Pointer, uint64_t Offset,
                                         uint64_t Size, uint64_t Alignment) {
  MemoryObject *Object = objectOf(Pointer);
  Extent Range{Pointer.Bits + Offset, Pointer.Bits + Offset + Size};
  if (!Pointer.isConcrete() || Pointer.Undef)
    stop(Execution::Undefined, "an address is undef or poison");
  else if (Pointer.Bits & (Alignment - 1))
    stop(Execution::Undefined, "an address is misaligned");
  else if (!Object || Range.empty() || !Object->Bounds.contains(Range)) {
    State.LeftModel |=
        running() && (Object ? !Object->OnStack : Pointer.Bits != 0);
    stop(Execution::Undefined, "it accesses memory not known to exist");
  }
  if (!running())
    return {};
  Object->Alignment = std::max(Object->Alignment, Alignment);
  return Object->touch(Range);
}

void Interpreter::allocate(const Step &S, Lanes &Out) {
  auto &Alloca = cast<AllocaInst>(*S.I);
  std::optional<TypeSize> Size = Alloca.getAllocationSize(DL);
  uint64_t Bytes =
      Size ? Size->getKnownMinValue() * (Size->isScalable() ? VScale : 1) : 0;
  if (!Size || Bytes + Alloca.getAlign().value() > MemoryObject::Reach ||
      State.Objects.size() == MaxObjects)
    return stop(Execution::Unsupported, "a large or variable alloca");
  // The address has no more alignment than was asked for.
  uint64_t Address =
      MemoryObject::centre(State.Objects.size()) + Alloca.getAlign().value();
  MemoryObject &Object = State.Objects.emplace_back();
  Object.Bounds = {Address, Address + Bytes};
  Object.OnStack = true;
  Object.Initial.Seed = Choices.next();
  (R == Role::Candidate ? Object.Initial.Undef : Object.Initial.Open) = true;
  Out[0] = {Address, 0, false, false, uint8_t(State.Objects.size())};
}

void Interpreter::computeAddress(const Step &S, Lanes &Out) {
  auto &GEP = cast<GetElementPtrInst>(*S.I);
  unsigned IndexWidth = DL.getIndexTypeSizeInBits(GEP.getType());
  if (IndexWidth != width(GEP.getType()))
    return stop(Execution::Unsupported, "an index narrower than its pointer");
  auto At = [&](unsigned Op, unsigned I) {
    return operand(S, Op)[operand(S, Op).size() == 1 ? 0 : I];
  };
  for (unsigned I = 0; I != Out.size(); ++I) {
    Out[I] = At(0, I);
    Out[I].Undef = false;
  }

  GEPNoWrapFlags Flags = GEP.getNoWrapFlags();
  unsigned Op = 1;
  for (auto It = gep_type_begin(GEP); It != gep_type_end(GEP); ++It, ++Op) {
    TypeSize Size = It.isStruct() ? DL.getStructLayout(It.getStructType())
                                        ->getElementOffset(At(Op, 0).Bits)
                                  : It.getSequentialElementStride(DL);
    int64_t Stride = Size.getKnownMinValue() * (Size.isScalable() ? VScale : 1);
    unsigned Width = width(It.getOperand()->getType());
    for (unsigned I = 0; I != Out.size(); ++I) {
      Lane &Pointer = Out[I], Index = At(Op, I);
      bool Open = Pointer.Any || Index.Any;
      if (Pointer.Poison || Index.Poison || Open) {
        bool Poison = Pointer.Poison || Index.Poison || Flags.getRaw();
        Pointer = Poison ? Lane::poison() : Lane::open(0, ~0ULL);
        continue;
      }
      int64_t Exact,
          Count = It.isStruct() ? 1 : SignExtend64(Index.Bits, Width);
      bool SignedWrap =
          MulOverflow(Count, Stride, Exact) || !isIntN(IndexWidth, Exact);
      int64_t Offset = SignExtend64(Exact, IndexWidth);
      uint64_t From = Pointer.Bits, To = (From + Offset) & lowBits(IndexWidth);
      bool Wraps = Offset < 0 ? To > From : To < From;
      Pointer.Poison =
          (Flags.hasNoUnsignedSignedWrap() && (SignedWrap || Wraps)) ||
          (Flags.hasNoUnsignedWrap() && (To < From || (Count < 0 && Stride)));
      if (Flags.isInBounds() && Offset) {
        MemoryObject *Object = objectOf(Pointer);
        Extent Span{std::min(From, To), std::max(From, To)};
        if (Object && Object->Bounds.contains(Span))
          Object->Addressed.include(Span);
        else
          Pointer.Poison = true;
      }
      Pointer.Bits = To;
    }
  }
}

/// Notes an access by the current instruction, and holds it against what the
/// attributes and the alias metadata promise.
void Interpreter::recordAccess(const Lane &Pointer, Extent Bytes,
                               bool IsStore) {
  if (unsigned Number = Pointer.Argument)
    if (F.hasParamAttribute(Number - 1, Attribute::ReadNone) ||
        F.hasParamAttribute(Number - 1, IsStore ? Attribute::ReadOnly
                                                : Attribute::WriteOnly))
      return stop(Execution::Undefined,
                  "an argument's attributes forbid an access");
  if (!objectOf(Pointer)->OnStack &&
      (IsStore ? F.onlyReadsMemory() : F.onlyWritesMemory()))
    return stop(Execution::Undefined,
                "the function's attributes forbid an access");
  std::vector<Footprint> &Earlier = State.Footprints;
  if (!Disjoint.empty())
    for (const Footprint &Other : Earlier)
      if ((IsStore || Other.IsStore) && Bytes.Begin < Other.Bytes.End &&
          Other.Bytes.Begin < Bytes.End &&
          Disjoint.contains({State.Where, Other.I}))
        return stop(Execution::Undefined,
                    "accesses overlap despite their alias metadata");
  if (!Earlier.empty() && Earlier.back().I == State.Where &&
      Earlier.back().IsStore == IsStore &&
      Earlier.back().Bytes.End == Bytes.Begin)
    Earlier.back().Bytes.End = Bytes.End;
  else
    Earlier.push_back({State.Where, Bytes, IsStore});
}

/// Whether \p I loads an integer only to store it. LLVM has no type for bytes,
/// so that is how SROA and InstCombine spell a short memcpy.
static bool copiesBytes(const Instruction &I) {
  return isa<LoadInst>(I) && I.getType()->isIntegerTy() &&
         all_of(I.users(), IsaPred<StoreInst>);
}

/// Moves \p Value, which is lane \p Index, from or to element \p Slot of the
/// memory. Unless that is \p Certain, the destination may also stay as it was.
void Interpreter::accessSlot(const Access &A, unsigned Index, unsigned Slot,
                             bool Certain, Lane &Value) {
  bool Scattered = A.Layout == Access::Scattered;
  unsigned Width = width(A.Ty), Bit = Scattered ? 0 : Slot * Width;
  unsigned Bytes = divideCeil(Bit % 8 + Width, 8);
  const Lane &Pointer = A.Pointers[Scattered ? Index : 0];
  MutableArrayRef<Cell> Cells = cells(Pointer, Bit / 8, Bytes, A.Alignment);
  if (Cells.empty())
    return;
  MemoryObject &Object = *objectOf(Pointer);
  Object.ElementBytes = Bytes;
  uint64_t Address = Pointer.Bits + Bit / 8;
  recordAccess(Pointer, {Address, Address + Bytes}, A.IsStore);
  // Once the stores before it are dead, deleting a store of undef can uncover
  // any earlier contents.
  if (A.IsStore && Value.Any == lowBits(Width))
    Value.Poison |= any_of(Cells, [](const Cell &C) { return C.WasPoison; });
  bool BigEndian = DL.isBigEndian();
  if (!A.IsStore || !Certain) {
    Lane Stored = readBits(Cells, Bit % 8, Width, BigEndian);
    Value = Certain ? Stored : Value.merge(Stored);
  }
  if (Value.Poison && R == Role::Candidate && copiesBytes(*State.Where))
    for (auto [Byte, C] : enumerate(Cells))
      Value.SoundBytes |= !C.Poison << (BigEndian ? Bytes - 1 - Byte : Byte);
  if (!A.IsStore)
    return;
  writeBits(Cells, Bit % 8, Width, BigEndian, Value);
  // The bits that pad a value to a whole byte are unspecified.
  unsigned End = (Bit + Width) % 8;
  if (End && (Scattered || Index + 1 == A.Value->size()) &&
      R == Role::Specification)
    writeBits(Cells.take_back(), End, 8 - End, false, Lane::poison());
}

void Interpreter::access(const Access &A, Lanes &Out) {
  Type *Element = A.Ty->getScalarType();
  unsigned Width = width(Element);
  if (DL.getTypeSizeInBits(Element) != Width ||
      (Width % 8 && DL.isBigEndian()) ||
      (A.Layout == Access::Packed &&
       DL.getTypeAllocSizeInBits(Element) != Width))
    return stop(Execution::Unsupported, "this element type in memory");
  // Whether the alignment holds when no lane is active is not settled, so each
  // role takes the reading that raises no alarm.
  if (A.Layout != Access::Scattered && R == Role::Specification) {
    if (A.Pointers[0].Bits & (A.Alignment - 1))
      return stop(Execution::Undefined, "an address is misaligned");
    if (MemoryObject *Object = objectOf(A.Pointers[0]))
      Object->Alignment = std::max(Object->Alignment, A.Alignment);
  }

  // The first and last element that the next active lane of a packed access may
  // use. They differ after a lane that may be on or off.
  unsigned First = 0, Last = 0;
  for (unsigned I = 0, Count = count(A.Ty); I != Count && running(); ++I) {
    Lane On = A.Mask ? (*A.Mask)[I] : Lane{1};
    if (!A.IsStore && A.Value)
      Out[I] = (*A.Value)[I];
    if (On.isConcrete() && !On.Bits)
      continue;
    if (A.Layout != Access::Packed)
      First = Last = I;
    // What a poison lane of a mask means is not settled either. It is undefined
    // in a specification, and in a candidate an active lane with poison data.
    if (On.Poison && R == Role::Specification)
      return stop(Execution::Undefined, "a lane of a mask is poison");
    for (unsigned Slot = First; Slot <= Last; ++Slot) {
      if (A.IsStore) {
        Lane Value = On.Poison ? On : (*A.Value)[I];
        // LLVM deletes a store of undef, even where that leaves poison.
        bool Optional = On.Any || Value.Any == lowBits(Width);
        accessSlot(A, I, Slot, !Optional && First == Last, Value);
      } else {
        accessSlot(A, I, Slot, !On.Any && Slot == First, Out[I]);
        Out[I].Poison |= On.Poison;
      }
    }
    First += !On.Any;
    ++Last;
  }
}

void Interpreter::fillOrCopy(const Step &S) {
  auto &Call = cast<MemIntrinsic>(*S.I);
  const Lane &Size = operand(S, 2)[0];
  if (!Size.isConcrete() || Size.Bits > MemoryObject::Reach)
    return stop(Execution::Undefined, "a length is undefined or too large");
  if (Call.isVolatile())
    return stop(Execution::Unsupported, "a volatile or atomic access");
  if (!Size.Bits)
    return;
  auto Access = [&](const Lane &Pointer, bool IsStore) {
    MutableArrayRef<Cell> Cells = cells(Pointer, 0, Size.Bits, 1);
    if (!Cells.empty())
      recordAccess(Pointer, {Pointer.Bits, Pointer.Bits + Size.Bits}, IsStore);
    return Cells;
  };
  const Lane &To = operand(S, 0)[0], &From = operand(S, 1)[0];
  if (isa<MemCpyInst>(Call) && To.Bits != From.Bits &&
      std::min(To.Bits - From.Bits, From.Bits - To.Bits) < Size.Bits)
    return stop(Execution::Undefined, "the operands of a memcpy overlap");
  Lanes Bytes(Size.Bits, From);
  if (isa<MemTransferInst>(Call))
    for (auto [Byte, C] : zip(Bytes, Access(From, /*IsStore=*/false)))
      Byte = readBits(C, 0, 8, false);
  for (auto [Byte, C] : zip(Bytes, Access(To, /*IsStore=*/true))) {
    // As for a store, writing undef may leave any earlier contents.
    Byte.Poison |= Byte.Any == lowBits(8) && (C.Poison || C.WasPoison);
    writeBits(C, 0, 8, false, Byte);
  }
}
