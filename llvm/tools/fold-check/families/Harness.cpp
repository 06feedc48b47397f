//===- Harness.cpp - Running machine code ---------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A script is a list of records of 64-bit words in the target's byte order,
// ended by a zero. A record is:
//
//   its size in bytes, the status, the function, the vector length in bytes,
//   the six arguments, and then for each object an address, a number of words
//   and those words.
//
//===----------------------------------------------------------------------===//

#include "families/Harness.h"
#include "gen/MaskedGenerator.h"
#include "ir/Reference.h"
#include "ir/Refinement.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;
using namespace llvm::foldcheck;

enum Field {
  SizeField,
  StatusField,
  FunctionField,
  LengthField,
  ArgumentsField
};
static constexpr unsigned HeaderWords = ArgumentsField + MaxRegisterArguments;
/// The other values of the status are signals.
static constexpr uint64_t Completed = 0, Skipped = 255;

/// Object N is in the area at FirstArea + N * AreaStride, with nothing mapped
/// on either side.
static constexpr uint64_t FirstArea = 0x30000000, AreaSize = 1 << 16,
                          AreaStride = 4 * AreaSize;
/// How far from an object a stray write is noticed.
static constexpr uint64_t Margin = 32;
static constexpr uint64_t MaxScriptSize = 128 << 20;

/// The driver needs no C library. After a signal, its handler carries on with
/// the script and skips the other calls of the same function.
static constexpr StringLiteral Driver = R"(
@driver.script = internal global i64 0
@driver.record = internal global ptr null
@driver.failed = internal global i64 -1

define internal i64 @driver.syscall(i64 %n, i64 %a, i64 %b, i64 %c, i64 %d) nounwind {{
  %rn = inttoptr i64 %n to ptr
  %ra = inttoptr i64 %a to ptr
  %rb = inttoptr i64 %b to ptr
  %rc = inttoptr i64 %c to ptr
  %rd = inttoptr i64 %d to ptr
  %r = call ptr asm sideeffect {0}(ptr %rn, ptr %ra, ptr %rb, ptr %rc, ptr %rd, ptr null, ptr null)
  %result = ptrtoint ptr %r to i64
  ret i64 %result
}

define internal void @driver.copy(ptr %record, ptr %end, i1 %back) nounwind {{
entry:
  %first = getelementptr i64, ptr %record, i64 {1}
  br label %objects
objects:
  %object = phi ptr [ %first, %entry ], [ %saved, %words ]
  %done = icmp eq ptr %object, %end
  br i1 %done, label %exit, label %start
start:
  %number = load i64, ptr %object
  %address = inttoptr i64 %number to ptr
  %count.at = getelementptr i64, ptr %object, i64 1
  %count = load i64, ptr %count.at
  %data = getelementptr i64, ptr %object, i64 2
  br label %words
words:
  %i = phi i64 [ 0, %start ], [ %next, %word ]
  %saved = getelementptr i64, ptr %data, i64 %i
  %more = icmp ult i64 %i, %count
  br i1 %more, label %word, label %objects
word:
  %live = getelementptr i64, ptr %address, i64 %i
  %from = select i1 %back, ptr %live, ptr %saved
  %to = select i1 %back, ptr %saved, ptr %live
  %value = load i64, ptr %from, align 1
  store i64 %value, ptr %to, align 1
  %next = add i64 %i, 1
  br label %words
exit:
  ret void
}

define internal void @driver.run() nounwind {{
entry:
  br label %loop
loop:
  %record = load ptr, ptr @driver.record
  %size = load i64, ptr %record
  %end = getelementptr i8, ptr %record, i64 %size
  %last = icmp eq i64 %size, 0
  br i1 %last, label %finish, label %decode
decode:
  %header = load [10 x i64], ptr %record
  %function = extractvalue [10 x i64] %header, 2
  %failed = load i64, ptr @driver.failed
  %skip = icmp eq i64 %function, %failed
  br i1 %skip, label %advance, label %resize
resize:
  %length = extractvalue [10 x i64] %header, 3
  %granted = {2}
  %resized = icmp eq i64 %granted, %length
  br i1 %resized, label %call, label %exit
call:
  %a = extractvalue [10 x i64] %header, 4
  %b = extractvalue [10 x i64] %header, 5
  %c = extractvalue [10 x i64] %header, 6
  %d = extractvalue [10 x i64] %header, 7
  %e = extractvalue [10 x i64] %header, 8
  %f = extractvalue [10 x i64] %header, 9
  %callee.at = getelementptr ptr, ptr @driver.table, i64 %function
  %callee = load ptr, ptr %callee.at
  call void @driver.copy(ptr %record, ptr %end, i1 false)
  call void %callee(i64 %a, i64 %b, i64 %c, i64 %d, i64 %e, i64 %f)
  call void @driver.copy(ptr %record, ptr %end, i1 true)
  %status = getelementptr i64, ptr %record, i64 1
  store i64 0, ptr %status
  br label %advance
advance:
  store ptr %end, ptr @driver.record
  br label %loop
finish:
  %script = load i64, ptr @driver.script
  %stop = ptrtoint ptr %record to i64
  %bytes = sub i64 %stop, %script
  call i64 @driver.syscall(i64 {3}, i64 1, i64 %script, i64 %bytes, i64 0)
  br label %exit
exit:
  call i64 @driver.syscall(i64 {4}, i64 0, i64 0, i64 0, i64 0)
  unreachable
}

define internal void @driver.handler(i32 %signal) nounwind {{
  %record = load ptr, ptr @driver.record
  %status = getelementptr i64, ptr %record, i64 1
  %wide = zext i32 %signal to i64
  store i64 %wide, ptr %status
  %function.at = getelementptr i64, ptr %record, i64 2
  %function = load i64, ptr %function.at
  store i64 %function, ptr @driver.failed
  call void @driver.run()
  unreachable
}

; The flags are SA_NODEFER and SA_RESTORER.
@driver.action = internal constant {{ ptr, ptr, ptr, i64 }
    {{ ptr @driver.handler, ptr inttoptr (i32 u0x44000000 to ptr), ptr null, i64 0 }

define void @_start() nounwind "stackrealign" {{
  %action = ptrtoint ptr @driver.action to i64
{5}
  store i64 %script, ptr @driver.script
  %first = inttoptr i64 %script to ptr
  store ptr %first, ptr @driver.record
  call void @driver.run()
  unreachable
}
)";

/// Returns a function that passes its 64-bit arguments on to \p F. Only with
/// registers of that size can the driver call \p F itself in that way.
static Function *createAdapter(Function &F) {
  IRBuilder<> Builder(F.getContext());
  SmallVector<Type *> Words(MaxRegisterArguments, Builder.getInt64Ty());
  Function *Adapter = Function::Create(
      FunctionType::get(Builder.getVoidTy(), Words, /*isVarArg=*/false),
      GlobalValue::InternalLinkage, "driver.call", F.getParent());
  Adapter->setDoesNotThrow();
  Builder.SetInsertPoint(BasicBlock::Create(F.getContext(), "", Adapter));
  SmallVector<Value *> Arguments;
  for (auto [Word, A] : zip(Adapter->args(), F.args()))
    Arguments.push_back(A.getType()->isPointerTy()
                            ? Builder.CreateIntToPtr(&Word, A.getType())
                            : Builder.CreateZExtOrTrunc(&Word, A.getType()));
  Builder.CreateCall(&F, Arguments);
  Builder.CreateRetVoid();
  return Adapter;
}

bool foldcheck::isCallable(const Function &F) {
  return F.getReturnType()->isVoidTy() &&
         F.arg_size() <= MaxRegisterArguments &&
         F.getCallingConv() == CallingConv::C && !F.isVarArg() &&
         all_of(F.args(), [](const Argument &A) {
           return A.getType()->isIntOrPtrTy() && !A.hasSExtAttr();
         });
}

Harness::Harness(Module &M, Machine Target)
    : Order(M.getDataLayout().isBigEndian() ? endianness::big
                                            : endianness::little) {
  for (Function &F : M)
    if (!F.isDeclaration())
      Functions.push_back(&F);

  static constexpr struct {
    StringLiteral Assembly, SetLength;
    unsigned Write, Map, Action, Exit;
  } X86{R"("syscall", "={rax},{rax},{rdi},{rsi},{rdx},{r10},{r8},{r9},)"
        R"(~{rcx},~{r11},~{memory},~{flags}")",
        "add i64 %length, 0",
        1,
        9,
        13,
        231},
      // The system call is prctl(PR_SVE_SET_VL).
      AArch64{
          R"("svc #0", "={x0},{x8},{x0},{x1},{x2},{x3},{x4},{x5},~{memory}")",
          "call i64 @driver.syscall(i64 167, i64 50, i64 %length, i64 0, i64 "
          "0)",
          64,
          222,
          134,
          94},
      ARM{R"("svc #0", "={r0},{r7},{r0},{r1},{r2},{r3},{r4},{r5},~{memory}")",
          "add i64 %length, 0",
          4,
          192,
          174,
          248},
      RISCV{
          R"("ecall", "={x10},{x17},{x10},{x11},{x12},{x13},{x14},{x15},~{memory}")",
          "add i64 %length, 0",
          64,
          222,
          134,
          94},
      Hexagon{
          R"asm("trap0(#1)", "={r0},{r6},{r0},{r1},{r2},{r3},{r4},{r5},~{memory}")asm",
          "add i64 %length, 0",
          64,
          222,
          134,
          94};
  const auto &Linux = Target == Machine::X86       ? X86
                      : Target == Machine::ARMBE   ? ARM
                      : Target == Machine::RISCV   ? RISCV
                      : Target == Machine::Hexagon ? Hexagon
                                                   : AArch64;
  constexpr unsigned ReadWrite = 3, Private = 2, FixedAnonymous = 0x30;

  auto SystemCall = [](auto... Arguments) {
    return formatv("call i64 @driver.syscall(i64 {0}, i64 {1}, i64 {2}, i64 "
                   "{3}, i64 {4})\n",
                   Arguments...)
        .str();
  };
  std::string Start = "%script = " + SystemCall(Linux.Map, 0, MaxScriptSize,
                                                ReadWrite, Private);
  for (unsigned I = 0; I != MaxRegisterArguments; ++I)
    Start += SystemCall(Linux.Map, FirstArea + I * AreaStride, AreaSize,
                        ReadWrite, Private | FixedAnonymous);
  // SIGILL, SIGTRAP, SIGBUS, SIGFPE and SIGSEGV.
  for (unsigned Signal : {4, 5, 7, 8, 11})
    Start += SystemCall(Linux.Action, Signal, "%action", 0, 8);

  SmallVector<Constant *> Entries;
  bool NeedsAdapters = M.getDataLayout().getPointerSizeInBits() != 64;
  for (Function *F : Functions)
    Entries.push_back(NeedsAdapters && isCallable(*F) ? createAdapter(*F) : F);
  auto *TableType =
      ArrayType::get(PointerType::get(M.getContext(), 0), Entries.size());
  M.insertGlobalVariable(new GlobalVariable(
      TableType, true, GlobalValue::InternalLinkage,
      ConstantArray::get(TableType, Entries), "driver.table"));
  std::string Text = formatv(Driver.data(), Linux.Assembly, HeaderWords,
                             Linux.SetLength, Linux.Write, Linux.Exit, Start);
  SMDiagnostic Diagnostic;
  if (parseAssemblyInto({Text, "driver"}, &M, nullptr, Diagnostic))
    fatal("cannot add the driver: " + Diagnostic.getMessage());
}

void Harness::add(const Function &F, Input In, Execution Allowed) {
  Call C{&F, std::move(In), std::move(Allowed), {}, {}};
  C.Record = {0, Skipped, uint64_t(find(Functions, &F) - Functions.begin()),
              C.In.VScale * 16};
  C.Record.resize(HeaderWords);

  uint64_t Promised = getMaxArgumentAlignment(F);
  SmallVector<uint64_t> Moves;
  for (auto [Index, Object] : enumerate(C.In.Objects)) {
    // Move the accessed bytes to one end of the area, keeping their alignment.
    const MemoryObject &Used = C.Allowed.Objects[Index];
    Extent Known = Used.Known.empty() ? Object.Bounds : Used.Known;
    uint64_t Alignment = std::max(Used.Alignment, Promised);
    uint64_t Area = FirstArea + Index * AreaStride;
    uint64_t Move = mix(C.In.Seed, Index) % 3
                        ? Area + AreaSize - alignTo(Known.End, Alignment)
                        : Area - alignDown(Known.Begin, Alignment);
    uint64_t Begin = std::max(Area, alignDown(Known.Begin + Move - Margin, 8));
    uint64_t End =
        std::min(Area + AreaSize, alignTo(Known.End + Move + Margin, 8));
    Moves.push_back(Move);
    C.Windows.push_back({Begin - Move, End - Move});
    C.Record.insert(C.Record.end(), {Begin, (End - Begin) / 8});
    for (uint64_t At = Begin; At != End; At += 8) {
      uint8_t Bytes[8];
      for (auto [I, Byte] : enumerate(Bytes))
        Byte = Object.Initial.at(At + I - Move).Bits;
      C.Record.push_back(support::endian::read64(Bytes, Order));
    }
  }
  for (auto [Index, Value] : enumerate(C.In.Arguments))
    C.Record[ArgumentsField + Index] =
        Value[0].Bits + (Value[0].Object ? Moves[Value[0].Object - 1] : 0);
  C.Record[SizeField] = C.Record.size() * 8;
  Calls[C.In.VScale].push_back(std::move(C));
}

std::string Harness::script() const {
  std::string Bytes;
  for (const auto &[VScale, Group] : Calls)
    for (const Call &C : Group)
      for (uint64_t Word : C.Record) {
        char Buffer[8];
        support::endian::write64(Buffer, Word, Order);
        Bytes.append(Buffer, 8);
      }
  if (Bytes.size() >= MaxScriptSize)
    fatal("too many functions to run at once");
  return Bytes.append(8, 0);
}

bool Harness::judge(
    StringRef Output,
    function_ref<void(const Function &, Verdict)> Receive) const {
  for (const auto &[VScale, Group] : Calls)
    for (const Call &C : Group) {
      if (Output.size() < C.Record[SizeField])
        return false;
      const char *Record = Output.data();
      Output = Output.drop_front(C.Record[SizeField]);
      uint64_t Status =
          support::endian::read64(Record + 8 * StatusField, Order);
      if (Status == Skipped)
        continue;

      Execution Actual;
      Actual.Objects = C.In.Objects;
      if (Status != Completed) {
        Actual.End = Execution::Undefined;
        Actual.Reason = Status == 11 ? "the code faults" : "the code traps";
      }
      // Only a write that changes a byte can be seen.
      size_t Offset = 8 * HeaderWords;
      for (auto [Object, Window] : zip(Actual.Objects, C.Windows)) {
        Offset += 16;
        for (uint64_t At = Window.Begin; At != Window.End; ++At, ++Offset)
          if (uint8_t Byte = Record[Offset];
              Byte != uint8_t(Object.Initial.at(At).Bits))
            writeBits(Object.touch({At, At + 1}), 0, 8, false, {Byte});
      }
      Receive(*C.F, compareRuns(*C.F, C.In, C.Allowed, Actual, {}));
    }
  return true;
}
